"""Two computers share a person by a sync tool, and nothing played, noted or earned is lost on either.

The check reads the records as plain JSON, and shares no code with the storage.
"""

import errno
import json
import os
import random
from contextlib import contextmanager
from datetime import date
from itertools import count
from unittest.mock import patch

import pytest
import shiboken6
from PySide6.QtCore import QObject

from trix import Game, Match, Record, Rules, dumps
from trix.cafes.daily import DayResult
from trix.cafes.tour import StarWon
from trix.facts import DrillKept, LessonDone, MatchBegun, PuzzleTried
from trix.game.tree import Variation
from ui.storage.facts import Facts
from ui.storage.matches import MatchStore
from ui.storage.rule_sets import RuleSet, keep_sets, kept_sets
from ui.storage.settings import Settings

SHORTEST = Rules(game=Game.COMPLEX, kingdoms=1)
STEPS = 50


def holdings(data):
    """The match's id, and all that was dealt and done."""
    document = json.loads(data)
    words = (word for deal in document["deals"] for word in (*deal["hands"], *deal["actions"].split()))
    return (document["match_info"]["id"], *words)


def within(part, wholes):
    return any(whole[: len(part)] == part for whole in wholes)


def files(folder):
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def records(folder):
    return [data for path, data in files(folder).items() if path.suffix == ".trix"]


class Computer:
    def __init__(self, folder):
        self.folder, self.owner, self.table = folder, QObject(), None
        self.settings, self.facts = Settings(folder, {}, self.owner), Facts(folder, self.owner)
        self.store = MatchStore(folder, self.owner)
        self.store.reached.connect(self.facts.earn)
        self.facts.tidy()

    def flush(self):
        for store in (self.store, self.facts, self.settings):
            store.flush()


class Household:
    """Each public method is something that may happen next, at the computer ``here``."""

    def __init__(self, root, tool, seed):
        self.rng, self.tool, self.numbers = random.Random(seed), tool, count(1)
        self.computers = [Computer(root / name) for name in ("desk", "laptop")]
        self.here = self.computers[0]
        self.synced = {}
        self.plays, self.notes, self.earned, self.rule_sets = set(), set(), set(), set()
        """These four are what must never be lost."""

    def step(self):
        self.here = self.rng.choice(self.computers)
        acts = [self.play] * 4 + [self.resume, self.sync, self.earn] * 2
        act = self.rng.choice([*acts, self.begin, self.undo, self.annotate, self.delete, self.restart])
        with self._unless_killed():
            act()
            self.here.flush()
        self._check(*self.computers)

    def begin(self):
        self._seat(Record(Match.start(SHORTEST, "the same cards"), f"{next(self.numbers):016x}"))

    def resume(self):
        if unfinished := self.here.store.unfinished():
            self._seat(self.rng.choice(unfinished))

    def play(self):
        if not self.here.table:
            self.resume() if self.here.store.current else self.begin()
        match = (record := self.here.table).match
        for _ in range(self.rng.choice([1, 2, 7, 200])):
            if match.to_move is not None:
                match.apply(self.rng.choice(match.legal()))
            elif not match.over:
                match.deal_next()
        self._save(record)
        self.earned.add(MatchBegun(record.id, "thesamecards"))
        self.here.table = None if match.over else record

    def undo(self):
        if (record := self.here.table) and len(record.match.deal.history) > 3:
            given_up = holdings(dumps(record))
            self.plays = {play for play in self.plays if not within(play, [given_up])}
            record.note_help()
            record.match.take_back(len(record.match.deal.history) - 2)
            self._save(record)

    def annotate(self):
        if record := self._any_stored():
            note = f"note {next(self.numbers)}."
            before = "".join(each.note for each in record.variations)
            record.variations = (Variation(0, 0, note=before + note),)
            self._save(record)
            self.notes.add(note)

    def delete(self):
        if record := self._any_stored():
            self.here.store.delete(record)
            self.here.table = None if record is self.here.table else self.here.table
            if self.rng.random() < 0.5:
                self.here.flush()
                self.here.store.restore(record)

    def earn(self):
        name, facts = str(next(self.numbers)), self.here.facts
        day = DayResult(date.today(), 0, int(name), Game.CLASSIC, name)
        earned = [LessonDone(name), PuzzleTried(name, date.today(), True), StarWon(name, 0), day]
        facts.add(*earned, DrillKept(name, 1, None, {}))
        self.earned.update(earned)
        ours = RuleSet("Ours", Rules(kingdoms=self.rng.choice([1, 2, 4])))
        keep_sets(facts, [*kept_sets(facts), ours])
        self.rule_sets.add(ours)
        self.here.settings.change(volume=int(name) % 100)

    def restart(self):
        shiboken6.delete(self.here.owner)
        place = self.computers.index(self.here)
        self.here = self.computers[place] = Computer(self.here.folder)

    def sync(self):
        """A file that changed on one side goes to the other. Only the settings can change on both."""
        folders = [computer.folder for computer in self.computers]
        self.rng.shuffle(folders)
        newer, older = map(files, folders)
        result = {}
        for path in sorted({*newer, *older}):
            sides, before = (newer.get(path), older.get(path)), self.synced.get(path)
            changes = [side for side in sides if side != before]
            written = list(dict.fromkeys(filter(None, changes)))
            assert len(written) < 2 or path.name == "settings.json", "two computers wrote under one name"
            if written or not changes or self.tool == "never deletes":
                result[path] = written[0] if written else before
            if self.tool == "conflict copies" and written and (written[1:] or self.rng.random() < 0.2):
                result[path.with_stem(f"{path.stem} (conflicted copy {next(self.numbers)})")] = written[-1]
        for folder, had in zip(folders, (newer, older), strict=True):
            for path in had.keys() - result.keys():
                os.remove(folder / path)  # noqa: PTH107 - os.unlink is watched, and this is not the game's doing
            for path, data in result.items() - had.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(data)
        self.synced = result
        for computer in self.computers:
            self._check(computer)

    def _seat(self, record):
        self.here.store.make_current(record)
        self.here.table = record

    def _save(self, record):
        """Now and then the disk is full at first."""
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "") if self.rng.random() < 0.2 else None):
            self.here.store.save(record)
            self.here.store.writer.flush()
        self.here.flush()
        self.plays.add(holdings(dumps(record)))

    def _any_stored(self):
        ids = sorted({play[0] for play in self.plays})
        return self.here.store.find(self.rng.choice(ids)) if ids else None

    @contextmanager
    def _unless_killed(self):
        """A kill may come just after any removal, so what must be kept is looked for at each."""
        losses, unlink = [], os.unlink

        def watched(path):
            unlink(path)
            losses.extend(self._lost_plays(self.computers))

        with patch.multiple(os, unlink=watched, fsync=id):
            yield
        assert not losses

    def _lost_plays(self, computers):
        held = [holdings(data) for computer in computers for data in records(computer.folder)]
        return [play for play in self.plays if not within(play, held)]

    def _check(self, *computers):
        assert not self._lost_plays(computers)
        text = b"".join(data for computer in computers for data in records(computer.folder)).decode()
        assert [note for note in self.notes if note not in text] == []
        facts = [Facts(computer.folder, computer.owner) for computer in computers]
        kinds = (LessonDone, PuzzleTried, StarWon, DayResult, MatchBegun)
        assert self.earned <= {fact for each in facts for kind in kinds for fact in each.of(kind)}
        assert self.rule_sets <= {rule_set for each in facts for rule_set in kept_sets(each)}
        lessons = {name for each in facts for name in each.lessons}
        assert lessons == {drill.id for each in facts for drill in each.of(DrillKept)}


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("tool", ["newer wins", "conflict copies", "never deletes"])
def test_nothing_is_lost_between_two_folders_that_are_synced_at_random_moments(tmp_path, monkeypatch, tool):
    monkeypatch.setattr("ui.storage.facts.MOST_FILES", 3)
    for seed in range(int(os.environ.get("TRIX_EXAMPLES", 1))):
        household = Household(tmp_path / str(seed), tool, f"{tool} {seed}")
        for _ in range(STEPS):
            household.step()
        household.sync()
        for computer in household.computers:
            shiboken6.delete(computer.owner)
