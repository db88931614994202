"""All that the rating's pages show of a history."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from trix.coach.rating.luck import Luck, luck_of
from trix.coach.rating.notes import Counted
from trix.coach.rating.scale import Mark, Rating, trust_in
from trix.game.contracts import Contract
from trix.statistics import TREND_STEPS


class Step(NamedTuple):
    """One match or, in a long history, a run of them."""

    time: float
    form: int
    """The rating of its deals alone."""
    so_far: int


class Standing(NamedTuple):
    rating: Rating | None
    contracts: dict[Contract, Rating]
    trend: list[Step]
    luck: list[Luck]
    dealt: int
    """The deals that the luck is over."""
    helped: int
    seen: int
    """These two are the deals that do not count."""
    waiting: int
    """The deals that count, but have no mark yet."""

    @staticmethod
    def of(counted: Counted, marks: Mapping[str, Mark]) -> Standing:
        by_match = [(note.time, [marks[key] for key in keys if key in marks]) for note, keys in counted.rated]
        whole = [mark for _, some in by_match for mark in some]
        by_contract = {each: [mark for mark in whole if mark.contract == each] for each in Contract}
        trust = trust_in(whole) if whole else None
        return Standing(
            Rating.of(whole, trust) if whole else None,
            {contract: Rating.of(some, trust) for contract, some in by_contract.items() if some},
            list(_trend([(time, some) for time, some in by_match if some])),
            luck_of(counted.held),
            len(counted.held),
            counted.helped,
            counted.seen,
            sum(len(keys) for _, keys in counted.rated) - len(whole),
        )


def _trend(matches: Sequence[tuple[float, list[Mark]]]) -> Iterator[Step]:
    steps = min(len(matches), TREND_STEPS)
    so_far: list[Mark] = []
    for start, end in pairwise(len(matches) * step // max(1, steps) for step in range(steps + 1)):
        run = list(chain(*(some for _, some in matches[start:end])))
        so_far += run
        trust = trust_in(so_far)
        yield Step(matches[end - 1][0], Rating.of(run, trust).value, Rating.of(so_far, trust).value)
