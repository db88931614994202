from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.ui.driver import Key, pause, press, shown
from trix import Match, Record
from trix.facts import LessonDone, PuzzleTried
from trix.game.first_match import FIRST_CODE, FIRST_ORDER, FIRST_RULES, is_first_match
from trix.learning.drills import Drill
from trix.learning.lessons import LESSONS
from trix.learning.puzzles import puzzle_of, shipped
from trix.learning.themes import Theme
from ui.features.learn.first_match import FIRST_MATCH
from ui.features.learn.path import Stage, next_thing
from ui.features.learn.standing import keep_drills, note_try
from ui.storage.facts import Facts

pytestmark = pytest.mark.usefixtures("held_jobs")


def counting_drill():
    return Drill(next(puzzle for puzzle in shipped() if puzzle.theme is Theme.COUNTING))


def test_the_next_thing_follows_what_the_person_has_done(launch):
    app = launch(language="en")

    def title(*drills, lessons_done=(), **prefs):
        app.facts.add(*map(LessonDone, lessons_done))
        app.settings.change(**prefs)
        return next_thing(app, drills).title

    assert title() == "Your first match"
    assert title(lessons_done=("following", "queens", "no such lesson")) == "King of Hearts"
    app.facts = Facts(app.folder / "another", app)
    assert title(introduced=FIRST_ORDER) == "Counting a suit"
    assert title(lessons_done=(FIRST_MATCH,)) == "Following suit"
    assert title(counting_drill()) == "Your mistakes"
    assert title(counting_drill().answered(False, date.today())) == "Counting a suit"
    assert title(lessons_done=LESSONS) == "Puzzle of the day"
    note_try(app.facts, puzzle_of(date.today()), False)
    assert title() == "Next puzzle"


def test_enter_gives_a_newcomer_the_first_match(launch):
    app = launch(language="ar")
    app.routes.learn()
    press(app, Key.Key_Return)
    assert is_first_match(app.matches.current.match) and app.window.page.mode.guide


def test_mistakes_that_are_found_appear_without_a_rebuild_and_point_to_a_lesson(launch, held_jobs):
    app = launch(language="en")
    app.facts.add(LessonDone("following"))
    app.routes.learn()
    page = app.window.page
    title = page.named("next")
    assert (title.text(), page.named("drill").isVisible()) == ("King of Hearts", False)
    held_jobs[-1].done([counting_drill()])
    assert (title.text(), page.named("drill").isVisible()) == ("Your mistakes", True)
    page.named("weak").click()
    assert app.window.page.mode.name == "counting"
    press(app, Key.Key_Escape, Key.Key_Return)
    app.window.page.play.drop(counting_drill().puzzle.answers[0])
    assert app.window.page.named("summary").text() == "It comes back in 3 days."
    press(app, Key.Key_Return)
    assert app.window.page is page and page.named("next").text() == "Counting a suit"


@pytest.mark.parametrize("language", ["ar", "en"])
def test_every_stage_fits_the_smallest_window(launch, language):
    app = launch((902, 508), language=language, large_text=True)
    app.facts.add(*map(LessonDone, LESSONS))
    keep_drills(app.facts, [counting_drill()])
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
def test_the_days_puzzle_is_done_only_if_it_was_tried_today(launch, days_ago):
    app, day = launch(language="en"), date.today() - timedelta(days_ago)
    app.facts.add(PuzzleTried(puzzle_of(date.today()).id, day, False))
    app.routes.home()
    assert ("Done for today" in shown(app)) == (days_ago == 0)
