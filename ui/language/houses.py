"""The words for the tour, the days and challenges that several features share."""

from trix.record import Challenger
from ui.language.i18n import isolated, signed, tr, tr_about, tr_count, tr_you


def city_name(key: str) -> str:
    return {
        "irbid": tr("Irbid"),
        "amman": tr("Amman"),
        "beirut": tr("Beirut"),
        "hama": tr("Hama"),
        "nablus": tr("Nablus"),
        "aleppo": tr("Aleppo"),
        "damascus": tr("Damascus"),
    }[key]


def house_name(key: str) -> str:
    return {
        "irbid": tr("The Neighbour's Kitchen"),
        "amman": tr("The Rooftop"),
        "beirut": tr("The Sea Café"),
        "hama": tr("The Waterwheel Café"),
        "nablus": tr("The Old Soap Works"),
        "aleppo": tr("The Champions' Hall"),
        "damascus": tr("The Jasmine Courtyard"),
    }[key]


def stars_text(won: int, of: int) -> str:
    return tr("Stars: {won} of {count}", won=won, count=of)


def run_text(days: int) -> str:
    """A run of days, or "" while it is too short to be one."""
    return tr_count("{n} day in a row", "{n} days in a row", days) if days > 1 else ""


def challenger_name(challenger: Challenger) -> str:
    return isolated(challenger.name) if challenger.name else tr_about(challenger.gender, "Your friend")


def challenge_title(challenger: Challenger) -> str:
    return tr("{name}'s challenge", name=challenger_name(challenger))


def challenge_verdict(points: int, challenger: Challenger) -> str:
    lead, name = points - sum(challenger.scores), challenger_name(challenger)
    if lead >= 0 and not challenger.name:
        name = tr_about(challenger.gender, "your friend")
    if lead > 0:
        return tr_you("You beat {name} by {points}!", name=name, points=lead)
    if lead < 0:
        return tr_about(challenger.gender, "{name} wins by {points}", name=name, points=-lead)
    return tr("A tie with {name}", name=name)


def race_lines(challenger: Challenger, own: tuple[int, ...], over: bool) -> tuple[str, str]:
    """Whose challenge it is, and who is ahead after the person's deals so far."""
    # In the free game the two may have played different numbers of deals.
    lead = sum(own) - sum(challenger.scores if over else challenger.scores[: len(own)])
    if not own:
        standing = tr("To beat: {points}", points=signed(sum(challenger.scores)))
    elif lead > 0:
        standing = tr_you("You lead by {points}", points=lead)
    else:
        standing = tr_you("You trail by {points}", points=-lead) if lead else tr("Level so far")
    return challenge_title(challenger), standing
