"""The ideas that fit two cards in a trick contract. Each finder yields the most particular first."""

from collections.abc import Iterator

from trix.coach.ideas import Idea
from trix.coach.why import Candidate, Cause, Clue, Fact, Leak
from trix.game.actions import Action
from trix.game.cards import JACK, Card, Suit, of_suit
from trix.game.rules import SEATS, partner
from trix.game.view import View

_SHORT = 2
_NOW, _LOAD, _LATER, _ON_LEAD = map(Cause, (Leak.THIS_TRICK, Leak.LOAD, Leak.LATER, Leak.ON_LEAD))


def trick_ideas(view: View, worse: Action, better: Action) -> Iterator[Candidate]:
    assert isinstance(worse, Card) and isinstance(better, Card)
    pair = _Pair(view, worse, better)
    yield from pair.loading_the_partner()
    yield from pair.playing_an_honour()
    yield from pair.winning_this_trick()
    yield from pair.honours_to_come()
    yield from pair.following_high()
    yield from pair.choosing_a_suit()
    yield from pair.helping_the_partner()


def guards(view: View, card: Card) -> int:
    """The number of lower cards of its suit in the hand."""
    return sum(other < card for other in of_suit(view.hand, card.suit))


class _Pair:
    """The two cards, and what the seat can see around them."""

    def __init__(self, view: View, worse: Card, better: Card) -> None:
        self.view, self.worse, self.better = view, worse, better
        self.trick, self.terms, self.side = view.trick, view.terms, view.rules.side(view.seat)
        self.outstanding = view.outstanding
        self.to_play = [
            (view.seat + turn) % len(SEATS) for turn in range(1, len(SEATS) - len(view.trick.cards))
        ]
        self.leading = not view.trick.cards
        self.discarding = not self.leading and better.suit != view.trick.suit
        self.partner_winning = not self.leading and view.trick.taker in self.side

    def loading_the_partner(self) -> Iterator[Candidate]:
        if self.partner_winning and not self.on_top(self.worse):
            pays = self.pays(self.worse, self.trick.taker)
            if self.price(self.worse, self.trick.taker) > self.price(self.better, self.trick.taker):
                yield Candidate(Idea.PARTNER, [_LOAD], [self.winning(), pays])

    def playing_an_honour(self) -> Iterator[Candidate]:
        """One of the two cards is the king or a queen."""
        view, worse, better = self.view, self.worse, self.better
        if better in self.terms.stakes:
            idea = Idea.GIVING_A_DOUBLE if better in view.doubled else Idea.SHEDDING
            facts = []
            if not self.on_top(better) and not self.partner_winning:
                facts = [self.winning(), self.pays(better, self.trick.taker)]
            elif self.to_play and (self.higher(better) or not self.on_top(better)):
                facts = [self.guarded(better), *[self.beaten_by(better)] * self.on_top(better)]
            if facts:
                yield from (
                    Candidate(idea, [Cause(code, better)], facts) for code in (Leak.HONOUR, Leak.BONUS)
                )
            yield from self.losing_a_double()
        if worse in self.terms.stakes and self.on_top(worse):
            standing = [self.beaten_by(worse)] if self.to_play else self.overtakes()
            for code in (Leak.HONOUR, Leak.CHARGE):
                yield Candidate(
                    Idea.OWN_HONOUR, [Cause(code, worse)], [*standing, self.pays(worse, view.seat)]
                )

    def losing_a_double(self) -> Iterator[Candidate]:
        better, seat = self.better, self.view.seat
        if better not in self.view.doubled:
            return
        charge = [Cause(Leak.CHARGE, better)]
        cheaper = (
            self.terms.settle(seat, seat, partner(seat)).charged
            != self.terms.settle(seat, seat, seat).charged
        )
        if self.leading and cheaper:
            own_lead = Fact(Clue.OWN_LEAD, better, count=self.terms.costs[better], gain=None)
            yield Candidate(Idea.LOSING_DOUBLE, charge, [self.guarded(better), own_lead])
        elif self.partner_winning and not self.on_top(better):
            facts = [self.winning(), self.pays(better, self.trick.taker)]
            yield Candidate(Idea.LOSING_DOUBLE, charge, facts)

    def winning_this_trick(self) -> Iterator[Candidate]:
        """The worse card is the likelier to take the trick, or takes a dearer one."""
        view, worse, better, suit = self.view, self.worse, self.better, self.worse.suit
        if not self.on_top(worse) or (better.suit == suit and better > worse):
            return
        for card in self.honours_out(suit):
            holder = view.face_up.get(card)
            if card < worse and self.to_play and holder in (None, *self.to_play) and holder not in self.side:
                idea = Idea.UNDER_THE_HONOUR if holder is None else Idea.READING_DOUBLES
                facts = [self.whereabouts(card), self.pays(card, view.seat)]
                yield Candidate(idea, [Cause(Leak.HONOUR, card), _NOW], facts)
        staying_under = [*self.in_trick(), *(self.overtakes() or [self.beaten_by(better)])]
        for card in filter(self.terms.stakes.__contains__, self.trick.cards):
            yield Candidate(Idea.STAYING_UNDER, [Cause(Leak.HONOUR, card), _NOW], staying_under)
        out = self.out(suit)
        voids = [seat for seat in self.to_play if suit in view.voids[seat] and seat not in self.side]
        if out and voids and self.terms.counted:
            void = Fact(Clue.VOID, suit=suit, seat=voids[0])
            yield Candidate(
                Idea.OPPONENTS_VOID, [_NOW], [void, *(self.overtakes() or [self.beaten_by(worse)])]
            )
        if self.to_play and len(out) <= len(self.to_play) and (self.terms.counted or not self.higher(worse)):
            facts = [self.suit_left(suit), *(self.overtakes() or [self.beaten_by(worse)] * bool(out))]
            yield Candidate(Idea.COUNTING, [_NOW], facts)
        if not self.leading:
            facts = (
                staying_under
                if self.in_trick() or not self.to_play
                else [*staying_under, self.suit_left(suit)]
            )
            yield Candidate(Idea.STAYING_UNDER, [_NOW], facts)
        elif self.higher(better) and (self.lower(better) < self.lower(worse) or not self.higher(worse)):
            low = (
                self.undercut_by(better)
                if self.lower(better) <= self.higher(better)
                else self.beaten_by(better)
            )
            high = (
                self.beaten_by(worse) if self.higher(worse) <= self.lower(worse) else self.undercut_by(worse)
            )
            yield Candidate(Idea.LOW_LEAD, [_NOW], [high, low])
        facts = self.overtakes() or [self.beaten_by(worse)]
        exits = [card for card in view.hand if card != better and self.higher(card) and not self.lower(card)]
        if self.higher(worse) < self.higher(better) or self.overtakes():
            yield Candidate(Idea.OFF_LEAD, [_ON_LEAD], [*facts, *[Fact(Clue.NO_EXIT)] * (not exits)])

    def honours_to_come(self) -> Iterator[Candidate]:
        """The points go with a king or a queen that is still in a hand."""
        view, worse, better = self.view, self.worse, self.better
        for card in sorted(self.honours_out(better.suit), key=lambda card: -self.price(card, view.seat)):
            holder, taken, seen = view.face_up.get(card), Cause(Leak.HONOUR, card), self.whereabouts(card)
            if better > card and (worse.suit != better.suit or worse < better):
                causes = [taken, Cause(Leak.IN_SUIT, suit=better.suit)]
                if holder is not None and holder not in self.to_play and self.on_top(better):
                    facts = [Fact(Clue.DOUBLER_PLAYED, card, seat=holder), self.if_kept()]
                    yield Candidate(Idea.READING_DOUBLES, causes, facts)
                yield Candidate(Idea.CATCHERS, causes, [seen, self.if_kept()])
            elif self.leading and better < card and holder not in self.side and worse.suit != better.suit:
                idea = Idea.HUNTING if holder is None else Idea.HUNTING_A_DOUBLE
                facts = [seen, self.suit_left(better.suit)]
                yield from (Candidate(idea, [cause], facts) for cause in (taken, Cause(Leak.BONUS, card)))
        for card in self.terms.stakes:
            if card in view.hand and card.suit == worse.suit != better.suit and worse < card:
                yield Candidate(Idea.GUARDS, [Cause(Leak.HONOUR, card)], [self.spends_guard(card)])
            if card in view.hand and card.suit != better.suit:
                for void in self.emptying():
                    causes = [Cause(Leak.HONOUR, card), *void.causes]
                    yield void._replace(causes=causes, facts=[*void.facts, self.guarded(card)])

    def following_high(self) -> Iterator[Candidate]:
        """The better card is the higher of two in one suit."""
        worse, better, suit = self.worse, self.better, self.better.suit
        if self.discarding or worse.suit != suit or better < worse:
            return
        kept = self.if_kept() if self.lower(better) else None
        causes = Cause(Leak.IN_SUIT, suit=suit), _LATER
        for cause in causes:
            if not self.on_top(better):
                ducks = Fact(Clue.BOTH_DUCK, self.trick.top, seat=self.trick.taker)
                yield Candidate(Idea.DUCKING, [cause], [ducks, *filter(None, [kept])])
            elif not self.to_play:
                price = Fact(Clue.TRICK_PRICE, count=self.trick_price())
                if not price.count:
                    yield Candidate(Idea.FREE_TRICK, [cause], [price, *filter(None, [kept])])
                elif self.on_top(worse) or self.partner_winning:
                    yield Candidate(
                        Idea.TAKING_HIGH, [cause], [Fact(Clue.OURS_ANYWAY), *filter(None, [kept])]
                    )
                else:
                    yield Candidate(Idea.TAKING, [cause], [price, *filter(None, [kept])])
            elif self.on_top(worse) and not self.higher(worse):
                yield Candidate(Idea.TAKING_HIGH, [cause], [self.beaten_by(worse)])
            elif cause is causes[0]:
                yield from self.spending_the_better(cause)
                yield from self.keeping_a_way_out()
            elif not self.leading:
                price = Fact(Clue.TRICK_PRICE, count=self.trick_price())
                yield Candidate(Idea.TAKING, [cause], [price, *filter(None, [kept])])

    def choosing_a_suit(self) -> Iterator[Candidate]:
        """The seat leads or discards, and so chooses which suit to spend."""
        view, worse, better = self.view, self.worse, self.better
        if not (self.leading or self.discarding):
            return
        in_suit = Cause(Leak.IN_SUIT, suit=better.suit)
        if (
            self.discarding
            and better.suit is Suit.DIAMONDS
            and better in self.terms.counted
            and not self.partner_winning
            and self.lower(better)
            and worse.suit != better.suit
        ):
            yield Candidate(
                Idea.SHEDDING_DIAMONDS, [Cause(Leak.DIAMONDS), in_suit], [self.winning(), self.if_kept()]
            )
        if self.lower(better) <= 1:
            yield from self.emptying()
        if self.discarding and self.lower(better):
            harmless = [self.suit_left(worse.suit)] * (not self.out(worse.suit))
            yield Candidate(
                Idea.DISCARDING, [in_suit], [self.if_kept(), *(harmless or [self.guarded(better)])]
            )
        elif self.leading:
            yield from self.spending_the_better(in_suit)
        yield from self.keeping_a_way_out()
        yield from self.emptying()
        highest = max(of_suit(view.hand, worse.suit))
        if worse.suit != better.suit and worse < highest and self.lower(highest) > self.lower(worse):
            yield Candidate(Idea.GUARDS, [Cause(Leak.IN_SUIT, suit=worse.suit)], [self.spends_guard(highest)])

    def helping_the_partner(self) -> Iterator[Candidate]:
        view, worse, better, mate = self.view, self.worse, self.better, partner(self.view.seat)
        if mate not in self.side:
            return
        if self.leading and better.suit in view.voids[mate] and worse.suit != better.suit:
            discards = Cause(Leak.DISCARDS, suit=better.suit, seat=mate)
            yield Candidate(Idea.PARTNERS_VOID, [discards], [Fact(Clue.VOID, suit=better.suit, seat=mate)])
        for card in self.honours_out(worse.suit):
            if view.face_up.get(card) == mate:
                for code in (Leak.HONOUR, Leak.CHARGE):
                    yield Candidate(Idea.COVERING_PARTNER, [Cause(code, card)], [self.whereabouts(card)])
        if self.partner_winning and self.on_top(better) and not self.on_top(worse):
            yield Candidate(Idea.COVERING_PARTNER, [Cause(Leak.PARTNER)], [self.winning()])

    def spending_the_better(self, cause: Cause) -> Iterator[Candidate]:
        """The better card goes on top while others have yet to play."""
        better, out = self.better, len(self.out(self.better.suit))
        if not self.lower(better):
            return
        followed = not any(better.suit in self.view.voids[seat] for seat in self.to_play)
        if better.rank >= JACK and self.higher(better) <= 1 and followed and out >= 2 * len(self.to_play):
            facts = [Fact(Clue.FRESH_SUIT, suit=better.suit, count=out), self.if_kept()]
            yield Candidate(Idea.HIGH_EARLY, [cause], facts)
        elif self.higher(better):
            yield Candidate(Idea.AWKWARD_CARD, [cause], [self.beaten_by(better), self.if_kept()])
        else:
            yield Candidate(Idea.TAKING, [cause], [self.if_kept()])

    def keeping_a_way_out(self) -> Iterator[Candidate]:
        worse = self.worse
        if self.lower(worse) < self.higher(worse) and self.lower(worse) <= _SHORT:
            yield Candidate(Idea.WAY_OUT, [_ON_LEAD], [self.undercut_by(worse)])

    def emptying(self) -> Iterator[Candidate]:
        view, suit = self.view, self.better.suit
        held = len(of_suit(view.hand, suit))
        if (
            suit != self.worse.suit
            and held <= _SHORT + 1
            and len(self.out(suit)) > held
            and (held <= _SHORT or held < len(of_suit(view.hand, self.worse.suit)))
        ):
            discards = Cause(Leak.DISCARDS, suit=suit, seat=view.seat)
            yield Candidate(Idea.VOID, [discards], [Fact(Clue.SHORT_SUIT, suit=suit, count=held)])

    # What the seat can see.

    def out(self, suit: Suit) -> list[Card]:
        return of_suit(self.outstanding, suit)

    def honours_out(self, suit: Suit) -> list[Card]:
        return [card for card in self.out(suit) if card in self.terms.stakes]

    def higher(self, card: Card) -> int:
        return sum(other > card for other in self.out(card.suit))

    def lower(self, card: Card) -> int:
        return sum(other < card for other in self.out(card.suit))

    def on_top(self, card: Card) -> bool:
        return self.leading or (card.suit == self.trick.suit and card > self.trick.top)

    def price(self, card: Card, taker: int) -> int:
        """What the card would cost a seat that took it in this trick."""
        return self.pays(card, taker).count or 0

    def trick_price(self) -> int:
        cards = *self.trick.cards, self.better
        return self.terms.trick_cost + sum(self.price(card, self.view.seat) for card in cards)

    # The facts that a note can state.

    def pays(self, card: Card, taker: int) -> Fact:
        cost, gain = self.terms.costs[card], None
        if card in self.view.doubled:
            charged, gainer = self.terms.settle(self.view.doubled[card], taker, self.trick.leader)
            cost += charged * self.terms.stakes[card]
            gain = self.terms.stakes[card] if gainer == self.view.seat else None
        return Fact(Clue.PAYS, card, seat=taker, count=cost, gain=gain)

    def winning(self) -> Fact:
        return Fact(Clue.WINNING, self.trick.top, seat=self.trick.taker)

    def overtakes(self) -> list[Fact]:
        if self.leading or self.on_top(self.better) or not self.on_top(self.worse):
            return []
        return [Fact(Clue.OVERTAKES, self.trick.top, seat=self.trick.taker)]

    def in_trick(self) -> list[Fact]:
        prices = [(self.price(card, self.view.seat), card) for card in self.trick.cards]
        return [Fact(Clue.IN_TRICK, card, count=price) for price, card in sorted(prices)[-1:] if price]

    def whereabouts(self, card: Card) -> Fact:
        holder = self.view.face_up.get(card)
        return Fact(Clue.STILL_OUT if holder is None else Clue.FACE_UP, card, seat=holder)

    def suit_left(self, suit: Suit) -> Fact:
        return Fact(Clue.SUIT_LEFT, suit=suit, count=len(self.out(suit)))

    def beaten_by(self, card: Card) -> Fact:
        return Fact(Clue.HIGHER_OUT, card, count=self.higher(card))

    def undercut_by(self, card: Card) -> Fact:
        return Fact(Clue.LOWER_OUT, card, count=self.lower(card))

    def if_kept(self) -> Fact:
        return Fact(Clue.IF_KEPT, self.better, count=self.lower(self.better))

    def guarded(self, card: Card) -> Fact:
        return Fact(Clue.GUARDS, card, count=guards(self.view, card))

    def spends_guard(self, card: Card) -> Fact:
        return Fact(Clue.SPENDS_GUARD, card, count=guards(self.view, card))
