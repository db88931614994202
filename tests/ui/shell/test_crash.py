import logging
import sys
import zipfile

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog

from tests.stored import unfinished_record
from tests.ui.driver import pause
from trix import dumps
from ui.shell import crash

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def app(launch, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    app = launch(language="en")
    crash.install(app)
    handler = logging.getLogger().handlers[-1]
    yield app
    logging.getLogger().removeHandler(handler)
    handler.close()


def fail(qtbot, times=1):
    """Raise from the event loop, as a fault in the game would."""
    for _ in range(times):
        QTimer.singleShot(0, lambda: 1 / 0)
    # One turn of the loop raises, and the next explains.
    for _ in range(3):
        pause()


@pytest.fixture
def report(app, qtbot, monkeypatch):
    """Fail, and give the files of the report that the person saves."""

    def report():
        fail(qtbot)
        assert app.window.page.accessibleName() == "Something went wrong"
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(app.folder / "report.zip"), ""))
        app.window.page.named("answer-1").click()
        with zipfile.ZipFile(app.folder / "report.zip") as saved:
            return {name: saved.read(name).decode() for name in saved.namelist()}

    return report


def test_an_error_is_explained_and_can_be_reported(app, report):
    app.matches.make_current(record := unfinished_record())
    files = report()
    assert files["match.trix"] == dumps(record)
    assert "ZeroDivisionError" in files["trix.log"]


def test_the_report_holds_a_move_that_is_not_on_the_disk_yet(app, report):
    app.matches.make_current(record := unfinished_record())
    app.matches.flush()
    record.match.apply(record.match.legal()[0])
    assert report()["match.trix"] == dumps(record)


@pytest.mark.parametrize("name", ["unfinished/last.trix", "history/last.trix"])
def test_with_no_match_in_hand_the_report_holds_the_latest_file_as_it_is(app, report, name):
    (app.folder / name).parent.mkdir(exist_ok=True)
    (app.folder / name).write_text("damaged")
    assert report()["match.trix"] == "damaged"


def test_a_repeating_error_is_explained_once_and_seldom_logged(app, qtbot):
    fail(qtbot, 50)
    assert len(app.window.pages) == 2
    qtbot.keyClick(app.window.page, Qt.Key_Return)
    fail(qtbot, 50)
    assert len(app.window.pages) == 1
    assert (app.folder / "trix.log").read_text().count("ZeroDivisionError") == 7


def test_the_log_is_bounded(app):
    for _ in range(70):
        logging.getLogger("test").error("x" * 50_000)
    sizes = [path.stat().st_size for path in app.folder.glob("trix.log*")]
    assert len(sizes) == 2
    assert max(sizes) <= crash.LOG_BYTES


def test_an_error_is_explained_even_when_the_log_cannot_be_written(app, qtbot):
    (app.folder / "trix.log").mkdir()
    fail(qtbot)
    assert app.window.page.accessibleName() == "Something went wrong"
