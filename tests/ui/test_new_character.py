"""A character is one row, one file of talk and one drawing."""

import shutil

import pytest

from tests.ui.driver import click
from trix import locations
from trix.ai import CHARACTERS, PLAYERS
from trix.cafes import challenge
from trix.cafes.challenge import Challenge
from trix.cafes.fixture import Fixture, Guest, in_character
from trix.game.rules import Rules
from trix.record import Gender
from trix.record.chat_line import Flaw, LineError
from trix.statistics import Summary
from ui.table.talk.script import script

TALK = """
[about]
name.ar = "مها"
name.en = "Maha"
introduction.ar = "جديدة في الحي."
introduction.en = "New to the neighbourhood."
drink = "mate"

[welcome.0]
ar = "مرحبا"
en = "Hello"
"""


def add_row(monkeypatch):
    row = CHARACTERS["abu_samer"]._replace(gender=Gender.FEMALE)
    monkeypatch.setitem(CHARACTERS, "maha", row)
    monkeypatch.setitem(PLAYERS, "maha", row.preset)


def test_a_new_character_can_be_chosen_and_sits_at_the_table(launch, monkeypatch, tmp_path_factory):
    root = tmp_path_factory.mktemp("bundled")
    resources = shutil.copytree(locations.bundled("resources"), root / "resources")
    (resources / "talk" / "maha.toml").write_text(TALK, encoding="utf-8")
    shutil.copy(resources / "people" / "hala.svg", resources / "people" / "maha.svg")
    app = launch(language="en", code="newcomer")
    monkeypatch.setattr(locations, "_ROOT", root)
    add_row(monkeypatch)
    for name in ("new", "seat-1", "maha"):
        click(app, name)
    assert "New to the neighbourhood." in " ".join(app.window.page.lines())
    click(app, "start")
    seating = app.window.page.play.seating
    assert (seating.name(1), seating.gender(1), seating.level(1)) == ("Maha", Gender.FEMALE, "maha")
    assert not app.window.grab().isNull()
    assert [line.text() for line in script("maha")["welcome"]] == ["Hello"]
    assert Fixture.of(Summary.of(app.matches.current, 0)).company[0] == Guest("maha", "maha")


def test_a_challenge_carries_a_new_character_and_older_lines_stay_the_same(monkeypatch):
    usual = Challenge(Fixture("thursday", Rules(), in_character("karim", "widad", "ziad")))
    line = challenge.write(usual)
    with monkeypatch.context() as patch:
        add_row(patch)
        assert challenge.write(usual) == line
        new = Fixture("thursday", Rules(), (Guest("maha", "maha"), Guest("maha", "easy"), Guest("", "maha")))
        line = challenge.write(Challenge(new))
        assert challenge.read(line).fixture == new
    with pytest.raises(LineError) as refusal:
        challenge.read(line)
    assert refusal.value.flaw is Flaw.NEWER
