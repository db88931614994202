"""A person's matches and entered deals, as the window opens, saves and deletes them."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trix.game.shuffle import normalise_code
from trix.record import Record, RecordError, dumps, trail
from trix.statistics import Summary
from ui.storage import keeper
from ui.storage.keeper import Keeper
from ui.storage.records import Glance, RecordFolder, content, named_in, newest_first, records_in
from ui.storage.writer import Writer


@dataclass(eq=False, slots=True)
class _Open:
    """A record that this sitting has read or saved."""

    record: Record
    keeper: Keeper
    deleted: bool = False
    waiting: bytes | None = None
    """The state that the disk has yet to take."""
    stage: tuple[bool, bool] | None = None
    """Whether it was begun and over when it was last announced."""


class MatchStore(QObject):
    """Says where each record should be. Its Keeper gets it there, off the interface thread."""

    changed = Signal()
    """A record has come, moved or gone. The save after an action is not announced."""
    reached = Signal(object)
    """The summary of a match that has begun or ended, or is about to be deleted."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = RecordFolder(folder)
        self.writer = Writer(self)
        self._open: list[_Open] = []
        self._playing: Record | None = None
        keeper.bring_home(self.folder)
        self.damaged = keeper.set_aside(self.folder, self.open)
        """Where the latest match now lies if it could not be read, and why."""
        if self.folder.has_records():
            self.writer.do(keeper.tidy, partial(keeper.tidy, self.folder))

    @property
    def current(self) -> Record | None:
        """The latest unfinished match."""
        return next(self._unfinished(lambda _: True), None)

    def unfinished(self, code: str = "", most: int | None = None) -> list[Record]:
        """The unfinished matches whose codes begin so, the latest first. Each costs a replay."""
        code = normalise_code(code)
        return list(islice(self._unfinished(lambda seen: normalise_code(seen.code).startswith(code)), most))

    def find(self, match_id: str, also_deleted: bool = False) -> Record | None:
        """The furthest copy of a match."""
        found = [record for record in self.held() if record.id == match_id]
        for path, _ in self.folder.copies(match_id):
            with suppress(RecordError):
                found.append(self.open(path))
        kept = (record for record in found if also_deleted or not self._of(record).deleted)
        return max(kept, key=lambda record: len(trail(record.match)), default=None)

    def standing_like(self, record: Record) -> Iterator[Record]:
        """The unfinished matches with these very cards and actions."""
        wanted = Glance.of(_state(record))
        return self._unfinished(lambda seen: bool(wanted and seen.play == wanted.play))

    def open(self, path: Path) -> Record:
        """Raises RecordError. A file that is opened again gives the same record, as it stands now."""
        data, deleted = content(path), path.parent == self.folder.deleted
        for each in self._open:
            if data in each.keeper.files.values() and (each.waiting or each.deleted == deleted):
                return each.record
        self._open.append(_Open(*keeper.opened(self.folder, path, data), deleted))
        return self._open[-1].record

    def held(self) -> list[Record]:
        """The match at the table, and those that the disk has yet to take, the latest first."""
        return [each.record for each in self._held() if not each.deleted]

    def unsaved(self) -> list[tuple[Path, bytes]]:
        """Where each state that the disk has yet to take belongs."""
        return [(self._home(each), each.waiting) for each in self._open if each.waiting]

    def make_current(self, record: Record) -> None:
        """Seat a match at the table. The one before it is kept, unless nobody had acted in it."""
        former = self.current
        self._playing = record
        if former and former is not record and not is_begun(former):
            each = self._of(former)
            each.deleted = True
            self._change(each, _state(former), each.keeper.sweep)
        self.restore(record)

    def save(self, record: Record) -> None:
        """Store any record as it stands: a match in play, a finished one with new notes, an entered deal."""
        if record is self._playing and record.match.over:
            self._playing = None
            record.finished = record.finished or datetime.now(UTC).replace(microsecond=0)
        # A match that gave way before anybody acted in it stays gone.
        if not (each := self._of(record)).deleted or is_begun(record):
            self._store(each)

    def delete(self, record: Record, files: Iterable[Path] = ()) -> None:
        """Move a record to deleted/, with the copies of it that hold nothing more."""
        if record is self._playing:
            self._playing = None
        (each := self._of(record)).deleted = True
        self._store(each, list(files))

    def restore(self, record: Record) -> None:
        """Keep a record among the person's own, also if it had been deleted."""
        self._of(record).deleted = False
        self.save(record)

    def flush(self) -> None:
        """Wait until all is on the disk or has failed once more, even if its file has vanished meanwhile."""
        if self._playing:
            self.save(self._playing)
        self.writer.flush()

    def _of(self, record: Record) -> _Open:
        """A correction of an entered deal is a new record with the old id, and takes the old one's place."""
        record.id = record.id or secrets.token_hex(8)
        for each in reversed(self._open):
            if each.record is record or (
                record.entered and each.record.entered and each.record.id == record.id
            ):
                each.record = record
                return each
        self._open.append(_Open(record, Keeper(self.folder, record.id, {})))
        return self._open[-1]

    def _held(self) -> list[_Open]:
        held = [each for each in reversed(self._open) if each.waiting or each.record is self._playing]
        return sorted(held, key=lambda each: each.record is not self._playing)

    def _home(self, each: _Open) -> Path:
        deleted = self.folder.deleted / f"{date.today()}-{each.record.id}"
        return deleted if each.deleted else self.folder.home(each.record)

    def _store(self, each: _Open, known: Iterable[Path] = ()) -> None:
        record = each.record
        self._change(each, _state(record), partial(each.keeper.store, home=self._home(each), known=known))
        before, each.stage = each.stage, (is_begun(record), record.match.over)
        if each.stage != before:
            self.reached.emit(Summary.of(record, time.time()))

    def _change(self, each: _Open, state: bytes, make: Callable[[bytes], None]) -> None:
        def done(_: object) -> None:
            if each.waiting is state:
                each.waiting = None
            if each.record is not self._playing:
                self.changed.emit()

        each.waiting = state
        self.writer.do(each, partial(make, state), done)

    def _unfinished(self, wanted: Callable[[Glance], bool]) -> Iterator[Record]:
        """Leaves out a copy that another continues: a sync tool may bring back any earlier state."""
        held = self._held()
        behind = {data for each in held for data in each.keeper.files.values()}
        own = {each.keeper.path for each in held}
        sources: dict[Glance | None, Record | Path] = {}
        for record in self.held():
            sources.setdefault(Glance.of(_state(record)), record)
        for path in newest_first({*self.folder.loose(), *records_in(self.folder.unfinished)} - own):
            if (data := content(path)) not in behind:
                sources.setdefault(Glance.of(data), path)
        ids = {seen.id for seen in sources if seen}
        finished = map(Glance.of, map(content, named_in(self.folder.history, ids) if ids else ()))
        copies = list(filter(None, (*sources, *finished)))
        for seen, source in sources.items():
            if seen and wanted(seen) and not seen.is_behind(copies):
                with suppress(RecordError):
                    record = self.open(source) if isinstance(source, Path) else source
                    if not (record.match.over or record.entered):
                        yield record


def is_begun(record: Record) -> bool:
    """Somebody has acted, if only in a deal that was then undone to its start."""
    return bool(record.match.deals[0].history or record.assisted_deals)


def _state(record: Record) -> bytes:
    return dumps(record).encode()
