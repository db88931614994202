"""The worked example: a recorded kingdom, replayed and scored by the core."""

from collections.abc import Iterator

from trix.cards import QUEENS
from trix.contracts import Contract
from trix.locations import bundled
from trix.record import load
from ui.features.rules.blocks import figure, heading, paragraph, table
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
            yield figure(draw.scored_trick(Contract.QUEENS, trick, deal.doubled), caption)
    yield heading(tr("The whole kingdom on the score sheet"))
    lines: list[list[str | int]] = [
        [contract_name(d.contract), *d.points, sum(d.points)] for d in match.deals if d.contract
    ]
    yield table(
        (tr("Contract"), *draw.seating.names(), tr("In all")),
        *lines,
        (tr("The kingdom"), *match.totals, sum(match.totals)),
        shares=(3, 2, 2, 2, 2, 2),
    )
    yield paragraph(tr("A double only moves points between players, so the kingdom still adds up to zero."))
