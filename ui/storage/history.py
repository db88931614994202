"""Every stored record as one list model: the unfinished first, then the rest, each newest first."""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel

from trix.record import Fault, Record, RecordError, trail
from trix.statistics import Summary, distinct
from ui.jobs.queue import Job, JobQueue, Priority
from ui.storage.index import ScanResult, Stamp, scan
from ui.storage.matches import MatchStore

ENTRY = Qt.ItemDataRole.UserRole
SHELF = Qt.ItemDataRole.UserRole + 1
_TRIES = 3


class Shelf(StrEnum):
    PLAYED = "played"
    ENTERED = "entered"
    DELETED = "deleted"


@dataclass(frozen=True, slots=True)
class Entry:
    summary: Summary
    shelf: Shelf = Shelf.PLAYED
    has_rival: bool = False
    """A copy of this match went another way, and has its own entry."""


class Indexer(QObject):
    """Keeps the summaries up with the folder, by a job that scans it."""

    learned = Signal(ScanResult)
    progressed = Signal()

    def __init__(self, root: Path, jobs: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self.done = self.total = 0
        """These two count the files that have to be replayed."""
        self._root, self._jobs = root, jobs
        self._known: dict[str, Stamp | None] = {}
        self._job: Job | None = None
        self._priority = Priority.BACKGROUND
        self._failures = 0

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def gave_up(self) -> bool:
        """True if the scan kept failing. That says nothing about the files that were left."""
        return self._failures >= _TRIES

    def start(self, priority: Priority) -> None:
        """What an earlier scan has read is in the cache, and this one goes on from there."""
        self._priority, self._failures = priority, 0
        self._scan()

    def forget(self, names: Iterable[str]) -> None:
        self._take(ScanResult((), list(names), self.done, self.total))

    def _scan(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.done, self.total = None, 0, 0
        if not self.gave_up:
            work = partial(scan, self._root, self._known)
            self._job = self._jobs.stream(self._priority, work, self._take, self._end, self._retry)
        self.progressed.emit()

    def _take(self, batch: ScanResult) -> None:
        self.done, self.total = batch.replayed, batch.to_replay
        self._known |= {found.name: found.stamp for found in batch.found}
        for name in batch.gone:
            self._known.pop(name, None)
        self.learned.emit(batch)
        self.progressed.emit()

    def _end(self) -> None:
        self._job = None
        self.progressed.emit()

    def _retry(self, _cause: str) -> None:
        self._failures += 1
        self._scan()


class History(QStandardItemModel):
    """One row for each record, however many files hold it or an earlier state of it.

    Qt holds the rows, since a list view asks after every one whenever it lays itself out.
    """

    updated = Signal()
    """After a run of rows has been signalled, and when the reading begins or ends."""

    def __init__(self, store: MatchStore, jobs: JobQueue, parent: QObject | None = None) -> None:
        super().__init__(0, 1, parent)
        self.entries: list[Entry] = []
        self.indexer = Indexer(store.folder.root, jobs, self)
        self.indexer.learned.connect(self._learn)
        self.indexer.progressed.connect(self.updated)
        self._store = store
        self._watching = False
        self._files: dict[str, Summary | None] = {}
        self._names: defaultdict[str, set[str]] = defaultdict(set)
        self._rows: dict[str, list[Entry]] = {}
        """These two are by the record's id."""
        self._held: list[tuple[Summary, Record]] = []
        store.changed.connect(self._follow_store)

    def watch(self) -> None:
        """Catch up with the folder, and follow the store until ``rest``."""
        self._watching = True
        ids = {summary.id for summary, _ in self._held}
        self._held = [(Summary.of(record, time.time()), record) for record in self._store.held()]
        held = {summary.id for summary, _ in self._held}
        # After an undo, what was known of a match's files would pass for its furthest state.
        self.indexer.forget(name for match_id in held for name in self._names[match_id])
        self._update(ids | held)
        self.indexer.start(Priority.SCREEN)

    def rest(self) -> None:
        """A reading that has begun goes on in the background: what old matches have earned comes of it."""
        self._watching = False
        if self.indexer.busy:
            self.indexer.start(Priority.BACKGROUND)

    def on(self, shelf: Shelf) -> list[Summary]:
        """As far as the reading has got."""
        return [entry.summary for entry in self.entries if entry.shelf is shelf]

    def unreadable(self) -> list[Path]:
        """Leaves out what was set aside, of which the person was told at the time."""
        names = (name for name, summary in self._files.items() if summary is None)
        return [self._store.folder.root / name for name in sorted(names) if not name.startswith("set-aside-")]

    def open(self, entry: Entry) -> Record:
        """Raises RecordError if no file holds that record any more."""
        wanted, folder = entry.summary, self._store.folder
        for summary, record in self._held:
            if summary == wanted and entry.shelf is not Shelf.DELETED:
                return record
        listed = (folder.root / name for name, copy in self._copies(entry).items() if copy == wanted)
        # A file may have been moved since it was listed.
        for path in (*listed, *dict(folder.copies(wanted.id))):
            with suppress(RecordError):
                record = self._store.open(path)
                if (record.id, trail(record.match)) == (wanted.id, wanted.trail):
                    return record
        raise RecordError(Fault.UNREADABLE)

    def delete(self, entry: Entry) -> None:
        """Its row goes at once, and comes back if the files cannot be removed. Raises as ``open`` does."""
        record, names = self.open(entry), self._copies(entry)
        self._store.delete(record, [self._store.folder.root / name for name in names])
        self._held = [pair for pair in self._held if pair[1] is not record]
        self._update([record.id])
        self.indexer.forget(names)

    def restore(self, entry: Entry) -> None:
        """Raises as ``open`` does."""
        self._store.restore(self.open(entry))
        self.indexer.forget(self._copies(entry))

    def _copies(self, entry: Entry) -> dict[str, Summary]:
        """The files that this row stands for."""
        copies = self._on_disk(entry.summary.id, entry.shelf is Shelf.DELETED)
        return {name: copy for name, copy in copies.items() if entry.summary.trail.startswith(copy.trail)}

    def _on_disk(self, match_id: str, deleted: bool) -> dict[str, Summary]:
        names = (name for name in sorted(self._names[match_id]) if name.startswith("deleted/") == deleted)
        return {name: summary for name in names if (summary := self._files[name])}

    def _follow_store(self) -> None:
        if self._watching:
            self.watch()

    def _learn(self, batch: ScanResult) -> None:
        ids = set()
        for name in (*batch.gone, *(found.name for found in batch.found)):
            if before := self._files.pop(name, None):
                self._names[before.id].remove(name)
                ids.add(before.id)
        for name, _, summary in batch.found:
            self._files[name] = summary
            if summary:
                self._names[summary.id].add(name)
                ids.add(summary.id)
        self._update(ids)

    def _update(self, ids: Iterable[str]) -> None:
        """Signal only the rows that differ, so that a view keeps its place and its choice."""
        for match_id in ids:
            old = {_order(entry): entry for entry in self._rows.get(match_id, ())}
            self._rows[match_id] = self._entries_of(match_id)
            for entry in self._rows[match_id]:
                row, before = self._row(entry), old.pop(_order(entry), None)
                if before is None:
                    self.entries.insert(row, entry)
                    self.insertRow(row, _item(entry))
                elif before != entry:
                    self.entries[row] = entry
                    self.setData(self.index(row, 0), entry, ENTRY)
            for row in map(self._row, old.values()):
                del self.entries[row]
                self.removeRow(row)

    def _entries_of(self, match_id: str) -> list[Entry]:
        held = (summary for summary, _ in self._held if summary.id == match_id)
        kept = distinct([*held, *self._on_disk(match_id, deleted=False).values()])
        deleted = distinct(self._on_disk(match_id, deleted=True).values())
        return [
            *(Entry(each, Shelf.ENTERED if each.entered else Shelf.PLAYED, len(kept) > 1) for each in kept),
            *(Entry(each, Shelf.DELETED) for each in deleted),
        ]

    def _row(self, entry: Entry) -> int:
        return bisect_left(self.entries, _order(entry), key=_order)


def _item(entry: Entry) -> QStandardItem:
    item = QStandardItem()
    item.setEditable(False)
    item.setData(entry, ENTRY)
    item.setData(entry.shelf.value, SHELF)
    return item


def _order(entry: Entry) -> tuple[bool, float, str, str, Shelf]:
    summary = entry.summary
    return summary.over and not summary.entered, -summary.time, summary.id, summary.trail, entry.shelf
