"""The keys, listed."""

from PySide6.QtWidgets import QGridLayout, QLayout

from ui.kit.page import Page
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, column, label, panel, scrolled
from ui.language.i18n import tr, tr_you


class ShortcutsPage(Page):
    def build(self) -> QLayout:
        keys = {
            "Enter": tr("Play the lifted card, accept, go on, or hurry"),
            "← →": tr("Choose a card or a contract"),
            "Tab": tr("Move between the buttons"),
            "Space": tr("Press the button in focus"),
            "Esc": tr("Back"),
            "F11": tr("Full screen"),
            "H  ا": tr("Hint"),
            "U  ع": tr("Undo"),
            "T  ف": tr("Last trick"),
            "S  س": tr("Score book"),
            "A  ش": tr("Memory aid"),
            "C  ؤ": tr_you("Say something"),
            "M  ة": tr("Menu"),
            "O  خ": tr("Settings"),
            "R  ق": tr("Rules"),
            "L  م": tr("Language"),
            "K  ن": tr("Keyboard shortcuts"),
        }
        grid = QGridLayout()
        grid.setSpacing(px(12))
        for index, (key, meaning) in enumerate(keys.items()):
            side, line = divmod(index, (len(keys) + 1) // 2)
            grid.addWidget(label(key, "chip", centred=True), line, 2 * side)
            grid.addWidget(label(meaning, wrap=True), line, 2 * side + 1)
            grid.setColumnMinimumWidth(2 * side, px(76))
            grid.setColumnStretch(2 * side + 1, 2 - side)
        note = label(tr("The letter keys work under the Arabic keyboard layout too."), "note", wrap=True)
        replay = tr("In a replay: ← → step, ↑ ↓ jump a trick, Page Up and Page Down a deal, and Space plays.")
        return self.framed(
            tr("Keyboard shortcuts"),
            scrolled(column(panel(grid, label(replay, "note", wrap=True), note, gap=18), STRETCH), 900),
        )

    def on_enter(self) -> None:
        self.app.window.back()
