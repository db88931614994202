"""Why an action is not allowed."""

from dataclasses import dataclass
from enum import StrEnum

from trix.game.cards import Suit


class Breach(StrEnum):
    DEAL_OVER = "deal_over"
    CHOOSE_CONTRACT = "choose_contract"
    CONTRACT_UNAVAILABLE = "contract_unavailable"
    DOUBLE_OR_PASS = "double_or_pass"
    CANNOT_DOUBLE = "cannot_double"
    PLAY_A_CARD = "play_a_card"
    NOT_IN_HAND = "not_in_hand"
    RULED_OUT = "ruled_out"
    """The seat's hand is not all known, but what is known shows that it cannot hold the card."""
    FOLLOW_SUIT = "follow_suit"
    HEART_LEAD = "heart_lead"
    FORCED_KING = "forced_king"
    FORCED_DISCARD = "forced_discard"
    KING_UNDER_ACE = "king_under_ace"
    ROW_NOT_OPEN = "row_not_open"
    NOT_NEXT_IN_ROW = "not_next_in_row"
    CANNOT_PASS = "cannot_pass"


@dataclass(frozen=True, slots=True)
class Refusal:
    why: Breach
    suit: Suit | None = None
    """The suit to follow, or that of the row."""


class IllegalActionError(ValueError):
    """A well-formed action that the rules forbid here."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
