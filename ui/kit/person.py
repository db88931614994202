"""The controls with which the person sets their face and name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from trix.record import MAX_NAME_LENGTH, PERSON, Gender, clean_name
from ui.kit.art.portraits import portrait
from ui.kit.page import App
from ui.kit.widgets import Choices, Tile, column, follow, named, picture
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating
from ui.storage.cast import OWN_FACES
from ui.storage.new_record import chosen_players
from ui.storage.preferences import Preferences


def own_face(prefs: Preferences) -> str:
    return Seating(chosen_players(prefs)).face(PERSON)


def name_field(app: App) -> QLineEdit:
    name = named(QLineEdit(app.prefs.name, maxLength=MAX_NAME_LENGTH), "name", tr_you("Your name"))
    name.setPlaceholderText(tr_you("Your name"))
    name.textEdited.connect(lambda text: app.settings.change(name=clean_name(text)))
    return name


def face_choice(app: App, size: int) -> QWidget:
    """A face also sets how Arabic addresses the person."""
    choice = faces(size, lambda key: app.settings.change(face=key, gender=OWN_FACES[key]))
    follow(choice, app.settings.changed, lambda: choice.select(own_face(app.prefs)))
    return choice


def faces(size: int, on_choice: Callable[[str], object]) -> Choices[str]:
    def tile(face: str, click: Callable[[], None], name: str) -> Tile:
        gender = OWN_FACES[face]
        place = [key for key in OWN_FACES if OWN_FACES[key] is gender].index(face) + 1
        man, woman = tr("A man's face, {place}", place=place), tr("A woman's face, {place}", place=place)
        content = column(picture(partial(portrait, face), size), margin=4)
        return Tile(content, click, name, man if gender is Gender.MALE else woman, "figure")

    return Choices("face", OWN_FACES, tile, on_choice)
