"""The worked example: a recorded kingdom, scored by the core under the rules in force."""

from collections.abc import Iterator

from trix.game.cards import QUEENS, Card
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.rules import Rules
from trix.game.scoring import add_up, points_by_seat
from trix.game.terms import Terms
from trix.locations import bundled
from trix.record import load
from ui.features.rules.blocks import Cell, figure, heading, paragraph, table
from ui.features.rules.in_force import kingdom_sum
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import Part
from ui.language.cards import card_name, contract_name
from ui.language.i18n import listed, tr


def scoring(draw: Pictures) -> Iterator[Part]:
    match = load(bundled("resources", "lessons", "example.trix")).match
    deal = next(deal for deal in match.deals if deal.contract is Contract.QUEENS)
    yield paragraph(tr("Here is a deal of Queens. Only the tricks that held a queen are shown."))
    for place, trick in enumerate(deal.tricks, 1):
        if queens := [card_name(card) for card in trick.cards if card in QUEENS]:
            caption = tr("Trick {place}: {cards}", place=place, cards=listed(queens))
            yield figure(draw.scored_trick(Contract.QUEENS, trick, _doubled(deal, draw.rules)), caption)
    yield heading(tr("The whole kingdom in the score book"))
    rows = [(contract_name(each.terms.contract), _points(each, draw.rules)) for each in match.deals]
    rows.append((tr("The kingdom"), add_up(points for _, points in rows)))
    lines: list[list[Cell]] = [[name, *points, sum(points)] for name, points in rows]
    yield table(
        (tr("Contract"), *draw.seating.names(), tr("In all")),
        *lines,
        shares=(3, 2, 2, 2, 2, 2),
    )
    yield paragraph(kingdom_sum(draw.rules))


def _doubled(deal: Deal, rules: Rules) -> dict[Card, int]:
    return deal.doubled if rules.doubling else {}


def _points(deal: Deal, rules: Rules) -> tuple[int, ...]:
    """The same tricks, at the prices in force."""
    if not deal.tricks:
        return deal.points
    terms = Terms.of(rules, deal.terms.contract)
    return points_by_seat(
        score for trick in deal.tricks for score in terms.score(trick, _doubled(deal, rules))
    )
