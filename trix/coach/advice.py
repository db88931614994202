"""The coach's judgement of a position. The hint, the costs, the tutor and the review all come from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from trix.ai import Level, choose
from trix.ai.rules_of_thumb import as_a_beginner
from trix.coach.ideas import Idea
from trix.coach.verdict import Verdict
from trix.coach.why import Why
from trix.engine import Analysis, Limit, analyse
from trix.engine.analysis import DEFAULT_LIMIT
from trix.engine.equivalence import representatives
from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.view import View

if TYPE_CHECKING:
    from trix.coach.contrast import Contrast

# A difference of fewer points than this is not worth a sentence.
_SMALLEST_EDGE = 2.0
_NOTABLE_CHANCE = 0.02
_MOST_RIVALS = 4


class Judgement:
    """Turns one analysis, made with ``lines=True``, into a verdict on any legal action."""

    def __init__(self, view: View, analysis: Analysis) -> None:
        self.view, self.analysis, self.best = view, analysis, analysis.best
        self._contrasts: dict[tuple[Action, Action], Contrast] = {}

    def cost(self, action: Action) -> float:
        """The expected points by which a legal action falls short of the best, to a tenth."""
        return round(self.analysis.cost(action), 1) + 0.0

    def given_away(self, action: Action) -> float:
        """An action's cost, or 0 if it spends those points on winning the match."""
        return 0.0 if self.analysis.plays_for_the_match(action) else self.cost(action)

    @property
    def medium_cost(self) -> float:
        return self.given_away(self._tempting[0])

    def hint(self) -> Verdict:
        """The verdict on the best action, which is advice and so holds no praise."""
        return self.verdict(self.best).after_help()

    def mistake(self, action: Action) -> Verdict | None:
        """The verdict on a legal action, if it is a mistake."""
        return self.verdict(action) if self.analysis.is_mistake(action) else None

    def verdict(self, action: Action, brief: bool = False) -> Verdict:
        """What the coach says of any legal action.

        Reasons take longer to find than values, so a ``brief`` verdict has them only for a mistake or praise.
        """
        return replace(self._verdict(action, brief), medium_cost=self.medium_cost)

    def _verdict(self, action: Action, brief: bool) -> Verdict:
        analysis, best, cost = self.analysis, self.best, self.cost(action)
        if analysis.is_mistake(action):
            idea, why = self._against_the_best(action)
            return Verdict(action, best, cost, why, cost=cost, idea=idea)
        if wins := self._match_chances(action):
            return Verdict(action, best, wins=wins, idea=Idea.MATCH_SCORE)
        if analysis.plays_for_the_match(action) and cost > 0:
            # Points that are spent on winning the match are not given away.
            return Verdict(action, best)
        worse = analysis.is_worse(action, _SMALLEST_EDGE)
        # A card that a beginner or a regular finds by habit is too obvious to praise.
        subtle = isinstance(action, Card) and not worse and all(map(analysis.is_mistake, self._tempting))
        if brief and not subtle:
            return Verdict(action, best, cost=cost, brief=True)
        if worse:
            idea, why = self._against_the_best(action)
            return Verdict(action, best, why=why, cost=cost, idea=idea)
        idea, rival = self._idea_of(action)
        if rival is None:
            return Verdict(action, best, cost=cost)
        praised = subtle and idea is not None
        return Verdict(action, best, why=rival.why(idea), praised=praised, cost=cost, idea=idea)

    def _against_the_best(self, action: Action) -> tuple[Idea | None, Why]:
        """The hint's idea wherever it accounts for this action's loss too, and otherwise the action's own."""
        contrast, (hinted, _) = self._contrast(action, self.best), self._idea_of(self.best)
        idea = hinted if hinted in contrast.ideas else next(iter(contrast.ideas), None)
        return idea, contrast.why(idea)

    def _idea_of(self, action: Action) -> tuple[Idea | None, Contrast | None]:
        """The idea that says most about a sound action's rivals, with the likeliest rival that shows it."""
        rivals = (rival for rival in self._rivals if self.cost(rival) - self.cost(action) >= _SMALLEST_EDGE)
        if isinstance(action, Double):
            # Another double is no rival, since the turn may hold both.
            rivals = (rival for rival in rivals if not isinstance(rival, Double))
        contrasts = [self._contrast(rival, action) for rival in rivals]
        votes: Counter[Idea] = Counter()
        for contrast in contrasts:
            for place, idea in enumerate(contrast.ideas):
                votes[idea] += (1 + (contrast.worse in self._tempting)) * (1 + 2 * (place == 0))
        if not votes:
            return None, next(iter(contrasts), None)
        [(idea, _)] = votes.most_common(1)
        return idea, next(contrast for contrast in contrasts if idea in contrast.ideas)

    @cached_property
    def _tempting(self) -> tuple[Action, Action]:
        """What a regular would do by rules of thumb, and what a beginner would do."""
        return choose(Level.MEDIUM, self.view), as_a_beginner(self.view, self.view.legal)

    @cached_property
    def _rivals(self) -> list[Action]:
        """The likeliest mistakes or, where there is none, the actions that are a little worse."""
        analysis, same = self.analysis, representatives(self.view)
        distinct: dict[Action, Action] = {}
        for action in (*self._tempting, *sorted(self.view.legal, key=analysis.cost)):
            distinct.setdefault(same[action], action)
        worse = [action for action in distinct.values() if analysis.is_worse(action, _SMALLEST_EDGE)]
        return (list(filter(analysis.is_mistake, worse)) or worse)[:_MOST_RIVALS]

    def _contrast(self, worse: Action, better: Action) -> Contrast:
        # A contrast reads arrays, and the window must be able to import the coach without NumPy.
        from trix.coach.contrast import Contrast

        if (worse, better) not in self._contrasts:
            assert self.analysis.playouts is not None
            self.analysis.playouts.prepare([self.best, *self._rivals])
            self._contrasts[worse, better] = Contrast(self.view, self.analysis, worse, better)
        return self._contrasts[worse, better]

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


def best(view: View) -> Action:
    return judge(view).best
