"""The coach's one opinion of a position, from which the hint, the review and the values all come."""

from functools import cached_property

from trix.ai import Level, choose
from trix.coach.causes.choice import why
from trix.coach.contrast import SMALLEST_EDGE, Contrast
from trix.coach.explain import explain
from trix.coach.playouts import Playouts
from trix.coach.sight import looks_rash
from trix.coach.verdict import Verdict
from trix.coach.why import Why
from trix.game.actions import Action
from trix.game.view import View

_MOST_RIVALS = 4


class Judgement:
    """Expert names the best action. Any other is priced against it in deals that Expert has not seen.

    The work is done when it is first needed, and depends on nothing but the view and the seed.
    """

    def __init__(self, view: View, seed: int = 0) -> None:
        self.view, self._seed = view, seed
        self.best = choose(Level.EXPERT, self.view, seed)

    def cost(self, action: Action) -> float:
        """The expected points by which a legal action falls short of the best."""
        return 0.0 if self._same(action, self.best) else max(0.0, round(self._price(action).points, 1))

    def values(self) -> dict[Action, float]:
        """The side's expected points from the deal and, for a contract, from the rest of the kingdom too."""
        playouts = self._playouts
        top = playouts.sample(2).mean(playouts.lines(self.best, 2).points) + playouts.later[self.best]
        return {action: round(round(top, 1) - self.cost(action), 1) for action in self.view.legal}

    def mistake(self, action: Action) -> Verdict | None:
        """The verdict on a legal action, if it is a mistake."""
        if not self._is_mistake(action):
            return None
        return Verdict(action, self.best, self.cost(action), why=why(self._price(action)))

    def verdict(self, action: Action) -> Verdict:
        if mistake := self.mistake(action):
            return mistake
        if not self._same(action, self._natural) and self._is_mistake(self._natural):
            contrast = Contrast.settled(self._playouts, self._natural, action)
            if contrast.mistake:
                return Verdict(action, self.best, why=why(contrast), praised=True)
        if not self._same(action, self.best):
            pair = (action, self.best) if self._price(action).points > 0 else (self.best, action)
            return Verdict(action, self.best, why=self._edge(*pair))
        reason = explain(self.view, action)
        plain = reason and self._same(action, self._natural) and not looks_rash(self.view, action)
        found = None if plain else self._against_a_rival(action)
        return Verdict(action, self.best, reason=None if found else reason, why=found)

    def hint(self) -> Verdict:
        reason = explain(self.view, self.best)
        return Verdict(
            self.best, self.best, reason=reason, why=None if reason else self._against_a_rival(self.best)
        )

    @cached_property
    def _playouts(self) -> Playouts:
        return Playouts(self.view, self._seed)

    @cached_property
    def _natural(self) -> Action:
        """What a regular would do, by rules of thumb."""
        return choose(Level.MEDIUM, self.view)

    def _same(self, first: Action, second: Action) -> bool:
        return first == second or self._playouts.stand_ins[first] == self._playouts.stand_ins[second]

    def _price(self, action: Action) -> Contrast:
        return Contrast.settled(self._playouts, action, self.best)

    def _is_mistake(self, action: Action) -> bool:
        return not self._same(action, self.best) and self._price(action).mistake

    def _edge(self, worse: Action, better: Action) -> Why | None:
        contrast = Contrast.settled(self._playouts, worse, better, SMALLEST_EDGE)
        return why(contrast) if contrast.clear else None

    def _against_a_rival(self, best: Action) -> Why | None:
        """What goes wrong with the likeliest other action that is worse at all."""
        glances = [Contrast.of(self._playouts, rival, best, 1) for rival in self._rivals()]
        promising = [glance for glance in glances if glance.points >= SMALLEST_EDGE]
        tried = [*promising[:1], *[glance for glance in promising[1:] if glance.clear][:1]]
        return next(filter(None, (self._edge(glance.worse, best) for glance in tried)), None)

    def _rivals(self) -> list[Action]:
        """What one might have done instead: the natural action, and then the network's favourites."""
        stand_ins, hunches = self._playouts.stand_ins, self._playouts.hunches
        rivals: dict[Action, Action] = {}
        for other in (self._natural, *sorted(self.view.legal, key=lambda each: -hunches[each])):
            if not self._same(other, self.best):
                rivals.setdefault(stand_ins[other], other)
        return list(rivals.values())[:_MOST_RIVALS]
