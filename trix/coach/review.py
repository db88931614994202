"""The decisions of one seat in some deals, each judged on what that seat knew at the time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from trix.coach.verdict import Verdict
from trix.game.actions import Action
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.view import View
from trix.record import PERSON


@dataclass(frozen=True, slots=True)
class Choice:
    """A position in which the seat had more than one legal action, and what it did."""

    deal: int
    """From 0."""
    actions: int
    """How many actions of the deal came before it, closed doubles included."""
    contract: Contract
    view: View
    played: Action


class JudgedChoice(NamedTuple):
    choice: Choice
    verdict: Verdict


def choices(deals: Iterable[tuple[int, Deal]], seat: int = PERSON) -> Iterator[Choice]:
    """In some numbered deals."""
    for number, deal in deals:
        replay = deal.rewound(0)
        for index, (mover, action) in enumerate(deal.history):
            if mover == seat and index in deal.decisions:
                assert deal.contract is not None
                yield Choice(number, index, deal.contract, View.of(replay, seat), action)
            replay.apply(action)
