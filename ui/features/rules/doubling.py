"""The section on doubling. Its table is what the core settles under the rules in force."""

from collections.abc import Iterator
from dataclasses import replace

from trix.game.cards import KING_OF_HEARTS, QUEENS
from trix.game.contracts import Contract
from trix.game.rules import Rules, partner
from trix.game.terms import PENALTIES, Terms
from ui.features.rules import tips
from ui.features.rules.blocks import Cell, advice, figure, paragraph, table
from ui.features.rules.in_force import notes
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import Part
from ui.language.i18n import signed, tr, tr_about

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
    yield advice(tips.guarded_queen())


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
