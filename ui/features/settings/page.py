"""The settings. Each takes effect at once and is remembered."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractButton, QLayout, QSlider, QWidget

from trix.cards import parse_cards
from trix.record import Gender
from ui.kit.art.cards import card_back
from ui.kit.art.surfaces import paint_table
from ui.kit.card_strip import CardStrip
from ui.kit.page import App, Page
from ui.kit.person import face_choice, name_field
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, choices, column, label, named, panel, row, scrolled, sharp, switch
from ui.language.i18n import tr, tr_you
from ui.storage.choices import Speed
from ui.storage.preferences import BACKS, FELTS, HandOrder, Talk
from ui.table.places import in_order

T = TypeVar("T")
_SAMPLE = parse_cards("4S AS 7H KH 9C JC TD QD")


class _Sample(CardStrip):
    def __init__(self, app: App) -> None:
        super().__init__(_SAMPLE, app.deck_style, 76, 0.55)
        self._app = app
        app.settings.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._cards, self._style = in_order(_SAMPLE, self._app.prefs.hand_order), self._app.deck_style
        self.update()


class SettingsPage(Page):
    def build(self) -> QLayout:
        body = row()
        body.addLayout(column(self._play(), self._sound(), self._person(), STRETCH), 1)
        body.addLayout(column(self._look(), self._reading(), STRETCH), 1)
        return self.framed(tr("Settings"), scrolled(body, 1180))

    def on_enter(self) -> None:
        self.app.window.back()

    def _play(self) -> QWidget:
        speeds = {
            Speed.SLOW: tr("Slow"),
            Speed.NORMAL: tr("Normal"),
            Speed.FAST: tr("Fast"),
            Speed.INSTANT: tr("Instant"),
        }
        talk = {Talk.ON: tr("As usual"), Talk.LESS: tr("Just a little"), Talk.OFF: tr("Silence")}
        keys = Button(tr("Keyboard shortcuts"), self.app.routes.shortcuts, "choice", name="keys")
        return panel(
            row(label(tr("Play"), "heading"), STRETCH, keys),
            self._choice("speed", tr("Speed"), speeds),
            self._choice("talk", tr("Table talk"), talk),
            self._switch(
                "confirm_click", tr("Confirm with a second click"), tr("The first click only lifts the card.")
            ),
            self._switch(
                "play_forced",
                tr("Play forced cards"),
                tr("A card is played by itself when no other is allowed."),
            ),
            self._switch(
                "memory_aid", tr("Memory aid"), tr("Shows the cards gone, and who has none of a suit.")
            ),
            self._switch(
                "introduce_contracts",
                tr("Introduce the contracts"),
                tr("One line, the first time that each comes up."),
            ),
            gap=6,
        )

    def _sound(self) -> QWidget:
        volume = named(QSlider(Qt.Orientation.Horizontal), "volume", tr("Volume"))
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setTracking(False)
        volume.setValue(self.app.prefs.volume)
        volume.valueChanged.connect(self._set_volume)
        return panel(
            label(tr("Sound"), "heading"), row(volume, self._switch("muted", tr("Mute")), gap=20), gap=6
        )

    def _person(self) -> QWidget:
        forms = {Gender.MALE: tr("As a man"), Gender.FEMALE: tr("As a woman")}
        return panel(
            row(label(tr_you("You"), "heading"), name_field(self.app), gap=20),
            face_choice(self.app, 56),
            self._choice("gender", tr("Address me in Arabic"), forms),
            gap=6,
        )

    def _look(self) -> QWidget:
        felts = dict(zip(FELTS, (tr("Green"), tr("Blue"), tr("Wine")), strict=True))
        backs = dict(zip(BACKS, (tr("Damask"), tr("Mosaic"), tr("Indigo")), strict=True))
        orders = {HandOrder.HIGH_RIGHT: tr("High on the right"), HandOrder.HIGH_LEFT: tr("High on the left")}
        return panel(
            label(tr("Table and cards"), "heading"),
            row(
                STRETCH,
                _Sample(self.app),
                STRETCH,
            ),
            self._choice("felt", tr("Felt"), felts, _felt_sample),
            self._choice("back", tr("Card back"), backs, card_back),
            self._choice("hand_order", tr("Hand order"), orders),
            gap=8,
        )

    def _reading(self) -> QWidget:
        full_screen = Button(
            tr("Full screen"), self.app.window.toggle_full_screen, "choice", name="full-screen"
        )
        return panel(
            row(label(tr("Easier on the eye"), "heading"), STRETCH, full_screen),
            self._switch("large_indices", tr("Large card indices")),
            self._switch("four_colour", tr("A colour for each suit")),
            self._switch("large_text", tr("Larger text")),
            self._switch("reduced_motion", tr("Reduced motion")),
            self._switch("arabic_digits", tr("Arabic-Indic digits (١٢٣) in Arabic")),
            gap=6,
        )

    def _switch(self, key: str, text: str, note: str = "") -> QLayout:
        return switch(key, text, note, getattr(self.app.prefs, key), partial(self._set, key))

    def _choice(
        self,
        key: str,
        title: str,
        options: Mapping[T, str],
        sample: Callable[[T, int], QPixmap] | None = None,
    ) -> QLayout:
        buttons = choices(key, options, getattr(self.app.prefs, key), partial(self._set, key))
        for option, button in zip(options, buttons.findChildren(QAbstractButton), strict=True):
            button.setAccessibleDescription(title)
            if sample:
                button.setText(" " + button.text())
                button.setIcon(QIcon(sharp(partial(sample, option), px(24))))
                button.setIconSize(QSize(px(24), px(34)))
        return row(label(title, "strong"), STRETCH, buttons)

    def _set(self, key: str, value: object) -> None:
        self.app.settings.change(**{key: value})

    def _set_volume(self, volume: int) -> None:
        self.app.settings.change(volume=volume)
        self.app.sounds.play("card")


def _felt_sample(felt: str, width: int) -> QPixmap:
    pixmap = QPixmap(width, round(width * 1.4))
    with QPainter(pixmap) as painter:
        paint_table(painter, QRectF(pixmap.rect()).adjusted(-100, -100, 100, 100), felt)
    return pixmap
