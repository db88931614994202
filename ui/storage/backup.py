"""A backup is a zip file of everyone's records, facts and settings. Merging one in only ever adds."""

import io
import json
import os
import re
import time
import zipfile
import zlib
from calendar import timegm
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from hashlib import sha256
from itertools import product
from pathlib import Path

from trix.facts import MatchBegun
from ui.storage.atomic import write_atomically
from ui.storage.facts import Facts, decode, read_lines, write_lines
from ui.storage.keeper import name_of
from ui.storage.people import KEY, Left, People, Person
from ui.storage.records import SHELVES, Glance, RecordFolder, content, written
from ui.storage.settings import chosen_in, parse_settings, preferences_in

FORMAT, VERSION = "trix-backup", 1
MAX_BYTES = 200_000_000
"""This bounds the file, and also all that is in it once unpacked."""
_MANIFEST = "trix-backup.json"
_FIRST_MEMBER, _HEAD = b"progress.jsonl", 64
"""A backup that is cut short is still known by the name near its start."""
_DAY = re.compile(r"\d{4}-\d\d-\d\d-", re.ASCII)
_MEMBER = re.compile(
    rf"(?:people/(?P<key>{KEY.pattern})/)?(?:(?P<settings>settings\.json)|(?P<facts>progress\.jsonl)"
    rf"|(?P<shelf>{'|'.join(SHELVES)})/(?P<name>[0-9a-f-]{{1,60}})\.trix)"
)
_ZIP_TIMES = (400_000_000, 4_000_000_000)


class BackupFault(Enum):
    UNREADABLE = auto()
    FOREIGN = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    NEWER = auto()


class BackupError(ValueError):
    def __init__(self, cause: BackupFault) -> None:
        super().__init__(cause.name)
        self.cause = cause


@dataclass(slots=True)
class Packed:
    """What a backup holds of one person."""

    key: str
    settings: bytes = b""
    lines: set[bytes] = field(default_factory=set)
    records: list[tuple[str, str, float, bytes]] = field(default_factory=list)
    """Each has its shelf, its name, the time when it was written and its content."""

    @property
    def name(self) -> str:
        return preferences_in(self.settings).name

    @property
    def match_count(self) -> int:
        """Several files may hold states of one match."""
        kept = (Glance.of(data) for shelf, _, _, data in self.records if shelf != "deleted")
        return len({seen.id or seen.play for seen in kept if seen})


def pack(
    people: People, facts: Facts, settings: bytes, unsaved: Iterable[tuple[Path, bytes]], whole: bool = True
) -> bytes:
    """The middle arguments are what memory holds of the person who is playing, which the disk may lack.

    Only a ``whole`` backup reads the disk. It raises OSError, since one that lacks a file would be trusted.
    """
    if whole:
        _require_listing(people.root)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:

        def add(path: Path, held: bytes, when: float = 0) -> None:
            stamp = time.gmtime(min(max(when, _ZIP_TIMES[0]), _ZIP_TIMES[1]))[:6]
            name = path.relative_to(people.root).as_posix()
            archive.writestr(zipfile.ZipInfo(name, stamp), held, zipfile.ZIP_DEFLATED)

        for folder in [person.folder for person in people.everyone()] if whole else [people.playing]:
            playing = folder == people.playing
            lines = (read_lines(folder) if whole else set()) | (facts.lines if playing else set())
            add(folder / "progress.jsonl", b"\n".join(sorted(lines)))
            add(folder / "settings.json", settings if playing else content(folder / "settings.json"))
            records = {name_of(home, held): (held, time.time()) for home, held in unsaved if playing}
            for path, held in _records(folder) if whole else ():
                shelf = path.parent if path.parent != folder else folder / "unfinished"
                records[_place(shelf, path.name, held)] = held, written(path)
            for path, (held, when) in records.items():
                add(path, held, when)
        manifest = {"format": FORMAT, "version": VERSION, "files": len(archive.infolist())}
        add(people.root / _MANIFEST, json.dumps(manifest).encode())
    return data.getvalue()


def unpack(path: Path) -> list[Packed]:
    """Read and check all of a backup, changing nothing. Raises BackupError."""
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise BackupError(BackupFault.TOO_LARGE)
            data = file.read(MAX_BYTES)
    except OSError as error:
        raise BackupError(BackupFault.UNREADABLE) from error
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _unpack(archive)
    except BackupError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
        raise BackupError(
            BackupFault.DAMAGED if _FIRST_MEMBER in data[:_HEAD] else BackupFault.FOREIGN
        ) from error


def destinations(people: People, backup: list[Packed], guess: bool) -> list[tuple[Packed, Path]]:
    """Each joins whoever shares a folder, a match or a name with them, and is otherwise someone new.

    With ``guess``, the first persons of two computers are one if either of them has no name.
    """
    free = {person.folder: person for person in people.everyone()}
    begun = {packed.key: set(decode(MatchBegun, packed.lines)) for packed in backup}

    def likeness(pair: tuple[Packed, Person]) -> tuple[bool, ...]:
        packed, person = pair
        same_folder = people.folder_of(packed.key) == person.folder
        return (
            same_folder and bool(packed.key),
            not begun[packed.key].isdisjoint(person.facts.of(MatchBegun)),
            packed.name.casefold() == person.name.casefold() != "",
            same_folder
            and not person.departures
            and (person.is_blank or (guess and not (packed.name and person.name))),
        )

    found: dict[str, Path] = {}
    pairs = [(packed, person) for packed in backup for person in free.values()]
    for packed, person in sorted(filter(lambda pair: any(likeness(pair)), pairs), key=likeness, reverse=True):
        if packed.key not in found and person.folder not in found.values():
            found[packed.key] = person.folder
    return [
        (each, found.get(each.key) or people.folder_of(each.key or sha256(each.settings).hexdigest()[:8]))
        for each in backup
    ]


def merge(packed: Packed, person: Person) -> int:
    """Add what the folder lacks, and count the matches added. Raises OSError, and may be repeated."""
    folder, new = person.folder, person.is_blank
    if (new or (packed.name and not person.name)) and (settings := parse_settings(packed.settings)):
        path = folder / "settings.json"
        write_atomically(path, json.dumps(settings | chosen_in(content(path)), indent=2).encode())
    # Someone who was deleted on the other computer may still be playing on this one.
    if lines := {line for line in packed.lines - read_lines(folder) if new or not any(decode(Left, [line]))}:
        write_lines(folder, lines)
    known = {data for _, data in _records(folder)}
    copies = defaultdict(list)
    for seen in filter(None, map(Glance.of, known)):
        copies[seen.id].append(seen)
    added = Packed(packed.key)
    for shelf, name, when, data in packed.records:
        glance = Glance.of(data)
        if data not in known and not (
            glance and shelf == "unfinished" and glance.is_behind(copies[glance.id])
        ):
            os.utime(write_atomically(_place(folder / shelf, name, data), data), (when, when))
            added.records.append((shelf, name, when, data))
    return added.match_count


def _unpack(archive: zipfile.ZipFile) -> list[Packed]:
    members = {member.filename: member for member in archive.infolist() if not member.is_dir()}
    if _MANIFEST not in members:
        raise zipfile.BadZipFile
    if sum(member.file_size for member in members.values()) > MAX_BYTES:
        raise BackupError(BackupFault.TOO_LARGE)

    def read(member: zipfile.ZipInfo) -> bytes:
        # Asked for a size, zipfile unpacks no more than that, whatever the member really holds.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BackupError(BackupFault.DAMAGED)
        with archive.open(member) as file:
            return file.read(member.file_size + 1)

    manifest = parse_settings(read(members.pop(_MANIFEST))) or {}
    if manifest.get("format") != FORMAT or type(manifest.get("version")) is not int:
        raise BackupError(BackupFault.FOREIGN)
    if manifest["version"] > VERSION:
        raise BackupError(BackupFault.NEWER)
    # A zip file's own list of its members has no checksum.
    if manifest.get("files") != len(members):
        raise BackupError(BackupFault.DAMAGED)
    people: dict[str, Packed] = {}
    for name, member in members.items():
        if not (parts := _MEMBER.fullmatch(name)):
            raise BackupError(BackupFault.DAMAGED)
        key = parts["key"] or ""
        packed = people.setdefault(key, Packed(key))
        if parts["settings"]:
            packed.settings = read(member)
        elif parts["facts"]:
            packed.lines = set(read(member).splitlines()) - {b""}
        else:
            packed.records.append((parts["shelf"], parts["name"], timegm(member.date_time), read(member)))
    return list(people.values())


def _require_listing(root: Path) -> None:
    """Everywhere else, a folder that may not be read passes for an empty one."""
    for folder, name in product((root, *root.glob("people/*")), (*SHELVES, "progress", "people")):
        with suppress(FileNotFoundError, NotADirectoryError):
            os.scandir(folder / name).close()


def _records(folder: Path) -> Iterator[tuple[Path, bytes]]:
    for path in RecordFolder(folder).everything():
        # A match that has just been saved again has left its old name.
        with suppress(FileNotFoundError, IsADirectoryError):
            yield path, path.read_bytes()


def _place(shelf: Path, name: str, data: bytes) -> Path:
    """A name that every system takes. Only the day comes from the old one."""
    day, seen = _DAY.match(name), Glance.of(data)
    return name_of(shelf / f"{day[0] if day else ''}{(seen and seen.id) or 0}", data)
