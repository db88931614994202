from dataclasses import replace

import pytest

from trix.ai import PLAYERS
from trix.coach import advice, playouts


@pytest.fixture
def hasty_coach(monkeypatch):
    """Small samples, for tests that are not about how fine a price is."""
    monkeypatch.setitem(PLAYERS, "expert", replace(PLAYERS["expert"], budget=24))
    monkeypatch.setattr(playouts, "ROUNDS", ((32, 12), (32, 16)))
    monkeypatch.setattr(advice, "_latest", {})
