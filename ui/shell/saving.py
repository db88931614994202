"""What the person is told while saving fails, and is asked before unsaved play would be lost."""

from collections.abc import Callable
from functools import partial

from ui.kit.backups import back_up
from ui.kit.message import Answer, Message, MessagePage
from ui.kit.page import App
from ui.language.i18n import isolated, listed, tr, tr_you
from ui.language.records import file_name
from ui.storage.writer import Trouble

_KEYS_NAMED = 3


class _Question(MessagePage):
    """Closing the window again must not pile these up."""


def report_saving(app: App) -> None:
    for store in (app.matches, app.facts, app.settings):
        store.writer.trouble_changed.connect(partial(warn_of_trouble, app))
    app.settings.set_aside.connect(lambda path, keys: app.window.notify(_faulty(file_name(path), keys)))
    warn_of_trouble(app)


def warn_of_trouble(app: App) -> None:
    trouble = _unsaved(app) or app.settings.writer.trouble
    app.window.warn(
        tr("Not saved: {cause}. The game keeps trying.", cause=_cause(trouble)) if trouble else ""
    )


def is_saved(app: App, leave: Callable[[], object]) -> bool:
    """Try to save everything. If that fails, ask the person, whose answer may lead to ``leave``."""
    app.flush()
    if (trouble := _unsaved(app)) is None:
        return True

    def try_again() -> None:
        if is_saved(app, leave):
            leave()
        else:
            app.window.notify(tr("It still cannot be saved."))

    def question() -> Message:
        return Message(
            tr_you("Your play is not saved"),
            tr_you(
                "It cannot be saved because {cause}. You can save everything as a backup somewhere else, "
                "and open that file in the game later.",
                cause=_cause(trouble),
            ),
            [
                Answer(tr("Save somewhere else…"), partial(back_up, app, leave), closes=False),
                Answer(tr_you("Try again"), try_again, closes=False),
                Answer(tr("Give it up"), leave),
            ],
        )

    asking = isinstance(app.window.page, _Question)
    (app.window.replace if asking else app.window.push)(_Question(app, question))
    return False


def _unsaved(app: App) -> Trouble | None:
    return app.matches.writer.trouble or app.facts.writer.trouble


def _faulty(name: str, bad_keys: list[str]) -> str:
    if bad_keys:
        return tr(
            "The settings file had an unusable value for {keys}. The file is kept, as {name}.",
            keys=listed([isolated(key) for key in bad_keys[:_KEYS_NAMED]]),
            name=name,
        )
    return tr("The earlier settings could not be read. Their file is kept, as {name}.", name=name)


def _cause(trouble: Trouble) -> str:
    return {
        Trouble.FULL: tr("the disk is full"),
        Trouble.LOCKED: tr("the data folder is locked"),
        Trouble.OUT_OF_REACH: tr("the data folder cannot be reached"),
    }[trouble]
