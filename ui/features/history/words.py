"""A stored match in a few words."""

from datetime import UTC, datetime

from trix.ai import Level
from trix.cafes.daily import day_of
from trix.cafes.tour import house_of
from trix.game.contracts import Contract, deal_count
from trix.record import PERSON
from trix.statistics import Summary
from ui.language.cards import contract_name
from ui.language.houses import challenge_title, challenge_verdict, house_name
from ui.language.i18n import date_text, dotted, tr, tr_you
from ui.language.rules import game_name, level_name, progress
from ui.storage.history import Entry


def place_name(place: int) -> str:
    return (tr("First place"), tr("Second place"), tr("Third place"), tr("Fourth place"))[place - 1]


def headline(summary: Summary) -> str:
    """How far the match got, or how it ended for the person."""
    if summary.entered:
        return contract_name(Contract(summary.contract)) if summary.contract else tr("A real deal")
    if not summary.over:
        return dotted(tr("Unfinished"), progress(summary.deals, deal_count(summary.rules)))
    if summary.challenger and not summary.imported:
        return challenge_verdict(summary.points, summary.challenger)
    if summary.place > 1:
        return tr("The other team won") if summary.rules.partnership else place_name(summary.place)
    if summary.places.count(1) > len(summary.rules.side(PERSON)):
        return tr("Tied for first")
    if summary.imported:
        return place_name(1)
    return tr("We won") if summary.rules.partnership else tr_you("You won")


def occasion(summary: Summary) -> str:
    """What the match was played for, or else its game."""
    if house := house_of(summary):
        return house_name(house.key)
    if summary.imported and not summary.entered:
        return tr("From a file")
    return tr("Match of the day") if day_of(summary) else game_name(summary.rules.game)


def opponents_level(level: Level | None) -> str:
    return level_name(level) if level else tr("Mixed levels")


def circumstances(entry: Entry) -> str:
    """When and against whom it was played, and whatever sets it apart."""
    summary = entry.summary
    return dotted(
        challenge_title(summary.challenger) if summary.challenger else "",
        when(summary.time),
        opponents_level(summary.level) if summary.players else "",
        tr("Assisted") if summary.assisted else "",
        tr("Has another version") if entry.has_rival else "",
    )


def when(time: float, with_time: bool = True) -> str:
    return date_text(datetime.fromtimestamp(time, UTC), with_time)
