"""The cards or the play? The result in its three parts, which lead to the page on luck."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from trix.coach.rating.split import Split
from trix.record import Record
from ui.jobs.queue import Priority
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.page import App, forward_icon
from ui.kit.widgets import STRETCH, Tile, column, follow, label, picture, row
from ui.language.i18n import dotted, signed, tr, tr_you
from ui.storage import marks


class Reckoning(QObject):
    """The split of one match, once the worker has it."""

    changed = Signal()

    def __init__(self, app: App, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self.split: Split | None = None
        self.failed = False
        self.job = app.jobs.run(
            Priority.SCREEN, partial(marks.split, app.folder, record), self._take, self._fail
        )

    def _take(self, split: Split) -> None:
        self.split = split
        self.changed.emit()

    def _fail(self, _cause: str) -> None:
        self.failed = True
        self.changed.emit()


def split_tile(app: App, reckoning: Reckoning) -> QWidget:
    title = tr("The cards or the play?")
    parts = {
        tr("The cards"): tr("What these hands usually bring"),
        tr_you("Your play"): tr("Against your opponents' usual play"),
        tr("The rest"): tr("The others' play, and chance"),
    }
    content = row(label(title, "term" if theme.cramped() else "heading"), STRETCH, gap=8)
    content.setContentsMargins(theme.px(16), theme.px(2), theme.px(16), theme.px(2))
    figures = [label("…", "points") for _ in parts]
    for (name, meaning), figure in zip(parts.items(), figures, strict=True):
        note = None if theme.cramped() else label(meaning, "note", centred=True)
        content.addLayout(column(row(STRETCH, label(name, "strong"), figure, STRETCH), note, gap=0))
        content.addStretch(1)
    content.addWidget(picture(partial(icon, forward_icon()), 20))
    tile = Tile(content, app.routes.luck, "split", title)
    tile.setAccessibleDescription(dotted(*(f"{name}: {meaning}" for name, meaning in parts.items())))
    tile.setToolTip("\n".join(f"{name}: {meaning}" for name, meaning in parts.items()))

    def show() -> None:
        if reckoning.failed:
            tile.hide()
        elif split := reckoning.split:
            for figure, points in zip(figures, split, strict=True):
                figure.setText(signed(points))
                figure.setStyleSheet(f"color: {theme.points_colour(points)};")
            said = (f"{name} {signed(points)}" for name, points in zip(parts, split, strict=True))
            tile.setAccessibleName(dotted(title, *said))

    follow(tile, reckoning.changed, show)
    return tile
