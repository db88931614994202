"""The person and a friend after the same cards: their totals on the felt, and each deal on paper."""

from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QHBoxLayout, QLayout, QWidget

from trix.cafes.fixture import company_of
from trix.cafes.side_by_side import Pair, side_by_side
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.scoring import side_points
from trix.record import PERSON, Record
from ui.features.cafes.words import lead_text, parting_text
from ui.kit import theme
from ui.kit.art.portraits import Mood
from ui.kit.card_strip import CardStrip
from ui.kit.charts import LineChart, Series
from ui.kit.page import App
from ui.kit.person import own_face
from ui.kit.sitting import Sitting, sitter
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import STRETCH, Tile, column, divider, label, name_label, panel, row, scrolled
from ui.language.cards import action_name, contract_name
from ui.language.i18n import dotted, number, signed, tr, tr_you
from ui.language.people import Seating

_FEW_DEALS = 5
_OWN, _FRIENDS = _SIDES = 0, 1


class Duel:
    def __init__(self, app: App, own: Record, friends: Record) -> None:
        """The friend's record must name them."""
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
        body = row(gap=12)
        body.addWidget(self._table(), 2)
        body.addWidget(self._book(), 3)
        return body

    def _table(self) -> QWidget:
        height, rivals = 84 if cramped() else 170, row(gap=0)
        faces = own_face(self._app.prefs), Seating.of(self._records[_FRIENDS]).face(PERSON)
        for side, ahead in zip(_SIDES, (self._lead, -self._lead), strict=True):
            mood = Mood.TRIUMPHANT if ahead > 0 else Mood.STUNG if ahead < 0 else Mood.PLEASED
            total, size = sum(self._scores[side]), "points" if cramped() else "figure"
            figure = label(signed(total), size, centred=True, colour=theme.points_colour(total))
            under = column(name_label(self._names[side]), figure, gap=0)
            under.setContentsMargins(0, px(12), 0, 0)
            rivals.addLayout(column(sitter(faces[side], mood, height), under, gap=0), 1)
        verdict = label(self.verdict, "term" if cramped() else "heading", wrap=True, centred=True)
        caveats = self._caveats()
        note = label(caveats, "note", wrap=True, centred=True) if caveats else None
        content = column(rivals, verdict, note, STRETCH if cramped() and note else self._chart(), gap=4)
        content.setContentsMargins(px(20), 0, px(20), px(16))
        return Sitting(self._app.prefs.felt, height, content)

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
            where = label(parting_text(pair), "note", wrap=True, centred=True)
            sides = (self._side(index, pair, side) for side in _SIDES)
            line = _either_side_of(column(STRETCH, title, where, STRETCH, gap=0), *sides)
            line.addStrut(px(0 if cramped() else 104 if len(self._pairs) <= _FEW_DEALS else 82))
            lines.addLayout(line)
            lines.addWidget(divider())
        heading = _either_side_of(column(), *(name_label(name, "term") for name in self._names))
        hint = tr_you("Choose either side to watch it from where you differed.")
        parts = heading, divider(), scrolled(column(lines, STRETCH), 1400)
        return panel(*parts, label(hint, "note", wrap=True, centred=True), role="paper", gap=2, margin=14)

    def _side(self, index: int, pair: Pair, side: int) -> QWidget:
        """The contract, what was done at the parting, and the points."""
        deal, other, parting = pair.deals[side], pair.deals[1 - side], pair.parting
        if deal is None:
            return label("–", centred=True)
        action = parting.actions[side] if parting else None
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
        facts = self._names[side], contract, signed(points), parting_text(pair), choice
        spoken = dotted(tr("Deal {number}", number=index + 1), *facts)
        watch = partial(self._app.routes.replay, self._records[side], index, parting.after if parting else 0)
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
