"""A position with all four hands open, for predicates that share no code with the coach."""

import copy

from trix import Card, Suit

KH, AH = Card.parse("KH"), Card.parse("AH")


def counts(contract, part):
    return part in contract.split("+") or (contract == "complex" and part != "trix")


class Position:
    """A deal with all four hands open, and an action of the seat to move."""

    def __init__(self, deal, action):
        self.deal, self.action, self.seat = deal, action, deal.to_move
        self.hand = deal.hands[self.seat]
        self.others = [card for seat, hand in enumerate(deal.hands) if seat != self.seat for card in hand]
        self.partner = (self.seat + 2) % 4 if deal.rules.partnership else None
        self.table = deal.trick.cards
        self.legal = deal.legal()

    def ranks(self, ranks, suit=None):
        return sum(card.rank in ranks for card in self.hand if suit is None or card.suit == suit)

    def guards(self, card):
        return self.ranks(range(2, card.rank), card.suit)

    def mine(self, suit):
        return [card for card in self.hand if card.suit == suit]

    def theirs(self, suit):
        return [card for card in self.others if card.suit == suit]

    def cost(self, card):
        costs = {"king": 75 * (card == KH), "queens": 25 * (card.rank == 12)}
        costs["diamonds"] = 10 * (card.suit == Suit.DIAMONDS)
        return sum(cost for part, cost in costs.items() if counts(self.deal.contract, part))

    def after(self, action=None):
        deal = copy.deepcopy(self.deal)
        deal.apply(self.action if action is None else action)
        return deal

    def takes(self, card):
        return self.after(card).tricks[-1].taker == self.seat

    def loses(self):
        return bool(self.table) and (
            self.action.suit != self.table[0].suit or self.action < self.deal.trick.top
        )

    def ducks_under(self, card):
        return card == self.deal.trick.top and card.suit == self.action.suit and self.action.rank < card.rank

    def waiting_for(self, card):
        """Lay everything that can be laid without this card, and see what is left."""
        rows = self.deal.rows
        while ends := [end for end in rows.open_ends() if end != card]:
            rows = rows.with_card(ends[0])
        held = [*self.hand, *self.others]
        return [other for other in held if other != card and other not in rows.cards(other.suit)]

    def could_hold(self, seat, card):
        """As far as the table has shown."""
        led = [trick for trick in self.deal.tricks if trick.cards[0].suit == card.suit]
        followed = all(dict(trick.plays)[seat].suit == card.suit for trick in led)
        return followed and self.deal.doubled.get(card, seat) == seat

    def opened(self):
        return set(self.after().rows.open_ends()) - set(self.deal.rows.open_ends())
