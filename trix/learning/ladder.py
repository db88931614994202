"""Where a person stands with the puzzles, and which one fits them next."""

from collections.abc import Collection, Iterable
from datetime import date
from functools import cached_property

from trix.coach.ideas import Idea
from trix.facts import PuzzleTried
from trix.game.contracts import Contract
from trix.learning.puzzles import Puzzle, puzzle_of, shipped

FIRST_RATING, LOWEST_RATING = 800, 400
BEGINNERS_PUZZLES = 10
"""Whoever has solved fewer than this is given plain positions."""
ENOUGH_OF_AN_IDEA = 3
"""After so many puzzles on a habit's idea, the person's own positions come next."""
# The most that a try can move the rating. It shrinks from the first of these to the second.
_FIRST_STEP, _LEAST_STEP = 200, 30
# The next puzzle is a little easier than the person is good, so that most are solved.
_EASIER, _CLOSE_ENOUGH = 80, 75

_PLAIN_IDEAS = (
    *(Idea.STAYING_UNDER, Idea.LOW_LEAD, Idea.DISCARDING, Idea.SHEDDING, Idea.SHEDDING_DIAMONDS),
    *(Idea.UNDER_THE_HONOUR, Idea.OWN_WAY),
)
_EXCEPTIONS = {
    Idea.STAYING_UNDER: (Idea.DUCKING, Idea.FREE_TRICK, Idea.TAKING_HIGH, Idea.TAKING),
    Idea.LOW_LEAD: (Idea.AWKWARD_CARD, Idea.HIGH_EARLY, Idea.COUNTING, Idea.WAY_OUT),
    Idea.DISCARDING: (Idea.VOID, Idea.GUARDS),
    Idea.SHEDDING: (Idea.OWN_HONOUR, Idea.PARTNER),
    Idea.UNDER_THE_HONOUR: (Idea.CATCHERS, Idea.READING_DOUBLES),
    Idea.GIVING_A_DOUBLE: (Idea.LOSING_DOUBLE,),
    Idea.OWN_WAY: (Idea.HOLDING_BACK, Idea.SPARE_MOVE),
    Idea.HOLDING_BACK: (Idea.PARTNERS_WAY,),
}
RULE_OF = {exception: rule for rule, exceptions in _EXCEPTIONS.items() for exception in exceptions}
"""An exception waits until a puzzle on its rule has been solved."""


class Ladder:
    def __init__(self, tries: Iterable[PuzzleTried]) -> None:
        self._tries = sorted(tries, key=lambda each: (each.day, each.time, each.id, each.solved))
        self.solved = {each.id for each in self._tries if each.solved}
        """The puzzles that were ever solved without a miss or a hint, also those that no longer ship."""
        self.days = {each.day for each in self._tries}

    @cached_property
    def rating(self) -> int:
        """An Elo rating, which only the first try at each puzzle moves."""
        ratings = {puzzle.id: puzzle.rating for puzzle in shipped()}
        rating, counted = float(FIRST_RATING), set[str]()
        for each in self._tries:
            if each.id not in counted and (rival := each.rating or ratings.get(each.id)):
                step = max(_LEAST_STEP, _FIRST_STEP / (1 + len(counted) / 6))
                expected = 1 / (1 + 10 ** (min(rival - rating, 2000) / 400))
                rating = max(LOWEST_RATING, rating + step * (each.solved - expected))
                counted.add(each.id)
        return round(rating)

    def did_the_daily(self, day: date) -> bool:
        """Return True if the day's puzzle was tried on that very day."""
        tried = {each.id for each in self._tries if each.day == day}
        return bool(tried) and puzzle_of(day).id in tried

    def solved_of(self, idea: Idea) -> int:
        return sum(puzzle.idea is idea and puzzle.id in self.solved for puzzle in shipped())

    def next_puzzle(self, met: Collection[str], idea: Idea | None = None) -> Puzzle:
        """Return the puzzle that best fits someone who has met these contracts.

        New ones come first, then the missed and last the solved, each by how long ago they were tried.
        """
        last_try = {each.id: place for place, each in enumerate(self._tries, 1)}
        learnt = {puzzle.idea for puzzle in shipped() if puzzle.id in self.solved}
        latest = {puzzle.idea for puzzle in shipped() if last_try.get(puzzle.id, -9) > len(self._tries) - 2}
        beginner = len(self.solved) < BEGINNERS_PUZZLES

        def misfit(puzzle: Puzzle) -> tuple[object, ...]:
            rule = puzzle.idea and RULE_OF.get(puzzle.idea)
            return (
                puzzle.id in self.solved,
                last_try.get(puzzle.id, 0),
                beginner and _strangeness(puzzle, met or [Contract.LTOOSH]),
                rule not in learnt if rule else beginner and puzzle.idea not in _PLAIN_IDEAS,
                abs(puzzle.rating - self.rating + _EASIER) // _CLOSE_ENOUGH,
                puzzle.idea in latest,
            )

        return min([puzzle for puzzle in shipped() if puzzle.idea is idea] or shipped(), key=misfit)


def _strangeness(puzzle: Puzzle, met: Collection[str]) -> tuple[bool, ...]:
    """Return whether the puzzle has a contract that is new to the person, a partner, a score or a double."""
    *earlier, deal = puzzle.record["deals"]
    contract, _, actions = deal["actions"].partition(" ")
    return contract not in met, puzzle.record["rules"]["partnership"], bool(earlier), "double" in actions
