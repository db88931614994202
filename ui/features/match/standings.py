"""The sides in the order of their points, with faces that show it."""

from collections.abc import Sequence

from trix.game.rules import SEATS, Rules
from trix.game.scoring import places
from ui.kit.art.portraits import Mood
from ui.kit.sitting import moods_after


def ranked(points: Sequence[int], rules: Rules) -> list[tuple[int, int, Mood]]:
    """Each side's first seat, with its place and its mood."""
    ranking = places(points, rules)
    moods = moods_after(ranking)
    sides = sorted({rules.side(seat)[0] for seat in SEATS}, key=lambda seat: (ranking[seat], seat))
    return [(seat, ranking[seat], moods[seat]) for seat in sides]
