"""Sending a finished match to a friend: as a challenge, as a picture, or as its record."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QApplication, QLayout, QSizePolicy, QWidget

from trix.cafes import challenge
from trix.cafes.fixture import Fixture
from trix.record import PERSON, Record
from trix.statistics import Summary
from ui.features.cafes.parts import named_seating
from ui.features.cafes.postcard import HEIGHT, WIDTH, png, postcard
from ui.kit import theme
from ui.kit.files import choose_record, save_as, save_record_as
from ui.kit.page import App, Page
from ui.kit.person import name_field
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import STRETCH, Button, Part, column, divider, label, named, panel, row
from ui.language.i18n import signed, tr, tr_you

_SHOWN = 70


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
        body = row(paper, gap=14)
        body.addLayout(column(preview, row(STRETCH, name, save, STRETCH)), 1)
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
    def _signed(self) -> Record:
        """Under the person's name, which they may have given only now."""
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
        save = Button(tr_you("Save your match…"), lambda: save_record_as(self.app, self._signed), name="save")
        friends = partial(choose_record, self.app, self.app.routes.side_by_side)
        return [
            None if cramped() else label(tr("Side by side"), "heading"),
            label(words, "note" if cramped() else "", wrap=True),
            save,
            Button(tr_you("Open a friend's match…"), friends, name="open"),
        ]

    def _picture(self, width: int = WIDTH) -> QPixmap:
        seating = named_seating(self._signed, tr("Me"))
        return postcard(self._summary, seating, self.app.prefs.felt, self.line, width)

    def _save_picture(self) -> None:
        moment = (self._record.finished or datetime.now()).astimezone()
        save_as(self.app, f"trix-{moment:%Y-%m-%d-%H%M}.png", tr("Pictures"), png(self._picture()))
