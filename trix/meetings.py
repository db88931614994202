"""The person's record against each character, and beside them."""

from collections.abc import Iterator

from trix.facts import Fact
from trix.record import PERSON
from trix.statistics import Summary


class Met(Fact, tag="met", frozen=True):
    """A finished match with a character in it. A tie is not kept."""

    match: str
    character: str
    partner: bool
    won: bool
    """The character finished above the person or, as their partner, won with them."""


def earned(summary: Summary) -> Iterator[Met]:
    for seat, player in enumerate(summary.players if summary.over else ()):
        partner = seat in summary.rules.side(PERSON)
        place, rival = summary.places[seat], summary.places[PERSON + 1 if partner else PERSON]
        if seat != PERSON and player.character and place != rival:
            yield Met(summary.id, player.character, partner, place < rival)
