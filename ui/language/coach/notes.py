"""A verdict in words."""

from typing import NamedTuple

from trix.coach.verdict import Verdict
from trix.game.view import View
from ui.language.coach.ideas import idea_sentence
from ui.language.coach.verdicts import verdict_text
from ui.language.people import Seating


class Note(NamedTuple):
    """What the coach says to whoever sits in the seat. Any part may be empty."""

    remember: str
    fact: str
    advice: str
    figures: str

    def text(self, between: str = " ") -> str:
        """All but the figures, which wait behind "Show me"."""
        return between.join(filter(None, (self.remember, self.fact, self.advice)))


def note(verdict: Verdict, view: View, seating: Seating) -> Note:
    return Note(idea_sentence(verdict.idea) if verdict.idea else "", verdict_text(verdict, view), "", "")
