"""cache.sqlite: answers that cost work, each kept under its question and the engine's digest. It needs no Qt.

The file may always be deleted. A cache that cannot be read counts as empty, and a damaged one is begun again.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from hashlib import sha256
from os.path import lexists
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from trix import engine

T = TypeVar("T")
R = TypeVar("R")
FILE_NAME = "cache.sqlite"
MAX_BYTES = 64_000_000
LOCK_TIMEOUT_S = 0.1
_NOT_DAMAGE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL)
_OBSOLETE_FILES = ("index.sqlite", "pars.sqlite", "rating.sqlite", "reviews.sqlite")

_CREATE = "CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, checksum, answer)"
_SELECT = "SELECT checksum, answer FROM answers WHERE key = ?"
_USED_BYTES = """SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
_DROP_OLDEST_QUARTER = """DELETE FROM answers WHERE rowid IN
    (SELECT rowid FROM answers ORDER BY rowid LIMIT (SELECT count(*) / 4 FROM answers))"""


@dataclass(frozen=True)
class Cache(Generic[T]):
    """The answers to one kind of question. A question is a text that holds all that its answer depends on."""

    root: Path
    """The data folder."""
    name: str
    answer_type: Any
    """A type that msgspec can read. For any other, a subclass overrides ``encode`` and ``decode``."""

    def get(self, question: str) -> T | None:
        return self.get_many([question]).get(question)

    def get_many(self, questions: Iterable[str]) -> dict[str, T]:
        """The answers that are known, by their questions."""
        keys = {question: self._key(question) for question in questions}

        def read(database: sqlite3.Connection) -> dict[str, T]:
            return {
                question: self.decode(data)
                for question, key in keys.items()
                for checksum, data in database.execute(_SELECT, [key])
                if checksum == zlib.crc32(key + data)
            }

        return (self._transact(read) or {}) if lexists(self.root / FILE_NAME) else {}

    def put(self, answers: Mapping[str, T]) -> None:
        encoded = ((self._key(question), self.encode(answer)) for question, answer in answers.items())
        rows = [(key, zlib.crc32(key + data), data) for key, data in encoded]

        def write(database: sqlite3.Connection) -> bool:
            database.executemany("REPLACE INTO answers VALUES (?, ?, ?)", rows)
            if any(database.execute(_SELECT, row[:1]).fetchall() != [row[1:]] for row in rows):
                raise sqlite3.DatabaseError("what was written cannot be read back")
            if database.execute(_USED_BYTES).fetchone()[0] > MAX_BYTES:
                database.execute(_DROP_OLDEST_QUARTER)
            return True

        # If the first try meets damage, the second begins a new file.
        if not self._transact(write):
            self._transact(write)

    def answer(self, question: str, work: Callable[[], T]) -> T:
        """The known answer, or else the result of the work, which is kept."""
        if (answer := self.get(question)) is None:
            answer = work()
            self.put({question: answer})
        return answer

    def stream(self, question: str, work: Callable[[], Iterator[T]]) -> Iterator[T]:
        """Yields the known answer, or else all that the work yields. Its last item is kept as the answer."""
        if (answer := self.get(question)) is not None:
            yield answer
            return
        for answer in work():
            yield answer
        if answer is not None:
            self.put({question: answer})

    def encode(self, answer: T) -> bytes:
        return msgspec.msgpack.encode(answer)

    def decode(self, data: bytes) -> T:
        answer: T = msgspec.msgpack.decode(data, type=self.answer_type)
        return answer

    def _key(self, question: str) -> bytes:
        return sha256(ascii((engine.digest(), self.name, question)).encode()).digest()[:16]

    def _transact(self, transaction: Callable[[sqlite3.Connection], R]) -> R | None:
        """Returns None if the transaction fails."""
        path = self.root / FILE_NAME
        try:
            with closing(sqlite3.connect(path, timeout=LOCK_TIMEOUT_S)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute(_CREATE)
                return transaction(database)
        # Damage shows as more than sqlite3.Error: a garbled schema, for one, makes a UnicodeDecodeError.
        except Exception as error:
            if getattr(error, "sqlite_errorcode", None) not in _NOT_DAMAGE:
                _remove(path)
            return None


def remove_obsolete_caches(root: Path) -> None:
    for name in _OBSOLETE_FILES:
        _remove(root / name)


def _remove(database: Path) -> None:
    for path in (database, database.with_name(f"{database.name}-journal")):
        with suppress(OSError):
            path.unlink()
