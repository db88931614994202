"""The words for the tour's goals, and for a challenge's faults, verdict and message."""

from trix.cafes.challenge import deal_scores
from trix.cafes.daily import DayResult
from trix.cafes.tour import GoalKind, Star, Stop
from trix.game.terms import PLACE_POINTS
from trix.record import Challenger, Record
from trix.record.chat_line import Flaw
from trix.statistics import Summary
from ui.language.houses import challenger_name
from ui.language.i18n import signed, tr, tr_about, tr_you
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
        "damascus": tr_you("The whole evening: four kingdoms of Complex in pairs. Layla is your partner."),
    }[key]


def goal_text(stop: Stop) -> str:
    house, _, (aim, amount) = stop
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
        case GoalKind.DOUBLES:
            return tr_you("Make a double pay") if amount == 1 else tr_you("Make two doubles pay")
        case GoalKind.DOUBLED_KING:
            return tr_you("Double the king, and feed it to an opponent")
        case GoalKind.KINGS if amount:
            return tr("Your team takes the king once at most")
        case GoalKind.KINGS if house.rules.partnership:
            return tr("Your team never takes the king")
        case GoalKind.KINGS:
            return tr_you("Get through without the king of hearts")
        case GoalKind.QUEENS:
            return tr_you("Get through without a queen")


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


def caveat(challenger: Challenger) -> str:
    """What made the challenger's match easier, or ""."""
    gender, name = challenger.gender, challenger_name(challenger)
    if challenger.assisted:
        return tr_about(gender, "{name} played with help.", name=name)
    return tr_about(gender, "{name} had seen these cards before.", name=name) if challenger.repeat else ""


def advantage_note(match: Record | Summary | DayResult) -> str:
    """The reason why this score cannot be compared with other people's, or "" if it can."""
    return tr("An assisted match") if match.assisted else tr("On cards seen before") if match.repeat else ""


def caveats(match: Record | Summary) -> list[str]:
    """What made a match easier, for the person and then for the challenger."""
    return [*filter(None, (advantage_note(match), caveat(match.challenger) if match.challenger else ""))]


def message(record: Record) -> str:
    """The words before a challenge line, which are a reply if the match had a challenger."""
    own = sum(deal_scores(record.match))
    if record.imported:
        return tr("The score to beat at Trix: {points}. Try the same cards:", points=signed(own))
    if not record.challenger:
        return tr("My score at Trix: {points}. Try the same cards:", points=signed(own))
    theirs, gender = sum(record.challenger.scores), record.challenger.gender
    scores = {"own": signed(own), "theirs": signed(theirs)}
    if own > theirs:
        return tr_about(
            gender, "Same cards, and I beat you: {own} to your {theirs}. See for yourself in Trix:", **scores
        )
    if own < theirs:
        return tr_about(
            gender, "This one is yours: {theirs} to my {own}. I want a rematch! See it in Trix:", **scores
        )
    return tr_about(gender, "Same cards, same score: {own} each. See it in Trix:", own=scores["own"])
