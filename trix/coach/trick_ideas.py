"""The ideas that fit two cards in a trick contract, the most particular first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trix.coach.ideas import Idea
from trix.coach.pair import CLEAR, FEW, SURE, Pair
from trix.coach.sight import ENOUGH_GUARDS, guarding, guards
from trix.coach.why import MOST_FACTS, Candidate, Cause, Clue, Fact, Leak, Odds
from trix.game.actions import Action
from trix.game.cards import KING_OF_HEARTS, Card, Suit, of_suit
from trix.game.rules import OwnDouble, partner
from trix.game.view import View

_NOW, _LOAD, _LATER, _ON_LEAD = map(Cause, (Leak.THIS_TRICK, Leak.LOAD, Leak.LATER, Leak.ON_LEAD))
# These clues tell what the better card does without naming it.
_OF_THE_BETTER = {Clue.OVERTAKES, Clue.BOTH_DUCK, Clue.CHEAPER, Clue.IF_KEPT, Clue.CATCHES, Clue.HUNTED}
_OF_THE_BETTER |= {Clue.OURS_ANYWAY, Clue.SAFE_TRICK, Clue.CANNOT_CATCH, Clue.SHORT_SUIT, Clue.OUT_OF_REACH}
# These clues tell what the worse card does without naming it.
_OF_THE_WORSE = {Clue.OVERTAKES, Clue.BOTH_DUCK, Clue.OURS_ANYWAY, Clue.MAY_FALL, Clue.SPENDS_GUARD}
_OF_THE_WORSE |= {Clue.PARTNER_HOLDS, Clue.RUNNING_OUT}
# These clues say why the trick is dear after the worse card.
_THREATS = {
    Clue.MAY_FALL,
    Clue.MAY_LOAD,
    Clue.VOID,
    Clue.RUNNING_OUT,
    Clue.PAYS,
    Clue.DEAR_TRICK,
    Clue.NO_EXIT,
    Clue.PARTNER_HOLDS,
}
# A note that is too long gives these up, in this order.
_DISPENSABLE = [Clue.EXPOSED, Clue.MAY_LOAD, Clue.FRESH_SUIT, Clue.IF_KEPT]


def trick_ideas(view: View, worse: Action, better: Action, *odds: Odds) -> Iterator[Candidate]:
    """The odds are those of the worse card, and then of the better."""
    assert isinstance(worse, Card) and isinstance(better, Card)
    pair = _Ideas(view, worse, better, *odds)
    for idea, causes, facts in (
        *pair.minding_the_partner(),
        *pair.playing_an_honour(),
        *pair.winning_this_trick(),
        *pair.honours_to_come(),
        *pair.following_high(),
        *pair.choosing_a_suit(),
        *pair.staying_off_lead(),
        *_fits(None, [[]], *pair.instead()),
    ):
        if pair.premise_holds(idea):
            yield Candidate(idea, causes, pair.completed(idea, facts))


def _fits(idea: Idea | None, ways: Sequence[Cause | list[Cause]], *facts: Fact | None) -> Iterator[Candidate]:
    """An idea that any one of the ways would bear out. A way is a cause, or a cause with its route."""
    for way in ways:
        yield Candidate(idea, way if isinstance(way, list) else [way], list(filter(None, facts)))


def _one_way_out(facts: list[Fact]) -> list[Fact]:
    """A note that named two cards as the way out would leave the listener with neither."""
    ways = [fact for fact in facts if fact.code in (Clue.WAY_OUT, Clue.EXIT)]
    return [fact for fact in dict.fromkeys(facts) if fact in ways[:1] or fact not in ways]


class _Ideas(Pair):
    @property
    def in_suit(self) -> Cause:
        return Cause(Leak.IN_SUIT, suit=self.better.suit)

    def premise_holds(self, idea: Idea | None) -> bool:
        """What the idea's sentence takes for granted is so, and it points at the better card."""
        worse, better, held = self.worse, self.better, of_suit(self.view.hand, self.better.suit)
        highest = max(card for card in held if self.on_top(card) == self.on_top(better))
        match idea:
            case Idea.DUCKING:
                return self.higher(highest) == self.higher(better) or better.rank > 9
            case Idea.FREE_TRICK:
                return self.higher(highest) == self.higher(better)
            case Idea.HIGH_EARLY:
                top = self.higher(highest) == self.higher(better) or self.under_an_honour()
                return bool(top) and self.lower(better) > self.higher(better) and not self.guarded_by(better)
            case Idea.OWN_HONOUR | Idea.VOID if self.own_price():
                return idea is Idea.VOID and len(held) == 1
            case Idea.OPPONENTS_VOID:
                return self.loses or not any(better.suit in self.voids[seat] for seat in self.opponents)
            case Idea.TAKING_HIGH:
                return self.partner_winning or all(map(self.on_top, held))
            case Idea.PARTNER:
                return not self.on_top(better)
            case Idea.WAY_OUT:
                return self.odds[worse].own <= 0.5 or self.lower(worse) < self.lower(better)
            case Idea.AWKWARD_CARD:
                return bool(self.to_play and self.higher(better))
        return True

    def completed(self, idea: Idea | None, facts: list[Fact]) -> list[Fact]:
        """The idea's facts, and what a listener would still ask about either card."""
        facts, mate = _one_way_out(facts), partner(self.view.seat)
        if self.partner_winning and self.discarding and self.own_price():
            dearer = self.price(self.worse, mate) > self.price(self.better, mate)
            table = [self.on_table(Clue.WINNING), *[self.pays(self.worse, mate)] * dearer]
            facts = list(dict.fromkeys((*table, *facts)))
        priced = any(fact.card == self.better and fact.code in (Clue.PAYS, Clue.OWN_LEAD) for fact in facts)
        price = None if priced else self.own_price()
        told = price or any(fact.card == self.better or fact.code in _OF_THE_BETTER for fact in facts)
        does = None if told else self.does()
        if does and does.code is Clue.OVERTAKES:
            facts = [does, *(fact for fact in facts if fact.code is not Clue.WINNING)]
        elif does:
            facts.append(does)
        priced |= any(fact.code is Clue.SAFE_TRICK for fact in facts)
        risk = (None if priced else self.conceded_price()) or self.risk()
        # A note concedes one drawback at most, and none that the worse card has in greater measure.
        shared = self.same_suit and self.on_top(self.worse) and self.caught_by(self.worse)
        if price or shared or any(fact.code is Clue.CHEAPER for fact in facts):
            risk = None
        facts = self.with_the_worse(idea, facts) + list(filter(None, (price, risk)))
        if price:
            # The price says all that these would, and takes their place.
            same = (Clue.WINS_ANYWAY, Clue.BEATABLE, Clue.LAST_COVER, Clue.IF_KEPT, Clue.CHEAPER)
            facts = list(dict.fromkeys(price if fact.code in same else fact for fact in facts))
            if self.on_top(self.better) and guards(self.view, self.better) < FEW:
                facts.insert(facts.index(price), guarding(self.view, self.better))
        # A guard is no card to give the lead away with.
        guarded = {fact.card.suit for fact in facts if fact.code is Clue.SPENDS_GUARD and fact.card}
        facts = [
            fact for fact in facts if not (fact.code is Clue.EXIT and fact.card and fact.card.suit in guarded)
        ]
        facts = self.like_with_like(facts)
        for code in _DISPENSABLE:
            if len(facts) > MOST_FACTS:
                facts[1:] = [fact for fact in facts[1:] if fact.code is not code]
        for aside in filter(None, self.asides(idea, facts)):
            if len(facts) < MOST_FACTS and all(fact.code is not aside.code for fact in facts):
                facts = _one_way_out([*facts, aside])
        # A trick can be called cheaper only once the other has been told.
        return sorted(facts, key=lambda fact: fact.code is Clue.CHEAPER)

    def with_the_worse(self, idea: Idea | None, facts: list[Fact]) -> list[Fact]:
        """Adds what goes wrong with the worse card, unless the better simply gives a costly card away."""
        codes = {fact.code for fact in facts}
        given = idea in (Idea.SHEDDING, Idea.GIVING_A_DOUBLE) and self.worse not in self.terms.stakes
        told = any(fact.card == self.worse or (fact.code is Clue.VOID and fact.card) for fact in facts)
        if not (given or told or codes & _OF_THE_WORSE):
            against = self.against(Clue.WINS_ANYWAY in codes) or self.lowest_of_its_suit()
            facts = _one_way_out([*facts, *filter(None, [against])])
        wins = [fact for fact in facts if fact.code in (Clue.HIGH, Clue.NOT_LOW) and fact.card == self.worse]
        wins += [fact for fact in facts if fact.code is Clue.OVERTAKES]
        if wins and not codes & _THREATS and (threat := self.threat()):
            facts.insert(facts.index(wins[0]) + 1, threat)
        return facts

    def asides(self, idea: Idea | None, facts: list[Fact]) -> Iterator[Fact | None]:
        """What else speaks for the better card, where the note has room. The weightiest comes first."""
        view, better, mate = self.view, self.better, partner(self.view.seat)
        named = [fact.card for fact in facts]
        if idea is Idea.TAKING_HIGH and self.worse not in named:
            yield self.way_out()
        if self.leading and not self.cashes:
            for card in self.honours_out(better.suit):
                theirs = not any(self.may_hold(seat, card) for seat in self.side if seat != view.seat)
                known = card in view.face_up or mate in self.side
                if card > better and card not in named and theirs and known:
                    yield self.about(Clue.HUNTED, card)
        high = self.leading and self.lower(better) > FEW * self.higher(better)
        if idea is Idea.AWKWARD_CARD and high and (moment := self.good_moment()):
            yield moment if moment.code is Clue.FRESH_SUIT else None
        if self.leading and not self.same_suit:
            if mate in self.side and self.voids[mate] & {better.suit, self.worse.suit} == {better.suit}:
                yield Fact(Clue.VOID, suit=better.suit, seat=mate) if self.loses else None
            first_void = all(of_suit(view.hand, suit) or not self.out(suit) for suit in Suit)
            if first_void and self.can_empty(1) and len(of_suit(view.hand, self.worse.suit)) > 1:
                yield Fact(Clue.SHORT_SUIT, self.burden(), better.suit, count=1)
        # A listener asks why the advice is not the dearest card to throw, or the lowest to play.
        dearest = max((card for card in view.hand if card in view.legal), key=self.worth)
        if self.discarding and self.worth(dearest) > self.worth(better) and dearest not in named:
            if self.partner_winning:
                yield self.pays(dearest, mate)
            elif guards(view, dearest) > guards(view, better):
                yield Fact(Clue.GUARDED, dearest, count=guards(view, dearest))
        if self.on_top(better) and not self.is_low(better) and (kept := self.low_card_left()):
            said = any(fact.code in (Clue.EXIT, Clue.WAY_OUT, Clue.CHEAPER) for fact in facts)
            yield None if kept.card in named or said else kept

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
        if holds := self.partner_holds():
            causes = [Cause(Leak.HONOUR, holds.card), Cause(Leak.CHARGE, holds.card)]
            yield from _fits(Idea.COVERING_PARTNER, causes, holds, self.safer())
        if better.suit in self.voids[mate] and self.loses:
            void = Fact(Clue.VOID, suit=better.suit, seat=mate)
            causes = [Cause(Leak.DISCARDS, suit=better.suit, seat=mate), _NOW]
            yield from _fits(Idea.PARTNERS_VOID, causes, void, self.safer())
        if loaded := self.partner_may_win():
            dear = self.pays(worse, mate) if self.worth(worse) else holds or self.opponents_void()
            if dear and dear.code is Clue.VOID and len(self.out(better.suit)) <= len(self.to_play):
                dear = replace(dear, card=None)  # The better card invites a discard too.
            yield from _fits(Idea.COVERING_PARTNER, [_NOW, Cause(Leak.PARTNER)], loaded, dear, self.safer())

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
                elif (cover := self.may_cover()) and self.odds[better].side < SURE:
                    yield from _fits(idea, causes, given[0], cover, exposed)
                if self.partner_winning and given[1].gain and self.odds[better].side > 0.5:
                    yield from _fits(Idea.LOSING_DOUBLE, causes[:2], *given, exposed)
            elif self.loses:
                yield from _fits(idea, causes, self.spared(), exposed if self.lower(better) else None)
            if self.leading and view.rules.own_double is OwnDouble.LEADER and better in view.doubled:
                own_lead = Fact(Clue.OWN_LEAD, better, count=self.terms.costs[better])
                yield from _fits(Idea.LOSING_DOUBLE, [Cause(Leak.CHARGE, better)], exposed, own_lead)
        if worse in self.terms.stakes and self.on_top(worse):
            causes = [Cause(Leak.HONOUR, worse), Cause(Leak.CHARGE, worse), _LOAD]
            standing = self.overtakes or (self.may_win() if self.to_play else None)
            ours = Fact(Clue.OURS_ANYWAY) if self.partner_winning and not self.to_play else None
            yield from _fits(Idea.OWN_HONOUR, causes, standing or ours, self.pays(worse, seat), self.safer())

    def winning_this_trick(self) -> Iterator[Candidate]:
        """The worse card is the likelier to take the trick, or takes a dearer one."""
        view, worse, better, suit = self.view, self.worse, self.better, self.worse.suit
        if not self.on_top(worse) or (self.same_suit and better > worse):
            return
        safer, wins = self.safer(), self.overtakes or self.may_win()
        for card in self.honours_out(suit):
            if card < worse and any(self.may_hold(seat, card) for seat in self.opponents):
                idea = Idea.READING_DOUBLES if card in view.face_up else Idea.UNDER_THE_HONOUR
                doubled = self.pays(card, view.seat) if card in view.doubled else None
                falls = self.about(Clue.MAY_FALL, card)
                ways: list[Cause | list[Cause]] = [[Cause(Leak.HONOUR, card), _NOW]]
                ways += [_LOAD] * (card == self.odds[worse].threat)
                clean = self.cashes and not self.caught_by(better) and better not in self.terms.counted
                yield from _fits(
                    idea, ways, falls, doubled, Fact(Clue.CANNOT_CATCH, card) if clean else safer
                )
            if card < worse and not self.higher(worse) and not (self.same_suit and better > card):
                holders = [seat for seat in self.to_play if self.may_hold(seat, card)]
                ours = self.leading and view.face_up.get(card) in self.side
                falls = self.about(Clue.PARTNER_HOLDS if ours else Clue.MAY_FALL, card)
                sure = Fact(Clue.HIGH, worse, count=0)
                if holders and not self.caught_by(better):
                    yield from _fits(Idea.UNDER_THE_HONOUR, [Cause(Leak.HONOUR, card)], sure, falls, safer)
        price = self.trick_price(worse)
        dear = Fact(Clue.DEAR_TRICK, count=price) if price else None
        loses = self.may_cover() if self.overtakes else safer
        if not self.leading and (price > self.terms.trick_cost or not self.to_play):
            lying = [
                [Cause(Leak.HONOUR, card), _NOW] for card in self.trick.cards if card in self.terms.stakes
            ]
            yield from _fits(Idea.STAYING_UNDER, [*lying, _NOW], wins, dear, loses)
        out = len(self.out(suit))
        if (void := self.opponents_void()) and void.card:
            yield from _fits(Idea.OPPONENTS_VOID, [_NOW, _LOAD], wins, void, safer)
        if left := self.running_out() if out or not self.leading else wins:
            idea = Idea.COUNTING if self.leading else Idea.STAYING_UNDER
            yield from _fits(idea, [_NOW, _LOAD], wins, left, safer)
        if not self.leading:
            threat = self.caught_by(worse) or self.dearest(self.to_play, but=suit)
            loaded = self.about(Clue.MAY_LOAD, threat) if threat else None
            yield from _fits(Idea.STAYING_UNDER, [_NOW], wins, loaded or dear, loses)
        elif safer and self.higher(better) and wins:
            yield from _fits(Idea.LOW_LEAD, [_NOW], wins, self.running_out() or self.spends_guard(), safer)

    def honours_to_come(self) -> Iterator[Candidate]:
        """The points go with a king or a queen that is still in another hand."""
        view, worse, better = self.view, self.worse, self.better
        for card in self.honours_out(better.suit):
            holder, taken = view.face_up.get(card), Cause(Leak.HONOUR, card)
            if better > card and holder not in self.side and not (self.same_suit and worse > card):
                ways, catches = [[taken, self.in_suit]], self.about(Clue.CATCHES, card)
                if not self.on_top(better):
                    yield from _fits(Idea.CATCHERS, ways, catches)
                elif holder not in (None, *self.to_play):
                    played = self.about(Clue.DOUBLER_PLAYED, card)
                    yield from _fits(Idea.READING_DOUBLES, ways, played, catches)
                elif not self.leading:
                    yield from _fits(Idea.CATCHERS, ways, catches, self.good_moment())
            elif self.leading and better < card and holder not in self.side and not self.same_suit:
                idea = Idea.HUNTING if holder is None else Idea.HUNTING_A_DOUBLE
                yield from _fits(idea, [taken], self.about(Clue.HUNTED, card))

    def following_high(self) -> Iterator[Candidate]:
        """The seat follows suit, and the better card is the higher."""
        worse, better, causes = self.worse, self.better, [self.in_suit, _LATER]
        if self.leading or self.discarding or better < worse:
            return
        moment, kept = self.good_moment(), self.if_kept()
        anyway = self.stays_on_top(worse) or self.partner_winning
        if not self.on_top(better):
            idea = Idea.DUCKING if self.premise_holds(Idea.DUCKING) else Idea.WAY_OUT
            yield from _fits(idea, causes, self.on_table(Clue.BOTH_DUCK))
        elif moment and moment.code is Clue.SAFE_TRICK and not moment.count:
            yield from _fits(Idea.FREE_TRICK, causes, moment, kept or self.way_out())
            if not self.premise_holds(Idea.FREE_TRICK):
                yield from _fits(Idea.WAY_OUT, causes, self.way_out() or kept, moment)
        elif self.odds[worse].side > SURE and anyway and self.premise_holds(Idea.TAKING_HIGH):
            yield from _fits(
                Idea.TAKING_HIGH, causes, Fact(Clue.OURS_ANYWAY), kept or self.way_out() or self.exit()
            )
        elif self.loses:
            yield from self.awkward()
            yield from self.keeping_a_low_card()
        else:
            yield from self.taking_now()
            yield from self.keeping_a_low_card()

    def stays_on_top(self, card: Card) -> bool:
        """The cards in sight, and not just the engine's guess at the others, say that it will win."""
        followed = any(card.suit not in self.voids[seat] for seat in self.opponents)
        return self.on_top(card) and not (followed and self.higher(card) > self.lower(card))

    def choosing_a_suit(self) -> Iterator[Candidate]:
        """The seat leads or discards, and so chooses which suit to spend."""
        view, better = self.view, self.better
        if not (self.leading or self.discarding):
            return
        held, low = len(of_suit(view.hand, better.suit)), self.lower(better) < self.higher(better)
        doubled = self.leading and self.burden() in view.doubled
        if ((low or doubled) and held <= FEW) or (held == 1 and self.leading and self.loses):
            yield from self.emptying()
        if self.discarding and self.lower(better):
            # A lower card is no guard if it would win as well.
            real = held == 1 or self.higher(min(of_suit(view.hand, better.suit)))
            real = real and not self.guarded_by(better)
            # Few guards are no reason if the worse card has as few.
            fewer = guards(view, better) < min(guards(view, self.worse), FEW)
            exposed = guarding(view, better) if real and (fewer or not guards(view, better)) else None
            if better.suit is Suit.DIAMONDS and better in self.terms.counted and not self.partner_winning:
                facts = self.on_table(Clue.WINNING), self.if_kept()
                yield from _fits(Idea.SHEDDING_DIAMONDS, [[Cause(Leak.DIAMONDS), self.in_suit]], *facts)
            yield from _fits(Idea.DISCARDING, [self.in_suit], exposed or self.if_kept())
        yield from self.keeping_a_low_card()
        if self.leading and self.lower(better) and not (self.same_suit and better < self.worse):
            yield from self.awkward() if self.loses else self.taking_now()
        yield from self.emptying()

    def staying_off_lead(self) -> Iterator[Candidate]:
        worse = self.worse
        if self.odds[worse].own > self.odds[self.better].own + CLEAR:
            exits = [
                card for card in self.leads_after(worse) if card.suit != worse.suit and self.higher(card)
            ]
            bad, good = (odds.winners for odds in self.odds.values())
            winners = sorted((card for card in bad if bad[card] > good[card] + CLEAR), reverse=True)
            caught = [each for card in winners for each in self.honours_out(card.suit) if each < card]
            costly = (*filter(self.worth, winners), *caught)
            own = next(
                (card for card in costly if self.same_suit or card != self.guarded_by(self.better)), None
            )
            stuck = Fact(Clue.NO_EXIT, own, count=sum(not self.lower(card) for card in exits))
            low = [c for c in exits if c != self.better and self.lower(c) <= min(FEW, self.higher(c))]
            if low and not own:
                spent = min(low, key=lambda card: (self.lower(card), not self.guarded_by(card)))
                stuck = replace(stuck, card=self.guarded_by(spent), cards=(spent,))
            pays = self.pays(worse, self.view.seat) if worse in self.terms.stakes else None
            facts = self.overtakes or self.may_win(), pays, stuck, self.safer()
            yield from _fits(Idea.OFF_LEAD, [_ON_LEAD] * ((stuck.count or 0) <= FEW), *facts)

    def taking_now(self) -> Iterator[Candidate]:
        """The better card will probably take the trick."""
        better, causes, kept, moment = self.better, [self.in_suit, _LATER], self.if_kept(), self.good_moment()
        if not self.lower(better):
            return
        way_out = self.way_out()
        first, why_now = self.cashed(way_out if way_out and not self.leading else self.exit())
        fresh = moment and moment.code is Clue.FRESH_SUIT and kept and kept.card and kept.suit is None
        if fresh and self.trick_price(better) == self.terms.trick_cost:
            yield from _fits(Idea.HIGH_EARLY, [self.in_suit], moment, kept, self.under_an_honour())
        if self.cover():
            yield from _fits(Idea.AWKWARD_CARD, causes, first, why_now if way_out else None)
        elif moment and kept and kept.card and not (self.leading or self.worth(better)):
            yield from _fits(Idea.TAKING, causes, moment, kept)
        elif why_now and why_now.code in (Clue.EXIT, Clue.WAY_OUT) and self.exit():
            # Nothing shows that a later trick would be dearer, so the gain is to get off lead afterwards.
            yield from _fits(Idea.WAY_OUT, causes, first, why_now, self.exit())
        elif not self.terms.counted.isdisjoint(self.outstanding):
            yield from _fits(Idea.TAKING, causes, first, why_now)

    def awkward(self) -> Iterator[Candidate]:
        """The better card will probably be beaten now, and might not be later."""
        view, better = self.view, self.better
        guard = any(card > better and card in self.terms.stakes for card in of_suit(view.hand, better.suit))
        if 2 * self.lower(better) >= self.higher(better) > 0 and not (guard and not guards(view, better)):
            cover = Fact(Clue.LAST_COVER, better, count=self.higher(better))
            alone = len(of_suit(view.hand, better.suit)) == 1
            bare = guarding(view, better) if alone else None
            yield from _fits(Idea.AWKWARD_CARD, [self.in_suit], bare, cover)

    def keeping_a_low_card(self) -> Iterator[Candidate]:
        view, worse = self.view, self.worse
        if self.lower(worse) >= self.higher(worse) or (self.same_suit and self.better < worse):
            return
        later_in_suit = Cause(Leak.IN_SUIT, suit=worse.suit)
        above = [card for card in of_suit(view.hand, worse.suit) if card > worse and not self.same_suit]
        high = [
            card for card in above if self.lower(card) > 2 * self.higher(card) and guards(view, card) <= FEW
        ]
        for card in [*filter(self.terms.stakes.__contains__, above)] or sorted(high)[:1]:
            # The better card must not be a guard that is needed as much.
            needed = self.guarded_by(self.better)
            as_much = (needed and self.worth(needed) >= self.worth(card)) or (
                self.is_low(self.better) and not (self.worth(card) or self.way_out())
            )
            if guards(view, card) <= ENOUGH_GUARDS and not as_much:
                taken = [Cause(Leak.HONOUR, card)] * (card in self.terms.stakes)
                spends = Fact(Clue.SPENDS_GUARD, card, count=guards(view, card))
                yield from _fits(Idea.GUARDS, [*taken, later_in_suit], spends, *self.instead())
        if way_out := self.way_out():
            only = self.cashes and self.exit() == Fact(Clue.EXIT, worse)
            facts = [self.cashed()[0], self.exit()] if only else [way_out, *self.instead()]
            # Where the advice is itself a way out, the point is the guard that it saves.
            guard = way_out.code is Clue.SPENDS_GUARD and self.is_low(self.better)
            yield from _fits(Idea.GUARDS if guard else Idea.WAY_OUT, [_ON_LEAD, later_in_suit], *facts)

    def burden(self) -> Card | None:
        """The card that the seat would throw first, once it is out of the better card's suit."""
        view = self.view
        # A card that could be thrown now is no reason to prepare a discard.
        others = [card for card in view.hand if card.suit != self.better.suit and self.leading]
        if self.terms.forced_king and KING_OF_HEARTS in others:
            return KING_OF_HEARTS
        costly = filter(self.is_a_burden, others)
        return max(costly, key=lambda card: (self.worth(card), -guards(view, card), card), default=None)

    def can_empty(self, most: int) -> bool:
        """The better card's suit is short, and there is time to be rid of it and to discard on it."""
        held = len(of_suit(self.view.hand, self.better.suit))
        return (
            held <= most and len(self.out(self.better.suit)) > held and len(self.view.hand) > held + FEW + 1
        )

    def emptying(self) -> Iterator[Candidate]:
        view, suit = self.view, self.better.suit
        held, other = (len(of_suit(view.hand, each)) for each in (suit, self.worse.suit))
        if not self.same_suit and other > 1 and self.can_empty(FEW):
            burden = self.burden()
            short = Fact(Clue.SHORT_SUIT, burden, suit, count=held)
            discards = [Cause(Leak.DISCARDS, suit=suit, seat=view.seat), _LATER]
            now = self.good_moment() if self.cashes else self.safer() or self.spared()
            if self.discarding:
                now = None if self.is_low(self.better) else self.if_kept()
            ways: list[Cause | list[Cause]] = [discards, self.in_suit] if held == 1 else [discards]
            if burden in self.terms.stakes and held < other:
                ways.append(Cause(Leak.HONOUR, burden))
            yield from _fits(Idea.VOID, ways, short, self.cashed()[0] if self.cashes else None, now)
