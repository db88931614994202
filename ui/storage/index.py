"""A summary of each record in the data folder, cached so that none is replayed twice. It needs no Qt."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from trix.record import Fault, RecordError
from trix.statistics import Summary
from ui.storage.cache import Cache
from ui.storage.records import RecordFolder, read

Stamp: TypeAlias = tuple[int, int]
"""A file's size and its time of change."""

_CACHED_AT_ONCE = 150
_READ_AT_ONCE = 20
# Windows cannot turn a time close to 1970 into a local date.
_EARLIEST = 7 * 86_400


class Found(NamedTuple):
    name: str
    """The file's path inside the data folder."""
    stamp: Stamp | None
    """None if the file could not be opened, so that it is tried again."""
    summary: Summary | None
    """None if the file is no sound record."""


class ScanResult(NamedTuple):
    found: Sequence[Found] = ()
    gone: Sequence[str] = ()
    replayed: int = 0
    to_replay: int = 0
    """These two count the files that the cache did not know: those read so far, and all of them."""


def scan(root: Path, known: Mapping[str, Stamp | None]) -> Iterator[ScanResult]:
    """Yields how the folder differs from what is known: first what the cache can tell, then the rest."""
    cache: Cache[Summary | None] = Cache(root, "summary", Summary | None)
    stamps = dict(record_stamps(root))
    yield ScanResult(gone=[name for name in known if name not in stamps])

    changed, unread = [name for name, stamp in stamps.items() if known.get(name) != stamp], []
    for start in range(0, len(changed), _CACHED_AT_ONCE):
        names = {f"{name} {stamps[name]}": name for name in changed[start : start + _CACHED_AT_ONCE]}
        cached = cache.get_many(names)
        unread += [name for question, name in names.items() if question not in cached]
        yield ScanResult(
            [Found(names[question], stamps[names[question]], each) for question, each in cached.items()]
        )
    yield ScanResult(to_replay=len(unread))

    for start in range(0, len(unread), _READ_AT_ONCE):
        share = unread[start : start + _READ_AT_ONCE]
        found = {name: each for name in share if (each := _replayed(root, name))}
        cache.put({f"{name} {stamp}": summary for name, stamp, summary in found.values() if stamp})
        gone = [name for name in share if name not in found]
        yield ScanResult(list(found.values()), gone, start + len(share), len(unread))


def record_stamps(root: Path) -> Iterator[tuple[str, Stamp]]:
    for path in RecordFolder(root).everything():
        with suppress(OSError):
            status = path.stat()
            yield "/".join(path.parts[len(root.parts) :]), (status.st_size, status.st_mtime_ns)


def _replayed(root: Path, name: str) -> Found | None:
    """Returns None for a file that has gone."""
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
