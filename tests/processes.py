"""The game as a real process, and rounds of killing it."""

import json
import os
import platform
import queue
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.builders import play_randomly
from trix import dumps, load

ROOT = Path(__file__).parents[1]
PATIENCE = 90
OFFSCREEN = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
# As GLIBC_TUNABLES, this hides the feature from a process, as an old processor would.
WITHOUT_SSE4_2 = "glibc.cpu.hwcaps=-SSE4_2"
on_x86_glibc = pytest.mark.skipif(
    (platform.libc_ver()[0], platform.machine()) != ("glibc", "x86_64"), reason="needs glibc on x86-64"
)


class RunningGame:
    """Runs tests/enter_player.py, and kills it at the end of the ``with`` block."""

    def __init__(self, folder, *arguments):
        command = [
            sys.executable,
            "-m",
            "tests.enter_player",
            *arguments,
            "--data-dir",
            folder,
            "--speed=instant",
        ]
        self.process = subprocess.Popen(command, cwd=ROOT, env=OFFSCREEN, stdout=subprocess.PIPE, text=True)
        self.lines = []
        self._unread = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # On Windows the interpreter of a virtual environment is a launcher, whose child dies with it.
        self.process.kill()
        self.process.wait()
        self._reader.join(PATIENCE)
        self.process.stdout.close()

    def wait_for(self, kind):
        """The values of the next line of this kind."""
        deadline = time.monotonic() + PATIENCE
        while line := self._unread.get(timeout=max(0, deadline - time.monotonic())):
            if line[0] == kind:
                return line[1:]
        raise AssertionError(f"the game ended while a '{kind}' line was awaited")

    def _read(self):
        for text in self.process.stdout:
            if text.endswith("\n"):
                self.lines.append(json.loads(text))
                self._unread.put(self.lines[-1])
        self._unread.put(None)


def action_count(record):
    return sum(len(deal.history) for deal in record.match.deals)


class KillRounds:
    """Starts and kills the game on one folder, and checks after each kill that nothing was lost."""

    MOMENTS = ("starting", "playing", "finishing")

    def __init__(self, folder, seed=0):
        self.folder = folder
        self.rng = random.Random(seed)
        self.confirmed = {}
        """How many actions of each match the game has reported as saved."""
        self.found = Counter()
        """What the kills left behind."""
        self._start_seconds = 0.5
        settings = {"rules": {"game": "complex"}, "levels": ["easy"] * 3}
        (folder / "settings.json").write_text(json.dumps(settings))

    def kill_while(self, moment):
        if moment == "finishing":
            self._play_nearly_to_the_end()
        left = self._in_progress()
        began = time.monotonic()
        with RunningGame(self.folder) as game:
            if moment == "starting":
                time.sleep(self.rng.uniform(0.5, 1.1) * self._start_seconds)
            else:
                assert game.wait_for("started") == ["HomePage"]
                self._start_seconds = time.monotonic() - began
                resumed = game.wait_for("saved")
                if left:
                    assert resumed == [left.id, action_count(left)]
                if moment == "finishing":
                    game.wait_for("finishing")
                else:
                    for _ in range(self.rng.randrange(1, 25)):
                        game.wait_for("saved")
                time.sleep(self.rng.uniform(0, 0.01))
        self.confirmed |= dict(line[1:] for line in game.lines if line[0] == "saved")
        self._check()

    def _in_progress(self):
        """A kill may leave an earlier file of a match, even of one that has reached the history."""
        left = [each for each in self._unfinished() if not any(self.folder.glob(f"history/*-{each.id}-*"))]
        return left[-1] if left else None

    def _unfinished(self):
        paths = (*self.folder.glob("unfinished/*.trix"), *self.folder.glob("current.trix"))
        return sorted(map(load, paths), key=action_count)

    def _play_nearly_to_the_end(self):
        if record := self._in_progress():
            last, done = len(record.match.deals) == record.match.deal_count, len(record.match.deal.history)
            list(play_randomly(record.match, self.rng))
            record.match.take_back(max(done if last else 0, len(record.match.deal.history) - 3))
            (self.folder / "current.trix").write_text(dumps(record), encoding="utf-8")

    def _check(self):
        history = [load(path) for path in self.folder.glob("history/*.trix")]
        current = self._unfinished()
        assert len({record.id for record in history}) == len(history), "a match is in the history twice"
        on_disk = {record.id: action_count(record) for record in current + history}
        lost = {
            key: (count, on_disk.get(key))
            for key, count in self.confirmed.items()
            if on_disk.get(key, -1) < count
        }
        assert not lost, f"actions reported as saved, and those found: {lost}"
        log = self.folder / "trix.log"
        assert not log.exists(), log.read_text(encoding="utf-8")
        self.found["a half-written draft"] += any(self.folder.rglob(".*.part"))
        self.found["a match in both places"] += bool(current and not self._in_progress())
