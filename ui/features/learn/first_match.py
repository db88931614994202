"""A newcomer's first match is one kingdom, saved like any other, with the teacher at their elbow."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from trix.ai import CHARACTERS
from trix.facts import LessonDone
from trix.game.cards import HAND_SIZE
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.first_match import FIRST_CODE, FIRST_ORDER, FIRST_RULES, is_first_match
from trix.game.view import View
from trix.record import Player, Record
from ui.features.learn.words.first_match import note_words, suggestion, trick_tip
from ui.kit.art.portraits import portrait
from ui.kit.page import App
from ui.kit.widgets import STRETCH, Button, column, label, picture, row
from ui.language.i18n import tr
from ui.storage.cast import COACH
from ui.storage.new_record import chosen_players, new_record
from ui.table.parts.panels import DEFAULT, SAYS, overlay_box, set_default
from ui.table.play import Play

FIRST_MATCH = "first_match"
"""This is the first match's key among the lessons done."""


def first_match_in_progress(app: App) -> Record | None:
    current = app.matches.current
    return current if current and is_first_match(current.match) else None


def first_record(app: App) -> Record:
    """Return the first match in progress, or a new one against the three weakest players."""
    if record := first_match_in_progress(app):
        return record
    weakest = [Player(gender=row.gender, character=key, level=key) for key, row in CHARACTERS.items()][:3]
    return new_record(FIRST_RULES, (chosen_players(app.prefs)[0], *weakest), FIRST_CODE)


def notes_due(view: View) -> Iterator[str]:
    """Yield the keys of the notes for this position. They depend on it alone, so a match can be resumed."""
    if view.contract is None:
        if not view.earlier:
            yield from ("welcome", "kingdom")
    elif view.phase is Phase.OVER:
        if not view.earlier:
            yield "score_book"
        if not view.left:
            yield "farewell"
    elif len(view.hand) == HAND_SIZE:
        if view.terms.penalties and all(deal.contract is Contract.TRIX for deal in view.earlier):
            yield "tricks"
        yield view.contract
        if view.terms.doubling:
            yield "doubling"
    elif len(view.tricks) == 1 and all(deal.contract is Contract.TRIX for deal in view.earlier):
        yield "badges"


def _suggested(view: View) -> Contract:
    return next(contract for contract in FIRST_ORDER if contract in view.available)


def teacher_for(play: Play) -> "Teacher | None":
    return Teacher(play) if is_first_match(play.controller.match) else None


class Teacher:
    """The guide of the first match, who explains each thing when it first comes up."""

    room = ""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._read: set[str] = set()
        play.controller.changed.connect(self._notice_the_end)
        play.controller.settled.connect(self._suggest)

    def note(self) -> QWidget | None:
        if (key := self._unread()) is None:
            return None
        title, text = note_words()[key]
        words = label(text, wrap=True)
        words.setObjectName("note")
        onward = Button(tr("Go on"), partial(self._put_away, key), "primary", name=DEFAULT)
        book = None
        if key == "score_book":
            book = Button(tr("Score book"), self._play.mode.show_score_sheet, icon="sheet", name="book")
        top = row(picture(partial(portrait, COACH), 48), label(title, "heading"), STRETCH)
        buttons = row(STRETCH, book, onward, gap=6)
        box = overlay_box(column(top, words, buttons, gap=4), width=560)
        box.setProperty(SAYS, text)
        set_default(box, DEFAULT)
        return box

    def tip(self) -> str | None:
        view = self._play.view
        if self._unread():
            return ""
        if view.phase is Phase.CHOOSING and len(view.available) > 1:
            return suggestion(_suggested(view))
        choosing = view.phase is Phase.TRICKS and len(view.hand) > 1
        return trick_tip(view) if choosing and not view.earlier else None

    def _unread(self) -> str | None:
        return next((key for key in notes_due(self._play.view) if key not in self._read), None)

    def _put_away(self, key: str) -> None:
        self._read.add(key)
        self._suggest()
        self._play.speak_up()

    def _suggest(self) -> None:
        play, view = self._play, self._play.view
        if not self._unread() and view.phase is Phase.CHOOSING:
            play.picking.point_at(_suggested(view))
            play.changed.emit()

    def _notice_the_end(self) -> None:
        app = self._play.app
        if self._play.controller.match.over:
            app.facts.add(LessonDone(FIRST_MATCH))
