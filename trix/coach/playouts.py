"""Actions played to the end in the same sampled deals, with every move kept.

This is the coach's only use of the players' search, networks and simulator.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trix.ai.hard import Opinion
from trix.engine.networks.bidding import worth_of
from trix.engine.networks.network import shipped
from trix.engine.networks.policy import best_moves
from trix.engine.search.question import Question
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bridge import move_of, start
from trix.engine.simulator.tricks import TrickBatch
from trix.game.actions import PASS, Action, Double
from trix.game.cards import DECK, KING_OF_HEARTS, QUEENS, Card
from trix.game.contracts import Contract, hopeless_cards
from trix.game.terms import Terms
from trix.game.view import View

Ints: TypeAlias = NDArray[np.int64]
Reals: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

STEPS: tuple[Action, ...] = (*DECK, PASS, *map(Double, (KING_OF_HEARTS, *QUEENS)))
"""A line's steps are places in this, so that a card's step is the card."""
PASSED, ENDED = STEPS.index(PASS), len(STEPS)
_STEP_OF_MOVE = np.full(bits.MOVES, ENDED)
_STEP_OF_MOVE[[move_of(action) for action in STEPS]] = range(len(STEPS))
_LONGEST_LINE = 4 * len(DECK)
# For each round, how many deals are weighed against the others' play, and how many of them are played out.
ROUNDS = ((480, 128), *[(1200, 512)] * 4)


@dataclass(frozen=True)
class Lines:
    """How the deal goes on after one action. The first axis is the sampled deal."""

    steps: NDArray[np.int8]
    seats: NDArray[np.int8]
    """Who takes each step."""
    doubled: Flags
    """By card, in the end."""
    points: Reals
    """The side's, for the whole deal."""


@dataclass(frozen=True)
class Sample:
    """Guesses at the four hands, each weighed by how well it fits the others' play."""

    hands: Ints
    """By seat and deal, as sets."""
    ways: Ints
    """How each seat plays in each deal, as Expert infers it."""
    shares: Reals
    variances: Reals

    def mean(self, values: Reals | Ints | Flags) -> float:
        return float(values @ self.shares)

    def error(self, values: Reals | Ints | Flags) -> float:
        """The mean's standard error."""
        return float(np.sqrt((values - self.mean(values)) ** 2 @ self.variances))

    def held(self, deal: int) -> list[list[Card]]:
        return [[DECK[n] for n in np.flatnonzero(hand)] for hand in _cards(self.hands[:, deal])]


class Playouts:
    """Each round has its own deals. Nothing depends on the order in which things are asked for."""

    def __init__(self, view: View, seed: int, rounds: Sequence[tuple[int, int]] = ROUNDS) -> None:
        self.view, self._seed, self._rounds = view, seed, rounds
        opinion = Opinion(view)
        self._position, self._question = opinion.position, Question.of(opinion.view, opinion.position)
        self.stand_ins, self.hunches = opinion.stand_ins, opinion.hunches
        self.most_rounds = len(rounds)
        self.later = self._question.later
        self._samples: dict[int, Sample] = {}
        self._lines: dict[tuple[int, Action], Lines] = {}

    def throws_in(self, action: Action) -> bool:
        view = self.view
        return view.rules.redeals and isinstance(action, Contract) and bool(hopeless_cards(action, view.hand))

    def usual_points(self, contract: Action) -> float:
        """What the contract brings the owner's side with an average hand; 0 if it throws this one in."""
        assert isinstance(contract, Contract)
        return 0.0 if self.throws_in(contract) else worth_of(self.view.rules, (contract,))

    def sample(self, rounds: int) -> Sample:
        """The deals of the first so many rounds, each round counting as much as it is sure."""
        samples = [self._sample(number) for number in range(rounds)]
        trust = np.array([1 / sample.variances.sum() for sample in samples])
        pairs = list(zip(samples, trust / trust.sum(), strict=True))
        return Sample(
            np.hstack([sample.hands for sample in samples]),
            np.hstack([sample.ways for sample in samples]),
            np.hstack([sample.shares * weight for sample, weight in pairs]),
            np.hstack([sample.variances * weight**2 for sample, weight in pairs]),
        )

    def lines(self, action: Action, rounds: int) -> Lines:
        stand_in = self.stand_ins[action]
        parts = [vars(self._played(number, stand_in)).values() for number in range(rounds)]
        lines = Lines(*map(np.concatenate, zip(*parts, strict=True)))
        if action == stand_in:
            return lines
        # Equal cards are played out once, and then change names.
        names, twins = np.arange(ENDED + 1, dtype=np.int8), [STEPS.index(action), STEPS.index(stand_in)]
        names[twins] = twins[::-1]
        return replace(lines, steps=names[lines.steps])

    def _sample(self, number: int) -> Sample:
        if number not in self._samples:
            weighed, played = self._rounds[number]
            rng = np.random.default_rng([self._seed % 2**64, len(self.view.history), number + 1])
            worlds = self._question.worlds(weighed, rng)
            guesses = worlds.hands[:, :played], worlds.ways[:, :played]
            self._samples[number] = Sample(*guesses, *worlds.shares(played))
        return self._samples[number]

    def _played(self, number: int, action: Action) -> Lines:
        if (number, action) not in self._lines:
            sample, view = self._sample(number), self.view
            hands = sample.hands.copy()
            if self._position:
                batch, first = self._position.supposing(hands), move_of(action)
            else:
                assert isinstance(action, Contract)
                batch, first = start([Terms.of(view.rules, action)], view.owner, hands), None
            lines = _play_out(batch, sample.ways, first, view.rules.side(view.seat))
            self._lines[number, action] = replace(lines, points=lines.points * (not self.throws_in(action)))
        return self._lines[number, action]


def _play_out(batch: Batch, ways: Ints, first: int | None, side: tuple[int, ...]) -> Lines:
    """Each seat plays in its way, after the first move if one is given."""
    networks, deals = shipped(batch.family), np.arange(len(batch))
    steps, seats = np.full((2, len(batch), _LONGEST_LINE), ENDED, dtype=np.int8)
    doubled, points = np.zeros_like(deals), np.zeros(len(batch))
    step = 0
    while len(batch):
        given = not step and first is not None
        moves = np.full(len(batch), first) if given else best_moves(networks, batch, ways[batch.turn, deals])
        steps[deals, step], seats[deals, step] = _STEP_OF_MOVE[moves], batch.turn
        batch.play(moves)
        step += 1
        if batch.over.any():
            points[deals] = batch.points[list(side)].sum(axis=0)
            if isinstance(batch, TrickBatch):
                doubled[deals] = np.bitwise_or.reduce(batch.doubled)
            going = np.flatnonzero(~batch.over)
            batch, deals = batch.take(going), deals[going]
    return Lines(steps, seats, _cards(doubled), points)


def _cards(sets: Ints) -> Flags:
    return bits.unpack(sets)[:, bits.MOVE_OF_CARD]
