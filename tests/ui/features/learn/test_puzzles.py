from dataclasses import replace
from datetime import date

import pytest

from tests.ui.driver import Key, click, press, settle, until
from trix import Card, Rules
from trix.coach.ideas import Idea
from trix.coach.verdict import Verdict
from trix.facts import PuzzleTried
from trix.learning.drills import Drill
from trix.learning.puzzles import puzzle_of, shipped
from ui.features.learn.puzzle import DrillMode, PuzzleMode
from ui.features.learn.standing import drills, ladder
from ui.features.learn.words.puzzles import setting
from ui.language import i18n
from ui.language.coach.ideas import idea_sentence
from ui.language.people import Seating
from ui.table.table import Table

pytestmark = pytest.mark.usefixtures("held_jobs")


def one_of(idea, fits=lambda _: True):
    return next(each for each in shipped() if each.idea is idea and fits(each))


def wrong_in(puzzle):
    return next(action for action in puzzle.position().match.legal() if action not in puzzle.answers)


def sit(app, mode):
    app.window.push(Table(mode))
    return settle(app)


def judge(job):
    for verdict in job.work():
        job.send(verdict)
    job.done()


def test_an_equivalent_card_solves_it_and_the_coach_says_why(launch, held_jobs):
    app, puzzle = launch(language="en"), one_of(Idea.DUCKING, lambda each: len(each.answers) > 1)
    page = sit(app, PuzzleMode(app, puzzle, puzzle.idea))
    assert page.named("speech").text().startswith(idea_sentence(puzzle.idea))
    page.play.drop(puzzle.answers[-1])
    assert page.named("speech").text() == idea_sentence(puzzle.idea)
    assert ladder(app).solved == {puzzle.id} and "+" in page.named("summary").text()
    judge(held_jobs[-1])
    assert page.named("speech").text().startswith(idea_sentence(puzzle.idea) + "\n")
    assert not page.named("figures").isVisible()
    click(app, "show")
    assert page.named("figures").isVisible()
    press(app, Key.Key_Return)
    following = app.window.page.mode.puzzle
    assert following.idea is puzzle.idea and following != puzzle


def test_a_wrong_card_is_played_out_with_no_hand_shown_and_then_the_question_returns(launch, held_jobs):
    app, puzzle = launch(language="ar"), one_of(Idea.STAYING_UNDER)
    page = sit(app, PuzzleMode(app, puzzle))
    asked, wrong = page.play.view, wrong_in(puzzle)
    page.play.drop(wrong)
    judge(held_jobs[-1])
    example = page.mode.wrong.why.example
    until(lambda: len(page.play.view.history) == len(example.actions))
    assert wrong in page.play.view.played and page.play.view.points[0] < asked.points[0]
    assert not (page.model.frame.open_hands or page.mode.answered)
    press(app, Key.Key_Return)
    assert settle(app).play.view == asked
    page.play.drop(puzzle.answers[0])
    assert page.mode.answered and [each.solved for each in app.facts.of(PuzzleTried)] == [False]


@pytest.mark.parametrize("idea", [Idea.TRIX_HAND, Idea.DOUBLING, Idea.HOLDING_BACK])
def test_a_hint_names_the_idea_and_only_then_the_move(launch, idea):
    app, puzzle = launch(language="ar"), one_of(idea)
    page = sit(app, PuzzleMode(app, puzzle))
    press(app, Key.Key_H)
    assert page.named("speech").text().startswith(idea_sentence(idea)) and not page.overlay.line.text()
    press(app, Key.Key_H, Key.Key_Return)
    until(lambda: page.mode.answered)
    assert [each.solved for each in app.facts.of(PuzzleTried)] == [False]


def test_without_the_coach_a_wrong_card_is_still_refused_and_the_study_table_opens(launch, held_jobs):
    app, puzzle = launch(language="en"), one_of(Idea.DUCKING)
    page = sit(app, PuzzleMode(app, puzzle))
    asked = page.play.view
    assert not page.named("eye").isVisible()
    held_jobs[-1].fail("damaged weights")
    page.play.drop(wrong_in(puzzle))
    assert page.overlay.line.text() == "There is a better move. Try again."
    press(app, Key.Key_S)
    assert app.window.page is not page and app.window.page.play.view == asked


def test_watching_the_deal_shows_no_hidden_card_and_comes_back_to_the_question(launch):
    app, puzzle = launch(language="en"), one_of(Idea.WAY_OUT)
    page = sit(app, PuzzleMode(app, puzzle))
    assert page.named("cards-out").isVisible() and page.scene.context.memory_aid
    press(app, Key.Key_W)
    assert len(page.play.view.hand) == 13 and not page.model.frame.open_hands
    press(app, Key.Key_Return)
    assert page.play.view == puzzle.position().match.view(0) and not app.facts.of(PuzzleTried)


def test_the_memory_aid_is_explained_in_the_first_puzzle_only(launch):
    app, puzzle = launch(language="en"), one_of(Idea.WAY_OUT)
    for first in (True, False):
        page = sit(app, PuzzleMode(app, puzzle))
        assert any("Dark: yours" in line for line in page.lines()) == first
        page.play.drop(puzzle.answers[0])


def test_only_the_house_rules_that_matter_are_mentioned():
    i18n.use("en")
    rules = Rules(show_twos=True, forced_king=True, forced_discards=True, redeals=True)

    def said(contract):
        puzzle = next(each for each in shipped() if each.record["deals"][0]["actions"].startswith(contract))
        return setting(replace(puzzle.position().match.view(0), rules=rules), Seating())

    assert [said("ltoosh"), said("trix")] == ["", "House rules: Show the twos."]
    assert said("diamonds") == "House rules: Forced discards."


def test_the_home_screen_leads_to_the_puzzle_of_the_day(launch):
    app = launch(language="en")
    app.window.page.named("daily").click()
    assert app.window.page.mode.puzzle == puzzle_of(date.today())


@pytest.mark.parametrize("sound", [True, False])
def test_a_drill_waits_for_the_coach_to_judge_another_move(launch, held_jobs, sound):
    app, puzzle = launch(language="en"), one_of(Idea.DUCKING)
    page, other = sit(app, DrillMode(app, Drill(puzzle, 20))), wrong_in(puzzle)
    assert isinstance(other, Card)
    page.play.drop(other)
    assert not drills(app)
    held_jobs[-1].send(Verdict(other, puzzle.answers[0], 0 if sound else 20))
    held_jobs[-1].done()
    assert page.mode.answered == sound
    assert drills(app) == [Drill(puzzle, 20, "", int(sound), date.today())]
