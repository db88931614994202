"""What the person is told when saving fails, works again, or comes across another copy."""

from functools import partial

from ui.kit.page import App
from ui.language.i18n import isolated, listed, tr
from ui.language.records import file_name
from ui.storage.writer import Trouble

_KEYS_NAMED = 3


def report_saving(app: App) -> None:
    matches, say = app.matches, app.window.notify
    matches.trouble_changed.connect(lambda trouble: say(_match_notice(trouble)))
    app.settings.trouble_changed.connect(lambda trouble: say(_settings_notice(trouble)))
    app.settings.set_aside.connect(lambda path, keys: say(_faulty_settings(file_name(path), keys)))
    app.facts.writer.trouble_changed.connect(lambda trouble: say(_progress_notice(trouble)))
    matches.folder_refused.connect(lambda path: say(_refused(file_name(path))))
    matches.not_deleted.connect(lambda: say(tr("The match was not deleted: the folder is locked.")))
    matches.arrived.connect(
        lambda: say(tr("Another saved match has come into the data folder. Both it and this one are kept."))
    )
    matches.differs.connect(partial(_tell_of_versions, app))


def _tell_of_versions(app: App, match_id: str) -> None:
    told = app.prefs.versions_told
    if match_id not in told:
        app.settings.change(versions_told=(*told, match_id))
        app.window.notify(tr("Two copies of this match were played on differently. The history keeps both."))


def _match_notice(trouble: Trouble | None) -> str:
    if trouble is None:
        return tr("The match is being saved again.")
    return tr(
        "The match cannot be saved: {cause}. Play goes on, and saving resumes by itself when it can.",
        cause=_cause(trouble),
    )


def _settings_notice(trouble: Trouble | None) -> str:
    if trouble is None:
        return tr("The settings have now been saved.")
    return tr(
        "The settings cannot be saved: {cause}. They hold for now, and are saved as soon as they can be.",
        cause=_cause(trouble),
    )


def _faulty_settings(name: str, bad_keys: list[str]) -> str:
    if bad_keys:
        return tr(
            "The settings file had an unusable value for {keys}. The file is kept, as {name}.",
            keys=listed([isolated(key) for key in bad_keys[:_KEYS_NAMED]]),
            name=name,
        )
    return tr("The earlier settings could not be read. Their file is kept, as {name}.", name=name)


def _progress_notice(trouble: Trouble | None) -> str:
    if trouble is None:
        return tr("Your progress has now been saved.")
    return tr(
        "Your progress cannot be saved: {cause}. It is saved as soon as it can be.", cause=_cause(trouble)
    )


def _cause(trouble: Trouble) -> str:
    return {
        Trouble.FULL: tr("the disk is full"),
        Trouble.LOCKED: tr("the data folder is locked"),
        Trouble.OUT_OF_REACH: tr("the data folder cannot be reached"),
    }[trouble]


def _refused(folder: str) -> str:
    return tr(
        "The match cannot be put in the folder {name}. It is kept, and will be moved there at a later start.",
        name=folder,
    )
