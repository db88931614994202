"""The rules of Trix. The names in ``__all__`` are the public API; docs/architecture.md describes it."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"

__all__ = [
    "PASS",
    "Action",
    "Card",
    "Contract",
    "Double",
    "Game",
    "IllegalActionError",
    "Match",
    "Record",
    "RecordError",
    "Rules",
    "Suit",
    "View",
    "dumps",
    "load",
    "loads",
    "parse_action",
]

if TYPE_CHECKING:
    from trix.game.actions import PASS, Action, Double, parse_action
    from trix.game.cards import Card, Suit
    from trix.game.contracts import Contract
    from trix.game.match import Match
    from trix.game.refusals import IllegalActionError
    from trix.game.rules import Game, Rules
    from trix.game.view import View
    from trix.record import Record, RecordError, dumps, load, loads
else:

    def __getattr__(name: str) -> object:
        """Import on first use, so that the game can show its window before the rules are loaded."""
        if name not in __all__:
            raise AttributeError(f"module 'trix' has no attribute {name!r}")
        core = ("contracts", "actions", "cards", "rules", "refusals", "view", "match")
        homes = map(import_module, [*(f"trix.game.{module}" for module in core), "trix.record"])
        return next(getattr(home, name) for home in homes if hasattr(home, name))
