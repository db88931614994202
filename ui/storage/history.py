"""Every stored match as one list model: the one in progress, the unfinished, then the rest, newest first."""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel

from trix.game.shuffle import normalise_code
from trix.record import Fault, Record, RecordError, trail
from trix.statistics import Summary, distinct
from ui.jobs.queue import Job, JobQueue, Priority
from ui.storage.index import Batch, Stamp, scan
from ui.storage.matches import MatchStore, is_begun
from ui.storage.records import read

ENTRY = Qt.ItemDataRole.UserRole
_TRIES = 3


@dataclass(frozen=True, slots=True)
class Entry:
    summary: Summary
    in_progress: bool = False
    has_rival: bool = False
    """A copy of this match went another way, and has its own entry."""


class Indexer(QObject):
    """Keeps the summaries up with the folder, by a job that scans it."""

    learned = Signal(Batch)
    progressed = Signal()

    def __init__(self, root: Path, jobs: JobQueue, parent: QObject) -> None:
        super().__init__(parent)
        self.done = self.total = 0
        """These two count the files that have to be replayed."""
        self._root, self._jobs = root, jobs
        self._known: dict[str, Stamp | None] = {}
        self._job: Job | None = None
        self._failures = 0

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def gave_up(self) -> bool:
        """True if the scan kept failing. That says nothing about the files that were left."""
        return self._failures >= _TRIES

    def start(self, afresh: str) -> None:
        """Scan the folder, forgetting what is known of the file ``afresh``."""
        self._failures = 0
        self._known.pop(afresh, None)
        self._scan()
        self.forget(afresh)

    def stop(self) -> None:
        """What has been read is in the cache, and the next start goes on from there."""
        if self._job:
            self._job.cancel()
        self._job, self.done, self.total = None, 0, 0

    def forget(self, name: str) -> None:
        self._take(Batch((), [name], self.done, self.total))

    def _scan(self) -> None:
        self.stop()
        if not self.gave_up:
            work = partial(scan, self._root, self._known)
            self._job = self._jobs.stream(Priority.SCREEN, work, self._take, self._end, self._retry)
        self.progressed.emit()

    def _take(self, batch: Batch) -> None:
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
    """One row for each match, however many files hold it or an earlier state of it.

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
        """These two are by the match's id."""
        self._held: list[tuple[Summary, Record]] = []
        store.changed.connect(self._follow_store)

    def watch(self) -> None:
        """Catch up with the folder, and follow the store until ``rest``."""
        self._watching = True
        ids = {summary.id for summary, _ in self._held}
        self._held = [(Summary.of(record, time.time()), record) for record in self._store.held()]
        # It changes with every action, and after an undo what was known of it would pass for the furthest.
        self.indexer.start(afresh=self._store.folder.current.name)
        self._update(ids | {summary.id for summary, _ in self._held})

    def rest(self) -> None:
        self._watching = False
        self.indexer.stop()

    def summaries(self, *fresh: Record) -> list[Summary]:
        """As far as the reading has got, with these records and those in the store as they stand now."""
        records = {record.id: record for record in (*self._store.held(), *fresh)}
        listed = (entry.summary for entry in self.entries if entry.summary.id not in records)
        return [*listed, *(Summary.of(record, time.time()) for record in records.values())]

    def has_code(self, code: str) -> bool:
        """A match in which nobody has acted gives way to the next, and does not count."""
        code, current = normalise_code(code), self._store.current
        untouched = current.id if current and not is_begun(current) else None
        return any(summary.code == code and summary.id != untouched for summary in self.summaries())

    def unreadable(self) -> list[Path]:
        """Leaves out what was set aside, of which the person was told at the time."""
        names = (name for name, summary in self._files.items() if summary is None)
        return [self._store.folder.root / name for name in sorted(names) if not name.startswith("set-aside-")]

    def open(self, entry: Entry) -> Record:
        """Raises RecordError if no file holds that match any more."""
        wanted = entry.summary
        for summary, record in self._held:
            if (summary.id, summary.trail) == (wanted.id, wanted.trail):
                return record
        # A file may have been moved since it was listed.
        listed = (self._store.folder.root / n for n in self._names[wanted.id] if self._files[n] == wanted)
        for path in (*listed, *dict(self._store.folder.copies(wanted.id))):
            with suppress(RecordError):
                record = read(path)
                if (record.id, trail(record.match)) == (wanted.id, wanted.trail):
                    return record
        raise RecordError(Fault.UNREADABLE)

    def delete(self, entry: Entry) -> None:
        """Its row goes at once, and comes back if the files cannot be removed. Raises as ``open`` does."""
        record, wanted = self.open(entry), entry.summary
        copies = ((name, self._files[name]) for name in self._names[wanted.id])
        names = [name for name, copy in copies if copy and wanted.trail.startswith(copy.trail)]
        self._store.discard(record, [self._store.folder.root / name for name in names])
        self._held = [pair for pair in self._held if pair[1] is not record]
        for name in names:
            self.indexer.forget(name)
        self._update([wanted.id])
        self.updated.emit()

    def _follow_store(self) -> None:
        if self._watching:
            self.watch()

    def _learn(self, batch: Batch) -> None:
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
        held = [(summary, record) for summary, record in self._held if summary.id == match_id]
        current = next((summary for summary, record in held if record is self._store.current), None)
        on_disk = filter(None, map(self._files.get, sorted(self._names[match_id])))
        versions = distinct([*(summary for summary, _ in held), *on_disk])
        return [Entry(summary, summary is current, len(versions) > 1) for summary in versions]

    def _row(self, entry: Entry) -> int:
        return bisect_left(self.entries, _order(entry), key=_order)


def _item(entry: Entry) -> QStandardItem:
    item = QStandardItem()
    item.setEditable(False)
    item.setData(entry, ENTRY)
    return item


def _order(entry: Entry) -> tuple[bool, bool, float, str, str]:
    summary = entry.summary
    return not entry.in_progress, summary.over, -summary.time, summary.id, summary.trail
