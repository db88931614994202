"""The page that lists the keyboard shortcuts."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ui.kit.keys import key_cap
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
            "O": tr("Settings"),
            "R": tr("Rules"),
            "L": tr("Language"),
            "K": tr("Keyboard shortcuts"),
        }
        at_the_table = {
            "← →": tr("Choose a card or a contract"),
            "H": tr("Hint"),
            "V": tr("What each choice costs"),
            "U": tr("Undo"),
            "T": tr("Last trick"),
            "S": tr("Score book"),
            "A": tr("Memory aid"),
            "C": tr_you("Say something"),
            "M": tr("Menu"),
        }
        stepping = {
            "← →": tr("One move back or on; with Shift, one decision"),
            "Page ↑ ↓": tr("Another deal"),
            "Space": tr("Play or pause"),
            "W": tr("Next mistake"),
            "B": tr("The costliest mistake"),
            "V": tr("The coach's next page"),
            "A": tr("Show or hide the hands"),
        }
        trying = {
            "↑ ↓": tr("Choose a card, which Enter tries"),
            "T": tr_you("Play it out"),
            "U": tr("Back to the real play"),
            "H": tr_you("Think harder"),
            "F2": tr_you("Write a note"),
            "C": tr_you("Copy the position"),
        }
        layouts = tr("The letter keys work under the Arabic keyboard layout too.")
        book = row(gap=2)
        book.addWidget(_key_list(tr("Everywhere"), everywhere, layouts), 1)
        book.addWidget(_key_list(tr("At the table"), at_the_table, ""), 1)
        lists = _key_list(tr("Study table"), stepping, ""), _key_list(tr("Side lines"), trying, "")
        study = row(*lists, gap=2, shares=(1, 1))
        both = column(STRETCH, book, study, _for_listeners(), STRETCH, gap=10)
        return self.framed(tr("Keyboard shortcuts"), scrolled(both, 960))

    def on_enter(self) -> None:
        self.app.window.back()


def _for_listeners() -> QLayout:
    everywhere = {
        "Z": tr("Say that again"),
        "I": tr("Read the whole screen"),
        "J": tr("Read the next line"),
        "Y": tr("Read the line before"),
    }
    at_the_table = {
        "↑ ↓": tr("Go through every card of the hand"),
        "D": tr_you("Your hand"),
        "1 2 3 4": tr("One suit: spades, hearts, clubs, diamonds"),
        "F": tr("The trick so far, or the rows"),
        "G": tr("Last trick"),
        "P": tr("The contract and its price"),
        "X": tr("The doubles"),
        "Q": tr("Whose turn it is"),
        "N": tr("The totals"),
        "E": tr("Each player's tricks, points and open cards"),
    }
    waiting = tr(
        "In the settings, play can be made to wait for the screen reader, and the table talk silenced."
    )
    book = row(gap=2)
    book.addWidget(_key_list(tr("With a screen reader"), everywhere, waiting), 1)
    book.addWidget(_key_list(tr("Spoken at the table"), at_the_table, ""), 1)
    return book


def _key_list(title: str, keys: dict[str, str], note: str) -> QWidget:
    grid = QGridLayout()
    grid.setSpacing(px(12))
    grid.setColumnMinimumWidth(0, px(84))
    grid.setColumnStretch(1, 1)
    for line, (key, meaning) in enumerate(keys.items()):
        grid.addWidget(label(key_cap(key), "key", centred=True), line, 0, Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(label(meaning, wrap=True), line, 1)
    return panel(
        label(title, "title"), grid, STRETCH, label(note, "note", wrap=True), role="paper", margin=24
    )
