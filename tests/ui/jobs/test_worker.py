import os
import time
from functools import partial

import psutil
import pytest

from tests.ui.driver import pause, until
from ui.jobs.worker import Worker

BUSY_FOR_TWO_SECONDS = "import time\nend = time.monotonic() + 2\nwhile time.monotonic() < end: pass"


def test_results_items_and_failures_come_back_in_order(qapp):
    worker, seen = Worker(), []
    worker.stream(partial(iter, "ab"), seen.append, lambda: seen.append("end"), pytest.fail)
    worker.run(partial(int, "x"), pytest.fail, lambda trace: seen.append("ValueError" in trace))
    worker.run(partial(os._exit, 3), pytest.fail, lambda _: seen.append("died"))
    worker.run(os.getpid, lambda pid: seen.append(pid != os.getpid()), pytest.fail)
    until(lambda: len(seen) == 6)
    assert seen == ["a", "b", "end", True, "died", True]


def test_cancelling_stops_the_work_at_once(qapp):
    worker, seen = Worker(), []
    endless = worker.run(partial(time.sleep, 3600), seen.append, seen.append)
    worker.run(partial(abs, -1), seen.append, seen.append)
    pause(50)
    endless.cancel()
    until(lambda: seen)
    assert seen == [1]


def test_slow_work_is_waited_for_and_stuck_work_is_not(qapp):
    slow, stuck, seen = Worker(stays=True), Worker(patience_ms=1700), set()
    # On a busy machine the process's start alone could use up so little patience.
    slow.run(os.getpid, seen.add, pytest.fail)
    until(lambda: seen)
    seen.clear()
    slow._patience_ms = 1700
    slow.run(partial(exec, BUSY_FOR_TWO_SECONDS, {}), lambda _: seen.add("done"), seen.add)
    stuck.run(partial(time.sleep, 3600), seen.add, lambda _: seen.add("given up"))
    until(lambda: len(seen) == 2)
    slow.close()
    assert seen == {"done", "given up"}


@pytest.mark.parametrize("humble", [False, True])
def test_work_yields_to_the_window_and_humble_work_to_everything(qapp, humble):
    worker, seen = Worker(stays=True, humble=humble), []
    worker.run(os.getpid, lambda pid: seen.append(psutil.Process(pid).nice()), pytest.fail)
    until(lambda: seen)
    worker.close()
    if psutil.WINDOWS:
        assert seen == [psutil.IDLE_PRIORITY_CLASS if humble else psutil.BELOW_NORMAL_PRIORITY_CLASS]
    else:
        assert min(seen[0], 19) == (19 if humble else min(os.nice(0) + 5, 19))


def test_closing_leaves_no_retired_process_running(qapp):
    worker, seen = Worker(stays=True), []
    worker.run(os.getpid, seen.append, pytest.fail)
    until(lambda: seen)
    worker.retire()
    worker.close()
    assert not psutil.pid_exists(seen[0])


def test_a_retired_process_takes_no_later_job_with_it(qapp):
    worker, seen = Worker(stays=True), []
    worker.run(os.getpid, seen.append, seen.append)
    until(lambda: seen)
    worker.retire()
    worker.run(os.getpid, seen.append, seen.append)
    until(lambda: len(seen) == 2)
    worker.close()
    assert isinstance(seen[1], int) and seen[1] != seen[0]
