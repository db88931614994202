"""The table of the new-match screen: the three who will play, and the person's own place."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from trix.ai import PLAYERS
from trix.game.rules import partner
from trix.record import PERSON
from ui.features.match.company import CompanyPage, introduction, stars
from ui.kit import theme
from ui.kit.art.canvas import drawing
from ui.kit.art.cards import CARD_ASPECT, card_back
from ui.kit.art.portraits import Mood, bust
from ui.kit.page import App
from ui.kit.person import face_choice, name_field
from ui.kit.sitting import Sitting, sitter
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, Tile, column, follow, label, row, sharp
from ui.language import i18n
from ui.language.i18n import dotted, tr, tr_about, tr_you
from ui.language.people import character_name
from ui.language.rules import level_name
from ui.storage.cast import CHARACTERS


def company_table(app: App) -> QWidget:
    seats, height = row(gap=2), 120 if theme.cramped() else 214
    # The table never mirrors.
    for seat in (1, 2, 3) if i18n.right_to_left() else (3, 2, 1):
        seats.addWidget(_Seat(app, seat, height), 1)
    name = name_field(app)
    name.setMaximumWidth(text_px(190))
    cue = label(tr_you("Click a player to invite another"), "note", centred=True)
    content = column(
        seats,
        None if theme.cramped() else cue,
        row(STRETCH, face_choice(app, 38 if theme.cramped() else 48), name, STRETCH),
        gap=4,
    )
    content.insertWidget(content.count() - 1, _Spread(app.prefs.back), 1)
    content.setContentsMargins(px(14), 0, px(14), px(18))
    return Sitting(app.prefs.felt, height, content)


class _Spread(QWidget):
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


class _Seat(Tile):
    def __init__(self, app: App, seat: int, height: int) -> None:
        face, strength = sitter(app.prefs.characters[seat - 1], Mood.AT_EASE, height), QLabel()
        name, level = label("", "heading", centred=True), label("", "note")
        words = label(wrap=True, centred=True)
        words.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        badge = label("", "badge")
        under = column(name, row(STRETCH, strength, level, STRETCH, gap=6), gap=0)
        under.addWidget(words, 1)
        under.setContentsMargins(px(8), px(12), px(8), px(6))
        content = column(face, under, gap=0)
        super().__init__(
            content, lambda: app.window.push(CompanyPage(app, seat)), f"seat-{seat}", "", "figure"
        )

        words.setVisible(not theme.cramped())

        def update() -> None:
            prefs = app.prefs
            key, player = prefs.characters[seat - 1], prefs.levels[seat - 1]
            allied = prefs.rules.partnership and seat == partner(PERSON)
            if prefs.company_by_chance:
                face.setPixmap(sharp(partial(_stranger, key), px(height)))
                strength.clear()
                texts = tr("A guest"), "", tr("Any of the twelve, drawn anew for each match."), tr("partner")
            else:
                face.setPixmap(
                    sharp(partial(bust, key, Mood.PLEASED if allied else Mood.AT_EASE), px(height))
                )
                strength.setPixmap(sharp(partial(stars, PLAYERS[player].level), px(64)))
                texts = (
                    character_name(key),
                    level_name(PLAYERS[player].level),
                    introduction(player),
                    tr_about(CHARACTERS[key], "partner"),
                )
            for widget, text in zip((name, level, words, badge), texts, strict=True):
                widget.setText(text)
            badge.setVisible(allied)
            self.setAccessibleName(dotted(*texts[:2], texts[3] if allied else ""))
            self.setAccessibleDescription(words.text())
            self.setToolTip(words.text() if theme.cramped() else "")

        face.setLayout(column(STRETCH, row(STRETCH, badge, STRETCH), margin=2))
        follow(self, app.settings.changed, update)


def _stranger(key: str, size: int) -> QPixmap:
    pixmap = bust(key, Mood.AT_EASE, size)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor("#5c4531"))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        font = theme.font(1, title=True)
        font.setPixelSize(size // 4)
        painter.setFont(font)
        painter.setPen(QColor(theme.BRASS))
        painter.drawText(0, 0, size, size * 4 // 5, Qt.AlignmentFlag.AlignCenter, tr("?"))
    return pixmap
