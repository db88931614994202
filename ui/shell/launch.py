"""Starting the game: Qt, the one running instance, and the first page."""

from __future__ import annotations

import argparse
import signal
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QObject, QStandardPaths, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from trix.locations import bundled
from ui.shell.window import MainWindow
from ui.storage.choices import Speed
from ui.storage.instance import Instance

if TYPE_CHECKING:
    from ui.shell.app import App

_LONGEST_WAIT_MS = 500


class FileOpenings(QObject):
    """Reports the files that macOS opens with an event, where other systems pass an argument."""

    opened = Signal(Path)

    def __init__(self, qt: QApplication) -> None:
        super().__init__(qt)
        qt.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.opened.emit(Path(event.file()))
            return True
        return False


def launch(options: argparse.Namespace) -> int:
    # Qt's loop would hold back Ctrl+C, and the match is always saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # On macOS Qt would also report FILE as a file-open event, unless it finds it among its arguments.
    qt = QApplication([sys.argv[0], *([str(options.file)] if options.file else [])])
    qt.setApplicationName("Trix")
    qt.setDesktopFileName("trix")
    if options.self_test:
        from ui.shell.self_test import self_test

        return self_test(options.self_test, options.code)

    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    folder = Path(options.data_dir or usual).absolute()
    file = options.file and options.file.absolute()
    instance = Instance(folder)
    if not instance.claim():
        instance.hand_over(file)
        return 0
    # Files that arrive while the game is loading wait here.
    early = [file]
    sources = [instance.opened, *([FileOpenings(qt).opened] if sys.platform == "darwin" else [])]
    for source in sources:
        source.connect(early.append)
    try:
        window = _show_window(folder)
        if not window.isVisible():
            return 0
        app = _load_game(window, folder, options)
        for path in filter(None, early):
            app.open_file(path)
        for source in sources:
            source.connect(partial(_come_forward, app))
        return qt.exec()
    finally:
        instance.release()


def _show_window(folder: Path) -> MainWindow:
    """Show the window and wait for its first paint. Keys and clicks stay queued until there is a page."""
    window, loop = MainWindow(folder), QEventLoop()
    window.appeared.connect(loop.quit)
    QTimer.singleShot(_LONGEST_WAIT_MS, loop, loop.quit)
    window.show()
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    return window


def _load_game(window: MainWindow, folder: Path, options: argparse.Namespace) -> App:
    from trix.processor import too_old_for_numpy
    from ui.kit.message import show_message
    from ui.shell import crash
    from ui.shell.app import App
    from ui.shell.recovery import old_processor, recover

    QApplication.setWindowIcon(QIcon(str(bundled("resources", "icon.svg"))))
    for_this_run = {"language": options.lang, "speed": options.speed and Speed(options.speed)}
    app = App(folder, options.code, window, **{key: value for key, value in for_this_run.items() if value})
    crash.install(app)
    if sys.platform == "darwin":
        from ui.shell.menu import ApplicationMenu

        ApplicationMenu(app)
    recover(app)
    if too_old_for_numpy():
        show_message(app, old_processor)
    return app


def _come_forward(app: App, file: Path | None) -> None:
    app.window.bring_forward()
    if file:
        app.open_file(file)
