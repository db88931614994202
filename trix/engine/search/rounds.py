"""The search: rounds of sampled deals, spent on the actions whose values are still in doubt."""

from collections.abc import Iterator

import numpy as np

from trix.engine.analysis import DEFAULT_LIMIT, SMALLEST_MISTAKE, Analysis, Limit
from trix.engine.playouts import Lines, Sample
from trix.engine.search.belief import SampledDeals
from trix.engine.search.decision import Decision, MoveDecision
from trix.engine.search.endings import count_ending
from trix.engine.search.estimates import NEARLY_SURE, Estimates, conclude, with_lines
from trix.engine.simulator.bridge import cards_in
from trix.game.actions import Action, Double
from trix.game.deal import Phase
from trix.game.rules import SEATS, next_seat
from trix.game.scoring import side_points
from trix.game.view import View

_FIRST_ROUND, _LARGEST_ROUND = 48, 1024
_ROUNDS_OF_WHOLE_LINES = 3
_LEAST_HORIZON, _DEALS_PER_MOVE, _DEALS_WITHOUT_CRITIC = 7, 128, 2048
# With so few cards each, playing to the end costs no more than asking the critic.
_CARDS_WITHOUT_CRITIC = 5
# The critic's error after one move, as a share of the scatter of its figures.
_CRITICS_BIAS = 0.2
# The usual limit aims at errors of this many points. A larger one aims lower than its deals alone would
# bring them, so that it also looks again at more decisions.
_USUAL_AIM, _AIM_POWER = 4.0, 0.8
# A large cost is priced well enough when its error is the aim for every so many of its points.
_POINTS_PER_AIM = 10.0
# A small sample may have missed a deal that swings this many points, so it is less sure than it looks.
_UNSEEN_SWING = 30.0
_CLEAR_ERRORS = 1.7
# An action that is not yet called a mistake may be a large one while it is within so many errors of that.
_ERRORS_OF_DOUBT, _LARGE_MISTAKE = 1.3, 10.0
# The networks' opinion of an action is usually this near the truth, and so is the chance that points imply.
_PRIOR_ERROR, _IMPLIED_CHANCE_ERROR = 4.0, 0.01


class _Rounds:
    """The sampled deals of each round. They are drawn when first needed, and are the same whoever asks."""

    def __init__(self, decision: Decision, limit: Limit, rng: np.random.Generator) -> None:
        self._decision, self._rng = decision, rng
        self.count = len(sizes := list(_round_sizes(limit.deals)))
        # The extra round is for a large mistake in doubt, and for whole lines, which have more luck in them.
        self._sizes = [*sizes, limit.deals]
        self._drawn: list[SampledDeals] = []

    def first(self, rounds: int) -> tuple[SampledDeals, Sample]:
        for size in self._sizes[len(self._drawn) : rounds]:
            self._drawn.append(self._decision.sample(size, self._rng))
        deals = SampledDeals(*map(np.hstack, zip(*self._drawn[:rounds], strict=True)))
        return deals, Sample(cards_in(deals.hands.T), deals.weights, deals.variances)

    def whole_lines(self, actions: list[Action]) -> tuple[Sample, dict[Action, Lines]]:
        deals, sample = self.first(_ROUNDS_OF_WHOLE_LINES)
        return sample, self._decision.play(deals.hands, deals.styles, dict.fromkeys(actions, 0))


def search(view: View, limit: Limit, seed: int) -> Iterator[Analysis]:
    """Yields an analysis after each round, until none of its values needs another or no round is left."""
    decision, rng = Decision.of(view), np.random.default_rng([seed % 2**64, len(view.history)])
    if isinstance(decision, MoveDecision) and (exact := count_ending(decision, rng)):
        yield exact
        return
    candidates = running = decision.candidates
    priors = np.array([decision.priors[action] + decision.biases[action] for action in candidates])
    for_the_match = view.is_last_deal and view.contract is not None
    # First place is read from the final scores, which the critic only averages.
    horizon = None if for_the_match or max(view.hand_sizes) <= _CARDS_WITHOUT_CRITIC else _horizon(limit)
    rounds, lines = _Rounds(decision, limit, rng), dict[Action, Lines]()
    last_round = rounds.count if for_the_match else rounds.count + 1
    for number in range(1, last_round + 1):
        deals, sample = rounds.first(number)
        played = {action: len(lines.get(action, ())) for action in running}
        for action, fresh in decision.play(deals.hands, deals.styles, played, horizon).items():
            lines[action] = lines[action] + fresh if action in lines else fresh
        results = [lines[action].points + decision.later[action] for action in candidates]
        points = Estimates.sampled(results, sample, _CRITICS_BIAS / horizon**0.5 if horizon else 0)
        points = points.given(priors, _PRIOR_ERROR)
        wins = _chances(decision, lines, sample, points) if for_the_match else None
        analysis = conclude(decision, points, wins)
        yield with_lines(analysis, decision, rounds.whole_lines)
        if wins:
            # A match can turn on a rare deal, so the last deal spends its whole limit on every action.
            continue
        errors = {
            action: np.hypot(analysis.errors[action], _UNSEEN_SWING / deals.weights[: len(own)].sum())
            for action, own in lines.items()
            if action != analysis.best
        }
        in_doubt = [
            action
            for action, error in errors.items()
            if _may_miss_large_mistake(analysis, action, error)
            or (number < rounds.count and _too_rough(analysis.cost(action), error, limit))
        ]
        if not in_doubt:
            return
        running = [analysis.best, *in_doubt]


def _horizon(limit: Limit) -> int | None:
    """The critic takes luck out of a small sample. A large one is better off without the critic's errors."""
    return None if limit.deals >= _DEALS_WITHOUT_CRITIC else _LEAST_HORIZON + limit.deals // _DEALS_PER_MOVE


def _chances(decision: Decision, lines: dict[Action, Lines], sample: Sample, points: Estimates) -> Estimates:
    """Each candidate's chance of first place. Where the samples leave a doubt, more points mean more wins."""
    wins = np.array([lines[action].wins for action in decision.candidates], dtype=np.float64)
    scored = np.concatenate([lines[action].points for action in decision.candidates])
    per_point = max(0.0, np.mean((scored - scored.mean()) * wins.ravel()) / (scored.var() + 1))
    chances = Estimates.sampled(list(wins), sample).given(per_point * points.means, _IMPLIED_CHANCE_ERROR)
    secure = np.array([_secures_the_match(decision.view, action) for action in decision.candidates])
    sure = secure if secure.any() else wins.all(axis=1)
    return Estimates(np.where(sure, 1.0, chances.means.clip(0, NEARLY_SURE)), chances.covariance)


def _secures_the_match(view: View, action: Action) -> bool:
    """True if, after this action in a doubling turn, even taking every penalty would leave the side first."""
    if view.phase is not Phase.DOUBLING:
        return False
    doubled = {*view.doubled, *([action.card] if isinstance(action, Double) else [])}
    if view.doubles_hidden or next_seat(view.seat) != view.owner:
        doubled |= view.terms.stakes.keys() - set(view.hand)
    # A double may be both charged to this side and paid to another.
    worst = view.terms.total - 2 * sum(view.terms.stakes[card] for card in doubled)
    rivals = (seat for seat in SEATS if seat not in view.rules.side(view.seat))
    own, *others = (side_points(view.totals, view.rules, seat) for seat in (view.seat, *rivals))
    return own + worst >= max(others)


def _round_sizes(deals: int) -> Iterator[int]:
    """Each round is about twice the last, so that a first answer comes soon."""
    size = _FIRST_ROUND
    while deals > 1.5 * size:
        yield size
        deals, size = deals - size, min(2 * size + 16, _LARGEST_ROUND)
    yield deals


def _may_miss_large_mistake(analysis: Analysis, action: Action, error: float) -> bool:
    """True if stopping now might let a large mistake pass."""
    reach = analysis.cost(action) + _ERRORS_OF_DOUBT * error
    return reach > _LARGE_MISTAKE and not analysis.is_mistake(action)


def _too_rough(cost: float, error: float, limit: Limit) -> bool:
    """True if the action may yet prove the best, or may be a mistake whose cost is not known well enough."""
    aim = _USUAL_AIM * (DEFAULT_LIMIT.deals / limit.deals) ** _AIM_POWER
    may_be_best = cost < _CLEAR_ERRORS * error and error > aim
    may_be_a_mistake = cost + _CLEAR_ERRORS * error > SMALLEST_MISTAKE
    return bool(may_be_best or (may_be_a_mistake and error > aim * max(1, cost / _POINTS_PER_AIM)))
