"""Times records and large histories: ``python -m tests.benchmarks.history``."""

import argparse
import multiprocessing
import os
import random
import shutil
import sys
import tempfile
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter
from pathlib import Path
from statistics import median

import psutil

from tests.bad_records import bad_records, changed, with_deal
from tests.builders import play_randomly
from tests.stored import fill_history, finished_record, put, unfinished_record
from trix import RecordError, Rules, load
from trix.statistics import Summary

LEVELS = ("easy", "medium", "hard", "expert")
RUNS = 5


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def in_fresh_process(function, *arguments):
    """So that the imports of a first opening are part of the time."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def open_window(folder):
    from PySide6.QtWidgets import QApplication

    import ui.__main__
    from ui.shell.app import App

    # A worker begins by importing the main module, and this one weighs far more than the game's.
    sys.modules["__main__"] = ui.__main__
    qt = QApplication([])
    app = App(folder, muted=True)
    app.routes.home()
    app.window.show()
    qt.processEvents()
    return qt, app


def opening(folder):
    """The home screen, today's match and its table: seconds by the clock and of processor."""
    marks = [(time.perf_counter(), time.thread_time())]
    qt, app = open_window(folder)
    for step in (list, app.routes.todays_match, lambda: app.window.page.on_enter()):
        step()
        qt.processEvents()
        marks.append((time.perf_counter(), time.thread_time()))
    assert type(app.window.page).__name__ == "Table"
    app.window.close()
    return [end - start for pair in pairwise(marks) for start, end in zip(*pair, strict=True)]


def compare_openings(root, size):
    """Each run has a fresh folder with no cache. One of 2.0 has matches, and no facts yet."""
    folder = root / str(size)
    fill(folder, size)
    left_out = {"no matches": "*", f"{size} matches": "", f"{size} matches from 2.0": "progress"}
    runs = {name: [] for name in left_out}
    for _ in range(RUNS):
        for name, times in runs.items():
            copy = shutil.copytree(folder, root / "copy", ignore=shutil.ignore_patterns(left_out[name]))
            times.append(in_fresh_process(opening, copy))
            shutil.rmtree(copy)
    line = "{}: home {:.2f} s ({:.2f} s of processor), today {:.2f} ({:.2f}), its table {:.2f} ({:.2f})"
    for name, times in runs.items():
        print(line.format(name, *map(median, zip(*times, strict=True))), flush=True)


def visit(folder, route):
    """Seconds until the first rows and until the last, the workers' processor time, and the longest pause.

    The pause is given by the clock and in processor time, which other programs do not stretch.
    """
    qt, app = open_window(folder)
    began, first, pauses = time.perf_counter(), None, []

    def turn(step):
        before = time.thread_time()
        pauses.append((seconds(step), time.thread_time() - before))

    turn(getattr(app.routes, route))
    while app.history.indexer.busy:
        turn(qt.processEvents)
        first = first or (app.window.page.has_content() and time.perf_counter() - began)
        time.sleep(0.002)
    whole = time.perf_counter() - began
    # The statistics are counted a moment later.
    while time.perf_counter() - began < whole + 0.5:
        turn(qt.processEvents)
    # A worker's processor time is counted once it has ended.
    app.jobs.close()
    used = psutil.Process().cpu_times()
    return first, whole, used.children_user + used.children_system, *map(max, zip(*pauses, strict=True))


def report(name, runs):
    first, whole, workers, pause, own_pause = map(median, zip(*runs, strict=True))
    print(
        f"{name}: first rows after {first:.2f} s, all after {whole:.2f} s ({workers:.1f} s of the workers' "
        f"processor); longest pause {pause:.3f} s ({own_pause:.3f} s of processor)",
        flush=True,
    )


def fill(folder, size):
    """That many classic matches, and a hundredth as many unfinished ones."""
    from ui.storage.facts import Facts

    fill_history(folder, records := [finished_record(n, Rules(), LEVELS[n % 4]) for n in range(size)])
    (facts := Facts(folder)).earn(*(Summary.of(record, 0) for record in records))
    facts.flush()
    models = [unfinished_record(50 + 45 * seed, seed, Rules()) for seed in range(20)]
    for number in range(size // 100):
        record = replace(models[number % len(models)], id=f"f{number:015x}")
        put(folder / "unfinished" / f"{record.id}.trix", record)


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
    parser.add_argument("sizes", nargs="*", type=int, default=[2000])
    parser.add_argument("--opening", action="store_true", help="time only the first screens")
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        for size in options.sizes:
            compare_openings(root, size)
        if options.opening:
            return
        results = list(refusals(root))
        slowest, largest = (max(results, key=itemgetter(figure)) for figure in (1, 2))
        print(f"slowest refusal: {slowest[0]}, {slowest[1]:.2f} s")
        print(f"largest refusal: {largest[0]}, {largest[2] / 1e6:.0f} MB")
        saves = in_fresh_process(save_times, root / "saves")
        print(
            f"a save holds the window for {median(saves) * 1000:.1f} ms, "
            f"and 99 in 100 for under {saves[len(saves) * 99 // 100] * 1000:.1f} ms"
        )
        for size in options.sizes:
            folder = root / str(size)
            (folder / "cache.sqlite").unlink(missing_ok=True)
            report(f"{size} matches, no index", [in_fresh_process(visit, folder, "history")])
            for route in ("history", "statistics"):
                report(
                    f"{size} matches, {route}", [in_fresh_process(visit, folder, route) for _ in range(RUNS)]
                )


if __name__ == "__main__":
    main()
