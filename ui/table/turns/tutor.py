"""The tutor, who looks at each of the person's moves before it stands, and stops a mistake."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from trix.coach import advice
from trix.coach.verdict import Verdict
from trix.game.actions import Action
from trix.game.view import View
from ui.jobs.queue import Job, Priority
from ui.kit.art.portraits import portrait
from ui.kit.page import App
from ui.kit.widgets import STRETCH, Button, column, label, picture, row
from ui.language.coach.notes import note
from ui.language.coach.phrases import the_action
from ui.language.i18n import tr, tr_count, tr_you
from ui.storage import verdicts
from ui.storage.cast import COACH
from ui.table.parts.panels import DEFAULT, NEAR, overlay_box, set_default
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
        buttons = [Button(tr_you("Try again"), self._try_again, "primary", name=DEFAULT)]
        if not self._shows:
            buttons.append(Button(tr("Show me"), self._show, name="show"))
        elif verdict.why and verdict.why.example:
            watch = partial(self._app.routes.way_wrong, view, verdict.why, self._picking.model.seating)
            buttons.append(Button(tr_you("See it go wrong"), watch, name="show"))
        buttons.append(Button(tr_you("Play on"), self._play_on, name="play_on"))
        words = column(
            label(_warning(verdict), "strong", wrap=True),
            label(note(verdict, view, self._picking.model.seating).text(), wrap=True)
            if self._shows
            else None,
            gap=2,
        )
        top = row(column(picture(partial(portrait, COACH), 52), STRETCH, gap=0), words)
        top.setStretch(1, 1)
        box = overlay_box(top, row(*buttons, gap=6), width=700 if self._shows else 480, gap=6)
        box.setObjectName(NEAR)
        set_default(box, DEFAULT)
        return box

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


def _warning(verdict: Verdict) -> str:
    return tr_count(
        "One moment: {action} costs about {n} point.",
        "One moment: {action} costs about {n} points.",
        round(verdict.loss),
        action=the_action(verdict.action),
    )
