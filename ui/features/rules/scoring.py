"""The sections on doubling and on scoring. The core works out their figures under the rules in force."""

from collections.abc import Iterator
from dataclasses import replace

from trix.game.cards import KING_OF_HEARTS, QUEENS, Card
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.rules import Rules, partner
from trix.game.scoring import add_up, points_by_seat
from trix.game.terms import PENALTIES, Terms
from trix.locations import bundled
from trix.record import load
from ui.features.rules.blocks import Cell, advice, figure, heading, paragraph, table
from ui.features.rules.in_force import kingdom_sum, notes
from ui.features.rules.pictures import Pictures
from ui.features.rules.reference import guarded_queen
from ui.kit.widgets import Part
from ui.language.cards import card_name, contract_name
from ui.language.i18n import listed, signed, tr, tr_about

_DOUBLER, _OPPONENT = 0, 3


def doubling(draw: Pictures) -> Iterator[Part]:
    rules = replace(draw.rules, doubling=True)
    yield paragraph(
        tr(
            "In King of Hearts, Queens and Complex, every player has one doubling turn before the first "
            "lead, starting with the owner. On it they may double the king of hearts or any queen that they "
            "hold, if the contract counts it, each card on its own. A doubled card lies face up until it is "
            "played, and is played like any other."
        )
    )
    yield from notes(rules, "closed_doubling")
    yield figure(
        draw.trick(Contract.QUEENS, 0, "7S AS QS 4S", doubled="QS"),
        tr_about(
            draw.seating.gender(2),
            "{name} doubled the queen, and gains. The ace takes her, and pays twice.",
            name=draw.seating.name(2),
        ),
    )
    bonus = {"king": signed(PENALTIES[Contract.KING].cost), "queen": signed(PENALTIES[Contract.QUEENS].cost)}
    yield table(
        (
            tr("Who takes the doubled card"),
            tr("The king costs"),
            tr("A queen costs"),
            tr("Who gains {king} or {queen}", **bonus),
        ),
        *settlements(rules),
        shares=(5, 2, 2, 3),
    )
    yield paragraph(
        tr(
            "Tables differ here, and the house rules offer the other ways. The {cost} that the queen of "
            "diamonds costs as a diamond is never doubled. A player with nothing to double still has a "
            "turn, so the turns tell nobody who holds what.",
            cost=PENALTIES[Contract.DIAMONDS].cost,
        )
    )
    yield advice(guarded_queen())


def settlements(rules: Rules) -> Iterator[tuple[Cell, ...]]:
    terms, mate = Terms.of(rules, Contract.COMPLEX), partner(_DOUBLER)
    cases = [
        (tr("An opponent"), _OPPONENT, _OPPONENT),
        (tr("The doubler's partner"), mate, mate),
        (tr("The doubler, in a trick that an opponent led"), _DOUBLER, _OPPONENT),
        (tr("The doubler, in a trick that the partner led"), _DOUBLER, mate),
        (tr("The doubler, in a trick that they led"), _DOUBLER, _DOUBLER),
    ]
    for case, taker, leader in cases:
        if rules.partnership or leader != mate:
            charged, gainer = terms.settle(_DOUBLER, taker, leader)
            gainers = {leader: tr("The player who led"), _DOUBLER: tr("The doubler"), None: tr("Nobody")}
            costs = (-terms.stakes[card] * (1 + charged) for card in (KING_OF_HEARTS, min(QUEENS)))
            yield (case, *costs, gainers.get(gainer) or tr("The player after the taker"))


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
    """Each seat's points for the deal's tricks, at the prices in force."""
    if not deal.tricks:
        return deal.points
    terms = Terms.of(rules, deal.terms.contract)
    return points_by_seat(
        score for trick in deal.tricks for score in terms.score(trick, _doubled(deal, rules))
    )
