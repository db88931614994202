"""The page for taking up a friend's challenge."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from trix.cafes import challenge
from trix.cafes.challenge import Challenge, deal_scores
from trix.facts import MatchBegun
from trix.game.cards import parse_cards
from trix.game.shuffle import normalise_code
from trix.record import PERSON, Record
from trix.record.chat_line import Flaw, LineError
from ui.features.cafes.occasions import is_match_of, start, unfinished
from ui.features.cafes.share_page import SharePage
from ui.features.cafes.widgets import company_table, rules_line
from ui.features.cafes.words import caveat, flaw_text
from ui.kit import theme
from ui.kit.art.cards import fan
from ui.kit.keys import is_paste
from ui.kit.page import App, Page
from ui.kit.status import EmptyState
from ui.kit.theme import cramped, px
from ui.kit.widgets import STRETCH, Button, column, in_the_middle, label, picture, row
from ui.language.houses import challenge_title
from ui.language.i18n import signed, tr, tr_you
from ui.language.speech import sentences

_FAN = parse_cards("JC QS KH QD JS")


def page_for(app: App, pasted: str) -> Page:
    """The page that a pasted message opens. A reply, on cards already played, opens the verdict."""
    try:
        found = challenge.read(pasted) if pasted.strip() else None
    except LineError as error:
        return ChallengePage(app, error.flaw)
    if found and found.challenger and (own := _first_finished(app, found)):
        name = (own.players[PERSON].name if own.players else "") or app.prefs.name
        is_own_line = (found.challenger.name, found.challenger.scores) == (name, deal_scores(own.match))
        return SharePage(app, own if is_own_line else replace(own, challenger=found.challenger))
    return ChallengePage(app, found)


def _begun(app: App, found: Challenge) -> list[str]:
    """The ids of the person's matches on these cards."""
    code = normalise_code(found.fixture.code)
    return [match.id for match in app.facts.of(MatchBegun) if match.code == code]


def _first_finished(app: App, found: Challenge) -> Record | None:
    records = filter(None, (app.matches.find(each, also_deleted=True) for each in _begun(app, found)))
    finished = (record for record in records if record.match.over and is_match_of(found.fixture, record))
    return min(finished, key=lambda record: record.repeat, default=None)


class ChallengePage(Page):
    def __init__(self, app: App, found: Challenge | Flaw | None) -> None:
        super().__init__(app)
        self.found = found

    def build(self) -> QLayout:
        found = self.found
        if isinstance(found, Challenge):
            return self.framed(tr("The same cards"), in_the_middle(self._table(found), 900))
        return self.framed(tr_you("Challenge a friend"), self._empty(found))

    def introduction(self) -> str:
        return sentences(*self._words, super().introduction())

    def on_enter(self) -> None:
        if isinstance(self.found, Challenge):
            start(self.app, *self.found)
        else:
            self.paste()

    def paste(self) -> None:
        if text := QApplication.clipboard().text().strip():
            self.app.window.back()
            self.app.routes.challenge(text)
        else:
            self.app.window.notify(tr_you("Nothing is copied yet. Copy your friend's message first."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_paste(event):
            self.paste()
        else:
            super().keyPressEvent(event)

    def _empty(self, flaw: Flaw | None) -> QWidget:
        words = (
            flaw_text(flaw)
            if flaw
            else tr_you("Has a friend challenged you? Copy the message, and press Paste.")
        )
        self._words = [words]
        note = label(words, wrap=True, centred=True, colour=theme.LOSS if flaw else "")
        note.setContentsMargins(px(30), 0, px(30), 0)
        paste = Button(tr("Paste"), self.paste, "primary", icon="copy", name="paste")
        send = Button(tr_you("Send one of your matches"), self.app.routes.history, name="send")
        buttons = row(STRETCH, paste, send, STRETCH)
        return EmptyState(self.app.prefs.felt, "friend", tr("The same cards"), note, buttons)

    def _table(self, found: Challenge) -> QWidget:
        fixture, challenger = found
        under_way = unfinished(self.app, fixture)
        title = challenge_title(challenger) if challenger else tr("The table is set")
        to_beat = tr("To beat: {points}", points=signed(sum(challenger.scores))) if challenger else ""
        note = tr_you("You get the same cards, with the same players.")
        if _begun(self.app, found) and not under_way:
            note = tr_you("You have played these cards before, so this match will not be rated.")
        note = f"{note} {caveat(challenger)}" if challenger else note
        self._words = [title, to_beat, rules_line(fixture.rules), note]
        deal = Button(
            tr("Continue") if under_way else tr_you("Deal the cards"), self.on_enter, "primary", name="start"
        )
        deal.setMinimumWidth(px(240))
        laid = column(
            STRETCH,
            None if cramped() else picture(partial(fan, _FAN), 150),
            label(title, "heading" if cramped() else "title", wrap=True, centred=True),
            label(to_beat, "points", centred=True, colour=theme.IVORY) if to_beat else None,
            label(rules_line(fixture.rules), "note" if cramped() else "strong", wrap=True, centred=True),
            label(note, "note", wrap=True, centred=True),
            STRETCH,
            row(STRETCH, deal, STRETCH),
            gap=4,
        )
        return company_table(self.app, fixture.rules, fixture.company, 112 if cramped() else 185, laid)
