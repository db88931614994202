"""A position as the seat saw it, with what was played beside what was better."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trix.coach.review import Choice
from trix.coach.verdict import Verdict
from trix.game.actions import Action, Double
from trix.game.cards import ACE, TWO, Card, Suit
from trix.game.deal import Phase
from ui.features.review.art import card_box, colour_of, paint_action
from ui.kit import theme
from ui.kit.art.cards import CARD_ASPECT
from ui.kit.art.portraits import portrait
from ui.kit.lettering import write
from ui.kit.page import App
from ui.kit.theme import px
from ui.kit.widgets import sharp
from ui.language import i18n
from ui.language.cards import action_name
from ui.language.i18n import dotted, listed, tr
from ui.language.people import Seating
from ui.table.places import in_order

_HALO_ROOM = 9


class Position(QWidget):
    """The table above, the two actions in the middle and the hand below, as large as there is room for."""

    def __init__(self, app: App, seating: Seating) -> None:
        super().__init__()
        self._app, self._seating = app, seating
        self._choice: Choice | None = None
        self.actions_shown: list[tuple[str, Action, str]] = []
        """Each with its caption and its colour."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(240), px(150))

    def display(self, choice: Choice, verdict: Verdict | None) -> None:
        self._choice, self.actions_shown = choice, [(tr("Played"), choice.played, colour_of(verdict))]
        if verdict and verdict.mistake:
            self.actions_shown.append((tr("Better"), verdict.best, theme.GAIN))
        elif verdict and verdict.why and not verdict.close:
            self.actions_shown.append((tr("Worse"), verdict.why.worse, theme.LOSS))
        elif verdict and verdict.action != verdict.best:
            self.actions_shown.append((tr("Hint"), verdict.best, theme.GAIN))
        spoken = {caption: [action] for caption, action, _ in self.actions_shown}
        spoken[self._table_title()] = [action for _, action in self._table()]
        spoken[tr("In the hand")] = [*choice.view.hand]
        self.setAccessibleName(
            dotted(*(f"{name}: {listed([*map(action_name, each)])}" for name, each in spoken.items() if each))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._choice is None:
            return
        caption = theme.text_px(22) + px(_HALO_ROOM)
        band = (self.height() - caption) / 2
        table = self._table()
        # Side by side, the table and the two actions take this many cards' widths.
        across = 2.5 + (min(len(table), 3) * 0.72 + 0.6 if table else 0)
        width = min(band * 1.12 / CARD_ASPECT, self.width() / across, px(150))
        hand = min(band * 0.78 / CARD_ASPECT, width * 0.85)
        spare = (self.height() - caption - (width + hand) * CARD_ASPECT) / 3
        top = spare / 2 + caption
        start = (self.width() - across * width) / 2
        pair = QRectF(start, top, 2.5 * width, width * CARD_ASPECT)
        lying = QRectF(pair.right() + width * 0.2, top, (across - 2.8) * width, pair.height())
        if not i18n.right_to_left():
            pair.moveRight(self.width() - start)
            lying.moveLeft(start + width * 0.1)
        with QPainter(self) as painter:
            self._paint_actions(painter, pair, width, caption)
            if table:
                self._paint_table(painter, lying, table, width * 0.72, caption)
            height = hand * CARD_ASPECT
            self._paint_hand(
                painter, QRectF(px(4), self.height() - spare / 2 - height, self.width() - px(8), height), hand
            )

    def _table_title(self) -> str:
        rows = self._choice and self._choice.view.phase is Phase.ROWS
        return tr("Ends of the rows") if rows else tr("On the table")

    def _table(self) -> list[tuple[int | None, Action]]:
        """The trick with its seats, the doubles that were seen, or the open ends of the rows."""
        assert self._choice is not None
        view = self._choice.view
        if view.phase is Phase.ROWS:
            rows = filter(None, map(view.rows.cards, Suit))
            ends = (end for row in rows for end in dict.fromkeys((row[0], row[-1])))
            return [(None, end) for end in ends if TWO < end.rank < ACE]
        if view.phase is Phase.DOUBLING:
            return [(seat, Double(card)) for card, seat in view.doubled.items() if seat != view.seat]
        return list(view.trick.plays)

    def _paint_actions(self, painter: QPainter, box: QRectF, width: float, caption: int) -> None:
        shown = self.actions_shown[:: -1 if i18n.right_to_left() else 1]
        for place, (title, action, colour) in enumerate(shown):
            x = box.center().x() + (place - (len(shown) - 1) / 2) * box.width() / 2
            paint_action(
                painter, card_box(QPointF(x, box.center().y()), width), action, self._app.deck_style, colour
            )
            above = QRectF(
                x - box.width() / 4, box.top() - caption, box.width() / 2, caption - px(_HALO_ROOM)
            )
            write(painter, above, title, theme.font(15, bold=True), colour)

    def _paint_table(
        self,
        painter: QPainter,
        box: QRectF,
        table: list[tuple[int | None, Action]],
        width: float,
        caption: int,
    ) -> None:
        above = QRectF(
            box.left() - px(10), box.top() - caption, box.width() + px(20), caption - px(_HALO_ROOM)
        )
        write(painter, above, self._table_title(), theme.font(14), theme.MUTED)
        for x, (seat, action) in zip(_spread(box, len(table), width, 1.05), table, strict=True):
            face = card_box(QPointF(x, box.top() + width * CARD_ASPECT / 2), width)
            paint_action(painter, face, action, self._app.deck_style)
            if seat is not None:
                size = round(width * 0.62)
                who = sharp(partial(portrait, self._seating.face(seat)), size)
                painter.drawPixmap(QPointF(x - size / 2, box.bottom() - size).toPoint(), who)

    def _paint_hand(self, painter: QPainter, box: QRectF, width: float) -> None:
        assert self._choice is not None
        view = self._choice.view
        hand = in_order(view.hand, self._app.prefs.hand_order)
        marks = {action: colour for _, action, colour in self.actions_shown if isinstance(action, Card)}
        for x, card in zip(_spread(box, len(hand), width, 0.5), hand, strict=True):
            face = card_box(QPointF(x, box.center().y() - px(5) * (card in marks)), width)
            shown = Double(card) if card in view.doubled else card
            paint_action(painter, face, shown, self._app.deck_style, marks.get(card, ""))


def _spread(box: QRectF, count: int, width: float, widest_step: float) -> list[float]:
    """The middles of so many cards, overlapping as much as they must."""
    step = min(width * widest_step, (box.width() - width) / max(1, count - 1))
    return [box.center().x() + (place - (count - 1) / 2) * step for place in range(count)]
