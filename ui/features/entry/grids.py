"""The deck that cards are tapped from, and the sheet that they are written on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from trix.game.actions import Action
from trix.game.cards import DECK, HAND_SIZE, Suit
from trix.game.rules import SEATS
from trix.record.entry import GONE, Cell, Draft, Row
from ui.features.entry import words
from ui.kit import theme
from ui.kit.art.canvas import placed
from ui.kit.art.cards import CARD_ASPECT, DeckStyle, card_face, rank_index, suit_colour, suit_path
from ui.kit.art.icons import icon
from ui.kit.keys import is_enter
from ui.kit.lettering import text_font, text_width, write
from ui.kit.models import Index
from ui.kit.theme import px, text_px
from ui.kit.widgets import named, sharp
from ui.language.cards import card_name
from ui.language.i18n import dotted, number, tr
from ui.language.speech import aloud
from ui.storage.preferences import HandOrder
from ui.table.felt.tokens import token
from ui.table.places import in_order

_SAID = Qt.ItemDataRole.AccessibleTextRole


class _Cells(QStyledItemDelegate):
    """Paints the cells of a view, and reports those that a click, Space or Enter taps."""

    tapped = Signal(QModelIndex)

    def __init__(
        self, view: QAbstractItemView, paint: Callable[[QPainter, QRectF, Index, bool], None]
    ) -> None:
        super().__init__(view)
        self._view, self._paint = view, paint
        view.setItemDelegate(self)
        view.setTabKeyNavigation(False)
        view.setEditTriggers(view.EditTrigger.NoEditTriggers)
        view.setSelectionMode(view.SelectionMode.SingleSelection)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A click leaves the focus in the field for typed cards.
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        view.clicked.connect(self.tapped)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint(
            painter, QRectF(view.visualRect(index)), index, view.hasFocus() and view.currentIndex() == index
        )
        painter.restore()

    def takes(self, event: QKeyEvent) -> bool:
        """Answer a key, unless it is one that moves. Letters and Escape are left to the page."""
        taps = event.key() == Qt.Key.Key_Space or is_enter(event)
        if taps and not event.isAutoRepeat() and self._view.currentIndex().isValid():
            self.tapped.emit(self._view.currentIndex())
        event.setAccepted(taps)
        return taps or bool(event.text())


class Deck(QListWidget):
    """It is a list and no table, of which a screen reader would read a whole suit at each step."""

    def __init__(self, order: HandOrder, four_colour: bool) -> None:
        super().__init__()
        named(self, "deck", tr("The deck"))
        self.cells = _Cells(self, self._paint_card)
        self.cards = in_order(DECK, order)
        self.offered: set[Action] = set()
        self._chosen: tuple[Action, ...] = ()
        self._style = DeckStyle(four_colour, large_indices=True)
        self.addItems([""] * len(DECK))
        self.setCurrentRow(0)
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def display(self, offered: set[Action], chosen: tuple[Action, ...]) -> None:
        self.offered, self._chosen = offered, chosen
        for index, card in enumerate(self.cards):
            state = tr("chosen") if card in chosen else "" if card in offered else tr("not possible")
            self.item(index).setData(_SAID, aloud(dotted(card_name(card), state)))
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().size()
        for index in range(self.count()):
            self.item(index).setSizeHint(QSize((room.width() - 1) // HAND_SIZE, room.height() // len(Suit)))
        self.doItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.cells.takes(event):
            super().keyPressEvent(event)

    def _paint_card(self, painter: QPainter, box: QRectF, index: Index, focused: bool) -> None:
        card = self.cards[index.row()]
        width = int(min(box.width() - px(5), (box.height() - px(6)) / CARD_ASPECT))
        face = QRectF(0, 0, width, round(width * CARD_ASPECT))
        face.moveCenter(box.center())
        face.moveTopLeft(face.topLeft().toPoint())
        painter.setOpacity(1 if card in self.offered else 0.22)
        # A whole face is hard to read in a small window.
        plain, whole = (
            partial(token, card, self._style.four_colour),
            partial(card_face, card, style=self._style),
        )
        painter.drawPixmap(face.topLeft(), sharp(plain if theme.cramped() else whole, width))
        painter.setOpacity(1)
        if card in self._chosen:
            painter.setPen(QPen(QColor(theme.GOLD), px(3)))
            painter.setBrush(QColor(242, 193, 78, 70))
            painter.drawRoundedRect(face, px(4), px(4))
            tick = QRectF(face.left(), face.bottom() - width * 0.36, width * 0.36, width * 0.36)
            painter.setBrush(QColor(theme.GOLD))
            painter.drawEllipse(tick)
            painter.drawPixmap(
                tick.topLeft(), sharp(partial(icon, "check", colour=theme.INK), int(tick.width()))
            )
        if focused:
            painter.setPen(QPen(QColor(theme.RED), px(4)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face, px(4), px(4))


class Sheet(QTableWidget):
    def __init__(self, draft: Draft, four_colour: bool) -> None:
        super().__init__(0, len(SEATS))
        named(self, "entered", tr("The deal so far"))
        self.cells = _Cells(self, self._paint_cell)
        self._draft, self._four_colour = draft, four_colour
        self._cursor: Cell | None = None
        self._rows: list[Cell] = []
        self.setShowGrid(False)
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(text_px(32 if theme.cramped() else 38))
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)

    def cell(self, row: int, column: int) -> Cell:
        return GONE if self._rows[row] == GONE else self._rows[row]._replace(seat=column)

    def display(self, draft: Draft, cursor: Cell | None) -> None:
        self._draft, self._cursor = draft, cursor
        last = draft.replayed and draft.replayed.next
        turns = 1 + max((cell.turn for cell in filter(None, (*draft.cells, last))), default=0)
        self._rows = [Cell(row, turn=n) for row in draft.rows for n in range(turns if row is Row.PLAY else 1)]
        self.setRowCount(len(self._rows))
        self.setHorizontalHeaderLabels([words.seat_name(draft, seat) for seat in SEATS])
        self.setVerticalHeaderLabels([words.row_name(draft, cell) for cell in self._rows])
        self.clearSpans()
        for row, first in enumerate(self._rows):
            if first == GONE:
                self.setSpan(row, 0, 1, len(SEATS))
            for seat in reversed(SEATS):
                cell = self.cell(row, seat)
                if (item := self.item(row, seat)) is None:
                    self.setItem(row, seat, item := QTableWidgetItem())
                item.setData(_SAID, aloud(dotted(words.place(draft, cell), words.contents(draft, cell))))
                if cell == cursor:
                    self.setCurrentCell(row, seat)
                    self.scrollTo(self.currentIndex())
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.cells.takes(event):
            super().keyPressEvent(event)

    def _paint_cell(self, painter: QPainter, box: QRectF, index: Index, focused: bool) -> None:
        draft, cell = self._draft, self.cell(index.row(), index.column())
        box, replay = box.adjusted(2, 2, -2, -2), draft.replayed
        wrong = replay and cell == replay.next and draft.at(cell)
        waits = cell.row is Row.PLAY and not (replay and cell in (*replay.cells, replay.next))
        painter.setOpacity(0.35 if waits else 1)
        edge = theme.INK if focused else theme.RED if wrong else theme.OLD_BRASS
        painter.setPen(QPen(QColor(edge), 2.5 if focused or cell == self._cursor else 0.6))
        painter.setBrush(QColor(theme.LOSS if wrong else theme.GOLD if cell == self._cursor else theme.IVORY))
        painter.drawRoundedRect(box, px(5), px(5))
        if replay and not draft.trix and cell in replay.cells[:: len(SEATS)]:
            painter.fillRect(box.adjusted(px(8), box.height() - px(3), -px(8), 0), QColor(theme.WINE))
        cards, font = draft.cards(cell), text_font(box.height() * 0.6)
        if cell.row is Row.FIRST:
            if cell.seat == draft.first:
                crown = sharp(partial(icon, "crown", colour=theme.WINE), round(box.height() * 0.8))
                QIcon(crown).paint(painter, box.toRect())
        elif cell.row is Row.VOIDS:
            self._paint_marks(painter, box, [("", suit) for suit in {card.suit for card in cards}])
        elif cell.row in (Row.HAND, Row.GONE):
            write(painter, box, number(len(cards)) if cards else tr("?"), font, theme.PENCIL)
        elif cards:
            self._paint_marks(painter, box, [(rank_index(card.rank), card.suit) for card in cards])
        else:
            write(painter, box, words.contents(draft, cell), text_font(box.height() * 0.5), theme.PENCIL)

    def _paint_marks(self, painter: QPainter, box: QRectF, marks: list[tuple[str, Suit]]) -> None:
        """Write ranks with their suits side by side, as large as they fit."""
        size = min(box.height() * 0.62, box.width() / (0.2 + sum(0.9 + 0.6 * len(text) for text, _ in marks)))
        font = text_font(size)
        x = box.center().x() - sum(text_width(text, font) + size * 0.9 for text, _ in marks) / 2
        for text, suit in marks:
            colour, width = suit_colour(suit, self._four_colour), text_width(text, font)
            write(painter, QRectF(x, box.top(), width, box.height()), text, font, colour.name())
            painter.fillPath(
                placed(suit_path(suit), x + width + size * 0.45, box.center().y(), size * 0.8), colour
            )
            x += width + size * 0.9
