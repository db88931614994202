"""A section for each contract."""

from collections.abc import Iterator
from dataclasses import replace

from trix.game.cards import HAND_SIZE, QUEEN, Card, Suit
from trix.game.contracts import Contract
from trix.game.rows import Rows
from trix.game.rules import Game, Rules
from trix.game.terms import PENALTIES, PLACE_POINTS, Penalty, Terms
from ui.features.rules.blocks import advice, beside, figure, paragraph, steps, tiles
from ui.features.rules.in_force import deals, hearts_ban, notes
from ui.features.rules.pictures import Pictures
from ui.features.rules.reference import duck_high, hold_back, short_suit
from ui.kit.widgets import STRETCH, Part, column
from ui.language.i18n import signed, tr, tr_about
from ui.language.rules import rule_name


def _price(penalty: Penalty, each: str) -> Part:
    return tiles((signed(-penalty.cost), each), (signed(-penalty.total), tr("in the whole deal")))


def _king_rules(rules: Rules) -> Iterator[Part]:
    if not rules.open_hearts:
        yield paragraph(hearts_ban())
    yield from notes(rules, "open_hearts", "forced_king", "king_under_ace", "forced_discards")


def king(draw: Pictures) -> Iterator[Part]:
    yield tiles((signed(-PENALTIES[Contract.KING].cost), tr("for the king of hearts")))
    yield paragraph(
        tr(
            "One card counts. Whoever takes the trick that holds the king of hearts pays, and the deal ends "
            "when that trick is complete."
        )
    )
    yield from _king_rules(draw.rules)
    yield figure(
        draw.trick(Contract.KING, 0, "5D AD KH 9D"),
        tr_about(
            draw.seating.gender(2),
            "{name} has no diamonds, and discards the king. The ace takes him.",
            name=draw.seating.name(2),
        ),
    )
    yield advice(short_suit())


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
    yield from notes(draw.rules, "forced_discards")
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
    yield from notes(draw.rules, "forced_discards")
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
    yield advice(duck_high())


def trix(draw: Pictures) -> Iterator[Part]:
    places = (tr("first to finish"), tr("second"), tr("third"), tr("left with cards"))
    yield tiles(*zip(map(signed, PLACE_POINTS), places, strict=True))
    how = steps(
        tr("There are no tricks. Each player in turn lays one card, and a jack starts its suit's row."),
        tr("A row grows by one rank at either end: down to the two, and up to the ace."),
        tr("Whoever can lay a card must. Whoever cannot, passes. A player with no cards left is skipped."),
        tr("The deal ends when a third player has no cards left."),
    )
    rows = figure(
        draw.rows(Rows(((11, 11), (9, 12), None, (8, 14)))),
        tr("The faint cards are the ones that may be laid next. Hearts are still waiting for their jack."),
    )
    yield beside(column(how, STRETCH, advice(hold_back())), rows)
    yield from notes(draw.rules, "show_twos", "hide_team_twos", "redeals")


def complex_game(draw: Pictures) -> Iterator[Part]:
    terms = Terms.of(draw.rules, Contract.COMPLEX)
    queen_of_diamonds = terms.costs[Card.of(QUEEN, Suit.DIAMONDS)]
    yield paragraph(
        tr(
            "Complex is the shorter match. A kingdom has only two contracts: Trix, and Complex, in which the "
            "king of hearts, the queens, the diamonds and the tricks all cost at once. Every trick is played."
        )
    )
    yield tiles(
        (signed(terms.total), tr("in the whole deal")),
        (signed(-queen_of_diamonds), tr("for the queen of diamonds, who counts twice")),
        (deals(replace(draw.rules, game=Game.COMPLEX)), tr("deals in a match")),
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
            "Whatever holds for King of Hearts or Queens holds here too. Most tables lift the ban on leading "
            "hearts, so a new Complex match starts with “{rule}” on.",
            rule=rule_name("open_hearts"),
        )
    )
    if draw.rules.game is not Game.CLASSIC:
        yield from _king_rules(draw.rules)
