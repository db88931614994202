import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton

from tests.ui.driver import pause
from trix import PASS, Card, Double
from trix.learning.lessons import LESSONS, load_lesson
from ui.features.learn.words.lessons import lesson_words, step_words
from ui.features.learn.words.mistakes import mistake_words

STEPS = [step for key in LESSONS for step in load_lesson(key)]


def press(qtbot, app, key):
    qtbot.keyClick(app.window.focusWidget(), key)


def click(qtbot, page, action):
    """Do an action with the mouse."""
    if isinstance(action, Card):
        row = next(row for row, spot in enumerate(page.model.spots) if spot.place.card == action)
        pose = page.scene.cards[row].pose
        line = (QPoint(round(pose.x + dx), round(pose.y)) for dx in range(-80, 80, 4))
        points = [point for point in line if page.scene.hand_row_at(point.toPointF()) == row]
        qtbot.mouseClick(page.felt.viewport(), Qt.MouseButton.LeftButton, pos=points[len(points) // 2])
        return
    button = page.overlay.panel.findChild(QPushButton, "default" if action == PASS else str(action))
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    if isinstance(action, Double):
        click(qtbot, page, PASS)


def persons_turn(qtbot, app):
    page = app.window.page
    qtbot.waitUntil(lambda: page.play.controller.persons_turn)
    return page


def speech(page):
    return page.named("speech").text()


def test_the_words_and_the_data_have_the_same_keys():
    assert list(lesson_words()) == list(LESSONS)
    assert list(step_words()) == [step.key for step in STEPS]
    assert set(mistake_words()) == {key for step in STEPS for key in step.mistakes.values()}


@pytest.mark.parametrize("keys", [("following",), ("team_complex",), ("order", "score")])
def test_the_mouse_plays_from_lesson_to_lesson_with_a_mistake_at_each_step(launch, qtbot, keys):
    app = launch((1024, 640), language="ar")
    app.routes.lesson(keys[0])
    for step in (step for key in keys for step in load_lesson(key)):
        page = persons_turn(qtbot, app)
        assert speech(page) == step_words()[step.key].situation
        assert "\n".join(page.lines()).count(step_words()[step.key].task) == 1
        before = page.play.view
        for wrong in [action for action in step.mistakes if action in before.legal][-1:]:
            click(qtbot, page, wrong)
            assert mistake_words()[step.mistakes[wrong]] in page.overlay.line.text()
            assert page.play.controller.match.view(0) == before
        click(qtbot, page, step.accepted[-1])
        qtbot.waitUntil(lambda page=page: page.mode.answered)
        assert speech(page) == step_words()[step.key].outcome
        qtbot.mouseClick(page.named("onward"), Qt.MouseButton.LeftButton)
    assert app.facts.lessons == set(keys)
    assert not any(app.folder.glob("unfinished/*"))


@pytest.mark.parametrize("key", ["trix", "doubling"])
def test_enter_alone_finishes_a_lesson_because_repeated_mistakes_bring_help(launch, qtbot, key):
    app = launch(language="en", play_forced=True)
    app.routes.lesson(key)
    for _ in range(7 * len(load_lesson(key))):
        page = app.window.page
        qtbot.waitUntil(lambda page=page: page.mode.answered or page.play.controller.persons_turn)
        if page.mode.finished:
            break
        press(qtbot, app, Qt.Key.Key_Return)
    assert app.facts.lessons == {key}


def test_an_illegal_card_gets_the_rule_and_a_hint_gets_the_answer(launch, qtbot):
    app = launch(language="en")
    app.routes.lesson("queens")
    page = persons_turn(qtbot, app)
    click(qtbot, page, Card.parse("QS"))
    assert page.overlay.line.text() == "You still hold clubs, so you must follow suit."
    press(qtbot, app, Qt.Key.Key_H)
    assert page.overlay.line.text() == "The answer: jack of clubs"
    assert page.model.choice.selected == Card.parse("JC")


def test_a_second_mistake_names_the_answer_that_it_selects(launch, qtbot):
    app = launch(language="en")
    app.routes.lesson("queens")
    page = persons_turn(qtbot, app)
    click(qtbot, page, Card.parse("AC"))
    assert page.overlay.line.text().endswith("Try again.")
    click(qtbot, page, Card.parse("3C"))
    assert page.overlay.line.text().endswith("The answer: jack of clubs")
    assert page.model.choice.selected == Card.parse("JC")


def test_only_an_answer_found_without_help_is_praised(launch, qtbot):
    app, said = launch(language="en"), []
    app.routes.lesson("ltoosh")
    for helped in (True, False):
        page = persons_turn(qtbot, app)
        if helped:
            press(qtbot, app, Qt.Key.Key_H)
        page.play.attempt(page.mode.answers[0])
        qtbot.waitUntil(lambda page=page: page.mode.answered)
        said.append(page.mode.speech().praise)
        page.mode.go_on()
    assert said == ["That is the answer", "Well done"]


def test_an_outcome_waits_with_its_trick_through_the_rules_and_a_change_of_language(launch, qtbot):
    app = launch(language="ar")
    app.routes.lesson("queens")
    page = persons_turn(qtbot, app)
    click(qtbot, page, Card.parse("JC"))
    press(qtbot, app, Qt.Key.Key_R)
    assert app.window.page.section == "queens"
    press(qtbot, app, Qt.Key.Key_L)
    press(qtbot, app, Qt.Key.Key_Escape)
    pause(30)
    assert speech(page).startswith("Abu Samer takes the queen")
    assert (len(page.play.view.trick.cards), page.play.view.points) == (4, (0, 0, -25, 0))
