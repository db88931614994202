import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QObject

from tests.ui.coaching import king_deal
from tests.ui.driver import card_point, click, click_at, sit_down, until
from trix import Card
from trix.coach.review import choices
from ui.jobs.queue import JobQueue
from ui.storage import reviews, verdicts

[CHOICE] = choices(enumerate(king_deal("AH").match.deals))
KEY = verdicts.key_of(CHOICE)


def test_a_deal_is_reviewed_while_it_is_played_and_opens_with_no_work_left(launch, held_jobs, monkeypatch):
    monkeypatch.setattr(reviews, "_GATHER_MS", 1)
    app = launch()
    sit_down(app, king_deal("").match)
    click_at(app, card_point(app, Card.parse("AH")))
    until(lambda: held_jobs)
    job = held_jobs.pop()
    job.done(job.work())
    click(app, "review")
    assert ([each.verdict.loss for each in app.window.page.review.decisions], held_jobs) == ([75], [])


@pytest.mark.parametrize("damage", ["gone", "zeroed", "row"])
def test_a_damaged_cache_is_an_empty_one(tmp_path, damage):
    verdict, path = verdicts.judged(tmp_path, CHOICE), tmp_path / verdicts.FILE_NAME
    assert verdicts.recall(tmp_path, [KEY, "another"]) == {KEY: verdict}
    if damage == "gone":
        path.unlink()
    elif damage == "zeroed":
        path.write_bytes(bytes(path.stat().st_size))
    else:
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("UPDATE verdicts SET verdict = replace(verdict, '75', '57')")
    assert verdicts.recall(tmp_path, [KEY]) == {}
    assert verdicts.judged(tmp_path, CHOICE) == verdict == verdicts.recall(tmp_path, [KEY])[KEY]


def test_a_locked_cache_is_not_a_damaged_one(tmp_path):
    verdict = verdicts.judged(tmp_path, CHOICE)
    with closing(sqlite3.connect(tmp_path / verdicts.FILE_NAME)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert verdicts.recall(tmp_path, [KEY]) == {}
    assert verdicts.recall(tmp_path, [KEY]) == {KEY: verdict}


def test_the_reviewer_is_tried_three_times_before_preparing_stops(qapp, tmp_path, held_jobs):
    owner = QObject()
    service = reviews.Reviews(tmp_path, JobQueue(owner), owner)
    service.prepare(king_deal("AH").match, 0)
    service._gather_choices()
    for _ in range(3):
        held_jobs.pop().fail("killed")
    assert not held_jobs
