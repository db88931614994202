"""index.json: a summary of each file in the history. It is only a cache, and needs no Qt."""

import json
import os
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from trix import __version__
from trix.record import Fault, Gender, Player, RecordError, load
from trix.rules import OPTIONS, Rules
from trix.statistics import Summary
from ui.storage.atomic import write_atomically

Row: TypeAlias = list[Any]
"""A file's size, its time of change, and its summary as JSON values (None for a bad file)."""

VERSION = 1
_BATCH = 10
# Windows cannot turn a time close to 1970 into a local date.
_EARLIEST = 7 * 86_400
_LARGEST = 200_000_000


class Index:
    def __init__(self, history: Path) -> None:
        """Reads the cache and looks at the folder, but opens no record."""
        self._history = history
        self._path = history.with_name("index.json")
        self._stamps = dict(_scan(history))
        cached = _read(self._path)
        self._rows = {name: row for name, row in cached.items() if row[:2] == self._stamps.get(name)}
        self._changed = len(self._rows) != len(cached)

    def stale(self) -> dict[Path, int]:
        """The files that are new or changed, with their sizes."""
        return {self._history / n: stamp[0] for n, stamp in self._stamps.items() if n not in self._rows}

    def add(self, found: dict[str, Row | None]) -> None:
        """Take a batch from ``summarise``."""
        self._rows |= {name: [*self._stamps[name], values] for name, values in found.items()}
        self._changed = self._changed or bool(found)

    def matches(self) -> dict[str, Summary]:
        """By file name, from the newest. Copies of one match count once."""
        summaries = [(name, _summary(row[2])) for name, row in self._rows.items() if row[2]]
        summaries.sort(key=lambda pair: (pair[1].time, self._stamps[pair[0]][1]), reverse=True)
        return dict({summary.id: (name, summary) for name, summary in summaries}.values())

    def skipped(self) -> list[Path]:
        """The files that gave no summary."""
        bad = (name for name in self._stamps if name not in self._rows or not self._rows[name][2])
        return [self._history / name for name in sorted(bad)]

    def save(self) -> None:
        if self._changed:
            files = json.dumps(self._rows, separators=(",", ":")).encode()
            with suppress(OSError):
                write_atomically(self._path, _heading(files) + b"\n" + files + b"}")
                self._changed = False


def summarise(paths: Sequence[Path]) -> Iterator[dict[str, Row | None]]:
    """Replay the files, a few to a batch. One that cannot be opened is left out, to be tried next time."""
    for start in range(0, len(paths), _BATCH):
        found: dict[str, Row | None] = {}
        for path in paths[start : start + _BATCH]:
            try:
                record = load(path)
                summary = Summary.of(record, min(max(path.stat().st_mtime, _EARLIEST), time.time()))
            except RecordError as error:
                if error.fault is not Fault.UNREADABLE:
                    found[path.name] = None
            except OSError:
                continue
            else:
                found[path.name] = _values(summary) if record.match.over else None
        yield found


def _scan(history: Path) -> Iterator[tuple[str, list[int]]]:
    with suppress(OSError), os.scandir(history) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.lower().endswith(".trix") and entry.is_file():
                    status = entry.stat()
                    yield entry.name, [status.st_size, status.st_mtime_ns]


def _heading(files: bytes) -> bytes:
    """The checksum catches damage that would still be JSON; another release may judge files otherwise."""
    return f'{{"version":{VERSION},"game":"{__version__}","crc32":{zlib.crc32(files)},"files":'.encode()


def _read(path: Path) -> dict[str, Row]:
    try:
        with path.open("rb") as file:
            heading, _, rest = file.read(_LARGEST).partition(b"\n")
    except OSError:
        return {}
    files = rest.removesuffix(b"}")
    rows: dict[str, Row] = json.loads(files) if files and heading == _heading(files) else {}
    return rows


def _values(summary: Summary) -> Row:
    match_id, moment, rules, players, *rest = summary
    return [match_id, moment, astuple(rules), [text for player in players for text in astuple(player)], *rest]


def _summary(values: Row) -> Summary:
    match_id, moment, rules, players, *rest = values
    return Summary(match_id, moment, _rules(*rules), _players(*players), *rest)


@cache
def _rules(*values: Any) -> Rules:
    return Rules(**dict(zip(OPTIONS, values, strict=False)))


@cache
def _players(*texts: str) -> tuple[Player, ...]:
    seats = (texts[start : start + 4] for start in range(0, len(texts), 4))
    return tuple(Player(name, Gender(gender), character, level) for name, gender, character, level in seats)
