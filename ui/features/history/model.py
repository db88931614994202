"""The history in words, for a screen reader."""

from PySide6.QtCore import QIdentityProxyModel, QObject, Qt

from ui.features.history.words import circumstances, headline
from ui.kit.models import Index
from ui.language.i18n import dotted, listed, signed
from ui.language.people import Seating
from ui.language.rules import rules_summary
from ui.language.speech import aloud
from ui.storage.history import ENTRY, Entry, History


class WordedHistory(QIdentityProxyModel):
    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self.setSourceModel(history)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if (
            role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
            or not index.isValid()
        ):
            return super().data(index, role)
        entry: Entry = super().data(index, ENTRY)
        summary = entry.summary
        table = listed(Seating(summary.players).names())
        facts = (rules_summary(summary.rules), circumstances(entry), table)
        return aloud(dotted(headline(summary), signed(summary.points), *facts))
