"""The places that one feature can send the person to in another. The shell knows which page each is."""

from typing import Protocol

from trix.actions import Action
from trix.coach.why import Why
from trix.contracts import Contract
from trix.record import PERSON, Record
from trix.view import View
from ui.language.people import Seating


class Routes(Protocol):
    def home(self) -> None: ...
    def new_match(self) -> None: ...
    def score_sheet(self, record: Record) -> None: ...
    def compare_with_expert(self, record: Record) -> None: ...
    def learn(self) -> None: ...
    def first_match(self) -> None: ...
    def puzzle_of_the_day(self) -> None: ...
    def lesson(self, key: str) -> None: ...
    def practice(self, contract: Contract) -> None: ...
    def rules(self, section: str = "") -> None: ...
    def history(self) -> None: ...
    def statistics(self) -> None: ...
    def rating(self) -> None: ...
    def settings(self) -> None: ...
    def shortcuts(self) -> None: ...
    def about(self) -> None: ...

    def play(self, record: Record, last_winners: tuple[int, ...] = ()) -> None:
        """Make this the match in progress; the one that was is kept among the unfinished.

        A rematch says who won the match before.
        """

    def review(self, record: Record, deal: int | None = None, seat: int = PERSON) -> None:
        """The coach's notes on one finished deal (from 0), or on all of them."""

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
