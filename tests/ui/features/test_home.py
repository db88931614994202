from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from tests.marks import DIAGNOSIS
from tests.occasions import played
from tests.stored import fill_history
from tests.ui.driver import click, shown
from trix.cafes.daily import match_of


@pytest.mark.usefixtures("held_jobs")
@pytest.mark.parametrize("clicks", [("new", "start"), ("first",)])
def test_a_newcomer_has_cards_within_two_clicks(launch, clicks):
    app = launch()
    for name in clicks:
        click(app, name)
    assert len(app.window.page.play.view.hand) == 13


@pytest.mark.usefixtures("jobs_at_hand")
def test_the_doors_follow_the_day_and_the_rating(launch, tmp_path, monkeypatch):
    record = played(match_of(date.today()))
    fill_history(tmp_path, [record])
    app = launch(language="en")
    assert "Today's match · Played: " in shown(app)
    monkeypatch.setattr(
        "ui.features.home.page.date", SimpleNamespace(today=lambda: date.today() + timedelta(1))
    )
    app.window.page.follow()
    assert "Today's match · The same cards for all" in shown(app)
    app.rating.diagnosis = DIAGNOSIS
    app.rating.changed.emit()
    assert "How you play · Rating 1234. provisional. Counting a suit. 45 points a match" in shown(app)


@pytest.mark.usefixtures("held_jobs")
def test_no_rating_is_given_until_every_match_is_in_it(launch):
    app = launch(language="en")
    app.rating.diagnosis = DIAGNOSIS._replace(waiting=20)
    app.rating.changed.emit()
    assert "How you play · One moment" in shown(app)
    assert "1234" not in shown(app)
