"""The page for sending a finished match to a friend. After a challenge it gives the verdict and the reply."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import zip_longest

from PySide6.QtWidgets import QApplication, QGridLayout, QLayout

from trix.cafes import challenge
from trix.cafes.challenge import Challenge, deal_scores
from trix.record import PERSON, Challenger, Record
from ui.features.cafes.postcard import Preview, postcard
from ui.features.cafes.words import caveats, message
from ui.kit import theme
from ui.kit.files import save_picture
from ui.kit.page import App, Page
from ui.kit.person import name_field
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Part,
    column,
    divider,
    label,
    name_label,
    named,
    panel,
    row,
    scrolled,
)
from ui.language.houses import challenge_verdict, challenger_name
from ui.language.i18n import dotted, isolated, signed, tr, tr_you
from ui.language.speech import sentences


class SharePage(Page):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._scores = record, deal_scores(record.match)
        self._can_be_dealt = bool(Challenge.of(record).fixture.code)

    def build(self) -> QLayout:
        record, challenger = self._record, self._record.challenger
        preview = Preview(lambda width: postcard(self._named_record, self.app.prefs.felt, width))
        named(preview, "picture", tr("The result as a picture"))
        name = None
        if record.players and not (record.imported or record.players[PERSON].name):
            name = name_field(self.app)
            name.textEdited.connect(preview.update)
        text = tr_you("Copy your reply") if challenger else tr_you("Copy the challenge")
        paper = panel(
            *(self._verdict(challenger) if challenger else self._invitation()),
            name,
            Button(text, self.on_enter, "primary", icon="copy") if self._can_be_dealt else None,
            role="paper",
            gap=4 if cramped() else 10,
            margin=14 if cramped() else 22,
        )
        paper.setFixedWidth(text_px(340 if cramped() else 390))
        result = Button(tr("Match result"), partial(self.app.routes.match_result, record), name="result")
        buttons = (
            result if challenger else None,
            Button(tr_you("Save the picture…"), self._save_picture, name="save-picture"),
        )
        body = row(paper, column(preview, row(STRETCH, *buttons, STRETCH, gap=6)), gap=14, shares=(0, 1))
        return self.framed(tr("The same cards") if challenger else tr_you("Challenge a friend"), body)

    def introduction(self) -> str:
        challenger = self._record.challenger
        return sentences(
            challenge_verdict(sum(self._scores), challenger) if challenger else "", super().introduction()
        )

    def on_enter(self) -> None:
        if self._can_be_dealt:
            line = challenge.write(Challenge.of(self._named_record))
            QApplication.clipboard().setText(f"{message(self._record)} {line}")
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

    def _invitation(self) -> list[Part]:
        words = tr("These cards did not come from a match code, so they cannot be dealt again.")
        if self._can_be_dealt:
            words = tr_you(
                "Send the challenge in any chat. Your friend pastes it into Trix, gets your cards and your "
                "opponents, and sees after each deal who is ahead. Paste their reply to see who won."
            )
        sent = panel(
            label(f"{message(self._record)}\n{isolated('TRIX-C2-…')}", wrap=True), role="box", margin=10
        )
        title = label(tr("The same cards"), "heading")
        return [title, label(words, wrap=True), STRETCH, sent if self._can_be_dealt else None, STRETCH]

    def _verdict(self, challenger: Challenger) -> list[Part]:
        grid = QGridLayout()
        grid.setVerticalSpacing(px(0 if cramped() else 6))

        def add(line: int, title: str, role: str, *scores: int | None) -> None:
            grid.addWidget(label(title, "note"), line, 0)
            for side, points in enumerate(scores, 1):
                text, ink = "–" if points is None else signed(points), theme.points_colour(points or 0, True)
                grid.addWidget(label(text, role, centred=True, colour=ink), line, side)

        for side, name in enumerate((tr_you("You"), challenger_name(challenger)), 1):
            grid.addWidget(name_label(name, "term"), 0, side)
            grid.setColumnStretch(side, 1)
        add(1, tr("Total"), "points", sum(self._scores), sum(challenger.scores))
        grid.addWidget(divider(), 2, 0, 1, 3)
        for deal, scores in enumerate(zip_longest(self._scores, challenger.scores), 1):
            add(deal + 2, tr("Deal {number}", number=deal), "strong", *scores)
        notes = dotted(*caveats(self._record))
        return [
            label(
                challenge_verdict(sum(self._scores), challenger),
                "heading" if cramped() else "title",
                wrap=True,
                centred=True,
            ),
            label(notes, "note", wrap=True, centred=True) if notes else None,
            scrolled(column(grid, STRETCH)),
        ]

    def _save_picture(self) -> None:
        moment = (self._record.finished or datetime.now()).astimezone()
        picture = postcard(self._named_record, self.app.prefs.felt)
        save_picture(self.app, f"trix-{moment:%Y-%m-%d-%H%M}.png", picture)
