"""What an action caused. Every event is public: none holds a card that a seat may not see."""

from dataclasses import dataclass
from typing import TypeAlias

from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.scoring import Score
from trix.game.tricks import Trick


@dataclass(frozen=True, slots=True)
class DealStarted:
    owner: int


@dataclass(frozen=True, slots=True)
class ContractChosen:
    seat: int
    contract: Contract


@dataclass(frozen=True, slots=True)
class DealThrownIn:
    contract: Contract
    seat: int
    shown: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class CardDoubled:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class DoublingTurnEnded:
    seat: int


@dataclass(frozen=True, slots=True)
class DoublesShown:
    """Under ``closed_doubling`` the doubles turn face up together, and none has an event of its own."""


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickTaken:
    trick: Trick
    scores: tuple[Score, ...]


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class TwosShown:
    withheld: bool = False
    """True under ``hide_team_twos`` when one team has all four, so none is shown."""


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    place: int
    points: int


@dataclass(frozen=True, slots=True)
class DealEnded:
    points: tuple[int, ...]


Event: TypeAlias = (
    DealStarted
    | ContractChosen
    | DealThrownIn
    | CardDoubled
    | DoublingTurnEnded
    | DoublesShown
    | CardPlayed
    | TrickTaken
    | Passed
    | TwosShown
    | WentOut
    | DealEnded
)
