"""What can be said of a worse card and a better one in a trick.

A count of cards does not tell who will take a trick, so each word on that rests on the engine's odds.
"""

from trix.coach.sight import ENOUGH_GUARDS, Sight, guards
from trix.coach.why import Clue, Fact, Odds
from trix.game.cards import KING_OF_HEARTS, TWO, Card, of_suit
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
        self.dearest_out = self.dearest([seat for seat in SEATS if seat != view.seat], but=better.suit)
        self.opponents = [seat for seat in self.to_play if seat not in self.side]
        self.loses = self.odds[better].own <= _EVEN
        self.cashes = not self.loses and self.lower(better) > 0
        ducks = not self.leading and self.on_top(worse) and not self.on_top(better)
        self.overtakes = self.on_table(Clue.OVERTAKES) if ducks else None

    def may_win(self) -> Fact | None:
        """How the worse card may bring the trick to our side."""
        worse, odds = self.worse, self.odds[self.worse]
        higher, lower = self.higher(worse), self.lower(worse)
        tied = self.on_top(self.better) and 0 < self.higher(self.better) <= higher
        if self.leading and not higher + lower:
            return Fact(Clue.RUNNING_OUT, suit=worse.suit, count=0)
        if (odds.own >= _LIKELY or odds.side > _EVEN) and higher <= min(lower, ENOUGH_GUARDS) and not tied:
            return Fact(Clue.HIGH, worse, count=higher)
        if lower and odds.own >= CLEAR:
            return Fact(Clue.NOT_LOW, worse, count=lower)
        return self.running_out() if odds.side > _LIKELY else None

    def running_out(self) -> Fact | None:
        """The worse card invites a costly discard. A count says nothing if the better's suit is as short."""
        suit, out = self.worse.suit, len(self.out(self.worse.suit))
        longer = not self.leading or len(self.out(self.better.suit)) > out + (out > FEW)
        threat = self.dearest(self.to_play, but=suit)
        short = 0 < out <= len(self.to_play) + 1
        if not (threat and short and longer):
            return None
        void = self.opponents_void()
        return void if void and void.card else Fact(Clue.RUNNING_OUT, threat, suit, count=out)

    def opponents_void(self) -> Fact | None:
        """The opponent who is known to be out of the worse card's suit, with what they may throw."""
        suit = self.worse.suit
        seats = [seat for seat in self.opponents if suit in self.voids[seat]]
        voids = [Fact(Clue.VOID, self.dearest([seat]), suit, seat) for seat in seats if self.out(suit)]
        return max(voids, key=lambda void: bool(void.card), default=None)

    def safer(self) -> Fact | None:
        """Why this trick is less to be feared after the better card, if that goes on top too."""
        better, (bad, good) = self.better, self.odds.values()
        if not self.on_top(better):
            return None
        cheaper = good.side > 0.5 and bad.side > 0.5 and good.price < SURE * bad.price
        if cheaper and not (self.trick_price(better) or self.dearest(self.to_play)):
            return Fact(Clue.SAFE_TRICK, better, count=0)
        if self.same_suit and better > self.worse and self.worth(self.worse) and not self.worth(better):
            return None if self.caught_by(better) == KING_OF_HEARTS else Fact(Clue.OUT_OF_REACH, self.worse)
        if cheaper and self.leading and bad.threat and bad.threat.suit == better.suit and bad.threat > better:
            return self.about(Clue.HUNTED, bad.threat)
        fuller = len(self.out(better.suit)) > len(self.out(self.worse.suit)) + 1
        fuller &= not any(better.suit in void for void in self.voids)
        if cheaper and good.own > _LIKELY and (fuller or self.seen_cost(better) < self.seen_cost(self.worse)):
            return Fact(Clue.CHEAPER, suit=better.suit if fuller else None)
        return self.ducks() or (self.beatable() if good.side < bad.side - CLEAR else None)

    def seen_cost(self, card: Card) -> int:
        """What the cards in sight say that a trick won with this card may hold."""
        short = len(self.out(card.suit)) <= len(self.to_play)
        void = [seat for seat in self.opponents if short or card.suit in self.voids[seat]]
        threats = filter(None, (self.caught_by(card), self.dearest(void, but=card.suit)))
        return self.trick_price(card, *threats)

    def beatable(self) -> Fact:
        """The count that favours the better card: of those above it, or else of those below."""
        better, worse, lower = self.better, self.worse, self.lower(self.better)
        ducked = (wins := self.may_win()) and wins.code is Clue.NOT_LOW and lower <= len(SEATS)
        if (ducked or self.higher(better) <= self.higher(worse)) and 0 < lower < self.lower(worse):
            return Fact(Clue.UNDER, better, count=lower)
        return Fact(Clue.BEATABLE, better, count=self.higher(better))

    def ducks(self) -> Fact | None:
        """The better card goes on top, but is too low to stay there."""
        better, odds, lower = self.better, self.odds[self.better], self.lower(self.better)
        if self.leading and not lower and 0 < self.higher(better) <= FEW and not self.mate_may_follow():
            return Fact(Clue.MUST_LOSE, better, count=self.higher(better))
        low = self.on_top(better) and self.is_low(better) and odds.own < _UNLIKELY and odds.side <= 0.5
        # One count cannot speak for the better card and against the worse.
        return (
            Fact(Clue.LOW, better, count=lower) if low and not 0 < self.lower(self.worse) <= lower else None
        )

    def mate_may_follow(self) -> bool:
        mate = partner(self.view.seat)
        return mate in self.side and any(self.may_hold(mate, card) for card in self.out(self.better.suit))

    def spared(self, awkward: bool = True) -> Fact | None:
        """Why the better card can go on top now and still lose."""
        better, higher, lower = self.better, self.higher(self.better), self.lower(self.better)
        if not (self.on_top(better) and self.loses and higher):
            return None
        high = better > self.worse if self.same_suit else better in self.terms.stakes or lower >= higher
        if awkward and lower and high and (self.worth(better) or not self.is_low(better)):
            return Fact(Clue.LAST_COVER, better, count=higher)
        return self.ducks() or self.beatable()

    def instead(self) -> list[Fact | None]:
        """Why the better card can be spent, where the point is to keep the worse."""
        if self.discarding:
            given = self.better in self.terms.stakes and not self.partner_winning
            return [self.pays(self.better, self.trick.taker) if given else self.if_kept()]
        return self.cashed() if self.cashes else [self.spared()]

    def cover(self) -> Fact | None:
        """An opponent may yet beat the better card."""
        above = [card for card in self.out(self.better.suit) if card > self.better]
        held = any(self.may_hold(seat, card) for card in above for seat in self.opponents)
        return (
            Fact(Clue.LAST_COVER, self.better, count=len(above), conceded=len(above) <= FEW or None)
            if held
            else None
        )

    def cashed(self, way_out: Fact | None = None) -> list[Fact | None]:
        """Why a card that will probably win should be played to this trick."""
        if cover := self.cover():
            return [cover, way_out]
        moment = self.good_moment()
        moment = moment if moment and (self.dearest_out or not moment.count) else None
        wins = Fact(Clue.WINS_ANYWAY, self.better, count=self.lower(self.better))
        return [wins, moment or way_out or (self.if_kept() if self.dearest_out else None)]

    def does(self) -> Fact | None:
        """What the better card does, where the idea speaks only of the worse."""
        better = self.better
        if not self.on_top(better):
            return self.reason_to_discard() if self.discarding else self.overtakes
        if self.loses:
            return self.safer() or self.spared(awkward=False)
        higher, (bad, good) = self.higher(better), self.odds.values()
        likelier = self.to_play and good.own < bad.own and higher > self.higher(self.worse)
        return self.safer() or (self.beatable() if likelier else self.cover() or self.if_kept())

    def reason_to_discard(self) -> Fact | None:
        """Why the better card is the one to throw."""
        if not self.out(self.better.suit):
            return Fact(Clue.DEAD_SUIT, self.better) if self.out(self.worse.suit) else None
        return (None if self.is_low(self.better) else self.if_kept()) or self.low_card_left()

    def low_card_left(self) -> Fact | None:
        """The card that is left to duck with in the better card's suit."""
        left = self.next_lowest(self.better)
        kept = left and self.better > left != self.worse and self.lower(left) < self.higher(left)
        return Fact(Clue.KEEPS_LOWER, left) if kept and not self.worth(left) else None

    def lowest_of_its_suit(self) -> Fact | None:
        """The worse card is the best chance of ducking in its suit, and the better is less needed."""
        worse, better, left = self.worse, self.better, self.next_lowest(self.worse)
        spare = guards(self.view, better) or self.lower(better) > self.lower(worse) or not self.higher(better)
        needed = left and worse < left and self.higher(worse) > self.higher(left) and not self.worth(worse)
        return Fact(Clue.LOWEST, worse) if needed and spare else None

    def partner_holds(self) -> Fact | None:
        """The partner's doubled card in the suit that the worse card would lead."""
        for card in self.honours_out(self.worse.suit):
            if self.leading and self.view.face_up.get(card) in self.side:
                return self.about(Clue.PARTNER_HOLDS, card)
        return None

    def own_price(self) -> Fact | None:
        """The better card's price, where our side will probably take it."""
        better, seat, odds = self.better, self.view.seat, self.odds[self.better]
        costly = better in (
            self.terms.counted if self.discarding and self.partner_winning else self.terms.stakes
        )
        taker = seat if 2 * odds.own > odds.side else partner(seat)
        likely = costly and odds.side > _EVEN
        return Fact(Clue.WORTH_PAYING, seat=taker, count=self.price(better, taker)) if likely else None

    def conceded_price(self) -> Fact | None:
        """What already lies in a trick that the better card will probably take, and the worse would duck."""
        price = self.trick_price(self.better)
        taken = self.cashes and not (self.on_top(self.worse) or self.partner_winning)
        return Fact(Clue.PAYS_NOW, count=price) if taken and price > self.terms.trick_cost else None

    def risk(self) -> Fact | None:
        """The card that may fall under the better, where that will probably bring the trick to us."""
        caught = self.caught_by(self.better) if self.on_top(self.better) else None
        likely = self.odds[self.better].side > (_LIKELY if caught in self.view.doubled else _EVEN)
        return self.about(Clue.RISKS_CATCH, caught) if caught and likely else None

    def caught_by(self, card: Card) -> Card | None:
        """The king or queen that an opponent could drop under the card in this trick."""
        below = (honour for honour in self.honours_out(card.suit) if honour < card)
        return next(
            (each for each in below if any(self.may_hold(seat, each) for seat in self.opponents)), None
        )

    def fault(self) -> Fact | None:
        """What is wrong with the worse card, where the idea speaks only of the better."""
        worse = self.worse
        if self.discarding:
            return self.harmless()
        bad, good = self.odds.values()
        caught = self.on_top(worse) and bad.own > _LIKELY and self.caught_by(worse)
        if caught and not self.caught_by(self.better):
            return self.about(Clue.MAY_FALL, caught)
        wins = max(bad.own - good.own, bad.side - good.side) > CLEAR or not self.out(worse.suit)
        now = (self.takes() or self.partner_may_win()) if wins else None
        return now or self.spends_guard() or self.way_out() or self.can_wait()

    def partner_may_win(self) -> Fact | None:
        """The worse card is likely to lose, but to the partner, whom the better card spares."""
        bad, good = self.odds.values()
        mate, higher = partner(self.view.seat), self.higher(self.worse)
        seen = self.opponents_void() or higher < self.higher(self.better) or not self.mate_may_follow()
        likely = bad.side - bad.own > max(_LIKELY, good.side) and self.leading and not self.same_suit
        return Fact(Clue.PARTNER_MAY_WIN, self.worse, seat=mate, count=higher) if seen and likely else None

    def takes(self) -> Fact | None:
        """How the worse card may take the trick, unless the same count would tell against the better."""
        worse, better = self.worse, self.better
        fact = self.overtakes or (self.may_win() if self.on_top(worse) and self.to_play else None)
        no_lower = self.lower(worse) <= self.lower(better)
        shared = {Clue.HIGH: self.higher(worse) >= self.higher(better), Clue.NOT_LOW: no_lower}
        return None if fact and self.on_top(better) and shared.get(fact.code) else fact

    def guarded_by(self, card: Card) -> Card | None:
        """The hand's king or queen that needs the card as a guard."""
        above = [each for each in of_suit(self.view.hand, card.suit) if each > card and self.higher(card)]
        short = [each for each in above if guards(self.view, each) <= ENOUGH_GUARDS]
        return max(filter(self.terms.stakes.__contains__, short), key=self.worth, default=None)

    def worth(self, card: Card | None) -> int:
        """What is at stake in a king or a queen of the hand."""
        return self.terms.stakes.get(card, 0) * (1 + (card in self.view.doubled)) if card else 0

    def spends_guard(self) -> Fact | None:
        card = self.guarded_by(self.worse)
        if not card or self.same_suit or self.worth(card) <= self.worth(self.guarded_by(self.better)):
            return None
        return Fact(Clue.SPENDS_GUARD, card, count=guards(self.view, card))

    def harmless(self) -> Fact | None:
        """Why the worse card need not be discarded."""
        worse, lower = self.worse, self.lower(self.worse)
        if not self.out(worse.suit):
            return Fact(Clue.DEAD_SUIT, worse)
        if self.worth(worse) and self.odds[worse].side > _UNLIKELY and not self.worth(self.better):
            return self.pays(worse, partner(self.view.seat))
        if self.is_low(worse) and worse in self.terms.counted:
            return Fact(Clue.LOW, worse, count=lower)
        return self.spends_guard() or self.way_out() or self.can_wait()

    def against(self, wins_anyway: bool) -> Fact | None:
        """What to say of the worse card. A card that wins anyway is not preferred because the other wins."""
        worse, lower, (bad, good) = self.worse, self.lower(self.worse), self.odds.values()
        fault = self.fault() or self.takes()
        if fault and wins_anyway and fault.code in (Clue.HIGH, Clue.NOT_LOW):
            fault = self.spends_guard() or self.can_wait()
        if not fault and self.leading and bad.own > _EVEN and good.winners.get(worse, 1) < 0.5:
            return Fact(Clue.NEED_NOT_WIN, worse)
        if not fault and self.discarding and lower < self.lower(self.better) and self.higher(worse):
            return None if worse in self.terms.stakes else Fact(Clue.SAFER_KEPT, worse, count=lower)
        if not fault and self.discarding and not (self.worth(worse) or self.is_low(self.better)):
            top = max(of_suit(self.view.hand, worse.suit))
            guard = top > worse and self.lower(top) > 0 and lower <= self.higher(worse) + 1
            if guard and guards(self.view, top) <= FEW and not self.same_suit:
                return Fact(Clue.SPENDS_GUARD, top, count=guards(self.view, top))
            safer = good.winners.get(worse, 1) + CLEAR < bad.winners.get(self.better, 0)
            return Fact(Clue.NEED_NOT_WIN, worse) if safer and self.higher(worse) else None
        return fault

    def threat(self) -> Fact | None:
        """What makes this trick dear, or hard to lose, after the worse card and not after the better."""
        bad, good = self.odds.values()
        if self.worse in self.terms.stakes:
            return self.pays(self.worse, self.view.seat)
        likelier = bad.side > good.side + CLEAR
        if (caught := self.caught_by(self.worse)) and (likelier or not self.caught_by(self.better)):
            return self.about(Clue.MAY_FALL, caught)
        if not self.same_suit and (holds := self.partner_holds()):
            return holds
        void = self.opponents_void()
        if void and void.seat is not None and (void.card or self.higher(self.worse)):
            return void if likelier or self.better.suit not in self.voids[void.seat] else None
        out, thrown = len(self.out(self.worse.suit)), self.dearest(self.to_play, but=self.worse.suit)
        if likelier and thrown and 0 < out < len(self.to_play):
            return Fact(Clue.RUNNING_OUT, thrown, self.worse.suit, count=out)
        if bad.threat and (likelier or not good.threat):
            return self.about(Clue.MAY_LOAD, bad.threat)
        if (price := self.trick_price(self.worse)) > self.terms.trick_cost:
            return Fact(Clue.DEAR_TRICK, count=price) if likelier else None
        # In Diamonds a trick of another suit is free in itself, so the listener must hear what makes it cost.
        plain = thrown and not (price or self.worth(thrown))
        return Fact(Clue.MAY_LOAD, thrown) if likelier and plain else None

    def can_wait(self) -> Fact | None:
        lowest = min(of_suit(self.view.hand, self.worse.suit))
        count = guards(self.view, self.worse)
        guarded = count > max(guards(self.view, self.better), not self.discarding)
        low = (
            self.lower(lowest) <= min(self.higher(lowest), max(count, FEW)) or self.worse in self.terms.stakes
        )
        needs_guards = not (self.same_suit or self.is_low(self.worse) or self.is_low(self.better))
        needs_guards &= 2 * self.lower(self.better) >= self.higher(self.better)
        return Fact(Clue.GUARDED, self.worse, count=count) if guarded and low and needs_guards else None

    def way_out(self) -> Fact | None:
        """The worse card is low, and is not one of many such in its suit."""
        worse = self.worse
        if not (self.is_low(worse) and (self.same_suit or guards(self.view, worse) < FEW)):
            return None
        left, other = self.next_lowest(worse), self.next_lowest(self.better)
        if not self.same_suit and self.is_low(self.better):
            # A low card that is spent as well must leave its suit the safer of the two.
            bare = (
                left and not self.is_low(left) and (not other or self.lower(other) + FEW <= self.lower(left))
            )
            if not (bare or (other and self.is_low(other) and not (left and self.is_low(left)))):
                return None
        if left and worse < left and not (self.same_suit or self.is_low(left)):
            return Fact(Clue.SPENDS_GUARD, left, count=1)
        return Fact(Clue.WAY_OUT, worse, count=self.lower(worse))

    def next_lowest(self, card: Card) -> Card | None:
        """The hand's lowest of the suit, once the card has gone."""
        return min((other for other in of_suit(self.view.hand, card.suit) if other != card), default=None)

    def is_low(self, card: Card) -> bool:
        return self.lower(card) <= min(self.higher(card) - 1, FEW)

    def exit(self) -> Fact | None:
        """The card with which the seat can give the lead away, after the better card has won."""
        low = filter(self.is_low, self.leads_after(self.better))
        surest = min(low, key=lambda card: (self.lower(card), card == self.worse), default=None)
        return Fact(Clue.EXIT, surest) if surest else None

    def good_moment(self) -> Fact | None:
        """Why this is a good trick for the better card to take."""
        suit = self.better.suit
        if not self.dearest(self.to_play):
            return Fact(Clue.SAFE_TRICK, count=self.trick_price(self.better))
        for card in self.honours_out(suit):
            if card < self.better and self.view.face_up.get(card) not in (None, *self.to_play, *self.side):
                return self.about(Clue.DOUBLER_PLAYED, card)
        out = len(self.out(suit))
        followed = not any(suit in self.voids[seat] for seat in self.to_play)
        clean = Card.of(TWO, suit) not in self.terms.counted
        fresh = followed and clean and out > len(self.to_play) + FEW + 1
        return Fact(Clue.FRESH_SUIT, suit=suit, count=out) if fresh else None

    def may_cover(self) -> Fact | None:
        """The opponent who may yet take the trick from the partner."""
        if not (self.partner_winning and self.to_play):
            return None
        seat, top = self.to_play[0], self.trick.top
        able = any(card > top and self.may_hold(seat, card) for card in self.out(top.suit))
        return Fact(Clue.MAY_COVER, seat=seat) if able else None

    def if_kept(self) -> Fact | None:
        """What the better card could cost later, unless it risks as much now or the worse would too."""
        better, out = self.better, self.out(self.better.suit)
        below = [card for card in out if card < better]
        caught = max(
            filter(self.terms.counted.__contains__, below), key=self.terms.costs.__getitem__, default=None
        )
        if not below or (self.same_suit and self.lower(self.worse) == len(below) and not self.worth(better)):
            return None
        if self.on_top(better) and not self.loses and (self.leading or self.odds[self.worse].side <= SURE):
            void = any(better.suit in self.voids[seat] for seat in self.opponents)
            if self.leading if caught else self.dearest_out and (void or len(out) <= len(self.to_play)):
                return None
        return Fact(
            Clue.IF_KEPT, caught or self.dearest_out, caught.suit if caught else None, count=len(below)
        )

    def equals(self) -> Fact | None:
        """The cards that stay in the discard's suit would win just as it would."""
        held = of_suit(self.view.hand, self.better.suit)
        alike = len(held) > 1 and len({self.lower(card) for card in held}) == 1 and self.lower(self.better)
        telling = alike and self.discarding and not (self.same_suit or self.worth(self.better))
        return Fact(Clue.EQUALS, suit=self.better.suit, count=len(held)) if telling else None

    def like_with_like(self, facts: list[Fact]) -> list[Fact]:
        """Counts on the two cards are of the same kind, and favour the better."""
        worse, better, lower = self.worse, self.better, self.lower(self.better)
        swaps: dict[Clue, Fact | None] = {}
        if equals := self.equals():
            swaps = {Clue.IF_KEPT: equals, Clue.EXPOSED: equals}
        elif self.on_top(better):
            if lower >= self.lower(worse):
                swaps[Clue.NOT_LOW] = self.threat() or self.spends_guard()
            elif lower and any(fact.code is Clue.NOT_LOW for fact in facts):
                swaps[Clue.BEATABLE] = Fact(Clue.UNDER, better, count=lower)
            if self.higher(worse) >= max(self.higher(better), 1):
                swaps[Clue.HIGH] = self.threat() or self.spends_guard()
        return list(dict.fromkeys(filter(None, (swaps.get(fact.code, fact) for fact in facts))))

    def under_an_honour(self) -> Fact | None:
        """Why the better card is not the hand's highest of its suit."""
        better, highest = self.better, max(of_suit(self.view.hand, self.better.suit))
        caught = (
            self.on_top(better)
            and not (self.caught_by(better) or self.is_low(better))
            and self.caught_by(highest)
        )
        return Fact(Clue.CANNOT_CATCH, caught) if caught else None

    def is_a_burden(self, card: Card) -> bool:
        return card in self.terms.counted and self.higher(card) <= min(FEW, self.lower(card) - 1)
