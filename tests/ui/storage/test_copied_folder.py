"""Backups, a second computer and sync tools: the cases by name. test_one_rule.py mixes them."""

from dataclasses import replace

import pytest

from tests.stored import START, finish, on_disk, positions, put, unfinished_record
from trix import dumps, load

ID = "5f1c0a9be2d47386"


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


@pytest.mark.parametrize("place", [f"unfinished/{ID}.trix", "current (conflicted copy).trix"])
@pytest.mark.parametrize(("current", "other"), [(5, 250), (250, 5), (250, 250)])
def test_the_copy_that_is_further_on_is_resumed(start, tmp_path, place, current, other):
    put(tmp_path / "current.trix", state(current))
    put(tmp_path / place, state(other))
    store = start()
    assert (dumps(store.current), store.said) == (dumps(state(250)), [])
    assert on_disk(tmp_path) == positions(state(250))


@pytest.mark.parametrize("place", [f"unfinished/{ID}.trix", "current (conflicted copy).trix"])
def test_copies_that_differ_are_both_kept_and_told_of(start, tmp_path, place):
    put(tmp_path / "current.trix", state(30))
    put(tmp_path / place, another_way(25))
    store = start()
    assert (dumps(store.current), store.said) == (dumps(state(30)), ["differs"])
    store.make_current(new := unfinished_record(seed=1))
    store.flush()
    assert on_disk(tmp_path) == positions(state(30), another_way(25), new)


def test_an_earlier_copy_that_says_more_is_kept(start, tmp_path):
    put(tmp_path / "current.trix", state(30))
    path = put(tmp_path / "unfinished" / f"{ID}.trix", state(20, unknown={(): {"note": "precious"}}))
    assert start().said == []
    assert "precious" in path.read_text()


@pytest.mark.parametrize("last_state", [False, True])
def test_an_earlier_state_of_a_finished_match_gives_way_to_it(start, tmp_path, last_state):
    """So does what a kill leaves between writing the history and removing current.trix."""
    path = put(tmp_path / "history" / f"2025-01-01-{ID}.trix", state(999, finished=START))
    put(tmp_path / "current.trix", state(999 if last_state else 30))
    before, store = path.stat().st_mtime_ns, start()
    assert (store.current, list(tmp_path.rglob("*.trix")), path.stat().st_mtime_ns) == (None, [path], before)


def test_a_match_finished_again_differently_leaves_the_first_ending(start, tmp_path):
    put(tmp_path / "current.trix", another_way(30))
    store, first = start(), state(999, finished=START)
    path = put(tmp_path / "history" / f"2025-01-01-{ID}.trix", first)
    second = finish(store.current)
    second.finished = START
    store.save(second)
    store.flush()
    assert (dumps(load(path)), store.said) == (dumps(first), ["differs"])
    assert on_disk(tmp_path / "history") == positions(first, second)


@pytest.mark.parametrize(
    ("arrival", "said"),
    [
        pytest.param(lambda: unfinished_record(seed=1), ["arrived"], id="another match"),
        pytest.param(lambda: state(60), ["arrived"], id="further on"),
        pytest.param(lambda: another_way(30), ["differs"], id="another way"),
        pytest.param(lambda: state(10), [], id="behind"),
    ],
)
def test_what_arrives_as_current_while_the_game_is_open_is_kept(start, tmp_path, arrival, said):
    store = start()
    store.make_current(mine := state(30))
    store.flush()
    put(tmp_path / "current.trix", arrival())
    for _ in range(2):
        mine.match.apply(state(60).match.deals[0].actions[len(mine.match.deal.history)])
        store.save(mine)
        store.flush()
    assert (dumps(load(tmp_path / "current.trix")), store.said) == (dumps(mine), said)
    assert on_disk(tmp_path / "unfinished") == (positions(arrival()) if said else [])


def test_what_arrives_in_the_middle_of_a_slow_save_is_kept(start, tmp_path, disk, qtbot):
    store = start()
    disk.awake.clear()
    store.make_current(mine := state(30))
    qtbot.waitUntil((tmp_path / ".current.trix.part").exists)
    put(tmp_path / "current.trix", other := unfinished_record(seed=1))
    disk.awake.set()
    store.flush()
    assert on_disk(tmp_path) == positions(mine, other)


def test_a_match_played_with_the_clock_at_1970_resumes_and_reaches_the_history(start, tmp_path):
    put(tmp_path / "current.trix", replace(state(30), started=START.replace(year=1970)))
    store = start()
    record = finish(store.current)
    record.finished = START.replace(year=1970)
    store.save(record)
    store.flush()
    assert on_disk(tmp_path) == on_disk(tmp_path / "history") == positions(record)
    assert store.said == []


def test_undo_shortens_a_resumed_match_even_before_its_first_save(start, tmp_path, disk):
    put(tmp_path / "unfinished" / f"{ID}.trix", state(30))
    store, disk.refuses = start(), "write"
    store.make_current(record := state(30))
    record.match.take_back(20)
    store.save(record)
    store.flush()
    disk.refuses = ""
    store.flush()
    assert on_disk(tmp_path) == positions(state(20))
