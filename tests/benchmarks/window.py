"""The window's speed and memory: ``python -m tests.benchmarks.window [start|frames|review|memory]``.

Run it on a real display of at least 1920 × 1080 (Xvfb will do), on a quiet machine.
"""

import multiprocessing
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.builders import finished_match
from tests.ui.driver import Key, card_point, click_at, pause, press, settle, until
from trix import Card, Record, dumps
from trix.ai import Level, choose
from ui.features.match.result import MatchResultPage
from ui.shell.app import App
from ui.storage.choices import Speed
from ui.storage.new_record import chosen_players, new_record

# Both programs leave once their window has been painted and the event loop is free.
LEAVE = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
def leave(self, event):
    QTimer.singleShot(0, lambda: os._exit(0))
"""
BARE = (
    LEAVE
    + "QMainWindow.paintEvent = leave; qt = QApplication([]); w = QMainWindow();"
    + "w.resize(1366, 820); w.show(); qt.exec()"
)
GAME = (
    LEAVE + "import ui.shell.window, ui.main; ui.shell.window.MainWindow.paintEvent = leave; ui.main.main()"
)
HOME = (
    LEAVE
    + """
import ui.main
def run(self):
    self.processEvents()
    os._exit(0)
QApplication.exec = run
ui.main.main()
"""
)


def start(runs=15):
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "current.trix").write_text(dumps(Record(finished_match(1).rewound(10, 9))))
        times = {BARE: [], GAME: [], HOME: []}
        for _ in range(runs):
            for script, taken in times.items():
                began = time.perf_counter()
                subprocess.run([sys.executable, "-c", script, "--data-dir", folder], check=True, timeout=60)
                taken.append(time.perf_counter() - began)
    bare, game, home = (1000 * statistics.median(taken) for taken in times.values())
    print(f"start: game {game:.0f} ms, bare window {bare:.0f} ms, ratio {game / bare:.2f}")
    print(f"home screen drawn: {home:.0f} ms, ratio {home / bare:.2f}")


@contextmanager
def game(level, speed):
    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder), speed=speed, levels=(level,) * 3)
        app.window.resize(1920, 1080)
        app.routes.home()
        app.window.show()
        pause(500)
        yield app
        app.window.close()


def deal_in(app, code):
    app.routes.play(new_record(app.prefs.rules, chosen_players(app.prefs), code))
    return app.window.page


class TimedApplication(QApplication):
    """A frame's work is all that the interface thread did since the last frame was on the screen."""

    def __init__(self):
        self.frames, self.timing = [], False
        self.on_frame = lambda: None
        self._depth, self._work, self._painted = 0, 0.0, False
        super().__init__([])

    def notify(self, receiver, event):
        if not self.timing:
            return super().notify(receiver, event)
        self._painted |= event.type() == QEvent.Type.Paint
        self._depth += 1
        began = time.perf_counter()
        try:
            return super().notify(receiver, event)
        finally:
            self._depth -= 1
            if not self._depth:
                self._work += time.perf_counter() - began
                if self._painted:
                    self.frames.append(1000 * self._work)
                    self._work, self._painted = 0.0, False
                    self.on_frame()


def wait_for_person(page):
    while not page.play.controller.waiting or page.scene.moving:
        pause(100)


def time_click(app, sprite, point):
    """Milliseconds until the end of the first frame that shows the card elsewhere."""
    resting, moved = sprite.pose, []

    def note_movement():
        if (sprite.pose.x, sprite.pose.y) != (resting.x, resting.y):
            moved.append(time.perf_counter())

    QApplication.instance().on_frame = note_movement
    began = time.perf_counter()
    click_at(app, point)
    until(lambda: moved)
    return 1000 * (moved[0] - began)


def frames(deals=3):
    with game(Level.EXPERT, Speed.NORMAL) as app:
        page = deal_in(app, "frames")
        pause(1)
        clock, clicks = QApplication.instance(), []
        clock.timing = True
        while page.play.view.deal_number <= deals:
            wait_for_person(page)
            action = page.play.view.legal[-1] if page.play.view.legal else None
            if not isinstance(action, Card):
                press(app, Key.Key_Return)
                continue
            sprite = next(
                s
                for s, spot in zip(page.scene.cards, page.model.spots, strict=True)
                if spot.place.card == action
            )
            clicks.append(time_click(app, sprite, card_point(app, action)))
            pause(20)
        clock.timing = False
        report("frames", clock.frames)
        report("click to first movement", clicks)
        idle(page)


def review(deals=3, thinking_ms=2000):
    """The person plays like Easy, and asks for the coach's notes as long after the result as a move takes."""
    with game(Level.MEDIUM, Speed.NORMAL) as app:
        page = deal_in(app, "review")
        for _ in range(deals):
            wait_for_person(page)
            while page.play.view.legal:
                pause(thinking_ms)
                page.play.attempt(choose(Level.EASY, page.play.view))
                wait_for_person(page)
            pause(thinking_ms)
            began = time.perf_counter()
            app.routes.study(page.mode.record, page.play.view.deal_number - 1)
            study = app.window.page.mode
            until(lambda study=study: all(map(study.coach.verdict, study.lines.turns)))
            app.window.repaint()
            print(f"review: whole after {time.perf_counter() - began:.2f} s", flush=True)
            app.window.back()
            page.play.controller.next_deal()
        idle(page)


def report(name, times):
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    print(f"{name}: {len(times)}, median {cuts[49]:.1f}, 99% {cuts[98]:.1f}, worst {max(times):.1f} ms")


def family():
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def megabytes():
    """Resident memory counts a shared library in each process. Linux also gives each one's own share."""
    sizes = [process.memory_full_info() for process in family()]
    resident, shared_once = (sum(getattr(size, kind, 0) for size in sizes) / 1e6 for kind in ("rss", "pss"))
    return f"{resident:.0f} MB resident, {shared_once:.0f} MB proportional"


def idle(page, seconds=10):
    wait_for_person(page)
    pause(1000)
    until(lambda: len(multiprocessing.active_children()) < 2)
    before = sum(sum(process.cpu_times()[:2]) for process in family())
    pause(seconds * 1000)
    used = sum(sum(process.cpu_times()[:2]) for process in family()) - before
    print(f"waiting: {100 * used / seconds:.1f}% of a core, {megabytes()} in {len(family())} processes")


def memory(matches=50):
    with game(Level.MEDIUM, Speed.INSTANT) as app:
        app.window.resize(1024, 640)
        for number in range(1, matches + 1):
            deal_in(app, str(number))
            while not isinstance(app.window.page, MatchResultPage):
                settle(app)
                press(app, Key.Key_Return)
            pause(200)
            if number % 5 == 0:
                print(f"memory after {number} matches: {megabytes()}", flush=True)


if __name__ == "__main__":
    # Under its own name each worker would import this file, and Qt with it, which the game's workers do not.
    __spec__.name = "__main__"
    qt = TimedApplication()
    for name in sys.argv[1:] or ("start", "frames", "review", "memory"):
        {"start": start, "frames": frames, "review": review, "memory": memory}[name]()
