"""Today's match, which is the same for everyone on that date: classic solo, or Complex in partnership."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date

from trix.ai import Level
from trix.cafes.fixture import Fixture, in_character
from trix.facts import Fact
from trix.game.cards import DECK
from trix.game.contracts import most_deals
from trix.game.rules import Game, Rules
from trix.game.scoring import side_points
from trix.record import PERSON
from trix.statistics import Summary

# A code can be typed for any date, and a calendar needs months on both sides of it.
_YEARS = range(1000, 9000)


class DayResult(Fact, tag="day", frozen=True):
    day: date
    time: float
    points: int
    game: Game = Game.CLASSIC
    match_id: str = ""
    assisted: bool = False
    repeat: bool = False


def match_of(day: date, game: Game = Game.CLASSIC) -> Fixture:
    if game is Game.COMPLEX:
        rules = Rules(game=game, kingdoms=2, partnership=True, open_hearts=True)
        return Fixture(f"complex-{day}", rules, in_character("hala", "abu_george", "nadim"))
    return Fixture(f"day-{day}", Rules(kingdoms=1), in_character("layla", "abu_samer", "nadim"))


def day_of(summary: Summary) -> date | None:
    """The date whose match this is, going by its code, rules and opponents. None for any other match."""
    if summary.imported:
        return None
    with suppress(ValueError):
        day = date.fromisoformat(summary.code.partition("-")[2])
        if day.year in _YEARS and Fixture.of(summary) == match_of(day, summary.rules.game):
            return day
    return None


def days_played(results: Iterable[DayResult], game: Game) -> dict[date, DayResult]:
    """The result that counts for each day: the first try or, of two on two computers, the earlier."""
    last_first = sorted(results, key=lambda result: (result.repeat, result.time), reverse=True)
    return {result.day: result for result in last_first if result.game is game}


def work_out_par(fixture: Fixture) -> Iterator[float | int]:
    """Yield the progress as floats from 0 to 1, and then Expert's score in the person's seat as an int."""
    for match in fixture.played_by(Level.EXPERT):
        if match.over:
            yield side_points(match.totals, match.rules, PERSON)
        elif match.to_move == PERSON:
            yield (len(match.deals) - sum(map(len, match.deal.hands)) / len(DECK)) / most_deals(match.rules)
