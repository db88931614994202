"""Pictures made of the game's own cards. Who takes a trick, and what it costs, is asked of the core."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsOpacityEffect, QGridLayout, QLayout, QWidget

from trix.game.cards import ACE, Card, of_suit, parse_cards
from trix.game.contracts import Contract
from trix.game.rows import Rows
from trix.game.rules import SEATS, Rules
from trix.game.scoring import Score, points_by_seat
from trix.game.terms import Terms
from trix.game.tricks import Trick
from trix.record import PERSON, Player
from ui.features.rules.blocks import points_label
from ui.kit.art.cards import CARD_ASPECT
from ui.kit.art.portraits import portrait
from ui.kit.card_strip import CardStrip
from ui.kit.page import App
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import STRETCH, column, label, picture, row
from ui.language.cards import card_gender
from ui.language.i18n import number, tr_about, tr_you
from ui.language.people import Seating
from ui.table.places import SUIT_ORDER

_CENTRE = Qt.AlignmentFlag.AlignCenter
_FOOT = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
_ROW_CARD, _ROW_STEP, _ROW_GAP = 54, 22, 8


class Pictures:
    def __init__(self, app: App, table: Seating, rules: Rules) -> None:
        """The examples are played by the faces at ``table``, without typed names, which may be too long."""
        self._style, self.rules = app.deck_style, rules
        others = (Player(character=table.face(seat)) for seat in SEATS if seat != PERSON)
        self.seating = Seating((Player(gender=app.prefs.gender), *others))

    def cards(self, names: str, marked: str = "", step: float = 0.5, width: int = 70) -> QWidget:
        return CardStrip(parse_cards(names), self._style, width, step, parse_cards(marked))

    def trick(self, contract: Contract, leader: int, names: str, doubled: str = "") -> QLayout:
        """A picture of a scored trick. A card in ``doubled`` was doubled by the seat that plays it."""
        trick = Trick(leader, parse_cards(names))
        doublers = {card: seat for seat, card in trick.plays if card in parse_cards(doubled)}
        return self.scored_trick(contract, trick, doublers)

    def scored_trick(self, contract: Contract, trick: Trick, doubled: Mapping[Card, int]) -> QLayout:
        return self.played(trick, doubled, Terms.of(self.rules, contract).score(trick, doubled))

    def played(self, trick: Trick, doubled: Mapping[Card, int], scores: Iterable[Score] = ()) -> QLayout:
        """A picture of a trick in the order played, with each card's player above it and its points below."""
        points = points_by_seat(scores)
        grid = QGridLayout()
        grid.setSpacing(px(4))
        for turn, (seat, card) in enumerate(trick.plays):
            face = picture(partial(portrait, self.seating.face(seat)), 28)
            who = row(STRETCH, None if cramped() else face, label(self.seating.name(seat)), STRETCH, gap=6)
            grid.addLayout(who, 0, turn)
            grid.addWidget(CardStrip([card], self._style, 84, marked=[trick.top]), 1, turn, _CENTRE)
            if card in doubled:
                grid.addWidget(label(tr_about(card_gender(card), "Doubled"), "badge"), 1, turn, _FOOT)
            caption = self._trick_caption(seat, seat == trick.leader, seat == trick.taker)
            scored = points_label(points[seat], False) if points[seat] else None
            grid.addLayout(
                row(STRETCH, label(caption, "note") if caption else None, scored, STRETCH, gap=6), 2, turn
            )
            grid.setColumnMinimumWidth(turn, text_px(112 if cramped() else 136))
        return grid

    def rows(self, rows: Rows) -> QWidget:
        """A picture of the rows of Trix. The cards that may be laid next are faint, a little off each end."""
        ends, holder = rows.open_ends(), QWidget()
        clear = _ROW_CARD * CARD_ASPECT + _ROW_GAP - _ROW_STEP
        tops: dict[Card, float] = {}
        for suit in SUIT_ORDER:
            laid = rows.cards(suit)
            for card in sorted([*laid, *of_suit(ends, suit)], reverse=True):
                shift = 0 if card in laid or not laid else -clear if card > max(laid) else clear
                tops[card] = (ACE - card.rank) * _ROW_STEP + shift
        highest = min(tops.values())
        for card, top in tops.items():
            strip = CardStrip([card], self._style, _ROW_CARD, marked=ends)
            strip.setParent(holder)
            strip.move(px(SUIT_ORDER.index(card.suit) * (_ROW_CARD + 3 * _ROW_GAP)), px(top - highest))
            if card in ends:
                strip.setGraphicsEffect(QGraphicsOpacityEffect(strip, opacity=0.55))
        holder.setFixedSize(holder.childrenRect().size())
        return holder

    def seats(self) -> QWidget:
        """The four players round the table, numbered in their order of play."""
        seating, grid = self.seating, QGridLayout()
        grid.setHorizontalSpacing(px(16))
        for seat, place in zip(SEATS, ((2, 1), (1, 2), (0, 1), (1, 0)), strict=True):
            face = picture(partial(portrait, seating.face(seat)), 52)
            name = row(STRETCH, label(number(seat + 1), "badge"), label(seating.name(seat)), STRETCH, gap=6)
            grid.addLayout(column(STRETCH, face, name, STRETCH, gap=2), *place)
        grid.addWidget(self.cards("JC QS KH", step=0.4, width=54), 1, 1, _CENTRE)
        return _unmirrored(grid)

    def _trick_caption(self, seat: int, leads: bool, takes: bool) -> str:
        gender = self.seating.gender(seat)
        if seat == PERSON:
            both, lead, take = tr_you("lead, take"), tr_you("lead"), tr_you("take")
        else:
            both = tr_about(gender, "leads, takes")
            lead, take = tr_about(gender, "leads"), tr_about(gender, "takes")
        return both if leads and takes else lead if leads else take if takes else ""


def _unmirrored(layout: QLayout) -> QWidget:
    """Wrap a layout so that, like the table itself, it is not mirrored in Arabic."""
    holder = QWidget()
    holder.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    holder.setLayout(layout)
    return holder
