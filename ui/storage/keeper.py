"""The one rule of storage: no record is removed or overwritten unless all of it lives on elsewhere.

Each sitting writes a match under a new name, so two computers never write different things under one name.
Older copies are removed only just after such a new file is written. Another computer cannot have seen that
file yet, so two of them never each remove the copy that the other relies on.
"""

import logging
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from hashlib import sha256
from itertools import islice
from pathlib import Path

from trix.record import Fault, Record, RecordError, contains, loads, take_study
from ui.storage.atomic import write_atomically
from ui.storage.records import RecordFolder, checked, content, named_in, newest_first, read, records_in

log = logging.getLogger(__name__)
DAYS_TO_UNDO = 30
_STRAYS_AT_A_START = 5


class Keeper:
    """Looks after the files of one match. Each method raises OSError, and may then be called again."""

    def __init__(self, folder: RecordFolder, match_id: str, files: dict[Path, bytes]) -> None:
        self._folder, self._id = folder, match_id
        self.files = files
        """What the game last read or stored. It lives on in whatever the person makes of it, by undo too."""
        self.path: Path | None = None
        """The file that this sitting writes."""

    def store(self, state: bytes, home: Path, known: Iterable[Path] = ()) -> None:
        """Write the match, and only then remove the copies that it contains, among them those ``known``."""
        try:
            self._store(state, home, known)
        except OSError:
            if home.parent == self._folder.deleted:
                raise
            self._store(state, self._folder.root / f"waiting-{self._id}", known)

    def sweep(self, state: bytes, known: Iterable[Path] = (), heir: Path | None = None) -> None:
        """Remove the copies that hold nothing more. One that cannot be removed does no harm."""
        held = self.files.values()
        for path in {*known, *self.files, *dict(self._folder.copies(self._id))} - {heir}:
            with suppress(OSError, RecordError):
                found = content(path)
                if found in held or any(contains(loads(each), read(path)) for each in (state, *held)):
                    path.unlink()

    def _store(self, state: bytes, home: Path, known: Iterable[Path]) -> None:
        files = self.files.items()
        intact = {path: data for path, data in files if path.parent == home.parent and content(path) == data}
        if state in intact.values():
            return
        if self.path and self.path in intact:
            write_atomically(self.path, state)
        else:
            self.path = home.with_name(f"{home.name}-{secrets.token_hex(4)}.trix")
            write_atomically(self.path, state)
            self.sweep(state, known, self.path)
        self.files = {self.path: state}


def bring_home(folder: RecordFolder) -> None:
    """Move the sound loose records to their folders. What was in progress under 2.0 becomes the latest."""
    for path in folder.loose():
        with suppress(OSError, RecordError):
            home = folder.home(read(path))
            home.parent.mkdir(exist_ok=True)
            moved = _move(path, home)
            if path.name == "current.trix":
                moved.touch()


def set_aside(folder: RecordFolder, open_: Callable[[Path], Record]) -> tuple[Path, RecordError] | None:
    """If the latest match is damaged, move it away byte for byte, and say where to and why.

    ``open_`` remembers a sound match, so that the home screen does not replay it a second time.
    """
    for path in (
        *records_in(folder.root, r"^current\.trix"),
        *newest_first(records_in(folder.unfinished))[:1],
    ):
        with suppress(RecordError):
            open_(path)
            continue
        try:
            read(path)
        except RecordError as error:
            # A sound file may be held by another program for a moment.
            if error.fault is not Fault.UNREADABLE:
                log.warning("The latest match cannot be read: %s", error.fault)
                with suppress(OSError):
                    path = _move(path, folder.root / "set-aside")
                return path, error
    return None


def tidy(folder: RecordFolder) -> None:
    """Remove what was deleted long ago, drafts that a kill left, and early states of finished matches."""
    for path in records_in(folder.deleted):
        with suppress(OSError, ValueError):
            if (date.today() - date.fromisoformat(path.name[:10])).days > DAYS_TO_UNDO:
                path.unlink()
    with suppress(OSError):
        for path in folder.unfinished.glob(".*.part"):
            path.unlink()
    ids = {path.stem.split("-")[0] for path in records_in(folder.unfinished)}
    for path in islice(named_in(folder.history, ids), _STRAYS_AT_A_START):
        with suppress(OSError, RecordError):
            finished = read(path)
            for stray in named_in(folder.unfinished, {finished.id}):
                if not (early := read(stray)).match.over and contains(finished, early):
                    stray.unlink()


def name_of(home: Path, data: bytes) -> Path:
    """The name for a file that is moved or copied: the same on every computer, and for no other content."""
    return home.with_name(f"{home.name}-{sha256(data).hexdigest()[:8]}.trix")


def opened(folder: RecordFolder, path: Path, data: bytes) -> tuple[Record, Keeper]:
    """Raises RecordError. The record gains the notes that its other copies were given elsewhere."""
    record, files = checked(loads(data)), {path: data}
    for other in set(named_in(path.parent, {record.id})) - {path}:
        with suppress(RecordError):
            if b'"variations"' in (text := content(other)) and take_study(record, checked(loads(text))):
                files[other] = text
    return record, Keeper(folder, record.id, files)


def _move(path: Path, home: Path) -> Path:
    data = path.read_bytes()
    target = name_of(home, data)
    while target.exists() and target.read_bytes() != data:
        target = name_of(target.with_suffix(""), data)
    return path.replace(target)
