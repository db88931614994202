"""The cases by name: saving, failing disks, and copies from elsewhere. test_one_rule.py mixes them."""

import os
import random
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.bad_records import GOOD, changed
from tests.builders import play_randomly
from tests.stored import START, finish, finished_record, on_disk, positions, put, unfinished_record
from trix import Match, Record, dumps, load, loads
from trix.game.tree import Variation
from ui.storage.writer import Trouble

ID = "5f1c0a9be2d47386"


def play(store, *records):
    for record in records:
        store.make_current(record)
        store.flush()


def state(actions, **info):
    return replace(unfinished_record(actions), id=ID, **info)


def another_way(actions):
    """The same match, with another last action."""
    record = state(actions)
    last = record.match.deal.decisions[-1]
    done = record.match.deal.actions[last]
    record.match.take_back(last)
    record.match.apply(next(action for action in record.match.legal() if action != done))
    return record


def folders(root):
    return sorted(path.parent.name for path in root.rglob("*.trix"))


def test_every_action_and_every_undo_is_there_after_a_restart(start, tmp_path):
    play(start(), unfinished_record(0))
    rng = random.Random(0)
    for number in range(12):
        record = (store := start()).current
        next(play_randomly(record.match, rng))
        if number % 5 == 4:
            record.match.take_back(len(record.match.deal.history) - 3)
        play(store, record)
        assert dumps(start().current) == dumps(record)
    assert folders(tmp_path) == ["unfinished"]


def test_a_finished_match_goes_to_the_history_once_and_the_one_before_it_is_offered(start, tmp_path):
    play(store := start(), left := unfinished_record(seed=1), record := unfinished_record())
    store.save(finish(record))
    store.save(record)
    store.flush()
    [path] = tmp_path.glob("history/*")
    assert (load(path).finished, folders(tmp_path)) == (record.finished, ["history", "unfinished"])
    assert store.current is left and start().current.id == left.id


def test_twin_matches_finished_in_one_second_are_both_kept(start, tmp_path):
    model = finished_record()
    play(start(), *(Record(model.match, finished=model.finished) for _ in range(2)))
    assert on_disk(tmp_path) == positions(model, model)


def test_a_match_stays_unfinished_unless_nobody_acted_in_it(start, tmp_path):
    first, undone, last = unfinished_record(), unfinished_record(0, seed=1), unfinished_record(seed=2)
    undone.note_help()
    play(start(), first, undone, Record(Match.start()))
    play(store := start(), last)
    assert on_disk(tmp_path) == positions(first, undone, last)
    assert store.unfinished(most=1) == [last]
    assert [record.id for record in store.unfinished("MATCH 1")] == [undone.id]


@pytest.mark.parametrize("place", ["current.trix", "unfinished/a.trix"])
@pytest.mark.parametrize(
    "content", [b"", GOOD[:150].encode(), bytes(999), changed(version=2).encode()], ids=len
)
def test_a_damaged_or_newer_match_is_set_aside_byte_for_byte_and_told_of_once(
    start, tmp_path, content, place
):
    os.utime(put(tmp_path / "unfinished" / "older.trix", state(30)), (1e9, 1e9))
    (tmp_path / place).write_bytes(content)
    path, _ = (store := start()).damaged
    assert (path.parent, path.read_bytes(), store.current.id) == (tmp_path, content, ID)
    assert start().damaged is None


@pytest.mark.parametrize(("refusal", "cause"), [("write", Trouble.FULL), ("rename", Trouble.LOCKED)])
def test_a_failing_disk_is_named_and_saving_resumes_by_itself(start, tmp_path, qtbot, disk, refusal, cause):
    first, second, third = (unfinished_record(seed=seed) for seed in range(3))
    play(store := start(), first)
    saved = dumps(first)
    disk.refuses = refusal
    store.save(finish(first))
    play(store, second, third)
    assert (store.writer.trouble, store.unfinished(), len(store.unsaved())) == (cause, [third, second], 3)
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == [saved]
    disk.refuses = ""
    qtbot.waitUntil(lambda: not store.unsaved())
    assert (on_disk(tmp_path), store.writer.trouble) == (positions(first, second, third), None)


@pytest.mark.parametrize("name", ["history", "unfinished"])
def test_a_folder_that_takes_no_file_holds_up_no_save_and_loses_no_match(start, tmp_path, name):
    (tmp_path / name).write_bytes(b"not a folder")
    records = [finish(unfinished_record()), unfinished_record(seed=1)]
    play(store := start(), *records)
    assert (store.writer.trouble, on_disk(tmp_path)) == (None, positions(*records))
    assert start().current.id == records[1].id
    (tmp_path / name).unlink()
    start()
    assert (on_disk(tmp_path), folders(tmp_path)) == (positions(*records), ["history", "unfinished"])


def test_a_file_that_cannot_be_removed_holds_up_no_save(start, monkeypatch):
    play(start(), state(30))

    def refuse(path):
        raise PermissionError(path)

    monkeypatch.setattr(Path, "unlink", refuse)
    play(store := start(), state(40))
    assert (store.writer.trouble, list(map(dumps, start().unfinished()))) == (None, [dumps(state(40))])


def test_a_data_folder_that_vanishes_is_made_again_with_the_match_in_it(start, tmp_path):
    play(store := start(), record := unfinished_record())
    shutil.rmtree(tmp_path)
    store.flush()
    assert on_disk(tmp_path) == positions(record)


@pytest.mark.parametrize("place", [f"unfinished/{ID}.trix", "current (conflicted copy).trix"])
@pytest.mark.parametrize(("current", "other"), [(5, 250), (250, 5), (250, 250)])
def test_the_copy_that_is_further_on_is_resumed(start, tmp_path, place, current, other):
    put(tmp_path / "current.trix", state(current))
    put(tmp_path / place, state(other))
    [record] = (store := start()).unfinished()
    assert dumps(record) == dumps(state(250))
    play(store, finish(record))
    assert folders(tmp_path) == ["history"]


def test_copies_that_differ_or_say_more_are_all_kept(start, tmp_path):
    put(tmp_path / "current.trix", state(30))
    put(tmp_path / "unfinished" / f"{ID}.trix", another_way(25))
    path = put(tmp_path / "unfinished" / f"{ID}-2.trix", state(20, unknown={(): {"note": "precious"}}))
    first, second = (store := start()).unfinished()
    play(store, finish(first))
    assert dumps(store.current) == dumps(second) == dumps(another_way(25))
    assert "precious" in path.read_text()


@pytest.mark.parametrize("last_state", [False, True])
def test_an_earlier_state_of_a_finished_match_is_not_offered(start, tmp_path, last_state):
    path = put(tmp_path / "history" / f"2025-01-01-{ID}.trix", state(999, finished=START))
    put(tmp_path / "current.trix", state(999 if last_state else 30))
    assert (start().current, dumps(load(path))) == (None, dumps(state(999, finished=START)))
    assert "unfinished" not in folders(tmp_path)


def test_what_is_put_over_the_file_of_the_match_in_play_is_kept(start, tmp_path):
    play(store := start(), mine := state(30))
    put(next(tmp_path.rglob("*.trix")), other := unfinished_record(seed=1))
    next(play_randomly(mine.match, random.Random(0)))
    play(store, mine)
    assert on_disk(tmp_path) == positions(mine, other)


def test_a_match_that_was_played_on_elsewhere_is_continued_from_there(start, tmp_path):
    play(store := start(), state(30))
    put(tmp_path / "unfinished" / f"{ID}-0.trix", state(40))
    assert list(map(dumps, store.unfinished())) == [dumps(state(40))]


def test_a_match_played_with_the_clock_at_1970_reaches_the_history(start, tmp_path):
    play(start(), record := state(999, finished=START.replace(year=1970)))
    assert on_disk(tmp_path / "history") == positions(record)


def test_notes_on_a_finished_match_can_be_changed_and_those_from_two_computers_are_joined(start, tmp_path):
    for name, starts in (("desk", (0, 1)), ("laptop", (0, 2))):
        notes = tuple(Variation(0, place, note=name) for place in starts)
        put(tmp_path / "history" / f"{ID}-{name}.trix", state(999, finished=START, variations=notes))
    record = (store := start()).find(ID)
    assert [sorted(each.note.split()) for each in record.variations] == [
        ["desk", "laptop"],
        ["desk"],
        ["laptop"],
    ]
    record.variations = record.variations[1:2]
    store.save(record)
    store.flush()
    assert [load(path).variations for path in tmp_path.rglob("*.trix")] == [record.variations]


def test_an_entered_deal_lies_apart_and_a_correction_replaces_it(start, tmp_path):
    def entered(hand):
        text = changed(deals=[{"hands": [f"{hand} ?", "?", "?", "?"]}])
        return replace(loads(text), id=ID, entered=True)

    for hand in ("QS", "KH"):
        (store := start()).find(ID)
        store.save(entered(hand))
        store.flush()
    assert (on_disk(tmp_path / "entered"), start().current) == (positions(entered("KH")), None)


@pytest.mark.parametrize(("days", "kept"), [(30, True), (31, False)])
def test_a_deleted_match_can_be_brought_back_for_thirty_days(start, tmp_path, days, kept):
    play(store := start(), record := state(30))
    store.delete(record)
    assert store.current is None
    store.flush()
    [path] = tmp_path.rglob("*.trix")
    path.rename(path.with_name(f"{date.today() - timedelta(days)}{path.name[10:]}"))
    store = start()
    assert store.find(ID) is None
    if found := store.find(ID, also_deleted=True):
        store.restore(found)
    store.flush()
    assert folders(tmp_path) == ["unfinished"] * kept
