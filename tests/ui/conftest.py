import pytest

from ui.language import i18n
from ui.storage.choices import Speed


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens the real window on an empty data folder, silent and with no waiting."""
    from ui.shell.app import App

    apps = []

    def launch(size=(1280, 760), code=None, **preferences):
        app = App(tmp_path, code, **{"speed": Speed.INSTANT, "muted": True} | preferences)
        apps.append(app)
        app.window.resize(*size)
        # Otherwise the page would be rebuilt for its new size in the middle of the test.
        app.apply_preferences()
        app.routes.home()
        app.window.show()
        qtbot.waitExposed(app.window)
        app.window.activateWindow()
        qtbot.waitUntil(app.window.isActiveWindow)
        return app

    yield launch
    for app in apps:
        app.window.close()
        app.window.deleteLater()
        app.deleteLater()
    i18n.use("ar")
