"""Make the pictures in docs/pictures: ``python -m tools.screenshots``."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from trix import Contract, Match, Record, Rules
from trix.ai import Level, choose
from trix.coach.ideas import Idea
from trix.game.deal import Deal
from trix.record import loads
from ui.features.study.mode import Study
from ui.shell.app import App
from ui.storage.choices import LANGUAGES, Speed
from ui.storage.new_record import chosen_players, new_record

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
CODES = ("coach", "tea", "coffee")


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


def played_by_a_beginner(record: Record) -> Record:
    """The person's seat plays like Easy, so that the coach finds fault with it."""
    match = record.match
    while not match.over:
        if (seat := match.to_move) is None:
            match.deal_next()
        else:
            match.apply(choose(Level.MEDIUM if seat else Level.EASY, match.view(seat)))
    return record


def entered(match: Match) -> Record:
    """The deal in play, as the person would enter it afterwards."""
    deal = match.deal
    hands = " ".join(map(str, deal.dealt[0])), "?", "?", "?"
    actions = " ".join(str(action) for _, action in deal.history)
    deals = [{"hands": hands, "actions": actions}]
    return loads(
        json.dumps({"format": "trix-record", "version": 1, "first_owner": deal.owner, "deals": deals})
    )


def wait(until: Callable[[], object] = lambda: True) -> None:
    loop = QEventLoop()
    while True:
        QTimer.singleShot(800, loop.quit)
        loop.exec()
        if until():
            return


def save(app: App, name: str) -> None:
    for language in LANGUAGES:
        app.settings.change(language=language)
        wait()
        if not app.window.grab().save(str(PICTURES / f"{name}-{language}.jpg"), quality=88):
            raise OSError(f"cannot write {name}")


def take_pictures(app: App) -> None:
    routes, players = app.routes, chosen_players(app.prefs)
    routes.home()
    app.window.show()
    save(app, "home")
    routes.tour()
    save(app, "tour")
    routes.puzzles(Idea.DUCKING)
    save(app, "puzzle")

    records = [played_by_a_beginner(new_record(Rules(kingdoms=1), players, code)) for code in CODES]
    for record in records:
        app.matches.make_current(record)
    routes.rating()
    wait(lambda: app.rating.diagnosis and app.rating.diagnosis.rating and not app.rating.coming)
    save(app, "rating")

    routes.study(records[0])
    study = getattr(app.window.page, "mode", None)
    assert isinstance(study, Study)
    wait(lambda: all(map(study.coach.verdict, study.lines.turns)))
    study.costliest()
    wait()
    save(app, "coach")

    lively = position(lively_trick)
    routes.home()
    routes.enter_deal(entered(lively))
    save(app, "entry")
    for name, match in (("trick", lively), ("trix", position(open_rows))):
        routes.play(Record(match, players=players))
        save(app, name)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _qt = QApplication([])
    with TemporaryDirectory() as folder:
        app = App(Path(folder), speed=Speed.INSTANT, muted=True, introduce_contracts=False)
        app.window.resize(1366, 768)
        take_pictures(app)
        app.window.close()


if __name__ == "__main__":
    main()
