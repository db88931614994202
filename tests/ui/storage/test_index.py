import os
import sqlite3
from contextlib import closing

import pytest

from tests.stored import fill_history, finished_record, put, unfinished_record
from trix import Rules
from trix.statistics import Summary
from ui.storage.index import FILE_NAME, summarise, survey


def indexed(root):
    """Each file's summary, and the files that had to be replayed for it."""
    batches = list(survey(root, {}))
    unread = batches[-1].unread
    found = [each for batch in (*batches, *summarise(root, unread)) for each in batch.found]
    return {name: summary for name, _, summary in found}, sorted(unread)


def test_the_cache_gives_what_the_records_do(tmp_path):
    free = Rules(game="free", kingdoms=2, partnership=True, own_double="twice")
    records = {
        "history/a.trix": finished_record(0, assisted=True),
        "history/لعبة.TRIX": finished_record(1, free),
        "unfinished/b.trix": unfinished_record(),
        "Copy of current.trix": unfinished_record(seed=1),
    }
    for name, record in (records | {"a friend's.trix": unfinished_record(seed=2)}).items():
        put(tmp_path / name, record)
    expected = {name: Summary.of(record, 0) for name, record in records.items()}
    assert indexed(tmp_path) == (expected, sorted(records))
    assert indexed(tmp_path) == (expected, [])


def test_only_new_and_changed_files_are_read_again(tmp_path):
    history = fill_history(tmp_path, map(finished_record, range(3)))
    gone, edited, _ = sorted(history.iterdir())
    (history / "torn.trix").write_text("{")
    indexed(tmp_path)
    gone.unlink()
    put(edited, finished_record(1, assisted=True))
    put(history / "new.trix", finished_record(3))
    summaries, unread = indexed(tmp_path)
    assert unread == [f"history/{edited.name}", "history/new.trix"]
    assert (len(summaries), summaries[unread[0]].assisted, summaries["history/torn.trix"]) == (4, True, None)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("SELECT count(*) FROM files").fetchone() == (4,)


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b"false", b"true "),
        lambda data: data.replace(b"false", b"\xff" * 5),
    ],
    ids=["empty", "cut short", "zeroed", "garbled but still JSON", "not text"],
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    fill_history(tmp_path, [finished_record()])
    first, cache = indexed(tmp_path), tmp_path / FILE_NAME
    cache.write_bytes(damage(cache.read_bytes()))
    assert indexed(tmp_path) == first
    assert indexed(tmp_path) == (first[0], [])


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    fill_history(tmp_path, [record := finished_record()])
    assert list(indexed(tmp_path)[0].values()) == [Summary.of(record, 0)]


def test_a_match_from_a_clock_at_1970_gets_a_date_that_every_system_can_show(tmp_path):
    record = finished_record()
    record.finished = record.finished.replace(year=1970)
    os.utime(put(tmp_path / "history" / "a.trix", record), (600, 600))
    assert indexed(tmp_path)[0]["history/a.trix"].time == 7 * 86_400
