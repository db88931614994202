from dataclasses import replace

import pytest

from trix.ai import PLAYERS


@pytest.fixture
def hasty_expert(monkeypatch):
    """Search on a small budget, for tests that are not about how well it plays."""
    for name, preset in PLAYERS.items():
        monkeypatch.setitem(PLAYERS, name, replace(preset, budget=24))
