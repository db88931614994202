"""The parts that the coach's sentences share."""

from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.rules import SEATS
from trix.game.view import View
from ui.language.cards import card_name, contract_name
from ui.language.i18n import tr, tr_about, tr_count
from ui.language.people import Seating


def named(card: Card | None) -> str:
    return card_name(card) if card else ""


def cards(count: int) -> str:
    return tr_count("{n} card", "{n} cards", count)


def the_action(action: Action) -> str:
    """As in "after the ace of spades" or "after not doubling"."""
    match action:
        case Contract():
            return contract_name(action)
        case Card():
            return tr("the {card}", card=card_name(action))
        case Double(card):
            return tr("doubling the {card}", card=card_name(card))
        case _:
            return tr("not doubling")


def player(seat: int | None, view: View, seating: Seating) -> str:
    """Another seat's player, by name. The person may have none, when the coach speaks to another seat."""
    if seat is None:
        return ""
    mate = seat in view.rules.side(view.seat)
    if seating.has_name(seat):
        name = seating.name(seat)
        return tr_about(seating.gender(seat), "your partner {name}", name=name) if mate else name
    opposite = tr("your partner") if mate else tr("the player opposite")
    around = "", tr("the player on your right"), opposite, tr("the player on your left")
    return around[(seat - view.seat) % len(SEATS)]


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
