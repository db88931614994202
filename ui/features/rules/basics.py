"""The opening sections: the game at a glance, how it is played, and the kingdoms."""

from collections.abc import Iterator
from dataclasses import replace

from trix.game.cards import DECK, HAND_SIZE, SEVEN_OF_HEARTS
from trix.game.contracts import Contract
from trix.game.rules import OPTIONS, SEATS
from ui.features.rules.blocks import beside, figure, heading, paragraph, steps, table, tiles
from ui.features.rules.in_force import contracts_table, deals, kingdom_sum
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import Part, column, row
from ui.language.i18n import number, tr, tr_about, tr_count
from ui.language.rules import length_name


def glance(draw: Pictures) -> Iterator[Part]:
    yield paragraph(
        tr(
            "Trix is five games in one. In four of them you try not to take the cards that cost points. "
            "The fifth is a race to empty your hand, and wins points back. The highest total at the end "
            "wins, and equal totals share the win."
        )
    )
    yield tiles(
        (number(len(SEATS)), tr("players, solo or in pairs")),
        (number(len(DECK)), tr("cards, {each} to each player", each=HAND_SIZE)),
        (
            number(draw.rules.kingdoms),
            tr_count("kingdom in a match", "kingdoms in a match", draw.rules.kingdoms),
        ),
        (deals(draw.rules), tr("deals in a match")),
    )
    low, high = draw.cards("2S 3S 4S 5S 6S 7S 8S", step=0.5), draw.cards("9S TS JS QS KS AS", step=0.6)
    order = figure(
        column(low, high),
        tr("In every suit the two is lowest and the ace is highest. There is never a trump."),
    )
    turns = figure(draw.seats(), tr("The turn passes to the right: counter-clockwise round the table."))
    yield beside(order, turns)


def minute(draw: Pictures) -> Iterator[Part]:
    follow = tr("Each player in turn adds a card of the same suit. Whoever has none plays any card.")
    if draw.rules.forced_king or draw.rules.forced_discards:
        follow = tr(
            "Each player in turn adds a card of the same suit. Whoever has none plays another, and a house "
            "rule in force may say which."
        )
    yield steps(
        tr("The owner of the kingdom looks at their hand, names a contract, and leads the first card."),
        follow,
        tr(
            "The four cards are a trick. The highest card of the suit led takes it, and its player leads "
            "next."
        ),
        tr("Some of what you take costs points, and the contract says what. So it usually pays to lose."),
        tr("The contract called Trix has no tricks: cards are laid in rows, and finishing first gains most."),
    )
    yield figure(
        draw.trick(Contract.LTOOSH, 0, "7C JC 4C AH"),
        tr_about(
            draw.seating.gender(3),
            "A trick in Ltoosh. {name} has no clubs, and discards an ace. It is not of the suit led and "
            "cannot win: the jack takes the trick.",
            name=draw.seating.name(3),
        ),
    )


def kingdoms(draw: Pictures) -> Iterator[Part]:
    yield row(
        draw.cards(str(SEVEN_OF_HEARTS)),
        paragraph(
            tr(
                "Whoever is dealt the seven of hearts in the first deal owns the first kingdom. In each deal "
                "the owner looks at their hand, picks a contract not yet used in this kingdom, and plays "
                "first. When all are used, the kingdom passes to the player on the right."
            )
        ),
        gap=18,
    )
    yield heading(tr("The contracts of a kingdom"))
    yield contracts_table(draw.rules)
    yield paragraph(kingdom_sum(draw.rules))
    yield heading(tr("A full match, or a short one"))
    yield paragraph(
        tr("In a full match every player owns a kingdom. A short one ends after two, or after one.")
    )
    yield table(
        (tr("Length"), tr("deals in a match"), ""),
        *(
            (
                length_name(n),
                deals(replace(draw.rules, kingdoms=n)),
                tr("In force") * (n == draw.rules.kingdoms),
            )
            for n in OPTIONS["kingdoms"].values
        ),
    )
