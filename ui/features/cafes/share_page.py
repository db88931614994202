"""The page for sending a finished match to a friend: as a challenge, as a picture, or as its record."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from PySide6.QtCore import QBuffer, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QApplication, QLayout, QSizePolicy, QWidget

from trix.cafes import challenge
from trix.cafes.daily import day_of
from trix.cafes.fixture import Fixture
from trix.cafes.tour import Star, stop_of
from trix.game.scoring import side_points
from trix.record import PERSON, Record
from trix.statistics import Summary
from ui.features.cafes.widgets import named_seating
from ui.kit import theme
from ui.kit.art.icons import title_mark
from ui.kit.art.portraits import bust
from ui.kit.art.surfaces import paint_backdrop, paint_table
from ui.kit.emblems import paint_star
from ui.kit.files import choose_record, save_as, save_record_as
from ui.kit.lettering import text_font, write
from ui.kit.page import App, Page
from ui.kit.person import name_field
from ui.kit.seated_players import moods_after
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import STRETCH, Button, Part, column, divider, label, named, panel, row
from ui.language import i18n
from ui.language.houses import city_name, house_name
from ui.language.i18n import day_text, dotted, signed, tr, tr_you
from ui.language.people import Seating
from ui.language.rules import rules_summary

_SHOWN = 70
WIDTH, HEIGHT = 1200, 675
_EDGE, _BUST = 410, 230
_LONGEST_LINE = 80


class _Preview(QWidget):
    def __init__(self, draw: Callable[[int], QPixmap]) -> None:
        super().__init__()
        self._draw = draw
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRect(QPoint(), QSize(WIDTH, HEIGHT).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.drawPixmap(box, self._draw(round(box.width() * self.devicePixelRatioF())))
            painter.setPen(QPen(QColor(theme.BRASS), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))


class SharePage(Page):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._summary = record, Summary.of(record, 0)
        code = self._summary.code
        self.line = challenge.write(Fixture.of(self._summary)) if code and challenge.fits_a_line(code) else ""

    def build(self) -> QLayout:
        preview = named(_Preview(self._picture), "picture", tr("The result as a picture"))
        save = Button(tr_you("Save the picture…"), self._save_picture, name="save-picture")
        name = None
        if not (self._record.imported or (self._record.players[:1] and self._record.players[PERSON].name)):
            name = name_field(self.app)
            name.textEdited.connect(preview.update)
        paper = panel(
            *self._challenge(),
            STRETCH,
            divider(),
            *self._compare(),
            STRETCH,
            role="paper",
            gap=4 if cramped() else 10,
            margin=14 if cramped() else 22,
        )
        paper.setFixedWidth(text_px(390))
        body = row(paper, column(preview, row(STRETCH, name, save, STRETCH)), gap=14, shares=(0, 1))
        return self.framed(tr_you("Challenge a friend"), body)

    def on_enter(self) -> None:
        if self.line:
            points = signed(self._summary.points)
            if self._record.imported:
                words = tr("The score to beat at Trix: {points}. Try the same cards:", points=points)
            else:
                words = tr("My score at Trix: {points}. Try the same cards:", points=points)
            QApplication.clipboard().setText(f"{words} {self.line}")
            self.app.window.notify(tr_you("Copied. Paste it into a message to your friend."))

    @property
    def _named_record(self) -> Record:
        """The record with the person's name, which they may have given only on this page."""
        record, prefs = self._record, self.app.prefs
        if record.imported or not record.players or record.players[PERSON].name:
            return record
        return replace(
            record, players=(replace(record.players[PERSON], name=prefs.name), *record.players[1:])
        )

    def _challenge(self) -> list[Part]:
        title = label(tr("The same cards"), "heading")
        if not self.line:
            return [
                title,
                label(
                    tr("These cards did not come from a match code, so they cannot be dealt again."),
                    wrap=True,
                ),
            ]
        words = tr_you("Send this line in any chat. Your friend pastes it into Trix, and sits in your seat.")
        # A line of 1,300 letters would push the buttons off the page.
        shown = label(
            self.line if len(self.line) < _SHOWN else self.line[:_SHOWN] + "…",
            "note",
            wrap=True,
            centred=True,
        )
        copy = Button(tr_you("Copy the challenge"), self.on_enter, "primary", icon="copy")
        return [
            title,
            label(words, "note" if cramped() else "", wrap=True),
            panel(shown, role="box", margin=4 if cramped() else 10),
            copy,
        ]

    def _compare(self) -> list[Part]:
        words = tr("Once you have both played, your friend's file shows where you differed.")
        save = Button(
            tr_you("Save your match…"), lambda: save_record_as(self.app, self._named_record), name="save"
        )
        friends = partial(choose_record, self.app, self.app.routes.side_by_side)
        return [
            None if cramped() else label(tr("Side by side"), "heading"),
            label(words, "note" if cramped() else "", wrap=True),
            save,
            Button(tr_you("Open a friend's match…"), friends, name="open"),
        ]

    def _picture(self, width: int = WIDTH) -> QPixmap:
        seating = named_seating(self._named_record, tr("Me"))
        return postcard(self._summary, seating, self.app.prefs.felt, self.line, width)

    def _save_picture(self) -> None:
        moment = (self._record.finished or datetime.now()).astimezone()
        save_as(self.app, f"trix-{moment:%Y-%m-%d-%H%M}.png", tr("Pictures"), png(self._picture()))


def postcard(summary: Summary, seating: Seating, felt: str, line: str, width: int = WIDTH) -> QPixmap:
    stop, scale = stop_of(summary), width / WIDTH
    picture = QPixmap(width, round(HEIGHT * scale))
    with QPainter(picture) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        paint_backdrop(painter, QRectF(0, 0, WIDTH, HEIGHT), stop.house.key if stop else "")
        _paint_plaque(painter, summary, scale)
        paint_table(painter, QRectF(70, _EDGE, WIDTH - 140, HEIGHT - _EDGE - 16), felt)
        _paint_players(painter, summary, seating, scale)
        facts = dotted(rules_summary(summary.rules), tr("An assisted match") if summary.assisted else "")
        write(painter, QRectF(100, 560, 1000, 40), facts, text_font(24), theme.IVORY)
        if len(line) <= _LONGEST_LINE:
            write(painter, QRectF(100, 602, 1000, 36), line, text_font(21), theme.BRASS)
    return picture


def png(picture: QPixmap) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    picture.save(buffer, "PNG")
    return bytes(buffer.data().data())


def _occasion(summary: Summary) -> str:
    if stop := stop_of(summary):
        return dotted(house_name(stop.house.key), city_name(stop.house.key))
    day = day_of(summary)
    return dotted(tr("Today's match"), day_text(day, "d MMMM y")) if day else ""


def _paint_plaque(painter: QPainter, summary: Summary, scale: float) -> None:
    occasion = _occasion(summary)
    plaque = QRectF(360 if occasion else 460, 22, 480 if occasion else 280, 134 if occasion else 104)
    painter.setPen(QPen(QColor(theme.BRASS), 2))
    painter.setBrush(QColor(theme.EBONY))
    painter.drawRoundedRect(plaque, 12, 12)
    mark = title_mark(i18n.language(), round(250 * scale))
    box = QRectF(475, 0, 250, mark.height() / scale)
    box.moveTop(72 - box.height() / 2)
    painter.drawPixmap(box, mark, QRectF(mark.rect()))
    write(painter, QRectF(370, 112, 460, 38), occasion, text_font(23), theme.IVORY)


def _paint_players(painter: QPainter, summary: Summary, seating: Seating, scale: float) -> None:
    """Paint the players from the first place to the last, with partners together."""
    sides = summary.sides
    order, moods = [seat for side in sides for seat in side], moods_after(summary.places)
    if i18n.right_to_left():
        order.reverse()
    for side in sides:
        left, span = 110 + 245 * min(map(order.index, side)), 245 * len(side)
        for seat in side:
            x = 110 + 245 * order.index(seat)
            face = bust(seating.face(seat), moods[seat], round(_BUST * scale))
            painter.drawPixmap(QRectF(x + 8, _EDGE - _BUST, _BUST, _BUST), face, QRectF(face.rect()))
            write(
                painter,
                QRectF(x + 6, _EDGE + 28, 233, 40),
                seating.name(seat),
                text_font(26, title=True),
                theme.BRASS,
            )
        points = side_points(summary.totals, summary.rules, side[0])
        write(
            painter,
            QRectF(left, _EDGE + 72, span, 64),
            signed(points),
            text_font(50),
            theme.points_colour(points),
        )
        if summary.places[side[0]] == 1:
            paint_star(painter, QRectF(left + span / 2 - 25, _EDGE - 24, 50, 50), Star.WON)
