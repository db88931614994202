"""What the person asks the coach about the position in front of them: a hint, or each choice's cost."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from trix.coach import advice
from trix.coach.verdict import Verdict
from trix.game.actions import PASS, Action
from trix.game.cards import Card
from ui.jobs.queue import Job, Priority
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.cards import action_name
from ui.language.coach.verdicts import verdict_text
from ui.language.i18n import dotted, signed, tr
from ui.storage import verdicts
from ui.table.parts.coach import coach_panel
from ui.table.parts.panels import ASIDE, DEFAULT, lone_button
from ui.table.picking import Picking

_MOST_LISTED = 6


def _ignore(*_: object) -> None:
    pass


class Adviser:
    def __init__(self, app: App, picking: Picking, on_answer: Callable[[], None]) -> None:
        self._app, self._picking, self._on_answer = app, picking, on_answer
        self._job: Job | None = None
        self._caching: Job | None = None
        self._words: Callable[[], str] = str
        self.hints: list[Verdict] = []
        self.shows_figures = False

    def text(self) -> str:
        """Empty until something is asked."""
        return tr("Thinking…") if self._job else "" if self.shows_figures else self._words()

    def panel(self) -> QWidget | None:
        """The hint with its figures, once they are asked for."""
        if not self.shows_figures:
            return None
        close = Button(tr("Back"), self._toggle_figures, "primary", name=DEFAULT)
        view, seating = self._picking.view, self._picking.model.seating
        return coach_panel(self._app, view, self.hints[0], seating, None, [close])

    def offer(self) -> QWidget | None:
        return lone_button(tr("Show me"), self._toggle_figures, ASIDE) if self._has_figures() else None

    def ask_hint(self) -> None:
        """Asked again, the hint shows its figures."""
        if self._has_figures():
            self._toggle_figures()
        elif not self._job:
            work = partial(advice.hints, self._picking.view)
            self._job = self._app.jobs.run(Priority.MOVE, work, self._show_hints, self._fail)

    def ask_costs(self) -> None:
        if not self._job:
            self.shows_figures = False
            work, done = partial(advice.costs, self._picking.view), partial(self._answer, self._costs_text)
            self._job = self._app.jobs.stream(Priority.MOVE, work, self._show_cost, done, self._fail)

    def in_order(self, actions: Sequence[Action]) -> Sequence[Action]:
        """Doubles that follow the hint are made in its order, so that the review meets the same positions."""
        hinted = [*(hint.action for hint in self.hints if hint.action != PASS), PASS]
        return hinted if set(actions) == set(hinted) else actions

    def forget(self) -> None:
        for job in filter(None, (self._job, self._caching)):
            job.cancel()
        self._job, self._caching, self._words, self.hints = None, None, str, []
        self.shows_figures = False

    def _has_figures(self) -> bool:
        hinting = not self._job and self._words == self._hints_text
        return hinting and bool(self.hints[0].why or self.hints[0].wins)

    def _toggle_figures(self) -> None:
        self.shows_figures = not self.shows_figures
        self._on_answer()

    def _show_hints(self, hints: list[Verdict]) -> None:
        self.hints = hints
        self._picking.point_at(*(hint.action for hint in hints))
        self._answer(self._hints_text)

    def _hints_text(self) -> str:
        """Explain the first hint and only name further doubles, whose reasons would not fit."""
        view, (first, *rest) = self._picking.view, self.hints
        more = [action_name(hint.action) + "." for hint in rest if hint.action != PASS]
        return " ".join((verdict_text(first, view, seating=self._picking.model.seating), *more))

    def _show_cost(self, priced: tuple[Action, float]) -> None:
        model, (action, cost) = self._picking.model, priced
        model.offer(replace(model.choice, costs={**model.choice.costs, action: round(cost)}))

    def _costs_text(self) -> str:
        costs = self._picking.model.choice.costs
        if all(isinstance(action, Card) for action in costs):
            return tr("Each card shows the points that it gives away, on average.")
        cheapest = sorted(costs, key=costs.__getitem__)[:_MOST_LISTED]
        return dotted(*(f"{action_name(action)}\u00a0{signed(-costs[action])}" for action in cheapest))

    def _fail(self, _cause: str) -> None:
        self._say(lambda: tr("The coach could not work it out."))

    def _answer(self, words: Callable[[], str]) -> None:
        """The worker still holds the analysis, so the review's verdict is read from it now."""
        if not self._caching:
            work = partial(verdicts.of_every_action, self._app.folder, self._picking.view)
            self._caching = self._app.jobs.stream(Priority.MOVE, work, _ignore, _ignore, _ignore)
        self._say(words)

    def _say(self, words: Callable[[], str]) -> None:
        self._job, self._words = None, words
        self._on_answer()
