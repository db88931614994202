"""Thinking in the worker process, and what happens when it fails."""

import time
from functools import partial
from unittest.mock import Mock

import pytest

from tests.builders import hands_with, match_with
from tests.ui.driver import pause, sit_down, until
from trix import PASS, Double
from trix.ai import Level, choose
from ui.jobs import queue
from ui.table.turns import thinking
from ui.table.turns.opponents import ComputerPlayers


class Instant:
    """A worker in this process. Its answers arrive after ``delay``."""

    delay = 0

    def run(self, priority, work, on_done, on_failure):
        result = work()
        pause(self.delay)
        on_done(result)


def pause_before_answer(players, view):
    """What the player still waits once it has decided, in milliseconds."""
    players.think(view, lambda _: None)
    players.stop()
    return players._pretence.interval()


def test_medium_stands_in_when_no_worker_can_start_and_the_person_is_told_once(qapp, monkeypatch):
    monkeypatch.setattr("multiprocessing.context.SpawnProcess.start", Mock(side_effect=OSError))
    told, answers = [], []
    view = match_with(hands_with(), "ltoosh").view(0)
    players = ComputerPlayers(queue.JobQueue(), lambda _: Level.EXPERT, lambda: False, None)
    players.stood_in.connect(lambda: told.append(True))
    for count in (1, 2):
        players.think(view, answers.extend)
        until(lambda count=count: len(answers) == count)
    assert (told, answers) == ([True], [choose(Level.MEDIUM, view, 1001)] * 2)


def test_medium_moves_when_the_worker_stops_answering(launch, monkeypatch):
    monkeypatch.setattr(queue, "LONG_TIMEOUT_S", 1)
    app = launch(language="en")
    run = app.jobs.run
    monkeypatch.setattr(
        app.jobs, "run", lambda priority, _, *rest: run(priority, partial(time.sleep, 3600), *rest)
    )
    assert len(sit_down(app, match_with(hands_with(), "ltoosh", owner=3)).play.view.trick.cards) == 1
    assert "Medium level plays" in app.window.notice.text()


@pytest.fixture
def slow_on_choices(monkeypatch):
    def choose(level, view, seed):
        time.sleep(0.2 if len(view.legal) > 1 else 0)
        return view.legal[0]

    monkeypatch.setattr(thinking, "choose", choose)
    monkeypatch.setattr(thinking, "_loaded_levels", set())
    return ComputerPlayers(Instant(), lambda _: Level.HARD, lambda: True, None)


def test_a_forced_move_takes_as_long_as_a_real_decision_but_loading_is_no_decision(qapp, slow_on_choices):
    choosing, forced = (match_with(hands_with("KH"), "king", owner).view(owner) for owner in (0, 1))
    pause_before_answer(slow_on_choices, choosing)
    assert pause_before_answer(slow_on_choices, forced) == 0
    pause_before_answer(slow_on_choices, choosing)
    assert pause_before_answer(slow_on_choices, forced) > 100


def test_waiting_for_the_worker_to_start_is_not_thinking(qapp, monkeypatch):
    monkeypatch.setattr(thinking, "_loaded_levels", {Level.MEDIUM})
    worker = Instant()
    players = ComputerPlayers(worker, lambda _: Level.MEDIUM, lambda: True, None)
    view = match_with(hands_with(), "ltoosh").view(0)
    worker.delay = 400
    pause_before_answer(players, view)
    worker.delay = 0
    assert pause_before_answer(players, view) < 200


@pytest.mark.parametrize("in_time", [True, False])
@pytest.mark.parametrize("hand", ["QS QD QH", "2S"])
def test_a_closed_turn_has_one_length_whatever_the_hand_and_the_thinking(qapp, held_jobs, hand, in_time):
    view, answers = match_with(hands_with(hand), "queens", closed_doubling=True).view(0), []
    players = ComputerPlayers(queue.JobQueue(), lambda _: Level.EXPERT, lambda: False, None)
    players.think(view, answers.append)
    [job] = held_jobs
    assert not players._pretence.isActive()
    job.send([])
    if in_time:
        job.send([PASS])
        job.done()
    pause()
    assert (answers, players._pretence.interval()) == ([], 1800)
    players._pretence.timeout.emit()
    assert answers == [[PASS] if in_time else thinking.take_turn(Level.MEDIUM, view)]
    assert job.cancelled and not players.failed


def test_a_closed_turn_loads_its_level_on_another_hand(monkeypatch):
    view, seen = match_with(hands_with("QS"), "queens", closed_doubling=True).view(0), []
    monkeypatch.setattr(thinking, "choose", lambda level, view, seed: seen.append(view) or PASS)
    monkeypatch.setattr(thinking, "_loaded_levels", set())
    turn = thinking.think_closed(Level.EXPERT, view)
    assert next(turn) == []
    assert [(len(each.legal) > 1, each.hand == view.hand) for each in seen] == [(True, False)]
    assert list(turn) == [[PASS]]


def test_a_closed_doubling_turn_is_taken_whole_on_the_views_that_the_core_would_give(monkeypatch):
    match = match_with(hands_with("QS QD"), "queens", closed_doubling=True)

    def double_everything(level, view, seed):
        assert view == match.view(0)
        match.apply(view.legal[0])
        return view.legal[0]

    monkeypatch.setattr(thinking, "choose", double_everything)
    *doubles, last = thinking.take_turn(Level.MEDIUM, match.view(0))
    assert len(doubles) >= 2
    assert all(isinstance(action, Double) for action in doubles)
    assert last == PASS
