"""The spoken answers to a screen-reader user's keys.

They come from a frame, so they reveal no hidden card.
"""

from collections.abc import Callable, Iterable
from functools import partial

from trix.game.cards import Card, Suit, of_suit
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.game.view import View
from ui.language.cards import card_name, doubled_name, rank_name, suit_name, the_suit
from ui.language.i18n import listed, signed, tr, tr_count, tr_in, tr_you
from ui.language.speech import sentences
from ui.table.corners.boards import ContractBoard, ScoreSlip
from ui.table.narration import narrate_doubles, narrate_plays, place_name, prompt, took
from ui.table.picking import cards_are_played
from ui.table.places import SUIT_ORDER, in_order
from ui.table.play import Play


class Answers:
    def __init__(self, play: Play) -> None:
        self._play, self._seating = play, play.seating

    @property
    def _view(self) -> View:
        return self._play.view

    def by_key(self) -> dict[str, Callable[[], str]]:
        suits = {str(place): partial(self.suit, suit) for place, suit in enumerate(SUIT_ORDER, 1)}
        return suits | {
            "D": self.hand,
            "F": self.middle,
            "G": self.last_trick,
            "P": self.contract,
            "X": self.doubles,
            "Q": self.turn,
            "N": self.scores,
            "E": self.players,
        }

    def hand(self) -> str:
        return self._by_suit(self._view.hand) or tr("No cards left")

    def suit(self, suit: Suit) -> str:
        return self._by_suit(of_suit(self._view.hand, suit)) or tr("No {suit}", suit=suit_name(suit))

    def middle(self) -> str:
        """The trick so far or, in Trix, the rows."""
        view = self._view
        if any(view.rows.spans):
            return sentences(*map(self._row, SUIT_ORDER))
        return narrate_plays(view.trick, view, self._seating) or tr("No card on the table")

    def last_trick(self) -> str:
        if (trick := self._view.last_trick) is None:
            return tr("No trick yet")
        return sentences(narrate_plays(trick, self._view, self._seating), took(trick.taker, self._seating))

    def contract(self) -> str:
        play = self._play
        return ContractBoard.of(self._view, play.mode.heading(), play.mode.whole_match).spoken()

    def doubles(self) -> str:
        view = self._view
        if view.doubles_hidden:
            return tr("Doubles are shown once everyone has decided")
        gone = [*map(card_name, sorted(view.played.intersection(view.doubled)))]
        return sentences(
            narrate_doubles(view, self._seating), tr("Played: {cards}", cards=listed(gone)) if gone else ""
        )

    def turn(self) -> str:
        view = self._view
        if view.phase is Phase.OVER:
            return tr("The deal is over.")
        seat = view.trick.taker if view.to_move is None else view.to_move
        if not self._seating.is_you(seat):
            return tr("{name}'s turn", name=self._seating.name(seat))
        return prompt(view) if cards_are_played(view) and view.legal else tr_you("Your turn")

    def scores(self) -> str:
        return ScoreSlip.of(self._view, self._seating).spoken()

    def players(self) -> str:
        return sentences(*map(self.player, SEATS))

    def player(self, turn: int) -> str:
        """Describe the player who sits ``turn`` places after the seat that the table is seen from."""
        view, frame, seating = self._view, self._play.model.frame, self._seating
        seat = (view.seat + turn) % len(SEATS)
        facts = [tr_you("your partner")] if view.rules.partnership and turn == 2 else []
        won = [trick for trick in view.real_tricks if trick.taker == seat]
        if seat in view.finishers:
            facts.append(place_name(view.finishers.index(seat) + 1, seat, seating))
        elif view.real_tricks:
            facts.append(tr_count("{n} trick", "{n} tricks", len(won)))
        else:
            facts.append(tr_count("{n} card", "{n} cards", view.hand_sizes[seat]))
        if view.points[seat]:
            facts.append(signed(view.points[seat]))
        costly = {score.card for score in view.scores}
        taken = [card for each in won for card in each.cards if card in costly]
        shown = [card for card, holder in {**view.face_up, **frame.shown}.items() if holder == seat]
        held = self._by_suit(frame.open_hands[seat] if frame.open_hands else shown) if turn else ""
        voids = (
            sorted(view.voids[seat]) if turn and (self._play.mode.prefs.memory_aid or view.made_up) else []
        )
        return sentences(
            f"{seating.name(seat)}: {_with_commas(facts)}",
            tr("Taken, {cards}", cards=self._by_suit(taken)) if taken else "",
            tr("Face up, {cards}", cards=held) if held else "",
            *(tr("No {suit}", suit=suit_name(suit)) for suit in voids),
        )

    def _by_suit(self, cards: Iterable[Card]) -> str:
        """List cards by suit, as in "hearts: 4, 9, king. clubs: 2"."""
        suits: dict[Suit, list[str]] = {}
        for card in in_order(cards, self._play.mode.prefs.hand_order):
            name = doubled_name(card, rank_name) if card in self._view.doubled else rank_name(card)
            suits.setdefault(card.suit, []).append(name)
        return sentences(*(f"{the_suit(suit)}: {_with_commas(ranks)}" for suit, ranks in suits.items()))

    def _row(self, suit: Suit) -> str:
        ranks = [*map(rank_name, self._view.rows.cards(suit))]
        if len(ranks) > 1:
            return tr("{suit}: from {low} to {high}", suit=the_suit(suit), low=ranks[0], high=ranks[-1])
        return f"{the_suit(suit)}: {ranks[0]}" if ranks else tr("{suit}: not started", suit=the_suit(suit))


def _with_commas(items: list[str]) -> str:
    return tr_in("between items", ", ").join(items)
