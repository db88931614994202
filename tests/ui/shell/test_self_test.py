import logging
import sys
from threading import Thread

import pytest

from ui.shell import self_test


def log_an_error():
    logging.getLogger("ui.jobs").error("A background job failed: %s", "no luck")


def fail_on_a_thread():
    thread = Thread(target=lambda: int("no luck"))
    thread.start()
    thread.join()


@pytest.mark.parametrize("fault", [log_an_error, fail_on_a_thread])
def test_an_error_that_the_match_survives_fails_the_self_test(qapp, tmp_path, monkeypatch, fault):
    monkeypatch.setattr(self_test._Run, "play", lambda run: None)
    assert self_test.self_test(tmp_path, None) == 0
    monkeypatch.setattr(self_test._Run, "play", lambda run: fault())
    assert self_test.self_test(tmp_path, None) == 1
    assert "no luck" in (tmp_path / "failure.txt").read_text("utf-8")


def test_a_missing_sound_library_fails_the_self_test(qapp, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    assert self_test.self_test(tmp_path, None) == 1
    assert "miniaudio" in (tmp_path / "failure.txt").read_text("utf-8")
