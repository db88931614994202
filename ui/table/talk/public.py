"""The public facts of a deal. Moods and talk are given nothing else, so they cannot reveal a hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import DealResult, Phase
from trix.game.rules import SEATS, Rules
from trix.game.scoring import Score, add_up, places, points_by_seat
from trix.game.terms import Terms
from trix.game.tricks import Trick
from trix.game.view import View


@dataclass(frozen=True, slots=True, kw_only=True)
class PublicView:
    """What every seat knows: it has no hand, no legal actions, and no double that is still closed."""

    rules: Rules
    earlier: tuple[DealResult, ...]
    deals_left: int
    """The most deals that can follow this one."""
    owner: int
    available: tuple[Contract, ...]
    contract: Contract | None
    phase: Phase
    to_move: int | None
    hand_sizes: tuple[int, ...]
    turns: tuple[tuple[int, Action], ...]
    """The deal's actions with their seats, doubles aside."""
    doubled: Mapping[Card, int]
    trick: Trick
    tricks: tuple[Trick, ...]
    finishers: tuple[int, ...]
    scores: tuple[Score, ...]

    @staticmethod
    def of(view: View) -> PublicView:
        return PublicView(
            rules=view.rules,
            earlier=view.earlier,
            deals_left=view.most_deals_left,
            owner=view.owner,
            available=view.available,
            contract=view.contract,
            phase=view.phase,
            to_move=view.to_move,
            hand_sizes=view.hand_sizes,
            turns=tuple(turn for turn in view.history if not isinstance(turn[1], Double)),
            doubled={} if view.doubles_hidden else view.doubled,
            trick=view.trick,
            tricks=view.tricks,
            finishers=view.finishers,
            scores=view.scores,
        )

    @property
    def terms(self) -> Terms:
        """The contract's terms. The contract must have been named."""
        assert self.contract is not None
        return Terms.of(self.rules, self.contract)

    @property
    def points(self) -> tuple[int, ...]:
        return points_by_seat(self.scores)

    @property
    def totals(self) -> tuple[int, ...]:
        return add_up([*(result.points for result in self.earlier), self.points])

    @property
    def match_over(self) -> bool:
        return self.phase is Phase.OVER and not self.deals_left

    def opponents(self, seat: int) -> list[int]:
        return [other for other in SEATS if other not in self.rules.side(seat)]

    def ahead(self, totals: Sequence[int]) -> tuple[int, ...]:
        """The seats of the side that is first with these totals, or none in a tie."""
        first = tuple(seat for seat, place in enumerate(places(totals, self.rules)) if place == 1)
        return first if first == self.rules.side(first[0]) else ()

    def behind(self, totals: Sequence[int]) -> tuple[int, ...]:
        """The seats of the side that is last with these totals, or none in a tie."""
        return self.ahead([-total for total in totals])
