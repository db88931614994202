"""Keeps the focused control in sight. Qt does so only for a Tab that starts inside a scroll area."""

from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from ui.kit.theme import px


def scroll_into_view(control: QWidget | None) -> None:
    # Nothing may move from under a click.
    if control is None or QApplication.mouseButtons():
        return
    holder = control.parentWidget()
    while holder:
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(control, 0, px(40))
        holder = holder.parentWidget()
