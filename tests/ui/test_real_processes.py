"""What only a real process shows: kills, a second launch, a disk that fills, and silence on the network."""

import subprocess
import sys

import psutil
import pytest

from tests.processes import OFFSCREEN, PATIENCE, ROOT, KillRounds, RunningGame, action_count
from tests.stored import in_play, unfinished_record
from tests.ui.driver import until
from trix import dumps, load


def test_kills_lose_nothing_and_enter_resumes(tmp_path):
    rounds = KillRounds(tmp_path)
    for moment in ("playing", "starting", "finishing", "playing"):
        rounds.kill_while(moment)
    assert len(list(tmp_path.glob("history/*.trix"))) >= 1


def test_a_second_launch_hands_its_file_to_the_first(tmp_path):
    record, folder = unfinished_record(), tmp_path / "بيانات"
    (tmp_path / "صديق.trix").write_text(dumps(record), encoding="utf-16")
    with RunningGame(folder, "--idle") as game:
        game.wait_for("started")
        second = [sys.executable, "-m", "ui", "--data-dir", folder, tmp_path / "صديق.trix"]
        subprocess.run(second, cwd=ROOT, env=OFFSCREEN, timeout=PATIENCE, check=True)
        game.wait_for("raised")
        assert game.wait_for("showing") == ["MessagePage"]


def test_the_game_starts_on_a_ruined_folder_and_plays_without_the_network(tmp_path):
    (tmp_path / "history").mkdir()
    for name in (
        "current.trix",
        "settings.json",
        "window",
        "lock",
        "cache.sqlite",
        "trix.log",
        "history/old.trix",
    ):
        (tmp_path / name).write_bytes(bytes(500))
    with RunningGame(tmp_path) as game:
        assert game.wait_for("started") == ["MessagePage"]
        process = psutil.Process(game.process.pid)
        while game.wait_for("saved")[1] < 20:
            assert process.net_connections("inet") == []
        children = process.children(recursive=True)
        assert children
        assert [child.net_connections("inet") for child in children] == [[]] * len(children)
    assert [line for line in game.lines if line[0] == "socket"] == []
    assert [path.read_bytes() for path in tmp_path.glob("set-aside-*")] == [bytes(500)]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can change the limits of a running process")
def test_play_goes_on_while_no_byte_can_be_written(tmp_path):
    with RunningGame(tmp_path) as game:
        game.wait_for("saved")
        process = psutil.Process(game.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        assert game.wait_for("saving") == ["FULL"]
        stuck = action_count(in_play(tmp_path))
        while game.wait_for("saved")[1] < stuck + 8:
            pass
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert game.wait_for("saving") == [None]
    assert max(action_count(load(path)) for path in tmp_path.rglob("*.trix")) >= stuck + 8


WITH_A_BUSY_WORKER = """
import time
from functools import partial
from PySide6.QtCore import QCoreApplication
from ui.jobs.queue import JobQueue, Priority

qt, jobs = QCoreApplication([]), JobQueue()
work = partial(map, time.sleep, [0, 3600])
jobs.stream(Priority.MOVE, work, lambda _: print("busy", flush=True), print, print)
qt.exec()
"""


def test_a_busy_worker_ends_when_the_game_is_killed(qapp):
    with subprocess.Popen(
        [sys.executable, "-c", WITH_A_BUSY_WORKER], cwd=ROOT, stdout=subprocess.PIPE
    ) as game:
        game.stdout.readline()
        workers = psutil.Process(game.pid).children(recursive=True)
        game.kill()
    assert workers
    try:
        until(lambda: not any(map(is_alive, workers)))
    finally:
        for worker in filter(is_alive, workers):
            worker.kill()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
