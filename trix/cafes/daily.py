"""Today's match: one kingdom, the same for everyone on that date."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date

from trix.ai import Level
from trix.cafes.fixture import Fixture, first_attempts, in_character
from trix.game.cards import DECK
from trix.game.contracts import most_deals
from trix.game.rules import Rules
from trix.game.shuffle import code_of_day, normalise_code
from trix.record import PERSON
from trix.statistics import Summary

RULES = Rules(kingdoms=1)
COMPANY = in_character("layla", "abu_samer", "nadim")
# A code can be typed for any date, and a calendar needs months on both sides of it.
_YEARS = range(1000, 9000)


def match_of(day: date) -> Fixture:
    return Fixture(normalise_code(code_of_day(day)), RULES, COMPANY)


def day_of(summary: Summary) -> date | None:
    """The date whose match this is, going by its code, rules and opponents. None for any other match."""
    with suppress(ValueError):
        day = date.fromisoformat(summary.code.removeprefix("day-"))
        if day.year in _YEARS and Fixture.of(summary) == match_of(day):
            return day
    return None


def days_played(summaries: Iterable[Summary]) -> dict[date, Summary]:
    """The match that counts for each day. It may be unfinished."""
    return {day: summary for summary in first_attempts(filter(day_of, summaries)) if (day := day_of(summary))}


def work_out_par(day: date) -> Iterator[float | int]:
    """Yield the progress as floats from 0 to 1, and then Expert's score in the person's seat as an int."""
    for match in match_of(day).played_by(Level.EXPERT):
        if match.over:
            yield match.totals[PERSON]
        elif match.to_move == PERSON:
            yield (len(match.deals) - sum(map(len, match.deal.hands)) / len(DECK)) / most_deals(RULES)
