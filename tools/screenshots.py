"""Make the pictures in docs/pictures: ``python -m tools.screenshots``."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from trix import Contract, Match, Record
from trix.ai import Level, choose
from trix.game.deal import Deal
from ui.features.study.mode import Study
from ui.shell.app import App
from ui.storage.choices import LANGUAGES, Speed
from ui.storage.new_record import chosen_players

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def position(wanted: Callable[[Deal], bool]) -> Match:
    """The first such turn of the person's, after the first kingdom, in matches played by Medium."""
    for code in map(str, range(1000)):
        match = Match.start(code=code)
        while not match.over:
            if match.to_move is None:
                match.deal_next()
            elif (
                match.to_move == 0 and len(match.deals) > 5 and len(match.legal()) > 1 and wanted(match.deal)
            ):
                return match
            else:
                match.apply(choose(Level.MEDIUM, match.view(match.to_move)))
    raise LookupError("no such position")


def lively_trick(deal: Deal) -> bool:
    courts = sum(10 < card.rank < 14 for card in deal.trick.cards)
    under_way = len(deal.trick.cards) == 3 and len(deal.tricks) < 5 and courts > 1
    return deal.contract is Contract.QUEENS and under_way and bool(deal.scores) and any(deal.face_up.values())


def open_rows(deal: Deal) -> bool:
    return deal.contract is Contract.TRIX and len(deal.hands[0]) == 7


def played_by_a_beginner() -> Match:
    """One deal, for the coach to find fault with."""
    match = Match.start(code="coach")
    while (seat := match.to_move) is not None:
        match.apply(choose(Level.MEDIUM if seat else Level.EASY, match.view(seat)))
    return match


def save(app: App, name: str) -> None:
    loop = QEventLoop()
    while True:
        QTimer.singleShot(400, loop.quit)
        loop.exec()
        if not isinstance(study := getattr(app.window.page, "mode", None), Study):
            break
        if all(map(study.coach.verdict, study.lines.turns)):
            study.costliest()
            break
    if not app.window.grab().save(str(PICTURES / f"{name}-{app.prefs.language}.jpg"), quality=88):
        raise OSError(f"cannot write {name}")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _qt = QApplication([])
    PICTURES.mkdir(exist_ok=True)
    for language in LANGUAGES:
        with TemporaryDirectory() as folder:
            app = App(
                Path(folder), language=language, speed=Speed.INSTANT, muted=True, introduce_contracts=False
            )
            players = chosen_players(app.prefs)
            app.window.resize(1366, 768)
            app.routes.home()
            app.window.show()
            save(app, "home")
            for name, wanted in (("trick", lively_trick), ("trix", open_rows)):
                app.routes.play(Record(position(wanted), players=players))
                save(app, name)
            app.routes.study(Record(played_by_a_beginner(), players=players), 0)
            save(app, "coach")
            app.routes.tour()
            save(app, "tour")
            app.window.close()


if __name__ == "__main__":
    main()
