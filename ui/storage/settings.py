"""The preferences, kept in settings.json."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, fields, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Signal

from trix.ai import CHARACTERS, PLAYERS
from trix.game.rules import Rules
from trix.record import MAX_BYTES, RecordError, clean_name
from trix.record.text import parse_json
from ui.storage.atomic import write_atomically
from ui.storage.cast import OWN_FACES
from ui.storage.choices import LANGUAGES
from ui.storage.preferences import BACKS, FELTS, TOUR_BACKS, TOUR_FELTS, Preferences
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
    set_aside = Signal(Path, list)
    """Where a faulty file now lies, and the keys of its bad values: none if it could not be read at all."""

    def __init__(
        self, folder: Path, for_this_run: Mapping[str, object], parent: QObject | None = None
    ) -> None:
        """``for_this_run`` overrides fields until they are changed, and is never saved."""
        super().__init__(parent)
        self.writer = Writer(self)
        self.now: Preferences = updated(Preferences(), for_this_run)
        self._path = folder / "settings.json"
        self._overrides = dict(for_this_run)
        self._changes: dict[str, Any] = {}
        """What this run has changed. Only that is written, over the file as it is by then."""
        self._saved = Preferences()
        self.loaded = False
        """False for as long as another program holds the file."""
        self.read()

    def read(self) -> None:
        with suppress(OSError):
            document = parse_settings(_content(self._path)) or {}
            self.loaded, self._saved = True, updated(Preferences(), document | self._changes)
            self._show(updated(self._saved, self._overrides))

    def change(self, **values: object) -> None:
        """A value that is not allowed leaves its field as it is."""
        if unknown := values.keys() - {field.name for field in fields(Preferences)}:
            raise TypeError(f"not preferences: {sorted(unknown)}")
        self._overrides = {key: value for key, value in self._overrides.items() if key not in values}
        before, self._saved = self._saved, updated(self._saved, values)
        if self._saved != before:
            self._changes |= {key: value for key, value in asdict(self._saved).items() if key in values}
            self._save()
        self._show(updated(self.now, values))

    def flush(self) -> None:
        """Wait until the settings are on the disk, also if their file has vanished since they were saved."""
        with suppress(OSError):
            if self._saved != Preferences() and not self._path.exists():
                self._save()
        self.writer.flush()

    def written(self) -> bytes:
        """The settings as their file holds them, or will."""
        return json.dumps({"version": VERSION} | asdict(self._saved), indent=2).encode()

    def _show(self, now: Preferences) -> None:
        before, self.now = self.now, now
        if now != before:
            self.changed.emit()

    def _save(self) -> None:
        self.writer.do(
            self._path, partial(self._write, asdict(self._saved), dict(self._changes)), self._report
        )

    def _write(self, whole: dict[str, Any], changes: dict[str, Any]) -> tuple[Path, list[str]] | None:
        """A faulty file is kept beside the new one."""
        data, bad_keys, aside = _content(self._path), list[str](), None
        document = parse_settings(data)
        found = asdict(updated(Preferences(), document, bad_keys.append)) if document else whole
        if document is None or bad_keys:
            name = f"settings-set-aside-{sha256(data).hexdigest()[:8]}"
            aside = self._path.replace(self._path.with_stem(name)), list(dict.fromkeys(bad_keys))
        text = json.dumps({"version": VERSION} | (document or {}) | found | changes, indent=2)
        write_atomically(self._path, f"{text}\n".encode())
        return aside

    def _report(self, aside: tuple[Path, list[str]] | None) -> None:
        if aside:
            self.set_aside.emit(*aside)


def parse_settings(data: bytes) -> dict[str, Any] | None:
    """Returns None for a damaged file."""
    try:
        document = parse_json(data)
    except RecordError:
        return None
    return document if isinstance(document, dict) else None


def preferences_in(data: bytes) -> Preferences:
    prefs: Preferences = updated(Preferences(), parse_settings(data) or {})
    return prefs


def chosen_in(data: bytes) -> dict[str, Any]:
    """The values in a settings file that are not the defaults."""
    defaults = json.loads(json.dumps(asdict(Preferences())))
    return {key: value for key, value in (parse_settings(data) or {}).items() if value != defaults.get(key)}


def _content(path: Path) -> bytes:
    """Raises OSError for a file that is there and cannot be read now."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return b"{}"


def updated(base: Any, values: Mapping[str, Any], on_bad_key: Callable[[str], object] = id) -> Any:
    """Return a copy of a dataclass with the values that fit. A bad one never takes another with it."""
    for name in (field.name for field in fields(base) if field.name in values):
        value = values[name]
        if name == "rules" and isinstance(value, dict):
            value = updated(Rules(), value, on_bad_key)
        try:
            value = getattr(msgspec.convert(msgspec.to_builtins({name: value}), type(base)), name)
            if name in _LIMITS and not _LIMITS[name](value):
                raise ValueError(value)
            base = replace(base, **{name: clean_name(value) if name == "name" else value})
        except ValueError:
            on_bad_key(name)
    return base
