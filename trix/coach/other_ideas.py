"""The ideas that fit two contracts, two answers to a doubling turn, or two cards in Trix."""

from collections.abc import Iterator
from dataclasses import replace

from trix.coach.ideas import Idea
from trix.coach.sight import ENOUGH_GUARDS, guarding, guards
from trix.coach.why import Candidate, Cause, Clue, Fact, Leak
from trix.game.actions import Action, Double
from trix.game.cards import ACE, JACK, KING, KING_OF_HEARTS, TWO, Card, Suit, of_suit
from trix.game.contracts import Contract, hopeless_cards
from trix.game.rows import card_paths, cards_behind
from trix.game.rules import partner
from trix.game.terms import Terms
from trix.game.view import View

# A hand stands out if it is so many standard deviations from the usual one.
_SLIGHT, _NOTABLE, _GLARING = 0.3, 0.7, 1.0
# The cards that each clue counts: from a rank, to a rank, of one suit or of any.
_COUNTED: dict[Clue, tuple[int, int, Suit | None]] = {
    Clue.JACKS: (JACK, JACK, None),
    Clue.NEAR_CARDS: (9, KING, None),
    Clue.FAR_CARDS: (TWO, 4, None),
    Clue.LOW_CARDS: (TWO, 6, None),
    Clue.HIGH_CARDS: (JACK, ACE, None),
    Clue.TOP_CARDS: (KING, ACE, None),
    Clue.HIGH_DIAMONDS: (10, ACE, Suit.DIAMONDS),
    Clue.LOW_DIAMONDS: (TWO, 6, Suit.DIAMONDS),
    Clue.TOP_HEARTS: (KING, ACE, Suit.HEARTS),
}
# Whether more of those cards help (1) or hurt (-1) in each contract.
_HELPS = {
    Contract.KING: {Clue.TOP_HEARTS: -1, Clue.TOP_CARDS: -1, Clue.LOW_CARDS: 1},
    Contract.QUEENS: {Clue.TOP_CARDS: -1, Clue.LOW_CARDS: 1},
    Contract.DIAMONDS: {Clue.HIGH_DIAMONDS: -1, Clue.LOW_DIAMONDS: 1, Clue.HIGH_CARDS: -1},
    Contract.LTOOSH: {Clue.HIGH_CARDS: -1, Clue.TOP_CARDS: -1, Clue.LOW_CARDS: 1},
    Contract.TRIX: {Clue.JACKS: 1, Clue.NEAR_CARDS: 1, Clue.FAR_CARDS: -1},
}


def contract_ideas(view: View, worse: Action, better: Action) -> Iterator[Candidate]:
    assert isinstance(worse, Contract) and isinstance(better, Contract)
    if view.rules.redeals and hopeless_cards(better, view.hand):
        yield Candidate(Idea.CONTRACT, [Cause(Leak.POOR_HAND)], [Fact(Clue.THROWS_IN)])
    helps, hurts = _strengths(view, better, worse, 1), _strengths(view, worse, better, -1)
    for code, strengths in ((Leak.GOOD_HAND, helps), (Leak.POOR_HAND, hurts)):
        if facts := _above(strengths, _NOTABLE if sum(strengths.values()) > 0 else 2 * _GLARING):
            ideas = {Contract.TRIX: Idea.TRIX_HAND, Contract.LTOOSH: Idea.LOW_HAND, None: Idea.CONTRACT}
            # Where one contract holds the other, the part between them makes either figure.
            codes = (Leak.GOOD_HAND, Leak.POOR_HAND) if set(worse.parts) & set(better.parts) else (code,)
            for each in codes:
                yield Candidate(ideas.get(facts[0].contract, Idea.CONTRACT), [Cause(each)], facts[:2])
    # A slight matter is a reason only if another points the same way.
    least = _SLIGHT if _above(helps, _SLIGHT) and _above(hurts, _SLIGHT) else 1.5 * _SLIGHT
    for code, strengths in ((Leak.GOOD_HAND, helps), (Leak.POOR_HAND, hurts)):
        if facts := _above(strengths, least):
            yield Candidate(Idea.CONTRACT, [Cause(code)], facts[:1])


def both_contracts(view: View, worse: Action, better: Action, facts: list[Fact]) -> list[Fact]:
    """The idea's facts, with a word on each contract."""
    assert isinstance(worse, Contract) and isinstance(better, Contract)
    helps, hurts = _strengths(view, better, worse, 1), _strengths(view, worse, better, -1)
    # A weakness that tells against both contracts decides nothing, so it is the last to be named.
    flaws = {fact.code for fact in _above(_strengths(view, better, worse, -1), _SLIGHT)}
    hurts = {fact: hurts[fact] for fact in _above(hurts, _SLIGHT) if fact.code not in flaws} or hurts
    pro = _weightiest(helps, facts, 1.1 * _SLIGHT)
    con = _weightiest(hurts, facts, 1.1 * _SLIGHT if pro else _SLIGHT)[: 3 - len(pro)]
    if set(worse.parts) & set(better.parts):
        return [*pro, *con]
    return [*pro, *(con or [Fact(Clue.KEEPS_WELL)]), *[Fact(Clue.FORGIVING)] * (not pro)]


def _weightiest(strengths: dict[Fact, float], first: list[Fact], least: float) -> list[Fact]:
    """Two facts at most, of different kinds. A slighter one is named where there is nothing else."""
    facts = [*filter(strengths.__contains__, first), *_above(strengths, least)]
    return list({fact.code: fact for fact in facts or _above(strengths, _SLIGHT)[:1]}.values())[:2]


def _strengths(view: View, contract: Contract, other: Contract, sign: int) -> dict[Fact, float]:
    """By how much each fact makes the hand better (1) or worse (-1) for a contract than most."""
    strengths: dict[Fact, float] = {}
    # A penalty that both contracts have is no reason to prefer either.
    for part in (part for part in contract.parts if part not in other.parts):
        for clue, helps in _HELPS[part].items():
            low, high, suit = _COUNTED[clue]
            count = sum(low <= card.rank <= high and suit in (None, card.suit) for card in view.hand)
            usual = (high - low + 1) / (1 if suit is None else len(Suit))
            strength = (count - usual) / (0.6 * usual) ** 0.5
            # One card more or less than usual is a slight matter, unless it is a jack or a top heart.
            if count and abs(count - round(usual)) < 2 and clue not in (Clue.JACKS, Clue.TOP_HEARTS):
                strength = _SLIGHT * (count - round(usual))
            # Whoever holds the king need fear no other trick, and a hand with no diamond needs no low one.
            if not (
                KING_OF_HEARTS in view.hand
                if part is Contract.KING
                else clue is Clue.LOW_DIAMONDS and not of_suit(view.hand, Suit.DIAMONDS)
            ):
                fact = Fact(clue, count=count, usual=round(usual), contract=part)
                strengths[fact] = sign * helps * strength
        if part is Contract.TRIX:
            wait, card = max((_wait(view, card), card) for card in view.hand)
            strengths[Fact(Clue.FAR_OFF, card, count=wait, contract=part)] = (
                -sign * 1.2 * _SLIGHT * (wait > 5)
            )
        for card in filter(view.hand.__contains__, Terms.of(view.rules, part).stakes):
            fact = replace(guarding(view, card), contract=part)
            strengths[fact] = sign * (guards(view, card) - ENOUGH_GUARDS + 0.5) * 0.7
            for short in _short_suit(view, card, Terms.of(view.rules, contract)):
                strengths[replace(short, contract=part)] = sign * (1.8 - 0.7 * (short.count or 0))
    return strengths


def _wait(view: View, card: Card) -> int:
    """How many cards of other hands lie on the way from the jack down to this one."""
    return sum(Card.of(rank, card.suit) not in view.hand for rank in range(card.rank, JACK + 1))


def _above(strengths: dict[Fact, float], least: float) -> list[Fact]:
    """The facts of at least that strength, the greatest first."""
    notable = sorted(
        (fact for fact in strengths if strengths[fact] >= least), key=lambda fact: -strengths[fact]
    )
    return list({(fact.code, fact.card if fact.suit is None else None): fact for fact in notable}.values())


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
            yield Candidate(Idea.DOUBLING, [Cause(Leak.BONUS, card)], [*ways, stake, second])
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
    assert isinstance(worse, Card) and isinstance(better, Card)
    side, mate = view.rules.side(view.seat), partner(view.seat)
    waiting, release = Cause(Leak.WAITING, seat=view.seat), Cause(Leak.RELEASE)
    own, spare = _own_cards_behind(view, better), _opens(view, worse)
    easy = spare.code is Clue.OPENS_NOTHING
    if mate in side and (opened := _opens(view, better)).code is Clue.OPENS:
        shown = [fact for fact in _two_behind(view, better) if fact.seat == mate]
        if shown or (not own and opened.count != spare.count):
            facts = [*(shown or [replace(opened, seat=mate)]), *[spare] * easy]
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
        opens = (_opens(view, card) for card in view.legal if isinstance(card, Card))
        fewer = (instead.count or 0) < (spare.count or 0)
        no_more = (instead.count or 0) <= (spare.count or 0)
        if shown or fewer or (own and no_more and not _own_cards_behind(view, worse)):
            # A card that opens nothing would give away less still, so the note says why it waits.
            idle = [fact for fact in opens if fact.code is Clue.OPENS_NOTHING and instead.count]
            why = (
                [own, *[instead] * ((own.count or 0) < (instead.count or 0) < (spare.count or 0) - 2)]
                if own
                else [instead, *idle[:1]] * fewer
            )
            facts = [spare, *shown, *why][:3]
            yield Candidate(Idea.HOLDING_BACK, [release], facts)
            # Those who are blocked in one row must open another, which may be the seat's own.
            yield from [Candidate(Idea.HOLDING_BACK, [waiting], facts)] * fewer
    if own or (instead.count or 0) < (spare.count or 1):
        yield Candidate(None, [], [spare, own or instead])
    else:
        sizes = sorted((size, seat) for seat, size in enumerate(view.hand_sizes) if size and seat not in side)
        nearest = [Fact(Clue.NEARLY_OUT, seat=seat, count=size) for size, seat in sizes[:1]]
        yield Candidate(None, [], [*nearest, *shown])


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
