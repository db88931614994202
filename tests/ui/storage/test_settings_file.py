import json
import shutil
from dataclasses import fields
from pathlib import Path

import pytest

from tests.stored import RELEASED
from trix import Game, Rules
from ui.storage.choices import Speed
from ui.storage.preferences import Preferences
from ui.storage.settings import Settings
from ui.storage.writer import Trouble

pytestmark = pytest.mark.usefixtures("qapp")


def read(folder, document):
    (folder / "settings.json").write_text(json.dumps(document))
    return Settings(folder, {}).now


def test_a_change_is_announced_and_kept(tmp_path, qtbot):
    settings = Settings(tmp_path / "new" / "folder", {})
    with qtbot.waitSignal(settings.changed):
        settings.change(name="سلمى", introduce_contracts=False, rules=Rules(game=Game.COMPLEX), volume=0)
    settings.flush()
    assert Settings(tmp_path / "new" / "folder", {}).now == settings.now != Preferences()


@pytest.mark.parametrize(
    "content", [b"", b'{"language": "e', bytes(300), b"\xff\x81", b"[]", b"[" * 99_999], ids=len
)
def test_a_damaged_file_gives_the_defaults_and_is_kept(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    settings, kept = Settings(tmp_path, {}), []
    settings.set_aside.connect(lambda path, _: kept.append(path))
    assert settings.now == Preferences()
    for volume in (5, 6):
        settings.change(volume=volume)
        settings.flush()
    assert [path.read_bytes() for path in kept] == [content]
    assert Settings(tmp_path, {}).now.volume == 6


@pytest.mark.parametrize("wrong", [None, -1, 2.5, [[]], {"game": []}])
def test_no_field_takes_a_value_of_the_wrong_kind(tmp_path, wrong):
    assert read(tmp_path, {field.name: wrong for field in fields(Preferences)}) == Preferences()


@pytest.mark.parametrize(
    "wrong",
    [
        {"language": "fr"},
        {"felt": "plaid"},
        {"back": ""},
        {"speed": "warp"},
        {"volume": 101},
        {"volume": True},
        {"four_colour": "false"},
        {"levels": ["easy", "easy"]},
        {"characters": ["hala", "hala", "nadim"]},
        {"characters": ["hala", "nobody", "nadim"]},
    ],
    ids=str,
)
def test_a_bad_field_does_not_take_the_others_with_it(tmp_path, wrong):
    assert read(tmp_path, wrong | {"muted": True}) == Preferences(muted=True)


@pytest.mark.parametrize(
    ("wrong", "key"),
    [
        ({"volume": "loud"}, "volume"),
        ({"rules": {"kingdoms": "1"}}, "kingdoms"),
        ({"rules": {"kingdoms": 9}}, "kingdoms"),
    ],
)
def test_a_bad_value_is_named_and_its_file_is_kept(tmp_path, launch, wrong, key):
    read(tmp_path, wrong)
    app = launch(language="en")
    app.settings.change(muted=True)
    app.settings.flush()
    assert [json.loads(path.read_text()) for path in tmp_path.glob("settings-set-aside-*")] == [wrong]
    assert key in app.window.notice.text()


def test_a_bad_rule_does_not_take_the_other_rules_with_it(tmp_path):
    assert read(tmp_path, {"rules": {"kingdoms": 9, "partnership": True}}).rules == Rules(partnership=True)


def test_the_first_releases_settings_have_no_bad_value(tmp_path):
    shutil.copy(RELEASED / "settings.json", tmp_path)
    settings = Settings(tmp_path, {})
    settings.change(volume=5)
    settings.flush()
    assert [path.name for path in tmp_path.iterdir()] == ["settings.json"]


def test_a_name_is_cleaned(tmp_path):
    assert read(tmp_path, {"name": " \u202eSami\n" + "x" * 99}).name == "Sami " + "x" * 15


def test_keys_of_a_newer_release_survive(tmp_path):
    read(tmp_path, {"version": 2, "hat": "tarboosh"})
    settings = Settings(tmp_path, {})
    settings.change(volume=5)
    settings.flush()
    assert json.loads((tmp_path / "settings.json").read_text()).items() >= {
        ("version", 2),
        ("hat", "tarboosh"),
    }


def test_an_override_is_never_saved_and_ends_when_its_field_is_changed(tmp_path):
    settings = Settings(tmp_path, {"speed": "instant", "language": "en"})
    settings.change(language="ar", volume=5)
    settings.flush()
    assert settings.now == Preferences(speed=Speed.INSTANT, volume=5)
    assert Settings(tmp_path, {}).now == Preferences(volume=5)


def test_a_change_on_a_full_disk_holds_is_reported_and_is_saved_later(tmp_path, qtbot, disk):
    settings, said = Settings(tmp_path, {}), []
    settings.writer.trouble_changed.connect(lambda: said.append(settings.writer.trouble))
    disk.refuses = "write"
    settings.change(volume=5)
    settings.flush()
    assert (settings.now.volume, list(tmp_path.iterdir()), said) == (5, [], [Trouble.FULL])
    disk.refuses = ""
    qtbot.waitUntil(lambda: said == [Trouble.FULL, None])
    assert Settings(tmp_path, {}).now.volume == 5


def test_settings_that_vanish_are_written_again(tmp_path):
    read(tmp_path, {"volume": 5})
    settings = Settings(tmp_path, {})
    (tmp_path / "settings.json").unlink()
    settings.flush()
    assert Settings(tmp_path, {}).now.volume == 5


def test_a_file_that_another_program_holds_at_the_start_is_read_later_and_kept(tmp_path, monkeypatch):
    read(tmp_path, {"name": "Salma", "volume": 5})

    def held(path, *_):
        raise PermissionError(path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", held)
        settings = Settings(tmp_path, {})
        settings.change(muted=True)
        settings.flush()
    assert not settings.loaded
    settings.flush()
    settings.read()
    assert settings.now == Settings(tmp_path, {}).now == Preferences(name="Salma", volume=5, muted=True)
    assert [path.name for path in tmp_path.iterdir()] == ["settings.json"]


def test_a_change_leaves_what_another_computer_has_changed_meanwhile(tmp_path):
    settings = Settings(tmp_path, {})
    read(tmp_path, {"felt": "blue"})
    settings.change(volume=5)
    settings.flush()
    assert Settings(tmp_path, {}).now == Preferences(felt="blue", volume=5)
