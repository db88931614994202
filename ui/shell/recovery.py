"""Opens the first page of a run, with a message if the saved match or the processor is a problem."""

from ui.kit.message import Answer, Message, show_message
from ui.kit.page import App
from ui.language.i18n import tr
from ui.language.records import error_text, file_name


def recover(app: App) -> None:
    """Open the home page on the match in progress, or say what became of it."""
    app.routes.home()
    if app.matches.damaged is None:
        return
    path, error = app.matches.damaged

    def write() -> Message:
        kept = tr("It is kept unchanged in the data folder, as {name}.", name=file_name(path))
        return Message(
            tr("The saved match cannot be opened"),
            f"{error_text(error)}\n{kept}",
            [Answer(tr("New match"), app.routes.new_match)],
        )

    show_message(app, write)


def old_processor() -> Message:
    return Message(
        tr("This computer's processor is old"),
        tr(
            "The game can be played, but the coach will not work, and the Medium level will move "
            "for the stronger players. These need SSE4.2, which most processors made since 2012 have."
        ),
    )
