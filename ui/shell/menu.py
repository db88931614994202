"""The menu bar that macOS expects. Elsewhere the pages carry all of these."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from ui.kit.opening import choose_and_open
from ui.language.i18n import tr
from ui.shell.app import App

Role = QAction.MenuRole
Key = QKeySequence.StandardKey


class ApplicationMenu(QMenuBar):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        app.window.setMenuBar(self)
        app.settings.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        app, routes = self._app, self._app.routes
        for menu in self.findChildren(QMenu, "menu"):
            menu.deleteLater()
        self.clear()
        game, help_menu = self.addMenu(tr("Match")), self.addMenu(tr("Help"))
        _add(game, tr("New match"), routes.new_match, Key.New)
        _add(game, tr("Open a file…"), lambda: choose_and_open(app), Key.Open)
        _add(game, tr("Full screen"), app.window.toggle_full_screen, Key.FullScreen)
        _add(game, tr("Settings"), routes.settings, Key.Preferences, Role.PreferencesRole)
        _add(game, tr("Quit"), app.window.close, Key.Quit, Role.QuitRole)
        _add(help_menu, tr("Rules"), routes.rules, Key.HelpContents)
        _add(help_menu, tr("About"), routes.about, Key.UnknownKey, Role.AboutRole)


def _add(menu: QMenu, text: str, run: Callable[[], object], key: Key, role: Role = Role.NoRole) -> None:
    menu.setObjectName("menu")
    action = menu.addAction(text)
    action.setShortcuts(key)
    # Without a role Qt guesses one from the English text.
    action.setMenuRole(role)
    action.triggered.connect(lambda: run())
