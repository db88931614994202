"""Thinking in the worker process, and what happens when it fails."""

import os
import time

from tests.builders import hands_with, match_with
from tests.ui.driver import pause, until
from trix import PASS
from trix.ai import Level, choose
from ui.play.opponents import ComputerPlayers
from ui.worker import Worker


def test_results_items_and_failures_come_back_in_order(qapp):
    worker, seen = Worker(), []
    worker.submit(iter, "ab", on_item=seen.append, on_done=seen.append)
    worker.submit(int, "x", on_failure=lambda trace: seen.append("ValueError" in trace))
    worker.submit(os._exit, 3, on_failure=lambda _: seen.append("died"))
    worker.submit(os.getpid, on_done=lambda pid: seen.append(pid != os.getpid()))
    until(lambda: len(seen) == 6)
    assert seen == ["a", "b", None, True, "died", True]


def test_cancelling_stops_the_work_at_once(qapp):
    worker, seen = Worker(), []
    endless = worker.submit(time.sleep, 3600, on_done=seen.append, on_failure=seen.append)
    worker.submit(abs, -1, on_done=seen.append)
    pause(50)
    endless.cancel()
    until(lambda: seen)
    assert seen == [1]


def test_medium_stands_in_when_no_worker_can_start_and_the_person_is_told_once(qapp, monkeypatch):
    monkeypatch.setattr("sys.executable", "no-such-program")
    told, answers = [], []
    view = match_with(hands_with(), "ltoosh").view(0)
    players = ComputerPlayers(Worker(), lambda _: Level.EXPERT, lambda: False, None)
    players.stood_in.connect(lambda: told.append(True))
    for count in (1, 2):
        players.think(view, answers.append)
        until(lambda count=count: len(answers) == count)
    assert (told, answers) == ([True], [choose(Level.MEDIUM, view, 1001)] * 2)


def test_a_forced_move_takes_as_long_as_a_real_decision(qapp):
    class SlowOnChoices:
        def submit(self, _choose, _level, view, _seed, on_done, on_failure):
            pause(200 if len(view.legal) > 1 else 0)
            on_done(view.legal[0])

    players, answers = ComputerPlayers(SlowOnChoices(), lambda _: Level.HARD, lambda: True, None), []
    match = match_with(hands_with("KH"), "king")
    for _ in range(2):
        began = time.monotonic()
        players.think(match.view(match.to_move), answers.append)
        until(lambda: answers)
        answers.clear()
        match.apply(PASS)
    assert time.monotonic() - began > 0.19
