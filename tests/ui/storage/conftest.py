import pytest
import shiboken6
from PySide6.QtCore import QObject

from ui.storage.matches import MatchStore


@pytest.fixture
def owner(qapp):
    """A parent that keeps Qt's objects from being collected while their signals are under way."""
    parent = QObject()
    yield parent
    shiboken6.delete(parent)


@pytest.fixture
def start(tmp_path, owner):
    """Starts on the data folder as the game does."""

    def start():
        store = MatchStore(tmp_path, owner)
        store.flush()
        return store

    return start
