import random

import pytest
from PySide6.QtWidgets import QLabel

from tests.builders import finished_match, hands_with, match_with, random_rules
from tests.ui.driver import Key, click, press, settle, sit_down
from trix import Record, Rules
from trix.game.scoring import add_up, places
from ui.features.match.kingdom import ranked
from ui.features.match.result import MatchResultPage
from ui.features.match.story import best_play, costliest_play, turning_deal
from ui.storage.cast import Mood

KING_THROWN = "king double:KH pass pass pass pass 2C AC 3C 4C 2D 3D 4D KH"
HANDS = hands_with("2C KH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS", "AC 2D", "3C 3D", "4C 4D")


def test_the_best_play_is_a_card_that_cost_an_opponent():
    best = best_play(match_with(HANDS, KING_THROWN))
    assert (str(best.card), best.action, best.taker, best.cost, best.bonus) == ("KH", 13, 3, 150, 75)
    assert costliest_play(match_with(HANDS, KING_THROWN)) is None


def test_a_king_thrown_on_the_partner_is_no_best_play():
    hands = hands_with("2C KH 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS", "AC 2D", "3C 4D", "4C 3D")
    actions = KING_THROWN.replace("3D 4D", "4D 3D")
    assert best_play(match_with(hands, actions)).taker == 2
    assert best_play(match_with(hands, actions, partnership=True)) is None


@pytest.mark.parametrize("seed", range(12))
def test_the_story_agrees_with_the_score_as_it_stood(seed):
    match = finished_match(seed, random_rules(random.Random(seed)))
    turn, side = turning_deal(match), match.rules.side(match.winners[0])

    def leads_after(count):
        ranking = places(add_up(deal.points for deal in match.deals[:count]), match.rules)
        return {seat for seat, place in enumerate(ranking) if place == 1} == set(side)

    assert turn.points == sum(match.deals[turn.deal].points[seat] for seat in side)
    if turn.took_the_lead:
        assert not leads_after(turn.deal)
        assert all(map(leads_after, range(turn.deal + 1, len(match.deals) + 1)))

    worst = costliest_play(match)
    deal = match.rewound(worst.deal, worst.action).deal
    before, tricks = deal.points[0], len(deal.tricks)
    rest = iter(match.deals[worst.deal].history[worst.action :])
    assert deal.to_move == 0
    while len(deal.tricks) == tricks:
        deal.apply(next(rest)[1])
    assert worst.card in deal.tricks[-1].cards
    assert before - deal.points[0] == worst.cost


def test_each_line_of_the_story_opens_its_moment(launch):
    app, match = launch(), finished_match(1)
    app.window.push(MatchResultPage(app, Record(match)))
    best, worst = best_play(match), costliest_play(match)
    for name, position in (
        ("turn", (turning_deal(match).deal, 0)),
        ("best", (best.deal, best.action)),
        ("costliest", (worst.deal, worst.action)),
    ):
        click(app, name)
        assert app.window.page.play.controller.position == position
        press(app, Key.Key_Escape)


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
