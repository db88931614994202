"""From the first screen to the history, by mouse alone and by keyboard alone."""

import random

from PySide6.QtWidgets import QWidget

from tests.ui.driver import Key, assert_table_is_the_view, card_point, click, click_at, press, settle
from trix import Card, Contract, Double, Game, load
from ui.features.match.result import MatchResultPage


def finished(app):
    assert isinstance(app.window.page, MatchResultPage)
    app.matches.flush()
    assert not any(app.folder.glob("unfinished/*"))
    [path] = (app.folder / "history").glob("*.trix")
    match = load(path).match
    assert match.over
    return match


def test_enter_alone_plays_a_classic_solo_match_in_arabic(launch):
    app = launch(size=(1024, 640), code="keys")
    assert app.window.isRightToLeft()
    press(app, Key.Key_Return, Key.Key_Return)
    while not isinstance(app.window.page, MatchResultPage):
        settle(app)
        press(app, Key.Key_Return)
    match = finished(app)
    assert (len(match.deals), match.rules.partnership, match.code) == (20, False, "keys")

    press(app, Key.Key_Return)
    assert (len(app.matches.current.match.deals), app.matches.current.match.rules) == (1, match.rules)


def test_the_mouse_alone_plays_a_complex_partnership_match_in_english(launch):
    app, rng = launch(size=(1024, 640), code="mouse"), random.Random(0)
    click(app, "language")
    assert not app.window.isRightToLeft()
    for name in ("new", "game-1", "partnership-1", "level-0", "start"):
        click(app, name)
    intended = []
    while not isinstance(app.window.page, MatchResultPage):
        page = settle(app)
        assert_table_is_the_view(app)
        action = rng.choice(page.play.view.legal) if page.play.view.legal else None
        if isinstance(action, Card):
            click_at(app, card_point(app, action))
        elif isinstance(action, Contract):
            click(app, action.value)
        else:
            if isinstance(action, Double):
                click_at(app, card_point(app, action.card))
                assert page.overlay.panel.findChild(QWidget, str(action)).isChecked()
            click(app, "default")
        intended += [action] if isinstance(action, Card | Contract | Double) else []
    match = finished(app)
    assert (match.rules.game, match.rules.partnership, match.rules.open_hearts) == (Game.COMPLEX, True, True)
    own = [
        action for deal in match.deals for seat, action in deal.history if seat == 0 and str(action) != "pass"
    ]
    # The kingdom's second contract is the only one left, and is not asked for.
    own.remove([action for action in own if isinstance(action, Contract)][1])
    assert own == intended
    assert any(isinstance(action, Double) for action in own)
