import pytest
from PySide6.QtWidgets import QPushButton

from tests.builders import finished_match, hands_with, match_with
from tests.marks import DIAGNOSIS
from tests.ui.coaching import king_deal, texts
from tests.ui.driver import Key, click, pause, press, until
from trix import PASS, Card, Contract, Record
from trix.coach.comparison import DealScores
from trix.coach.verdict import Verdict
from trix.coach.why import Cause, Example, Leak, Why
from ui.features.review.position import Position
from ui.features.review.way_wrong import WayWrong
from ui.kit.page import Page
from ui.language.people import Seating


def spy(monkeypatch, app, route):
    calls = []
    monkeypatch.setattr(app.routes, route, lambda *arguments: calls.append(arguments))
    return calls


def answer_all(jobs, loss, count=None):
    """Call the latest job's next decisions, or all that are left, mistakes of this size."""
    job = jobs[-1]
    waiting = job.arguments[1]
    for row, choice in waiting[:count]:
        lost = loss(choice)
        why = Why(choice.played, choice.view.legal[0], lost, (Cause(Leak.DIAMONDS, worse=2, better=1),))
        job.send((row, Verdict(choice.played, choice.view.legal[0], lost, why=why if lost else None)))
    del waiting[:count]


def test_a_blunder_is_explained_played_out_and_kept(launch, monkeypatch, request):
    app, record = launch(language="en"), king_deal("AH")
    shown, tried = spy(monkeypatch, app, "replay"), spy(monkeypatch, app, "try_again")
    app.routes.review(record, 0)
    page = app.window.page
    until(lambda: page.review.finished)
    assert [str(action) for _, action, _ in page.findChild(Position).actions_shown] == ["AH", "4H"]
    assert "A mistake of 75 points" in texts(page)
    assert "leave a costly trick to someone else" in " ".join(texts(page))
    click(app, "show")
    click(app, "again")
    assert (shown, tried) == ([(record, 0, 4, Card.parse("4H"), 0)], [(record, 0, 4, 0)])

    press(app, Key.Key_Return)
    table = app.window.page
    assert isinstance(table.mode, WayWrong)
    until(lambda: table.overlay.panel)
    assert table.play.view.points[0] == -75
    press(app, Key.Key_Return)
    assert app.window.page is page

    app.window.close()
    jobs = request.getfixturevalue("held_jobs")
    again = launch(language="ar")
    again.routes.review(king_deal("AH"))
    assert (again.window.page.review.decisions, jobs) == (page.review.decisions, [])
    assert "خطأ كلّف 75 نقطة" in texts(again.window.page)


def test_the_page_fills_in_without_being_built_again_and_keeps_what_was_picked(
    launch, held_jobs, monkeypatch
):
    app = launch(language="en")
    app.routes.review(Record(finished_match(1).rewound(2, 0)))
    page = app.window.page
    monkeypatch.setattr(Page, "rebuild", None)
    assert "No mistake so far" in texts(page)
    for loss in (10, 0, 30):
        answer_all(held_jobs, lambda _, loss=loss: loss, 1)
    assert "A mistake of 30 points" in texts(page)
    assert 0 < page.named("progress").value() < page.named("progress").maximum()
    press(app, Key.Key_Right)
    answer_all(held_jobs, lambda _: 50)
    assert "A mistake of 10 points" in texts(page)
    assert page.rows.rowCount() == len(page.review.choices) - 1
    assert not page.named("progress").isVisible()


def test_any_seat_is_reviewed_on_what_it_knew(launch, held_jobs, monkeypatch):
    app, record = launch(language="en"), Record(finished_match(1).rewound(1, 0))
    tried = spy(monkeypatch, app, "try_again")
    app.routes.review(record, 0)
    click(app, "seat-2")
    answer_all(held_jobs, lambda _: 0)
    page = app.window.page
    assert page.review.finished
    assert {choice.view.seat for choice in page.review.choices} == {2}
    assert page.review.choices[0].view.hand == record.match.deals[0].dealt[2]
    assert "Put yourself in Abu Samer's place." in texts(page)
    click(app, "again")
    assert tried[0][3] == 2


def test_a_failure_is_told_and_can_be_tried_again(launch, held_jobs):
    app = launch(language="en")
    app.routes.review(king_deal("AH"), 0)
    assert "The work could not be finished." not in texts(app.window.page)
    held_jobs.pop().fail("the worker process ended")
    assert "The work could not be finished." in texts(app.window.page)
    click(app, "retry")
    assert len(held_jobs) == 1


def test_leaving_the_page_ends_its_work(launch, held_jobs):
    app = launch()
    app.routes.review(Record(finished_match(1).rewound(1, 0)))
    app.window.back()
    assert [job.cancelled for job in held_jobs] == [True]


@pytest.mark.parametrize("language", ["ar", "en"])
def test_a_match_leads_to_the_costliest_habit_in_the_smallest_window(
    launch, held_jobs, monkeypatch, language
):
    app = launch(size=(902, 508), language=language, large_text=True)
    app.rating.diagnosis, opened = DIAGNOSIS, spy(monkeypatch, app, "rating")
    match = finished_match(2).rewound(3, 0)
    app.routes.review(Record(match))
    answer_all(held_jobs, lambda choice: 140 if choice.deal == 1 and choice.actions else 5)
    click(app, "habit")
    assert opened == [()]
    assert_buttons_are_whole(app)


def assert_buttons_are_whole(app):
    assert (app.window.width(), app.window.height()) == (902, 508)
    for button in filter(QPushButton.isVisible, app.window.page.findChildren(QPushButton)):
        assert button.visibleRegion().boundingRect() == button.rect(), button.objectName()
        assert button.width() >= button.minimumSizeHint().width(), button.objectName()


def test_expert_plays_the_same_deal_in_the_background(launch):
    app = launch(language="en")
    app.routes.compare_with_expert(king_deal("AH"))
    page = app.window.page
    until(lambda: page.comparison.scores)
    assert [(each.contract, each.person) for each in page.comparison.scores] == [(Contract.KING, -75)]
    assert "−75" in texts(page.named("deal-0"))


def test_the_comparison_fills_in_and_opens_a_deals_notes(launch, held_jobs, monkeypatch):
    app, record = launch(size=(902, 508), language="en", large_text=True), king_deal("AH")
    opened = spy(monkeypatch, app, "review")
    app.routes.compare_with_expert(record)
    page, [job] = app.window.page, held_jobs
    monkeypatch.setattr(Page, "rebuild", None)
    job.send(0.5)
    assert page.named("progress").value() * 2 == page.named("progress").maximum()
    job.send(DealScores(0, Contract.KING, -75, 0))
    pause()
    assert "Expert is 75 points ahead." in texts(page)
    assert list(filter(None, texts(page.named("deal-0")))) == ["1 · King of Hearts", "−75", "0"]
    assert_buttons_are_whole(app)
    click(app, "deal-0")
    assert opened == [(record, 0)]
    monkeypatch.undo()
    app.window.back()
    assert job.cancelled


def test_an_example_with_a_hopeless_hand_is_played_and_not_thrown_in(launch):
    match = match_with(hands_with("2H 3H 4H 5H", "KH", "6H 7H 8H 9H", "TH JH QH AH"), redeals=True)
    assert match.throws_in(Contract.KING)
    example = Example(match.deal.dealt, (Contract.KING, PASS, PASS), 0)
    app = launch()
    app.routes.way_wrong(match.view(0), Why(Contract.KING, Contract.TRIX, 20, (), example=example), Seating())
    replay = app.window.page.mode
    for _ in example.actions:
        replay.step()
    assert replay.controller.position == (0, 3)
