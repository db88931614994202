"""The two kinds of decision, a move and a contract. Each samples deals and plays its actions out in them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from trix.engine.customs import biases
from trix.engine.equivalence import highest_of_kind, representatives
from trix.engine.networks.contracts import worth_of
from trix.engine.networks.network import shipped
from trix.engine.networks.policy import Rollouts, play_out
from trix.engine.networks.priors import contract_priors, is_thrown_in, move_priors
from trix.engine.networks.simulated_view import SimulatedView
from trix.engine.playouts import ENDED, STEPS, Lines
from trix.engine.search.belief import Belief, SampledDeals, fresh_deals, thrown_in
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Flags, Ints, Reals
from trix.engine.simulator.bridge import cards_in, move_of, start
from trix.game.actions import Action
from trix.game.contracts import Contract, left_after
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.game.scoring import add_up
from trix.game.terms import Terms
from trix.game.view import View

_STEP_OF_MOVE = np.full(bits.MOVES, ENDED, dtype=np.int8)
_STEP_OF_MOVE[[move_of(action) for action in STEPS]] = range(len(STEPS))


class Decision(ABC):
    """Plays out candidate actions in the same sampled deals."""

    priors: dict[Action, float]
    """The networks' opinion of each legal action, in points behind their favourite."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.representatives = representatives(view)
        self.candidates = list(dict.fromkeys(self.representatives.values()))
        self.later = dict.fromkeys(view.legal, 0.0)
        """What the rest of the kingdom is worth after each action."""
        self.usual = dict.fromkeys(view.legal, 0.0)
        self._sides = np.array([[other in view.rules.side(seat) for other in SEATS] for seat in SEATS], float)

    @staticmethod
    def of(view: View) -> Decision:
        return ContractDecision(view) if view.phase is Phase.CHOOSING else MoveDecision(view)

    @cached_property
    def biases(self) -> dict[Action, float]:
        """The points that custom adds to each legal action: none, or fewer than none."""
        added = {action: -bias for action, bias in biases(self.view).items()}
        return highest_of_kind(added, self.representatives)

    def side_points(self, points: Ints | Reals) -> Reals:
        """From each seat's own points to those of its side. Both are by seat and deal."""
        summed: Reals = self._sides @ points
        return summed

    def stands_first(self, points: Ints | Reals) -> Flags:
        """Whether each seat's side leads the match after a deal with these points, by seat and deal."""
        earlier = np.array(add_up(result.points for result in self.view.earlier))
        totals = self.side_points(points + earlier[:, None])
        first: Flags = totals == totals.max(axis=0)
        return first

    def lines(self, rollouts: Rollouts) -> Lines:
        seat = self.view.seat
        return Lines(
            _STEP_OF_MOVE[rollouts.moves],
            rollouts.seats,
            cards_in(rollouts.doubled),
            self.side_points(rollouts.points)[seat],
            self.stands_first(rollouts.points)[seat],
        )

    @abstractmethod
    def sample(self, deals: int, rng: np.random.Generator) -> SampledDeals:
        """At most so many new guesses at the deal."""

    @abstractmethod
    def play(
        self, hands: Ints, styles: Ints, firsts: Mapping[Action, int], horizon: int | None = None
    ) -> dict[Action, Lines]:
        """Plays each of the actions out in the deals from its own first one on, as far as the horizon."""

    def split(self, rollouts: Rollouts, counts: Mapping[Action, int]) -> dict[Action, Lines]:
        """Each action's part of rollouts that were played side by side."""
        lines, ends = self.lines(rollouts), np.cumsum(list(counts.values()))
        return {action: lines[end - counts[action] : end] for action, end in zip(counts, ends, strict=True)}


class MoveDecision(Decision):
    """Which card to play, or whether to double."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.position = SimulatedView(view)
        [self.priors] = move_priors([view], self.position.now)

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.position)

    def sample(self, deals: int, rng: np.random.Generator) -> SampledDeals:
        return self.belief.draw(deals, rng)

    def play(
        self, hands: Ints, styles: Ints, firsts: Mapping[Action, int], horizon: int | None = None
    ) -> dict[Action, Lines]:
        counts = {action: hands.shape[1] - first for action, first in firsts.items()}
        deals = np.concatenate([np.arange(first, hands.shape[1]) for first in firsts.values()])
        moves = np.repeat([move_of(action) for action in counts], list(counts.values()))
        batch = self.position.supposing(hands[:, deals])
        return self.split(play_out(self.position.networks, batch, styles[:, deals], moves, horizon), counts)


class ContractDecision(Decision):
    """Which contract to name. After any seat throws the deal in, the owner has the whole choice again."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        rules, available = view.rules, view.available
        self._whole_choice = worth_of(rules, available)
        self.priors = contract_priors(view)
        for contract in available:
            played = not is_thrown_in(view, contract)
            self.later[contract] = worth_of(rules, left_after(available, contract) if played else available)
            self.usual[contract] = played * worth_of(rules, (contract,))

    def sample(self, deals: int, rng: np.random.Generator) -> SampledDeals:
        return fresh_deals(self.view, deals, rng)

    def play(
        self, hands: Ints, styles: Ints, firsts: Mapping[Action, int], horizon: int | None = None
    ) -> dict[Action, Lines]:
        view = self.view
        lines: dict[Action, Lines] = {}
        for in_rows in sorted({action is Contract.TRIX for action in firsts}):
            alike = [each for each in view.available if each in firsts and (each is Contract.TRIX) == in_rows]
            starts = [start([Terms.of(view.rules, c)], view.owner, hands[:, firsts[c] :]) for c in alike]
            batch, own_styles = Batch.joined(starts), np.hstack([styles[:, firsts[c] :] for c in alike])
            rollouts = play_out(shipped(batch.family), batch, own_styles, horizon=horizon)
            split = self.split(rollouts, dict(zip(alike, map(len, starts), strict=True)))
            lines |= {c: self._with_redeals(c, split[c], hands[:, firsts[c] :]) for c in alike}
        return lines

    def _with_redeals(self, contract: Contract, lines: Lines, hands: Ints) -> Lines:
        again = thrown_in(contract, hands) & self.view.rules.redeals
        points = np.where(again, self._whole_choice - self.later[contract], lines.points)
        return replace(lines, steps=np.where(again[:, None], np.int8(ENDED), lines.steps), points=points)
