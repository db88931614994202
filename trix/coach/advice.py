"""The coach's judgement of a position. The hint, the costs, the tutor and the review all come from it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from trix.ai import Level, choose
from trix.coach.explain import explain
from trix.coach.sight import looks_rash
from trix.coach.verdict import Verdict
from trix.coach.why import Why
from trix.engine import Analysis, Limit, analyse
from trix.engine.analysis import DEFAULT_LIMIT
from trix.game.actions import Action, Double
from trix.game.view import View

# A difference of fewer points than this is not worth a sentence.
_SMALLEST_EDGE = 2.0
_NOTABLE_CHANCE = 0.02


class Judgement:
    """Reads verdicts from one analysis, which must hold its lines. It judges nothing itself."""

    def __init__(self, view: View, analysis: Analysis) -> None:
        self.view, self.analysis, self.best = view, analysis, analysis.best

    def cost(self, action: Action) -> float:
        """The expected points by which a legal action falls short of the best, to a tenth."""
        return round(self.analysis.cost(action), 1) + 0.0

    def given_away(self, action: Action) -> float:
        """An action's cost, or 0 if it spends those points on winning the match."""
        return 0.0 if self.analysis.plays_for_the_match(action) else self.cost(action)

    @property
    def medium_cost(self) -> float:
        return self.given_away(self._natural)

    def mistake(self, action: Action) -> Verdict | None:
        """The verdict on a legal action, if it is a mistake."""
        if not self.analysis.is_mistake(action):
            return None
        cost = self.cost(action)
        return Verdict(action, self.best, cost, why=self._why(action, self.best), cost=cost)

    def verdict(self, action: Action) -> Verdict:
        """What the coach says of any legal action."""
        return replace(self._verdict(action), medium_cost=self.medium_cost)

    def _verdict(self, action: Action) -> Verdict:
        if mistake := self.mistake(action):
            return mistake
        analysis, best = self.analysis, self.best
        if wins := self._match_chances(action):
            return Verdict(action, best, wins=wins)
        cost = self.given_away(action)
        if analysis.is_mistake(self._natural) and not analysis.is_worse(action, _SMALLEST_EDGE):
            return Verdict(action, best, why=self._why(self._natural, action), praised=True, cost=cost)
        if analysis.values[action] != analysis.values[best]:
            edge = self._why(action, best) if analysis.is_worse(action, _SMALLEST_EDGE) else None
            return Verdict(action, best, why=edge, cost=cost)
        reason = explain(self.view, action)
        natural = analysis.values[action] == analysis.values[self._natural]
        why = (
            None
            if reason and natural and not looks_rash(self.view, action)
            else self._against_a_rival(action)
        )
        return Verdict(action, best, reason=None if why else reason, why=why)

    def hint(self) -> Verdict:
        """The best action, with the simplest true reason for it."""
        best = self.best
        if wins := self._match_chances(best):
            return Verdict(best, best, wins=wins)
        reason = explain(self.view, best)
        return Verdict(best, best, reason=reason, why=None if reason else self._against_a_rival(best))

    @cached_property
    def _natural(self) -> Action:
        """What a regular would do, by rules of thumb."""
        return choose(Level.MEDIUM, self.view)

    def _match_chances(self, action: Action) -> tuple[float, float] | None:
        """The chances for a verdict's ``wins``, where first place and points call for different actions."""
        analysis = self.analysis
        if not (wins := analysis.wins):
            return None
        values = analysis.values
        # The best action is set against the one that scores most, and a greedier one against the best.
        greediest = max(values, key=lambda each: (values[each], -wins[each]))
        rival = self.best if wins[action] < wins[self.best] else greediest
        safer, greedier = sorted((action, rival), key=wins.__getitem__, reverse=True)
        conflict = wins[safer] > wins[greedier] and values[greedier] - values[safer] > -_SMALLEST_EDGE
        notable = wins[safer] - wins[greedier] >= _NOTABLE_CHANCE or wins[safer] == 1
        return (round(wins[action], 3), round(wins[rival], 3)) if conflict and notable else None

    def _against_a_rival(self, action: Action) -> Why | None:
        """What goes wrong with the natural action or else the next best, if that is worse at all."""
        rivals = self._natural, *sorted(self.view.legal, key=self.analysis.cost)
        rival = next((each for each in rivals if self.analysis.is_worse(each, _SMALLEST_EDGE)), None)
        return None if rival is None else self._why(rival, action)

    def _why(self, worse: Action, better: Action) -> Why:
        # These read arrays, and the window must be able to import the coach without NumPy.
        from trix.coach.causes.choice import why
        from trix.coach.contrast import Contrast

        return why(Contrast.of(self.view, self.analysis, worse, better))


_latest: list[tuple[tuple[View, Limit, int], Judgement]] = []


def judge(view: View, seed: int = 0, limit: Limit = DEFAULT_LIMIT) -> Judgement:
    """Judges the position of the seat to move. The latest is kept, since a hint and the costs share it."""
    question = view, limit, seed
    if not _latest or _latest[0][0] != question:
        _latest[:] = [(question, Judgement(view, analyse(*question, lines=True)))]
    return _latest[0][1]


def hints(view: View) -> list[Verdict]:
    """One for each action of the turn: a doubling turn may hold several doubles."""
    hint = judge(view).hint()
    if isinstance(hint.action, Double) and len((after := view.after(hint.action)).legal) > 1:
        return [hint, *hints(after)]
    return [hint]


def costs(view: View) -> Iterator[tuple[Action, float]]:
    """Each legal action with its cost, the best first."""
    judgement = judge(view)
    for action in sorted(view.legal, key=lambda action: action != judgement.best):
        yield action, judgement.cost(action)


def first_mistake(view: View, actions: Sequence[Action]) -> tuple[View, Verdict] | None:
    """Among the actions of one turn, with the view in which it was made."""
    for action in actions:
        if mistake := judge(view).mistake(action):
            return view, mistake
        view = view.after(action) if isinstance(action, Double) else view
    return None


def best(view: View) -> Action:
    return judge(view).best
