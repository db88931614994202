import gc
import weakref
from threading import current_thread, main_thread

from tests.ui.driver import until


class Garbage:
    def __init__(self):
        self.cycle = self


def test_garbage_is_collected_only_on_the_interface_thread(launch, monkeypatch):
    monkeypatch.setattr("ui.shell.app.COLLECT_MS", 10)
    gc.enable()
    app, threads = launch(), []

    def litter():
        weakref.finalize(Garbage(), lambda: threads.append(current_thread()))
        return [[] for _ in range(50_000)]

    app.facts.writer.do("litter", litter)
    app.facts.writer.flush()
    until(lambda: threads)
    assert (threads, gc.isenabled()) == ([main_thread()], False)
