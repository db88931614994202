"""The folder learning/: a file for each puzzle tried and each drill, so that damage costs just that one."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal

from trix.record import RecordError
from trix.record.text import parse_json
from ui.storage.atomic import write_atomically
from ui.storage.records import content
from ui.storage.writer import Writer

Kind = Literal["puzzles", "drills"]


class Progress(QObject):
    changed = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.writer = Writer(self)
        self._folder = folder / "learning"
        self._notes: dict[Kind, dict[str, Any]] = {}

    def notes(self, kind: Kind) -> Mapping[str, Any]:
        """By id. A file that is not JSON is passed over."""
        if kind not in self._notes:
            notes = self._notes[kind] = {}
            with suppress(OSError):
                for path in sorted((self._folder / kind).glob("*.json")):
                    with suppress(RecordError):
                        notes[path.stem] = parse_json(content(path))
        return self._notes[kind]

    def last_try(self, puzzle_id: str) -> Mapping[str, object]:
        """Whether it was ever ``solved``, and the ``day``. Empty if there was none, or its file is bad."""
        note = self.notes("puzzles").get(puzzle_id)
        return note if isinstance(note, dict) else {}

    def tried_on(self, day: date, puzzle_id: str) -> bool:
        return self.last_try(puzzle_id).get("day") == day.isoformat()

    def keep(self, kind: Kind, notes: Mapping[str, object]) -> None:
        self._notes[kind] = {**self.notes(kind), **notes}
        for name, note in notes.items():
            path = self._folder / kind / f"{name}.json"
            self.writer.do(path, partial(write_atomically, path, json.dumps(note).encode()))
        self.changed.emit()
