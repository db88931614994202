import pytest

from trix.ai import expert


@pytest.fixture
def hasty_expert(monkeypatch):
    """Expert on a small budget, for tests that are not about how well it plays."""
    monkeypatch.setattr(expert, "_SAMPLED_DEALS", 30)
    monkeypatch.setattr(expert, "_CARDS_PER_STAGE", (600, 600))
