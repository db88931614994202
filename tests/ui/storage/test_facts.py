import shutil
from datetime import date
from pathlib import Path

import pytest

from trix.facts import LessonDone, PuzzleTried
from ui.storage.facts import MOST_FILES, Facts


@pytest.fixture
def facts(tmp_path, owner):
    """Opens the facts in a folder, and saves these lessons there, each in a file of its own."""

    def facts(*lessons, folder="here"):
        opened = Facts(tmp_path / folder, owner)
        for name in lessons:
            opened.add(LessonDone(name))
        opened.flush()
        return opened

    return facts


def files(tmp_path):
    return sorted((tmp_path / "here" / "progress").iterdir())


def test_a_fact_is_kept_once_and_found_by_its_kind(facts, tmp_path):
    tried = PuzzleTried("lesson", date(2026, 1, 2), True)
    (first := facts("king", "king")).add(tried)
    first.flush()
    assert (facts().of(LessonDone), facts().of(PuzzleTried)) == ([LessonDone("king")], [tried])
    assert len(files(tmp_path)) == 2


def test_facts_that_arrive_are_taken_in_and_announced(facts, tmp_path, qtbot):
    here = facts("king")
    facts("queens", folder="there")
    shutil.copytree(tmp_path / "there", tmp_path / "here", dirs_exist_ok=True)
    with qtbot.waitSignal(here.changed):
        here.refresh()
    assert here.lessons == {"king", "queens"}


@pytest.mark.parametrize("damage", [b"\0" * 9, b'{"fact":"lesson"', b'{"fact":"lesson","name":"\xff"}', b"7"])
def test_joining_files_keeps_every_line_and_damage_costs_only_its_own(facts, tmp_path, damage):
    names = set(map(str, range(MOST_FILES + 1)))
    facts(*names)
    files(tmp_path)[0].write_bytes(damage + b"\r\n" + files(tmp_path)[0].read_bytes())
    (opened := facts()).tidy()
    opened.flush()
    [whole] = files(tmp_path)
    assert facts().lessons == names and damage in whole.read_bytes().splitlines()


def test_a_file_that_another_program_holds_is_read_later_and_never_joined_away(facts, monkeypatch):
    names = set(map(str, range(MOST_FILES + 1)))
    joining = facts(*names)

    def held(path):
        raise PermissionError(path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", held)
        late = facts()
        joining.tidy()
        joining.writer.flush()
    assert late.lessons == set()
    late.refresh()
    assert late.lessons == names


def test_facts_whose_files_vanish_are_written_again(facts, tmp_path):
    opened = facts("king")
    shutil.rmtree(tmp_path / "here")
    opened.flush()
    assert facts().lessons == {"king"}
