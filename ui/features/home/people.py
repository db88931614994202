"""Who is playing: choosing, adding and deleting people, and the backup of them all."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from trix.record import MAX_NAME_LENGTH, clean_name
from ui.kit.art.portraits import portrait
from ui.kit.backups import back_up, choose_and_merge
from ui.kit.emblems import medal
from ui.kit.message import Answer, Message, show_message
from ui.kit.page import App, Page
from ui.kit.person import faces, own_face
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Tile,
    column,
    label,
    name_label,
    named,
    panel,
    picture,
    row,
    scrolled,
)
from ui.language.i18n import isolated, tr, tr_you
from ui.language.people import person_name
from ui.storage.cast import OWN_FACES
from ui.storage.keeper import DAYS_TO_UNDO
from ui.storage.people import Joined, Left, Person

_IN_A_ROW = 4


class PeoplePage(Page):
    def build(self) -> QLayout:
        app, grid = self.app, QGridLayout()
        app.settings.writer.flush()
        everyone = app.people.everyone()
        present = [each for each in everyone if each.folder == app.folder or not each.departures]
        tiles = [self._person_tile(person, place) for place, person in enumerate(present)]
        tiles.append(_tile(partial(medal, "friend"), tr("Add a person"), "add", self._add))
        for place, tile in enumerate(tiles):
            grid.addWidget(tile, *divmod(place, _IN_A_ROW))
        name = isolated(person_name(app.prefs.name))
        delete = Button(tr("Delete {name}…", name=name), self._ask_to_delete, "quiet", name="delete")
        restore = [
            Button(
                tr("Bring back {name}", name=isolated(person_name(person.name))),
                partial(app.switch_to, person.folder),
                "quiet",
                name=f"restore-{place}",
            )
            for place, person in enumerate(each for each in everyone if each not in present)
        ]
        people = panel(
            row(STRETCH, grid, STRETCH),
            label(
                tr("Each person has their own matches, rating, progress and settings."), "note", centred=True
            ),
            *(row(STRETCH, button, STRETCH) for button in [delete] * (len(present) > 1) + restore),
            role="felt",
            gap=6,
        )
        return self.framed(
            tr("Who is playing?"), scrolled(column(STRETCH, people, self._backup(), STRETCH), 860)
        )

    def on_enter(self) -> None:
        self.app.window.back()

    def _person_tile(self, person: Person, place: int) -> Tile:
        playing = person.folder == self.app.folder
        prefs = self.app.prefs if playing else person.prefs
        go = self.app.routes.home if playing else partial(self.app.switch_to, person.folder)
        tile = _tile(partial(portrait, own_face(prefs)), person_name(prefs.name), f"person-{place}", go)
        tile.setCheckable(playing)
        tile.setChecked(playing)
        return tile

    def _backup(self) -> QWidget:
        text = tr(
            "One file holds everyone's matches and progress, to keep safe or to take to another computer."
        )
        return panel(
            label(text, wrap=True, centred=True),
            row(
                STRETCH,
                Button(tr("Back up…"), partial(back_up, self.app), name="back-up"),
                Button(tr("Merge a backup…"), partial(choose_and_merge, self.app), name="merge"),
                STRETCH,
            ),
        )

    def _add(self) -> None:
        self.app.window.push(NewPersonPage(self.app))

    def _ask_to_delete(self) -> None:
        def question() -> Message:
            return Message(
                tr("Delete {name}?", name=isolated(person_name(self.app.prefs.name))),
                tr(
                    "The matches, the rating and the progress go too. It can be undone here for {days} days.",
                    days=DAYS_TO_UNDO,
                ),
                [Answer(tr("Cancel")), Answer(tr("Delete"), self._delete)],
            )

        show_message(self.app, question)

    def _delete(self) -> None:
        for heir in self.app.people.others()[:1]:
            self.app.facts.add(Left(time.time()))
            self.app.switch_to(heir.folder)


class NewPersonPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name, self._face = "", next(iter(OWN_FACES))

    def build(self) -> QLayout:
        self._field = named(QLineEdit(self._name, maxLength=MAX_NAME_LENGTH), "name", tr("Name"))
        self._field.setPlaceholderText(tr("Name"))
        self._field.textEdited.connect(partial(setattr, self, "_name"))
        choice = faces(70 if cramped() else 96, partial(setattr, self, "_face"))
        choice.select(self._face)
        add = Button(tr("Add"), self.on_enter, "primary", name="add")
        form = panel(choice, row(self._field, add), role="felt", gap=16, margin=24)
        return self.framed(tr("Add a person"), STRETCH, row(STRETCH, form, STRETCH), STRETCH)

    def take_focus(self) -> None:
        self._field.setFocus()

    def on_enter(self) -> None:
        app, name = self.app, clean_name(self._name)
        if not name:
            app.window.notify(tr_you("Type a name first."))
        elif name.casefold() in (person.name.casefold() for person in app.people.everyone()):
            app.window.notify(tr("Someone here already has that name."))
        else:
            app.facts.add(Joined())
            app.switch_to(
                app.people.new_folder(),
                name=name,
                face=self._face,
                gender=OWN_FACES[self._face],
                language=app.prefs.language,
            )


def _tile(draw: Callable[[int], QPixmap], title: str, name: str, go: Callable[[], object]) -> Tile:
    tile = Tile(column(picture(draw, 64 if cramped() else 110), name_label(title), margin=8), go, name, title)
    tile.setFixedWidth(text_px(150))
    return tile
