"""What the person sees of saving: a warning, a question, and a table that does not wait for the disk."""

import errno
import os
import random
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.builders import play_randomly
from tests.stored import on_disk, positions, unfinished_record
from tests.ui.driver import Key, press, shown, until
from trix import Game, Rules, loads
from trix.facts import LessonDone
from ui.kit.backups import back_up
from ui.storage.backup import unpack
from ui.storage.cache import Cache
from ui.storage.facts import decode
from ui.storage.settings import Settings


def warning(app):
    return app.window.warning.text() if app.window.warning.isVisible() else ""


@pytest.fixture
def unsaved(launch, disk):
    """A game in which a match and a lesson could not be saved, and whose window was then to close."""
    app, disk.refuses = launch(language="en"), "rename"
    app.matches.make_current(unfinished_record())
    app.facts.add(LessonDone("king"))
    for _ in range(2):
        app.window.close()
    assert (app.window.isVisible(), len(app.window.pages)) == (True, 2)
    assert "the data folder is locked" in shown(app)
    yield app
    disk.refuses = ""


@pytest.mark.parametrize(("language", "full"), [("en", "the disk is full"), ("ar", "القرص ممتلئ")])
def test_a_warning_names_a_full_disk_until_everything_is_saved(launch, disk, language, full):
    app = launch(language=language)
    for change in (
        lambda: app.matches.make_current(unfinished_record()),
        lambda: app.settings.change(volume=5),
        lambda: app.facts.add(LessonDone("king")),
    ):
        disk.refuses = "write"
        change()
        until(lambda: full in warning(app))
        app.routes.home()
        assert full in warning(app)
        disk.refuses = ""
        until(lambda: not warning(app))


def test_trying_again_closes_the_window_only_once_the_disk_takes_the_match(unsaved, disk, tmp_path):
    unsaved.window.page.named("answer-1").click()
    assert unsaved.window.notice.isVisible()
    assert not unsaved.window.notice.geometry().intersects(unsaved.window.warning.geometry())
    disk.refuses = ""
    unsaved.window.page.named("answer-1").click()
    assert (unsaved.window.isVisible(), on_disk(tmp_path)) == (False, positions(unfinished_record()))


def test_unsaved_play_can_be_given_up(unsaved):
    unsaved.window.page.named("answer-2").click()
    assert not unsaved.window.isVisible()


def test_unsaved_play_can_be_saved_somewhere_else(unsaved, monkeypatch, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("stick") / "mine.zip"
    names = iter(["", str(elsewhere)])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (next(names), ""))
    monkeypatch.setattr("ui.kit.files.write_atomically", Path.write_bytes)
    press(unsaved, Key.Key_Return)
    assert unsaved.window.isVisible()
    press(unsaved, Key.Key_Return)
    [packed] = unpack(elsewhere)
    assert positions(*(loads(data) for *_, data in packed.records)) == positions(unfinished_record())
    assert (list(decode(LessonDone, packed.lines)), unsaved.window.isVisible()) == (
        [LessonDone("king")],
        False,
    )


def test_a_folder_that_may_not_be_read_stops_a_backup_but_not_the_game_or_the_rescue(
    unsaved, monkeypatch, tmp_path, tmp_path_factory
):
    def refusing(call):
        def refuse(path, *arguments, **options):
            if str(path).startswith(f"{tmp_path}{os.sep}"):
                raise PermissionError(errno.EACCES, "refused", str(path))
            return call(path, *arguments, **options)

        return refuse

    elsewhere = tmp_path_factory.mktemp("stick") / "mine.zip"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(elsewhere), ""))
    monkeypatch.setattr("ui.kit.files.write_atomically", Path.write_bytes)
    with monkeypatch.context() as closed:
        for name in ("stat", "lstat", "listdir", "scandir"):
            closed.setattr(os, name, refusing(getattr(os, name)))
        unsaved.routes.home()
        assert Cache(tmp_path, "any", int).get("question") is None
        back_up(unsaved)
        assert ("cannot be read just now" in shown(unsaved), elsewhere.exists()) == (True, False)
        unsaved.window.close()
        press(unsaved, Key.Key_Return)
    assert (unpack(elsewhere)[0].match_count, unsaved.window.isVisible()) == (1, False)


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
