"""The long monkey run: ``python -m tests.benchmarks.monkey [EVENTS] [SEED]``."""

import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.ui.driver import pause
from tests.ui.monkey import Monkey
from ui.shell.app import App


def main(events=100_000, seed=2):
    raised = []
    sys.excepthook = lambda kind, error, trace: (raised.append(error), traceback.print_exception(error))
    _qt = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder), muted=True)
        app.routes.home()
        app.window.show()
        pause(200)
        monkey = Monkey(app, seed)
        monkey.run(events)
        app.window.close()
    print(f"{events} events, {len(raised)} errors, {dict(monkey.tally)}")
    return bool(raised)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
