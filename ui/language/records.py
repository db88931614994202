"""Puts into words why a record, typed cards or a pasted position is refused."""

from pathlib import Path

from trix.record import Fault, RecordError
from ui.language.i18n import digits, isolated, tr, tr_you
from ui.language.rules import refusal_text

_LONGEST_NAME = 48


def file_name(path: Path) -> str:
    """Return a short name, without characters that would hide or reorder the sentence around it."""
    name = "".join(c if c.isprintable() else "?" for c in path.name or str(path))
    half = _LONGEST_NAME // 2
    return isolated(name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[-half:]}")


def error_text(error: RecordError) -> str:
    cause = _cause(error)
    if error.refusal:
        cause += " " + refusal_text(error.refusal)
    if error.deal and error.action:
        return tr("Deal {deal}, move {move}: {cause}", deal=error.deal, move=error.action, cause=cause)
    if error.deal:
        return tr("Deal {deal}: {cause}", deal=error.deal, cause=cause)
    if error.line:
        return tr("Line {line}: {cause}", line=error.line, cause=cause)
    return cause


def _cause(error: RecordError) -> str:
    text, count = isolated(error.subject), digits(error.subject)
    return {
        Fault.UNREADABLE: tr("The file is missing, or the system does not let it be read."),
        Fault.EMPTY: tr("The file is empty."),
        Fault.TOO_LARGE: tr("The file is larger than 1 MB, far more than any match needs."),
        Fault.NOT_TEXT: tr("The file is not text. It may be a picture, or damaged."),
        Fault.NOT_JSON: tr("The text is cut short, or is not in the form of a Trix record."),
        Fault.TOO_DEEP: tr("Too many brackets are open inside each other."),
        Fault.BAD_NUMBER: tr("The number “{text}” is too long, or is no number.", text=text),
        Fault.REPEATED_KEY: tr("The field “{text}” is written twice.", text=text),
        Fault.NOT_A_RECORD: tr("This is not the record of a Trix match."),
        Fault.NEWER_VERSION: tr("It comes from a newer Trix (format {count}), which opens it.", count=count),
        Fault.MISSING_KEY: tr("The field “{text}” is missing.", text=text),
        Fault.WRONG_TYPE: tr("The field “{text}” holds the wrong kind of value.", text=text),
        Fault.BAD_VALUE: tr("This value is not allowed: {text}", text=text),
        Fault.UNKNOWN_RULE: tr("The house rule “{text}” is unknown.", text=text),
        Fault.NO_DEALS: tr("The record holds no deals."),
        Fault.TOO_MANY_DEALS: tr("This game ends with deal {count}.", count=count),
        Fault.HAND_COUNT: tr("A deal needs four hands, not {count}.", count=count),
        Fault.HAND_SIZE: tr("The hand of seat {count} does not have 13 cards.", count=count),
        Fault.BAD_CARD: tr("“{text}” is not a card.", text=text),
        Fault.REPEATED_CARD: tr("The card {text} is dealt twice.", text=text),
        Fault.MISSING_CARD: tr("The card {text} is missing.", text=text),
        Fault.BAD_ACTION: tr("“{text}” is not a contract, a double, a pass or a card.", text=text),
        Fault.ILLEGAL_ACTION: tr("“{text}” is against the rules.", text=text),
        Fault.THROWN_IN: tr("Choosing “{text}” would have had the cards dealt again.", text=text),
        Fault.UNFINISHED_DEAL: tr("The deal is unfinished, yet another follows it."),
        Fault.BAD_VARIATION: tr("Side line {count} cannot be played from where it starts.", count=count),
        Fault.TOO_MANY_VARIATIONS: tr("The side lines and notes number more than {count}.", count=count),
        Fault.UNKNOWN_HAND: tr(
            "This needs the whole hand of seat {count}, and some of its cards are not known.", count=count
        ),
        Fault.UNKNOWN_TWO: tr("The twos are face up, but it is not stated who holds {text}.", text=text),
        Fault.NO_DEAL_FITS: tr("These hands, doubles and missing suits cannot all be true."),
        Fault.PARTIAL_TRICK: tr(
            "The cards gone must be whole tricks of four, but their number is {count}.", count=count
        ),
        Fault.ROW_GAP: tr("A row has a gap where {text} should lie.", text=text),
        Fault.BAD_COUNTS: tr(
            "The four hands must add up to {count} cards, with none over 13 and some for the seat to move.",
            count=count,
        ),
        Fault.MIDWAY_HAND_SIZE: tr(
            "The hand of seat {count} has too many or too few cards for the cards that are gone.", count=count
        ),
        Fault.HELD_IN_VOID: tr(
            "The seat that holds {text} is marked as having none of that suit.", text=text
        ),
        Fault.ALREADY_OVER: tr("With those cards gone, the deal is already over."),
        Fault.NO_SUIT: tr("“{text}” has no suit.", text=text),
        Fault.NO_RANK: tr(
            "The suit in “{text}” has no cards. A dash after a suit says that it is empty.", text=text
        ),
        Fault.NO_LINE: tr("This text holds no position. Its line begins with TRIX-P."),
        Fault.DAMAGED_LINE: tr("The position’s line is cut short or changed."),
        Fault.NEWER_LINE: tr("This position comes from a newer Trix, which opens it."),
        Fault.SEVERAL_LINES: tr("This text holds more than one position."),
    }[error.fault]


def replace_question(file_name: str) -> tuple[str, str, str, str]:
    """Return the title, the text, and the buttons that keep the file and replace it."""
    return (
        tr("Replace this file?"),
        tr("{name} is already in that folder.", name=isolated(file_name)),
        tr("Choose another name"),
        tr("Replace"),
    )


def no_room() -> str:
    return tr_you("This record is full. Delete a side line or a note to add another.")
