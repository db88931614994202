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
    """Starts on the data folder as the game does. ``store.said`` lists what the person would be told."""

    def start():
        store = MatchStore(tmp_path, owner)
        store.said = said = []
        for signal in (store.trouble_changed, store.folder_refused):
            signal.connect(said.append)
        for name in ("arrived", "differs", "not_deleted"):
            getattr(store, name).connect(lambda *_, name=name: said.append(name))
        store.aside = store.load()
        store.flush()
        return store

    return start
