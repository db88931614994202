from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPlainTextEdit

from tests.ui.driver import click
from trix import __version__
from trix.record import Gender
from ui.features.settings.about import AboutPage
from ui.kit.seated_players import SeatedPlayers
from ui.shell.menu import ApplicationMenu
from ui.storage.preferences import Talk


def test_choices_take_effect_and_the_sample_table_follows(launch):
    app = launch()
    for name in ("settings", "talk-3", "face-5", "felt-1"):
        click(app, name)
    assert (app.prefs.talk, app.prefs.face, app.prefs.gender) == (Talk.OFF, "you_female_3", Gender.FEMALE)
    assert app.window.page.named("gender-1").isChecked()
    assert app.window.page.named("scroll").findChild(SeatedPlayers).felt == "blue"


def test_about_shows_the_version_and_licences_from_the_menu(launch):
    app = launch(language="en")
    menu = ApplicationMenu(app)
    next(a for a in menu.findChildren(QAction) if a.menuRole() == QAction.MenuRole.AboutRole).trigger()
    page = app.window.page
    assert isinstance(page, AboutPage)
    assert len(page.findChild(QPlainTextEdit).toPlainText()) > 500
    assert any(__version__ in child.property("text") for child in page.findChildren(type(app.window.notice)))
