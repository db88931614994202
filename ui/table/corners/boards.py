"""The painted boards in the corners of the room: the contract, the totals and the memory aid."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from trix.game.cards import RANKS, Card, Suit
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, smallest
from trix.game.rules import SEATS
from trix.game.scoring import side_points
from trix.game.view import View
from ui.kit import theme
from ui.kit.art.cards import rank_index
from ui.kit.lettering import mirrored, text_font, text_width, write
from ui.kit.widgets import leading
from ui.language.cards import card_name, contract_name, price_list
from ui.language.i18n import dotted, listed, signed, tr, tr_in
from ui.language.people import Seating
from ui.table.felt.pictures import centred
from ui.table.felt.plates import Team, draw_suit, paint_emblem, paint_icon, paint_plaque
from ui.table.narration import deal_place
from ui.table.places import SUIT_ORDER

NOTE_HEIGHT = 50
_RULING = "#c4b697"
_SMALLEST_CAPTION = 11
"""The smallest caption in pixels. Below it, the kingdom's contracts are shown by their icons alone."""


@dataclass(frozen=True, slots=True)
class ContractBoard:
    heading: str
    kingdom: tuple[Contract, ...]
    left: tuple[Contract, ...]
    contract: Contract | None
    prices: tuple[str, ...]

    @staticmethod
    def of(view: View, heading: str, whole_match: bool) -> "ContractBoard":
        kingdom = smallest(KINGDOM_CONTRACTS[view.rules.game]) if whole_match else ()
        left = tuple(part for part in kingdom if part in view.left)
        return ContractBoard(
            heading, kingdom, left, view.contract, tuple(price_list(view) if view.contract else ())
        )

    def spoken(self) -> str:
        left = tr("Left to play: {contracts}", contracts=listed([*map(contract_name, self.left)]))
        name = contract_name(self.contract) if self.contract else tr("No contract yet")
        return "\n".join(filter(None, (self.heading, dotted(name, *self.prices), left if self.left else "")))

    def paint(self, painter: QPainter, room: QRectF, unit: float, text_scale: float) -> None:
        words = QRectF(room.left() + 12, room.top() + 5, room.width() - 24, 24)
        font, lines = self._price_lines(words.width(), text_scale)
        pitch, kingdom = font.pixelSize() * 1.2, 50 if self.kingdom else 0
        height = 74 + kingdom + max(26, pitch * len(lines))
        paint_plaque(
            painter, QRectF(room.left(), room.top(), room.width(), height), theme.EBONY, theme.OLD_BRASS, 12
        )
        write(painter, words, self.heading, text_font(16 * text_scale, bold=False), theme.IVORY)
        for index, part in enumerate(self.kingdom):
            x = (index - (len(self.kingdom) - 1) / 2) * min(90, (room.width() - 10) / len(self.kingdom))
            self._paint_part(painter, part, mirrored(centred(55, 46, QPointF(x, words.bottom() + 24))), unit)
        words.translate(0, 26 + kingdom)
        painter.setPen(QPen(QColor(theme.OLD_BRASS), 0.7))
        painter.drawLine(words.topLeft(), words.topRight())
        words.setHeight(38 if lines else 38 + pitch)
        self._paint_name(painter, words)
        for index, line in enumerate(lines):
            box = QRectF(
                words.left(), words.bottom() - 3 * (len(lines) > 1) + index * pitch, words.width(), pitch
            )
            write(painter, box, line, font, theme.IVORY)

    def _price_lines(self, width: float, text_scale: float) -> tuple[QFont, list[str]]:
        """The font and lines for the prices. One price is written large, and several share lines unsplit."""
        font = text_font(19 * text_scale if len(self.prices) == 1 else 16)
        lines: list[str] = []
        for price in self.prices:
            if lines and text_width(dotted(lines[-1], price), font) <= width * 1.08:
                lines[-1] = dotted(lines[-1], price)
            else:
                lines.append(price)
        return font, lines

    def _paint_part(self, painter: QPainter, part: Contract, cell: QRectF, unit: float) -> None:
        """Paint a contract's disc: brass while in play, bright while left, and struck out once used."""
        now = self.contract is not None and set(part.parts) <= set(self.contract.parts)
        used, captioned = not now and part not in self.left, 13 * unit >= _SMALLEST_CAPTION
        size = 31 if captioned else 40
        disc = centred(size, size, cell.center() - QPointF(0, 8 * captioned))
        painter.setPen(QPen(QColor(theme.RAISED if used else theme.BRASS), 1.2))
        painter.setBrush(QColor(theme.BRASS if now else theme.EBONY if used else theme.RAISED))
        painter.drawEllipse(disc)
        ink = theme.INK if now else theme.LINE if used else theme.IVORY
        paint_icon(painter, part, centred(size * 0.68, size * 0.68, disc.center()), ink)
        if used:
            stroke = QPointF(size, -size) * 0.36
            painter.setPen(QPen(QColor(theme.FADED), 1.8, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(disc.center() - stroke, disc.center() + stroke)
        if captioned:
            name = tr_in("in a combination", "King") if part is Contract.KING else contract_name(part)
            ink = theme.BRASS if now else theme.FADED if used else theme.IVORY
            write(painter, cell.adjusted(0, 32, 0, 0), name, text_font(13, bold=False), ink)

    def _paint_name(self, painter: QPainter, box: QRectF) -> None:
        if self.contract is None:
            write(painter, box, tr("No contract yet"), text_font(19, bold=False), theme.MUTED)
            return
        size = 24 if self.contract in tuple(Contract) else 17
        write(painter, box, contract_name(self.contract), text_font(size, title=True), theme.BRASS)


class SideTotal(NamedTuple):
    name: str
    team: Team | None
    total: int


@dataclass(frozen=True, slots=True)
class ScoreSlip:
    heading: str
    standings: tuple[SideTotal, ...]
    """The sides' totals, with the person's first and the rest in the order of play."""
    note: tuple[str, ...] = ()

    @staticmethod
    def of(view: View, seating: Seating, note: tuple[str, ...] = ()) -> "ScoreSlip":
        teams = view.rules.partnership
        seats = [((seating.you if teams else view.seat) + step) % 4 for step in SEATS[: 2 if teams else 4]]
        name = partial(seating.side_title, rules=view.rules)
        standings = (
            SideTotal(name(seat), Team.of(view, seating, seat), side_points(view.totals, view.rules, seat))
            for seat in seats
        )
        return ScoreSlip(deal_place(view).capitalize(), tuple(standings), note)

    def spoken(self) -> str:
        totals = (f"{each.name} {signed(each.total)}" for each in self.standings)
        return "\n".join((self.heading, *totals, *self.note))

    def paint(self, painter: QPainter, room: QRectF, unit: float, text_scale: float) -> None:
        pitch, size = (23 if self.note else 29, 18) if len(self.standings) == 4 else (42, 24)
        paper = QRectF(room.left(), room.top(), room.width(), 40 + pitch * len(self.standings))
        if self.note:
            tag = QRectF(paper.left(), paper.bottom() - 8, paper.width(), NOTE_HEIGHT + 8)
            paint_plaque(painter, tag, theme.EBONY, theme.OLD_BRASS, 8)
            for index, (text, ink) in enumerate(zip(self.note, (theme.IVORY, theme.BRASS), strict=True)):
                box = QRectF(tag.left() + 8, tag.top() + 10 + 21 * index, tag.width() - 16, 22)
                write(painter, box, text, text_font(15 + 3 * index, bold=bool(index)), ink)
        paint_plaque(painter, paper, theme.PAPER, theme.OLD_BRASS, 4)
        line = QRectF(paper.left() + 10, paper.top() + 4, paper.width() - 20, 28)
        write(painter, line, self.heading, text_font(16 * text_scale, bold=False), theme.INK)
        totals = [each.total for each in self.standings]
        font = text_font(size * text_scale)
        figures = text_width(signed(-8888), font)
        for index, (name, team, total) in enumerate(self.standings):
            line = QRectF(line.left(), line.bottom(), line.width(), pitch)
            painter.setPen(QPen(QColor(_RULING if index else theme.RED), 1))
            painter.drawLine(line.topLeft(), line.topRight())
            words = line.adjusted(32 if team else 0, 0, -figures - 24, 0)
            if team:
                paint_emblem(
                    painter, team, mirrored(centred(26, 26, QPointF(line.left() + 13, line.center().y())))
                )
            write(painter, mirrored(words), name, font, team.value if team else theme.INK, leading())
            figure = mirrored(line.adjusted(line.width() - figures, 0, 0, 0))
            right = (
                Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
            )
            write(painter, figure, signed(total), font, theme.points_colour(total, on_paper=True), right)
            if total == max(totals) > min(totals):
                cup = centred(18, 18, QPointF(words.right() + 10, line.center().y()))
                paint_icon(painter, "trophy", mirrored(cup), theme.OLD_BRASS)


@dataclass(frozen=True, slots=True)
class MemoryAid:
    """A grid of all the cards.

    An unseen card is a light tile, the person's is dark, and a played one is a dot.
    """

    played: frozenset[Card]
    hand: tuple[Card, ...]

    def spoken(self) -> str:
        played = tr("Played: {cards}", cards=listed([*map(card_name, sorted(self.played))]))
        return tr("Memory aid") + (f"\n{played}" if self.played else "")

    def paint(self, painter: QPainter, room: QRectF, unit: float, text_scale: float) -> None:
        paint_plaque(painter, room, theme.EBONY, theme.OLD_BRASS, 8)
        grid = room.adjusted(4, 4, -5, -4)
        width, height = grid.width() / (len(RANKS) + 1), grid.height() / len(Suit)
        painter.translate(grid.topLeft())
        for line, suit in enumerate(SUIT_ORDER):
            mark = centred(width * 0.8, width * 0.8, QPointF(width / 2, (line + 0.5) * height))
            draw_suit(
                painter, suit, mark, theme.LOSS if suit in (Suit.HEARTS, Suit.DIAMONDS) else theme.IVORY
            )
            for rank in RANKS:
                card = Card.of(rank, suit)
                cell = QRectF((rank - 1) * width, line * height, width, height).adjusted(0.5, 1, -0.5, -1)
                painter.setPen(Qt.PenStyle.NoPen)
                if card in self.played:
                    painter.setBrush(QColor(theme.LINE))
                    painter.drawEllipse(cell.center(), 1.8, 1.8)
                    continue
                painter.setBrush(QColor(theme.RAISED if card in self.hand else theme.IVORY))
                painter.drawRoundedRect(cell, 3, 3)
                letter = rank_index(rank)
                write(painter, cell, letter, text_font(16), theme.MUTED if card in self.hand else theme.INK)
