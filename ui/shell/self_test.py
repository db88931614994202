"""``--self-test`` plays a whole match through the real window, to show that an installed game works."""

import logging
import sys
import threading
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtTest import QTest

from trix.ai import Level
from trix.cafes.tour import HOUSES
from trix.locations import bundled, missing_files
from trix.record import dumps, load
from ui.features.cafes.house_page import HousePage
from ui.features.cafes.today_page import TodayPage
from ui.features.match.play import MatchMode
from ui.features.match.result import MatchResultPage
from ui.features.rules.page import RulesPage
from ui.kit.art.canvas import drawing
from ui.kit.page import Page
from ui.kit.theme import TEXT_FAMILY, TITLE_FAMILY
from ui.language import i18n
from ui.shell.app import App
from ui.storage.choices import Speed
from ui.table.table import Table
from ui.table.turns.opponents import ComputerPlayers

log = logging.getLogger(__name__)

_TURN_TIMEOUT_S = 90
_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
# Expert takes a seat for only two deals, to keep the test short.
_EXPERT_DEALS = (3, 14)


class SelfTestError(Exception):
    pass


class _ErrorLog(logging.Handler):
    """Collects every error that is logged, or raised and not caught, while it is entered."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.errors.append(self.format(record))

    def __enter__(self) -> list[str]:
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda _kind, error, _trace: log.error("Uncaught error", exc_info=error)
        threading.excepthook = lambda crash: log.error("Uncaught error", exc_info=crash.exc_value)
        logging.getLogger().addHandler(self)
        return self.errors

    def __exit__(self, *_: object) -> None:
        logging.getLogger().removeHandler(self)
        sys.excepthook, threading.excepthook = self._hooks


def self_test(output: Path, code: str | None) -> int:
    """Run the test, write its pictures and match to ``output``, and return the exit status."""
    with _ErrorLog() as errors:
        try:
            output.mkdir(parents=True, exist_ok=True)
            _check(not missing_files(), f"the build has {', '.join(missing_files())}")
            _load_sounds()
            with TemporaryDirectory(prefix="trix-self-test-") as folder:
                app = App(Path(folder), code, speed=Speed.INSTANT, muted=True)
                try:
                    _Run(app, output, errors).play()
                finally:
                    app.window.close()
        except Exception:
            log.exception("The self-test stopped")
    report = "".join(f"{error}\n" for error in errors)
    if sys.stderr:
        sys.stderr.write(f"{report}self-test {'failed' if errors else 'passed'}\n")
    if errors and output.is_dir():
        # A program with no console has no other way to say why.
        (output / "failure.txt").write_text(report, encoding="utf-8")
    return 1 if errors else 0


def _load_sounds() -> None:
    """Have the sound library decode every effect. No device is opened, since a machine may have none."""
    import miniaudio

    for path in bundled("resources", "sounds").glob("*.wav"):
        _check(miniaudio.decode(path.read_bytes()).num_frames, f"{path.name} holds a sound")


def _check(holds: object, what: str) -> None:
    if not holds:
        raise SelfTestError(f"expected that {what}")


def _mid_deal(mode: MatchMode) -> bool:
    return len(mode.play.view.played) > 8


def _place(mode: MatchMode) -> tuple[object, ...]:
    """All that Enter can change: it selects a card, plays it, or moves on from a result."""
    match = mode.record.match
    return len(match.deals), len(match.deal.history), mode.play.model.choice.selected, mode.summing_up


class _Run:
    def __init__(self, app: App, output: Path, errors: list[str]) -> None:
        self._app, self._output, self._errors = app, output, errors

    def play(self) -> None:
        app = self._app
        app.window.resize(1366, 768)
        app.routes.home()
        app.window.show()
        self._pause(200)
        _check({TEXT_FAMILY, TITLE_FAMILY} <= set(QFontDatabase.families()), "the fonts are loaded")
        _check(app.window.windowTitle() == "تركس", "the first start is in Arabic")
        self._visit_the_cafes()
        self._press(Qt.Key.Key_Return)
        self._press(Qt.Key.Key_Return)
        mode = app.window.page.mode if isinstance(app.window.page, Table) else None
        if not (isinstance(mode, MatchMode) and isinstance(mode.controller.opponents, ComputerPlayers)):
            raise SelfTestError("Enter did not start a match")
        match, opponents = mode.record.match, mode.controller.opponents
        opponents.level = lambda seat: (
            Level.EXPERT if seat == 2 and len(match.deals) in _EXPERT_DEALS else _LEVELS[seat - 1]
        )
        self._play_until(
            mode, lambda: len(match.deals) >= 10 and mode.controller.persons_turn and _mid_deal(mode)
        )
        self._take_pictures()
        self._press(Qt.Key.Key_L)
        _check(app.window.windowTitle() == "Trix", "the language changes to English")
        self._take_pictures()
        self._play_until(mode, lambda: match.over)
        self._press(Qt.Key.Key_Return)
        _check(isinstance(app.window.page, MatchResultPage), "the match ends on its result")
        _check(not opponents.failed, "every level made its own moves")
        app.matches.flush()
        saved = [load(path) for path in app.matches.folder.history.glob("*.trix")]
        _check([record.match.totals for record in saved] == [match.totals], "the history holds the match")
        (self._output / "match.trix").write_bytes(dumps(saved[0]).encode())

    def _visit_the_cafes(self) -> None:
        """Draw the calendar and each house, which fails if a room, a prize or a month's name is missing."""
        app = self._app
        for house in HOUSES:
            drawing("rooms", f"{house.key}.svg")
        pages: list[Page] = [TodayPage(app, date.today()), *(HousePage(app, house) for house in HOUSES)]
        for page in pages:
            app.window.push(page)
            app.window.grab()
            self._press(Qt.Key.Key_Escape)
        _check(not self._errors, "the houses and the calendar can be drawn")

    def _take_pictures(self) -> None:
        language = i18n.language()
        self._picture(f"{language}.png")
        self._press(Qt.Key.Key_R)
        _check(isinstance(self._app.window.page, RulesPage), "the rules page opens")
        self._picture(f"rules-{language}.png")
        self._press(Qt.Key.Key_Escape)

    def _picture(self, name: str) -> None:
        self._pause(50)
        _check(self._app.window.grab().save(str(self._output / name)), f"{name} can be written")

    def _play_until(self, mode: MatchMode, reached: Callable[[], bool]) -> None:
        while True:
            deadline = time.monotonic() + _TURN_TIMEOUT_S
            while not mode.controller.waiting:
                _check(time.monotonic() < deadline and not self._errors, "the game goes on")
                self._pause(2)
            if reached():
                return
            before = _place(mode)
            self._press(Qt.Key.Key_Return)
            _check(before != _place(mode), "Enter plays")

    def _press(self, key: Qt.Key) -> None:
        QTest.keyClick(self._app.window.focusWidget(), key)

    @staticmethod
    def _pause(milliseconds: int) -> None:
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()
