import errno
import gc
import os
import random
from threading import Event, current_thread, main_thread
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible

from ui.jobs.queue import JobQueue
from ui.language import i18n
from ui.storage import atomic, writer
from ui.storage.choices import Speed
from ui.storage.history import Indexer


@pytest.fixture(autouse=True)
def unhurried_rating(monkeypatch):
    """Nothing is rated in the background unless a test asks."""
    monkeypatch.setattr("ui.storage.rating.SETTLE_MS", 10**8)


@pytest.fixture(autouse=True)
def no_collection_on_other_threads():
    """As in the game, also in a test that makes no App. Other tests get Python's collector back."""
    gc.disable()
    yield
    gc.enable()


@pytest.fixture(autouse=True)
def seeded_chance(request, monkeypatch):
    """A test meets the same cards and company in every run."""
    random.seed(request.node.name)
    monkeypatch.setattr("trix.game.shuffle.secrets", random)


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch):
    """Opens the real window on an empty data folder, silent and with no waiting."""
    from ui.shell.app import App

    # Reviews that nobody reads would take a core from every test that plays.
    monkeypatch.setattr("ui.storage.reviews._GATHER_MS", 10**8)
    apps = []

    def launch(size=(1280, 760), code=None, **preferences):
        app = App(tmp_path, code, **{"speed": Speed.INSTANT, "muted": True} | preferences)
        apps.append(app)
        app.window.resize(*size)
        # Otherwise the page would be rebuilt for its new size in the middle of the test.
        app.apply_preferences()
        app.routes.home()
        app.window.show()
        qtbot.waitExposed(app.window)
        app.window.activateWindow()
        qtbot.waitUntil(app.window.isActiveWindow)
        return app

    yield launch
    for app in apps:
        app.window.close()
        app.window.deleteLater()
        app.deleteLater()
    i18n.use("ar")


@pytest.fixture
def heard(monkeypatch):
    """A screen reader is running. ``heard(app)`` gives the lines announced since it was last called."""
    passages = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda said: passages.append((said.object(), said.message()))
    )

    def take(app):
        app.window.speaker.flush()
        # A closed window that an earlier test left behind may speak too.
        own = [words for window, words in passages if window is app.window]
        passages.clear()
        return [line.removesuffix(".") for words in own for line in words.split("\n")]

    return take


@pytest.fixture
def jobs_at_hand(monkeypatch):
    """The index's jobs run in this process, on the next turn of the event loop, to spare a worker's start."""

    class AtHand(QObject):
        def stream(self, priority, work, on_item, on_done, on_failure):
            def run():
                try:
                    items = list(work())
                except TypeError as error:
                    on_failure(str(error))
                else:
                    for item in items:
                        on_item(item)
                    on_done()

            timer = QTimer(self, singleShot=True, timeout=run)
            timer.start()
            return SimpleNamespace(cancel=timer.stop)

    monkeypatch.setattr(
        "ui.storage.history.Indexer", lambda root, _, parent: Indexer(root, AtHand(parent), parent)
    )


@pytest.fixture
def held_jobs(monkeypatch):
    """All jobs, left for the test to answer when and how it likes."""
    jobs = []

    def stream(_, priority, work, send, done, fail):
        job = SimpleNamespace(
            priority=priority,
            work=work,
            arguments=work.args,
            send=send,
            done=done,
            fail=fail,
            cancelled=False,
        )
        job.cancel = lambda: setattr(job, "cancelled", True)
        jobs.append(job)
        return job

    monkeypatch.setattr(JobQueue, "stream", stream)
    monkeypatch.setattr(
        JobQueue,
        "run",
        lambda self, priority, work, done, fail: stream(self, priority, work, None, done, fail),
    )
    return jobs


@pytest.fixture
def disk(monkeypatch):
    """Set ``disk.refuses`` to "write" or "rename" to have the system fail that way, and to "" to mend it.

    While ``disk.awake`` is cleared, no write ends.
    """

    class Disk:
        refuses = ""
        awake = Event()

    def failing(kind, real, code):
        def call(*arguments):
            if not Disk.awake.is_set():
                assert current_thread() is not main_thread(), "the interface thread writes"
                assert Disk.awake.wait(20), "the interface thread waits for a write"
            if Disk.refuses == kind:
                raise OSError(code, os.strerror(code))
            return real(*arguments)

        return call

    Disk.awake.set()
    monkeypatch.setattr(writer, "RETRY_MS", 5)
    monkeypatch.setattr(atomic, "time", SimpleNamespace(sleep=id))
    monkeypatch.setattr(os, "fsync", failing("write", os.fsync, errno.ENOSPC))
    for name in ("replace", "rename"):
        monkeypatch.setattr(os, name, failing("rename", getattr(os, name), errno.EACCES))
    yield Disk
    Disk.awake.set()
