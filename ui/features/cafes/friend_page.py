"""A friend's match beside the person's own on the same cards, or the reason why there is none yet."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QHBoxLayout, QLayout, QWidget

from trix.cafes.fixture import Fixture, company_of
from trix.cafes.side_by_side import DealPair, own_match, side_by_side
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.scoring import side_points
from trix.record import PERSON, Record, RecordError
from trix.statistics import Summary
from ui.features.cafes.occasions import start
from ui.features.cafes.widgets import named_seating
from ui.features.cafes.words import divergence_text, lead_text
from ui.kit import theme
from ui.kit.card_strip import CardStrip
from ui.kit.charts import LineChart, Series
from ui.kit.page import App
from ui.kit.person import own_face
from ui.kit.seated_players import SeatedPlayers, seated_bust
from ui.kit.status import EmptyState
from ui.kit.summaries_page import SummariesPage
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Tile,
    column,
    divider,
    label,
    name_label,
    panel,
    row,
    scrolled,
)
from ui.language.cards import action_name, contract_name
from ui.language.i18n import dotted, number, signed, tr, tr_you
from ui.language.people import Seating
from ui.storage.cast import OWN_FACES, Mood

_FEW_DEALS = 5
_OWN, _FRIENDS = _SIDES = 0, 1


class FriendPage(SummariesPage[Summary | None]):
    """Shows a friend's match. Its state is the person's own match on the same cards, if there is one."""

    def __init__(self, app: App, friends: Record) -> None:
        super().__init__(app)
        self._summary = Summary.of(friends, 0)
        self._friends = replace(friends, imported=True)
        self._own: Record | None = None
        self._is_own_file = self._read = False

    def compute_state(self, summaries: list[Summary]) -> Summary | None:
        self._is_own_file = any(each.id == self._summary.id and not each.imported for each in summaries)
        return own_match(summaries, self._summary)

    def build(self) -> QLayout:
        self._own = None
        if self.state and self.state.over:
            with suppress(RecordError):
                self._own = self.record_of(self.state)
        if self._own is None:
            return self.framed(tr("Side by side"), self._empty_state())
        seating = _friends_seating(self._friends, own_face(self.app.prefs))
        duel = MatchComparison(self.app, self._own, replace(self._friends, players=seating.players))
        self.app.window.announce(duel.verdict)
        return self.framed(tr("Side by side"), duel.layout())

    def on_shown(self) -> None:
        super().on_shown()
        if not self._read:
            self.when_indexed(self._finish_reading)

    def on_enter(self) -> None:
        if self._own or self._is_own_file or not self._summary.code:
            self.on_escape()
        elif self._read:
            self.when_indexed(self._play)

    def _finish_reading(self) -> None:
        self._read = True
        if self._own is None:
            self.rebuild()

    def _play(self) -> None:
        if self.state is None:
            start(self.app, Fixture.of(self._summary))
        else:
            over = self.state.over
            self.with_record(self.state, lambda own: self.rebuild() if over else self.app.routes.play(own))

    def _empty_state(self) -> QWidget:
        felt, action = self.app.prefs.felt, tr("Back")
        if not self._read:
            return EmptyState(felt, "friend", tr("Reading the history"))
        if self._is_own_file:
            title, text = (
                tr_you("This is your own match"),
                tr_you("Ask your friend to save theirs and send you the file."),
            )
        elif not self._summary.code:
            title, text = (
                tr("Nothing to compare it with"),
                tr("These cards did not come from a match code, so they cannot be dealt again."),
            )
        else:
            title, text = (
                tr_you("Your turn first"),
                tr_you("Finish a match on these cards, and then open this file again."),
            )
            action = tr("Continue") if self.state else tr_you("Deal the cards")
        self.app.window.announce(f"{title}\n{text}")
        main = Button(action, self.on_enter, "primary", name="start")
        return EmptyState(felt, "friend", title, label(text, centred=True), row(STRETCH, main, STRETCH))


def _friends_seating(friends: Record, taken: str) -> Seating:
    """The friend's seating, with another face for them if they have the same one as the person."""
    seating = named_seating(friends, tr("Your friend"))
    if seating.face(PERSON) != taken:
        return seating
    face = next(face for face, gender in OWN_FACES.items() if gender is OWN_FACES[taken] and face != taken)
    return replace(seating, players=(replace(seating.players[PERSON], character=face), *seating.players[1:]))


class MatchComparison:
    def __init__(self, app: App, own: Record, friends: Record) -> None:
        """``friends`` must have a name for seat 0."""
        self._app, self._records = app, (own, friends)
        self._pairs = side_by_side(own.match, friends.match)
        self._names = tr_you("You"), Seating.of(friends).name(PERSON)
        self._scores = [
            [_points(deal) for pair in self._pairs if (deal := pair.deals[side])] for side in _SIDES
        ]
        self._lead = sum(self._scores[_OWN]) - sum(self._scores[_FRIENDS]) if friends.match.over else 0
        self.verdict = (
            lead_text(self._lead) if friends.match.over else tr("Your friend's match is unfinished.")
        )

    def layout(self) -> QLayout:
        return row(self._table(), self._book(), gap=12, shares=(2, 3))

    def _table(self) -> QWidget:
        height, rivals = 84 if cramped() else 170, row(gap=0)
        faces = own_face(self._app.prefs), Seating.of(self._records[_FRIENDS]).face(PERSON)
        for side, ahead in zip(_SIDES, (self._lead, -self._lead), strict=True):
            mood = Mood.TRIUMPHANT if ahead > 0 else Mood.STUNG if ahead < 0 else Mood.PLEASED
            total, size = sum(self._scores[side]), "points" if cramped() else "figure"
            figure = label(signed(total), size, centred=True, colour=theme.points_colour(total))
            under = column(name_label(self._names[side]), figure, gap=0, margin=(0, 12, 0, 0))
            rivals.addLayout(column(seated_bust(faces[side], mood, height), under, gap=0), 1)
        verdict = label(self.verdict, "term" if cramped() else "heading", wrap=True, centred=True)
        caveats = self._caveats()
        note = label(caveats, "note", wrap=True, centred=True) if caveats else None
        content = column(rivals, verdict, note, STRETCH if cramped() and note else self._chart(), gap=4)
        content.setContentsMargins(px(20), 0, px(20), px(16))
        return SeatedPlayers(self._app.prefs.felt, height, content)

    def _chart(self) -> QWidget:
        count = len(self._pairs)
        series = [
            Series(name, [*accumulate(scores), *[None] * (count - len(scores))])
            for name, scores in zip(self._names, self._scores, strict=True)
        ]
        return LineChart(
            tr("Totals, deal by deal"), [number(n + 1) for n in range(count)], series, height=110
        )

    def _caveats(self) -> str:
        own, friends = self._records
        caveats = {
            tr("The rules were not the same."): own.match.rules != friends.match.rules,
            tr("The players were not the same."): company_of(own.players) != company_of(friends.players),
            tr("Your match was assisted."): own.assisted,
            tr("Your friend's match was assisted."): friends.assisted,
            tr("Your friend had played these cards before."): friends.repeat,
        }
        return " ".join(text for text, holds in caveats.items() if holds)

    def _book(self) -> QWidget:
        lines = column(gap=0)
        for index, pair in enumerate(self._pairs):
            title = label(tr("Deal {number}", number=index + 1), "strong", centred=True)
            where = label(divergence_text(pair), "note", wrap=True, centred=True)
            sides = (self._side(index, pair, side) for side in _SIDES)
            line = _either_side_of(column(STRETCH, title, where, STRETCH, gap=0), *sides)
            line.addStrut(px(0 if cramped() else 104 if len(self._pairs) <= _FEW_DEALS else 82))
            lines.addLayout(line)
            lines.addWidget(divider())
        heading = _either_side_of(column(), *(name_label(name, "term") for name in self._names))
        hint = tr_you("Choose either side to watch it from where you differed.")
        parts = heading, divider(), scrolled(column(lines, STRETCH), 1400)
        return panel(*parts, label(hint, "note", wrap=True, centred=True), role="paper", gap=2, margin=14)

    def _side(self, index: int, pair: DealPair, side: int) -> QWidget:
        """One person's side of a deal: the contract, their action where the two differed, and the points."""
        deal, other, divergence = pair.deals[side], pair.deals[1 - side], pair.divergence
        if deal is None:
            return label("–", centred=True)
        action = divergence.actions[side] if divergence else None
        choice = "" if action is None or isinstance(action, Contract) else action_name(action)
        contract, points = contract_name(deal.terms.contract), _points(deal)
        words = column(STRETCH, label(contract, wrap=True), gap=0)
        content = row(words, gap=6, margin=5)
        content.setStretch(0, 1)
        if isinstance(action, Card):
            content.addWidget(CardStrip([action], self._app.deck_style, 30 if cramped() else 48))
        elif choice:
            words.addWidget(label(choice, "note", wrap=True))
        words.addStretch(1)
        ink = theme.GREEN_INK if other and points > _points(other) else ""
        score = label(signed(points), "strong" if cramped() else "points", colour=ink)
        score.setMinimumWidth(text_px(44 if cramped() else 58))
        content.addWidget(score)
        facts = self._names[side], contract, signed(points), divergence_text(pair), choice
        spoken = dotted(tr("Deal {number}", number=index + 1), *facts)
        watch = partial(
            self._app.routes.replay, self._records[side], index, divergence.after if divergence else 0
        )
        return Tile(content, watch, f"deal-{index}-{side}", spoken, "line")


def _either_side_of(content: QLayout, *sides: QWidget) -> QHBoxLayout:
    middle = QWidget()
    middle.setLayout(content)
    middle.setFixedWidth(text_px(110 if cramped() else 190))
    line = row(middle, gap=4)
    line.insertWidget(0, sides[_OWN], 1)
    line.addWidget(sides[_FRIENDS], 1)
    return line


def _points(deal: Deal) -> int:
    return side_points(deal.points, deal.rules, PERSON)
