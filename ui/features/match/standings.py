"""The sides in the order of their points, with faces that show it."""

from collections.abc import Sequence

from trix.rules import SEATS, Rules
from trix.scoring import places
from ui.kit.art.portraits import Mood


def ranked(points: Sequence[int], rules: Rules) -> list[tuple[int, int, Mood]]:
    """Each side's first seat, with its place and its mood."""
    ranking = places(points, rules)
    moods = {2: Mood.PLEASED, 3: Mood.AT_EASE, max(ranking): Mood.STUNG, 1: Mood.TRIUMPHANT}
    sides = sorted({rules.side(seat)[0] for seat in SEATS}, key=lambda seat: (ranking[seat], seat))
    return [(seat, ranking[seat], moods[ranking[seat]]) for seat in sides]
