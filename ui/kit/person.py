"""The person's name and how Arabic addresses them, as asked on two screens."""

from PySide6.QtWidgets import QLayout, QLineEdit

from trix.record import MAX_NAME_LENGTH, Gender, clean_name
from ui.kit.page import App
from ui.kit.widgets import choices, column, label, named, row
from ui.language.i18n import tr, tr_you


def person_fields(app: App) -> QLayout:
    name = named(QLineEdit(app.prefs.name, maxLength=MAX_NAME_LENGTH), "name", tr_you("Your name"))
    name.setPlaceholderText(tr_you("You"))
    name.textEdited.connect(lambda text: app.settings.change(name=clean_name(text)))
    forms = {Gender.MALE: tr("As a man"), Gender.FEMALE: tr("As a woman")}
    address = choices("gender", forms, app.prefs.gender, lambda gender: app.settings.change(gender=gender))
    return row(
        column(label(tr_you("Your name"), "note"), name, gap=2),
        column(label(tr("Address me in Arabic"), "note"), address, gap=2),
        gap=14,
    )
