"""How far some long work has got, and the way to try again when it has failed."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from ui.kit.widgets import Button, column, label, named
from ui.language.i18n import tr, tr_you

_STEPS = 1000


class Progress(QWidget):
    def __init__(self, doing: str, again: Callable[[], object]) -> None:
        super().__init__()
        self._doing = doing
        self._bar = named(QProgressBar(maximum=_STEPS, textVisible=False), "progress", doing)
        self._status = label(role="note", wrap=True, centred=True)
        self._again = Button(tr_you("Try again"), again, "choice", name="retry")
        self.setLayout(column(self._bar, self._status, self._again, gap=2))

    def display(self, share_done: float, failed: bool) -> None:
        self.setHidden(share_done >= 1)
        self._bar.setValue(round(share_done * _STEPS))
        self._bar.setHidden(failed)
        self._status.setText(tr("The work could not be finished.") if failed else self._doing)
        self._again.setHidden(not failed)
