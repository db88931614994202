import pytest

from tests.ui.coaching import king_deal
from tests.ui.driver import card_point, click, click_at, sit_down, until
from trix import Card
from trix.coach.review import choices
from ui.jobs.queue import Priority
from ui.storage import reviews, verdicts

[CHOICE] = choices(enumerate(king_deal("AH").match.deals))


def test_a_deal_is_reviewed_while_it_is_played_and_opens_with_no_work_left(launch, held_jobs, monkeypatch):
    monkeypatch.setattr(reviews, "_GATHER_MS", 1)
    app = launch()
    sit_down(app, king_deal("").match)
    click_at(app, card_point(app, Card.parse("AH")))
    until(lambda: held_jobs)
    job = held_jobs.pop()
    assert (job.priority, len(list(job.work()))) == (Priority.BACKGROUND, 1)
    click(app, "study")
    study = app.window.page.mode
    assert (study.coach.loss(study.lines.turns), held_jobs) == (75, [])


@pytest.mark.parametrize("ask", ["ask_hint", "ask_costs"])
def test_a_position_that_was_advised_on_is_not_judged_again_for_the_review(launch, ask):
    app = launch()
    getattr(sit_down(app, king_deal("").match).play.adviser, ask)()
    until(lambda: all(verdicts.known(app.folder, [CHOICE])))
    [verdict], job = app.reviews.request([CHOICE], Priority.SCREEN, pytest.fail, pytest.fail)
    assert (verdict.loss, job) == (75, None)


def test_the_tutor_and_the_review_share_a_verdict(tmp_path):
    _, verdict = verdicts.first_mistake(tmp_path, CHOICE.view, [CHOICE.played])
    assert verdicts.known(tmp_path, [CHOICE]) == [verdict]


def test_preparing_asks_once_for_each_choice_and_stops_after_a_failure(launch, held_jobs):
    service, match = launch().reviews, king_deal("AH").match
    for _ in range(2):
        service.prepare(match, 0)
        service._prepare_new_choices()
    [job] = held_jobs
    service._gather.stop()
    job.fail("no weights")
    service.prepare(match, 0)
    assert not service._gather.isActive()
