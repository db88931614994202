"""A stored match in a few words."""

from datetime import UTC, datetime

from trix.ai import Level
from trix.statistics import Summary
from ui.language.i18n import date_text, dotted, tr, tr_you
from ui.language.rules import level_name, rules_summary


def place_name(place: int) -> str:
    return (tr("First place"), tr("Second place"), tr("Third place"), tr("Fourth place"))[place - 1]


def outcome(summary: Summary) -> str:
    """How a finished match ended for seat 0."""
    if summary.place == 1:
        shared = summary.places.count(1) > len(summary.rules.side(0))
        return tr("Tied for first") if shared else place_name(1) if summary.imported else tr_you("You won")
    return tr("The other team won") if summary.rules.partnership else place_name(summary.place)


def opponents_level(level: Level | None) -> str:
    return level_name(level) if level else tr("Mixed levels")


def terms(summary: Summary) -> str:
    """The rules, the level, and whatever keeps the match apart in the statistics."""
    parts = [rules_summary(summary.rules)]
    if summary.players:
        parts.append(opponents_level(summary.level))
    if summary.assisted:
        parts.append(tr("Assisted"))
    if summary.imported:
        parts.append(tr("From a file"))
    return dotted(*parts)


def when(time: float, with_time: bool = True) -> str:
    return date_text(datetime.fromtimestamp(time, UTC), with_time)
