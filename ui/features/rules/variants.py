"""What is agreed before a match: partnership and the house rules."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from trix.rows import TURNS_BEFORE_TWOS_SHOW
from trix.rules import Rules
from ui.features.rules.blocks import advice, figure, paragraph
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import STRETCH, Part, label, panel, row
from ui.language.i18n import tr
from ui.language.rules import house_rules, rules_summary


def in_force_badge(on: bool) -> QLabel:
    return label(tr("In force"), "badge") if on else label(tr("Not in force"), "note")


def partnership(draw: Pictures) -> Iterator[Part]:
    yield paragraph(
        tr(
            "The players who sit opposite each other are a team. Their points are added together, and the "
            "higher team total wins. Everything else is as in solo: each player still has a kingdom, and "
            "nobody sees their partner's cards."
        )
    )
    yield figure(draw.seats(), tr("The first and third play against the second and fourth."))
    yield paragraph(
        tr(
            "A doubled card that the partner takes counts just as if an opponent had taken it: the taker "
            "pays twice and the doubler gains."
        )
    )
    yield advice(
        tr(
            "Before discarding a costly card, look who is taking the trick. In Trix, open the rows that "
            "your partner is waiting for."
        )
    )


def house(rules: Rules) -> Iterator[Part]:
    yield paragraph(
        tr(
            "Every table has its customs. They are chosen before the first deal, and hold for the whole "
            "match. Now in force: {summary}, with the rules marked below.",
            summary=rules_summary(rules),
        )
    )
    details = {
        "doubling": tr(
            "The king of hearts and the queens may be doubled. Without it there are no doubling turns."
        ),
        "forced_king": tr(
            "In King of Hearts and Complex, whoever holds the king of hearts must discard him when unable to "
            "follow suit."
        ),
        "open_hearts": tr("Hearts may be led at any time, in King of Hearts and Complex too."),
        "show_twos": tr(
            "In Trix, after the first {turns} turns, passes included, every two lies face up in its "
            "holder's hand.",
            turns=TURNS_BEFORE_TWOS_SHOW,
        ),
        "redeals": tr(
            "A hopeless hand throws the deal in as soon as the contract is named. In King of Hearts and "
            "Complex, that is a hand whose only hearts are the king, or the king and the ace. In Trix, it is "
            "four twos, or three twos and the three of the fourth suit. Those cards are shown, new hands are "
            "dealt, and the same owner chooses again, with that contract still unused."
        ),
    }
    for key in details:
        name = house_rules()[key][0]
        on = getattr(rules, key)
        badge = in_force_badge(on)
        badge.setObjectName(f"in-force-{key}")
        title = row(label(name, "heading"), STRETCH, badge)
        title.setAlignment(badge, Qt.AlignmentFlag.AlignVCenter)
        yield panel(title, paragraph(details[key]), role="felt" if on else "panel", gap=2, margin=12)
