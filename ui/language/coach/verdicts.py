"""A verdict as one text."""

from trix.coach.verdict import Verdict
from trix.game.view import View
from ui.language.coach.notes import note
from ui.language.people import Seating


def verdict_text(verdict: Verdict, view: View, between: str = " ", seating: Seating | None = None) -> str:
    """The note without its figures. With no seating, the other players are those of the usual table."""
    return note(verdict, view, seating or Seating().with_you_at(view.seat)).text(between)
