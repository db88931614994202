"""Records and data folders for tests and benchmarks."""

import random
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice
from pathlib import Path

from tests.builders import finished_match, play_randomly
from trix import Game, Match, Record, Rules, dumps, load
from trix.record import Player, fingerprint

RELEASED = Path(__file__).parent / "samples" / "version-1"
"""A data folder that version 1.0 wrote."""
START = datetime(2025, 1, 1, 18, tzinfo=UTC)
SHORT = Rules(game=Game.COMPLEX)


def table(*levels):
    """The person and three characters; one level stands for all three."""
    seats = zip(("layla", "abu_samer", "nadim"), levels * 3, strict=False)
    return (Player(), *(Player(character=key, level=level) for key, level in seats))


def unfinished_record(actions=30, seed=0, rules=SHORT):
    match = Match.start(rules, f"match {seed}")
    for _ in islice(play_randomly(match, random.Random(seed)), actions):
        pass
    return Record(match, players=table("medium"), started=START + timedelta(hours=seed))


_finished_match = cache(finished_match)


def finished_record(number=0, rules=SHORT, level="medium", **info):
    """Each number has its own id and date. The cards repeat after 40, since playing them takes time."""
    match = _finished_match(number % 40, rules)
    return Record(match, f"{number:016x}", table(level), finished=START + timedelta(hours=3 * number), **info)


def fill_history(folder, records):
    history = folder / "history"
    history.mkdir(parents=True, exist_ok=True)
    for record in records:
        put(history / f"{record.id}.trix", record)
    return history


def finish(record):
    list(play_randomly(record.match, random.Random(0)))
    return record


def put(path, record):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dumps(record), encoding="utf-8")
    return path


def positions(*records):
    return sorted(fingerprint(record.match) for record in records)


def on_disk(folder):
    return positions(*map(load, folder.rglob("*.trix")))


def in_play(folder):
    """The one unfinished match on the disk."""
    [path] = folder.glob("unfinished/*.trix")
    return load(path)
