"""Opens and saves files through the system's dialogs."""

import logging
import os
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QSettings, QStandardPaths
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFileDialog

from trix.record import PERSON, Record, RecordError, dumps, require_known
from trix.record.question import read_question
from ui.kit.message import Answer, Message, show_message
from ui.kit.page import App
from ui.language.i18n import tr, tr_you
from ui.language.records import error_text, file_name, replace_question
from ui.storage.atomic import write_atomically

log = logging.getLogger(__name__)


def open_question(app: App, text: str) -> None:
    """Set the position in a pasted text as a question."""
    try:
        record = read_question(text)
        require_known(record.match, [PERSON])
    except RecordError as error:
        cause = partial(error_text, replace(error, deal=None))
        show_message(app, lambda: Message(tr("This position cannot be opened"), cause()))
    else:
        app.routes.study(record, question=record.match.to_move == PERSON)


def choose_file(app: App, title: str, kind: str, suffix: str, use: Callable[[Path], object]) -> None:
    kinds = _filter(kind, suffix) + ";;" + _filter(tr("All files"), "")
    name, _ = QFileDialog.getOpenFileName(app.window.page, title, str(_dialog_folder(app)), kinds)
    if name:
        use(Path(name))


def save_record_as(app: App, record: Record) -> None:
    moment = (record.finished or record.started or datetime.now()).astimezone()
    save_as(app, f"trix-{moment:%Y-%m-%d-%H%M}.trix", tr("Trix records"), dumps(record).encode())


def save_picture(app: App, suggestion: str, picture: QPixmap) -> None:
    buffer = QBuffer()
    picture.save(buffer, "PNG")
    save_as(app, suggestion, tr("Pictures"), bytes(buffer.data().data()))


def save_as(
    app: App, suggestion: str, kind: str, data: bytes, then: Callable[[], object] | None = None
) -> None:
    """Ask where to put a file, write it, and say how that went.

    ``suggestion`` is a name or a whole path. ``then`` is called only once the file is written.
    """
    suffix = Path(suggestion).suffix
    start = str(_dialog_folder(app) / suggestion)
    name, _ = QFileDialog.getSaveFileName(app.window.page, tr("Save to a file"), start, _filter(kind, suffix))
    if not name:
        return
    if Path(name).suffix.lower() == suffix:
        _write(app, Path(name), data, then)
        return
    path = Path(name + suffix)

    def question() -> Message:
        title, text, another, overwrite = replace_question(file_name(path))
        again = partial(save_as, app, str(path), kind, data, then)
        return Message(
            title, text, [Answer(another, again), Answer(overwrite, partial(_write, app, path, data, then))]
        )

    # The dialog has asked about replacing only the name as it was typed.
    if os.path.lexists(path):
        show_message(app, question)
    else:
        _write(app, path, data, then)


def _write(app: App, path: Path, data: bytes, then: Callable[[], object] | None) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        log.warning("A file cannot be saved: %s", error)
        show_message(
            app,
            lambda: Message(
                tr("The file was not saved"),
                tr_you("The disk is full, or the folder is locked. Try another folder."),
            ),
        )
    else:
        app.window.notify(tr("Saved as {name}.", name=file_name(path)))
        if then:
            then()


def show_record_error(app: App, error: RecordError, path: Path | None = None) -> None:
    name = f"{file_name(path)}\n" if path else ""
    show_message(app, lambda: Message(tr("This file cannot be opened"), name + error_text(error)))


def _filter(kind: str, suffix: str) -> str:
    # The mark keeps the pattern in order after an Arabic name.
    return f"{kind} \u200e(*{suffix})"


def _dialog_folder(app: App) -> Path:
    # Where Qt draws the dialog itself, this keeps the dialog's memory in the data folder too.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(app.people.root))
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return documents if documents.is_dir() else Path.home()
