"""The lines of JSON that the tools print, and the English for a refused record."""

import json
from collections.abc import Mapping

from trix.game.refusals import Breach
from trix.record import Fault, RecordError

_FAULTS = {
    Fault.UNREADABLE: "the file cannot be read: {}",
    Fault.EMPTY: "the file is empty",
    Fault.TOO_LARGE: "the record is larger than 1 MB",
    Fault.NOT_TEXT: "the file is not UTF-8 or UTF-16 text",
    Fault.NOT_JSON: "the text is not valid JSON, or is cut short",
    Fault.TOO_DEEP: "the brackets are nested too deeply",
    Fault.BAD_NUMBER: "the number {} is too long or not finite",
    Fault.REPEATED_KEY: "the key '{}' is repeated",
    Fault.NOT_A_RECORD: "this is not a Trix record: its 'format' must be 'trix-record'",
    Fault.NEWER_VERSION: "the record has version {}, which is newer than this program reads",
    Fault.MISSING_KEY: "the key '{}' is missing",
    Fault.WRONG_TYPE: "'{}' holds a value of the wrong type",
    Fault.BAD_VALUE: "this value is not allowed: {}",
    Fault.UNKNOWN_RULE: "unknown rule '{}'",
    Fault.NO_DEALS: "the record has no deals",
    Fault.TOO_MANY_DEALS: "this match ends with deal {}",
    Fault.HAND_COUNT: "a deal needs 4 hands, not {}",
    Fault.HAND_SIZE: "the hand of seat {} does not have 13 cards",
    Fault.BAD_CARD: "'{}' is not a card",
    Fault.REPEATED_CARD: "the card {} is repeated",
    Fault.MISSING_CARD: "the card {} is missing",
    Fault.BAD_ACTION: "'{}' is not a contract, a double, a pass or a card",
    Fault.ILLEGAL_ACTION: "{} is illegal",
    Fault.THROWN_IN: "with the house rule 'redeals', {} throws this deal in, and a record holds no such deal",
    Fault.UNFINISHED_DEAL: "the deal is unfinished, but another follows it",
    Fault.BAD_VARIATION: "variation {} cannot be played from where it starts",
    Fault.TOO_MANY_VARIATIONS: "the record has more than {} variations",
    Fault.UNKNOWN_HAND: "this needs the whole hand of seat {}, and the record does not give it",
    Fault.UNKNOWN_TWO: "the twos are face up, so the record must say who holds the {}, or 'twos_withheld'",
    Fault.NO_DEAL_FITS: "no deal fits all the hands, doubles and voids that are stated",
    Fault.PARTIAL_TRICK: "the cards gone must be whole tricks of 4, and there are {}",
    Fault.ROW_GAP: "a row has a gap at {}",
    Fault.BAD_COUNTS: "trix needs 4 'counts' of at most 13 that add up to {}, and cards for the seat to move",
    Fault.MIDWAY_HAND_SIZE: "the hand of seat {} has too many or too few cards for the cards that are gone",
    Fault.HELD_IN_VOID: "the seat that holds {} is stated to be void in that suit",
    Fault.ALREADY_OVER: "with those cards gone the deal is already over",
    Fault.NO_SUIT: "'{}' has no suit",
    Fault.NO_RANK: "the suit in '{}' has no cards; write a dash after a suit that is void",
    Fault.NO_LINE: "the text holds no position",
    Fault.DAMAGED_LINE: "the position's line is cut short or changed",
    Fault.NEWER_LINE: "the position's line is newer than this program reads",
    Fault.SEVERAL_LINES: "the text holds more than one position",
}

_REFUSALS = {
    Breach.DEAL_OVER: "the deal is over",
    Breach.CHOOSE_CONTRACT: "the owner must first choose a contract",
    Breach.CONTRACT_UNAVAILABLE: "that contract is already used in this kingdom, or is not part of this game",
    Breach.DOUBLE_OR_PASS: "a doubling turn allows only a double or a pass",
    Breach.CANNOT_DOUBLE: "only the KH or a queen can be doubled, once, in a contract that counts it",
    Breach.PLAY_A_CARD: "this is a turn to play a card, not to choose, double or pass",
    Breach.NOT_IN_HAND: "the seat does not hold that card",
    Breach.RULED_OUT: "the seat's earlier play, or what is known of the hands, shows that it lacks that card",
    Breach.FOLLOW_SUIT: "the seat must follow suit, and still holds {}",
    Breach.HEART_LEAD: "only a hand of hearts may lead a heart; the house rule 'open_hearts' lifts the ban",
    Breach.FORCED_KING: "with the house rule 'forced_king', a seat that cannot follow must discard the KH",
    Breach.FORCED_DISCARD: "with the house rule 'forced_discards', a discard must be a card that counts",
    Breach.KING_UNDER_ACE: "with the house rule 'king_under_ace', the KH must be played under the AH",
    Breach.ROW_NOT_OPEN: "the row of {} must be started by its jack",
    Breach.NOT_NEXT_IN_ROW: "the card is not next to either end of the row of {}",
    Breach.CANNOT_PASS: "a seat with a playable card may not pass",
}


def emit(answer: Mapping[str, object]) -> None:
    # ASCII only, so that no console's encoding can garble it.
    print(json.dumps(answer), flush=True)


def emit_error(error: RecordError, **where: str) -> None:
    places = {"line": error.line, "deal": error.deal, "action": error.action}
    place = {name: number for name, number in places.items() if number is not None}
    message = _FAULTS[error.fault].format(error.subject)
    if error.refusal:
        suit = error.refusal.suit
        message += ": " + _REFUSALS[error.refusal.why].format("" if suit is None else suit.name.lower())
    if place:
        message = ", ".join(f"{name} {number}" for name, number in place.items()) + ": " + message
    emit({"error": {"code": error.fault.value, "message": message, **where, **place}})
