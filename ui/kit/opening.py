"""Opens a match from a file: the person's own joins the history, and anyone else's does not count."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from trix.facts import MatchBegun
from trix.game.partial_deal import PartialDeal
from trix.record import PERSON, Record, RecordError, contains, continues, load, take_study
from ui.kit.files import choose_file, show_record_error
from ui.kit.message import Answer, Message, show_message
from ui.kit.page import App
from ui.language.i18n import tr, tr_you


def choose_and_open(app: App) -> None:
    choose_file(app, tr("Open a match"), tr("Trix records"), ".trix", app.open_file)


def open_record(app: App, path: Path) -> None:
    """Study a finished or an entered record, or play on from any other. The file itself is never changed."""
    try:
        record = load(path)
    except RecordError as error:
        show_record_error(app, error, path)
        return
    # A match cannot be played on with cards that nobody knows.
    record.entered |= any(isinstance(deal, PartialDeal) for deal in record.match.deals)
    stored = app.matches.find(record.id, also_deleted=True) if record.id else None
    begun_here = any(match.id == record.id for match in app.facts.of(MatchBegun))
    if record.entered:
        app.routes.study(stored if stored and contains(stored, record) else replace(record, id=""))
    elif not record.imported and (begun_here or (stored and not stored.imported)):
        _open_own(app, record, stored)
    elif record.match.over:
        _open_finished(app, record, stored)
    else:
        _open_unfinished(app, record)


def _open_own(app: App, record: Record, stored: Record | None = None) -> None:
    if stored and continues(stored, record):
        if not continues(record, stored):
            app.window.notify(tr_you("You have played further since that file was saved."))
        take_study(stored, record)
        record = stored
    else:
        app.window.notify(tr_you("This match is your own, and has joined your history."))
    app.matches.restore(record)
    (app.routes.study if record.match.over else app.routes.play)(record)


def _open_finished(app: App, record: Record, stored: Record | None) -> None:
    """A match that bears no other name than the person's may be their own, from another computer."""
    theirs = replace(record, imported=True)
    study = partial(app.routes.study, stored if stored and contains(stored, theirs) else theirs)
    if not _may_be_own(record) or len({record.players[PERSON].name, app.prefs.name} - {""}) > 1:
        study()
        return
    show_message(
        app,
        lambda: Message(
            tr_you("Is this match your own?"),
            tr_you("It was not played here. If it is yours, it joins your history."),
            [Answer(tr("Just show it"), study), Answer(tr("It is my own"), partial(_open_own, app, record))],
        ),
    )


def _open_unfinished(app: App, record: Record) -> None:
    like = (each for each in app.matches.standing_like(record) if each.imported or not record.id)
    if stored := next(like, None):
        app.routes.play(stored)
        return
    play = partial(app.routes.play, replace(record, id="", imported=True, finished=None))

    def question() -> Message:
        own = Answer(tr("It is my own"), partial(_open_own, app, record))
        return Message(
            tr("This match will not count"),
            tr_you(
                "You did not begin it here. You can play on, but it stays out of your rating and statistics."
            ),
            [Answer(tr("Play on"), play), *[own] * _may_be_own(record)],
        )

    show_message(app, question)


def _may_be_own(record: Record) -> bool:
    return bool(record.id and record.players and not record.imported)
