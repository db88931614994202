import pytest


@pytest.fixture(autouse=True)
def _no_processes(jobs_at_hand, held_jobs, monkeypatch):
    """The history is read at once, and every other job waits for the test."""
    monkeypatch.setattr("ui.features.cafes.par._SETTLE_MS", 0)
