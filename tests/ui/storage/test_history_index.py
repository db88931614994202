import json
import shutil
from pathlib import Path

import pytest

from tests.bad_records import GOOD
from tests.stored import fill_history, finished_record
from trix import Game, Rules, dumps
from trix.ai import Level
from trix.statistics import Summary
from ui.storage.choices import Speed
from ui.storage.index import Index, summarise
from ui.storage.matches import MatchStore
from ui.storage.settings import Settings

SAMPLES = Path(__file__).parents[2] / "samples"


def indexed(history):
    index = Index(history)
    for batch in summarise(list(index.stale())):
        index.add(batch)
    index.save()
    return index


def test_the_cache_gives_what_the_records_do_from_the_newest(tmp_path):
    records = [finished_record(0, assisted=True), finished_record(1, Rules(partnership=True, redeals=True))]
    indexed(fill_history(tmp_path, records))
    again = Index(tmp_path / "history")
    assert again.stale() == {}
    assert list(again.matches().values()) == [Summary.of(record, 0) for record in reversed(records)]


def test_only_new_and_changed_files_are_read_again(tmp_path):
    history = fill_history(tmp_path, map(finished_record, range(3)))
    indexed(history)
    gone, edited, _ = sorted(history.iterdir())
    gone.unlink()
    edited.write_text(dumps(finished_record(1, assisted=True)))
    (history / "new.trix").write_text(dumps(finished_record(3)))
    assert set(Index(history).stale()) == {edited, history / "new.trix"}
    assert [summary.assisted for summary in indexed(history).matches().values()] == [False, False, True]


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda data: data[:-40],
        lambda data: bytes(len(data)),
        lambda d: d.replace(b"false", b"true "),
    ],
    ids=["empty", "cut short", "zeroed", "garbled but still JSON"],
)
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    history, cache = fill_history(tmp_path, [finished_record()]), tmp_path / "index.json"
    expected, good = indexed(history).matches(), cache.read_bytes()
    cache.write_bytes(damage(good))
    assert (indexed(history).matches(), cache.read_bytes()) == (expected, good)
    assert json.loads(good)["version"] == 1


def test_bad_files_are_named_and_copies_count_once(tmp_path):
    history = fill_history(tmp_path, [finished_record()])
    (history / "copy.trix").write_text(dumps(finished_record()))
    (history / "cut.trix").write_text(GOOD[:99])
    (history / "unfinished.trix").write_text(GOOD)
    indexed(history)
    index = Index(history)
    assert (len(index.matches()), index.stale()) == (1, {})
    assert [path.name for path in index.skipped()] == ["cut.trix", "unfinished.trix"]


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, disk):
    disk.refuses = "write"
    assert len(indexed(fill_history(tmp_path, [finished_record()])).matches()) == 1


def test_a_version_1_data_folder_still_opens(tmp_path, qapp):
    folder = shutil.copytree(SAMPLES / "version-1", tmp_path / "data")
    prefs, store = Settings(folder, {}).now, MatchStore(folder)
    assert (prefs.name, prefs.speed, prefs.levels[2], prefs.volume) == ("سلمى", Speed.FAST, Level.EXPERT, 35)
    assert prefs.rules == Rules(game=Game.COMPLEX, partnership=True)
    assert store.load() is None
    assert [record.match.totals for record in store.unfinished()[0]] == [(-25, -50, -25, 0), (-55, 0, 0, 0)]
    assert (store.current.assisted, store.current.players[0].name) == (True, "سلمى")
    [finished] = indexed(store.history_folder).matches().values()
    assert (finished.totals, finished.level) == ([290, -300, -50, 60], Level.MEDIUM)
