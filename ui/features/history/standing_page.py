"""What the rating and the luck share: they follow the standing, which may be on its way or empty."""

from PySide6.QtWidgets import QLayout, QWidget

from trix.coach.rating.standing import Standing
from ui.features.history.tabs import tabs
from ui.kit.page import App, Page
from ui.kit.status import EmptyState
from ui.kit.widgets import STRETCH, Button, label, row
from ui.language.i18n import tr, tr_you


class StandingPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.rating.changed.connect(self._follow)

    def on_shown(self) -> None:
        self.app.rating.refresh()

    def on_enter(self) -> None:
        self.on_escape()

    def tabbed(self, title: str, route: str, body: QWidget | QLayout) -> QLayout:
        return self.framed(title, body, heading=tabs(self.app, route))

    def empty_state(self, standing: Standing | None, empty: str) -> QWidget:
        """Why there is nothing to show."""
        app = self.app
        if app.rating.failed:
            heading, text = tr("The work could not be finished."), tr("Your matches are safe.")
            button = Button(tr_you("Try again"), app.rating.refresh, "primary", name="retry")
        elif standing is None or standing.waiting:
            heading, text, button = tr("One moment"), tr_you("Going over your deals…"), None
        else:
            heading, text = tr("Nothing to count yet"), empty
            button = Button(tr("New match"), app.routes.new_match, "primary", name="new")
        words = label(text, wrap=True, centred=True)
        return EmptyState(app.prefs.felt, "statistics", heading, words, row(STRETCH, button, STRETCH))

    def _follow(self) -> None:
        if self.app.window.page is self:
            self.rebuild()
