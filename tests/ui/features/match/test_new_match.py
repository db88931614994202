import shutil
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from tests.occasions import played
from tests.stored import RELEASED, fill_history
from tests.ui.driver import Key, click, press, until
from trix import Game, Rules
from trix.ai import PLAYERS, Level
from trix.cafes.fixture import Fixture, in_character
from trix.game.shuffle import shuffled_hands
from trix.record import Gender, Player
from ui.features.match import rule_sets
from ui.features.match.opponents import company_at
from ui.language.rules import HOUSE_OPTIONS
from ui.storage.facts import Facts
from ui.storage.new_record import chosen_players
from ui.storage.preferences import Preferences
from ui.storage.rule_sets import RuleSet, kept_sets
from ui.storage.settings import Settings

RELEASED_SETTINGS = RELEASED / "settings.json"


def clicks(app, names):
    for name in names.split():
        click(app, name)


def test_a_new_match_takes_the_answers_and_remembers_them(launch):
    app = launch(language="en")
    clicks(
        app, "new game-1 kingdoms-2 partnership-1 level-0 face-4 seat-2 widad seat-3 plays-2 back ask-code"
    )
    QTest.keyClicks(app.window.page.named("code"), "Sham 7")
    QTest.keyClicks(app.window.page.named("name"), "Hind")
    click(app, "language")
    press(app, Key.Key_Return)
    record = app.matches.current
    assert record.match.rules == Rules(game=Game.COMPLEX, kingdoms=1, partnership=True, open_hearts=True)
    assert record.match.deal.dealt == shuffled_hands("sham7", 0)
    assert record.players[0] == Player("Hind", Gender.FEMALE, "you_female_2")
    seated = [(player.character, player.level) for player in record.players[1:]]
    assert seated == [("karim", "karim"), ("widad", "widad"), ("ziad", "medium")]
    assert [app.window.page.play.seating.level(seat) for seat in (1, 2, 3)] == ["karim", "widad", "medium"]

    app.settings.flush()
    prefs = Settings(app.folder, {}).now
    assert (prefs.rules, chosen_players(prefs)) == (record.match.rules, record.players)


@pytest.mark.parametrize("level", Level)
def test_a_level_seats_three_who_play_at_it(level):
    company = company_at(level)
    assert len(set(company["characters"])) == 3
    assert {PLAYERS[player].level for player in company["levels"]} == {level}


def test_the_first_company_is_mediums():
    assert Preferences() == Preferences(**company_at(Level.MEDIUM))


def test_chance_seats_three_different_characters_and_varies():
    tables = {chosen_players(Preferences(company_by_chance=True))[1:] for _ in range(20)}
    assert len(tables) > 1
    assert all(len({each.level for each in table if each.level == each.character}) == 3 for table in tables)


def test_a_character_who_has_a_seat_changes_places(launch):
    app = launch(characters=("rima", "hala", "ziad"), levels=("hard", "hala", "ziad"))
    clicks(app, "new seat-1 ziad")
    assert (app.prefs.characters, app.prefs.levels) == (("ziad", "hala", "rima"), ("ziad", "hala", "hard"))


def test_what_the_last_release_stored_is_played_as_it_was(launch, tmp_path):
    shutil.copy(RELEASED_SETTINGS, tmp_path)
    app = launch()
    clicks(app, "new house done start")
    record = app.matches.current
    assert record.match.rules == Rules(game=Game.COMPLEX, partnership=True)
    assert [player.level for player in record.players] == ["", "easy", "hard", "expert"]


def test_only_the_options_that_apply_are_shown(launch):
    def hidden():
        return {key for key in HOUSE_OPTIONS if not app.window.page.named(f"option-{key}").isVisible()}

    app = launch()
    clicks(app, "new house")
    assert hidden() == {"team_double", "hide_team_twos"}
    clicks(app, "done partnership-1 house show_twos")
    assert hidden() == set()
    clicks(app, "team_double-2 doubling")
    assert hidden() == {"own_double", "team_double", "closed_doubling"}
    assert app.prefs.rules == Rules(partnership=True, show_twos=True, team_double="nobody", doubling=False)


def test_a_set_is_saved_replaced_chosen_and_deleted(launch):
    app, name = launch(language="en"), "<b>Home & co"
    clicks(app, "new house redeals set-name")
    page = app.window.page
    QTest.keyClicks(page.named("set-name"), name)
    press(app, Key.Key_Return)
    assert kept_sets(app.facts) == [RuleSet(name, Rules(redeals=True))]
    assert page.named("save").text() == "Replace"
    clicks(app, "own_double-1 save")
    ours = Rules(redeals=True, own_double="plain")
    app.flush()
    assert kept_sets(Facts(app.folder, app)) == [RuleSet(name, ours)]

    page.named("sets").setCurrentRow(2)
    assert page.named("forced_king").isChecked()
    assert not page.named("redeals").isChecked()
    assert not page.named("delete").isEnabled()
    page.named("sets").setCurrentRow(3)
    click(app, "delete")
    assert (app.prefs.rules, kept_sets(app.facts)) == (ours, [])


def test_trying_a_set_keeps_the_rules_that_had_no_name(launch):
    mine = Rules(forced_king=True, show_twos=True, kingdoms=2)
    app = launch(rules=mine)
    for each in rule_sets.built_in(Game.CLASSIC):
        rule_sets.choose(app, each)
        assert app.prefs.rules == replace(each.rules, kingdoms=2)
    [kept] = rule_sets.own(app)
    rule_sets.choose(app, kept)
    assert app.prefs.rules == mine


def test_complex_opens_hearts_except_in_a_named_set(launch):
    app = launch(rules=Rules(redeals=True))
    for game in (Game.COMPLEX, Game.FREE):
        rule_sets.choose_game(app, game)
        assert app.prefs.rules == Rules(game=game, redeals=True, open_hearts=game is Game.COMPLEX)
    rule_sets.save(app, "Ours")
    rule_sets.choose_game(app, Game.COMPLEX)
    assert app.prefs.rules == Rules(game=Game.COMPLEX, redeals=True)


def test_a_code_from_the_history_is_a_repeat_even_before_the_history_was_read(launch, jobs_at_hand):
    app = launch()
    fill_history(
        app.folder, [played(Fixture("thursday", Rules(kingdoms=1), in_character("layla", "hala", "nadim")))]
    )
    app.routes.new_match()
    app.window.page.named("code").setText("thursday")
    press(app, Key.Key_Return)
    until(lambda: app.matches.current)
    assert app.matches.current.repeat
