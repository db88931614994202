"""The one rule of storage: no record is removed or overwritten unless all of it lives on elsewhere.

No other module changes a record's file. Here a file is either renamed to a name that is free, or it has
just been read and found by ``Keeper._may_go`` to hold nothing more than the match that is being stored. So
no step relies on an earlier one, or on the folder being as the game left it.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from trix.record import RecordError, contains, continues, loads
from ui.storage.atomic import free_name, write_atomically
from ui.storage.records import RecordFolder, content, identified, read, records_in


@dataclass(slots=True)
class Findings:
    """What a save came across."""

    arrived: bool = False
    """Something else lay in current.trix, and has been kept."""
    differs: bool = False
    """A copy of this match went another way, and stays."""
    refusing: Path | None = None
    """This folder took no file, so the match waits beside current.trix."""


class Keeper:
    """Looks after the files of one match. Each method raises OSError, and may then be called again."""

    def __init__(self, folder: RecordFolder, state: bytes) -> None:
        self._folder = folder
        self._before = state
        """What the game last read or stored. It lives on in whatever the person makes of it, by undo too."""
        self._path: Path | None = None
        self._findings = Findings()

    def store(self, state: bytes, path: Path) -> Findings:
        """Write the match, and only then remove the files that it leaves behind."""
        if state != self._before or content(path) != state:
            path = write_atomically(path, state, partial(self._make_way, state))
        if path != self._path or self._findings.arrived:
            self._sweep(state, path)
        findings, self._findings = self._findings, Findings()
        self._before, self._path = state, path
        return findings

    def put_away(self, state: bytes, home: Path) -> Findings:
        try:
            return self.store(state, home)
        except OSError:
            findings = self.store(state, self._folder.root / f"waiting-{loads(state).id}.trix")
            findings.refusing = home.parent
            return findings

    def delete(self, state: bytes, known: Iterable[Path] = ()) -> None:
        """The person does not want this match. A file that holds anything more still stays."""
        for path in (*known, *dict(self._folder.copies(loads(state).id))):
            if self._may_go(path, state):
                path.unlink()

    def _may_go(self, path: Path, state: bytes) -> bool:
        found = content(path)
        if found in (state, self._before):
            return True
        try:
            record = identified(loads(found))
        except RecordError:
            return False
        return contains(loads(state), record) or contains(loads(self._before), record)

    def _make_way(self, state: bytes, path: Path) -> Path:
        if not os.path.lexists(path) or self._may_go(path, state):
            return path
        if path != self._folder.current:
            return free_name(path)
        set_aside(self._folder)
        self._findings.arrived = True
        return path

    def _sweep(self, state: bytes, heir: Path) -> None:
        record = loads(state)
        for path, copy in self._folder.copies(record.id):
            if self._may_go(path, state):
                # One that cannot be removed does no harm: the history shows only the furthest copy.
                with suppress(OSError):
                    if not path.samefile(heir):
                        path.unlink()
            elif not (continues(record, copy) or continues(copy, record)):
                self._findings.differs = True
        if self._findings.arrived:
            bring_home(self._folder)


def set_aside(folder: RecordFolder) -> Path:
    """Get current.trix out of the way, byte for byte."""
    return folder.current.rename(free_name(folder.root / "set-aside.trix", first=1))


def bring_home(folder: RecordFolder) -> None:
    """Move the sound matches that were set aside, or that waited for their folder, to where they belong."""
    for path in records_in(folder.root, "^waiting-|^set-aside-"):
        with suppress(OSError, RecordError):
            home = folder.home(read(path))
            home.parent.mkdir(exist_ok=True)
            path.rename(free_name(home) if os.path.lexists(home) else home)
