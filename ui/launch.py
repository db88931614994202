"""Starting the game: Qt, the one running instance, and the first page."""

import argparse
import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from trix.locations import bundled
from ui.app import App
from ui.preferences import Speed
from ui.storage.folder import default_folder
from ui.storage.instance import Instance


class FileOpenings(QObject):
    """macOS opens a document with an event, where other systems pass an argument."""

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
    qt = QApplication(sys.argv[:1])
    qt.setApplicationName("Trix")
    qt.setDesktopFileName("trix")
    qt.setWindowIcon(QIcon(str(bundled("resources", "icon.svg"))))
    if options.self_test:
        from ui.self_test import self_test

        return self_test(options.self_test, options.code)

    folder = (options.data_dir or default_folder()).absolute()
    file = options.file and options.file.absolute()
    instance = Instance(folder)
    if not instance.claim():
        instance.hand_over(file)
        return 0
    for_this_run = {"language": options.lang, "speed": options.speed and Speed(options.speed)}
    app = App(folder, options.code, **{key: value for key, value in for_this_run.items() if value})
    instance.opened.connect(partial(_come_forward, app))
    if sys.platform == "darwin":
        from ui.menu import ApplicationMenu

        ApplicationMenu(app)
        FileOpenings(qt).opened.connect(partial(_come_forward, app))
    app.window.appeared.connect(partial(_come_forward, app, file))
    app.window.show()
    try:
        return qt.exec()
    finally:
        instance.release()


def _come_forward(app: App, file: Path | None) -> None:
    """Build the first page, or raise the window if that is done; then open the file, if any."""
    if app.window.pages:
        app.window.bring_forward()
    else:
        from ui import crash
        from ui.screens.files import recover

        crash.install(app)
        recover(app)
    if file:
        app.routes.open_file(file)
