"""The real game, with Enter pressed over and over and a line printed for what happens.

``python -m tests.enter_player [--idle] ARGUMENTS``; tests/processes.py reads the lines.
"""

import json
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

import ui.shell.app
from ui.main import main
from ui.shell.app import App
from ui.shell.window import MainWindow
from ui.storage.matches import MatchStore


def report(*values):
    print(json.dumps(values), flush=True)


def position(record):
    return record.id, sum(len(deal.history) for deal in record.match.deals)


def save(store, record, real=MatchStore.save):
    if record.match.over:
        report("finishing")
    real(store, record)
    store.writer.flush()
    report("saved", *position(record))


class WatchedApp(App):
    def __init__(self, *arguments, **preferences):
        super().__init__(*arguments, muted=True, **preferences)
        writer = self.matches.writer
        writer.trouble_changed.connect(lambda: report("saving", writer.trouble and writer.trouble.name))
        QTimer.singleShot(0, self.begin)

    def begin(self):
        report("started", type(self.window.page).__name__)
        if not idle:
            QTimer(self, interval=1, timeout=self.press_enter).start()

    def open_file(self, path):
        super().open_file(path)
        report("showing", type(self.window.page).__name__)

    def press_enter(self):
        QTest.keyClick(self.window.focusWidget() or self.window.page, Qt.Key_Return)


def bring_forward(window, real=MainWindow.bring_forward):
    real(window)
    report("raised")


if __name__ == "__main__":
    idle = sys.argv[1] == "--idle"
    sys.addaudithook(lambda event, _: event.startswith("socket.") and report("socket", event))
    ui.shell.app.App, MainWindow.bring_forward = WatchedApp, bring_forward
    MatchStore.save = save
    sys.exit(main(sys.argv[1 + idle :]))
