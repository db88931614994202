"""What the person sees of saving: notices, and a table that does not wait for the disk."""

import random
from dataclasses import replace

import pytest

from tests.builders import play_randomly
from tests.stored import finished_record, on_disk, positions, put, unfinished_record
from tests.ui.driver import Key, press, until
from trix import Game, Rules
from ui.storage.settings import Settings


def notice(app):
    return app.window.notice.text() if app.window.notice.isVisible() else ""


def test_the_person_is_told_which_folder_takes_no_match(launch, tmp_path):
    (tmp_path / "history").touch()
    app = launch(language="en")
    app.matches.make_current(finished_record())
    until(lambda: "history" in notice(app))


@pytest.mark.parametrize(("language", "full"), [("en", "the disk is full"), ("ar", "القرص ممتلئ")])
@pytest.mark.parametrize("subject", ["match", "settings"])
def test_a_full_disk_is_named_and_so_is_the_end_of_it(launch, disk, subject, language, full):
    app, disk.refuses = launch(language=language), "write"
    app.matches.make_current(unfinished_record()) if subject == "match" else app.settings.change(volume=5)
    until(lambda: notice(app))
    assert full in notice(app)
    disk.refuses = ""
    until(lambda: notice(app) and full not in notice(app))
    assert language == "ar" or subject in notice(app)


def test_two_versions_are_told_of_once(launch, tmp_path):
    put(tmp_path / "current.trix", replace(unfinished_record(), id="a"))
    put(tmp_path / "current (conflicted copy).trix", replace(unfinished_record(seed=1), id="a"))
    told = []
    for _ in range(2):
        app = launch(language="en")
        app.matches.load()
        app.matches.flush()
        told.append("keeps both" in notice(app))
        app.window.close()
    assert told == [True, False]


def test_the_table_lives_through_a_start_a_change_of_settings_and_an_end_while_no_write_ends(
    launch, tmp_path, disk
):
    app = launch(language="en")
    app.matches.make_current(former := unfinished_record(seed=1))
    rules = Rules(game=Game.COMPLEX, kingdoms=1)
    actions = sum(1 for _ in play_randomly(unfinished_record(0, rules=rules).match, random.Random(0)))
    record = unfinished_record(actions - 6, rules=rules)
    app.matches.flush()

    disk.awake.clear()
    app.routes.play(record)
    app.settings.change(volume=5)
    until(lambda: press(app, Key.Key_Return) or record.match.over)
    assert on_disk(tmp_path) == positions(former)

    disk.awake.set()
    until(lambda: on_disk(tmp_path / "history") and Settings(tmp_path, {}).now.volume == 5)
    app.matches.flush()
    assert on_disk(tmp_path) == positions(former, record)
