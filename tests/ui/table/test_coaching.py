"""The hint, the costs and the tutor. The thinker's jobs are run by the tests, in this process."""

import pytest

from tests.builders import hands_with, match_with
from tests.ui.coaching import king_deal, texts
from tests.ui.driver import Key, card_point, click, click_at, pause, press, sit_down
from trix import PASS, Card, Double
from trix.coach.verdict import Verdict
from ui.features.study.example import BadEnding

ACE, FOUR = Card.parse("AH"), Card.parse("4H")


def work_off(jobs):
    while jobs:
        job = jobs.pop(0)
        if job.send:
            for item in job.work():
                job.send(item)
            job.done()
        else:
            job.done(job.work())
    pause()


@pytest.fixture
def stopped(launch, held_jobs):
    """The tutor has stopped the ace."""
    app = launch(language="en", tutor=True)
    page = sit_down(app, king_deal("").match)
    click_at(app, card_point(app, ACE))
    assert page.overlay.line.text() == "The coach is looking…"
    work_off(held_jobs)
    said = " ".join(texts(page.overlay.panel))
    assert said.strip().startswith(
        "One moment: the ace of hearts is a mistake. Play low, and leave a costly trick"
    )
    assert "On average" not in said
    assert (page.mode.record.assisted, page.mode.record.match.to_move) == (True, 0)
    return app, page, page.mode.record.match


def test_after_the_tutor_has_stopped_a_card_another_can_be_tried(stopped, held_jobs):
    app, page, match = stopped
    press(app, Key.Key_Return)
    assert page.overlay.panel is None
    click_at(app, card_point(app, FOUR))
    work_off(held_jobs)
    assert match.deal.actions[-1] == FOUR


def test_the_tutor_shows_why_and_lets_the_card_be_played_all_the_same(stopped):
    app, page, match = stopped
    click(app, "show")
    assert page.model.choice.hinted == FOUR
    assert "On average, the ace of hearts costs 75 points more" in " ".join(texts(page.overlay.panel))
    click(app, "show")
    assert isinstance(app.window.page.mode, BadEnding)
    app.window.back()
    click(app, "play_on")
    assert match.deal.actions[-1] == ACE


def test_with_the_tutor_on_the_stopped_card_and_those_before_it_are_the_persons_own(stopped, held_jobs):
    app, page, _ = stopped
    press(app, Key.Key_Return)
    click_at(app, card_point(app, FOUR))
    work_off(held_jobs)
    assert page.mode.record.unaided(0).actions[-1] == ACE

    page = sit_down(app, king_deal("").match)
    click_at(app, card_point(app, FOUR))
    work_off(held_jobs)
    assert (FOUR in page.mode.record.unaided(0).actions, page.mode.record.assisted) == (True, False)


def test_a_move_stands_when_the_tutor_fails(launch, held_jobs):
    app = launch(tutor=True)
    page = sit_down(app, king_deal("").match)
    click_at(app, card_point(app, ACE))
    held_jobs.pop().fail("the worker process ended")
    assert page.mode.record.match.deal.actions[-1] == ACE


def test_without_the_tutor_nothing_is_stopped_and_the_match_is_unassisted(launch, held_jobs):
    app = launch()
    page = sit_down(app, king_deal("").match)
    click_at(app, card_point(app, ACE))
    assert (page.mode.record.match.deal.actions[-1], page.mode.record.assisted) == (ACE, False)


def test_on_request_each_legal_card_shows_its_cost(launch, held_jobs):
    app = launch(language="en")
    page = sit_down(app, king_deal("").match)
    press(app, Key.Key_V)
    work_off(held_jobs)
    looks = [sprite.look for sprite in page.scene.cards]
    assert {look.face: look.cost for look in looks if look.cost is not None} == {ACE: 75, FOUR: 0}
    assert page.mode.record.assisted
    click_at(app, card_point(app, FOUR))
    assert all(spot.cost is None for spot in page.model.spots)


def test_enter_accepts_a_hint_to_double_in_the_hints_order(launch, held_jobs):
    app = launch(language="en")
    page = sit_down(app, match_with(hands_with("QC QS"), "queens"))
    doubles = [Double(Card.parse(card)) for card in ("QS", "QC")]
    press(app, Key.Key_H)
    held_jobs.pop().done([Verdict(double, double) for double in doubles])
    assert page.overlay.line.text().startswith("Double the queen of spades.")
    assert page.overlay.line.text().endswith("Double the queen of clubs.")
    press(app, Key.Key_Return)
    assert page.mode.record.match.deal.actions[1:4] == [*doubles, PASS]


def test_a_hint_names_the_idea_and_keeps_its_figures_for_whoever_asks_again(launch, held_jobs):
    app = launch(language="en")
    page = sit_down(app, king_deal("").match)
    press(app, Key.Key_H)
    work_off(held_jobs)
    hint = page.overlay.line.text()
    assert hint.startswith("Play low, and leave a costly trick to someone else.") and "average" not in hint
    press(app, Key.Key_H)
    assert "On average, the ace of hearts costs 75 points more" in " ".join(texts(page.overlay.panel))
    press(app, Key.Key_Return)
    assert page.overlay.line.text() == hint
    press(app, Key.Key_Return)
    assert page.mode.record.match.deal.actions[-1] == FOUR
