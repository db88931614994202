"""The people who share a data folder. The first one's files lie at its top, and the others' under people/."""

import re
import secrets
import shutil
import time
from contextlib import suppress
from functools import cached_property
from os.path import lexists
from pathlib import Path

from trix.facts import Fact
from ui.storage.atomic import write_atomically
from ui.storage.facts import Facts
from ui.storage.keeper import DAYS_TO_UNDO
from ui.storage.records import SHELVES, RecordFolder, content, written
from ui.storage.settings import preferences_in

KEY = re.compile("[0-9a-f]{8}")
"""The name of a folder under people/."""
_OWN = (*SHELVES, "learning", "cache.sqlite", "settings*.json", "set-aside-*.trix", "progress")
_UNDO_SECONDS = DAYS_TO_UNDO * 86_400


class Joined(Fact, tag="joined", frozen=True):
    """It lists a person who has earned nothing yet."""


class Left(Fact, tag="left", frozen=True):
    """The person was deleted. Their files stay where they are for as long as that can be undone."""

    time: float


class Returned(Fact, tag="returned", frozen=True):
    left: float


def departures(facts: Facts) -> set[float]:
    """The times of a person's deletions that have not been undone."""
    return {each.time for each in facts.of(Left)} - {each.left for each in facts.of(Returned)}


class Person:
    """Someone as their files describe them now."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.prefs = preferences_in(content(folder / "settings.json"))
        self.name = self.prefs.name

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.folder)

    @property
    def departures(self) -> set[float]:
        return departures(self.facts)

    @property
    def is_blank(self) -> bool:
        return not (self.name or RecordFolder(self.folder).has_records() or lexists(self.folder / "progress"))


class People:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.playing = root
        """The folder of the person at the window."""
        if lexists(root / "people"):
            present = [person.folder for person in self._listed() if not person.departures]
            last = self.folder_of(content(root / "playing").decode(errors="replace").strip())
            self.playing = last if last in present else next(iter(present), root)

    def folder_of(self, key: str) -> Path:
        return self.root / "people" / key if KEY.fullmatch(key) else self.root

    def new_folder(self) -> Path:
        return self.folder_of(secrets.token_hex(4))

    def everyone(self) -> list[Person]:
        """The first person comes first, and the rest by name. The deleted are among them."""
        people = {person.folder: person for person in (Person(self.playing), *self._listed())}
        return sorted(
            people.values(), key=lambda person: (person.folder != self.root, person.name.casefold())
        )

    def others(self) -> list[Person]:
        return [each for each in self.everyone() if each.folder != self.playing and not each.departures]

    def seat(self, folder: Path) -> None:
        """The next start opens this person too."""
        self.playing = folder
        with suppress(OSError):
            write_atomically(self.root / "playing", b"" if folder == self.root else folder.name.encode())

    def expired(self) -> list[Path]:
        """The folders of those who were deleted too long ago to be brought back."""
        deleted = (each for each in self.everyone() if each.folder != self.playing and each.departures)
        return [each.folder for each in deleted if time.time() - max(each.departures) > _UNDO_SECONDS]

    def erase(self, folder: Path) -> None:
        """Nothing goes if a match has been written there lately: another computer may still be playing it."""
        if any(time.time() - written(path) < _UNDO_SECONDS for path in RecordFolder(folder).everything()):
            return
        with suppress(OSError):
            for path in [path for pattern in _OWN for path in folder.glob(pattern)]:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            if folder != self.root:
                shutil.rmtree(folder)

    def _listed(self) -> list[Person]:
        folders = [self.root]
        with suppress(OSError):
            folders += [path for path in (self.root / "people").iterdir() if KEY.fullmatch(path.name)]
        return [person for person in map(Person, folders) if not person.is_blank]
