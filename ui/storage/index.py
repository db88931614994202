"""index.sqlite: a summary of each record, so that none is replayed twice. It may always be deleted.

These jobs run in a worker process, and need no Qt.
"""

import json
import os
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from trix import __version__
from trix.ai import Level
from trix.game.rules import Rules
from trix.record import Fault, Gender, Player, RecordError
from trix.statistics import Summary
from ui.storage.cache import query
from ui.storage.records import RecordFolder, read

Stamp: TypeAlias = tuple[int, int]
"""A file's size and its time of change."""

FILE_NAME = "index.sqlite"
_CACHED_AT_ONCE = 150
_READ_AT_ONCE = 20
# Windows cannot turn a time close to 1970 into a local date.
_EARLIEST = 7 * 86_400


class Found(NamedTuple):
    name: str
    """The file's path inside the data folder."""
    stamp: Stamp | None
    """None if it could not be opened, so that it is tried again."""
    summary: Summary | None
    """None if it is no sound record."""


class Batch(NamedTuple):
    found: Sequence[Found] = ()
    gone: Sequence[str] = ()
    unread: Sequence[str] = ()
    """For ``summarise``: the files that are new or have changed."""


def survey(root: Path, known: Mapping[str, Stamp | None]) -> Iterator[Batch]:
    """How the folder differs from what is known, as far as the cache can tell. It opens no record."""
    stamps = dict(_stamps(root))
    yield Batch(gone=[name for name in known if name not in stamps])
    rows = {name: (seal, text) for name, seal, text in _query(root, "SELECT name, seal, summary FROM files")}
    found, unread = [], []
    for name, stamp in stamps.items():
        seal, text = rows.pop(os.fsencode(name), (None, ""))
        if known.get(name) == stamp:
            continue
        if seal == _seal(stamp, text):
            found.append(Found(name, stamp, _decoded(text)))
        else:
            unread.append(name)
        if len(found) == _CACHED_AT_ONCE:
            yield Batch(found)
            found = []
    _query(root, "DELETE FROM files WHERE name = ?", [(name,) for name in rows])
    yield Batch(found, unread=unread)


def summarise(root: Path, names: Sequence[str]) -> Iterator[Batch]:
    """Replay these files, and add them to the cache."""
    for start in range(0, len(names), _READ_AT_ONCE):
        share = names[start : start + _READ_AT_ONCE]
        found = {name: each for name in share if (each := _replayed(root, name))}
        texts = [(name, stamp, _encoded(summary)) for name, stamp, summary in found.values() if stamp]
        rows = [(os.fsencode(name), _seal(stamp, text), text) for name, stamp, text in texts]
        _query(root, "REPLACE INTO files VALUES (?, ?, ?)", rows)
        yield Batch(list(found.values()), gone=[name for name in share if name not in found])


def _stamps(root: Path) -> Iterator[tuple[str, Stamp]]:
    for path in RecordFolder(root).everything():
        with suppress(OSError):
            status = path.stat()
            yield "/".join(path.parts[len(root.parts) :]), (status.st_size, status.st_mtime_ns)


def _replayed(root: Path, name: str) -> Found | None:
    """None for a file that has gone."""
    try:
        status = (root / name).stat()
    except OSError:
        return None
    stamp = (status.st_size, status.st_mtime_ns)
    try:
        record = read(root / name)
    except RecordError as error:
        return Found(name, None if error.fault is Fault.UNREADABLE else stamp, None)
    return Found(name, stamp, Summary.of(record, max(min(status.st_mtime, time.time()), _EARLIEST)))


def _query(root: Path, statement: str, rows: Sequence[tuple[object, ...]] | None = None) -> list[Any]:
    return query(root / FILE_NAME, "files (name BLOB PRIMARY KEY, seal, summary)", statement, rows)


def _seal(stamp: Stamp, text: str) -> int:
    """Broken by a changed file, by a damaged row, and by another release, which may judge otherwise."""
    return zlib.crc32(f"{__version__}{Summary._fields}{stamp}{text}".encode())


def _encoded(summary: Summary | None) -> str:
    if summary is None:
        return "null"
    match_id, moment, rules, players, *rest = summary
    return json.dumps([match_id, moment, rules.written(), list(map(astuple, players)), *rest])


def _decoded(text: str) -> Summary | None:
    if (values := json.loads(text)) is None:
        return None
    match_id, moment, rules, players, level, *rest = values
    table = tuple(_player(*each) for each in players)
    return Summary(match_id, moment, _rules(**rules), table, level and Level(level), *map(_frozen, rest))


def _frozen(value: Any) -> Any:
    """Python's collector passes over a tuple of numbers, where thousands of lists would make it pause."""
    if isinstance(value, dict):
        return {key: _frozen(each) for key, each in value.items()}
    return tuple(value) if isinstance(value, list) else value


# Shared objects cross to the window once in a batch, and not once in a row.
_rules = cache(Rules)


@cache
def _player(name: str, gender: str, character: str, level: str) -> Player:
    return Player(name, Gender(gender), character, level)
