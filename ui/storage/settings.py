"""The preferences, kept in settings.json."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import asdict, fields, replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from trix.ai import CHARACTERS, PLAYERS
from trix.game.rules import Rules
from trix.record import MAX_BYTES, RecordError, clean_name
from trix.record.text import parse_json
from ui.storage.atomic import free_name, write_atomically
from ui.storage.cast import OWN_FACES
from ui.storage.choices import LANGUAGES
from ui.storage.preferences import BACKS, FELTS, TOUR_BACKS, TOUR_FELTS, Preferences, RuleSet
from ui.storage.writer import Writer

VERSION = 1

_LIMITS: dict[str, Callable[[Any], bool]] = {
    "language": lambda code: code in LANGUAGES,
    "face": lambda face: not face or face in OWN_FACES,
    "felt": lambda felt: felt in FELTS + TOUR_FELTS,
    "back": lambda back: back in BACKS + TOUR_BACKS,
    "room": lambda room: not room or room in TOUR_FELTS + TOUR_BACKS,
    "levels": lambda levels: len(levels) == 3 and PLAYERS.keys() >= set(levels),
    "characters": lambda keys: len(keys) == len(CHARACTERS.keys() & keys) == 3,
    "daily_game": lambda game: game in ("classic", "complex"),
    "volume": lambda volume: 0 <= volume <= 100,
}


class Settings(QObject):
    changed = Signal()
    trouble_changed = Signal(object)
    """Why the settings cannot be saved, or None once they have been."""
    set_aside = Signal(Path, list)
    """Where a faulty file now lies, and the keys of its bad values: none if it could not be read at all."""

    def __init__(
        self, folder: Path, for_this_run: Mapping[str, object], parent: QObject | None = None
    ) -> None:
        """``for_this_run`` overrides fields until they are changed, and is never saved."""
        super().__init__(parent)
        self._path = folder / "settings.json"
        self._writer = Writer(self)
        self._writer.trouble_changed.connect(self.trouble_changed)
        document = _read(self._path)
        self._document = document or {}
        self._bad_keys: list[str] = []
        self._saved = _updated(Preferences(), self._document, self._bad_keys.append)
        self._faulty = document is None or bool(self._bad_keys)
        self.now: Preferences = _updated(self._saved, for_this_run)

    def change(self, **values: object) -> None:
        """A value that is not allowed leaves its field as it is."""
        if unknown := values.keys() - {field.name for field in fields(Preferences)}:
            raise TypeError(f"not preferences: {sorted(unknown)}")
        before, saved = self.now, _updated(self._saved, values)
        self.now = _updated(before, values)
        if saved != self._saved:
            self._saved = saved
            self._save()
        if self.now != before:
            self.changed.emit()

    def flush(self) -> None:
        """Wait until the settings are on the disk, also if their file has vanished since they were saved."""
        if self._saved != Preferences() and not os.path.lexists(self._path):
            self._save()
        self._writer.flush()

    def _save(self) -> None:
        text = json.dumps({"version": VERSION} | self._document | asdict(self._saved), indent=2) + "\n"
        self._writer.do(self._path, partial(self._write, text), self._report)

    def _write(self, text: str) -> Path | None:
        """A faulty file is kept: it may still hold named rules and finished lessons."""
        path, aside = self._path, None
        if self._faulty and path.is_file():
            aside = path.rename(free_name(path.with_stem("settings-set-aside"), first=1))
        self._faulty = False
        write_atomically(path, text.encode())
        return aside

    def _report(self, aside: Path | None) -> None:
        if aside:
            self.set_aside.emit(aside, list(dict.fromkeys(self._bad_keys)))


def _read(path: Path) -> dict[str, object] | None:
    try:
        with path.open("rb") as file:
            document = parse_json(file.read(MAX_BYTES + 1))
    except (OSError, RecordError):
        return None
    return document if isinstance(document, dict) else None


def _updated(base: Any, values: Mapping[str, Any], on_bad_key: Callable[[str], object] = id) -> Any:
    """Return a copy of a dataclass with the values that fit. A bad one never takes another with it."""
    for name in (field.name for field in fields(base) if field.name in values):
        value = values[name]
        if name == "rules" and isinstance(value, dict):
            value = _updated(Rules(), value, on_bad_key)
        elif name == "rule_sets" and isinstance(value, list) and all(type(each) is dict for each in value):
            value = [_updated(RuleSet(), each, on_bad_key) for each in value]
        try:
            value = getattr(msgspec.convert(msgspec.to_builtins({name: value}), type(base)), name)
            if name in _LIMITS and not _LIMITS[name](value):
                raise ValueError(value)
            base = replace(base, **{name: clean_name(value) if name == "name" else value})
        except ValueError:
            on_bad_key(name)
    return base
