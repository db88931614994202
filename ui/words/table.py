"""Short lines beside the table: under the memory aid, in the last trick and on the score sheet."""

from ui.i18n import tr, tr_about, tr_you
from ui.words.people import Seating


def memory_legend() -> str:
    return tr("Light: still out. Dot: played. A crossed suit by a name: that player has none.")


def led_by(seat: int, seating: Seating) -> str:
    if seating.is_you(seat):
        return tr_you("You led")
    return tr_about(seating.gender(seat), "{name} led", name=seating.name(seat))


def in_play(contract_name: str) -> str:
    return tr("{contract} (in play)", contract=contract_name)
