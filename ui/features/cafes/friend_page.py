"""A friend's match beside the person's own on the same cards, deal by deal."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QLabel, QLayout, QWidget

from trix.actions import Action
from trix.cafes.fixture import Fixture
from trix.cafes.side_by_side import Pair, own_match, side_by_side
from trix.cards import Card
from trix.contracts import Contract
from trix.deal import Deal, Phase
from trix.record import PERSON, Record, RecordError
from trix.scoring import side_points
from trix.statistics import Summary
from ui.features.cafes.occasions import start
from ui.features.cafes.parts import named_seating
from ui.kit import theme
from ui.kit.art.portraits import Mood
from ui.kit.card_strip import CardStrip
from ui.kit.charts import LineChart, Series
from ui.kit.following import FollowingPage
from ui.kit.page import App
from ui.kit.person import own_face
from ui.kit.placard import Placard
from ui.kit.sitting import Sitting, sitter
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import (
    STRETCH,
    Button,
    Tile,
    column,
    divider,
    label,
    name_label,
    named,
    panel,
    row,
    scrolled,
)
from ui.language.cards import action_name, contract_name
from ui.language.i18n import dotted, number, signed, tr, tr_count, tr_you
from ui.language.people import Seating
from ui.storage.cast import OWN_FACES


class FriendPage(FollowingPage[Summary | None]):
    """Its state is the person's own match on those cards."""

    def __init__(self, app: App, friends: Record) -> None:
        super().__init__(app)
        self._summary = Summary.of(friends, 0)
        self._friends = replace(friends, imported=True)
        self._own: Record | None = None
        self._is_own_file = self._read = False

    def work_out(self, summaries: list[Summary]) -> Summary | None:
        self._is_own_file = any(each.id == self._summary.id and not each.imported for each in summaries)
        return own_match(summaries, self._summary)

    def build(self) -> QLayout:
        self._seating = _friends_seating(self._friends, own_face(self.app.prefs))
        self._own = None
        if self.state and self.state.over:
            with suppress(RecordError):
                self._own = self.record_of(self.state)
        if self._own is None:
            return self.framed(tr("Side by side"), self._placard())
        pairs = side_by_side(self._own.match, self._friends.match)
        lines = column(gap=0)
        for index, pair in enumerate(pairs):
            lines.addLayout(self._line(index, pair))
            lines.addWidget(divider())
        heading = row(gap=4)
        for part, stretch in (
            (label(tr_you("You"), "term", centred=True), 1),
            (_middle(), 0),
            (name_label(self._name, "term"), 1),
        ):
            heading.addWidget(part, stretch)
        note = label(
            tr_you("Choose either side to watch it from where the two parted."),
            "note",
            wrap=True,
            centred=True,
        )
        book = panel(
            heading, divider(), scrolled(column(lines, STRETCH), 1400), note, role="paper", gap=2, margin=14
        )
        body = row(gap=12)
        body.addWidget(self._duel(self._own, pairs), 2)
        body.addWidget(book, 3)
        return self.framed(tr("Side by side"), body)

    def introduction(self) -> str:
        verdict = self.named("verdict")
        return verdict.text() if isinstance(verdict, QLabel) else super().introduction()

    def on_shown(self) -> None:
        super().on_shown()
        if not self._read:
            self.once_read(self._finish_reading)

    def on_enter(self) -> None:
        if self._own or self._is_own_file or not self._summary.code:
            self.on_escape()
        elif self._read:
            self.once_read(self._play)

    @property
    def _name(self) -> str:
        return self._seating.name(PERSON)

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

    def _placard(self) -> QWidget:
        felt, action = self.app.prefs.felt, tr("Back")
        if not self._read:
            return Placard(felt, "friend", tr("Reading the history"))
        if self._is_own_file:
            title, text = (
                tr_you("This is your own match"),
                tr_you("Ask your friend to save theirs and send you the file."),
            )
        elif not self._summary.code:
            title, text = (
                tr("Nothing to compare it with"),
                tr("These cards did not come from a match code, so no line can deal them again."),
            )
        else:
            title, text = (
                tr_you("Your turn first"),
                tr_you("Finish a match on these cards, and then open this file again."),
            )
            action = tr("Continue") if self.state else tr_you("Deal the cards")
        self.app.window.announce(f"{title}\n{text}")
        main = Button(action, self.on_enter, "primary", name="start")
        return Placard(
            felt, "friend", title, named(label(text, centred=True), "why", ""), row(STRETCH, main, STRETCH)
        )

    def _duel(self, own: Record, pairs: list[Pair]) -> QWidget:
        scores = [[_points(deal) for pair in pairs if (deal := pair.deals[side])] for side in (0, 1)]
        lead, height = sum(scores[0]) - sum(scores[1]), 84 if cramped() else 170
        names, faces = (tr_you("You"), self._name), (own_face(self.app.prefs), self._seating.face(PERSON))
        rivals = row(gap=0)
        for name, face, points, ahead in zip(names, faces, scores, (lead, -lead), strict=True):
            mood = Mood.TRIUMPHANT if ahead > 0 else Mood.STUNG if ahead < 0 else Mood.PLEASED
            total = label(
                signed(sum(points)),
                "points" if cramped() else "figure",
                centred=True,
                colour=theme.points_colour(sum(points)),
            )
            under = column(name_label(name), total, gap=0)
            under.setContentsMargins(0, px(12), 0, 0)
            rivals.addLayout(column(sitter(face, mood, height), under, gap=0), 1)
        verdict = named(
            label(self._verdict(lead), "term" if cramped() else "heading", wrap=True, centred=True),
            "verdict",
            "",
        )
        caveats = label(self._caveats(own), "note", wrap=True, centred=True) if self._caveats(own) else None
        series = [
            Series(name, [*accumulate(each), *[None] * (len(pairs) - len(each))])
            for name, each in zip(names, scores, strict=True)
        ]
        chart = LineChart(
            tr("Totals, deal by deal"), [number(n + 1) for n in range(len(pairs))], series, height=110
        )
        content = column(rivals, verdict, caveats, STRETCH if cramped() and caveats else chart, gap=4)
        content.setContentsMargins(px(20), 0, px(20), px(16))
        return Sitting(self.app.prefs.felt, height, content)

    def _verdict(self, lead: int) -> str:
        if not self._summary.over:
            return tr_you("Your friend's match is unfinished.")
        if lead > 0:
            return tr_count("You are {n} point ahead.", "You are {n} points ahead.", lead)
        if lead < 0:
            return tr_count("You are {n} point behind.", "You are {n} points behind.", -lead)
        return tr("Level on points.")

    def _caveats(self, own: Record) -> str:
        ours, theirs = Fixture.of(Summary.of(own, 0)), Fixture.of(self._summary)
        caveats = (
            tr("The rules were not the same.") if ours.rules != theirs.rules else "",
            tr("The company was not the same.") if ours.company != theirs.company else "",
            tr_you("Your match was assisted.") if own.assisted else "",
            tr_you("Your friend's match was assisted.") if self._friends.assisted else "",
            tr_you("Your friend had played these cards before.") if self._friends.repeat else "",
        )
        return " ".join(filter(None, caveats))

    def _line(self, index: int, pair: Pair) -> QLayout:
        middle, where = _middle(), self._where(pair)
        title = label(tr("Deal {number}", number=index + 1), "strong", centred=True)
        middle.setLayout(
            column(STRETCH, title, label(where, "note", wrap=True, centred=True), STRETCH, gap=0)
        )
        line = row(gap=4)
        line.addWidget(self._side(index, pair, 0, where), 1)
        line.addWidget(middle)
        line.addWidget(self._side(index, pair, 1, where), 1)
        return line

    def _where(self, pair: Pair) -> str:
        deal, parting = pair.deals[0], pair.parting
        if not (deal and parting):
            return tr("Played alike") if pair.alike else tr("Other cards") if all(pair.deals) else ""
        if parting.seat != PERSON:
            return tr("A computer player chose otherwise")
        before = deal.rewound(parting.after)
        if before.phase is Phase.TRICKS:
            return tr("Parted at trick {number}", number=len(before.tricks) + 1)
        if before.phase is Phase.ROWS:
            laid = len(before.dealt[PERSON]) - len(before.hands[PERSON])
            return tr("Parted at card {number}", number=laid + 1)
        return (
            tr("Parted at the contract") if before.phase is Phase.CHOOSING else tr("Parted at the doubling")
        )

    def _side(self, index: int, pair: Pair, side: int, where: str) -> QWidget:
        deal, other, parting = pair.deals[side], pair.deals[1 - side], pair.parting
        record = self._friends if side else self._own
        if not (deal and record):
            return label("–", centred=True)
        action: Action | None = parting.actions[side] if parting else None
        contract, points = contract_name(deal.terms.contract), _points(deal)
        better = other is not None and points > _points(other)
        choice = "" if action is None or isinstance(action, Contract) else action_name(action)
        card = (
            CardStrip([action], self.app.deck_style, 30 if cramped() else 48)
            if isinstance(action, Card)
            else None
        )
        words = column(
            STRETCH,
            label(contract, wrap=True),
            label(choice, "note", wrap=True) if choice and not card else None,
            STRETCH,
            gap=0,
        )
        score = label(
            signed(points), "strong" if cramped() else "points", colour=theme.GREEN_INK if better else ""
        )
        content = row(gap=6, margin=5)
        content.addLayout(words, 1)
        for part in filter(None, (card, score)):
            content.addWidget(part)
        score.setMinimumWidth(text_px(44 if cramped() else 58))
        who = self._name if side else tr_you("You")
        spoken = dotted(tr("Deal {number}", number=index + 1), who, contract, signed(points), where, choice)
        watch = partial(self._watch, side, index, parting.after if parting else 0)
        return Tile(content, watch, f"deal-{index}-{side}", spoken, "line")

    def _watch(self, side: int, deal: int, actions: int) -> None:
        friends = replace(self._friends, players=self._seating.players)
        self.app.routes.replay(friends if side or not self._own else self._own, deal, actions)


def _friends_seating(friends: Record, taken: str) -> Seating:
    """Two who never picked a face would have the same one."""
    seating = named_seating(friends, tr("Your friend"))
    if seating.face(PERSON) != taken:
        return seating
    face = next(face for face, gender in OWN_FACES.items() if gender is OWN_FACES[taken] and face != taken)
    return replace(seating, players=(replace(seating.players[PERSON], character=face), *seating.players[1:]))


def _middle() -> QWidget:
    middle = QWidget()
    middle.setFixedWidth(text_px(110 if cramped() else 190))
    return middle


def _points(deal: Deal) -> int:
    return side_points(deal.points, deal.rules, PERSON)
