import time
from datetime import date

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from tests.occasions import played
from tests.stored import finished_record, on_disk, positions, unfinished_record
from tests.ui.driver import Key, click, press, shown, until
from trix import Game
from trix.cafes.daily import match_of
from trix.facts import LessonDone
from trix.record import Gender
from ui.storage import backup
from ui.storage.facts import Facts
from ui.storage.people import Left, People

pytestmark = pytest.mark.usefixtures("jobs_at_hand")


@pytest.fixture
def family(launch):
    """Salma has a match and a lesson. Rana has just been added, and is playing."""
    app = launch()
    app.settings.change(name="Salma", language="en", volume=5)
    app.matches.make_current(unfinished_record())
    app.facts.add(LessonDone("king"))
    for name in ("people", "add", "face-3"):
        click(app, name)
    for typed in ("", "salma"):
        QTest.keyClicks(app.window.page.named("name"), typed)
        press(app, Key.Key_Return)
        assert app.prefs.name == "Salma"
    app.window.page.named("name").selectAll()
    QTest.keyClicks(app.window.page.named("name"), "Rana")
    press(app, Key.Key_Return)
    return app


def test_each_person_has_their_own_game_and_the_next_start_opens_the_last(family, tmp_path):
    app = family
    assert (app.prefs.name, app.prefs.gender, app.prefs.language) == ("Rana", Gender.FEMALE, "en")
    assert (app.prefs.volume, app.matches.current, app.facts.lessons) == (60, None, set())
    assert [(each.name, each.facts.lessons) for each in app.people.others()] == [("Salma", {"king"})]
    app.matches.make_current(finished_record())
    app.flush()
    assert People(tmp_path).playing == app.folder
    assert on_disk(tmp_path / "people") == positions(finished_record())
    click(app, "people")
    click(app, "person-0")
    assert (app.folder, app.prefs.volume, "Continue" in shown(app)) == (tmp_path, 5, True)


@pytest.mark.parametrize(("days", "kept"), [(29, True), (31, False)])
def test_a_deleted_person_can_be_brought_back_for_thirty_days(
    family, launch, tmp_path, monkeypatch, days, kept
):
    for name in ("people", "person-0", "people", "delete", "answer-1"):
        click(family, name)
    assert (family.prefs.name, family.people.others()) == ("Rana", [])
    family.window.close()
    later = time.time() + days * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    app = launch()
    app.flush()
    click(app, "people")
    assert ("Bring back Salma" in shown(app), len(on_disk(tmp_path))) == (kept, kept)
    if kept:
        click(app, "restore-0")
        assert (app.prefs.name, app.facts.lessons, len(app.people.others())) == ("Salma", {"king"}, 1)
    else:
        assert [person.name for person in app.people.everyone()] == ["Rana"]


def test_a_backup_is_written_and_merged_from_the_page(family, tmp_path, tmp_path_factory, monkeypatch):
    app, path = family, tmp_path_factory.mktemp("stick") / "ours.zip"
    for dialog in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    click(app, "people")
    click(app, "back-up")
    next(tmp_path.rglob("*.trix")).unlink()
    click(app, "merge")
    assert "Salma: 1 match" in shown(app)
    assert on_disk(tmp_path) == []
    press(app, Key.Key_Return)
    until(lambda: "1 match was added" in app.window.notice.text())
    assert on_disk(tmp_path / "unfinished") == positions(unfinished_record())
    path.write_bytes(path.read_bytes()[:200])
    click(app, "merge")
    assert "The backup is damaged" in shown(app)


def test_a_new_computer_does_not_seat_a_person_whom_the_backup_has_deleted(launch, tmp_path_factory):
    old = tmp_path_factory.mktemp("old")
    for folder, fact in ((old, Left(time.time())), (old / "people" / "0000000a", LessonDone("king"))):
        (facts := Facts(folder)).add(fact)
        facts.flush()
    (path := old / "ours.zip").write_bytes(backup.pack(People(old), facts, b'{"name": "Rana"}', []))
    app = launch(language="en")
    app.open_file(path)
    press(app, Key.Key_Return)
    until(lambda: "is merged" in app.window.notice.text())
    assert (app.prefs.name, app.people.others()) == ("Rana", [])


def test_each_sees_the_others_result_in_todays_match(family, held_jobs):
    record = played(match_of(date.today(), Game.CLASSIC))
    family.matches.make_current(record)
    family.switch_to(family.people.root)
    family.routes.todays_match()
    assert f"Rana {abs(record.match.totals[0])}" in shown(family).replace("+", "").replace("−", "")


def test_the_other_unfinished_matches_are_one_step_from_home(launch):
    app = launch(language="en")
    for seed, offered in enumerate([False, True]):
        app.matches.make_current(unfinished_record(seed=seed))
        app.routes.home()
        assert ("Continue another" in shown(app)) == offered
    app.flush()
    click(app, "others")
    until(lambda: app.window.page.named("matches").model().rowCount() == 2)
