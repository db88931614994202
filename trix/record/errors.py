"""Says why a record, typed cards or a pasted position is refused."""

from dataclasses import dataclass
from enum import StrEnum

from trix.game.refusals import Refusal


class Fault(StrEnum):
    UNREADABLE = "unreadable"
    EMPTY = "empty"
    TOO_LARGE = "too_large"
    NOT_TEXT = "not_text"
    NOT_JSON = "not_json"
    TOO_DEEP = "too_deep"
    BAD_NUMBER = "bad_number"
    REPEATED_KEY = "repeated_key"
    NOT_A_RECORD = "not_a_record"
    NEWER_VERSION = "newer_version"
    MISSING_KEY = "missing_key"
    WRONG_TYPE = "wrong_type"
    BAD_VALUE = "bad_value"
    UNKNOWN_RULE = "unknown_rule"
    NO_DEALS = "no_deals"
    TOO_MANY_DEALS = "too_many_deals"
    HAND_COUNT = "hand_count"
    HAND_SIZE = "hand_size"
    BAD_CARD = "bad_card"
    REPEATED_CARD = "repeated_card"
    MISSING_CARD = "missing_card"
    BAD_ACTION = "bad_action"
    ILLEGAL_ACTION = "illegal_action"
    THROWN_IN = "thrown_in"
    UNFINISHED_DEAL = "unfinished_deal"
    BAD_VARIATION = "bad_variation"
    TOO_MANY_VARIATIONS = "too_many_variations"
    UNKNOWN_HAND = "unknown_hand"
    UNKNOWN_TWO = "unknown_two"
    NO_DEAL_FITS = "no_deal_fits"
    PARTIAL_TRICK = "partial_trick"
    ROW_GAP = "row_gap"
    BAD_COUNTS = "bad_counts"
    MIDWAY_HAND_SIZE = "midway_hand_size"
    HELD_IN_VOID = "held_in_void"
    ALREADY_OVER = "already_over"
    NO_SUIT = "no_suit"
    NO_RANK = "no_rank"
    NO_LINE = "no_line"
    DAMAGED_LINE = "damaged_line"
    NEWER_LINE = "newer_line"
    SEVERAL_LINES = "several_lines"


_LONGEST_QUOTE = 40


@dataclass(eq=False)
class RecordError(ValueError):
    fault: Fault
    subject: str = ""
    """The key, card, word or number at fault, cut short. It comes from the file: show it as plain text."""
    deal: int | None = None
    action: int | None = None
    line: int | None = None
    """Deals, actions and lines count from 1."""
    refusal: Refusal | None = None

    def __post_init__(self) -> None:
        quote = "".join(c if c.isprintable() else "?" for c in self.subject[:_LONGEST_QUOTE])
        self.subject = quote + ("…" if len(self.subject) > _LONGEST_QUOTE else "")
        self.args = (self.fault, self.subject)
