"""Saving in a folder that only the game changes. test_copied_folder.py has the rest."""

import itertools
import random
import shutil
from pathlib import Path

import pytest

from tests.bad_records import GOOD, changed
from tests.builders import play_randomly
from tests.stored import finish, finished_record, on_disk, positions, unfinished_record
from trix import Match, Record, dumps, load
from ui.storage.matches import MatchStore
from ui.storage.records import read
from ui.storage.writer import Trouble


def play(store, *records):
    for record in records:
        store.make_current(record)
        store.flush()


def test_every_action_and_every_undo_is_there_after_a_restart(start, tmp_path):
    store, record = start(), unfinished_record(0)
    play(store, record)
    for number, _ in enumerate(itertools.islice(play_randomly(record.match, random.Random(0)), 12)):
        if number % 5 == 4:
            record.match.take_back(len(record.match.deal.history) - 3)
        store.save(record)
        store.flush()
        assert dumps(start().current) == dumps(record)
    assert (on_disk(tmp_path), store.said) == (positions(record), [])


def test_a_finished_match_goes_to_the_history_once(start, tmp_path):
    store, record = start(), unfinished_record()
    play(store, record)
    store.save(finish(record))
    store.save(record)
    store.flush()
    [path] = tmp_path.rglob("*.trix")
    assert (store.current, path.parent.name, load(path).finished) == (None, "history", record.finished)


def test_twin_matches_finished_in_one_second_are_both_kept(start, tmp_path):
    model = finished_record()
    play(start(), *(Record(model.match, finished=model.finished) for _ in range(2)))
    assert on_disk(tmp_path) == positions(model, model)


def test_a_new_match_shelves_the_old_unless_nobody_acted_in_it(start, tmp_path):
    store, first, second = start(), unfinished_record(), unfinished_record(seed=1)
    play(store, first, Record(Match.start()), second)
    play(store, read(tmp_path / "unfinished" / f"{first.id}.trix"))
    assert {path.name for path in tmp_path.rglob("*.trix")} == {"current.trix", f"{second.id}.trix"}
    assert (start().current.id, store.said) == (first.id, [])


def test_a_match_started_before_loading_does_not_replace_the_saved_one(tmp_path, owner):
    records = [unfinished_record(), unfinished_record(seed=1)]
    for record in records:
        play(MatchStore(tmp_path, owner), record)
    assert on_disk(tmp_path) == positions(*records)


@pytest.mark.parametrize(
    "content", [b"", GOOD[:150].encode(), bytes(999), b"\xfe\x91" * 99, changed(version=2).encode()], ids=len
)
def test_a_damaged_or_newer_match_is_set_aside_byte_for_byte(start, tmp_path, content):
    for name in ("set-aside-1.trix", "set-aside-2.trix"):
        (tmp_path / "current.trix").write_bytes(content)
        store = start()
        assert (store.aside.path, store.current) == (tmp_path / name, None)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [content] * 2


def test_a_damaged_match_that_cannot_be_moved_yet_is_not_overwritten(start, tmp_path, disk):
    (tmp_path / "current.trix").write_bytes(b"precious")
    disk.refuses = "rename"
    play(store := start(), record := unfinished_record())
    disk.refuses = ""
    store.flush()
    assert (tmp_path / "set-aside-1.trix").read_bytes() == b"precious"
    assert dumps(load(tmp_path / "current.trix")) == dumps(record)


@pytest.mark.parametrize(("refusal", "cause"), [("write", Trouble.FULL), ("rename", Trouble.LOCKED)])
def test_a_failing_disk_is_named_once_and_saving_resumes_by_itself(
    start, tmp_path, qtbot, disk, refusal, cause
):
    store = start()
    first, second, third = (unfinished_record(seed=seed) for seed in range(3))
    play(store, first)
    saved = (tmp_path / "current.trix").read_bytes()
    disk.refuses = refusal
    store.save(finish(first))
    play(store, second, third)
    assert store.held() == [first, second, third]
    assert [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()] == [saved]
    disk.refuses = ""
    qtbot.waitUntil(lambda: store.said == [cause, None])
    assert (on_disk(tmp_path), store.held()) == (positions(first, second, third), [third])


@pytest.mark.parametrize("name", ["history", "unfinished"])
def test_a_folder_that_takes_no_file_holds_up_no_save_and_loses_no_match(start, tmp_path, name):
    (tmp_path / name).write_bytes(b"not a folder")
    store = start()
    records = [finish(unfinished_record()), unfinished_record(seed=1), unfinished_record(seed=2)]
    play(store, *records)
    assert (store.said, on_disk(tmp_path)) == ([tmp_path / name], positions(*records))
    assert (tmp_path / name).read_bytes() == b"not a folder"
    (tmp_path / name).unlink()
    assert start().current.id == records[2].id
    assert on_disk(tmp_path) == positions(*records)
    assert list(tmp_path.glob("*.trix")) == [tmp_path / "current.trix"]


def test_a_match_that_waits_for_its_folder_can_be_resumed_or_deleted(start, tmp_path):
    (tmp_path / "unfinished").touch()
    store, first, second = start(), unfinished_record(), unfinished_record(seed=1)
    play(store, first, second, first)
    assert on_disk(tmp_path) == positions(first, second)
    store.discard(second)
    store.flush()
    assert list(tmp_path.glob("*.trix")) == [tmp_path / "current.trix"]


def test_a_file_that_cannot_be_removed_holds_up_no_save(start, tmp_path, monkeypatch):
    store, first, second = start(), unfinished_record(), unfinished_record(seed=1)
    play(store, first, second)

    def refuse(path, unlink=Path.unlink):
        if path.parent.name == "unfinished":
            raise PermissionError(path)
        unlink(path)

    monkeypatch.setattr(Path, "unlink", refuse)
    play(store, first)
    next(play_randomly(first.match, random.Random(0)))
    store.save(first)
    store.discard(second)
    store.flush()
    assert (dumps(load(tmp_path / "current.trix")), store.said) == (dumps(first), ["not_deleted"])


def test_a_folder_in_place_of_the_current_file_is_moved_aside(start, tmp_path):
    store = start()
    (tmp_path / "current.trix").mkdir()
    play(store, record := unfinished_record())
    assert dumps(load(tmp_path / "current.trix")) == dumps(record)
    assert (tmp_path / "set-aside-1.trix").is_dir()


def test_a_data_folder_that_vanishes_is_made_again_with_the_match_in_it(start, tmp_path):
    play(store := start(), record := unfinished_record())
    shutil.rmtree(tmp_path)
    store.flush()
    assert (on_disk(tmp_path), store.said) == (positions(record), [])


def test_a_match_that_was_undone_to_its_start_is_kept(start, tmp_path):
    store, undone, fresh = start(), unfinished_record(0), unfinished_record(1)
    undone.match.take_back(0)
    undone.note_help()
    play(store, undone, fresh)
    assert on_disk(tmp_path) == positions(undone, fresh)
