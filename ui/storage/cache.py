"""A table in an sqlite file that may always be deleted. It needs no Qt."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any


def query(
    path: Path, table: str, statement: str, rows: Sequence[tuple[object, ...]] | None = None
) -> list[Any]:
    """Run it once, or for each of the rows. A cache that fails is thrown away, and counts as empty."""
    try:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute(f"CREATE TABLE IF NOT EXISTS {table}")
            return list(
                database.execute(statement) if rows is None else database.executemany(statement, rows)
            )
    except sqlite3.Error:
        with suppress(OSError):
            path.unlink()
        return []
