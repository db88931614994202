"""A month of the calendar, with the score of each day that was played."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date
from functools import cache

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from trix.cafes.daily import DayResult
from ui.features.cafes.words import advantage_note
from ui.kit import theme
from ui.kit.models import ROOT, Index
from ui.kit.theme import cramped, px
from ui.language import i18n
from ui.language.i18n import day_text, dotted, number, signed, tr
from ui.language.speech import aloud

_DAY = Qt.ItemDataRole.UserRole
_SHOWN, _SAID = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole
_SATURDAY, _WEEK = 5, 7


def _day_status(result: DayResult | None) -> str:
    return dotted(signed(result.points), advantage_note(result)) if result else tr("Not played")


def marked_score(result: DayResult) -> str:
    return signed(result.points) + "*" * bool(advantage_note(result))


class _MonthModel(QAbstractTableModel):
    """The days of one month. A QStandardItemModel's ``clear`` would move the current day, and can crash."""

    def __init__(self, today: date, played: Mapping[date, DayResult], parent: QObject) -> None:
        super().__init__(parent)
        self._today, self._played = today, played
        self._month = today.replace(day=1)

    def turn_to(self, day: date) -> QModelIndex:
        """Show the day's month, and return the day's index in it."""
        if day.replace(day=1) != self._month:
            self.beginResetModel()
            self._month = day.replace(day=1)
            self.endResetModel()
        return self.index(*divmod((day - _weeks(self._month)[0][0]).days, _WEEK))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_weeks(self._month))

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else _WEEK

    def flags(self, index: Index) -> Qt.ItemFlag:
        day = self._day(index)
        if day and (day <= self._today or day in self._played):
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _SHOWN) -> object:
        if role not in (_DAY, _SHOWN, _SAID) or not (day := self._day(index)):
            return None
        if role == _DAY:
            return day.toordinal()
        status = _day_status(self._played.get(day)) if self.flags(index) else ""
        text = dotted(tr("Today") if day == self._today else "", day_text(day), status)
        return aloud(text) if role == _SAID else text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _SHOWN) -> object:
        if (orientation, role) == (Qt.Orientation.Horizontal, _SHOWN):
            return day_text(_weeks(self._month)[0][section], "EEE")
        return None

    def _day(self, index: Index) -> date | None:
        day = _weeks(self._month)[index.row()][index.column()]
        return day if index.isValid() and day.month == self._month.month else None


@cache
def _weeks(month: date) -> list[list[date]]:
    return Calendar(_SATURDAY).monthdatescalendar(month.year, month.month)


class MonthCalendar(QTableView):
    """A calendar whose arrow keys move by a day or a week, also out of the month, but never past today."""

    picked = Signal(date)

    def __init__(self, chosen: date, today: date, played: Mapping[date, DayResult]) -> None:
        super().__init__()
        self.today, self.played, self._chosen = today, played, chosen
        self._days = _MonthModel(today, played, self)
        self.setModel(self._days)
        self.setItemDelegate(_DayDelegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(px(20))
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        self.setCurrentIndex(self._days.turn_to(chosen))
        self.selectionModel().currentChanged.connect(self._follow)

    def choose(self, day: date) -> None:
        before, self._chosen = self._chosen, day
        self.setCurrentIndex(self._days.turn_to(day))
        if day != before:
            self.picked.emit(day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        forward = -1 if i18n.right_to_left() else 1
        steps: dict[int, int] = {
            Qt.Key.Key_Right: forward,
            Qt.Key.Key_Left: -forward,
            Qt.Key.Key_Down: _WEEK,
            Qt.Key.Key_Up: -_WEEK,
        }
        if step := steps.get(event.key()):
            wanted = date.fromordinal(self._chosen.toordinal() + step)
            self.choose(min(wanted, max(self.today, self._chosen)))
        else:
            event.ignore()

    def _follow(self, index: Index) -> None:
        if (ordinal := index.data(_DAY)) and ordinal != self._chosen.toordinal():
            self.choose(date.fromordinal(ordinal))


class _DayDelegate(QStyledItemDelegate):
    def __init__(self, month: MonthCalendar) -> None:
        super().__init__(month)
        self._month = month

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (ordinal := index.data(_DAY)):
            return
        day = date.fromordinal(ordinal)
        result, gap = self._month.played.get(day), px(3)
        box = QRectF(self._month.visualRect(index)).adjusted(gap, gap, -gap, -gap)
        chosen, open_ = index == self._month.currentIndex(), Qt.ItemFlag.ItemIsEnabled in index.flags()
        today = day == self._month.today
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.RED), px(3)) if chosen else QPen(QColor("#d3bd92"), 1))
        ground = theme.FELT_PANEL if result else "#f0d592" if today else theme.IVORY
        painter.setBrush(QColor(ground) if open_ else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, px(7), px(7))
        ink = theme.IVORY if result else theme.INK if open_ else theme.PENCIL
        lines = [(number(day.day), theme.font(13 if result or cramped() else 20, bold=open_), ink)]
        if result:
            score = marked_score(result)
            lines.append(
                (score, theme.font(13 if cramped() else 18, bold=True), theme.points_colour(result.points))
            )
        pitch = min(box.height() / len(lines), theme.text_px(24))
        line = QRectF(box.left(), box.center().y() - pitch * len(lines) / 2, box.width(), pitch)
        for text, font, colour in lines:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
            line.translate(0, pitch)
        painter.restore()
