"""Writes trix.log in the data folder, and tells the person when something unexpected goes wrong."""

import io
import logging
import sys
import time
import traceback
from collections import Counter
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QSysInfo, QTimer, qVersion

from trix import __version__, dumps
from ui.kit.files import save_as
from ui.kit.message import Answer, Message, MessagePage
from ui.language.i18n import tr, tr_you
from ui.shell.app import App
from ui.storage.matches import MatchStore
from ui.storage.records import written

log = logging.getLogger(__name__)
_REMINDER_SECONDS = 30
LOG_NAMES = ("trix.log", "trix.log.1")
LOG_BYTES = 200_000
"""The size of the log, and of the one older log that is kept."""
_LONGEST_ENTRY = 10_000


def install(app: App) -> None:
    _start_log(app.people.root)
    sys.excepthook = _Reporter(app)


class _Reporter:
    """Explains each error once, since one that comes from painting or a timer comes again and again."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._seen: Counter[tuple[object, ...]] = Counter()
        self._latest = ""
        self._page: MessagePage | None = None
        self._told_at = -float(_REMINDER_SECONDS)

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        where = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:]
        key = (kind, *where)
        self._seen[key] += 1
        times = self._seen[key]
        if times.bit_count() == 1:
            system = f"Trix {__version__}, Qt {qVersion()}, {QSysInfo.prettyProductName()}"
            self._latest = f"{system}\n" + "".join(traceback.format_exception(kind, error, trace, limit=-25))
            log.error("Unexpected error (occurrence %d) in %s", times, self._latest)
            sys.__excepthook__(kind, error, trace)
        # Not from here, which may be the middle of a paint event.
        if times == 1:
            QTimer.singleShot(0, self._app, self._explain)
        elif time.monotonic() - self._told_at > _REMINDER_SECONDS:
            QTimer.singleShot(0, self._app, self._remind)
        else:
            return
        self._told_at = time.monotonic()

    def _explain(self) -> None:
        if self._page not in self._app.window.pages:
            self._page = MessagePage(self._app, self._message)
            self._app.window.push(self._page)

    def _remind(self) -> None:
        self._app.window.notify(tr("The same error came again. It is noted in the log."))

    def _message(self) -> Message:
        return Message(
            tr("Something went wrong"),
            tr_you(
                "The fault is the game's, and your match is kept. To help us mend it, save a report and "
                "send it to where you got the game. It holds only the match and the error log."
            ),
            [
                Answer(tr("Back to the start"), self._app.routes.home, closes=False),
                Answer(tr("Save a report…"), self._save_report, closes=False),
            ],
        )

    def _save_report(self) -> None:
        import zipfile

        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as report:
            report.writestr("error.txt", self._latest.encode(errors="backslashreplace"))
            with suppress(OSError, ValueError):
                report.writestr("match.trix", _latest_match(self._app.matches))
            for name in LOG_NAMES:
                with suppress(OSError):
                    report.writestr(name, (self._app.people.root / name).read_bytes())
        save_as(self._app, "trix-report.zip", tr("Reports"), data.getvalue())


def _latest_match(matches: MatchStore) -> str | bytes:
    """Memory is tried first, since saves lag behind the table and may be failing."""
    if record := next(iter(matches.held()), None):
        return dumps(record)
    return max(matches.folder.everything(), key=written).read_bytes()


def _start_log(folder: Path) -> None:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    handler = _Log(folder / LOG_NAMES[0], "a", LOG_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
    handler.setFormatter(logging.Formatter(f"%(asctime)s %(name)s: %(message).{_LONGEST_ENTRY}s"))
    logging.getLogger().addHandler(handler)


class _Log(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A log that cannot be written must not stop the game."""
