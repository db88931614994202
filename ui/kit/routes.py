"""The places that one feature can send the person to in another. The shell knows which page each is."""

from typing import Protocol

from trix.coach.ideas import Idea
from trix.coach.why import Why
from trix.game.actions import Action
from trix.game.contracts import Contract
from trix.game.rules import Rules
from trix.game.view import View
from trix.record import PERSON, Record
from ui.language.people import Seating


class Routes(Protocol):
    def home(self) -> None: ...
    def new_match(self) -> None: ...
    def score_sheet(self, record: Record) -> None: ...
    def compare_with_expert(self, record: Record) -> None: ...
    def match_result(self, record: Record) -> None: ...
    def tour(self) -> None: ...
    def todays_match(self) -> None: ...
    def share(self, record: Record) -> None: ...
    def learn(self) -> None: ...
    def first_match(self) -> None: ...
    def puzzle_of_the_day(self) -> None: ...
    def puzzles(self, idea: Idea) -> None: ...
    def lesson(self, key: str) -> None: ...
    def practice(self, contract: Contract) -> None: ...
    def rules(self, section: str = "") -> None: ...
    def rules_in_force(self, rules: Rules, seating: Seating) -> None: ...
    def history(self) -> None: ...
    def statistics(self) -> None: ...
    def rating(self) -> None: ...
    def luck(self) -> None: ...
    def settings(self) -> None: ...
    def shortcuts(self) -> None: ...
    def about(self) -> None: ...

    def play(self, record: Record, last_winners: tuple[int, ...] = ()) -> None:
        """Make this the match in progress; the one that was is kept among the unfinished.

        A rematch says who won the match before.
        """

    def enter_deal(self, record: Record | None = None) -> None:
        """Enter a real deal, or leave the study table to correct this one."""

    def after_match(self, record: Record) -> None:
        """Replace the table with the match's verdict, house or day, or else with its result."""

    def challenge(self, pasted: str = "") -> None:
        """Take up a friend's challenge."""

    def review(self, record: Record, deal: int | None = None, seat: int = PERSON) -> None:
        """Show the coach's notes on one finished deal (from 0), or on all of them."""

    def way_wrong(self, view: View, why: Why, seating: Seating) -> None:
        """Play the example of a Why on the table."""

    def replay(
        self,
        record: Record,
        deal: int = 0,
        actions: int = 0,
        better: Action | None = None,
        seat: int = PERSON,
    ) -> None:
        """Open after so many actions of a deal (from 0); ``better`` is shown beside the next action."""

    def try_again(self, record: Record, deal: int, actions: int, seat: int = PERSON) -> None:
        """Play the rest of a deal from that position, leaving the record as it is."""

    def study(
        self,
        record: Record,
        deal: int = 0,
        actions: int | None = None,
        seat: int = PERSON,
        question: bool = False,
    ) -> None:
        """Open the study table after so many actions of a deal (from 0).

        Without a number it opens at the deal's start, or where an unfinished deal stops. A question keeps
        the coach's answer back until the person has chosen.
        """
