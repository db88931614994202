"""Nothing is removed or overwritten unless all of it lives on elsewhere, whatever happens in whatever order.

The check reads the files as plain JSON, and shares no code with the storage.
"""

import errno
import json
import os
import shutil
import tempfile
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
import shiboken6
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from trix import Game, Match, Record, Rules, dumps, loads
from ui.storage.matches import MatchStore
from ui.storage.records import read

SHORTEST = Rules(game=Game.COMPLEX, kingdoms=1)
PLACES = (
    "current.trix",
    "current (conflicted copy).trix",
    "unfinished/{id}.trix",
    "history/{today}-{id}.trix",
    "unfinished/mine.trix",
)
FOLDERS = ("history", "unfinished", "")
any_one = st.integers(0, 30)
ways = st.integers(0, 2)
arrivals = st.lists(
    st.tuples(st.sampled_from(PLACES), st.integers(0, 5), ways, st.sampled_from([3, 0, 200, None])),
    max_size=2,
)
playing = precondition(lambda self: self.store.current)


def holdings(data):
    """The match's id and all that was dealt and done, or the bytes of a file that is no record."""
    try:
        document = json.loads(data)
    except ValueError:
        return (data,)
    words = (word for deal in document["deals"] for word in (*deal["hands"], *deal["actions"].split()))
    return (document["match_info"]["id"], *words)


def within(part, wholes):
    return any(whole[: len(part)] == part for whole in wholes)


def play_on(match, choice, actions):
    for _ in range(actions):
        if match.to_move is not None:
            match.apply(match.legal()[choice % len(match.legal())])
        elif not match.over:
            match.deal_next()


class DataFolder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.store, self.ids = MatchStore(self.folder), count(1)
        self.backups = []
        """Every state that a file has had: another computer or a backup may bring it back."""
        self.given_up = []
        """What the person undid or deleted, until the store has finished acting on that."""
        self.losses = []
        self.full = False

    def teardown(self):
        shiboken6.delete(self.store)
        shutil.rmtree(self.folder, ignore_errors=True)

    def _write(self, _):
        if self.full:
            raise OSError(errno.ENOSPC, "full")

    def _watched(self, change):
        """The rule is checked at every single change of the folder, so a kill may come after any."""

        def call(*arguments, **options):
            before = self._on_disk()
            change(*arguments, **options)
            after = [*self._on_disk().values(), *self.given_up]
            self.losses += [(path, change) for path, held in before.items() if not within(held, after)]

        return call

    def _on_disk(self):
        return {path: holdings(path.read_bytes()) for path in sorted(self.folder.rglob("*.trix"))}

    def _game(self, step=list):
        """Have the store do something, and check what it did."""
        watched = {name: self._watched(getattr(os, name)) for name in ("replace", "rename", "unlink")}
        with patch.multiple(os, fsync=self._write, **watched):
            step()
            self.store.flush()
        assert not self.losses
        sound = [path.read_bytes() for path, held in self._on_disk().items() if len(held) > 1]
        self.backups += [data for data in sound if data not in self.backups]
        if not self.full:
            self.given_up.clear()
            assert self.store.held() == [self.store.current] * bool(self.store.current)
            if self.store.current:
                assert (self.folder / "current.trix").read_text() == dumps(self.store.current)

    def _new_match(self):
        return Record(Match.start(SHORTEST, "the same cards"), f"{next(self.ids):016x}")

    def _give_up(self, record):
        self.given_up.append(holdings(dumps(record)))

    def _switch_to(self, record):
        former = self.store.current
        if former and not former.match.deals[0].history:
            self._give_up(former)
        left = former and former.match.deals[0].history and holdings(dumps(former))
        self._game(lambda: self.store.make_current(record))
        assert self.full or not left or within(left, self._on_disk().values())

    def _stored(self, choice):
        paths = [path for path, held in self._on_disk().items() if len(held) > 1]
        return paths[choice % len(paths)] if paths else None

    def _arrive(self, arrivals):
        """Files come from a backup, or played on at another computer."""
        for place, age, way, actions in arrivals:
            record = loads(self.backups[-1 - age % len(self.backups)])
            play_on(record.match, way, actions or 0)
            path = self.folder / place.format(id=record.id, today=datetime.now(UTC).date())
            if not path.parent.is_file():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text("damaged" if actions is None else dumps(record))

    @initialize()
    def begin(self):
        self._switch_to(self._new_match())
        self.play([], 0, 2)

    @rule(before=arrivals)
    def start_a_match(self, before):
        self._arrive(before)
        self._switch_to(self._new_match())

    @playing
    @rule(before=arrivals, way=ways, actions=st.sampled_from([2, 200, 1, 7]))
    def play(self, before, way, actions):
        self._arrive(before)
        record = self.store.current
        play_on(record.match, way, actions)
        self._game(lambda: self.store.save(record))
        assert self.full or within(holdings(dumps(record)), self._on_disk().values())

    @playing
    @rule(before=arrivals, actions=st.integers(1, 4))
    def undo(self, before, actions):
        self._arrive(before)
        record = self.store.current
        self._give_up(record)
        record.match.take_back(max(0, len(record.match.deal.history) - actions))
        record.assisted = True
        self._game(lambda: self.store.save(record))

    @rule(before=arrivals, choice=any_one)
    def resume(self, before, choice):
        self._arrive(before)
        if (path := self._stored(choice)) and not (record := read(path)).match.over:
            self._switch_to(record)

    @rule(choice=any_one, between=arrivals)
    def delete(self, choice, between):
        if path := self._stored(choice):
            current, record = self.store.current, read(path)
            record = current if current and dumps(current) == dumps(record) else record
            self._arrive(between)
            self._give_up(record)
            self._game(lambda: self.store.discard(record, [path]))

    @rule(between=arrivals)
    def kill_and_start_again(self, between):
        shiboken6.delete(self.store)
        self._arrive(between)
        self.store = MatchStore(self.folder)
        self._game(self.store.load)

    @rule(mishap=st.sampled_from(["full", "freed", "vanishes", "is a file"]), name=st.sampled_from(FOLDERS))
    def the_surroundings_change(self, mishap, name):
        self.full, path = mishap == "full", self.folder / name
        if mishap in ("vanishes", "is a file"):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        if mishap == "is a file" and name:
            self.folder.mkdir(exist_ok=True)
            path.touch()
        self._game()


@pytest.mark.usefixtures("qapp")
def test_no_match_is_lost_among_play_restarts_copies_arrivals_and_deletions():
    quick = settings(
        max_examples=int(os.environ.get("TRIX_EXAMPLES", 20)),
        stateful_step_count=20,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(DataFolder, settings=quick)
