import io
import json
import random
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest

from tests.stored import fill_history, finished_record, on_disk, put, unfinished_record
from trix import Rules
from trix.facts import LessonDone
from ui.storage import backup
from ui.storage.backup import BackupError, BackupFault
from ui.storage.facts import Facts
from ui.storage.people import Left, People, Person
from ui.storage.preferences import Preferences
from ui.storage.settings import Settings

HOUSE = Rules(forced_king=True)
MANIFEST = {"trix-backup.json": json.dumps({"format": "trix-backup", "version": 1, "files": 1})}


@pytest.fixture
def lived_in(owner):
    def lived_in(folder, name, *numbers):
        fill_history(folder, map(finished_record, numbers))
        settings, facts = Settings(folder, {}, owner), Facts(folder, owner)
        settings.change(name=name)
        facts.add(*(LessonDone(f"{name} {number}") for number in numbers))
        settings.flush()
        facts.flush()
        return folder

    return lived_in


@pytest.fixture
def packed(tmp_path, owner):
    def packed(root):
        data = backup.pack(People(root), Facts(root, owner), Settings(root, {}, owner).written(), [])
        (path := tmp_path / "backup.zip").write_bytes(data)
        return path

    return packed


def merge(path, root, guess=True):
    for each, folder in backup.destinations(People(root), backup.unpack(path), guess):
        backup.merge(each, Person(folder))


def everyone(root):
    return {
        person.name: (on_disk(person.folder / "history"), person.facts.lessons)
        for person in People(root).everyone()
    }


def files(root):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in root.rglob("*") if path.is_file()}


def test_everyone_moves_to_a_new_computer_and_merging_twice_changes_nothing(tmp_path, lived_in, packed):
    old, new = lived_in(tmp_path / "old", "سلمى", 0, 1), tmp_path / "new"
    lived_in(old / "people" / "0000000a", "Sami", 2)
    put(old / "unfinished" / "Sami's PC (نسخة).trix", unfinished_record())
    merge(path := packed(old), new)
    assert (everyone(new), on_disk(new), Person(new).name) == (everyone(old), on_disk(old), "سلمى")
    before = files(new), files(old)
    for root in (new, old):
        merge(path, root)
    assert (files(new), files(old)) == before


@pytest.mark.parametrize(("name", "people"), [("Salma", 1), ("Sami", 2)])
def test_a_backup_joins_the_same_person_and_never_another(tmp_path, lived_in, packed, name, people):
    path, here = packed(lived_in(tmp_path / "there", "Salma", 0)), lived_in(tmp_path / "here", name, 1)
    for _ in range(2):
        merge(path, here)
    assert (len(everyone(here)), len(on_disk(here))) == (people, 2)
    assert "Salma 0" in everyone(here)["Salma"][1] and f"{name} 1" in everyone(here)[name][1]


@pytest.mark.parametrize(("guess", "names"), [(True, ["Salma"]), (False, ["", "Salma"])])
def test_someone_without_a_name_chooses_whether_the_backup_is_theirs(
    tmp_path, lived_in, packed, guess, names
):
    path, here = packed(lived_in(tmp_path / "there", "Salma", 0)), lived_in(tmp_path / "here", "", 1)
    merge(path, here, guess)
    merge(path, here)
    assert (list(everyone(here)), len(on_disk(here))) == (names, 2)


def test_a_backup_deletes_nobody_who_plays_here(tmp_path, lived_in, packed):
    there, here, new = lived_in(tmp_path / "there", "Salma", 0), tmp_path / "here", tmp_path / "new"
    facts = Person(lived_in(there / "people" / "0000000a", "Sami", 1)).facts
    facts.add(Left(1.0))
    facts.flush()
    lived_in(here, "Sami", 2)
    for root, deleted in ((here, []), (new, ["Sami"])):
        merge(packed(there), root)
        assert [each.name for each in People(root).everyone() if each.departures] == deleted


def test_someone_without_a_name_keeps_the_settings_they_chose(tmp_path, lived_in, packed, owner):
    there, here = lived_in(tmp_path / "there", "Salma", 0), lived_in(tmp_path / "here", "", 1)
    for folder, chosen in ((there, {"volume": 5, "felt": "blue"}), (here, {"volume": 9, "rules": HOUSE})):
        (settings := Settings(folder, {}, owner)).change(**chosen)
        settings.flush()
    merge(packed(there), here)
    assert Person(here).prefs == Preferences(name="Salma", volume=9, felt="blue", rules=HOUSE)


def test_a_match_counts_once_and_a_deleted_one_not_at_all(tmp_path, lived_in, packed):
    there = lived_in(tmp_path / "there", "Salma", 0)
    put(there / "unfinished" / "early.trix", replace(unfinished_record(), id=finished_record(0).id))
    put(there / "deleted" / "gone.trix", finished_record(1))
    (salma,) = backup.unpack(packed(there))
    assert (salma.match_count, backup.merge(salma, Person(tmp_path / "new"))) == (1, 1)


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, BackupFault.UNREADABLE),
        (b"", BackupFault.FOREIGN),
        (zipped({"photo.jpg": "x"}), BackupFault.FOREIGN),
        (zipped({"trix-backup.json": "[]"}), BackupFault.FOREIGN),
        (zipped({"trix-backup.json": '{"format": "trix-backup", "version": 2}'}), BackupFault.NEWER),
        (zipped({"progress.jsonl": "x"} | MANIFEST)[:-30], BackupFault.DAMAGED),
        (bytes(5001), BackupFault.TOO_LARGE),
        (zipped(MANIFEST | {"history/a.trix": bytes(5001)}), BackupFault.TOO_LARGE),
        *(
            (zipped(MANIFEST | {name: "x"}), BackupFault.DAMAGED)
            for name in (
                "../a.trix",
                "/history/a.trix",
                "history/../../a.trix",
                "people/../settings.json",
                "lock",
            )
        ),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(backup, "MAX_BYTES", 5000)
    if content is not None:
        (tmp_path / "bad.zip").write_bytes(content)
    with pytest.raises(BackupError) as refusal:
        backup.unpack(tmp_path / "bad.zip")
    assert refusal.value.cause is cause


def test_a_wrong_byte_anywhere_is_refused_or_does_no_harm(tmp_path, lived_in, packed):
    def held(path):
        return [
            (each.settings, each.lines, [data for *_, data in each.records]) for each in backup.unpack(path)
        ]

    path, rng = packed(lived_in(tmp_path / "old", "Salma", 0)), random.Random(0)
    sound, whole = path.read_bytes(), held(path)
    for place in [*range(len(sound) - 300, len(sound)), *rng.sample(range(len(sound)), 100)]:
        path.write_bytes(sound[:place] + bytes([sound[place] ^ 1 << rng.randrange(8)]) + sound[place + 1 :])
        with suppress(BackupError):
            assert held(path) == whole
