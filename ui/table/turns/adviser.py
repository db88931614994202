"""The hint for the position in front of the person."""

from collections.abc import Callable
from functools import partial

from trix.coach.hints import Hint, hint

from trix.actions import Action
from trix.view import View
from ui.jobs.worker import Job, Worker
from ui.language.hints import hint_text
from ui.language.i18n import tr


class Adviser:
    def __init__(self, worker: Worker, on_answer: Callable[[], None]) -> None:
        self._worker, self._on_answer = worker, on_answer
        self._view: View | None = None
        self._job: Job | None = None
        self._hint: Hint | None = None

    @property
    def action(self) -> Action | None:
        return self._hint.action if self._hint else None

    def text(self) -> str:
        """Empty until a hint is asked for."""
        if self._view is None:
            return ""
        if self._job:
            return tr("Thinking…")
        return hint_text(self._hint, self._view) if self._hint else tr("No hint could be worked out.")

    def ask(self, view: View) -> None:
        if self._hint:
            self._on_answer()
        elif not self._job:
            self._view = view
            self._job = self._worker.run(partial(hint, view), self._receive, lambda _: self._receive(None))

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._view = self._job = self._hint = None

    def _receive(self, answer: Hint | None) -> None:
        self._job, self._hint = None, answer
        self._on_answer()
