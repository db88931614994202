"""What Expert would have scored with the person's cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trix.ai import PLAYERS, Level, choose, move_seed
from trix.game.contracts import Contract
from trix.game.rules import SEATS
from trix.game.scoring import side_points
from trix.record import PERSON, Record


@dataclass(frozen=True, slots=True)
class DealScores:
    """In partnership, both scores are the team's."""

    deal: int
    contract: Contract
    person: int
    expert: int


def compare(record: Record, first_deal: int = 0) -> Iterator[DealScores | float]:
    """Play each finished deal again with Expert in the person's seat.

    Every deal keeps its hands and its contract, so that the two scores can be compared. Before a deal's
    scores come floats from 0 to 1, which tell how far that deal has got.
    """
    levels = _levels(record)
    for index, played in enumerate(record.match.deals):
        if index < first_deal or not played.over:
            continue
        assert played.contract is not None
        match = record.match.rewound(index, 1)
        deal = match.deal
        while (seat := deal.to_move) is not None:
            view = match.view(seat)
            deal.apply(choose(levels[seat], view, move_seed(view)))
            if seat == PERSON:
                yield 1 - sum(map(len, deal.hands)) / sum(map(len, deal.dealt))
        person, expert = (side_points(each.points, deal.rules, PERSON) for each in (played, deal))
        yield DealScores(index, played.contract, person, expert)


def _levels(record: Record) -> Sequence[str]:
    named = {seat: player.level for seat, player in enumerate(record.players) if player.level in PLAYERS}
    return [Level.EXPERT if seat == PERSON else named.get(seat, Level.MEDIUM) for seat in SEATS]
