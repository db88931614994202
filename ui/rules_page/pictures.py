"""Pictures made of the game's own cards. Who takes a trick, and what it costs, is asked of the core."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsOpacityEffect, QGridLayout, QLayout, QWidget

from trix.actions import Contract
from trix.cards import Card, Suit, of_suit, parse_cards
from trix.contracts import TRICK_CONTRACTS
from trix.record import Gender, Player
from trix.rows import Rows
from trix.rules import SEATS
from trix.scoring import points_by_seat
from trix.tricks import Trick, score_trick
from ui.app import App
from ui.art.portraits import portrait
from ui.cast import CHARACTERS
from ui.i18n import number, tr, tr_about
from ui.kit.card_strip import CardStrip
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, column, label, picture, row
from ui.rules_page.blocks import points_label
from ui.words.people import Seating, character_name

_CENTRE = Qt.AlignmentFlag.AlignCenter
_FOOT = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
# Characters in all four seats, so that no example speaks of the reader.
CAST = ("hala", "layla", "abu_samer", "nadim")


class Pictures:
    def __init__(self, app: App) -> None:
        self._style = app.deck_style
        self._person = app.prefs.gender

    def cards(self, names: str, marked: str = "", step: float = 0.5, width: int = 70) -> QWidget:
        return CardStrip(parse_cards(names), self._style, width, step, parse_cards(marked))

    def trick(self, contract: Contract, leader: int, names: str, doubled: str = "") -> QLayout:
        """A card in ``doubled`` was doubled by the seat that plays it."""
        trick = Trick(leader, parse_cards(names))
        doublers = {card: seat for seat, card in trick.plays if card in parse_cards(doubled)}
        return self.scored_trick(contract, trick, doublers)

    def scored_trick(self, contract: Contract, trick: Trick, doubled: Mapping[Card, int]) -> QLayout:
        """The cards in the order played, each under its player and over what came of it."""
        points = points_by_seat(score_trick(trick, TRICK_CONTRACTS[contract], doubled))
        grid = QGridLayout()
        grid.setSpacing(px(4))
        for turn, (seat, card) in enumerate(trick.plays):
            key = CAST[seat]
            who = row(
                STRETCH, picture(partial(portrait, key), 28), label(character_name(key)), STRETCH, gap=6
            )
            grid.addLayout(who, 0, turn)
            grid.addWidget(CardStrip([card], self._style, 84, marked=[trick.top]), 1, turn, _CENTRE)
            if card in doubled:
                grid.addWidget(label(tr("Doubled"), "badge"), 1, turn, _FOOT)
            deed = _deed(CHARACTERS[key], seat == trick.leader, seat == trick.taker)
            scored = points_label(points[seat]) if points[seat] else None
            grid.addLayout(
                row(STRETCH, label(deed, "note") if deed else None, scored, STRETCH, gap=6), 2, turn
            )
            grid.setColumnMinimumWidth(turn, text_px(136))
        return grid

    def rows(self, rows: Rows) -> QWidget:
        """Each row with its two open ends beside it, faint: the cards that may be laid next."""
        grid = QGridLayout()
        grid.setSpacing(px(4))
        ends = rows.open_ends()
        for suit in Suit:
            for card in sorted([*rows.cards(suit), *of_suit(ends, suit)]):
                strip = CardStrip([card], self._style, 46, marked=ends)
                if card in ends:
                    strip.setGraphicsEffect(QGraphicsOpacityEffect(strip, opacity=0.55))
                grid.addWidget(strip, suit, card.rank)
        return _unmirrored(grid)

    def seats(self) -> QWidget:
        """The four players round the table, numbered in their order of play."""
        seating = Seating((Player(gender=self._person), *[Player()] * 3))
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(40))
        for seat, place in zip(SEATS, ((2, 1), (1, 2), (0, 1), (1, 0)), strict=True):
            face = picture(partial(portrait, seating.face(seat)), 52)
            name = row(STRETCH, label(number(seat + 1), "badge"), label(seating.name(seat)), STRETCH, gap=6)
            grid.addLayout(column(STRETCH, face, name, STRETCH, gap=2), *place)
        grid.addWidget(self.cards("JC QS KH", step=0.4, width=54), 1, 1, _CENTRE)
        return _unmirrored(grid)


def _deed(gender: Gender, leads: bool, takes: bool) -> str:
    if leads and takes:
        return tr_about(gender, "leads, takes")
    return tr_about(gender, "leads") if leads else tr_about(gender, "takes") if takes else ""


def _unmirrored(layout: QLayout) -> QWidget:
    """Like the table itself, these pictures are the same in every language."""
    holder = QWidget()
    holder.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    holder.setLayout(layout)
    return holder
