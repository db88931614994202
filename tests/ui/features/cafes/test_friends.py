from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.occasions import cut_short, played, summary
from tests.ui.driver import Key, click, press, read_page, settle, shown
from trix import Rules, dumps, loads
from trix.cafes import challenge
from trix.cafes.challenge import Challenge
from trix.cafes.fixture import Fixture, in_character
from trix.game.shuffle import shuffled_hands
from trix.record import Challenger
from ui.language.houses import challenge_verdict

FIXTURE = Fixture("thursday", Rules(kingdoms=1, forced_king=True), in_character("karim", "hala", "ziad"))
LINE = challenge.write(Challenge(FIXTURE))
MARKS = dict.fromkeys(range(0x2066, 0x206A))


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
    app.window.page.named("code").setText("Try the same cards! " * 10 + LINE)
    press(app, Key.Key_Return)
    assert app.window.page.found.fixture == FIXTURE


def test_the_picture_and_the_line_bear_a_name_given_only_now(launch, monkeypatch, tmp_path):
    app, pictures = launch(), []
    app.routes.share(played(FIXTURE))
    for name in ("", "Sami"):
        QTest.keyClicks(app.window.page.named("name"), name)
        choose_file(monkeypatch, tmp_path / "result.png")
        click(app, "save-picture")
        pictures.append(QImage(str(tmp_path / "result.png")))
    assert pictures[0].size().toTuple() == (1200, 675)
    assert pictures[0] != pictures[1]
    click(app, "copy")
    assert challenge.read(QApplication.clipboard().text()).challenger.name == "Sami"


@pytest.mark.parametrize(
    ("lead", "verdict", "reply", "seen_by_sami"),
    [
        (35, "You beat <b>Sami by 35!", "I beat you", "Rana wins by 35"),
        (-5, "<b>Sami wins by 5", "This one is yours", "You beat Rana by 5!"),
        (0, "A tie", "same score", "A tie"),
    ],
)
def test_a_challenge_ends_in_a_verdict_and_its_reply_gives_the_challenger_one(
    launch, lead, verdict, reply, seen_by_sami
):
    app, record = launch(language="en"), played(FIXTURE, name="Rana")
    *scores, last = challenge.deal_scores(record.match)
    sami = Challenger("<b>Sami", scores=(*scores, last - lead), assisted=True)
    app.routes.play(replace(record, challenger=sami))
    settle(app)
    press(app, Key.Key_Return)
    assert verdict in shown(app) and "<b>Sami played with help." in shown(app)
    press(app, Key.Key_Return)
    message = QApplication.clipboard().text()
    assert reply in message and challenge.read(message) == Challenge.of(record)
    # The challenger's side: the same finished match, and a reply that is as far from it.
    app.routes.challenge(
        challenge.write(Challenge(FIXTURE, Challenger("Rana", scores=(*scores, last + lead, 0))))
    )
    assert seen_by_sami in shown(app) and "Rana's challenge" not in shown(app)
    app.routes.history()
    assert verdict in shown(app) and "<b>Sami's challenge" in shown(app)


def test_a_friend_without_a_name_gets_a_capital_only_at_the_start(launch):
    launch(language="en")
    verdicts = [challenge_verdict(points, Challenger(scores=(0,))) for points in (5, 0, -5)]
    assert verdicts == ["You beat your friend by 5!", "A tie with your friend", "Your friend wins by 5"]


def test_the_table_says_who_is_ahead_after_the_deals_that_are_finished(launch):
    app, record = launch(language="en"), played(FIXTURE)
    first = challenge.deal_scores(record.match)[0]
    sami = Challenger("Sami", scores=(first + 40, 200, 0, 0, -first))

    def slip():
        return settle(app).signs.scores.content.spoken().translate(MARKS)

    app.routes.challenge(challenge.write(Challenge(FIXTURE, sami)))
    assert "Sami's challenge\nTo beat: +240" in shown(app)
    press(app, Key.Key_Return)
    assert app.matches.current.challenger == sami
    end = len(record.match.deals[0].history)
    app.routes.play(replace(cut_short(record, 0, end), challenger=sami))
    assert slip().endswith("Sami's challenge\nYou trail by 40")


def test_a_challenge_that_was_left_goes_on(launch):
    app = launch()
    app.matches.make_current(left := cut_short(played(FIXTURE)))
    app.routes.challenge(LINE)
    press(app, Key.Key_Return)
    assert app.matches.current.id == left.id


def test_ones_own_line_is_no_tie_with_oneself(launch):
    app, own = launch(language="en"), played(FIXTURE)
    app.routes.play(own)
    settle(app)
    press(app, Key.Key_Return)
    app.routes.challenge(challenge.write(Challenge.of(own)))
    assert "Copy the challenge" in shown(app)


def test_cards_without_a_code_cannot_be_sent_as_a_line(launch):
    app, stacked = launch(language="en"), loads(dumps(played(FIXTURE)))
    stacked.match.code = "another"
    app.routes.share(stacked)
    assert "did not come from a match code" in shown(app)


def test_a_code_pasted_with_marks_round_it_deals_the_same_cards(launch):
    app = launch()
    app.routes.new_match()
    app.window.page.named("code").setText("*«K7M2PX»*.")
    press(app, Key.Key_Return)
    read_page(app)
    assert app.matches.current.match.deal.dealt == shuffled_hands("K7M2PX", 0)
