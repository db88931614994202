from PySide6.QtWidgets import QLabel

from tests.builders import finished_match
from tests.ui.driver import Key, press, settle, sit_down
from trix import Rules
from trix.game.scoring import add_up
from ui.features.match.kingdom import ranked
from ui.storage.cast import Mood


def test_faces_follow_the_places():
    assert ranked((5, 9, 9, -23), Rules()) == [
        (1, 1, Mood.TRIUMPHANT),
        (2, 1, Mood.TRIUMPHANT),
        (0, 3, Mood.AT_EASE),
        (3, 4, Mood.STUNG),
    ]
    assert ranked((5, 9, 9, -23), Rules(partnership=True)) == [(0, 1, Mood.TRIUMPHANT), (1, 2, Mood.STUNG)]


def test_a_kingdom_ends_with_its_own_points(launch):
    app, match = launch(language="en"), finished_match(1).rewound(9, 999)
    page = sit_down(app, match)
    press(app, Key.Key_Return)
    shown = {label.text() for label in page.overlay.panel.findChildren(QLabel)}
    own = add_up(deal.points for deal in match.deals[5:])
    assert own != match.totals
    assert {f"\u2066{points:+}\u2069".replace("-", "−") for points in own if points} <= shown
    press(app, Key.Key_Return)
    assert len(settle(app).mode.record.match.deals) == 11
