import shutil
from itertools import count

import pytest

from tests.occasions import attempt, cards_for, cut_short, facts, played, summary
from tests.stored import fill_history
from tests.ui.driver import Key, click, press, read_page, settle, shown
from trix.cafes.tour import HOUSES, STOPS, StarWon, house_of
from trix.locations import bundled
from ui.features.cafes.house_page import HousePage
from ui.features.cafes.tour_page import TourPage
from ui.features.cafes.words import goal_text, welcome
from ui.kit.art import canvas
from ui.language import i18n
from ui.shell.self_test import self_test


def finish(app, record):
    """Come from the last deal of this match to whatever follows it."""
    app.routes.play(record)
    settle(app)
    press(app, Key.Key_Return)
    return shown(app)


def test_the_open_goals_are_stated_beforehand_and_at_the_table_in_the_houses_room(launch):
    app = launch(language="en")
    app.facts.add(StarWon("amman", 0))
    click(app, "tour")
    click(app, "amman")
    assert "Win the match\nReached\nIn Trix, finish first or second\nNot yet" in shown(app)
    press(app, Key.Key_Return)
    table = settle(app)
    assert house_of(summary(app.matches.current)) == HOUSES[1]
    assert (table.felt.room, app.prefs.room) == ("amman", "")
    assert table.play.line().text == "For a star: In Trix, finish first or second · Make a double pay"
    table.mode.on_help()
    assert table.play.line().text == ""


def reaching(goals, **info):
    """A match in Irbid that reaches so many of its goals."""
    records = (played(cards_for(STOPS[0]), seed, **info) for seed in count())
    return next(each for each in records if len(facts(StarWon, each)) == goals)


def at_a_card(app, forced=False):
    """Sit down in Irbid at a card of the person's that is forced, or is not."""
    records = (played(cards_for(STOPS[0]), seed) for seed in range(20))
    moments = (cut_short(record, 0, actions) for record in records for actions in range(6, 16))
    left = next(
        each for each in moments if each.match.to_move == 0 and (len(each.match.legal()) == 1) == forced
    )
    app.routes.play(left)
    return settle(app), left


@pytest.mark.parametrize("key", [Key.Key_H, Key.Key_V, Key.Key_U])
def test_the_first_help_that_would_cost_a_star_asks_first(launch, held_jobs, key):
    app = launch(language="en")
    table, record = at_a_card(app)
    before = len(record.match.deal.history)
    press(app, key)
    assert "Help would cost a star" in shown(app)
    press(app, Key.Key_Return)
    assert (app.window.page, record.assisted, len(record.match.deal.history)) == (table, False, before)
    press(app, key)
    click(app, "answer-1")
    assert record.assisted
    assert (
        len(record.match.deal.history) < before if key == Key.Key_U else table.play.line().text == "Thinking…"
    )
    press(app, key)
    assert app.window.page is table


def test_a_hint_on_a_forced_card_is_free(launch):
    app = launch(language="en")
    table, record = at_a_card(app, forced=True)
    press(app, Key.Key_H)
    assert (app.window.page, record.assisted, table.play.line().urgent) == (table, False, True)


def test_help_costs_nothing_and_asks_nothing_once_the_stars_are_won(launch):
    app = launch()
    app.facts.add(*(StarWon("irbid", number) for number in range(3)))
    table, record = at_a_card(app)
    press(app, Key.Key_H)
    assert (app.window.page, record.assisted) == (table, True)


def test_the_tutor_takes_no_star(launch):
    table, record = at_a_card(launch(tutor=True))
    before = len(record.match.deal.history)
    table.play.attempt(record.match.legal()[0])
    assert len(record.match.deal.history) > before and not record.assisted


@pytest.mark.parametrize(
    ("goals", "assisted", "told"),
    [(2, False, "2 goals reached!"), (0, False, "No star this time"), (3, True, "Reached with help")],
)
def test_the_end_is_told_in_the_house_and_enter_deals_again(launch, goals, assisted, told):
    app, record = launch(language="en"), reaching(goals, assisted=assisted)
    assert told in finish(app, record)
    assert [type(page) for page in app.window.pages[1:]] == [TourPage, HousePage]
    press(app, Key.Key_Return)
    assert house_of(summary(app.matches.current)) == HOUSES[0]
    assert app.matches.current.match.code != record.match.code


def test_the_third_star_gives_the_prize_which_can_be_used_and_put_away(launch):
    app = launch(language="en")
    app.facts.add(StarWon("irbid", 0), StarWon("irbid", 1))
    app.window.push(HousePage(app, HOUSES[0]))
    assert read_page(app).named("use-back") is None
    assert "The prize is yours" in finish(app, attempt(STOPS[2]))
    for name in ("use-back", "use-room"):
        click(app, name)
    assert (app.prefs.back, app.prefs.room) == ("irbid", "irbid")
    click(app, "use-back")
    assert (app.prefs.back, app.prefs.room) == ("damask", "irbid")
    press(app, Key.Key_Return)
    assert app.window.page.house == HOUSES[1]


def test_a_match_that_was_left_is_taken_up_again(launch):
    app, left = launch(), cut_short(attempt(STOPS[0]))
    app.matches.make_current(left)
    app.window.push(HousePage(app, HOUSES[0]))
    press(app, Key.Key_Return)
    read_page(app)
    assert app.matches.current.id == left.id


def test_stars_come_from_stored_matches_and_outlast_them(launch, tmp_path):
    fill_history(tmp_path, [reaching(2), attempt(STOPS[4], imported=True)])
    app = launch(language="en")
    assert "Stars: 2 of 21" in shown(app)
    shutil.rmtree(tmp_path / "history")
    click(app, "tour")
    assert "Stars: 2 of 21" in shown(app)


@pytest.mark.parametrize("language", ["ar", "en"])
def test_every_house_and_goal_has_its_own_words(language):
    i18n.use(language)
    words = [[welcome(house.key), *map(goal_text, house.stops)] for house in HOUSES]
    i18n.use("ar")
    assert len({each[0] for each in words}) == len(HOUSES)
    assert all(len(set(each)) == 4 for each in words)


def test_the_self_test_fails_on_a_missing_room(qapp, tmp_path, monkeypatch):
    def without_a_room(*parts):
        return bundled(*parts).with_name("no-nablus.svg") if parts[-1] == "nablus.svg" else bundled(*parts)

    monkeypatch.setattr(canvas, "bundled", without_a_room)
    canvas.drawing.cache_clear()
    assert self_test(tmp_path, None) == 1
    assert "nablus.svg" in (tmp_path / "failure.txt").read_text("utf-8")
