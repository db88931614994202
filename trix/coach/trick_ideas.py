"""The ideas that fit two cards in a trick contract, the most particular first."""

from collections.abc import Iterator, Sequence

from trix.coach.ideas import Idea
from trix.coach.sight import ENOUGH_GUARDS, Sight, guarding, guards
from trix.coach.why import Candidate, Cause, Clue, Fact, Leak
from trix.game.actions import Action
from trix.game.cards import TWO, Card, Suit, of_suit
from trix.game.rules import SEATS, OwnDouble, partner
from trix.game.view import View

_FEW = 2
_NOW, _LOAD, _LATER, _ON_LEAD = map(Cause, (Leak.THIS_TRICK, Leak.LOAD, Leak.LATER, Leak.ON_LEAD))


def trick_ideas(view: View, worse: Action, better: Action) -> Iterator[Candidate]:
    assert isinstance(worse, Card) and isinstance(better, Card)
    pair = _Pair(view, worse, better)
    yield from pair.minding_the_partner()
    yield from pair.playing_an_honour()
    yield from pair.winning_this_trick()
    yield from pair.honours_to_come()
    yield from pair.following_high()
    yield from pair.choosing_a_suit()
    yield from pair.staying_off_lead()


def _fits(idea: Idea, ways: Sequence[Cause | list[Cause]], *facts: Fact | None) -> Iterator[Candidate]:
    """An idea that any one of the ways would bear out. A way is a cause, or a cause with its route."""
    for way in ways:
        yield Candidate(idea, way if isinstance(way, list) else [way], list(filter(None, facts)))


class _Pair(Sight):
    def __init__(self, view: View, worse: Card, better: Card) -> None:
        super().__init__(view)
        self.worse, self.better, self.same_suit = worse, better, worse.suit == better.suit
        self.discarding = not self.leading and better.suit != view.trick.suit
        self.in_suit = Cause(Leak.IN_SUIT, suit=better.suit)
        ducks = not self.leading and self.on_top(worse) and not self.on_top(better)
        self.overtakes = self.on_table(Clue.OVERTAKES) if ducks else None
        self.low = self.lower(better) < self.higher(better)
        safer = self.on_top(better) and (self.low or self.higher(better) > self.higher(worse))
        self.safer = self.may_lose(better) if safer else None

    def minding_the_partner(self) -> Iterator[Candidate]:
        view, worse, better, mate = self.view, self.worse, self.better, partner(self.view.seat)
        if mate not in self.side:
            return
        taker = view.seat if self.on_top(worse) else mate
        loads = self.price(worse, taker) > self.price(better, mate)
        if self.partner_winning and loads and (taker == mate or not self.may_cover()):
            yield from _fits(Idea.PARTNER, [_LOAD], self.on_table(Clue.WINNING), self.pays(worse, taker))
        if not self.leading or self.same_suit:
            return
        opponents = set(SEATS) - set(self.side)
        if self.higher(worse) and all(worse.suit in self.voids[seat] for seat in opponents):
            alone = Fact(Clue.ONLY_PARTNER, suit=worse.suit, seat=mate)
            yield from _fits(Idea.COVERING_PARTNER, [_NOW, Cause(Leak.PARTNER)], alone)
        for card in self.honours_out(worse.suit):
            if view.face_up.get(card) == mate:
                causes = [Cause(Leak.HONOUR, card), Cause(Leak.CHARGE, card)]
                yield from _fits(Idea.COVERING_PARTNER, causes, self.about(Clue.PARTNER_HOLDS, card))
        if better.suit in self.voids[mate] and self.higher(better):
            void = Fact(Clue.VOID, suit=better.suit, seat=mate)
            causes = [Cause(Leak.DISCARDS, suit=better.suit, seat=mate), _NOW]
            yield from _fits(Idea.PARTNERS_VOID, causes, void, self.may_lose(better))

    def playing_an_honour(self) -> Iterator[Candidate]:
        """One of the two cards is the king or a queen."""
        view, worse, better, seat = self.view, self.worse, self.better, self.view.seat
        if better in self.terms.stakes:
            idea = Idea.GIVING_A_DOUBLE if better in view.doubled else Idea.SHEDDING
            causes = [Cause(Leak.HONOUR, better), Cause(Leak.BONUS, better), self.in_suit]
            exposed = guarding(view, better) if guards(view, better) < ENOUGH_GUARDS else None
            if not self.on_top(better):
                given = self.on_table(Clue.WINNING), self.pays(better, self.trick.taker)
                if not self.partner_winning:
                    other = self.harmless() if self.discarding and worse in self.terms.stakes else None
                    yield from _fits(idea, causes, *given, other)
                elif cover := self.may_cover():
                    yield from _fits(idea, causes, given[0], cover, exposed)
                if self.partner_winning and given[1].gain:
                    yield from _fits(Idea.LOSING_DOUBLE, causes[:2], *given, exposed)
            elif self.to_play and self.higher(better):
                yield from _fits(idea, causes, exposed, self.instead_of_waiting())
            if self.leading and view.rules.own_double is OwnDouble.LEADER and better in view.doubled:
                own_lead = Fact(Clue.OWN_LEAD, better, count=self.terms.costs[better])
                yield from _fits(Idea.LOSING_DOUBLE, [Cause(Leak.CHARGE, better)], exposed, own_lead)
        if worse in self.terms.stakes and self.on_top(worse):
            causes = [Cause(Leak.HONOUR, worse), Cause(Leak.CHARGE, worse), _LOAD]
            standing = self.may_win(worse) if self.to_play else self.overtakes
            yield from _fits(Idea.OWN_HONOUR, causes, standing, self.pays(worse, seat), self.safer)

    def winning_this_trick(self) -> Iterator[Candidate]:
        """The worse card is the likelier to take the trick, or takes a dearer one."""
        view, worse, better, suit = self.view, self.worse, self.better, self.worse.suit
        if not self.on_top(worse) or (self.same_suit and better > worse):
            return
        for card in self.honours_out(suit):
            holders = [seat for seat in self.to_play if self.may_hold(seat, card) and seat not in self.side]
            if card < worse and holders:
                idea = Idea.READING_DOUBLES if card in view.face_up else Idea.UNDER_THE_HONOUR
                doubled = self.pays(card, view.seat) if card in view.doubled else None
                falls = self.about(Clue.MAY_FALL, card)
                yield from _fits(idea, [[Cause(Leak.HONOUR, card), _NOW]], falls, doubled, self.safer)
        price = self.trick_price(worse)
        dear = Fact(Clue.DEAR_TRICK, count=price) if price else None
        wins = self.overtakes or self.may_win(worse)
        loses = self.may_cover() if self.overtakes else self.may_lose(better) if self.higher(better) else None
        if not self.leading and (price > self.terms.trick_cost or not self.to_play):
            lying = [
                [Cause(Leak.HONOUR, card), _NOW] for card in self.trick.cards if card in self.terms.stakes
            ]
            yield from _fits(Idea.STAYING_UNDER, [*lying, _NOW], wins, loses, dear)
        out = len(self.out(suit))
        for seat in (seat for seat in self.to_play if seat not in self.side):
            if out and suit in self.voids[seat] and (threat := self.dearest([seat])):
                void = Fact(Clue.VOID, threat, suit, seat)
                yield from _fits(Idea.OPPONENTS_VOID, [_NOW, _LOAD], void, wins, self.safer)
        if self.to_play and out <= len(self.to_play) + 1:
            left = Fact(Clue.RUNNING_OUT, self.dearest(self.to_play, but=suit), suit, count=out)
            if left.card or not out:
                yield from _fits(Idea.COUNTING, [_NOW, _LOAD], left, wins if out else None, self.safer)
        if not self.leading:
            threat = self.dearest(self.to_play)
            loaded = Fact(Clue.MAY_LOAD, threat) if threat else None
            yield from _fits(Idea.STAYING_UNDER, [_NOW], wins, loses, loaded or dear)
        elif loses and (self.lower(better) < self.lower(worse) or self.higher(better) > self.higher(worse)):
            costly = Card.of(TWO, suit) in self.terms.counted and not self.same_suit
            yield from _fits(Idea.LOW_LEAD, [_NOW], wins, Fact(Clue.DIAMOND_TRICK) if costly else None, loses)

    def honours_to_come(self) -> Iterator[Candidate]:
        """The points go with a king or a queen that is still in another hand."""
        view, worse, better = self.view, self.worse, self.better
        for card in self.honours_out(better.suit):
            holder, taken = view.face_up.get(card), Cause(Leak.HONOUR, card)
            if better > card and not (self.same_suit and worse > card):
                ways, catches = [[taken, self.in_suit]], self.about(Clue.CATCHES, card)
                if not self.on_top(better):
                    yield from _fits(Idea.CATCHERS, ways, catches)
                elif holder not in (None, *self.to_play, *self.side):
                    yield from _fits(
                        Idea.READING_DOUBLES, ways, self.about(Clue.DOUBLER_PLAYED, card), catches
                    )
                elif not self.leading:
                    yield from _fits(Idea.CATCHERS, ways, catches, self.chance_to_take())
            elif self.leading and better < card and holder not in self.side and not self.same_suit:
                idea = Idea.HUNTING if holder is None else Idea.HUNTING_A_DOUBLE
                yield from _fits(idea, [taken], self.about(Clue.HUNTED, card))

    def following_high(self) -> Iterator[Candidate]:
        """The seat follows suit, and the better card is the higher."""
        worse, better, causes = self.worse, self.better, [self.in_suit, _LATER]
        if self.leading or self.discarding or better < worse:
            return
        chance, kept = self.chance_to_take(), self.if_kept()
        sure = not self.to_play or not self.higher(min(filter(self.on_top, (worse, better)), default=better))
        if not self.on_top(better):
            yield from _fits(Idea.DUCKING, causes, self.on_table(Clue.BOTH_DUCK))
        elif chance.code is Clue.SAFE_TRICK and not chance.count:
            yield from _fits(Idea.FREE_TRICK, causes, chance, kept)
        elif (sure and self.on_top(worse)) or (self.partner_winning and not self.may_cover()):
            yield from _fits(Idea.TAKING_HIGH, causes, Fact(Clue.OURS_ANYWAY), kept)
        else:
            if chance.code is not Clue.SAFE_TRICK:
                yield from self.spending_a_high_card()
                yield from self.keeping_a_low_card()
            alone = chance if chance.code is Clue.ONE_TO_PLAY else None
            yield from _fits(Idea.TAKING, causes, self.cheap_trick(), alone, kept)
            yield from self.keeping_a_low_card()

    def choosing_a_suit(self) -> Iterator[Candidate]:
        """The seat leads or discards, and so chooses which suit to spend."""
        view, worse, better = self.view, self.worse, self.better
        if not (self.leading or self.discarding):
            return
        held = len(of_suit(view.hand, better.suit))
        if (self.low and held <= _FEW) or (held == 1 and self.leading):
            yield from self.emptying()
        if self.discarding and self.lower(better):
            exposed = guarding(view, better) if guards(view, better) < _FEW else None
            if better.suit is Suit.DIAMONDS and better in self.terms.counted and not self.partner_winning:
                facts = self.on_table(Clue.WINNING), self.if_kept(), self.harmless()
                yield from _fits(Idea.SHEDDING_DIAMONDS, [[Cause(Leak.DIAMONDS), self.in_suit]], *facts)
            yield from _fits(Idea.DISCARDING, [self.in_suit], exposed or self.if_kept(), self.harmless())
        yield from self.keeping_a_low_card()
        if self.leading:
            yield from self.spending_a_high_card()
        yield from self.emptying()
        if self.leading and self.lower(better) and not (self.same_suit and better < worse):
            if not self.higher(better):
                kept = self.if_kept() if self.terms.counted & set(self.outstanding) else None
                yield from _fits(Idea.TAKING, [self.in_suit, _LATER], self.may_win(better), kept)
            elif 2 * self.lower(better) >= self.higher(better):
                yield from self.awkward()

    def staying_off_lead(self) -> Iterator[Candidate]:
        worse, better = self.worse, self.better
        if self.overtakes or (self.on_top(worse) and self.higher(worse) < min(self.higher(better), _FEW + 1)):
            exits = [card for card in self.view.hand if card.suit != worse.suit and self.higher(card)]
            stuck = Fact(Clue.NO_EXIT, count=sum(not self.lower(card) for card in exits))
            facts = self.overtakes or self.may_win(worse), stuck, self.safer
            yield from _fits(Idea.OFF_LEAD, [_ON_LEAD] * ((stuck.count or 0) <= _FEW), *facts)

    def spending_a_high_card(self) -> Iterator[Candidate]:
        """The better card goes on top while others have yet to play."""
        better, suit = self.better, self.better.suit
        higher, lower = self.higher(better), self.lower(better)
        if not self.to_play or higher > lower or (self.same_suit and better < self.worse):
            return
        followed = not any(suit in self.voids[seat] for seat in self.to_play)
        clean = not any(card < better and card in self.terms.counted for card in self.out(suit))
        clean &= self.trick_price(better) == self.terms.trick_cost
        plenty = higher + lower > len(self.to_play) + _FEW
        if higher <= _FEW and followed and clean and plenty and self.dearest(self.to_play):
            fresh = Fact(Clue.FRESH_SUIT, suit=suit, count=higher + lower)
            yield from _fits(Idea.HIGH_EARLY, [self.in_suit], fresh, self.if_kept())
        if higher and lower:
            yield from self.awkward()

    def awkward(self) -> Iterator[Candidate]:
        cover = Fact(Clue.LAST_COVER, self.better, count=self.higher(self.better))
        yield from _fits(Idea.AWKWARD_CARD, [self.in_suit], cover, self.way_out())

    def keeping_a_low_card(self) -> Iterator[Candidate]:
        view, worse = self.view, self.worse
        if self.lower(worse) >= self.higher(worse) or (self.same_suit and self.better < worse):
            return
        later_in_suit = Cause(Leak.IN_SUIT, suit=worse.suit)
        above = [card for card in of_suit(view.hand, worse.suit) if card > worse and not self.same_suit]
        high = [card for card in above if self.lower(card) > self.higher(card)]
        for card in (*filter(self.terms.stakes.__contains__, above), *sorted(high)[:1]):
            if guards(view, card) <= ENOUGH_GUARDS:
                taken = [Cause(Leak.HONOUR, card)] * (card in self.terms.stakes)
                spends = Fact(Clue.SPENDS_GUARD, card, count=guards(view, card))
                yield from _fits(Idea.GUARDS, [*taken, later_in_suit], spends, self.instead())
        if way_out := self.way_out():
            yield from _fits(Idea.WAY_OUT, [_ON_LEAD, later_in_suit], way_out, self.instead())

    def emptying(self) -> Iterator[Candidate]:
        view, suit = self.view, self.better.suit
        held = len(of_suit(view.hand, suit))
        if self.same_suit or held > _FEW + (held < len(of_suit(view.hand, self.worse.suit))):
            return
        others = (card for card in view.hand if card.suit != suit)
        risky = [card for card in others if self.higher(card) <= min(_FEW, self.lower(card) - 1)]
        burden = max(
            risky,
            key=lambda card: (self.terms.costs[card], self.lower(card) - 2 * guards(view, card)),
            default=None,
        )
        if len(self.out(suit)) > held and len(view.hand) > held + _FEW + 1:
            short = Fact(Clue.SHORT_SUIT, burden, suit, count=held)
            high = self.instead_of_waiting() if self.leading and not self.low else None
            discards = [Cause(Leak.DISCARDS, suit=suit, seat=view.seat), _LATER]
            yield from _fits(Idea.VOID, [discards, self.in_suit] if held == 1 else [discards], short, high)

    def way_out(self) -> Fact | None:
        lower, higher = self.lower(self.worse), self.higher(self.worse)
        return Fact(Clue.WAY_OUT, self.worse, count=lower) if lower <= min(higher - 1, _FEW) else None

    def instead(self) -> Fact | None:
        """Why the better card can be spared."""
        if self.discarding:
            return self.if_kept()
        if not self.leading and (cheap := self.cheap_trick()).code is Clue.SAFE_TRICK:
            return cheap
        return self.instead_of_waiting()

    def instead_of_waiting(self) -> Fact:
        higher = self.higher(self.better)
        if self.safer and self.safer.code is Clue.LOW:
            return self.safer
        return Fact(Clue.LAST_COVER if higher else Clue.HIGH, self.better, count=higher)

    def may_cover(self) -> Fact | None:
        """The opponent who may yet take the trick from the partner."""
        if not (self.partner_winning and self.to_play):
            return None
        seat, top = self.to_play[0], self.trick.top
        able = any(card > top and self.may_hold(seat, card) for card in self.out(top.suit))
        return Fact(Clue.MAY_COVER, seat=seat) if able else None

    def cheap_trick(self) -> Fact:
        code = Clue.CHEAP_TRICK if self.dearest(self.to_play) else Clue.SAFE_TRICK
        return Fact(code, count=self.trick_price(self.better))

    def chance_to_take(self) -> Fact:
        """Why this is a good moment for a high card."""
        cheap = self.cheap_trick()
        alone = cheap.code is Clue.CHEAP_TRICK and len(self.to_play) == 1
        return Fact(Clue.ONE_TO_PLAY, seat=self.to_play[0]) if alone else cheap

    def if_kept(self) -> Fact | None:
        others = [seat for seat in SEATS if seat != self.view.seat]
        below = [card for card in self.out(self.better.suit) if card < self.better]
        caught = max(
            filter(self.terms.counted.__contains__, below), key=self.terms.costs.__getitem__, default=None
        )
        return Fact(Clue.IF_KEPT, caught or self.dearest(others)) if below else None

    def harmless(self) -> Fact | None:
        """Why the worse card need not be discarded."""
        worse = self.worse
        if not self.out(worse.suit):
            return Fact(Clue.DEAD_SUIT, worse)
        if self.lower(worse) < min(self.higher(worse), ENOUGH_GUARDS):
            return self.may_lose(worse)
        lowest = min(of_suit(self.view.hand, worse.suit))
        guarded = guards(self.view, worse) >= ENOUGH_GUARDS and self.lower(lowest) <= self.higher(lowest)
        return guarding(self.view, worse) if guarded else None
