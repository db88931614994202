"""The stored matches as a list: the unfinished ones, then the history from the newest."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from trix.record import Record
from trix.statistics import Summary
from ui.features.history.words import outcome, terms, when
from ui.language.i18n import dotted, listed, signed, tr
from ui.language.people import Seating
from ui.language.rules import progress


class Entry(NamedTuple):
    summary: Summary
    file_name: str = ""
    """In the history folder, for a finished match."""
    unfinished: Record | None = None

    @property
    def headline(self) -> str:
        if self.unfinished is None:
            return outcome(self.summary)
        match = self.unfinished.match
        return dotted(tr("Unfinished"), progress(len(match.deals), match.deal_count))


class HistoryModel(QAbstractListModel):
    def __init__(
        self, unfinished: Sequence[Record], finished: Mapping[str, Summary], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.entries = [Entry(Summary.of(record, time.time()), unfinished=record) for record in unfinished]
        self.entries += [Entry(summary, name) for name, summary in finished.items()]

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.entries)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if not index.isValid() or role not in (
            Qt.ItemDataRole.DisplayRole,
            Qt.ItemDataRole.AccessibleTextRole,
        ):
            return None
        entry = self.entries[index.row()]
        summary = entry.summary
        table = listed(Seating(summary.players).names())
        return dotted(entry.headline, signed(summary.points), when(summary.time), terms(summary), table)
