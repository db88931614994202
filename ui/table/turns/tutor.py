"""The tutor, who looks at each of the person's moves before it stands, and stops a mistake."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from trix.coach import advice
from trix.coach.verdict import Verdict
from trix.game.actions import Action
from trix.game.view import View
from ui.jobs.queue import Job, Priority
from ui.kit.page import App
from ui.kit.widgets import Button
from ui.language.i18n import tr, tr_you
from ui.storage import verdicts
from ui.table.parts.coach import coach_panel
from ui.table.parts.panels import DEFAULT
from ui.table.picking import Picking


class Tutor:
    def __init__(
        self,
        app: App,
        picking: Picking,
        on_change: Callable[[], None],
        act: Callable[..., None],
        on_stop: Callable[..., None],
    ) -> None:
        self._app, self._picking, self._on_change, self._act = app, picking, on_change, act
        self._on_stop = on_stop
        self._job: Job | None = None
        self._preparing: Job | None = None
        self._held: Sequence[Action] = ()
        self._stopped: tuple[View, Verdict] | None = None
        self._shows = False

    @property
    def busy(self) -> bool:
        return bool(self._held)

    def prepare(self) -> None:
        """While the person thinks, so that a good move need not wait."""
        self._preparing = self._app.jobs.run(Priority.MOVE, partial(advice.best, self._picking.view), id, id)

    def check(self, actions: Sequence[Action]) -> None:
        """A move stands if the coach fails."""
        if not self._job:
            self._held, self._stopped, self._shows = actions, None, False
            work = partial(verdicts.first_mistake, self._app.folder, self._picking.view, actions)
            self._job = self._app.jobs.run(Priority.MOVE, work, self._decide, lambda _: self._decide(None))
            self._on_change()

    def forget(self) -> None:
        for job in filter(None, (self._job, self._preparing)):
            job.cancel()
        self._job, self._held, self._stopped = None, (), None

    def text(self) -> str:
        return tr("The coach is looking…") if self._job else ""

    def panel(self) -> QWidget | None:
        if not self._stopped:
            return None
        view, verdict = self._stopped
        again = Button(tr_you("Try again"), self._try_again, "primary", name=DEFAULT)
        return coach_panel(
            self._app,
            view,
            verdict,
            self._picking.model.seating,
            show=None if self._shows else self._show,
            buttons=[again, Button(tr_you("Play on"), self._play_on, name="play_on")],
        )

    def _decide(self, mistake: tuple[View, Verdict] | None) -> None:
        self._job, self._stopped = None, mistake
        if mistake:
            self._on_stop(*self._held)
            self._on_change()
        else:
            self._play_on()

    def _try_again(self) -> None:
        self.forget()
        self._on_change()

    def _show(self) -> None:
        assert self._stopped is not None
        (view, verdict), self._shows = self._stopped, True
        self._picking.point_at(
            *(action for _, action in view.history[len(self._picking.view.history) :]), verdict.best
        )
        self._on_change()

    def _play_on(self) -> None:
        held = self._held
        self.forget()
        self._act(*held)
