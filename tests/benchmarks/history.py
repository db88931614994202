"""Times records and large histories: ``python -m tests.benchmarks.history``."""

import argparse
import multiprocessing
import os
import random
import tempfile
import time
import tracemalloc
from contextlib import suppress
from operator import itemgetter
from pathlib import Path
from statistics import median

from tests.bad_records import bad_records, changed, with_deal
from tests.builders import play_randomly
from tests.processes import RunningGame
from tests.stored import fill_history, finished_record, unfinished_record
from trix import RecordError, Rules, load

LEVELS = ("easy", "medium", "hard", "expert")
RUNS = 5


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def start_up(folder):
    began = time.perf_counter()
    with RunningGame(folder, "--idle") as game:
        game.wait_for("started")
        return time.perf_counter() - began


def in_fresh_process(function, *arguments):
    """So that the imports of a first opening are part of the time."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def open_window(folder):
    from PySide6.QtWidgets import QApplication

    from ui.shell.app import App

    qt = QApplication([])
    app = App(folder, muted=True)
    app.routes.home()
    app.window.show()
    qt.processEvents()
    return qt, app


def open_page(folder, route):
    """By the clock, and in processor time, which other programs on the machine do not stretch."""
    _, app = open_window(folder)
    began = time.process_time()
    took = seconds(lambda: (getattr(app.routes, route)(), app.window.repaint()))
    return took, time.process_time() - began


def build_index(folder):
    """The whole time, and the longest that the window did not answer."""
    qt, app = open_window(folder)
    began, pauses = time.perf_counter(), [seconds(app.routes.history)]
    while app.window.page.named("progress"):
        pauses.append(seconds(qt.processEvents))
        time.sleep(0.005)
    return time.perf_counter() - began, max(pauses)


def save_times(folder):
    _, app = open_window(folder)
    app.matches.make_current(record := unfinished_record(0, rules=Rules()))
    return sorted(seconds(app.matches.save, record) for _ in play_randomly(record.match, random.Random(0)))


def refusals(folder):
    contents = {name: content for name, (content, _, _) in bad_records().items()} | {
        "50 MB": bytes(50_000_000),
        "1 MB of empty lists": ("[" + "[]," * 333_000 + "]").encode(),
        "1 MB of numbers": changed(deals=[0] * 333_000).encode(),
        "1 MB of cards": with_deal(hands=["2C " * 330_000, "", "", ""]).encode(),
    }
    path = folder / "bad.trix"

    def refuse():
        with suppress(RecordError):
            load(path)
            raise AssertionError("a bad record was read")

    for name, content in contents.items():
        path.write_bytes(content)
        took = seconds(refuse)
        tracemalloc.start()
        refuse()
        yield name, took, tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[500, 5000])
    sizes = parser.parse_args().sizes
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        results = list(refusals(root))
        slowest, largest = (max(results, key=itemgetter(figure)) for figure in (1, 2))
        print(f"slowest refusal: {slowest[0]}, {slowest[1]:.2f} s")
        print(f"largest refusal: {largest[0]}, {largest[2] / 1e6:.0f} MB")
        saves = in_fresh_process(save_times, root / "saves")
        print(
            f"a save: median {median(saves) * 1000:.1f} ms, 99% {saves[len(saves) * 99 // 100] * 1000:.1f} ms"
        )
        for size in sizes:
            folder = root / str(size)
            fill_history(folder, (finished_record(n, Rules(), LEVELS[n % 4]) for n in range(size)))
            whole, pause = in_fresh_process(build_index, folder)
            print(f"{size} matches: indexed in {whole:.1f} s, longest pause {pause:.2f} s")
            for route in ("history", "statistics"):
                runs = [in_fresh_process(open_page, folder, route) for _ in range(RUNS)]
                clock, processor = map(median, zip(*runs, strict=True))
                print(f"{size} matches: {route} opens in {clock:.2f} s ({processor:.2f} s of processor)")
            full, empty = zip(
                *[(start_up(folder), start_up(root / "empty")) for _ in range(RUNS)], strict=True
            )
            print(
                f"{size} matches: start-up {median(full):.2f} s; with none {median(empty):.2f} s", flush=True
            )


if __name__ == "__main__":
    main()
