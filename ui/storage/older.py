"""Reads what 1.0 and 2.0 kept in the settings and in learning/ as facts. Those files are left as they are."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from trix.facts import DrillKept, Fact, LessonDone, PuzzleTried
from trix.record.text import parse_json
from ui.storage.records import content
from ui.storage.rule_sets import RuleSet, RuleSetSaved
from ui.storage.settings import updated


def older_facts(root: Path) -> Iterator[Fact]:
    # The pattern takes in a sync tool's conflict copies, and settings that were set aside.
    for _, settings in _documents(root, "settings*.json"):
        with suppress(ValueError):
            yield from map(LessonDone, msgspec.convert(settings.get("lessons_done", ()), list[str]))
        with suppress(ValueError):
            for each in msgspec.convert(settings.get("rule_sets", ()), list[dict[str, Any]]):
                yield RuleSetSaved(updated(RuleSet(), each))
    for folder, kind in (("puzzles", PuzzleTried), ("drills", DrillKept)):
        for path, note in _documents(root / "learning" / folder, "*.json"):
            with suppress(ValueError):
                yield msgspec.convert(note | {"id": path.stem}, kind)


def _documents(folder: Path, pattern: str) -> Iterator[tuple[Path, dict[str, Any]]]:
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(ValueError):
                if isinstance(document := parse_json(content(path)), dict):
                    yield path, document
