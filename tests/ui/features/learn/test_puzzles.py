import json
import os
import re
from datetime import date

import pytest
from PySide6.QtCore import QObject

from tests.ui.coaching import king_deal
from tests.ui.driver import Key, press, settle, until
from trix import Card, dumps
from trix.coach.review import choices
from trix.learning.drills import Drill
from trix.learning.puzzles import puzzle_of, shipped
from trix.learning.themes import Theme
from ui.features.learn import own_mistakes
from ui.features.learn.own_mistakes import recent_mistakes
from ui.features.learn.puzzle import DrillMode, PuzzleMode
from ui.features.learn.standing import drills, is_solved, is_tried, next_puzzle, note_try
from ui.language import i18n
from ui.language.coach.notes import note
from ui.language.people import Seating
from ui.storage import verdicts
from ui.storage.facts import Facts
from ui.table.table import Table


def sit(app, play):
    app.window.push(Table(play))
    return settle(app)


def other_mistake(puzzle):
    legal = puzzle.match().legal()
    return next((a for a in legal if a not in (*puzzle.answers, puzzle.reason().action)), None)


def test_every_reason_can_be_said_in_both_languages():
    asked = [(puzzle.reason(), puzzle.match().view(0)) for puzzle in shipped()]
    for language, letters in (("en", "[a-z]"), ("ar", "[ء-ي]")):
        i18n.use(language)
        for verdict, view in asked:
            text = note(verdict, view, Seating()).text()
            assert re.search(letters, text) and "{" not in text


def test_an_equivalent_card_solves_it_and_the_reason_follows(launch):
    app = launch(language="en")
    puzzle = next(puzzle for puzzle in shipped() if len(puzzle.answers) > 1)
    page = sit(app, PuzzleMode(app, puzzle, puzzle.theme))
    page.play.drop(puzzle.answers[-1])
    assert is_solved(app.facts, puzzle)
    assert page.named("speech").text() == note(puzzle.reason(), puzzle.match().view(0), Seating()).text()
    press(app, Key.Key_Return)
    following = app.window.page.mode.puzzle
    assert following.theme is puzzle.theme and following != puzzle


@pytest.mark.parametrize("theme", [Theme.CONTRACT, Theme.DOUBLING, Theme.HOLDING_BACK])
def test_a_miss_is_kept_at_once_and_the_keys_can_still_finish(launch, theme):
    app = launch(language="ar")
    puzzle = next_puzzle(app.facts, theme)
    page = sit(app, PuzzleMode(app, puzzle))
    page.play.attempt(puzzle.reason().action)
    assert is_tried(app.facts, puzzle) and page.play.view == puzzle.match().view(0)
    press(app, Key.Key_H, Key.Key_Return)
    until(lambda: page.mode.answered)
    assert not is_solved(app.facts, puzzle)


def test_watching_the_deal_shows_no_hidden_card_and_comes_back_to_the_question(launch):
    app = launch(language="en")
    puzzle = next_puzzle(app.facts, Theme.WAY_OUT)
    page = sit(app, PuzzleMode(app, puzzle))
    assert page.named("cards-out").isVisible() and page.scene.context.memory_aid
    press(app, Key.Key_W)
    assert len(page.play.view.hand) == 13 and not page.model.frame.open_hands
    press(app, Key.Key_Return)
    assert page.play.view == puzzle.match().view(0) and not is_tried(app.facts, puzzle)


def test_the_home_screen_leads_to_the_puzzle_of_the_day(launch):
    app = launch(language="en")
    app.window.page.named("daily").click()
    assert app.window.page.mode.puzzle == puzzle_of(date.today())


def test_a_missed_puzzle_comes_back_after_the_new_ones(qapp, tmp_path):
    owner = QObject()
    progress, seen = Facts(tmp_path, owner), []
    while (puzzle := next_puzzle(progress, Theme.TAKING, seen[-1] if seen else None)) not in seen:
        note_try(progress, puzzle, right=len(seen) != 1)
        seen.append(puzzle)
    progress.writer.flush()
    assert puzzle == seen[1] and [each.grade for each in seen] == sorted(each.grade for each in seen)


def test_only_kept_verdicts_on_the_persons_own_matches_become_drills(tmp_path):
    record = king_deal("AH")
    (tmp_path / "current.trix").write_text(dumps(record))
    assert recent_mistakes(tmp_path) == []
    for choice in choices(enumerate(record.match.deals)):
        verdicts.verdict(tmp_path, choice.view, choice.played)
    [drill] = recent_mistakes(tmp_path)
    assert (drill.puzzle.answers, drill.puzzle.reason().loss) == ((Card.parse("4H"),), 75)
    assert Drill.read(json.loads(json.dumps(drill.written()))) == drill
    record.imported = True
    (tmp_path / "current.trix").write_text(dumps(record))
    assert recent_mistakes(tmp_path) == []


def test_drills_come_from_the_matches_that_were_left_last(tmp_path, monkeypatch):
    (tmp_path / "unfinished").mkdir()
    for place, name in enumerate("fabcdeghijkl"):
        (path := tmp_path / "unfinished" / f"{name}.trix").write_text(dumps(king_deal("AH")))
        os.utime(path, (1e9 + place, 1e9 + place))
    read, opened = own_mistakes.read, []
    monkeypatch.setattr(own_mistakes, "read", lambda path: opened.append(path.stem) or read(path))
    recent_mistakes(tmp_path)
    assert opened == ["current", *"bcdeghijkl"]


@pytest.mark.parametrize("sound", [True, False])
def test_a_drill_asks_the_coach_about_a_third_move(launch, held_jobs, sound):
    app = launch(language="en")
    puzzle = next(each for each in shipped() if isinstance(other_mistake(each), Card))
    page = sit(app, DrillMode(app, Drill(puzzle)))
    page.play.drop(other_mistake(puzzle))
    assert held_jobs[-1].arguments == (app.folder, page.play.view, [other_mistake(puzzle)])
    held_jobs[-1].done(None if sound else (page.play.view, puzzle.reason()))
    assert page.mode.answered == sound
    assert drills(app.facts) == [Drill(puzzle, int(sound), date.today())]
