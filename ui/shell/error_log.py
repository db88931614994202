"""trix.log, in the data folder."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE_NAMES = ("trix.log", "trix.log.1")
LOG_BYTES = 200_000
"""The size of the log, and of the one older log that is kept."""
_LONGEST_ENTRY = 10_000


def start_log(folder: Path) -> None:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    handler = _Log(folder / FILE_NAMES[0], "a", LOG_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
    handler.setFormatter(logging.Formatter(f"%(asctime)s %(name)s: %(message).{_LONGEST_ENTRY}s"))
    logging.getLogger().addHandler(handler)


class _Log(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A log that cannot be written must not stop the game."""
