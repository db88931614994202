"""The summary that ends a kingdom, and the ranking of the sides that the result also shows."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from trix.game.match import Match
from trix.game.rules import SEATS, Rules, next_seat
from trix.game.scoring import add_up, places, side_points
from ui.kit import theme
from ui.kit.art.portraits import bust
from ui.kit.seated_players import moods_after
from ui.kit.widgets import STRETCH, Button, column, label, name_label, panel, picture, row
from ui.language.i18n import signed, tr
from ui.language.people import Seating
from ui.storage.cast import Mood
from ui.table.narration import kingdom_name
from ui.table.parts.panels import DEFAULT, overlay_box, set_default


def kingdom_panel(
    match: Match, seating: Seating, go_on: Callable[[], object], book: Callable[[], object]
) -> QFrame:
    owner, rules = match.deal.owner, match.rules
    points = add_up(deal.points for deal in match.deals if deal.owner == owner)
    sides, is_first = row(gap=4), owner == match.deals[0].owner
    standings = ranked(points, rules)
    # Us comes before Them, as on the slip and in the book.
    for seat, _, mood in sorted(standings) if rules.partnership else standings:
        made, total = side_points(points, rules, seat), side_points(match.totals, rules, seat)
        faces = (picture(partial(bust, seating.face(each), mood), 84) for each in rules.side(seat))
        paper = panel(
            name_label(seating.side_title(seat, rules)),
            label(signed(made), "points", centred=True, colour=theme.points_colour(made, on_paper=True)),
            None if is_first else label(tr("total {points}", points=signed(total)), "note", centred=True),
            role="paper",
            gap=0,
            margin=4,
        )
        sides.addLayout(column(row(STRETCH, *faces, STRETCH, gap=0), paper, gap=0), 1)
    title = name_label(tr("{kingdom} is over", kingdom=kingdom_name(owner, seating)), "heading")
    following = name_label(tr("Next: {title}", title=kingdom_name(next_seat(owner), seating)), "note")
    buttons = row(
        Button(tr("Next kingdom"), go_on, "primary", name=DEFAULT),
        Button(tr("Score book"), book, icon="sheet", name="book"),
        gap=6,
    )
    box = overlay_box(title, sides, following, buttons, width=520, gap=4)
    set_default(box, DEFAULT)
    return box


def ranked(points: Sequence[int], rules: Rules) -> list[tuple[int, int, Mood]]:
    """Each side's first seat, with its place and its mood."""
    ranking = places(points, rules)
    moods = moods_after(ranking)
    sides = sorted({rules.side(seat)[0] for seat in SEATS}, key=lambda seat: (ranking[seat], seat))
    return [(seat, ranking[seat], moods[seat]) for seat in sides]
