"""Two players that share nothing with ours. They are for reporting only: never train or tune on them."""

from trix.ai.arena.strangers.bookworm import bookworm
from trix.ai.arena.strangers.gambler import gambler

__all__ = ["bookworm", "gambler"]
