from PySide6.QtWidgets import QLabel

from tests.stored import in_play
from tests.ui.driver import Key, press, settle
from trix import Contract, Match, Record, dumps
from trix.ai import choose
from trix.game.first_match import FIRST_CODE, FIRST_RULES
from ui.features.learn.first_match import FIRST_MATCH, notes_due
from ui.features.learn.words.first_match import note_words


def note(page):
    shown = page.overlay.panel and page.overlay.panel.findChild(QLabel, "note")
    return next((key for key, (_, text) in note_words().items() if shown and shown.text() == text), None)


def test_in_any_order_of_contracts_everything_is_explained_before_it_is_played():
    for order in ("ltoosh diamonds king queens trix", "trix queens king ltoosh diamonds"):
        match, said = Match.start(FIRST_RULES, FIRST_CODE), []
        for contract in map(Contract, order.split()):
            if match.deal.over:
                match.deal_next()
            assert match.to_move == 0
            said += notes_due(match.view(0))
            match.apply(contract)
            while (seat := match.to_move) is not None:
                if seat == 0:
                    said += notes_due(match.view(0))
                    assert contract in said and ("tricks" in said or contract is Contract.TRIX)
                    assert "doubling" in said or not match.deal.terms.doubling
                match.apply(choose("medium", match.view(seat)))
            said += notes_due(match.view(0))
        assert match.over and set(said) == set(note_words())


def test_it_is_a_saved_match_that_keeps_its_teacher_when_resumed(launch):
    app = launch(language="en")
    app.routes.first_match()
    read = []
    while len((page := settle(app)).play.view.hand) > 12:
        read.append(note(page))
        press(app, Key.Key_Return)
    assert list(filter(None, read)) == ["welcome", "kingdom", "tricks", "ltoosh"]
    app.window.close()
    saved = in_play(app.folder)
    assert dumps(saved) == dumps(page.mode.record)

    app = launch(language="en")
    press(app, Key.Key_Return)
    page = settle(app)
    assert (page.mode.record.id, note(page)) == (saved.id, "badges")
    press(app, Key.Key_Return)
    assert page.overlay.line.text() == page.mode.guide.tip()
    app.window.back()
    app.routes.first_match()
    assert app.window.page.mode.record.id == saved.id


def test_its_end_counts_on_the_path_and_other_matches_have_no_teacher(launch):
    app = launch(language="ar")
    app.routes.first_match()
    record = app.matches.current
    app.window.back()
    while not record.match.over:
        match = record.match
        match.deal_next() if match.deal.over else match.apply(choose("easy", match.view(match.to_move)))
    last = max(index for index, (seat, _) in enumerate(match.deal.history) if seat == 0)
    match.take_back(last)
    app.routes.play(record)
    while note(settle(app)) != "farewell":
        press(app, Key.Key_Return)
    assert app.facts.lessons == {FIRST_MATCH}
    app.routes.play(Record(Match.start(FIRST_RULES, "another")))
    assert app.window.page.mode.guide is None
