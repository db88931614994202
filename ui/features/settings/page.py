"""The settings page. Each setting takes effect at once and is remembered."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QIcon, QPixmap
from PySide6.QtWidgets import QAbstractButton, QLayout, QSlider, QWidget

from trix.game.cards import parse_cards
from trix.record import Gender
from ui.kit.art.cards import card_back
from ui.kit.art.portraits import bust
from ui.kit.art.surfaces import felt_sample
from ui.kit.card_strip import CardStrip
from ui.kit.page import App, Page
from ui.kit.person import face_choice, name_field, own_face
from ui.kit.seated_players import SeatedPlayers, seated_bust
from ui.kit.theme import cramped, px
from ui.kit.widgets import (
    STRETCH,
    Button,
    choices,
    column,
    divider,
    follow,
    label,
    named,
    panel,
    row,
    scrolled,
    sharp,
    switch,
)
from ui.language.houses import city_name
from ui.language.i18n import tr
from ui.storage.cast import Mood
from ui.storage.choices import Speed
from ui.storage.preferences import BACKS, FELTS, HandOrder, Talk
from ui.table.places import in_order

T = TypeVar("T")
_BUST = 170
_SAMPLE = parse_cards("4S AS 7H KH 9C JC TD QD")


class _Sample(CardStrip):
    def __init__(self, app: App) -> None:
        super().__init__(_SAMPLE, app.deck_style, 70, 0.55)
        self._app = app
        follow(self, app.settings.changed, self._follow)

    def _follow(self) -> None:
        self._cards, self._style = in_order(_SAMPLE, self._app.prefs.hand_order), self._app.deck_style
        self.update()


class SettingsPage(Page):
    def build(self) -> QLayout:
        paper = panel(
            self._play(), STRETCH, divider(), self._reading(), STRETCH, role="paper", gap=6, margin=20
        )
        body = column() if cramped() else row(gap=14)
        body.addWidget(paper, 1)
        body.addWidget(self._table(), 1)
        more = row(
            STRETCH,
            Button(tr("People and backup"), self.app.routes.people, "quiet", name="people"),
            Button(tr("About"), self.app.routes.about, "quiet", name="about"),
            STRETCH,
        )
        return self.framed(tr("Settings"), scrolled(column(body, more, gap=2), 760 if cramped() else 1240))

    def on_enter(self) -> None:
        self.app.window.back()

    def _play(self) -> QLayout:
        speeds = {
            Speed.SLOW: tr("Slow"),
            Speed.NORMAL: tr("Normal"),
            Speed.FAST: tr("Fast"),
            Speed.INSTANT: tr("Instant"),
        }
        talk = {
            Talk.MORE: tr("Lively"),
            Talk.ON: tr("As usual"),
            Talk.LESS: tr("Just a little"),
            Talk.OFF: tr("Silence"),
        }
        keys = Button(tr("Keyboard shortcuts"), self.app.routes.shortcuts, "choice", name="keys")
        return column(
            row(label(tr("Play"), "heading"), STRETCH, keys),
            self._choice("speed", tr("Speed"), speeds),
            self._choice("talk", tr("Table talk"), talk),
            self._sound(),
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
                "tutor",
                tr("Coach's warnings"),
                tr("The coach stops a costly move. Once she has, the match is assisted."),
            ),
            self._switch(
                "introduce_contracts",
                tr("Introduce the contracts"),
                tr("The table explains itself, the first time that each is played."),
            ),
            self._waiting() if QAccessible.isActive() or self.app.prefs.wait_for_listener else None,
            gap=10,
        )

    def _waiting(self) -> QLayout:
        note = tr("After another player's move, the game waits for Enter.")
        return self._switch("wait_for_listener", tr("Wait for the screen reader"), note)

    def _sound(self) -> QLayout:
        volume = named(QSlider(Qt.Orientation.Horizontal), "volume", tr("Volume"))
        volume.setRange(0, 100)
        volume.setSingleStep(5)
        volume.setTracking(False)
        volume.setValue(self.app.prefs.volume)
        volume.valueChanged.connect(self._set_volume)
        return row(label(tr("Sound"), "strong"), volume, self._switch("muted", tr("Mute")), gap=20)

    def _table(self) -> QWidget:
        """A preview of the person at the table, with the settings that change it."""
        app = self.app
        forms = {Gender.MALE: tr("As a man"), Gender.FEMALE: tr("As a woman")}
        felts = dict(zip(FELTS, (tr("Green"), tr("Blue"), tr("Wine")), strict=True))
        backs = dict(zip(BACKS, (tr("Damask"), tr("Mosaic"), tr("Indigo")), strict=True))
        # A prize of the tour is chosen in its house, and has a place here while it is in use.
        for options, chosen in ((felts, app.prefs.felt), (backs, app.prefs.back)):
            if chosen not in options:
                options[chosen] = city_name(chosen)
        orders = {HandOrder.HIGH_RIGHT: tr("High on the right"), HandOrder.HIGH_LEFT: tr("High on the left")}
        person, pack = seated_bust(own_face(app.prefs), Mood.PLEASED, _BUST), label()
        on_the_felt = column(
            row(face_choice(app, 46), name_field(app)),
            self._choice("gender", tr("Address me in Arabic"), forms),
            STRETCH,
            row(STRETCH, _Sample(app), pack, STRETCH, gap=24),
            STRETCH,
            self._choice("felt", tr("Felt"), felts, felt_sample),
            self._choice("back", tr("Card back"), backs, card_back),
            self._choice("hand_order", tr("Hand order"), orders),
            gap=6,
            margin=20,
        )
        table = SeatedPlayers(app.prefs.felt, _BUST, column(person, on_the_felt, gap=0))

        def update() -> None:
            person.setPixmap(sharp(partial(bust, own_face(app.prefs), Mood.PLEASED), px(_BUST)))
            pack.setPixmap(sharp(partial(card_back, app.prefs.back), px(70)))
            table.felt = app.prefs.felt
            table.update()

        follow(table, app.settings.changed, update)
        return table

    def _reading(self) -> QLayout:
        full_screen = Button(
            tr("Full screen"), self.app.window.toggle_full_screen, "choice", name="full-screen"
        )
        sight = column(
            self._switch("large_text", tr("Larger text")),
            self._switch("large_indices", tr("Large card numbers")),
            gap=10,
        )
        calm = column(
            self._switch("four_colour", tr("A colour for each suit")),
            self._switch("reduced_motion", tr("Reduced motion")),
            gap=10,
        )
        return column(
            row(label(tr("Easier on the eye"), "heading"), STRETCH, full_screen),
            row(sight, calm, STRETCH, gap=24),
            self._switch("arabic_digits", tr("Arabic-Indic digits (١٢٣) in Arabic")),
            gap=10,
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
        return row(label(title, "strong", wrap=True), STRETCH, buttons)

    def _set(self, key: str, value: object) -> None:
        self.app.settings.change(**{key: value})

    def _set_volume(self, volume: int) -> None:
        self.app.settings.change(volume=volume)
        self.app.sounds.play("card")
