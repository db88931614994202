"""The keys, listed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ui.kit.page import Page
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, column, label, panel, row, scrolled
from ui.language.i18n import tr, tr_you


class ShortcutsPage(Page):
    def build(self) -> QLayout:
        everywhere = {
            "Enter": tr("Play the lifted card, accept, go on, or hurry"),
            "Tab": tr("Move between the buttons"),
            "Space": tr("Press the button in focus"),
            "Esc": tr("Back"),
            "F11": tr("Full screen"),
            "O  خ": tr("Settings"),
            "R  ق": tr("Rules"),
            "L  م": tr("Language"),
            "K  ن": tr("Keyboard shortcuts"),
        }
        at_the_table = {
            "← →": tr("Choose a card or a contract"),
            "H  ا": tr("Hint"),
            "V  ر": tr("What each choice costs"),
            "U  ع": tr("Undo"),
            "T  ف": tr("Last trick"),
            "S  س": tr("Score book"),
            "A  ش": tr("Memory aid"),
            "C  ؤ": tr_you("Say something"),
            "M  ة": tr("Menu"),
        }
        replay = tr(
            "While watching again: ← → step, ↑ ↓ jump a trick, Page Up and Page Down a deal, and Space plays."
        )
        layouts = tr("The letter keys work under the Arabic keyboard layout too.")
        book = row(gap=2)
        book.addWidget(_leaf(tr("Everywhere"), everywhere, layouts), 1)
        book.addWidget(_leaf(tr("At the table"), at_the_table, replay), 1)
        both = column(STRETCH, book, _for_listeners(), STRETCH, gap=10)
        return self.framed(tr("Keyboard shortcuts"), scrolled(both, 960))

    def on_enter(self) -> None:
        self.app.window.back()


def _for_listeners() -> QLayout:
    everywhere = {
        "Z  ئ": tr("Say that again"),
        "I  ه": tr("Read the whole screen"),
        "J  ت": tr("Read the next line"),
        "Y  غ": tr("Read the line before"),
    }
    at_the_table = {
        "↑ ↓": tr("Go through every card of the hand"),
        "D  ي": tr_you("Your hand"),
        "1 2 3 4": tr("One suit: spades, hearts, clubs, diamonds"),
        "F  ب": tr("The trick so far, or the rows"),
        "G  ل": tr("Last trick"),
        "P  ح": tr("The contract and its price"),
        "X  ء": tr("The doubles"),
        "Q  ض": tr("Whose turn it is"),
        "N  ى": tr("The totals"),
        "E  ث": tr("Each player's tricks, points and open cards"),
    }
    waiting = tr(
        "In the settings, play can be made to wait for the screen reader, and the table talk silenced."
    )
    book = row(gap=2)
    book.addWidget(_leaf(tr("With a screen reader"), everywhere, waiting), 1)
    book.addWidget(_leaf(tr("Spoken at the table"), at_the_table, ""), 1)
    return book


def _leaf(title: str, keys: dict[str, str], note: str) -> QWidget:
    grid = QGridLayout()
    grid.setSpacing(px(12))
    grid.setColumnMinimumWidth(0, px(84))
    grid.setColumnStretch(1, 1)
    for line, (key, meaning) in enumerate(keys.items()):
        grid.addWidget(label(key, "key", centred=True), line, 0, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(label(meaning, wrap=True), line, 1)
    return panel(
        label(title, "title"), grid, STRETCH, label(note, "note", wrap=True), role="paper", margin=24
    )
