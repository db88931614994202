import pytest


@pytest.fixture(autouse=True)
def _no_processes(jobs_at_hand, held_jobs):
    """The history is read at once, and every other job waits for the test."""
