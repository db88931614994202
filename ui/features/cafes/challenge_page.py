"""The page for taking up a friend's challenge, which also leads to sending one and to comparing."""

from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QPlainTextEdit, QWidget

from trix.cafes import challenge
from trix.cafes.fixture import Fixture
from trix.game.cards import parse_cards
from trix.game.shuffle import normalise_code
from trix.record.chat_line import Flaw, LineError
from trix.statistics import Summary
from ui.features.cafes.occasions import start
from ui.features.cafes.widgets import company_table, rules_line
from ui.features.cafes.words import flaw_text
from ui.kit import theme
from ui.kit.art.cards import fan
from ui.kit.files import choose_record
from ui.kit.keys import is_enter, is_paste
from ui.kit.page import App
from ui.kit.status import EmptyState
from ui.kit.summaries_page import SummariesPage
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import STRETCH, Button, Part, column, divider, label, named, panel, picture, row
from ui.language.i18n import dotted, tr, tr_you

_FAN = parse_cards("JC QS KH QD JS")
_LONGEST_PASTE = 20_000


class _PasteBox(QPlainTextEdit):
    """A text box in which a paste replaces what was there, and which leaves Enter to the page."""

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.setPlainText(source.text()[:_LONGEST_PASTE])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class ChallengePage(SummariesPage[list[Summary]]):
    def __init__(self, app: App, pasted: str = "") -> None:
        super().__init__(app)
        self._text = pasted[:_LONGEST_PASTE]
        self.found = _read(self._text)

    def compute_state(self, summaries: list[Summary]) -> list[Summary]:
        return [summary for summary in summaries if not summary.imported]

    def build(self) -> QLayout:
        self._box = named(_PasteBox(self._text), "line", tr("A friend's challenge"))
        self._box.setPlaceholderText(tr_you("Paste your friend's message here, just as it came."))
        self._box.setTabChangesFocus(True)
        self._box.setMaximumHeight(text_px(190))
        self._box.setMinimumHeight(text_px(56))
        self._box.textChanged.connect(self._follow_box)
        routes = self.app.routes
        last = max((each for each in self.state if each.over), key=lambda each: each.time, default=None)
        send = last and Button(
            tr_you("Send your last match"), partial(self.with_record, last, routes.share), name="send"
        )
        friends = Button(
            tr_you("Open a friend's match…"),
            partial(choose_record, self.app, routes.side_by_side),
            name="open",
        )
        paper = panel(
            label(tr("A challenge from a friend"), "heading"),
            self._box,
            STRETCH,
            divider(),
            *_step(
                tr_you("Send a challenge"),
                tr("Any finished match can be sent, from its result or from the history."),
                send,
            ),
            STRETCH,
            divider(),
            *_step(
                tr("Side by side"),
                tr("Once you have both played, your friend's file shows where you differed."),
                friends,
            ),
            role="paper",
            gap=4 if cramped() else 10,
            margin=14 if cramped() else 22,
        )
        self._holder, self._table = column(), self._preview()
        self._holder.addWidget(self._table)
        body = row(paper, self._holder, gap=14, shares=(1, 1))
        return self.framed(tr_you("Challenge a friend"), body)

    def on_shown(self) -> None:
        super().on_shown()
        self._announce()

    def on_enter(self) -> None:
        if isinstance(self.found, Fixture):
            self.when_indexed(self._play)
        else:
            self.paste()

    def paste(self) -> None:
        text = QApplication.clipboard().text()
        if text.strip():
            self._box.setPlainText(text[:_LONGEST_PASTE])
        else:
            self.app.window.notify(tr_you("Nothing is copied yet. Copy your friend's message first."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_paste(event):
            self.paste()
        else:
            super().keyPressEvent(event)

    def _follow_box(self) -> None:
        self._text = self._box.toPlainText()
        before, self.found = self.found, _read(self._text)
        if self.found != before:
            old, self._table = self._table, self._preview()
            if old.isAncestorOf(self.focusWidget()):
                self.take_focus()
            self._holder.replaceWidget(old, self._table)
            old.hide()
            old.setParent(self)
            old.deleteLater()
        self._announce()

    def _announce(self) -> None:
        if isinstance(self.found, Flaw):
            self.app.window.announce(flaw_text(self.found))
        elif self.found:
            self.app.window.announce(dotted(tr("The table is set"), rules_line(self.found.rules)))

    def _own(self, fixture: Fixture) -> list[Summary]:
        return [each for each in self.state if each.code == normalise_code(fixture.code)]

    def _under_way(self, fixture: Fixture) -> Summary | None:
        same = Fixture(normalise_code(fixture.code), fixture.rules, fixture.company)
        return next((each for each in self._own(fixture) if not each.over and Fixture.of(each) == same), None)

    def _play(self) -> None:
        if isinstance(fixture := self.found, Fixture):
            if summary := self._under_way(fixture):
                self.with_record(summary, self.app.routes.play)
            else:
                start(self.app, fixture)

    def _preview(self) -> QWidget:
        fixture = self.found
        if not isinstance(fixture, Fixture):
            words = (
                flaw_text(fixture) if fixture else tr_you("Copy your friend's message, and then press Paste.")
            )
            paste = Button(tr("Paste"), self.paste, "primary", icon="copy", name="paste")
            note = label(words, wrap=True, centred=True, colour=theme.LOSS if fixture else "")
            note.setContentsMargins(px(30), 0, px(30), 0)
            return EmptyState(
                self.app.prefs.felt, "friend", tr("The same cards"), note, row(STRETCH, paste, STRETCH)
            )
        under_way = self._under_way(fixture)
        seen = bool(self._own(fixture)) and not under_way
        words = (
            tr_you("You have played these cards before, so this match will not be rated.")
            if seen
            else tr_you("You get your friend's cards, with the same players.")
        )
        deal = Button(
            tr("Continue") if under_way else tr_you("Deal the cards"), self.on_enter, "primary", name="start"
        )
        deal.setMinimumWidth(px(240))
        laid = column(
            STRETCH,
            None if cramped() else picture(partial(fan, _FAN), 190),
            label(tr("The table is set"), "heading" if cramped() else "title", centred=True),
            label(rules_line(fixture.rules), "note" if cramped() else "strong", wrap=True, centred=True),
            label(words, "note" if cramped() else "", wrap=True, centred=True),
            STRETCH,
            row(STRETCH, deal, STRETCH),
            gap=4 if cramped() else 10,
        )
        return company_table(self.app, fixture.rules, fixture.company, 112 if cramped() else 185, laid)


def _read(text: str) -> Fixture | Flaw | None:
    try:
        return challenge.read(text) if text.strip() else None
    except LineError as error:
        return error.flaw


def _step(title: str, text: str, button: Button | None) -> list[Part]:
    note = label(text, "note", wrap=True)
    if cramped():
        return [row(label(title, "term"), STRETCH, button), note]
    return [label(title, "heading"), note, row(button, STRETCH)]
