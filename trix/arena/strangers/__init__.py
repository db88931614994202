"""Two players that share nothing with ours. They are for reporting only: never train or tune on them."""

from trix.arena.strangers.bookworm import bookworm
from trix.arena.strangers.gambler import gambler

__all__ = ["bookworm", "gambler"]
