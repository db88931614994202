import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel
from trix.coach.hints import Hint
from ui.language.hints import hint_text

from tests.builders import finished_match, hands_with, match_with
from tests.ui.driver import Key, pause, press
from trix import Card, Contract, Record, Suit
from trix.coach.comparison import DealScores
from trix.coach.reasons import Idea, Reason
from trix.coach.review import Decision, choices
from trix.record import Gender
from ui.features.review.art import ActionCard
from ui.features.review.moment import show_button_name
from ui.language import i18n

PATIENCE_MS = 60_000


def king_deal(last_card):
    hands = hands_with("AH 4H", "7H", "KH", "6H")
    return Record(match_with(hands, f"king 7H KH 6H {last_card}", 1, open_hearts=True, doubling=False))


def texts(widget):
    return [
        re.sub("[\u2066-\u2069]", "", each.text()) for each in widget.findChildren(QLabel) if each.isVisible()
    ]


def click(qtbot, page, name):
    qtbot.mouseClick(page.named(name), Qt.MouseButton.LeftButton)


class HeldJob:
    """Stands in for the worker, so that a test decides what arrives and when."""

    def __init__(self, work, on_item, on_done, on_failure):
        self.arguments, self.cancelled = work.args, False
        self.send, self.end, self.fail = on_item, on_done, on_failure

    def cancel(self):
        self.cancelled = True


@pytest.fixture
def held(launch, monkeypatch):
    app, jobs = launch(language="en", size=(1024, 640)), []

    def submit(*arguments, **callbacks):
        jobs.append(HeldJob(*arguments, **callbacks))
        return jobs[-1]

    monkeypatch.setattr(app.background, "stream", submit)
    return app, jobs


def spy(monkeypatch, app, route):
    calls = []
    monkeypatch.setattr(app.routes, route, lambda *arguments: calls.append(arguments))
    return calls


def judged(match, index, loss):
    """Every decision of the deal, called a mistake of this size."""
    deal = match.deals[index]
    return [
        Decision(index, len(view.history), deal.contract, played, view.legal[0], loss(deal, played))
        for view, played in choices(deal)
    ]


def test_a_blunder_is_shown_beside_the_better_card_and_opens_on_the_table(launch, qtbot, monkeypatch):
    app, record = launch(language="en"), king_deal("AH")
    shown, tried = spy(monkeypatch, app, "replay"), spy(monkeypatch, app, "try_again")
    app.routes.review(record, 0)
    page = app.window.page
    qtbot.waitUntil(lambda: page.named("moment-0-4") is not None, timeout=PATIENCE_MS)
    moment = page.named("moment-0-4")
    assert [str(card.action) for card in moment.findChildren(ActionCard)] == ["AH", "4H"]
    assert {"−75", "Duck under the king of hearts with the 4 of hearts."} <= set(texts(moment))
    click(qtbot, page, "show-0-4")
    click(qtbot, page, "again-0-4")
    assert (shown, tried) == ([(record, 0, 4, Card.parse("4H"))], [(record, 0, 4)])
    app.switch_language()
    assert "الأفضل" in texts(page)
    qtbot.keyClick(page, Qt.Key.Key_Return)
    assert shown[1:] == shown[:1]


def test_a_deal_without_mistakes_is_praised_and_never_reviewed_twice(held):
    (app, jobs), record = held, king_deal("4H")
    app.routes.review(record, 0)
    jobs[0].send(*judged(record.match, 0, lambda deal, played: 0))
    app.window.back()
    app.routes.review(record)
    assert len(jobs) == 1
    assert "No mistakes" in texts(app.window.page)


def test_stopping_keeps_the_finished_deals_and_going_on_does_the_rest(held, qtbot):
    (app, jobs), match = held, finished_match(1).rewound(3, 2)
    app.routes.review(Record(match))
    page, first = app.window.page, judged(match, 0, lambda deal, played: 10)
    for decision in (*first, judged(match, 1, lambda deal, played: 10)[0]):
        jobs[0].send(decision)
    assert 0 < page.named("progress").value() < page.named("progress").maximum()
    click(qtbot, page, "stop")
    assert jobs[0].cancelled
    click(qtbot, page, "stop")
    assert [index for index, _ in jobs[1].arguments[0]] == [1, 2]
    assert page.decisions == first
    assert page.named("status").text() == "Expert is at deal 2 of 3…"
    app.window.back()
    assert jobs[1].cancelled


def test_a_failure_is_told_and_can_be_tried_again(held, qtbot):
    app, jobs = held
    app.routes.review(king_deal("AH"), 0)
    jobs[0].fail("the worker process ended")
    qtbot.waitUntil(lambda: "Expert could not finish." in texts(app.window.page))
    click(qtbot, app.window.page, "stop")
    assert len(jobs) == 2


def test_a_match_names_the_thing_to_practise_and_starts_it(held, qtbot, monkeypatch):
    (app, jobs), match = held, finished_match(2)
    started = spy(monkeypatch, app, "practice")
    app.routes.review(Record(match))
    page = app.window.page
    for index in range(20):
        for decision in judged(match, index, lambda deal, _: 40 if deal.contract is Contract.QUEENS else 5):
            jobs[0].send(decision)
    jobs[0].end()
    qtbot.waitUntil(lambda: page.named("practise") is not None)
    assert page.named("progress") is None
    assert page.named("losses").labels[:2] == ["King of Hearts", "Queens"]
    click(qtbot, page, "practise")
    press(app, Key.Key_Return)
    assert started == [(Contract.QUEENS,)] * 2
    click(qtbot, page, "more")
    moments = [each for each in page.findChildren(QFrame) if each.objectName().startswith("moment")]
    moments = [each for each in moments if each.isVisible()]
    assert len(moments) == 12
    assert all("−40" in texts(each) for each in moments)


def test_the_keyboard_walks_through_every_mistake_and_sees_each_whole(held, qtbot, monkeypatch):
    (app, jobs), match = held, finished_match(2).rewound(2, 0)
    shown = spy(monkeypatch, app, "replay")
    app.routes.review(Record(match))
    page = app.window.page
    for index in range(2):
        for decision in judged(match, index, lambda deal, played: 20):
            jobs[0].send(decision)
    jobs[0].end()
    qtbot.waitUntil(lambda: page.named("practise") is not None)

    def reach(key, wanted):
        for _ in range(10):
            press(app, key)
            if app.window.focusWidget().objectName() == "more":
                press(app, Key.Key_Return)
                pause(20)
            if app.window.focusWidget().objectName() == show_button_name(wanted):
                frame = page.named(f"moment-{wanted.deal}-{wanted.actions}")
                return frame.visibleRegion().boundingRect() == frame.rect()
        return False

    assert len(page.decisions) > 6
    assert all(reach(Key.Key_Tab, decision) for decision in page.decisions)
    assert all(reach(Key.Key_Backtab, decision) for decision in page.decisions[-2::-1])
    press(app, Key.Key_Return)
    assert [call[1:3] for call in shown] == [(page.decisions[0].deal, page.decisions[0].actions)]


def test_expert_plays_the_same_deal_in_the_background(launch, qtbot):
    app = launch(language="en")
    app.routes.compare_with_expert(king_deal("AH"))
    page = app.window.page
    qtbot.waitUntil(lambda: page.named("progress") is None, timeout=PATIENCE_MS)
    assert [(each.contract, each.person) for each in page.scores] == [(Contract.KING, -75)]
    assert "−75" in texts(page.named("deal-0"))


def test_the_comparison_shows_both_scores_and_opens_a_deals_review(held, qtbot, monkeypatch):
    (app, jobs), record = held, king_deal("AH")
    opened = spy(monkeypatch, app, "review")
    app.routes.compare_with_expert(record)
    page = app.window.page
    jobs[0].send(0.5)
    assert page.named("progress").value() * 2 == page.named("progress").maximum()
    jobs[0].send(DealScores(0, Contract.KING, -75, 0))
    qtbot.waitUntil(lambda: "Expert is 75 points ahead." in texts(page))
    shown = list(filter(None, texts(page.named("deal-0"))))
    assert shown == ["Deal 1", "King of Hearts", "You", "−75", "Expert", "0"]
    click(qtbot, page, "deal-0")
    assert opened == [(record, 0)]


def test_a_review_opened_from_the_comparison_does_not_wait_for_it(held, qtbot):
    (app, jobs), match = held, finished_match(1).rewound(3, 2)
    app.routes.compare_with_expert(Record(match))
    jobs[0].send(DealScores(0, match.deals[0].contract, 0, 0))
    click(qtbot, app.window.page, "deal-1")
    assert [job.cancelled for job in jobs] == [True, False]
    app.window.back()
    assert [job.cancelled for job in jobs] == [True, True, False]
    assert jobs[2].arguments[1] == 1
    assert app.window.page.named("status").text() == "Expert is playing…"


@pytest.mark.parametrize("gender", Gender)
@pytest.mark.parametrize("count", [0, 1, 2, 3, 11])
def test_every_reason_has_its_own_sentence_in_both_languages(gender, count):
    view, card = king_deal("").match.view(0), Card.parse("QS")
    hints = [Hint(card, Reason(idea, card, card, Suit.CLUBS, count, -20)) for idea in Idea]
    for language, foreign in (("en", "[\u0600-\u06ff{]"), ("ar", "[A-Za-z{]")):
        i18n.use(language, gender)
        sentences = {hint_text(hint, view) for hint in hints}
        assert len(sentences) == len(Idea)
        assert not re.search(foreign, " ".join(sentences))
    i18n.use("ar")
