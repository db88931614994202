"""What can be said of a worse card and a better one in a trick.

A count of cards does not tell who will take a trick, so each word on that rests on the engine's odds.
"""

from trix.coach.sight import ENOUGH_GUARDS, Sight, guards
from trix.coach.why import Clue, Fact, Odds
from trix.game.cards import Card, of_suit
from trix.game.rules import SEATS, partner
from trix.game.view import View

FEW = 2
# The chances from which each word may be used. Two chances differ if they are CLEAR apart.
CLEAR, _UNLIKELY, _LIKELY, _EVEN, SURE = 0.15, 0.25, 0.35, 0.55, 0.85


class Pair(Sight):
    def __init__(self, view: View, worse: Card, better: Card, *odds: Odds) -> None:
        super().__init__(view)
        self.worse, self.better, self.same_suit = worse, better, worse.suit == better.suit
        self.odds = dict(zip((worse, better), odds, strict=True))
        self.discarding = not self.leading and better.suit != view.trick.suit
        self.dearest_out = self.dearest([seat for seat in SEATS if seat != view.seat])
        self.loses = self.odds[better].own <= _EVEN
        self.cashes = not self.loses and self.lower(better) > 0
        ducks = not self.leading and self.on_top(worse) and not self.on_top(better)
        self.overtakes = self.on_table(Clue.OVERTAKES) if ducks else None

    def may_win(self) -> Fact | None:
        """How the worse card may bring the trick to our side."""
        worse, odds = self.worse, self.odds[self.worse]
        higher, lower = self.higher(worse), self.lower(worse)
        if self.leading and not higher + lower:
            return Fact(Clue.RUNNING_OUT, suit=worse.suit, count=0)
        if odds.own >= _LIKELY and higher <= min(lower, ENOUGH_GUARDS):
            return Fact(Clue.HIGH, worse, count=higher)
        if lower and odds.own >= CLEAR:
            return Fact(Clue.NOT_LOW, worse, count=lower)
        return (
            Fact(Clue.PARTNER_TAKES, seat=partner(self.view.seat)) if odds.side - odds.own > _LIKELY else None
        )

    def safer(self) -> Fact | None:
        """Why this trick is less to be feared after the better card, if that goes on top too."""
        better, (bad, good) = self.better, self.odds.values()
        if good.side > 0.5 and bad.side > 0.5 and good.price < SURE * bad.price and self.on_top(better):
            return Fact(Clue.CHEAPER)
        likelier = self.on_top(better) and good.side < bad.side - CLEAR
        return self.ducks() or (Fact(Clue.BEATABLE, better, count=self.higher(better)) if likelier else None)

    def ducks(self) -> Fact | None:
        """The better card goes on top, but is too low to stay there."""
        better, odds = self.better, self.odds[self.better]
        low = self.on_top(better) and self.is_low(better) and odds.own < _UNLIKELY and odds.side <= 0.5
        return Fact(Clue.LOW, better, count=self.lower(better)) if low else None

    def spared(self) -> Fact | None:
        """Why the better card can go on top now and still lose."""
        better, higher = self.better, self.higher(self.better)
        if not (self.on_top(better) and self.loses):
            return None
        if better in self.terms.stakes or self.lower(better) >= higher:
            return Fact(Clue.LAST_COVER, better, count=higher)
        return self.ducks() or Fact(Clue.CAN_LOSE, better, count=higher)

    def instead(self) -> list[Fact | None]:
        """Why the better card can be spent, where the point is to keep the worse."""
        if self.discarding:
            return [self.if_kept(), self.loads()]
        return self.cashed() if self.cashes else [self.spared()]

    def cashed(self) -> list[Fact | None]:
        """Why a card that will win anyway should win this trick."""
        moment = self.good_moment()
        safe = self.dearest_out and moment.code is not Clue.CHEAP_TRICK
        return [Fact(Clue.WINS_ANYWAY, self.better), moment if safe else self.exit() or self.if_kept()]

    def loads(self) -> Fact | None:
        """The price of throwing the better card on our own side's trick."""
        price = self.price(self.better, partner(self.view.seat))
        loads = self.discarding and price and self.odds[self.better].side > SURE
        return Fact(Clue.WORTH_PAYING, count=price) if loads else None

    def fault(self) -> Fact | None:
        """What is wrong with the worse card, where the idea speaks only of the better."""
        worse = self.worse
        if self.discarding:
            return self.harmless()
        bad, good = self.odds.values()
        likelier = self.loses and max(bad.own - good.own, bad.side - good.side) > CLEAR
        if likelier or not self.out(worse.suit):
            return self.may_win()
        return self.way_out() or self.can_wait()

    def harmless(self) -> Fact | None:
        """Why the worse card need not be discarded."""
        worse, lower = self.worse, self.lower(self.worse)
        if not self.out(worse.suit):
            return Fact(Clue.DEAD_SUIT, worse)
        if self.is_low(worse) and worse in self.terms.counted:
            return Fact(Clue.LOW, worse, count=lower)
        return self.way_out() or self.can_wait()

    def can_wait(self) -> Fact | None:
        lowest = min(of_suit(self.view.hand, self.worse.suit))
        count = guards(self.view, self.worse)
        guarded = count > max(guards(self.view, self.better), not self.discarding)
        low = self.lower(lowest) <= min(self.higher(lowest), max(count, FEW))
        return Fact(Clue.GUARDED, self.worse, count=count) if guarded and low and not self.same_suit else None

    def way_out(self) -> Fact | None:
        return (
            Fact(Clue.WAY_OUT, self.worse, count=self.lower(self.worse)) if self.is_low(self.worse) else None
        )

    def is_low(self, card: Card) -> bool:
        return self.lower(card) <= min(self.higher(card) - 1, FEW)

    def exit(self) -> Fact | None:
        """The card with which the seat can give the lead away, after the better card has won."""
        low = [card for card in self.view.hand if card != self.better and self.is_low(card)]
        return (
            Fact(Clue.EXIT, min(low, key=lambda card: (card != self.worse, self.lower(card))))
            if low
            else None
        )

    def good_moment(self) -> Fact:
        """Why this is a good trick for the better card to take."""
        better, suit, price = self.better, self.better.suit, self.trick_price(self.better)
        if not self.dearest(self.to_play):
            return Fact(Clue.SAFE_TRICK, count=price)
        out = len(self.out(suit))
        followed = not any(suit in self.voids[seat] for seat in self.to_play)
        clean = not any(card < better and card in self.terms.counted for card in self.out(suit))
        if followed and clean and out > len(self.to_play) + FEW + 1:
            return Fact(Clue.FRESH_SUIT, suit=suit, count=out)
        if len(self.to_play) == 1:
            return Fact(Clue.ONE_TO_PLAY, seat=self.to_play[0], count=price)
        return Fact(Clue.CHEAP_TRICK, count=price)

    def may_cover(self) -> Fact | None:
        """The opponent who may yet take the trick from the partner."""
        if not (self.partner_winning and self.to_play):
            return None
        seat, top = self.to_play[0], self.trick.top
        able = any(card > top and self.may_hold(seat, card) for card in self.out(top.suit))
        return Fact(Clue.MAY_COVER, seat=seat) if able else None

    def if_kept(self) -> Fact | None:
        below = [card for card in self.out(self.better.suit) if card < self.better]
        costly = filter(self.terms.counted.__contains__, below)
        caught = max(costly, key=self.terms.costs.__getitem__, default=None)
        return (
            Fact(Clue.IF_KEPT, caught or self.dearest_out, caught.suit if caught else None) if below else None
        )

    def is_a_burden(self, card: Card) -> bool:
        return card in self.terms.counted and self.higher(card) <= min(FEW, self.lower(card) - 1)
