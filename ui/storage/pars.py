"""pars.sqlite: Expert's score on each day's cards. It may always be deleted, and needs no Qt."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from trix import __version__
from trix.cafes.daily import work_out_par
from ui.storage.cache import query

_FILE_NAME, _TABLE = "pars.sqlite", "pars (day INTEGER PRIMARY KEY, version, points)"


def known_par(root: Path, day: date) -> int | None:
    """One from another release is not used, since its Expert may play otherwise."""
    if not (root / _FILE_NAME).exists():
        return None
    statement = f"SELECT version, points FROM pars WHERE day = {day.toordinal()}"
    rows = query(root / _FILE_NAME, _TABLE, statement, wait=0.1)
    return next((points for version, points in rows if version == __version__ and type(points) is int), None)


def par(root: Path, day: date) -> Iterator[float | int]:
    """The par, after floats from 0 to 1 that tell how far Expert has got."""
    if (points := known_par(root, day)) is not None:
        yield points
        return
    for item in work_out_par(day):
        if isinstance(item, int):
            query(
                root / _FILE_NAME,
                _TABLE,
                "REPLACE INTO pars VALUES (?, ?, ?)",
                [(day.toordinal(), __version__, item)],
            )
        yield item
