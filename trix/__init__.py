"""The rules of Trix. The names in ``__all__`` are the public API; docs/architecture.md describes it."""

from trix.actions import PASS, Action, Contract, Double, parse_action
from trix.cards import Card, Suit
from trix.match import Match
from trix.record import Record, RecordError, dumps, load, loads
from trix.refusals import IllegalActionError
from trix.rules import Game, Rules
from trix.view import View

__version__ = "1.0.0"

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
