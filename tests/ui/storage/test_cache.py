import sqlite3
from contextlib import closing
from functools import partial

import pytest

from ui.storage import cache as caching
from ui.storage.cache import FILE_NAME, Cache

ANSWERS = {"2026-01-01": 75, "2026-01-02": -130}


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path, "par", int)


def test_an_answer_is_kept_for_its_kind_its_question_and_its_engine(cache, tmp_path, monkeypatch):
    assert cache.answer("\udcff", lambda: 0) == cache.answer("\udcff", pytest.fail) == 0
    assert (cache.get("?"), Cache(tmp_path, "other", int).get("\udcff")) == (None, None)
    monkeypatch.setattr("trix.engine.digest", lambda: "a stronger engine")
    assert cache.get("\udcff") is None


def test_a_stream_is_kept_only_once_it_has_ended(cache):
    work = partial(iter, [1, 2, 3])
    assert next(cache.stream("question", work)) == 1
    assert [list(cache.stream("question", work)) for _ in range(2)] == [[1, 2, 3], [3]]


def test_no_wrong_byte_gives_a_wrong_answer_or_outlasts_a_rebuild(cache, tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as database:
        # The smallest pages keep the file, and so the test, short.
        database.executescript("PRAGMA page_size = 512; VACUUM")
    cache.put(ANSWERS)
    sound = path.read_bytes()
    flipped = [sound[:at] + bytes([byte ^ 1 << at % 8]) + sound[at + 1 :] for at, byte in enumerate(sound)]
    for damaged in (*flipped[::3], b"", bytes(len(sound)), sound[:700]):
        path.write_bytes(damaged)
        assert cache.get_many(ANSWERS).items() <= ANSWERS.items()
        cache.put(ANSWERS)
        assert cache.get_many(ANSWERS) == ANSWERS


def test_a_locked_cache_is_not_a_damaged_one(cache, tmp_path):
    cache.put(ANSWERS)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert cache.get_many(ANSWERS) == {}
    assert cache.get_many(ANSWERS) == ANSWERS


def test_a_cache_that_cannot_be_written_is_done_without(cache, tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    assert cache.answer("question", lambda: 7) == 7


def test_the_oldest_answers_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(caching, "MAX_BYTES", 50_000)
    cache = Cache(tmp_path, "text", str)
    for number in range(200):
        cache.put({str(number): "x" * 1000})
    assert (tmp_path / FILE_NAME).stat().st_size < 60_000
    assert list(cache.get_many(["0", "190", "199"])) == ["190", "199"]


def test_only_the_path_is_passed_by_position_as_python_3_15_demands(cache, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda path, /, **options: connect(path, **options))
    cache.put(ANSWERS)
    assert cache.get_many(ANSWERS) == ANSWERS


def test_the_game_starts_on_damaged_caches_and_removes_the_obsolete_ones(launch, tmp_path):
    for name in ("cache", "index", "pars", "rating", "reviews"):
        (tmp_path / f"{name}.sqlite").write_bytes(b"SQLite format 3\0" + b"\xff" * 999)
    assert launch().rating.diagnosis is None
    assert list(tmp_path.glob("*.sqlite")) == []
