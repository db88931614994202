"""What is agreed before a match: partnership, the free game and the house rules."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from trix.game.contracts import KINGDOM_CONTRACTS, Contract, left_after, smallest
from trix.game.rows import TURNS_BEFORE_TWOS_SHOW
from trix.game.rules import OPTIONS, Game
from trix.game.terms import Terms
from ui.features.rules.blocks import advice, figure, heading, paragraph, table
from ui.features.rules.house_examples import examples
from ui.features.rules.in_force import notes
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import STRETCH, Part, divider, label, row
from ui.language.cards import contract_name
from ui.language.i18n import dotted, tr, tr_about
from ui.language.rules import HOUSE_OPTIONS, option_words


def in_force_badge(on: bool) -> QLabel:
    return label(tr("In force"), "badge") if on else label(tr("Not in force"), "note")


def partnership(draw: Pictures) -> Iterator[Part]:
    yield paragraph(
        tr(
            "The players who sit opposite each other are a team. Their points are added together, and the "
            "higher team total wins. Each kingdom still has one owner, and nobody sees their partner's cards."
        )
    )
    yield figure(draw.seats(), tr("The first and third play against the second and fourth."))
    yield from notes(replace(draw.rules, partnership=True), "team_double", "hide_team_twos")
    yield advice(
        tr(
            "Before discarding a costly card, look who is taking the trick. In Trix, open the rows that "
            "your partner is waiting for."
        )
    )


def free_game(draw: Pictures) -> Iterator[Part]:
    yield paragraph(
        tr(
            "The owner names Trix, or any of the other unused contracts together in one deal. The kingdom "
            "ends when all five are used, so it has two to five deals. All four together are Complex."
        )
    )
    yield heading(tr("A kingdom in three deals"))
    left: tuple[Contract, ...] = KINGDOM_CONTRACTS[Game.FREE]
    lines = []
    for named in map(Contract, ("king+diamonds", "trix", "queens+ltoosh")):
        left = left_after(left, named)
        rest = dotted(*map(contract_name, smallest(left))) or tr("The kingdom passes on")
        lines.append((contract_name(named), Terms.of(draw.rules, named).total, rest))
    yield table((tr("Contract"), tr("In all"), tr("What is left")), *lines, shares=(2, 1, 3))
    yield figure(
        draw.trick(Contract("king+diamonds"), 0, "5D AD KH 9D"),
        tr_about(
            draw.seating.gender(1),
            "The king and Diamonds together: {name} pays for the king and for three diamonds.",
            name=draw.seating.name(1),
        ),
    )
    yield paragraph(
        tr(
            "Every part is charged. The deal ends when no card that costs is left or, with Ltoosh in it, "
            "after the last trick. Whatever holds for King of Hearts or Queens, such as doubling, holds for "
            "every deal that includes it."
        )
    )


def house(draw: Pictures) -> Iterator[Part]:
    yield paragraph(
        tr("Every table has its customs. They are chosen before the first deal, and hold to the end.")
    )
    details, worked = _details(), examples(draw)
    for key, words in option_words().items():
        if key not in HOUSE_OPTIONS:
            continue
        value = getattr(draw.rules, key)
        on = bool(value) and OPTIONS[key].applies(draw.rules)
        badge = in_force_badge(on)
        badge.setObjectName(f"in-force-{key}")
        if on and words.short and value is not True:
            badge.setText(tr("In force: {rule}", rule=words.short[value]))
        title = row(label(words.name, "heading"), STRETCH, badge)
        title.setAlignment(badge, Qt.AlignmentFlag.AlignVCenter)
        yield from (divider(), title, paragraph(details.get(key) or " ".join(words.sentences.values())))
        if key in worked:
            yield worked[key](key)


def _details() -> dict[str, str]:
    """Longer explanations, for the rules that their one sentence does not state in full."""
    return {
        "doubling": tr(
            "The king of hearts and the queens may be doubled. Without it there are no doubling turns."
        ),
        "own_double": tr(
            "When the doubler takes their own card, some tables charge twice and pay whoever led, unless the "
            "doubler led. Some charge the plain price. Some charge twice, whoever led, and pay nobody."
        ),
        "team_double": tr(
            "In partnership, a double's gain may be due to the taker's own partner, who doubled or led. "
            "It is paid as usual, or goes to the player after the taker, or is not paid. The taker pays "
            "twice in all three."
        ),
        "forced_king": tr(
            "While the king of hearts counts, whoever holds him must discard him when unable to follow suit."
        ),
        "king_under_ace": tr(
            "While the king of hearts counts, if hearts were led and their ace is in the trick, whoever "
            "holds the king must play him."
        ),
        "forced_discards": tr(
            "Whoever cannot follow suit must discard a card that the contract counts, if they hold one, and "
            "may choose which. If the king is forced too, he goes first."
        ),
        "show_twos": tr(
            "In Trix, after the first {turns} turns, passes included, every two lies face up in its "
            "holder's hand.",
            turns=TURNS_BEFORE_TWOS_SHOW,
        ),
        "hide_team_twos": tr(
            "In partnership, where twos are shown, none is if one team was dealt all four. Everyone can "
            "tell as much from their not being shown."
        ),
        "redeals": tr(
            "A hopeless hand cancels the deal as soon as the contract is named. In King of Hearts and "
            "Complex, that is a hand whose only hearts are the king, or the king and the ace. In Trix, it is "
            "four twos, or three twos and the three of the fourth suit. Those cards are shown, new hands are "
            "dealt, and the same owner chooses again, with that contract still unused."
        ),
    }
