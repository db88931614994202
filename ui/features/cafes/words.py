"""The words for the tour's goals, a challenge's faults, and the point where two matches differ."""

from trix.cafes.side_by_side import DealPair
from trix.cafes.tour import GoalKind, Star, Stop
from trix.game.cards import HAND_SIZE
from trix.game.deal import Phase
from trix.game.terms import PLACE_POINTS
from trix.record import PERSON
from trix.record.chat_line import Flaw
from ui.language.i18n import signed, tr, tr_count, tr_you
from ui.language.people import character_name


def welcome(key: str) -> str:
    """A line on what is new in this house. Its rules are its own, and say nothing of its city."""
    return {
        "irbid": tr("Teta Salma has the coffee on. One quiet kingdom, with no doubling."),
        "amman": tr_you("Up here they play in pairs. Teta Salma is your partner, and your points add up."),
        "beirut": tr("This table plays Complex: all four penalties in one deal, and then Trix."),
        "hama": tr("This table plays the free game: the owner names contracts alone or together."),
        "nablus": tr_you("Complex in pairs, with closed doubling. Hala is your partner."),
        "aleppo": tr("The strictest rules and the three best players. Widad counts every card."),
    }[key]


def goal_text(stop: Stop) -> str:
    (aim, amount), house = stop.goal, stop.house
    match aim:
        case GoalKind.PLACE:
            places = tr_you("Win the match"), tr_you("Finish first or second"), tr_you("Do not finish last")
            return places[amount - 1]
        case GoalKind.POINTS if house.rules.partnership:
            return tr("A team total of {points} or better", points=signed(amount))
        case GoalKind.POINTS:
            return tr("A total of {points} or better", points=signed(amount))
        case GoalKind.LEAD:
            return tr_you("Win by {points} or more", points=amount)
        case GoalKind.AHEAD_OF:
            return tr_you("Finish ahead of {name}", name=character_name(house.company[amount - 1].character))
        case GoalKind.IN_TRIX:
            first = amount == PLACE_POINTS[0]
            return tr_you("In Trix, finish first") if first else tr_you("In Trix, finish first or second")


def star_text(star: Star) -> str:
    return {Star.NONE: tr("Not yet"), Star.WITH_HELP: tr("Reached with help"), Star.WON: tr("Reached")}[star]


def flaw_text(flaw: Flaw) -> str:
    return {
        Flaw.ABSENT: tr_you("There is no challenge in this text. Look for the part that begins with TRIX-C."),
        Flaw.DAMAGED: tr_you(
            "This challenge is cut short, or a letter has changed. Copy the whole message again."
        ),
        Flaw.NEWER: tr_you("This challenge comes from a newer version of Trix. Update the game to play it."),
        Flaw.SEVERAL: tr_you("This text holds more than one challenge. Paste just the one that you want."),
    }[flaw]


def lead_text(lead: int) -> str:
    if lead > 0:
        return tr_count("You are {n} point ahead.", "You are {n} points ahead.", lead)
    if lead < 0:
        return tr_count("You are {n} point behind.", "You are {n} points behind.", -lead)
    return tr("Level on points.")


def divergence_text(pair: DealPair) -> str:
    deal, divergence = pair.deals[0], pair.divergence
    if not (deal and divergence):
        return tr("Played alike") if pair.alike else tr("Other cards") if all(pair.deals) else ""
    if divergence.seat != PERSON:
        return tr("A computer player chose otherwise")
    before = deal.rewound(divergence.after)
    return {
        Phase.CHOOSING: tr("Differed at the contract"),
        Phase.DOUBLING: tr("Differed at the doubling"),
        Phase.TRICKS: tr("Differed at trick {number}", number=len(before.tricks) + 1),
        Phase.ROWS: tr("Differed at card {number}", number=HAND_SIZE - len(before.hands[PERSON]) + 1),
    }[before.phase]
