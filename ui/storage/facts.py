"""The folder progress/: the facts that a person has earned, one line of JSON each.

A file there is named after its content and never changes, so two computers cannot overwrite each other.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QObject, Signal

from trix import meetings
from trix.cafes import earned as cafes
from trix.facts import Fact, LessonDone, MatchBegun
from trix.statistics import Summary
from ui.storage.atomic import write_atomically
from ui.storage.writer import Writer

F = TypeVar("F", bound=Fact)
FOLDER = "progress"
MOST_FILES = 20
EARNINGS: tuple[Callable[[Summary], Iterable[Fact]], ...] = (cafes.earned, meetings.earned)
"""Each says what a match of the person's own has earned so far."""


class Facts(QObject):
    changed = Signal()

    def __init__(self, root: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.writer = Writer(self)
        self._root = root
        self.lines: set[bytes] = set()
        """Lines that are damaged, or that a newer release wrote, are kept like the rest."""
        self._files: dict[tuple[Path, int], set[bytes]] = {}
        self._decoded: dict[type[Fact], list[Any]] = {}
        self.refresh()

    def of(self, kind: type[F]) -> Sequence[F]:
        """The facts of one kind, in an order that means nothing."""
        if kind not in self._decoded:
            self._decoded[kind] = list(decode(kind, self.lines))
        return self._decoded[kind]

    @property
    def lessons(self) -> set[str]:
        return {lesson.name for lesson in self.of(LessonDone)}

    def add(self, *facts: Fact) -> None:
        if new := {msgspec.json.encode(fact, order="sorted") for fact in facts} - self.lines:
            self._save(new)
            self._take(new)

    def earn(self, *summaries: Summary) -> None:
        """Add what these matches have earned, if they are the person's own."""
        own = [summary for summary in summaries if summary.begun and not summary.imported]
        begun = (MatchBegun(summary.id, summary.code) for summary in own)
        self.add(*begun, *(fact for summary in own for earned in EARNINGS for fact in earned(summary)))

    def refresh(self) -> None:
        """Take in the files that have arrived, or that could not be opened before."""
        before, self._files = self._files, {}
        with suppress(OSError):
            for path in _paths(self._root):
                with suppress(OSError):
                    stamp = path, path.stat().st_size
                    self._files[stamp] = before.get(stamp) or _read(path)
        self._take(set().union(*(lines for stamp, lines in self._files.items() if stamp not in before)))

    def tidy(self) -> None:
        """Join many files into one, so that a start stays quick."""
        if len(self._files) > MOST_FILES:
            self.writer.do(_join, partial(_join, self._root, [path for path, _ in self._files]))

    def flush(self) -> None:
        """Wait until every fact is on the disk, also if its file has vanished, or has failed once more."""
        self.writer.flush()
        self.refresh()
        if missing := self.lines.difference(*self._files.values()):
            self._save(missing)
            self.writer.flush()

    def _save(self, lines: set[bytes]) -> None:
        self.writer.do(frozenset(lines), partial(write_lines, self._root, lines))

    def _take(self, lines: set[bytes]) -> None:
        if new := lines - self.lines:
            self.lines |= new
            self._decoded = {kind: [*facts, *decode(kind, new)] for kind, facts in self._decoded.items()}
            self.changed.emit()


def read_lines(root: Path) -> set[bytes]:
    """Raises OSError."""
    return set().union(*map(_read, _paths(root)))


def write_lines(root: Path, lines: Iterable[bytes]) -> Path:
    data = b"".join(line + b"\n" for line in sorted(lines))
    return write_atomically(root / FOLDER / f"{sha256(data).hexdigest()[:16]}.jsonl", data)


def _paths(root: Path) -> list[Path]:
    return [path for path in root.glob(f"{FOLDER}/[!.]*") if path.is_file()]


def _read(path: Path) -> set[bytes]:
    return set(path.read_bytes().splitlines()) - {b""}


def decode(kind: type[F], lines: Iterable[bytes]) -> Iterator[F]:
    decoder, tag = msgspec.json.Decoder(kind), f'"{kind.__struct_config__.tag}"'.encode()
    for line in sorted(line for line in lines if tag in line):
        with suppress(ValueError, RecursionError):
            yield decoder.decode(line)


def _join(root: Path, paths: list[Path]) -> None:
    """The parts go only once the whole is on the disk. A failure loses nothing, and is not tried again."""
    with suppress(OSError):
        whole = write_lines(root, set().union(*map(_read, paths)))
        for path in set(paths) - {whole}:
            path.unlink()
