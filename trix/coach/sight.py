"""What a seat can see in a trick contract, and the facts that a note can state about it."""

from trix.coach.why import Clue, Fact
from trix.game.cards import Card, Suit, of_suit
from trix.game.rules import SEATS
from trix.game.tricks import Trick
from trix.game.view import View

ENOUGH_GUARDS = 3


def guards(view: View, card: Card) -> int:
    """The number of lower cards of its suit in the hand."""
    return sum(other < card for other in of_suit(view.hand, card.suit))


def guarding(view: View, card: Card) -> Fact:
    count = guards(view, card)
    return Fact(Clue.GUARDED if count >= ENOUGH_GUARDS else Clue.EXPOSED, card, count=count)


class Sight:
    def __init__(self, view: View) -> None:
        self.view, self.trick, self.terms = view, view.trick, view.terms
        self.side, self.voids, self.outstanding = view.rules.side(view.seat), view.voids, view.outstanding
        self.to_play = [
            (view.seat + turn) % len(SEATS) for turn in range(1, len(SEATS) - len(view.trick.cards))
        ]
        self.leading = not view.trick.cards
        self.partner_winning = not self.leading and view.trick.taker in self.side

    def out(self, suit: Suit) -> list[Card]:
        return of_suit(self.outstanding, suit)

    def honours_out(self, suit: Suit) -> list[Card]:
        return [card for card in reversed(self.out(suit)) if card in self.terms.stakes]

    def higher(self, card: Card) -> int:
        return sum(other > card for other in self.out(card.suit))

    def lower(self, card: Card) -> int:
        return sum(other < card for other in self.out(card.suit))

    def on_top(self, card: Card) -> bool:
        return self.leading or (card.suit == self.trick.suit and card > self.trick.top)

    def leads_after(self, played: Card) -> list[Card]:
        """The cards that the seat may lead once it has played this one."""
        kept = [card for card in self.view.hand if card != played]
        leads, _ = self.terms.playable(kept, Trick(self.view.seat, ()))
        return list(leads)

    def may_hold(self, seat: int, card: Card) -> bool:
        return card.suit not in self.voids[seat] and self.view.face_up.get(card, seat) == seat

    def dearest(self, seats: list[int], but: Suit | None = None) -> Card | None:
        """The costliest card that one of the seats may hold, leaving out a suit."""
        costly = [card for card in self.outstanding if card in self.terms.counted and card.suit != but]
        held = [card for card in costly if any(self.may_hold(seat, card) for seat in seats)]
        return max(held, key=lambda card: self.price(card, self.view.seat), default=None)

    def price(self, card: Card, taker: int) -> int:
        """What the card would cost a seat that took it in this trick."""
        return self.pays(card, taker).count or 0

    def trick_price(self, *added: Card) -> int:
        """What the trick would cost the seat so far, with these cards added."""
        cards = *self.trick.cards, *added
        return self.terms.trick_cost + sum(self.price(each, self.view.seat) for each in cards)

    def pays(self, card: Card, taker: int) -> Fact:
        cost, gain = self.terms.costs[card], None
        if card in self.view.doubled:
            leader = self.view.seat if self.leading else self.trick.leader
            charged, gainer = self.terms.settle(self.view.doubled[card], taker, leader)
            cost += charged * self.terms.stakes[card]
            gain = self.terms.stakes[card] if gainer == self.view.seat else None
        return Fact(Clue.PAYS, card, seat=taker, count=cost, gain=gain)

    def on_table(self, clue: Clue) -> Fact:
        """A fact about the card that is winning the trick."""
        return Fact(clue, self.trick.top, seat=self.trick.taker)

    def about(self, clue: Clue, honour: Card) -> Fact:
        return Fact(clue, honour, seat=self.view.face_up.get(honour))
