"""Two actions side by side in the engine's lines: where the points go, and which idea accounts for them."""

from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from trix.coach.example import example_of
from trix.coach.ideas import Idea
from trix.coach.other_ideas import both_contracts, contract_ideas, doubling_ideas, row_ideas
from trix.coach.trick_ideas import trick_ideas
from trix.coach.why import Candidate, Cause, Clue, Example, Fact, Leak, Odds, Why
from trix.engine import Analysis
from trix.engine.playouts import ENDED, PASSED, Flags, Ints, Lines, Reals, Sample
from trix.game.actions import Action
from trix.game.cards import DECK, HAND_SIZE, Card, Suit
from trix.game.deal import Phase
from trix.game.rules import SEATS, partner
from trix.game.view import View

# An idea should account for half of the points. Where none does, the one with the largest share may do.
_HALF, _LEAST, _PART = 0.5, 0.35, 0.1
_CLEAR_ERRORS, _BLUNDER = 2.0, 40
_MORE_IS_BETTER = (Leak.BONUS, Leak.DISCARDS, Leak.RELEASE, Leak.POOR_HAND, Leak.GOOD_HAND)
_NOBODY = len(SEATS)
FINDERS = {Phase.CHOOSING: contract_ideas, Phase.DOUBLING: doubling_ideas, Phase.ROWS: row_ideas}


class Measure(NamedTuple):
    """A cause's figure after each action, and its part of their difference, by sampled deal."""

    worse: Reals | Ints | Flags
    better: Reals | Ints | Flags
    points: Reals | Ints


class Contrast:
    """Explains why one action is worse than another, by the idea that accounts for the points between them.

    The analysis must hold its lines.
    """

    def __init__(self, view: View, analysis: Analysis, worse: Action, better: Action) -> None:
        assert analysis.playouts is not None
        self.view, self.worse, self.better = view, worse, better
        self.points = analysis.values[better] - analysis.values[worse]
        self._playouts, later = analysis.playouts, analysis.playouts.later
        self.sample, self.after_worse, self.after_better = analysis.playouts.paired(worse, better)
        self.gaps = self.after_better.points - self.after_worse.points + later[better] - later[worse]

    @cached_property
    def ideas(self) -> dict[Idea, Candidate]:
        """The ideas that account for the points, the most particular first."""
        found: dict[Idea, Candidate] = {}
        fitting = [each for share, each in self._shares if share >= _HALF] or self._largest(_LEAST)
        for candidate in fitting or self._blunder():
            assert candidate.idea
            found.setdefault(candidate.idea, candidate)
        return found

    @cached_property
    def _shares(self) -> list[tuple[float, Candidate]]:
        view, worse, better = self.view, self.worse, self.better
        if view.phase is Phase.TRICKS:
            odds = (tricks.odds(self.sample) for tricks in self._remaining)
            candidates = trick_ideas(view, worse, better, *odds)
        else:
            candidates = FINDERS[view.phase](view, worse, better)
        return [(min(map(self.share, each.causes), default=0), each) for each in candidates]

    def _largest(self, least: float) -> list[Candidate]:
        """The candidate with the largest share, if that is large enough."""
        return [each for share, each in sorted(self._shares, key=lambda pair: -pair[0]) if share >= least][:1]

    def _blunder(self) -> list[Candidate]:
        """A sure winner over a live king or queen is no matter of judgement, however the points go."""
        found = [each for _, each in self._shares if each.idea is Idea.UNDER_THE_HONOUR]
        sure = [each for each in found if any(f.code is Clue.HIGH and not f.count for f in each.facts)]
        return sure[:1] if self.points >= _BLUNDER else []

    def why(self, idea: Idea | None) -> Why:
        """The explanation by one of ``ideas``. With none, it holds the facts that there are to weigh."""
        plain = [each for _, each in self._shares if not each.idea]
        partial = [fact for each in self._largest(_PART) or plain for fact in each.facts]
        _, causes, facts = self.ideas[idea] if idea else (None, [], partial)
        if self.view.phase is Phase.CHOOSING and Fact(Clue.THROWS_IN) not in facts:
            facts = both_contracts(self.view, self.worse, self.better)
        example = self._typical_example(causes)
        measured = [self._with_figures(cause) for cause in causes]
        route = measured.pop() if len(measured) > 1 else None
        return Why(
            self.worse, self.better, round(self.points, 1), tuple(measured), route, tuple(facts), example
        )

    def share(self, cause: Cause) -> float:
        """The cause's share of the difference. It is 0 unless its own figure is clearly worse too."""
        worse, better, points = self.measure(cause)
        harm = (worse.astype(np.float64) - better) * (-1 if cause.code in _MORE_IS_BETTER else 1)
        whole = self.sample.mean(self.gaps)
        clear = self.sample.mean(harm) > _CLEAR_ERRORS * self.sample.error(harm) + 1e-9
        return self.sample.mean(points) / whole if clear and whole > 0 else 0.0

    def measure(self, cause: Cause) -> Measure:
        if self.view.phase is Phase.CHOOSING:
            return self._of_contracts(cause)
        return self._of_rows(cause) if self.view.phase is Phase.ROWS else self._of_tricks(cause)

    def _typical_example(self, causes: list[Cause]) -> Example | None:
        """Of the deals that go wrong in the way that was named, the likeliest with the median loss."""
        gaps, lines = self.gaps, self.after_worse
        if self.view.made_up or not (wrong := (gaps > 0) & (lines.steps[:, 0] != ENDED)).any():
            return None
        for cause in causes:
            if (narrower := wrong & (self.measure(cause).points > 0)).any():
                wrong = narrower
        shares, order = self.sample.weights * wrong, np.argsort(gaps, kind="stable")
        median = gaps[order[np.searchsorted(shares[order].cumsum(), shares.sum() / 2)]]
        chosen = int((shares * (gaps == median)).argmax())
        return example_of(self.view, self.worse, self.sample, lines, chosen, causes)

    def _with_figures(self, cause: Cause) -> Cause:
        worse, better, points = map(self.sample.mean, self.measure(cause))
        return replace(cause, worse=round(worse, 3), better=round(better, 3), points=round(points, 1))

    def _of_contracts(self, cause: Cause) -> Measure:
        """Every contract is played in the end, so what counts is how this hand compares with the next."""
        poor = cause.code is Leak.POOR_HAND
        now = (self.after_worse if poor else self.after_better).points
        usual = np.full_like(now, self._playouts.usual[self.worse if poor else self.better])
        return Measure(now, usual, usual - now) if poor else Measure(usual, now, now - usual)

    def _of_rows(self, cause: Cause) -> Measure:
        """Places go to those who pass least, so each deal's gap is shared between our passes and theirs."""
        side = list(self.view.rules.side(self.view.seat))
        others = [seat for seat in SEATS if seat not in side]
        # A longer deal has more passes, so only the turns that both lines reach are counted.
        reached = (self.after_worse.steps != ENDED) & (self.after_better.steps != ENDED)
        worse, better = (
            np.array(
                [((lines.steps == PASSED) & (lines.seats == seat) & reached).sum(axis=1) for seat in SEATS]
            )
            for lines in (self.after_worse, self.after_better)
        )
        more = (worse - better) * np.sign(self.gaps)
        ours, theirs = np.maximum(more[side], 0), np.maximum(-more[others], 0).max(axis=0)
        per_pass = self.gaps / np.maximum(ours.sum(axis=0) + theirs, 1)
        if cause.seat is None:
            return Measure(worse[others].sum(axis=0), better[others].sum(axis=0), per_pass * theirs)
        return Measure(worse[cause.seat], better[cause.seat], per_pass * ours[side.index(cause.seat)])

    def _of_tricks(self, cause: Cause) -> Measure:
        (worse, worse_loss), (better, better_loss) = (tricks.read(cause) for tricks in self._remaining)
        if cause.code is Leak.DISCARDS:
            # A void gets the credit for those deals in which it brings the first discard sooner.
            return Measure(worse, better, self.gaps * (better_loss < worse_loss))
        return Measure(worse, better, worse_loss - better_loss)

    @cached_property
    def _remaining(self) -> tuple["RemainingTricks", "RemainingTricks"]:
        return RemainingTricks(self.view, self.after_worse), RemainingTricks(self.view, self.after_better)


class RemainingTricks:
    """The tricks still to be completed. Arrays are by sampled deal and trick, the one in progress first."""

    def __init__(self, view: View, lines: Lines) -> None:
        self._view, terms, side = view, view.terms, view.rules.side(view.seat)
        self._cards, self._seats = cards, seats = _in_tricks(view, lines)
        self._leader, self._suit = seats[..., 0], cards[..., 0] // HAND_SIZE
        winning = np.where(cards // HAND_SIZE == self._suit[..., None], cards, -1).argmax(axis=2)
        self._taker = np.take_along_axis(seats, winning[..., None], 2)[..., 0]
        self._ours = np.isin(self._taker, side)
        # What a double brings the side, in stakes, by its doubler, its taker and the trick's leader.
        extra = np.zeros((_NOBODY + 1,) * 3, dtype=np.int64)
        for doubler, taker, leader in product(SEATS, repeat=3):
            charged, gainer = terms.settle(doubler, taker, leader)
            extra[doubler, taker, leader] = (gainer in side) - (charged and taker in side)
        stakes = extra[seats, self._taker[..., None], self._leader[..., None]]
        self._extras = {
            card: (stakes * (cards == card)).sum(axis=2) * stake * lines.doubled[:, [card]]
            for card, stake in terms.stakes.items()
        }
        plain = np.array([*terms.costs, 0])[cards].sum(axis=2) + terms.trick_cost
        self.loss: Ints = self._ours * plain - sum(self._extras.values())

    def odds(self, sample: Sample) -> Odds:
        view, ours = self._view, self._ours[:, 0]
        own, side, lost = map(sample.mean, (self._taker[:, 0] == view.seat, ours, ours * self.loss[:, 0]))
        falls = {
            card: sample.mean((self._cards[:, 0] == card).any(axis=1) * self.loss[:, 0])
            for card in view.terms.stakes
            if card in view.outstanding
        }
        threat = max(
            (card for card in falls if falls[card] > _LEAST * lost > 0), key=falls.__getitem__, default=None
        )
        later = (self._taker == view.seat)[:, 1:]
        winners = {
            card: sample.mean((later & (self._cards[:, 1:] == card).any(axis=2)).any(axis=1))
            for card in view.hand
        }
        return Odds(own, side, lost / side if side else 0, threat, winners)

    def read(self, cause: Cause) -> tuple[Ints | Flags, Ints]:
        """The cause's figure, and the points lost in that way. For discards, the trick of the first one."""
        view, ours = self._view, self._ours
        later = np.arange(self.loss.shape[1]) > 0
        own = later & (self._taker == view.seat)
        match cause.code:
            case Leak.HONOUR | Leak.CHARGE | Leak.BONUS:
                assert cause.card is not None
                return self._of_honour(cause.code, cause.card)
            case Leak.DIAMONDS:
                taken = (ours * (self._cards // HAND_SIZE == Suit.DIAMONDS).sum(axis=2)).sum(axis=1)
                return taken, taken * view.terms.costs[Card.of(2, Suit.DIAMONDS)]
            case Leak.THIS_TRICK:
                return ours[:, 0], self.loss[:, 0]
            case Leak.DISCARDS:
                thrown = ((self._seats == cause.seat) & (self._cards // HAND_SIZE != cause.suit)).any(axis=2)
                thrown &= self._suit == cause.suit
                return thrown.sum(axis=1), np.where(thrown.any(axis=1), thrown.argmax(axis=1), HAND_SIZE)
        run = own & (self._suit == cause.suit)
        for trick in range(1, own.shape[1]):
            # Whoever takes a trick must lead to the next, and may not get off lead again.
            run[:, trick] |= run[:, trick - 1] & own[:, trick]
        tricks = {
            Leak.LOAD: ~later,
            Leak.LATER: later,
            Leak.ON_LEAD: own & (self._leader == view.seat),
            Leak.IN_SUIT: run,
            Leak.PARTNER: self._taker == partner(view.seat),
        }[cause.code]
        lost = (self.loss * tricks).sum(axis=1)
        return lost, lost

    def _of_honour(self, code: Leak, card: Card) -> tuple[Flags, Ints]:
        extra = self._extras[card].sum(axis=1)
        if code is not Leak.HONOUR:
            return (extra < 0 if code is Leak.CHARGE else extra > 0), -extra
        taken = ((self._cards == card).any(axis=2) & self._ours).any(axis=1)
        return taken, taken * self._view.terms.costs[card] - extra


def _in_tricks(view: View, lines: Lines) -> Ints:
    """The cards, and their seats, by deal, trick and turn. A trick that is never played has neither."""
    room = len(SEATS) * max(view.hand_sizes)
    order = np.argsort(lines.steps >= len(DECK), axis=1, kind="stable")[:, : room - len(view.trick.cards)]
    plays = np.take_along_axis(np.stack([lines.steps, lines.seats]).astype(np.int64), order[None], 2)
    plays[:, plays[0] >= len(DECK)] = [[len(DECK)], [_NOBODY]]
    lying = np.array([(card, seat) for seat, card in view.trick.plays], dtype=np.int64).reshape(-1, 2).T
    whole: Ints = np.concatenate([lying[:, None].repeat(plays.shape[1], axis=1), plays], axis=2)
    return whole.reshape(2, len(order), -1, len(SEATS))
