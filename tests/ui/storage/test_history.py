import os
from dataclasses import replace
from multiprocessing import active_children

import pytest

from tests.stored import fill_history, finish, finished_record, on_disk, positions, put, unfinished_record
from tests.ui.driver import until
from trix import RecordError, dumps
from ui.jobs.queue import JobQueue
from ui.storage.history import ENTRY, History


@pytest.fixture
def listed(start, owner):
    def listed(store=None):
        history = History(store or start(), JobQueue(owner), owner)
        history.watch()
        until(lambda: not history.indexer.busy)
        return history

    return listed


def ids(history):
    return [entry.summary.id for entry in history.entries]


def state(actions, match_id="a"):
    return replace(unfinished_record(actions), id=match_id)


@pytest.mark.usefixtures("jobs_at_hand")
class TestRows:
    def test_the_unfinished_come_first_and_then_the_newest(self, tmp_path, listed):
        fill_history(tmp_path, map(finished_record, range(2)))
        put(tmp_path / "current.trix", state(30))
        put(tmp_path / "current (conflicted copy).trix", replace(unfinished_record(seed=1), id="b"))
        put(tmp_path / "unfinished" / "mine.trix", replace(unfinished_record(seed=2), id="c"))
        history = listed()
        assert ids(history) == ["c", "b", "a", finished_record(1).id, finished_record(0).id]
        assert [history.open(entry).id for entry in history.entries] == ids(history)

    def test_a_match_that_arrives_as_the_current_one_is_listed_at_every_visit(self, tmp_path, listed):
        history = listed()
        put(tmp_path / "current.trix", state(30))
        for _ in range(3):
            history.watch()
            until(lambda: not history.indexer.busy)
            assert ids(history) == ["a"]

    def test_copies_and_earlier_states_make_one_row_and_are_deleted_with_it(self, tmp_path, start, listed):
        for name, actions in {"history/x.trix": 999, "history/y.trix": 999, "unfinished/z.trix": 9}.items():
            put(tmp_path / name, state(actions))
        history = listed(store := start())
        [entry] = history.entries
        assert (entry.summary.over, entry.has_rival) == (True, False)
        history.delete(entry)
        assert history.entries == []
        store.flush()
        assert on_disk(tmp_path) == on_disk(tmp_path / "deleted") == positions(state(999))

    def test_each_version_has_its_row_and_deleting_one_leaves_the_other(self, tmp_path, start, listed):
        fill_history(tmp_path, [state(999)])
        put(tmp_path / "history" / "again.trix", finish(state(30)))
        history = listed(store := start())
        assert [entry.has_rival for entry in history.entries] == [True, True]
        history.delete(history.entries[0])
        store.flush()
        assert len(on_disk(tmp_path / "history")) == 1
        assert not any(entry.has_rival for entry in history.entries)

    def test_a_match_that_has_taken_a_listed_files_place_is_not_deleted_for_it(self, tmp_path, listed):
        path = put(tmp_path / "unfinished" / "mine.trix", state(30))
        history = listed()
        put(path, state(40))
        with pytest.raises(RecordError):
            history.delete(history.entries[0])
        assert path.read_text() == dumps(state(40))

    def test_matches_that_a_full_disk_has_not_taken_are_listed(self, start, listed, disk):
        store, disk.refuses = start(), "write"
        for record in (finished_record(), state(30), state(20, "b")):
            store.make_current(record)
        assert ids(listed(store)) == ["a", "b", finished_record().id]
        store.flush()

    def test_rows_are_signalled_and_the_model_is_never_reset(self, tmp_path, start, listed, qtbot):
        fill_history(tmp_path, map(finished_record, range(3)))
        history = listed(store := start())
        with qtbot.assertNotEmitted(history.modelReset), qtbot.waitSignal(history.rowsInserted) as inserted:
            store.make_current(finished_record(9))
        assert (inserted.args[1:], history.rowCount()) == ([0, 0], 4)
        history.delete(history.entries[2])
        assert [history.index(row, 0).data(ENTRY) for row in range(history.rowCount())] == history.entries
        store.flush()

    def test_bad_files_are_named(self, tmp_path, start, listed):
        bad = [tmp_path / "history" / "cut.trix", tmp_path / "unfinished" / "cut.trix"]
        store = start()
        for path in (*bad, tmp_path / "set-aside-1.trix"):
            os.truncate(put(path, state(30)), 99)
        assert listed(store).unreadable() == bad


def test_killing_the_worker_lists_no_sound_match_as_unreadable(tmp_path, start, owner):
    fill_history(tmp_path, (replace(finished_record(), id=f"{number:x}") for number in range(90)))
    history, others = History(start(), JobQueue(owner), owner), active_children()
    history.watch()
    until(lambda: history.entries)
    [worker] = set(active_children()) - set(others)
    assert history.indexer.done < 90
    worker.kill()
    until(lambda: not history.indexer.busy)
    assert (len(history.entries), history.unreadable(), history.indexer.gave_up) == (90, [], False)


@pytest.mark.usefixtures("jobs_at_hand")
def test_workers_that_keep_dying_blame_no_file_and_the_next_visit_goes_on(tmp_path, listed, monkeypatch):
    fill_history(tmp_path, [finished_record()])
    with monkeypatch.context() as patch:
        patch.setattr("ui.storage.index._replayed", divmod)
        history = listed()
    assert (history.entries, history.unreadable(), history.indexer.gave_up) == ([], [], True)
    history.watch()
    until(lambda: history.entries)
    assert not history.indexer.gave_up
