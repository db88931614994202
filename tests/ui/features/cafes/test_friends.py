import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.occasions import cut_short, played, summary
from tests.stored import fill_history, put
from tests.ui.driver import Key, click, press, read_page, shown
from trix import Rules, dumps, load, loads
from trix.cafes import challenge
from trix.cafes.fixture import Fixture, in_character
from trix.cafes.side_by_side import side_by_side

FIXTURE = Fixture("thursday", Rules(kingdoms=1, forced_king=True), in_character("karim", "hala", "ziad"))
LINE = challenge.write(FIXTURE)


def choose_file(monkeypatch, path):
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))


def test_what_is_copied_after_a_match_sets_the_same_one_when_pasted_at_home(launch):
    app, record = launch(arabic_digits=True), played(FIXTURE)
    app.routes.match_result(record)
    click(app, "share")
    click(app, "copy")
    assert len(QApplication.clipboard().text().splitlines()) == 1
    app.routes.home()
    QTest.keyClick(app.window.windowHandle(), Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    press(app, Key.Key_Return)
    assert Fixture.of(summary(app.matches.current)) == FIXTURE
    assert app.matches.current.match.deal.dealt == record.match.deals[0].dealt
    assert app.prefs.rules == Rules()


@pytest.mark.parametrize("imported", [False, True])
def test_only_ones_own_score_is_sent_as_ones_own(launch, imported):
    app = launch(language="en")
    app.routes.share(replace(played(FIXTURE), imported=imported))
    click(app, "copy")
    assert QApplication.clipboard().text().startswith("The score to beat" if imported else "My score")


def test_a_broken_line_says_why_and_a_whole_one_takes_its_place(launch):
    app = launch(language="en")
    click(app, "friend")
    for copied, told in (
        ("hello", "no challenge in this text"),
        (LINE[:-4], "cut short"),
        (LINE, "Forced king"),
    ):
        QApplication.clipboard().setText(copied)
        click(app, "paste")
        assert told in shown(app)
    assert app.matches.current is None


def test_a_line_in_the_field_for_a_match_code_is_taken_as_a_challenge(launch):
    app = launch()
    app.routes.new_match()
    app.window.page.named("code").setText(LINE)
    press(app, Key.Key_Return)
    assert app.window.page.found == FIXTURE


def test_the_picture_and_the_record_are_saved_under_a_name_given_only_now(launch, monkeypatch, tmp_path):
    app, pictures = launch(), []
    app.routes.share(played(FIXTURE))
    for name in ("", "Sami"):
        QTest.keyClicks(app.window.page.named("name"), name)
        choose_file(monkeypatch, tmp_path / "result.png")
        click(app, "save-picture")
        pictures.append(QImage(str(tmp_path / "result.png")))
    assert pictures[0].size().toTuple() == (1200, 675)
    assert pictures[0] != pictures[1]
    choose_file(monkeypatch, tmp_path / "mine.trix")
    click(app, "save")
    assert load(tmp_path / "mine.trix").players[0].name == "Sami"


def test_a_friends_record_lies_beside_ones_own_and_is_not_kept(launch, monkeypatch, tmp_path):
    own, friends = played(FIXTURE), played(FIXTURE, 1, name="<b>Sami", assisted=True)
    fill_history(tmp_path, [own])
    (path := tmp_path / "sami.txt").write_text(json.dumps(json.loads(dumps(friends)), indent=3), "utf-16")
    choose_file(monkeypatch, path)
    app = launch(language="en")
    click(app, "friend")
    read_page(app)
    click(app, "open")
    lead = own.match.totals[0] - friends.match.totals[0]
    assert f"You are {abs(lead)} points {'ahead' if lead > 0 else 'behind'}." in shown(app)
    assert "<b>Sami" in shown(app) and "Your friend's match was assisted." in shown(app)
    divergence = side_by_side(own.match, friends.match)[1].divergence
    click(app, "deal-1-1")
    controller = app.window.page.play.controller
    assert (controller.position, controller.cursor.main_action) == (
        (1, divergence.after),
        divergence.actions[1],
    )
    assert [entry.summary.id for entry in app.history.entries] == [own.id]


def test_a_friends_match_with_no_finished_deal_names_no_winner(launch, tmp_path):
    fill_history(tmp_path, [played(FIXTURE)])
    app = launch(language="en")
    app.routes.side_by_side(cut_short(played(FIXTURE, 1)))
    assert "Your friend's match is unfinished." in shown(app)
    assert (bool(app.window.page.named("deal-0-0")), app.window.page.named("deal-0-1")) == (True, None)


def test_a_friends_file_on_cards_not_yet_played_offers_to_deal_them(launch, tmp_path):
    app = launch(language="en")
    app.open_file(put(tmp_path / "from" / "sami.trix", played(FIXTURE)))
    click(app, "default")
    assert "Your turn first" in shown(app)
    press(app, Key.Key_Return)
    assert (Fixture.of(summary(app.matches.current)), app.matches.current.imported) == (FIXTURE, False)


def test_ones_own_file_and_cards_without_a_code_are_told_apart(launch, tmp_path):
    own = played(FIXTURE)
    fill_history(tmp_path, [own])
    app = launch(language="en")
    app.routes.side_by_side(own)
    assert "This is your own match" in shown(app)
    stacked = replace(loads(dumps(own)), id="")
    stacked.match.code = "another"
    for route in (app.routes.side_by_side, app.routes.share):
        route(stacked)
        assert "did not come from a match code" in shown(app)
