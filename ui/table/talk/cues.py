"""Finding the moments: what an event gives each seat to say."""

from collections.abc import Iterator

from trix.game import events
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, left_after
from trix.game.rules import SEATS
from trix.game.scoring import add_up, side_points
from ui.table.talk import row_cues, trick_cues
from ui.table.talk.moments import Cue, Moment
from ui.table.talk.public import Public

_HEAVY = -100
_FAR_BEHIND = 250


def cues(event: events.Event, table: Public, last_winners: tuple[int, ...] = ()) -> Iterator[Cue]:
    """``table`` is as the event leaves it. ``last_winners`` is given in a rematch."""
    match event:
        case events.DealStarted() if not table.earlier:
            for seat in SEATS:
                again = Moment.DEFENDS if seat in last_winners else Moment.REVENGE
                yield Cue(again if last_winners else Moment.WELCOME, seat)
        case events.DealStarted(owner):
            if owner != table.earlier[-1].owner:
                yield Cue(Moment.CROWNED, owner)
            if not table.deals_left:
                yield from (Cue(Moment.LAST_DEAL, seat) for seat in SEATS)
        case events.ContractChosen(seat, contract):
            yield from (Cue(moment, seat) for moment in _naming(contract, table))
        case events.DealThrownIn():
            yield from (Cue(Moment.THROWN_IN, seat) for seat in SEATS)
        case events.CardDoubled(seat):
            yield from _doubling(seat, table)
        case events.DoublesShown():
            for seat in sorted(set(table.doubled.values())):
                yield from _doubling(seat, table)
        case events.CardPlayed(seat, card) if table.contract is Contract.TRIX:
            yield from row_cues.laid(seat, card, table)
        case events.CardPlayed(seat, card):
            yield from trick_cues.played(seat, card, table)
        case events.TrickTaken(trick, scores):
            yield from trick_cues.taken(trick, scores, table)
        case events.Passed(seat):
            yield from row_cues.passed(seat, table)
        case events.WentOut(seat, place):
            yield from row_cues.went_out(seat, place, table)
        case events.DealEnded() if table.match_over:
            for winner in table.ahead(table.totals):
                yield Cue(Moment.WINS, winner)
                yield from (Cue(Moment.LOSES, seat, winner) for seat in table.opponents(winner))
        case events.DealEnded():
            yield from _result(table)
            yield from _standings(table)


def _naming(contract: Contract, table: Public) -> Iterator[Moment]:
    first = table.available == KINGDOM_CONTRACTS[table.rules.game]
    last = len(table.available) == 1
    if contract is Contract.TRIX:
        yield Moment.NAMES_TRIX
        if first or last:
            yield Moment.TRIX_FIRST if first else Moment.TRIX_LAST
    elif last:
        yield Moment.LAST_CONTRACT
    elif first and contract is Contract.LTOOSH:
        yield Moment.LTOOSH_EARLY


def _doubling(seat: int, table: Public) -> Iterator[Cue]:
    yield Cue(Moment.DOUBLES, seat)
    yield from (Cue(Moment.SEES_DOUBLE, other, seat) for other in table.opponents(seat))


def _result(table: Public) -> Iterator[Cue]:
    for seat, points in enumerate(table.points):
        if table.terms.trick_cost and all(score.seat != seat for score in table.scores):
            yield Cue(Moment.CLEAN_DEAL, seat)
            yield from (Cue(Moment.ADMIRES, other, seat) for other in table.opponents(seat))
        elif points <= min(_HEAVY, table.terms.total / 2):
            yield Cue(Moment.HEAVY_DEAL, seat)
            yield from (Cue(Moment.CONSOLES, other, seat) for other in SEATS if other != seat)


def _standings(table: Public) -> Iterator[Cue]:
    rows = [result.points for result in table.earlier]
    past = [add_up(rows[:count]) for count in range(len(rows), 0, -1)]
    for seat in table.ahead(table.totals):
        if past and seat not in table.ahead(past[0]):
            yield Cue(Moment.COMEBACK if _came_back(seat, past, table) else Moment.TAKES_LEAD, seat)
    if table.contract and not left_after(table.available, table.contract):
        yield from (Cue(Moment.TRAILING, seat) for seat in table.behind(table.totals))


def _came_back(seat: int, past: list[tuple[int, ...]], table: Public) -> bool:
    """Last, and far behind, at some time since it last led. ``past`` has the latest totals first."""
    for totals in past:
        if seat in table.ahead(totals):
            break
        sides = [side_points(totals, table.rules, each) for each in SEATS]
        if seat in table.behind(totals) and max(sides) - sides[seat] >= _FAR_BEHIND:
            return True
    return False
