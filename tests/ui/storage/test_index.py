import os

from tests.stored import fill_history, finished_record, put, unfinished_record
from trix import Rules
from trix.statistics import Summary
from ui.storage.index import scan


def indexed(root):
    """Each file's summary, and the files that had to be replayed for it."""
    batches = list(scan(root, {}))
    summaries = {name: summary for batch in batches for name, _, summary in batch.found}
    return summaries, sorted(each.name for batch in batches if batch.replayed for each in batch.found)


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


def test_a_match_from_a_clock_at_1970_gets_a_date_that_every_system_can_show(tmp_path):
    record = finished_record()
    record.finished = record.finished.replace(year=1970)
    os.utime(put(tmp_path / "history" / "a.trix", record), (600, 600))
    assert indexed(tmp_path)[0]["history/a.trix"].time == 7 * 86_400
