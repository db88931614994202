"""The three pages of figures are one place, with a tab for each."""

from PySide6.QtWidgets import QWidget

from ui.kit.page import App, Page
from ui.kit.widgets import choices
from ui.language.i18n import tr

_NAME = "tab"


def tabs(app: App, shown: str) -> QWidget:
    """The row of tabs. ``shown`` is the name of the page's own route."""
    titles = {"statistics": tr("Statistics"), "rating": tr("Rating"), "luck": tr("Luck")}
    return choices(_NAME, titles, shown, lambda route: route == shown or getattr(app.routes, route)())


def open_tab(app: App, page: Page) -> None:
    """Open a page. It replaces another tab's page, so that Back leads out of all three."""
    window = app.window
    if not window.page.named(f"{_NAME}-0"):
        window.push(page)
        return
    focused = window.page.focusWidget()
    name = focused.objectName() if focused else ""
    window.replace(page)
    if name.startswith(_NAME) and (tab := page.named(name)):
        tab.setFocus()
