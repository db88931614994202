import multiprocessing
import os
import pickle
import threading
import time
from functools import partial
from itertools import count

import psutil
import pytest

from tests.ui.driver import until
from ui.jobs import queue
from ui.jobs.queue import JobQueue, Priority
from ui.jobs.worker import Request

MOVE, SCREEN, BACKGROUND = Priority
ENDLESS_LOOP = partial(map, eval, ["None", "any(0 for _ in iter(int, 1))"])
"""A generator that gives one item, and then computes for ever."""


@pytest.fixture
def jobs(qapp):
    jobs = JobQueue()
    yield jobs
    jobs.close()


def result(jobs, priority, work):
    seen = []
    jobs.run(priority, work, seen.append, seen.append)
    until(lambda: seen)
    return seen[0]


def occupy(jobs, priority):
    begun = []
    job = jobs.stream(priority, ENDLESS_LOOP, begun.append, pytest.fail, pytest.fail)
    until(lambda: begun)
    return job


def test_results_items_and_failures_come_back_and_a_death_fails_only_its_job(jobs):
    seen = []
    jobs.stream(SCREEN, partial(iter, "ab"), seen.append, lambda: seen.append("end"), pytest.fail)
    until(lambda: len(seen) == 3)
    jobs.run(SCREEN, partial(int, "x"), pytest.fail, lambda trace: seen.append("ValueError" in trace))
    jobs.run(SCREEN, partial(os._exit, 3), pytest.fail, lambda _: seen.append("died"))
    until(lambda: len(seen) == 5)
    assert seen == ["a", "b", "end", True, "died"]


def test_a_worker_that_was_killed_while_idle_fails_no_job(jobs):
    worker = psutil.Process(result(jobs, MOVE, os.getpid))
    worker.kill()
    until(lambda: worker.pid not in [child.pid for child in multiprocessing.active_children()])
    assert result(jobs, MOVE, partial(abs, -1)) == 1


def test_the_modules_that_hold_the_work_bring_no_qt_into_a_worker(jobs):
    modules = "ui.storage.index, ui.storage.verdicts, ui.table.turns.thinking"
    source = f"import sys, {modules}; assert 'PySide6' not in sys.modules"
    assert result(jobs, SCREEN, partial(exec, source)) is None


def test_generators_take_turns_and_background_work_comes_last(jobs):
    seen = []
    for priority, items in ((SCREEN, "ab"), (BACKGROUND, "z"), (SCREEN, "12")):
        jobs.stream(priority, partial(iter, items), seen.append, list, pytest.fail)
    until(lambda: len(seen) == 5)
    assert "".join(seen) == "a1b2z"


def test_a_move_waits_for_no_other_work_and_cancelling_keeps_the_worker(jobs):
    worker = result(jobs, SCREEN, os.getpid)
    endless = occupy(jobs, SCREEN)
    assert result(jobs, MOVE, os.getpid) not in (worker, os.getpid())
    endless.cancel()
    assert result(jobs, SCREEN, os.getpid) == worker


def test_the_screen_takes_the_place_of_background_work_which_then_begins_again(jobs):
    lowest = psutil.Process(result(jobs, BACKGROUND, os.getpid))
    assert lowest.nice() == (psutil.IDLE_PRIORITY_CLASS if psutil.WINDOWS else 19)
    seen = []
    jobs.stream(BACKGROUND, ENDLESS_LOOP, seen.append, pytest.fail, pytest.fail)
    until(lambda: seen)
    priority = result(jobs, SCREEN, partial(eval, "__import__('psutil').Process().nice()"))
    assert priority == (psutil.BELOW_NORMAL_PRIORITY_CLASS if psutil.WINDOWS else min(os.nice(0) + 5, 19))
    until(lambda: len(seen) == 2 and not lowest.is_running())


def test_a_slow_start_is_waited_for_and_a_hung_move_is_not(jobs, monkeypatch):
    monkeypatch.setattr(queue, "MOVE_TIMEOUT_S", 1)
    assert result(jobs, MOVE, partial(exec, "import time; time.sleep(1.2); import numpy")) is None
    assert "stopped answering" in result(jobs, MOVE, partial(time.sleep, 3600))


def test_an_import_is_not_interrupted(jobs, tmp_path):
    begun, ended = tmp_path / "begun", tmp_path / "ended"
    (tmp_path / "slow.py").write_text(
        f"import time\nopen({str(begun)!r}, 'w')\ntime.sleep(0.3)\nopen({str(ended)!r}, 'w')", "utf-8"
    )
    source = f"import sys; sys.path.append({str(tmp_path)!r}); import slow\nwhile True: pass"
    job = jobs.run(MOVE, partial(exec, source), pytest.fail, pytest.fail)
    until(begun.exists)
    job.cancel()
    assert result(jobs, MOVE, ended.exists) is True


def test_an_idle_worker_retires_and_closing_ends_a_busy_one(qapp, monkeypatch):
    monkeypatch.setattr(queue, "OTHER_WORKER_IDLE_MS", 1)
    jobs = JobQueue()
    idle, busy = result(jobs, SCREEN, os.getpid), result(jobs, MOVE, os.getpid)
    jobs.stream(MOVE, count, id, pytest.fail, pytest.fail)
    until(lambda: not psutil.pid_exists(idle))
    assert psutil.pid_exists(busy)
    jobs.close()
    until(lambda: not psutil.pid_exists(busy))


def test_a_killed_worker_signals_nothing_since_its_queue_may_be_gone():
    before, replies, worker = set(threading.enumerate()), [], queue._Worker()
    step = Request(0, pickle.dumps(partial(time.sleep, 3600)), False)
    worker.ask(step, 60, lambda _, reply: replies.append(reply))
    worker.kill(wait=True)
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert replies == []
