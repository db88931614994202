"""What the characters remember: this match's kings, and their earlier matches with the person."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from trix.game.cards import KING_OF_HEARTS
from trix.game.match import Match
from trix.game.rules import SEATS, Rules
from trix.game.tricks import Trick
from trix.meetings import Met
from ui.language.people import Seating
from ui.table.talk.topics import Cue, Topic


@dataclass(slots=True)
class Recollections:
    kings: Collection[Trick] = ()
    """The tricks of earlier deals in which the king of hearts was paid for."""
    records: Collection[Cue] = ()
    """What the characters can say of their earlier matches with the person."""
    last_winners: tuple[int, ...] = ()
    """The winners of the match before, if this is a rematch."""
    heard: Collection[str] = ()
    """The ids of the lines of the match before."""


def earlier_kings(match: Match) -> list[Trick]:
    deals = (deal for deal in match.deals[:-1] if KING_OF_HEARTS in deal.terms.stakes)
    return [trick for deal in deals for trick in deal.tricks if KING_OF_HEARTS in trick.cards]


def record_cues(meetings: Collection[Met], seating: Seating, rules: Rules) -> Iterator[Cue]:
    """A cue for each character who has met the person before in the same part: as partner, or as opponent."""
    for seat in SEATS:
        part = seating.face(seat), seat in rules.side(seating.you)
        results = [met.won for met in meetings if (met.character, met.partner) == part]
        won, lost = results.count(True), results.count(False)
        standing = Topic.RECORD_AHEAD if won > lost else Topic.RECORD_BEHIND
        topic = Topic.RECORD_TOGETHER if part[1] else Topic.RECORD_LEVEL if won == lost else standing
        if results:
            yield Cue(topic, seat, seating.you, tally=(won, lost))
