"""The ideas that fit two contracts, two answers to a doubling turn, or two cards in Trix."""

from collections.abc import Iterator
from dataclasses import replace

from trix.coach.ideas import Idea
from trix.coach.sight import ENOUGH_GUARDS, guarding, guards
from trix.coach.why import MOST_FACTS, Candidate, Cause, Clue, Fact, Leak
from trix.game.actions import Action, Double
from trix.game.cards import ACE, JACK, KING, KING_OF_HEARTS, TWO, Card, Suit, of_suit
from trix.game.contracts import Contract, hopeless_cards
from trix.game.rows import card_paths, cards_behind
from trix.game.rules import partner
from trix.game.terms import Terms
from trix.game.view import View

# A fact's weight is about 1 where it would strike a player at once.
_SLIGHT, _STRIKING, _FAR, _NAMED = 0.25, 0.85, 5, 3
# How much each contract cares who wins the tricks of a suit that holds no penalty.
_PLAIN_SUIT = {Contract.KING: 0.35, Contract.QUEENS: 0.55, Contract.DIAMONDS: 0.35, Contract.LTOOSH: 1.0}


def contract_ideas(view: View, worse: Action, better: Action) -> Iterator[Candidate]:
    assert isinstance(worse, Contract) and isinstance(better, Contract)
    if view.rules.redeals and hopeless_cards(better, view.hand):
        yield Candidate(Idea.CONTRACT, [Cause(Leak.POOR_HAND)], [Fact(Clue.THROWS_IN)])
    for facts in (_telling(view, better, worse, 1), _telling(view, worse, better, -1)):
        for fact in list(facts)[:1]:
            ideas = {Contract.TRIX: Idea.TRIX_HAND, Contract.LTOOSH: Idea.LOW_HAND}
            idea = ideas.get(fact.contract) if fact.contract and facts[fact] >= _STRIKING else None
            own = Leak.GOOD_HAND if fact.contract in better.parts else Leak.POOR_HAND
            # Where one contract holds the other, the part between them makes either figure.
            for code in (Leak.GOOD_HAND, Leak.POOR_HAND) if set(worse.parts) & set(better.parts) else (own,):
                yield Candidate(idea or Idea.CONTRACT, [Cause(code)], [])


def both_contracts(view: View, worse: Action, better: Action) -> list[Fact]:
    """The cards that speak for the better contract and against the worse, and its chief risk."""
    assert isinstance(worse, Contract) and isinstance(better, Contract)
    helps, hurts = _telling(view, better, worse, 1), _telling(view, worse, better, -1)
    weights = helps | hurts
    seconds = sorted([*helps][1:2] + [*hurts][1:2], key=lambda fact: -weights[fact])
    facts = [fact for fact in weights if fact in [*helps][:1] + [*hurts][:1] + seconds[:1]]
    flaws, lures = _telling(view, better, worse, -1), _telling(view, worse, better, 1)
    if not (hurts or set(worse.parts) < set(better.parts)):
        facts.append(Fact(Clue.KEEPS_WELL, count=int(bool(lures))))
    facts += [Fact(Clue.FORGIVING)] * (not helps and set(worse.parts).isdisjoint(better.parts))
    if doubt := next((fact for fact in flaws if flaws[fact] >= _STRIKING), None):
        facts.append(replace(doubt, conceded=True))
    return facts


def _telling(view: View, contract: Contract, other: Contract, sign: int) -> dict[Fact, float]:
    """What speaks for (1) or against (-1) a contract more than it does the other, the weightiest first."""
    shared = {replace(fact, contract=None): weight for fact, weight in _weighed(view, other, sign)}
    found: dict[Clue, tuple[Fact, float]] = {}
    for fact, weight in reversed(_weighed(view, contract, sign)):
        weight -= 0.7 * max(shared.get(replace(fact, contract=None), 0), 0)
        if weight >= _SLIGHT and fact.contract not in other.parts:
            # One fact of each kind is enough, and an empty suit is a short one.
            void = fact.code is Clue.LOW_SUIT and not fact.cards
            found.setdefault(Clue.SHORT_SUIT if void else fact.code, (fact, weight))
    return dict(sorted(found.values(), key=lambda pair: -pair[1]))


def _weighed(view: View, contract: Contract, sign: int) -> list[tuple[Fact, float]]:
    weighed = [
        (replace(fact, contract=part), sign * weight)
        for part in contract.parts
        for fact, weight in (_for_rows(view) if part is Contract.TRIX else _for_tricks(view, part, contract))
    ]
    return sorted(weighed, key=lambda pair: pair[1])


def _for_rows(view: View) -> Iterator[tuple[Fact, float]]:
    """A weight is above 0 if the fact helps the contract, and below if it hurts."""
    jacks = sum(card.rank == JACK for card in view.hand)
    yield Fact(Clue.JACKS, count=jacks), 0.5 * (jacks - 1)
    waits = {
        card: sum(Card.of(rank, card.suit) not in view.hand for rank in range(card.rank, JACK + 1))
        for card in sorted(view.hand, key=lambda card: card.rank)
    }
    far, longest = tuple(card for card in waits if waits[card] > _FAR), max(waits.values())
    if far:
        yield Fact(Clue.FAR_CARDS, cards=far[:_NAMED]), -0.25 * len(far) - 0.15 * (longest - _FAR - 1)
    if (lowest := next(iter(waits))).rank > 3:
        yield Fact(Clue.NEAR_CARDS, cards=(lowest,)), 1.0


def _for_tricks(view: View, part: Contract, whole: Contract) -> Iterator[tuple[Fact, float]]:
    stakes, ace = Terms.of(view.rules, whole).stakes, Card.of(ACE, Suit.HEARTS)
    told = {*stakes, KING_OF_HEARTS, *[ace] * (KING_OF_HEARTS in stakes)}
    own = [card for card in sorted(view.hand) if card in Terms.of(view.rules, part).stakes]
    for card in own:
        scale = 0.7 if card == KING_OF_HEARTS else 0.55
        yield guarding(view, card), scale * (min(guards(view, card), 5) - ENOUGH_GUARDS + 0.5)
        for short in _short_suit(view, card, Terms.of(view.rules, whole)):
            # High cards take their tricks before the suit is empty.
            dear = sum(each.rank > JACK for each in view.hand if each.suit == short.suit) * (part != whole)
            yield short, scale * max(2.6 - (short.count or 0) - dear, 0)
    if part is Contract.KING and own:
        return  # Whoever holds the king need fear no other trick.
    if part is Contract.KING:
        few = max(ENOUGH_GUARDS + 1 - guards(view, ace), 0)
        yield Fact(Clue.TOP_HEARTS, count=int(ace in view.hand)), -0.3 * few if ace in view.hand else 0.6
    tops = tuple(card for rank in (ACE, KING) for card in sorted(view.hand) if card.rank == rank)
    weight = -0.4 * max(len(tops) - 2, 0) if tops else 1.5
    yield Fact(Clue.TOP_CARDS, cards=tops[:_NAMED]), _PLAIN_SUIT[part] * weight
    for suit in Suit:
        held = tuple(sorted(of_suit(view.hand, suit)))
        scale = 1.6 if (part, suit) == (Contract.DIAMONDS, Suit.DIAMONDS) else _PLAIN_SUIT[part]
        if scale <= 1 and not told.isdisjoint(held):
            continue  # Another fact says more of that card.
        # Each round of a suit takes the lowest card left, and few suits go round four times.
        risk = sum(max(card.rank - 4 - 3 * turn, 0) for turn, card in enumerate(held[:ENOUGH_GUARDS])) / 7
        if risk > 0.7:
            yield Fact(Clue.HIGH_SUIT, suit=suit, cards=held), -scale * min(risk - 0.2, 1.5)
        elif risk < 0.2 and (len(held) > 2 or scale > 1 or not held):
            yield Fact(Clue.LOW_SUIT, suit=suit, cards=held), scale * (0.4 + 0.15 * abs(len(held) - 3))


def doubling_ideas(view: View, worse: Action, better: Action) -> Iterator[Candidate]:
    if isinstance(worse, Double):
        card = worse.card
        facts = [Fact(Clue.EXPOSED, card, count=guards(view, card)), _stake(view, card)]
        yield Candidate(Idea.BARE_DOUBLE, [Cause(Leak.CHARGE, card)], facts)
        # A double also shows the others which suit to lead.
        if guards(view, card) <= ENOUGH_GUARDS:
            yield Candidate(Idea.BARE_DOUBLE, [Cause(Leak.HONOUR, card)], facts)
        yield Candidate(None, [], facts)
    elif isinstance(better, Double):
        # A pass ends the turn, and so gives up every double that the hand has.
        ways, stake = _ways_to_give_away(view, better.card), _stake(view, better.card)
        yield Candidate(Idea.DOUBLING, [Cause(Leak.BONUS, better.card)], [*ways, stake])
        for card in (each.card for each in view.legal if isinstance(each, Double) and each != better):
            second = replace(_stake(view, card), code=Clue.SECOND_DOUBLE)
            yield Candidate(
                Idea.DOUBLING,
                [Cause(Leak.BONUS, card)],
                [*ways[:1], stake, *_ways_to_give_away(view, card)[:1], second],
            )
        yield Candidate(None, [], [*ways, stake])


def _stake(view: View, card: Card) -> Fact:
    return Fact(Clue.STAKE, card, count=view.terms.stakes[card])


def _ways_to_give_away(view: View, card: Card) -> list[Fact]:
    count = guards(view, card)
    ways = [Fact(Clue.GUARDED, card, count=count)] * (count >= ENOUGH_GUARDS - 1)
    ways += _short_suit(view, card, view.terms)
    ways += [Fact(Clue.SHELTERED, card)] * (view.terms.hearts_banned and card.suit is Suit.HEARTS)
    return ways[:2]


def _short_suit(view: View, card: Card, terms: Terms) -> list[Fact]:
    """The short suit on which the card could be thrown, unless the king would have to go first."""
    if terms.forced_king and card != KING_OF_HEARTS and KING_OF_HEARTS in view.hand:
        return []
    led = [suit for suit in Suit if suit != card.suit and not (terms.hearts_banned and suit is Suit.HEARTS)]
    suits = [
        (len(cards), suit)
        for suit in led
        if terms.stakes.keys().isdisjoint(cards := of_suit(view.hand, suit))
    ]
    return [Fact(Clue.SHORT_SUIT, card, suit, count=held) for held, suit in sorted(suits)[:1] if held <= 2]


def row_ideas(view: View, worse: Action, better: Action) -> Iterator[Candidate]:
    """The partner's face-up two is named wherever it waits behind either card."""
    assert isinstance(worse, Card) and isinstance(better, Card)
    side = view.rules.side(view.seat)
    twos = [fact for card in (better, worse) for fact in _two_behind(view, card) if fact.seat in side]
    for idea, causes, facts in _row_ideas(view, worse, better):
        rest = [fact for fact in facts if not (twos and twos[0].card == fact.card == better)]
        with_twos = list(dict.fromkeys([*rest[: MOST_FACTS - len(twos)], *twos]))
        yield Candidate(idea, causes, facts if set(twos) <= set(facts) else with_twos)


def _row_ideas(view: View, worse: Card, better: Card) -> Iterator[Candidate]:
    side, mate = view.rules.side(view.seat), partner(view.seat)
    waiting, release = Cause(Leak.WAITING, seat=view.seat), Cause(Leak.RELEASE)
    own, spare = _own_cards_behind(view, better), _opens(view, worse)
    easy = spare.code is Clue.OPENS_NOTHING
    if mate in side and (opened := _opens(view, better)).code is Clue.OPENS:
        shown = [fact for fact in _two_behind(view, better) if fact.seat == mate]
        if shown or (not own and (opened.count or 0) > (spare.count or 0)):
            facts = [*(shown or [replace(opened, seat=mate)]), *[spare] * (easy or not shown)]
            yield Candidate(Idea.PARTNERS_WAY, [Cause(Leak.WAITING, seat=mate)], facts)
    if own:
        differs = not _own_cards_behind(view, worse) or (_opens(view, better).count or 0) < (spare.count or 0)
        yield Candidate(
            Idea.SPARE_MOVE if easy else Idea.OWN_WAY, [waiting], [own, *[spare] * (easy or differs)]
        )
    instead, shown = (
        _opens(view, better),
        [fact for fact in _two_behind(view, worse) if fact.seat not in side],
    )
    if not easy:
        fewer = (instead.count or 0) < (spare.count or 0)
        no_more = (instead.count or 0) <= (spare.count or 0)
        blocked, freed = (_waiting_opponent(view, card) for card in (worse, better))
        # An opponent's two is no reason if the other card frees one whose holder is as near to going out.
        urgent = blocked and (not freed or (freed.count or 0) > (blocked.count or 0))
        if urgent or fewer or (own and no_more and not _own_cards_behind(view, worse)):
            why = [own] if own else [instead] * fewer
            facts = [spare, *shown, *why][:MOST_FACTS]
            if urgent and freed and not why:
                facts = [*shown, freed]
            yield Candidate(Idea.HOLDING_BACK, [release], facts)
            # Those who are blocked in one row must open another, which may be the seat's own.
            yield from [Candidate(Idea.HOLDING_BACK, [waiting], facts)] * fewer
    if own or (instead.count or 0) < (spare.count or 1):
        yield Candidate(None, [], [spare, own or instead])
    else:
        sizes = sorted((size, seat) for seat, size in enumerate(view.hand_sizes) if size and seat not in side)
        nearest = [Fact(Clue.NEARLY_OUT, seat=seat, count=size) for size, seat in sizes[:1]]
        yield Candidate(
            None, [], [*shown, *nearest] if shown and shown[0].seat == nearest[0].seat else shown or nearest
        )


def _waiting_opponent(view: View, card: Card) -> Fact | None:
    """The opponent whose face-up two waits behind the card, with the size of that hand."""
    for fact in _two_behind(view, card):
        if fact.seat is not None and fact.seat not in view.rules.side(view.seat):
            return Fact(Clue.LESS_URGENT, card, seat=fact.seat, count=view.hand_sizes[fact.seat])
    return None


def _opens(view: View, card: Card) -> Fact:
    if all(path[0] in view.hand for path in card_paths(card)):
        return Fact(Clue.OPENS_NOTHING, card)
    return Fact(Clue.OPENS, card, count=sum(other not in view.hand for other in cards_behind(card)))


def _own_cards_behind(view: View, card: Card) -> Fact | None:
    """The hand's card that waits behind this one and behind the most cards of other hands."""
    roads = [
        (sum(other not in view.hand for other in path[:step]), own)
        for path in card_paths(card)
        for step, own in enumerate(path)
        if own in view.hand
    ]
    count, farthest = max(roads, default=(0, card))
    return Fact(Clue.OWN_BEHIND, farthest, count=count) if count else None


def _two_behind(view: View, card: Card) -> list[Fact]:
    two = Card.of(TWO, card.suit)
    seat = view.face_up.get(two, view.seat)
    return [Fact(Clue.TWO_BEHIND, card, seat=seat)] * (seat != view.seat and two in cards_behind(card))
