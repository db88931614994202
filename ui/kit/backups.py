"""Writes a backup and merges one in, through the system's dialogs."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from ui.kit.files import choose_file, save_as
from ui.kit.message import Answer, Message, show_message
from ui.kit.page import App
from ui.language.i18n import dotted, isolated, number, tr, tr_count, tr_you
from ui.language.people import person_name
from ui.language.records import file_name
from ui.storage import backup
from ui.storage.backup import BackupError, BackupFault, Packed
from ui.storage.people import Person


def back_up(app: App, leave: Callable[[], object] | None = None) -> None:
    """Before the person may ``leave``, their unsaved play gets a file even if the folder cannot be read."""
    app.flush()
    pack = partial(backup.pack, app.people, app.facts, app.settings.written(), app.matches.unsaved())
    try:
        kind, data = "backup", pack()
    except OSError as error:
        if not leave:
            name = file_name(Path(error.filename or app.folder))
            show_message(
                app,
                lambda: Message(
                    tr("The file was not saved"),
                    tr("{name} cannot be read just now.", name=name),
                ),
            )
            return
        kind, data = "unsaved", pack(whole=False)
    save_as(app, f"trix-{kind}-{date.today()}.zip", tr("Trix backups"), data, leave)


def choose_and_merge(app: App) -> None:
    choose_file(app, tr("Merge a backup"), tr("Trix backups"), ".zip", partial(offer_to_merge, app))


def offer_to_merge(app: App, path: Path) -> None:
    """Check the whole file, and say who would get what, before anything is changed."""
    try:
        people = backup.unpack(path)
    except BackupError as error:
        cause = error.cause
        show_message(
            app,
            lambda: Message(
                tr("This file cannot be opened"),
                "\n".join((file_name(path), _refusal(cause), tr("Nothing has been changed."))),
            ),
        )
        return
    app.flush()
    plan, apart = (backup.destinations(app.people, people, guess) for guess in (True, False))

    def question() -> Message:
        lines = [_line(packed, Person(folder)) for packed, folder in plan]
        other = Answer(tr("As another person"), partial(_merge, app, apart))
        return Message(
            tr("Merge this backup?"),
            dotted(*lines) + "\n" + tr("Whatever is missing here is added, and nothing is taken away."),
            [
                Answer(tr("Merge"), partial(_merge, app, plan)),
                *[other] * (apart != plan),
                Answer(tr("Cancel")),
            ],
        )

    show_message(app, question)


def _merge(app: App, plan: list[tuple[Packed, Path]]) -> None:
    steps = [partial(backup.merge, packed, Person(folder)) for packed, folder in plan]

    def tell(added: int) -> None:
        app.reload()
        text = tr_count("{n} match was added.", "{n} matches were added.", added) if added else ""
        app.window.notify(" ".join([tr("The backup is merged."), text]).strip())

    app.window.notify(tr("Merging the backup…"))
    app.matches.writer.do(object(), lambda: sum(step() for step in steps), tell)


def _line(packed: Packed, person: Person) -> str:
    count = packed.match_count
    matches = tr_count("{n} match", "{n} matches", count) if count else tr("No matches yet")
    name = isolated(person_name(packed.name))
    if person.is_blank or packed.name == person.name:
        return f"{name}: {matches}"
    return tr(
        "{name}: {matches}, for {owner}", name=name, matches=matches, owner=isolated(person_name(person.name))
    )


def _refusal(cause: BackupFault) -> str:
    return {
        BackupFault.UNREADABLE: tr(
            "It cannot be read. It may have been moved, or another program may be using it."
        ),
        BackupFault.FOREIGN: tr("It is not a backup that Trix made."),
        BackupFault.DAMAGED: tr("The backup is damaged, or was not copied whole."),
        BackupFault.TOO_LARGE: tr(
            "It holds more than {size} MB, which no backup does.", size=number(backup.MAX_BYTES // 10**6)
        ),
        BackupFault.NEWER: tr_you("A newer Trix made this backup. Update the game to merge it."),
    }[cause]
