"""A section for each contract, and one for doubling."""

from collections.abc import Iterator

from trix.cards import QUEEN, Card, Suit
from trix.contracts import Contract
from trix.rows import Rows
from trix.rules import Game, Rules
from trix.terms import PENALTIES, PLACE_POINTS, Penalty, Terms
from ui.features.rules import tips
from ui.features.rules.basics import HAND_SIZE, contract_total, deal_count
from ui.features.rules.blocks import advice, beside, figure, paragraph, steps, table, tiles
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import STRETCH, Part, column
from ui.language.i18n import number, signed, tr, tr_about
from ui.language.rules import house_rules


def _price(penalty: Penalty, each: str) -> Part:
    return tiles((signed(-penalty.cost), each), (signed(-penalty.total), tr("in the whole deal")))


def king(draw: Pictures) -> Iterator[Part]:
    yield tiles((signed(-PENALTIES[Contract.KING].cost), tr("for the king of hearts")))
    yield paragraph(
        tr(
            "One card counts. Whoever takes the trick that holds the king of hearts pays, and the deal ends "
            "when that trick is complete. A heart may be led only from a hand that has nothing else, unless "
            "the house rule “{rule}” is on.",
            rule=house_rules()["open_hearts"][0],
        )
    )
    yield figure(
        draw.trick(Contract.KING, 0, "5D AD KH 9D"),
        tr_about(
            draw.seating.gender(2),
            "{name} has no diamonds, and discards the king. The ace takes him.",
            name=draw.seating.name(2),
        ),
    )
    yield advice(tips.short_suit())


def queens(draw: Pictures) -> Iterator[Part]:
    yield _price(PENALTIES[Contract.QUEENS], tr("for each queen"))
    yield paragraph(
        tr(
            "Each of the four queens costs whoever takes her. A trick without a queen is free. The deal "
            "ends when the trick that holds the last queen is complete."
        )
    )
    yield figure(
        draw.trick(Contract.QUEENS, 0, "6S KS QS QD"),
        tr_about(
            draw.seating.gender(3),
            "One queen slips under the king, and {name}, who has no spades, discards another.",
            name=draw.seating.name(3),
        ),
    )
    yield advice(tr("Aces and kings are what catch queens. Spend them when you play last to a free trick."))


def diamonds(draw: Pictures) -> Iterator[Part]:
    yield _price(PENALTIES[Contract.DIAMONDS], tr("for each diamond"))
    yield paragraph(
        tr(
            "Every diamond costs the same, from the two to the ace, whether it followed suit or was "
            "discarded. The deal ends when the trick that holds the last diamond is complete."
        )
    )
    yield figure(
        draw.trick(Contract.DIAMONDS, 2, "4D 9D 7D 2D"),
        tr_about(
            draw.seating.gender(3),
            "A diamond is led and everyone follows. {name}'s nine takes all four.",
            name=draw.seating.name(3),
        ),
    )
    yield advice(tr("Low diamonds are a shield, and high ones a burden. Discard the high ones first."))


def ltoosh(draw: Pictures) -> Iterator[Part]:
    yield _price(PENALTIES[Contract.LTOOSH], tr("for each trick"))
    yield paragraph(
        tr("Every trick costs, whatever is in it. All {tricks} tricks are played.", tricks=HAND_SIZE)
    )
    yield figure(
        draw.trick(Contract.LTOOSH, 3, "5H 4H 3H AH"),
        tr_about(
            draw.seating.gender(2),
            "{name} has no heart below the five and must take the trick, so spends the ace on it.",
            name=draw.seating.name(2),
        ),
    )
    yield advice(tips.duck_high())


def trix(draw: Pictures) -> Iterator[Part]:
    places = (tr("first out"), tr("second out"), tr("third out"), tr("left with cards"))
    yield tiles(*zip(map(signed, PLACE_POINTS), places, strict=True))
    how = steps(
        tr("There are no tricks. Each player in turn lays one card, and a jack starts its suit's row."),
        tr("A row grows by one rank at either end: down to the two, and up to the ace."),
        tr("Whoever can lay a card must. Whoever cannot, passes. A player with no cards left is skipped."),
        tr("The deal ends when the third player goes out."),
    )
    rows = figure(
        draw.rows(Rows(((11, 11), (9, 12), None, (8, 14)))),
        tr("The faint cards are the ones that may be laid next. Hearts are still waiting for their jack."),
    )
    yield beside(column(how, STRETCH, advice(tips.hold_back())), rows)


def complex_game(draw: Pictures) -> Iterator[Part]:
    queen_of_diamonds = Terms.of(Rules(), Contract.COMPLEX).costs[Card.of(QUEEN, Suit.DIAMONDS)]
    yield paragraph(
        tr(
            "Complex is the shorter match. A kingdom has only two contracts: Trix, and Complex, in which the "
            "king of hearts, the queens, the diamonds and the tricks all cost at once. Every trick is played."
        )
    )
    yield tiles(
        (signed(contract_total(Contract.COMPLEX)), tr("in the whole deal")),
        (signed(-queen_of_diamonds), tr("for the queen of diamonds, who counts twice")),
        (number(deal_count(Game.COMPLEX)), tr("deals in a match")),
    )
    yield figure(
        draw.trick(Contract.COMPLEX, 0, "8C QD AC KH"),
        tr_about(
            draw.seating.gender(2),
            "{name} pays for the trick, the king, a queen and a diamond.",
            name=draw.seating.name(2),
        ),
    )
    yield paragraph(
        tr(
            "The king and the queens may be doubled. The ban on leading hearts holds as in King of Hearts, "
            "but most tables lift it here, so a new Complex match starts with “{rule}” on.",
            rule=house_rules()["open_hearts"][0],
        )
    )


def doubling(draw: Pictures) -> Iterator[Part]:
    yield paragraph(
        tr(
            "In King of Hearts, Queens and Complex, every player has one doubling turn before the first "
            "lead, starting with the owner. On it they may double the king of hearts or any queen that they "
            "hold, if the contract counts it, each card on its own. A doubled card lies face up until it is "
            "played, and is played like any other."
        )
    )
    yield figure(
        draw.trick(Contract.QUEENS, 0, "7S AS QS 4S", doubled="QS"),
        tr_about(
            draw.seating.gender(2),
            "{name} doubled the queen, and gains. The ace takes her, and pays twice.",
            name=draw.seating.name(2),
        ),
    )
    stakes = (PENALTIES[Contract.KING].cost, PENALTIES[Contract.QUEENS].cost)
    twice = [-2 * stake for stake in stakes]
    bonus = {"king": signed(PENALTIES[Contract.KING].cost), "queen": signed(PENALTIES[Contract.QUEENS].cost)}
    yield table(
        (
            tr("Who takes the doubled card"),
            tr("The king costs"),
            tr("A queen costs"),
            tr("Who gains {king} or {queen}", **bonus),
        ),
        (tr("Another player, even the partner"), *twice, tr("The doubler")),
        (tr("The doubler, in a trick that another led"), *twice, tr("The player who led")),
        (tr("The doubler, in a trick that they led"), *(-stake for stake in stakes), tr("Nobody")),
        shares=(5, 2, 2, 3),
    )
    yield paragraph(
        tr(
            "Tables differ on the last two rows: these are our choice. In Complex, the {cost} that the queen "
            "of diamonds costs as a diamond is never doubled. A player with nothing to double still has a "
            "turn, so the turns tell nobody who holds what.",
            cost=PENALTIES[Contract.DIAMONDS].cost,
        )
    )
    yield advice(tips.guarded_queen())
