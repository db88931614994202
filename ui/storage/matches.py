"""The match in progress, and its way to the unfinished ones and the history."""

import logging
import os
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trix.game.shuffle import normalise_code
from trix.record import Fault, Record, RecordError, continues, dumps, trail
from ui.storage.keeper import Findings, Keeper, bring_home, set_aside
from ui.storage.records import RecordFolder, content, read, records_in
from ui.storage.writer import Writer

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SetAside:
    """A current.trix that could not be read, and where it now lies."""

    path: Path
    error: RecordError


class MatchStore(QObject):
    """Says where each match should be. Its Keeper gets it there, off the interface thread."""

    changed = Signal()
    """A match has come, moved or gone. The save after an action is not announced."""
    trouble_changed = Signal(object)
    """Why matches cannot be saved, or None once they can."""
    folder_refused = Signal(Path)
    arrived = Signal()
    """Something else was put in the place of the match in progress, and both are kept."""
    differs = Signal(str)
    """The match with this id has two versions, and both are kept."""
    not_deleted = Signal()

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = RecordFolder(folder)
        self.current: Record | None = None
        self._held: dict[Keeper, Record] = {}
        self._loaded = False
        self._writer = Writer(self)
        self._writer.trouble_changed.connect(self.trouble_changed)

    def load(self) -> SetAside | None:
        """Take up the match that was in progress. Only the first call does anything."""
        loaded, self._loaded = self._loaded, True
        if loaded:
            return None
        try:
            if os.path.lexists(self.folder.current):
                self._resume(_read_patiently(self.folder.current))
        except RecordError as error:
            log.warning("current.trix cannot be read: %s", error.fault)
            # If it cannot be moved now, the next save moves it.
            with suppress(OSError):
                return SetAside(set_aside(self.folder), error)
            return SetAside(self.folder.current, error)
        finally:
            self._writer.do(bring_home, partial(bring_home, self.folder))
        return None

    def make_current(self, record: Record) -> None:
        """The match that was in progress is kept among the unfinished, unless nobody had acted in it."""
        self.load()
        record.id = record.id or secrets.token_hex(8)
        former, self.current = self.current, record
        if former and former is not record:
            if is_begun(former):
                self._put_away(former)
            else:
                self.discard(former)
        self.save(record)

    def save(self, record: Record) -> None:
        """Store the match in progress as it stands; one that is over goes to the history."""
        if record is not self.current:
            return
        if record.match.over:
            self.current = None
            record.finished = record.finished or datetime.now(UTC).replace(microsecond=0)
            self._put_away(record)
        else:
            keeper = self._keeper(record)
            store = partial(keeper.store, _state(record), self.folder.current)
            self._writer.do(keeper, store, partial(self._tell, record))

    def discard(self, record: Record, files: Sequence[Path] = ()) -> None:
        """Delete a match, with the copies of it that hold nothing more."""
        keeper, state = self._keeper(record), _state(record)
        del self._held[keeper]
        if record is self.current:
            self.current = None

        def delete() -> bool:
            with suppress(OSError):
                keeper.delete(state, files)
                return True
            return False

        def tell(deleted: bool) -> None:
            if not deleted and is_begun(record):
                self.not_deleted.emit()
            self.changed.emit()

        self._writer.do(keeper, delete, tell)

    def adopt(self, record: Record) -> Record:
        """What to play on from an unfinished file: the stored match that stands exactly there, or a copy."""
        self.load()
        position, held = trail(record.match), self.held()
        # The disk may be an action behind the match in progress.
        on_disk = [near for near in self._near(record) if not any(continues(each, near) for each in held)]
        for stored in (*held, *on_disk):
            if (stored.imported or record.id in ("", stored.id)) and trail(stored.match) == position:
                return stored
        # Without its id, an old copy of one's own match is not counted a second time.
        return replace(record, id="", imported=True, finished=None)

    def unfinished(self, code: str = "") -> list[Record]:
        """The unfinished matches whose codes begin so."""
        held = {record.id: record for record in self.held()}
        for path in records_in(self.folder.unfinished):
            with suppress(RecordError):
                held.setdefault((record := read(path)).id, record)
        begun = (record for record in held.values() if not record.match.over)
        return [each for each in begun if normalise_code(each.match.code).startswith(normalise_code(code))]

    def find(self, match_id: str, also_deleted: bool = False) -> Record | None:
        copies = (*self.held(), *(record for _, record in self.folder.copies(match_id)))
        return next((record for record in copies if record.id == match_id), None)

    def held(self) -> list[Record]:
        """The match in progress, and those that the disk has yet to take."""
        return list(self._held.values())

    def flush(self) -> None:
        """Wait until all is on the disk or has failed once more, even if it was replaced there meanwhile."""
        if self.current:
            self.save(self.current)
        self._writer.flush()

    def _resume(self, record: Record) -> None:
        """Go on from the furthest copy: a restored or synced current.trix may be behind another."""
        further = [(path, copy) for path, copy in self.folder.copies(record.id) if continues(copy, record)]
        path, record = max(further, key=_progress, default=(self.folder.current, record))
        if path.parent == self.folder.history and record.match.over:
            self._put_away(record, path)
        else:
            self.make_current(record)

    def _put_away(self, record: Record, home: Path | None = None) -> None:
        keeper = self._keeper(record)

        def let_go(findings: Findings) -> None:
            if record is not self.current:
                self._held.pop(keeper, None)
            self._tell(record, findings)
            self.changed.emit()

        self._writer.do(
            keeper, partial(keeper.put_away, _state(record), home or self.folder.home(record)), let_go
        )

    def _keeper(self, record: Record) -> Keeper:
        keeper = next((keeper for keeper, held in self._held.items() if held is record), None)
        keeper = keeper or Keeper(self.folder, _state(record))
        self._held[keeper] = record
        return keeper

    def _tell(self, record: Record, findings: Findings) -> None:
        if findings.differs:
            self.differs.emit(record.id)
        elif findings.arrived:
            self.arrived.emit()
        if findings.arrived:
            self.changed.emit()
        if findings.refusing:
            self.folder_refused.emit(findings.refusing)

    def _near(self, record: Record) -> Iterator[Record]:
        """The unfinished matches with this deal in them. Replaying them all would take seconds."""
        deal = record.match.deal
        marks = [f'"{" ".join(map(str, words))}"'.encode() for words in (deal.dealt[0], deal.actions)]
        for path in (*self.folder.loose(), *records_in(self.folder.unfinished)):
            if all(map(content(path).__contains__, marks)):
                with suppress(RecordError):
                    yield read(path)


def is_begun(record: Record) -> bool:
    """Somebody has acted, if only in a deal that was then undone to its start."""
    return bool(record.match.deals[0].history or record.assisted_deals)


def _state(record: Record) -> bytes:
    return dumps(record).encode()


def _progress(copy: tuple[Path, Record]) -> tuple[int, bool]:
    _, record = copy
    return len(trail(record.match)), record.finished is not None


def _read_patiently(path: Path) -> Record:
    """A virus scanner may hold a sound file for a moment."""
    try:
        return read(path)
    except RecordError as error:
        if error.fault is not Fault.UNREADABLE:
            raise
    time.sleep(0.3)
    return read(path)
