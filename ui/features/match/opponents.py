"""Choosing the three computer players: their table on the new-match page, and the page of characters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from trix.ai import CHARACTERS, PLAYERS, Level
from trix.game.rules import partner
from trix.record import PERSON
from ui.kit import theme
from ui.kit.art.canvas import cached_pixmap, drawing, placed
from ui.kit.art.cards import CARD_ASPECT, card_back
from ui.kit.art.portraits import bust, portrait
from ui.kit.art.surfaces import star_path
from ui.kit.lettering import text_font
from ui.kit.page import App, Page
from ui.kit.person import face_choice, name_field
from ui.kit.seated_players import SeatedPlayers, seated_bust
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Tile, choices, column, follow, label, picture, row, scrolled, sharp
from ui.language import i18n
from ui.language.i18n import dotted, tr, tr_about, tr_you
from ui.language.people import character_introduction, character_name
from ui.language.rules import level_description, level_name
from ui.storage.cast import Mood
from ui.storage.preferences import Preferences


def company_at(level: Level) -> dict[str, tuple[str, ...]]:
    """The preferences that seat three players of a level. If it has too few, the next best play at it."""
    ranked = list(CHARACTERS)
    first = next(place for place, key in enumerate(ranked) if PLAYERS[key].level is level)
    keys = tuple(ranked[min(first, len(ranked) - 3) :][:3])
    return {
        "characters": keys,
        "levels": tuple(k if PLAYERS[k].level is level else level.value for k in keys),
    }


def shared_level(prefs: Preferences) -> Level | None:
    levels = {PLAYERS[player].level for player in prefs.levels}
    return levels.pop() if len(levels) == 1 else None


def stars(level: Level, width: int) -> QPixmap:
    """A picture of a level's strength, from one star for Easy to four for Expert."""
    side = width // len(Level)

    def paint(painter: QPainter) -> None:
        for place in range(len(Level)):
            colour = QColor(theme.BRASS) if place <= list(Level).index(level) else QColor(255, 255, 255, 40)
            painter.fillPath(placed(star_path(), (place + 0.5) * side, side / 2, side * 0.92), colour)

    return cached_pixmap(f"stars:{level}", width, side, paint)


class CharactersPage(Page):
    """The page on which a character is chosen for one seat."""

    def __init__(self, app: App, seat: int) -> None:
        super().__init__(app)
        self._seat, self._index = seat, seat - 1

    def build(self) -> QLayout:
        prefs = self.app.prefs
        seated, plays = prefs.characters[self._index], prefs.levels[self._index]
        grid, columns = QGridLayout(), 2 if theme.cramped() else 3
        grid.setSpacing(px(8))
        for place, key in enumerate(CHARACTERS):
            tile = _tile(key, partial(self._seat_character, key))
            tile.setCheckable(True)
            tile.setChecked(key == seated)
            grid.addWidget(tile, *divmod(place, columns))
            grid.setColumnStretch(place % columns, 1)
        gender = CHARACTERS[seated].gender
        ways = {seated: tr_about(gender, "In character")} | {each.value: level_name(each) for each in Level}
        way = row(
            STRETCH,
            label(tr_about(gender, "{name} plays:", name=character_name(seated)), "strong"),
            choices("plays", ways, plays, self._set_level),
            STRETCH,
        )
        how = label("", "note", centred=True, wrap=True)

        def describe() -> None:
            player = self.app.prefs.levels[self._index]
            how.setText("" if player in CHARACTERS else level_description(Level(player), gender))
            how.setHidden(player in CHARACTERS)

        follow(how, self.app.settings.changed, describe)
        across = tr_you("Who is your partner?") if prefs.rules.partnership else tr_you("Who sits opposite?")
        titles = {1: tr_you("Who sits on your right?"), partner(PERSON): across}
        return self.framed(
            titles.get(self._seat, tr_you("Who sits on your left?")), scrolled(grid, 1300), way, how
        )

    def on_enter(self) -> None:
        self.app.window.back()

    def _seat_character(self, key: str) -> None:
        """Seat a character. One who already has another seat changes places."""
        prefs = self.app.prefs
        keys, levels = list(prefs.characters), list(prefs.levels)
        if key in keys:
            levels[keys.index(key)], keys[keys.index(key)] = levels[self._index], keys[self._index]
        keys[self._index] = levels[self._index] = key
        self.app.settings.change(characters=keys, levels=levels, company_by_chance=False)
        self.app.window.back()

    def _set_level(self, player: str) -> None:
        levels = list(self.app.prefs.levels)
        levels[self._index] = player
        self.app.settings.change(levels=levels, company_by_chance=False)


def _tile(key: str, click: Callable[[], None]) -> Tile:
    level, name = PLAYERS[key].level, character_name(key)
    strength = picture(partial(stars, level), 64)
    top = row(label(name, "heading"), STRETCH, label(level_name(level), "note"), strength, gap=6)
    words = label(character_introduction(key), "note", wrap=True)
    content = row(picture(partial(portrait, key), 80 if theme.cramped() else 104), gap=12, margin=10)
    content.addLayout(column(STRETCH, top, words, STRETCH, gap=0), 1)
    content.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    tile = Tile(content, click, key, dotted(name, level_name(level)))
    tile.setAccessibleDescription(character_introduction(key))
    return tile


def opponents_table(app: App) -> QWidget:
    seats, height = row(gap=2), 120 if theme.cramped() else 214
    # The table never mirrors.
    for seat in (1, 2, 3) if i18n.right_to_left() else (3, 2, 1):
        seats.addWidget(_SeatTile(app, seat, height), 1)
    name = name_field(app)
    name.setMaximumWidth(text_px(190))
    cue = label(tr_you("Click a player to invite another"), "note", centred=True)
    content = column(
        seats,
        None if theme.cramped() else cue,
        row(STRETCH, face_choice(app, 38 if theme.cramped() else 48), name, STRETCH),
        gap=4,
    )
    content.insertWidget(content.count() - 1, _FannedPack(app.prefs.back), 1)
    content.setContentsMargins(px(14), 0, px(14), px(18))
    return SeatedPlayers(app.prefs.felt, height, content)


class _FannedPack(QWidget):
    """The pack, fanned out between two cups. It takes only the room that is left over."""

    def __init__(self, back: str) -> None:
        super().__init__()
        self._back = back

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() * 0.8, px(120))
        if height < px(44):
            return
        card = QRectF(-height / CARD_ASPECT / 2, -height / 2, height / CARD_ASPECT, height)
        art, middle = sharp(partial(card_back, self._back), round(card.width())), QRectF(self.rect()).center()
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            for side, drink in ((-1, "coffee"), (1, "tea")):
                cup = QRectF(0, 0, height * 0.9, height * 0.9)
                cup.moveCenter(middle + QPointF(side * self.width() * 0.38, 0))
                drawing("table", f"{drink}.svg").render(painter, cup)
            for step in range(-6, 7):
                painter.resetTransform()
                painter.translate(middle + QPointF(step * 0.17, step * step * 0.003 - 0.07) * height)
                painter.rotate(step * 2)
                painter.drawPixmap(card, art, QRectF(art.rect()))


class _SeatTile(Tile):
    def __init__(self, app: App, seat: int, height: int) -> None:
        face, strength = seated_bust(app.prefs.characters[seat - 1], Mood.AT_EASE, height), QLabel()
        name, level = label("", "heading", centred=True), label("", "note")
        words = label(wrap=True, centred=True)
        words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        badge = label("", "badge")
        under = column(name, row(STRETCH, strength, level, STRETCH, gap=6), gap=0)
        under.addWidget(words, 1)
        under.setContentsMargins(px(8), px(12), px(8), px(6))
        content = column(face, under, gap=0)
        super().__init__(
            content, lambda: app.window.push(CharactersPage(app, seat)), f"seat-{seat}", "", "figure"
        )

        words.setVisible(not theme.cramped())

        def update() -> None:
            prefs = app.prefs
            key, player = prefs.characters[seat - 1], prefs.levels[seat - 1]
            allied = prefs.rules.partnership and seat == partner(PERSON)
            if prefs.company_by_chance:
                face.setPixmap(sharp(partial(_silhouette, key), px(height)))
                strength.clear()
                texts = (tr("A guest"), tr("By chance"), "", tr("partner"))
            else:
                face.setPixmap(
                    sharp(partial(bust, key, Mood.PLEASED if allied else Mood.AT_EASE), px(height))
                )
                strength.setPixmap(sharp(partial(stars, PLAYERS[player].level), px(64)))
                texts = (
                    character_name(key),
                    level_name(PLAYERS[player].level),
                    character_introduction(key, with_habit=player == key),
                    tr_about(CHARACTERS[key].gender, "partner"),
                )
            for widget, text in zip((name, level, words, badge), texts, strict=True):
                widget.setText(text)
            badge.setVisible(allied)
            self.setAccessibleName(dotted(*texts[:2], texts[3] if allied else ""))
            self.setAccessibleDescription(words.text())
            self.setToolTip(words.text() if theme.cramped() else "")

        face.setLayout(column(STRETCH, row(STRETCH, badge, STRETCH), margin=2))
        follow(self, app.settings.changed, update)


def _silhouette(key: str, size: int) -> QPixmap:
    pixmap = bust(key, Mood.AT_EASE, size)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor("#5c4531"))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.setFont(text_font(size // 4, title=True))
        painter.setPen(QColor(theme.BRASS))
        painter.drawText(0, 0, size, size * 4 // 5, Qt.AlignmentFlag.AlignCenter, tr("?"))
    return pixmap
