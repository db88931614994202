from dataclasses import replace

import pytest

from trix.ai import PLAYERS
from trix.engine import Limit


@pytest.fixture
def hasty_expert(monkeypatch):
    """Search on a small budget, for tests that are not about how well it plays."""
    for name, preset in PLAYERS.items():
        monkeypatch.setitem(PLAYERS, name, replace(preset, limit=Limit(12)))
