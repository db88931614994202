"""A match's story: the turning deal, the best play and the costliest, each linked to its replay."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from trix.game.cards import Card
from trix.game.match import Match
from trix.game.rules import SEATS
from trix.game.scoring import Cause, Score, add_up, places, side_points
from trix.game.tricks import Trick
from trix.record import PERSON, Record
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.card_strip import CardStrip
from ui.kit.page import App
from ui.kit.widgets import STRETCH, Tile, column, label, panel, picture, row
from ui.language.cards import card_name, contract_name
from ui.language.i18n import dotted, signed, tr, tr_about, tr_you
from ui.language.people import Seating
from ui.language.rules import progress


@dataclass(frozen=True, slots=True)
class TurningDeal:
    deal: int
    points: int
    """The winner's points in that deal."""
    took_the_lead: bool
    """True if the winner took the lead for good here. Otherwise this is only their best deal."""


@dataclass(frozen=True, slots=True)
class Highlight:
    """A card that the person played, and what came of it."""

    deal: int
    action: int
    """How many actions of the deal came before it."""
    card: Card
    taker: int
    cost: int
    """What it cost the taker."""
    bonus: int = 0
    """What doubling it paid the person."""

    @property
    def worth(self) -> int:
        return self.cost + self.bonus


def turning_deal(match: Match) -> TurningDeal:
    winner, rules = match.winners[0], match.rules
    made = [side_points(deal.points, rules, winner) for deal in match.deals]
    running = accumulate((deal.points for deal in match.deals), lambda a, b: add_up((a, b)))
    alone = [
        {seat for seat in SEATS if places(totals, rules)[seat] == 1} == set(rules.side(winner))
        for totals in running
    ]
    if alone[-1] and not all(alone):
        deal = len(alone) - alone[::-1].index(False)
        return TurningDeal(deal, made[deal], True)
    return TurningDeal(made.index(max(made)), max(made), False)


def best_play(match: Match) -> Highlight | None:
    """The person's card that cost an opponent most, with what its double paid."""
    highlights = []
    for deal, action, card, trick, scores in _persons_cards(match):
        own = [score for score in scores if score.card == card]
        cost = -sum(score.points for score in own if score.seat == trick.taker)
        bonus = sum(score.points for score in own if score.seat == PERSON and score.cause is Cause.BONUS)
        if cost and trick.taker not in match.rules.side(PERSON):
            highlights.append(Highlight(deal, action, card, trick.taker, cost, bonus))
    return max(highlights, key=attrgetter("worth"), default=None)


def costliest_play(match: Match) -> Highlight | None:
    """The person's card that took the costliest trick."""
    highlights = [
        Highlight(deal, action, card, PERSON, -sum(score.points for score in scores if score.seat == PERSON))
        for deal, action, card, trick, scores in _persons_cards(match)
        if trick.taker == PERSON and scores
    ]
    return max(highlights, key=attrgetter("worth"), default=None)


def _persons_cards(match: Match) -> Iterator[tuple[int, int, Card, Trick, tuple[Score, ...]]]:
    for number, deal in enumerate(match.deals):
        for trick in deal.tricks:
            card = dict(trick.plays)[PERSON]
            yield number, deal.actions.index(card), card, trick, deal.terms.score(trick, deal.doubled)


def story_paper(app: App, record: Record) -> QWidget:
    match, seating = record.match, Seating.of(record)

    def line(name: str, title: str, text: str, emblem: QWidget, deal: int, action: int = 0) -> Tile:
        where = dotted(progress(deal + 1, None), contract_name(match.deals[deal].terms.contract))
        emblem.setFixedWidth(theme.px(46))
        top = row(label(title, "term"), label(where, "note", wrap=True), gap=10, shares=(0, 1))
        content = row(emblem, margin=1 if theme.cramped() else 4)
        words = label(text, "note" if theme.cramped() else "", wrap=True)
        content.addLayout(column(STRETCH, top, words, STRETCH, gap=0), 1)
        content.addWidget(picture(partial(icon, "play", colour=theme.WINE), 20))
        tile = Tile(
            content, lambda: app.routes.replay(record, deal, action), name, dotted(title, where), "line"
        )
        tile.setAccessibleDescription(text)
        return tile

    def card_line(name: str, title: str, text: str, highlight: Highlight) -> Tile:
        return line(
            name,
            title,
            text,
            CardStrip([highlight.card], app.deck_style, 30 if theme.cramped() else 38),
            highlight.deal,
            highlight.action,
        )

    turn, crown = turning_deal(match), picture(partial(icon, "crown", colour=theme.WINE), 34)
    title = tr("The turning point") if turn.took_the_lead else tr("The biggest deal")
    lines = [line("turn", title, _turn_text(turn, record), crown, turn.deal)]
    if best := best_play(match):
        lines.append(card_line("best", tr_you("Your best play"), _best_text(best, seating), best))
    if worst := costliest_play(match):
        text = tr_you(
            "Your {card} took a trick that cost {cost}.", card=card_name(worst.card), cost=worst.cost
        )
        lines.append(card_line("costliest", tr_you("Your costliest trick"), text, worst))
    return panel(*lines, role="paper", gap=0, margin=12)


def _turn_text(turn: TurningDeal, record: Record) -> str:
    name = Seating.of(record).side_title(record.match.winners[0], record.match.rules)
    if turn.took_the_lead:
        return tr("In front from here to the end: {name}.", name=name)
    return tr("{name}: {points} in one deal.", name=name, points=signed(turn.points))


def _best_text(best: Highlight, seating: Seating) -> str:
    facts = {"name": seating.name(best.taker), "card": card_name(best.card), "cost": best.cost}
    paid = tr_about(seating.gender(best.taker), "{name} took your {card}, and paid {cost}.", **facts)
    won = tr_you("Your double won {bonus}.", bonus=best.bonus)
    return f"{paid} {won}" if best.bonus else paid
