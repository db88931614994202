from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.ui.coaching import king_deal
from tests.ui.driver import Key, pause, press, settle, shown, until
from trix import Card, Match, Record
from trix.coach.diagnosis import Diagnosis, Habit, HabitExample, Mark
from trix.coach.ideas import Idea
from trix.facts import LessonDone, PuzzleTried
from trix.game.first_match import FIRST_CODE, FIRST_ORDER, FIRST_RULES, is_first_match
from trix.learning.drills import Drill
from trix.learning.ladder import ENOUGH_OF_AN_IDEA
from trix.learning.lessons import LESSONS, load_lesson
from trix.learning.puzzles import puzzle_of, shipped
from ui.features.learn.first_match import FIRST_MATCH
from ui.features.learn.path import Stage, next_thing
from ui.features.learn.standing import drills, ladder
from ui.language.coach.habits import habit_summary
from ui.storage.facts import Facts

pytestmark = pytest.mark.usefixtures("held_jobs")


def a_drill():
    return Drill(shipped()[0], 20)


def test_the_next_thing_follows_what_the_person_has_done(launch):
    app = launch(language="en")

    def title(*drills, lessons_done=(), **prefs):
        app.facts.add(*map(LessonDone, lessons_done), *(drill.kept() for drill in drills))
        app.settings.change(**prefs)
        return next_thing(app).title

    assert title() == "Your first match"
    assert title(lessons_done=("following", "queens", "no such lesson")) == "King of Hearts"
    app.facts = Facts(app.folder / "another", app)
    assert title(introduced=FIRST_ORDER) == "Counting a suit"
    assert title(lessons_done=(FIRST_MATCH,)) == "Following suit"
    assert title(a_drill()) == "Your mistakes"
    assert title(a_drill().answered(False, date.today())) == "Following suit"
    assert title(lessons_done=LESSONS) == "Puzzle of the day"
    app.facts.add(PuzzleTried(puzzle_of(date.today()).id, date.today(), False))
    assert title() == "Next puzzle"


def test_enter_gives_a_newcomer_the_first_match(launch):
    app = launch(language="ar")
    app.routes.learn()
    press(app, Key.Key_Return)
    assert is_first_match(app.matches.current.match) and app.window.page.mode.guide


def test_a_habit_leads_to_its_lesson_then_its_puzzles_and_then_the_persons_own_positions(launch):
    app, idea = launch(language="en"), Idea.DUCKING
    app.facts.add(LessonDone(FIRST_MATCH))
    app.routes.learn()
    record = king_deal("AH")
    app.matches.make_current(record)
    example = HabitExample(record.id, 0, record.match.deal.contract, Mark(4, "AH", "4H", 75, idea, None))
    app.rating.diagnosis = Diagnosis(habits=(Habit(idea, 2, 150, 150, True, None, (example,)),))
    app.rating.changed.emit()
    assert habit_summary(app.rating.worst_habit) in "".join(app.window.page.lines())
    press(app, Key.Key_Return)
    assert app.window.page.mode.name == idea.lesson
    for _ in range(len(load_lesson(idea.lesson)) + ENOUGH_OF_AN_IDEA + 1):
        mode = settle(app).mode
        mode.play.attempt(mode.answers[0])
        until(lambda mode=mode: mode.answered)
        press(app, Key.Key_Return)
    assert ladder(app).solved_of(idea) == ENOUGH_OF_AN_IDEA
    [drill] = drills(app)
    assert (drill.puzzle.answers, drill.streak) == ((Card.parse("4H"),), 1)
    page = app.window.page
    assert page.named("next").text() == "Following suit"
    page.named("stage-3").click()
    page.named(f"idea-{idea}").click()
    assert app.window.page.mode.puzzle == drill.puzzle


@pytest.mark.parametrize("language", ["ar", "en"])
def test_every_stage_fits_the_smallest_window(launch, language):
    app = launch((902, 508), language=language, large_text=True)
    app.facts.add(*map(LessonDone, LESSONS))
    app.facts.add(a_drill().kept())
    app.routes.learn()
    page = app.window.page
    for stage in Stage:
        page.named(f"stage-{stage.value}").click()
        pause(10)
        area = page.named("scroll")
        assert area.widget().width() <= area.viewport().width() and app.window.height() == 508
        for label in filter(QLabel.isVisible, page.findChildren(QLabel)):
            assert label.width() >= label.minimumSizeHint().width(), label.text()
            assert label.height() >= label.heightForWidth(label.width()), label.text()
        for button in filter(QAbstractButton.isVisible, page.findChildren(QAbstractButton)):
            assert button.width() >= button.minimumSizeHint().width(), button.objectName()


def test_the_teachers_match_counts_towards_a_first_habit_however_it_was_started(launch):
    app = launch()
    app.routes.play(Record(Match.start(FIRST_RULES, FIRST_CODE.upper())))
    assert app.window.page.mode.guide and not app.matches.current.assisted


@pytest.mark.parametrize("days_ago", [0, 30])
def test_the_days_puzzle_is_ticked_only_if_it_was_tried_today_and_until_midnight(
    launch, monkeypatch, days_ago
):
    app, day = launch(language="en"), date.today() - timedelta(days_ago)
    app.facts.add(PuzzleTried(puzzle_of(date.today()).id, day, True))
    app.routes.home()
    assert ("Done for today" in shown(app)) == (days_ago == 0)
    monkeypatch.setattr("ui.features.learn.page._LOOK_AT_THE_DATE_MS", 1)
    app.routes.learn()
    page = app.window.page
    page.named("stage-2").click()
    assert page.named("lesson-daily").accessibleName().endswith("done") == (days_ago == 0)
    for module in ("page", "stages"):
        tomorrow = SimpleNamespace(today=lambda: date.today() + timedelta(1))
        monkeypatch.setattr(f"ui.features.learn.{module}.date", tomorrow)
    until(lambda: not page.named("lesson-daily").accessibleName().endswith("done"))
