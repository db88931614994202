import itertools
import random
from pathlib import Path

import pytest

from tests.bad_records import GOOD, changed
from tests.builders import play_randomly
from tests.stored import finished_record, unfinished_record
from trix import Match, Record, dumps, load
from trix.record import fingerprint
from ui.storage import journal
from ui.storage.matches import MatchStore

pytestmark = pytest.mark.usefixtures("qapp")


def restart(folder):
    store = MatchStore(folder)
    store.load()
    return store


def finish(record):
    list(play_randomly(record.match, random.Random(0)))
    return record


def stored(folder):
    """Every match that a fresh start finds, finished or not."""
    store = restart(folder)
    records = store.unfinished()[0] + [load(path) for path in store.history_folder.glob("*.trix")]
    return sorted(fingerprint(record.match) for record in records)


def positions(*records):
    return sorted(fingerprint(record.match) for record in records)


def test_every_action_is_there_after_a_restart(tmp_path):
    store, record = restart(tmp_path), unfinished_record(0)
    store.make_current(record)
    for _ in itertools.islice(play_randomly(record.match, random.Random(0)), 12):
        store.save(record)
        store.flush()
        assert dumps(restart(tmp_path).current) == dumps(record)


def test_a_finished_match_goes_to_the_history_once(tmp_path):
    store, record = restart(tmp_path), unfinished_record()
    store.make_current(record)
    store.save(finish(record))
    store.save(record)
    [path] = tmp_path.rglob("*.trix")
    assert (store.current, path.parent.name, load(path).finished) == (None, "history", record.finished)


def test_twin_matches_finished_in_one_second_are_both_kept(tmp_path):
    store, model = restart(tmp_path), finished_record()
    for _ in range(2):
        store.make_current(Record(model.match, finished=model.finished))
    assert len(stored(tmp_path)) == 2


def test_a_new_match_shelves_the_old_unless_nobody_acted_in_it(tmp_path):
    store, first, second = restart(tmp_path), unfinished_record(), unfinished_record(seed=1)
    for record in (first, Record(Match.start()), second):
        store.make_current(record)
    assert [record.id for record in store.unfinished()[0]] == [second.id, first.id]
    store.make_current(store.unfinished()[0][1])
    assert [record.id for record in restart(tmp_path).unfinished()[0]] == [first.id, second.id]


def test_a_match_started_before_loading_does_not_replace_the_saved_one(tmp_path):
    first, second = unfinished_record(), unfinished_record(seed=1)
    MatchStore(tmp_path).make_current(first)
    MatchStore(tmp_path).make_current(second)
    assert stored(tmp_path) == positions(first, second)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("changes_made", range(5))
@pytest.mark.parametrize("event", ["finishing", "resuming another"])
def test_a_kill_between_any_two_changes_loses_and_repeats_nothing(tmp_path, monkeypatch, event, changes_made):
    store, shelved, playing = restart(tmp_path), unfinished_record(), unfinished_record(seed=1)
    store.make_current(shelved)
    store.make_current(playing)
    before, make, calls = positions(shelved, playing), journal._Change.make, itertools.count()

    def make_or_die(change):
        if next(calls) == changes_made:
            raise Killed
        make(change)

    with monkeypatch.context() as patch:
        patch.setattr(journal._Change, "make", make_or_die)
        try:
            store.save(finish(playing)) if event == "finishing" else store.make_current(shelved)
        except Killed:
            assert changes_made < 4
    assert stored(tmp_path) == (positions(shelved, playing) if changes_made else before)


@pytest.mark.parametrize(
    "content", [b"", GOOD[:150].encode(), bytes(999), b"\xfe\x91" * 99, changed(version=2).encode()], ids=len
)
def test_a_damaged_or_newer_match_is_set_aside_byte_for_byte(tmp_path, content):
    for name in ("set-aside-1.trix", "set-aside-2.trix"):
        (tmp_path / "current.trix").write_bytes(content)
        store = MatchStore(tmp_path)
        assert (store.load().path, store.current) == (tmp_path / name, None)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [content] * 2


def test_a_damaged_match_that_cannot_be_moved_yet_is_not_overwritten(tmp_path, qtbot, disk):
    (tmp_path / "current.trix").write_bytes(b"precious")
    disk.refuses = "rename"
    store, record = restart(tmp_path), unfinished_record()
    store.make_current(record)
    disk.refuses = ""
    store.flush()
    assert (tmp_path / "set-aside-1.trix").read_bytes() == b"precious"
    assert stored(tmp_path) == positions(record)


@pytest.mark.parametrize("refusal", ["write", "rename"])
def test_a_failing_disk_is_reported_once_and_loses_nothing(tmp_path, qtbot, disk, refusal):
    store, reports = restart(tmp_path), []
    store.saving_changed.connect(reports.append)
    first, second, third = (unfinished_record(seed=seed) for seed in range(3))
    store.make_current(first)
    saved = (tmp_path / "current.trix").read_bytes()
    disk.refuses = refusal
    store.save(finish(first))
    store.make_current(second)
    store.make_current(third)
    assert positions(*store.unfinished()[0]) == positions(second, third)
    assert [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()] == [saved]
    disk.refuses = ""
    qtbot.waitUntil(lambda: reports == [False, True])
    assert stored(tmp_path) == positions(first, second, third)


def test_files_put_among_the_unfinished_by_hand(tmp_path):
    shelf = tmp_path / "unfinished"
    shelf.mkdir()
    (shelf / "mine.trix").write_text(GOOD)
    (shelf / "bad.trix").write_text("?")
    store = restart(tmp_path)
    [record], bad = store.unfinished()
    store.discard(record)
    assert (bad, store.unfinished()[0]) == ([shelf / "bad.trix"], [])


@pytest.mark.parametrize("name", ["history", "unfinished"])
def test_a_folder_that_takes_no_file_holds_up_no_save_and_loses_no_match(tmp_path, name):
    (tmp_path / name).write_bytes(b"not a folder")
    store, reports = restart(tmp_path), []
    store.saving_changed.connect(reports.append)
    store.folder_refused.connect(reports.append)
    finished, shelved, playing = (unfinished_record(seed=seed) for seed in range(3))
    store.make_current(finished)
    store.save(finish(finished))
    store.make_current(shelved)
    store.make_current(playing)
    assert reports == [tmp_path / name]
    assert [record.id for record in restart(tmp_path).unfinished()[0]] == [playing.id, shelved.id]
    assert (tmp_path / name).read_bytes() == b"not a folder"
    (tmp_path / name).unlink()
    assert stored(tmp_path) == positions(finished, shelved, playing)
    assert list(tmp_path.glob("*.trix")) == [tmp_path / "current.trix"]


def test_a_match_that_waits_for_its_folder_can_be_resumed_or_deleted(tmp_path):
    (tmp_path / "unfinished").touch()
    store, first, second = restart(tmp_path), unfinished_record(), unfinished_record(seed=1)
    for record in (first, second, first):
        store.make_current(record)
    assert stored(tmp_path) == positions(first, second)
    store.discard(second)
    assert list(tmp_path.glob("*.trix")) == [tmp_path / "current.trix"]


def test_a_file_that_cannot_be_removed_holds_up_no_save(tmp_path, monkeypatch):
    store, first, second = restart(tmp_path), unfinished_record(), unfinished_record(seed=1)
    store.make_current(first)
    store.make_current(second)
    unlink = Path.unlink

    def refuse(path, missing_ok=False):
        if path.exists():
            raise PermissionError(path)
        unlink(path, missing_ok)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        store.make_current(first)
        next(play_randomly(first.match, random.Random(0)))
        store.save(first)
        store.flush()
        assert dumps(load(tmp_path / "current.trix")) == dumps(first)
        store.make_current(second)
    store.flush()
    assert stored(tmp_path) == positions(first, second)


def test_a_match_reaches_the_history_though_the_current_file_cannot_be_replaced(tmp_path):
    store, record = restart(tmp_path), unfinished_record()
    (tmp_path / "current.trix").mkdir()
    store.make_current(record)
    store.save(finish(record))
    assert positions(*map(load, store.history_folder.iterdir())) == positions(record)
