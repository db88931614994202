"""Finds what each event of a deal gives the seats to talk about."""

from collections.abc import Iterator, Sequence
from functools import reduce

from trix.game import events
from trix.game.actions import PASS, Action
from trix.game.cards import ACE, JACK, KING_OF_HEARTS, TWO, Card
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, left_after
from trix.game.deal import Phase
from trix.game.rows import Rows
from trix.game.rules import SEATS, partner
from trix.game.scoring import Score, ScoreCause, add_up, places, points_by_seat, side_points
from trix.game.tricks import Trick
from ui.table.talk.memory import Recollections
from ui.table.talk.public import PublicView
from ui.table.talk.topics import Cue, Topic

_HEAVY = -100
_FAR_BEHIND = 250
_EARLY_TRICKS = 3
_LOW_RANK = 5
_RUN = 4
_MANY_DIAMONDS = 3
_COUNTED_AT = 10
_PAINFUL = -50
_MANY_PASSES = 3
_TURNS_HELD = 2
_NAMING = {contract: Topic(f"names_{contract}") for contract in Contract}


def cues(event: events.Event, table: PublicView, memory: Recollections) -> Iterator[Cue]:
    """Yield the cues of an event. ``table`` is as the event leaves it."""
    match event:
        case events.DealStarted() if not table.earlier:
            for seat in SEATS:
                again = Topic.DEFENDS if seat in memory.last_winners else Topic.REVENGE
                yield Cue(again if memory.last_winners else Topic.WELCOME, seat)
        case events.DealStarted(owner):
            if owner == table.earlier[-1].owner:
                yield from memory.records
            else:
                yield Cue(Topic.CROWNED, owner)
                yield from (Cue(Topic.SEES_CROWN, seat, owner) for seat in table.opponents(owner))
            if not table.deals_left:
                yield from (Cue(Topic.LAST_DEAL, seat) for seat in SEATS)
        case events.ContractChosen(seat, contract):
            yield from (Cue(topic, seat) for topic in _naming(contract, table))
        case events.DealThrownIn():
            yield from (Cue(Topic.THROWN_IN, seat) for seat in SEATS)
        case events.CardDoubled(seat):
            yield from _doubling(seat, table)
        case events.DoublesShown():
            for seat in sorted(set(table.doubled.values())):
                yield from _doubling(seat, table)
        case events.CardPlayed(seat, card) if table.contract is Contract.TRIX:
            yield from _laid(seat, card, table)
        case events.CardPlayed(seat, card):
            yield from _played(seat, card, table)
        case events.TrickTaken(trick, scores):
            yield from _taken(trick, scores, table, memory)
        case events.Passed(seat):
            yield from _passed(seat, table)
        case events.WentOut(seat, place):
            yield from _went_out(seat, place, table)
        case events.DealEnded() if table.match_over:
            yield from _ending(table)
        case events.DealEnded():
            yield from _result(table)
            yield from _standings(table)


def _naming(contract: Contract, table: PublicView) -> Iterator[Topic]:
    first = table.available == KINGDOM_CONTRACTS[table.rules.game]
    last = len(table.available) == 1
    if contract in _NAMING:
        yield _NAMING[contract]
    if last:
        yield Topic.TRIX_LAST if contract is Contract.TRIX else Topic.LAST_CONTRACT
    elif first and contract in (Contract.TRIX, Contract.LTOOSH):
        yield Topic.TRIX_FIRST if contract is Contract.TRIX else Topic.LTOOSH_EARLY


def _doubling(seat: int, table: PublicView) -> Iterator[Cue]:
    yield Cue(Topic.DOUBLES, seat)
    yield from (Cue(Topic.SEES_DOUBLE, other, seat) for other in table.opponents(seat))


def _ending(table: PublicView) -> Iterator[Cue]:
    winners = [seat for seat, place in enumerate(places(table.totals, table.rules)) if place == 1]
    for winner in winners:
        yield Cue(Topic.WINS if table.ahead(table.totals) else Topic.TIES, winner)
        yield from (Cue(Topic.LOSES, seat, winner) for seat in SEATS if seat not in winners)


def _result(table: PublicView) -> Iterator[Cue]:
    for seat, points in enumerate(table.points):
        if table.terms.trick_cost and all(score.seat != seat for score in table.scores):
            yield Cue(Topic.CLEAN_DEAL, seat)
            yield from (Cue(Topic.ADMIRES, other, seat) for other in table.opponents(seat))
        elif points <= min(_HEAVY, table.terms.total / 2):
            yield Cue(Topic.HEAVY_DEAL, seat)
            yield from (Cue(Topic.CONSOLES, other, seat) for other in SEATS if other != seat)


def _standings(table: PublicView) -> Iterator[Cue]:
    rows = [result.points for result in table.earlier]
    past = [add_up(rows[:count]) for count in range(len(rows), 0, -1)]
    for seat in table.ahead(table.totals):
        if past and seat not in table.ahead(past[0]):
            yield Cue(Topic.COMEBACK if _came_back(seat, past, table) else Topic.TAKES_LEAD, seat)
            yield from (Cue(Topic.SEES_LEAD, other, seat) for other in table.opponents(seat))
    if table.contract and not left_after(table.available, table.contract):
        yield from (Cue(Topic.TRAILING, seat) for seat in table.behind(table.totals))


def _came_back(seat: int, past: list[tuple[int, ...]], table: PublicView) -> bool:
    """True if the seat has been last and far behind since it last led.

    ``past`` has the latest totals first.
    """
    for totals in past:
        if seat in table.ahead(totals):
            break
        sides = [side_points(totals, table.rules, each) for each in SEATS]
        if seat in table.behind(totals) and max(sides) - sides[seat] >= _FAR_BEHIND:
            return True
    return False


def _played(seat: int, card: Card, table: PublicView) -> Iterator[Cue]:
    if len(table.tricks) >= _EARLY_TRICKS:
        return
    if card.suit != table.trick.suit:
        yield Cue(Topic.VOID_EARLY, seat)
    elif card.rank == ACE:
        yield Cue(Topic.SPENDS_ACE, seat)
    elif seat == table.trick.leader and card.rank <= _LOW_RANK:
        gone = {each for trick in table.tricks for each in trick.cards}
        if table.terms.stakes.keys() - gone:
            yield Cue(Topic.HUNTS, seat)


def _taken(trick: Trick, scores: Sequence[Score], table: PublicView, memory: Recollections) -> Iterator[Cue]:
    taker, points = trick.taker, points_by_seat(scores)
    totals_before = [total - gained for total, gained in zip(table.totals, points, strict=True)]
    for seat, card in trick.plays:
        if card in table.terms.stakes:
            yield from _takes(card, seat, taker, table, memory)
            if seat in table.opponents(taker):
                yield from _feeds(card, seat, taker, table, memory)
                if table.earlier and taker in table.ahead(totals_before):
                    yield Cue(Topic.FEEDS_LEADER, seat, taker)
    if sum(score.cause is ScoreCause.DIAMOND for score in scores) >= _MANY_DIAMONDS:
        yield Cue(Topic.TAKES_DIAMONDS, taker)
    if table.terms.trick_cost and [each.taker for each in table.tricks[-_RUN:]] == [taker] * _RUN:
        yield Cue(Topic.TAKES_RUN, taker)
    if points[taker] <= _PAINFUL:
        yield from (Cue(Topic.CONSOLES, seat, taker) for seat in SEATS if seat != taker)
    before = Trick(trick.leader, trick.cards[: trick.cards.index(trick.top)])
    if table.rules.partnership and points[taker] and before.cards and before.taker == partner(taker):
        yield Cue(Topic.SHIELDS, taker, partner(taker))
    if len(table.tricks) == _COUNTED_AT and table.phase is not Phase.OVER:
        yield from (Cue(Topic.COUNTS, seat) for seat in SEATS)


def _takes(card: Card, giver: int, taker: int, table: PublicView, memory: Recollections) -> Iterator[Cue]:
    onlookers = [seat for seat in table.opponents(taker) if seat != giver]
    if table.doubled.get(card) == taker:
        yield Cue(Topic.TAKES_OWN_DOUBLE, taker)
        yield from (Cue(Topic.SEES_OWN_DOUBLE, seat, taker) for seat in onlookers)
        yield from (Cue(Topic.CONSOLES, seat, taker) for seat in onlookers)
    elif card == KING_OF_HEARTS:
        # In partnership, "your second king" must be true of the player and of the team.
        takers = [trick.taker for trick in memory.kings if trick.taker in table.rules.side(taker)]
        first = Topic.TAKES_DOUBLED_KING if card in table.doubled else Topic.TAKES_KING
        yield Cue(Topic.TAKES_KING_AGAIN if taker in takers else first, taker)
        seen = Topic.SEES_SECOND_KING if takers == [taker] else Topic.SEES_KING
        yield from (Cue(seen, seat, taker) for seat in onlookers)
    elif sum(score.seat == taker and score.cause is ScoreCause.QUEEN for score in table.scores) > 1:
        yield Cue(Topic.TAKES_QUEENS, taker)
    if table.rules.partnership and _is_dear(card, table):
        to_blame = giver if giver == partner(taker) else taker
        yield Cue(Topic.SORRY_PARTNER, to_blame, partner(to_blame))
        yield Cue(Topic.COMFORTS_PARTNER, partner(to_blame), to_blame)


def _feeds(card: Card, giver: int, taker: int, table: PublicView, memory: Recollections) -> Iterator[Cue]:
    if card != KING_OF_HEARTS:
        yield Cue(Topic.FEEDS_QUEEN, giver, taker)
    elif any(trick.taker == giver and (taker, card) in trick.plays for trick in memory.kings):
        yield Cue(Topic.PAYS_BACK, giver, taker)
    else:
        yield Cue(Topic.FEEDS_DOUBLED_KING if card in table.doubled else Topic.FEEDS_KING, giver, taker)
    if table.rules.partnership and _is_dear(card, table):
        yield Cue(Topic.PARTNER_SAVES, partner(giver), giver)


def _is_dear(card: Card, table: PublicView) -> bool:
    return card == KING_OF_HEARTS or card in table.doubled


def _passed(seat: int, table: PublicView) -> Iterator[Cue]:
    """The cues of a pass. A suit is held up once each seat that may have its open card has had two turns."""
    if table.turns.count((seat, PASS)) != _MANY_PASSES:
        return
    yield Cue(Topic.KEEPS_PASSING, seat)
    rows = reduce(Rows.with_card, (card for _, card in table.turns if isinstance(card, Card)), Rows())
    holders = [other for other in SEATS if other != seat and table.hand_sizes[other]]
    for card in filter(_blocks, rows.open_ends()):
        turns = [by for by, _ in _turns_since_open(card, table)]
        if all(turns.count(holder) >= _TURNS_HELD for holder in holders):
            yield Cue(Topic.HELD_UP, seat, suit=card.suit)


def _laid(seat: int, card: Card, table: PublicView) -> Iterator[Cue]:
    waited = _turns_since_open(card, table)[:-1]
    own_turns = sum(by == seat for by, _ in waited)
    others_passes = sum(by != seat and action == PASS for by, action in waited)
    if _blocks(card) and own_turns >= _TURNS_HELD and others_passes >= _MANY_PASSES:
        yield Cue(Topic.RELEASES, seat)
    if table.hand_sizes[seat] == 1 and not table.finishers:
        yield Cue(Topic.LAST_CARD, seat)


def _went_out(seat: int, place: int, table: PublicView) -> Iterator[Cue]:
    if place == 1:
        earlier = [result.points for result in table.earlier if result.contract is Contract.TRIX]
        again = any(points[seat] == max(points) for points in earlier)
        yield Cue(Topic.OUT_FIRST_AGAIN if again else Topic.OUT_FIRST, seat)
        yield from (Cue(Topic.ADMIRES, other, seat) for other in table.opponents(seat))
    elif place == len(SEATS):
        yield Cue(Topic.OUT_LAST, seat)
        if table.rules.partnership and table.finishers[0] == partner(seat):
            yield Cue(Topic.PARTNER_SAVES, seat, partner(seat))


def _blocks(card: Card) -> bool:
    """True if other cards of its row wait behind this card."""
    return card.rank not in (TWO, ACE)


def _turns_since_open(card: Card, table: PublicView) -> tuple[tuple[int, Action], ...]:
    """The turns on which the card could have been laid."""
    if card.rank == JACK:
        return table.turns[1:]
    opener = Card.of(card.rank + (1 if card.rank < JACK else -1), card.suit)
    return table.turns[[action for _, action in table.turns].index(opener) + 1 :]
