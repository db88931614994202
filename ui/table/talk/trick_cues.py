"""The moments of the trick contracts."""

from collections.abc import Iterator, Sequence

from trix.game.cards import ACE, KING_OF_HEARTS, Card
from trix.game.deal import Phase
from trix.game.rules import SEATS, partner
from trix.game.scoring import Cause, Score, points_by_seat
from trix.game.tricks import Trick
from ui.table.talk.moments import Cue, Moment
from ui.table.talk.public import Public

_EARLY_TRICKS = 3
_LOW_RANK = 5
_RUN = 4
_MANY_DIAMONDS = 3
_COUNTED_AT = 10
_PAINFUL = -50


def played(seat: int, card: Card, table: Public) -> Iterator[Cue]:
    if len(table.tricks) >= _EARLY_TRICKS:
        return
    if card.suit != table.trick.suit:
        yield Cue(Moment.VOID_EARLY, seat)
    elif card.rank == ACE:
        yield Cue(Moment.SPENDS_ACE, seat)
    elif seat == table.trick.leader and card.rank <= _LOW_RANK:
        gone = {each for trick in table.tricks for each in trick.cards}
        if table.terms.stakes.keys() - gone:
            yield Cue(Moment.HUNTS, seat)


def taken(trick: Trick, scores: Sequence[Score], table: Public) -> Iterator[Cue]:
    taker, points = trick.taker, points_by_seat(scores)
    totals_before = [total - gained for total, gained in zip(table.totals, points, strict=True)]
    for seat, card in trick.plays:
        if card in table.terms.stakes:
            yield from _takes(card, seat, taker, table)
            if seat in table.opponents(taker):
                yield from _feeds(card, seat, taker, table)
                if table.earlier and taker in table.ahead(totals_before):
                    yield Cue(Moment.FEEDS_LEADER, seat, taker)
    if sum(score.cause is Cause.DIAMOND for score in scores) >= _MANY_DIAMONDS:
        yield Cue(Moment.TAKES_DIAMONDS, taker)
    if table.terms.trick_cost and [each.taker for each in table.tricks[-_RUN:]] == [taker] * _RUN:
        yield Cue(Moment.TAKES_RUN, taker)
    if points[taker] <= _PAINFUL:
        yield from (Cue(Moment.CONSOLES, seat, taker) for seat in SEATS if seat != taker)
    before = Trick(trick.leader, trick.cards[: trick.cards.index(trick.top)])
    if table.rules.partnership and points[taker] and before.cards and before.taker == partner(taker):
        yield Cue(Moment.SHIELDS, taker, partner(taker))
    if len(table.tricks) == _COUNTED_AT and table.phase is not Phase.OVER:
        yield from (Cue(Moment.COUNTS, seat) for seat in SEATS)


def _takes(card: Card, giver: int, taker: int, table: Public) -> Iterator[Cue]:
    if table.doubled.get(card) == taker:
        yield Cue(Moment.TAKES_OWN_DOUBLE, taker)
    elif card == KING_OF_HEARTS:
        yield Cue(Moment.TAKES_DOUBLED_KING if card in table.doubled else Moment.TAKES_KING, taker)
    elif sum(score.seat == taker and score.cause is Cause.QUEEN for score in table.scores) > 1:
        yield Cue(Moment.TAKES_QUEENS, taker)
    if table.rules.partnership and _is_dear(card, table):
        to_blame = giver if giver == partner(taker) else taker
        yield Cue(Moment.SORRY_PARTNER, to_blame, partner(to_blame))
        yield Cue(Moment.COMFORTS_PARTNER, partner(to_blame), to_blame)


def _feeds(card: Card, giver: int, taker: int, table: Public) -> Iterator[Cue]:
    if card != KING_OF_HEARTS:
        yield Cue(Moment.FEEDS_QUEEN, giver, taker)
    else:
        yield Cue(Moment.FEEDS_DOUBLED_KING if card in table.doubled else Moment.FEEDS_KING, giver, taker)
    if table.rules.partnership and _is_dear(card, table):
        yield Cue(Moment.PARTNER_SAVES, partner(giver), giver)


def _is_dear(card: Card, table: Public) -> bool:
    return card == KING_OF_HEARTS or card in table.doubled
