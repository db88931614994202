"""A table in an sqlite file that may always be deleted. It needs no Qt."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

PATIENCE = 5.0
_NO_DAMAGE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL)


def query(
    path: Path,
    table: str,
    statement: str,
    rows: Sequence[tuple[object, ...]] | None = None,
    wait: float = PATIENCE,
) -> list[Any]:
    """Run it once, or for each of the rows. A cache that fails counts as empty; a damaged one is deleted.

    ``wait`` is how many seconds another process may keep it locked.
    """
    try:
        with closing(sqlite3.connect(path, wait)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute(f"CREATE TABLE IF NOT EXISTS {table}")
            return list(
                database.execute(statement) if rows is None else database.executemany(statement, rows)
            )
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) not in _NO_DAMAGE:
            with suppress(OSError):
                path.unlink()
        return []
