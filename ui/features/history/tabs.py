"""The three pages of figures are one place, with a tab for each."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from ui.kit.page import App, Page
from ui.kit.status import EmptyState
from ui.kit.widgets import STRETCH, Button, choices, label, row
from ui.language.i18n import tr, tr_you

_NAME = "tab"


class TabPage(Page):
    """A tab whose figures come from a worker, and so may be on their way."""

    route: str

    def on_enter(self) -> None:
        self.on_escape()

    def follow(self) -> None:
        if self.app.window.page is self:
            self.rebuild()

    def tabbed(self, body: QWidget) -> QLayout:
        return self.framed(_titles()[self.route], body, heading=tabs(self.app, self.route))

    def placeholder(self, empty: str, coming: bool, retry: Callable[[], object] | None) -> QWidget:
        """Says why there are no figures. ``retry`` is given only if the work has failed."""
        if retry:
            heading, text = tr("The work could not be finished."), tr("Your matches are safe.")
            button = Button(tr_you("Try again"), retry, "primary", name="retry")
        elif coming:
            heading, text, button = tr("One moment"), tr_you("Going over your deals…"), None
        else:
            heading, text = tr("Nothing to count yet"), empty
            button = Button(tr("New match"), self.app.routes.new_match, "primary", name="new")
        words = label(text, wrap=True, centred=True)
        return EmptyState(self.app.prefs.felt, "statistics", heading, words, row(STRETCH, button, STRETCH))


def tabs(app: App, shown: str) -> QWidget:
    """The row of tabs. ``shown`` is the name of the page's own route."""
    return choices(_NAME, _titles(), shown, lambda route: route == shown or getattr(app.routes, route)())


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


def _titles() -> dict[str, str]:
    return {"statistics": tr("Statistics"), "rating": tr_you("How you play"), "luck": tr("Luck")}
