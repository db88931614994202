"""A good record, and a way to spoil it for each fault."""

import json

from tests.builders import hands_with, match_with
from tests.stored import finished_record
from trix import Record, Rules, dumps
from trix.record import Fault

GOOD = dumps(Record(match_with(hands_with("TC 2H 3H", "5C"), "ltoosh TC 5C")))


def changed(**keys):
    """The good record with these top-level keys; None takes a key out."""
    document = json.loads(GOOD) | keys
    return json.dumps({key: value for key, value in document.items() if value is not None})


def with_deal(**keys):
    return changed(deals=[json.loads(GOOD)["deals"][0] | keys])


def midway(hand="?", **keys):
    return with_deal(hands=[hand, "?", "?", "?"], actions="", midway={"contract": "queens"} | keys)


def bad_records():
    """Name: the content, its fault, and the (deal, action, line) of the fault."""
    deal = json.loads(GOOD)["deals"][0]
    hands, nowhere, first = deal["hands"], (None, None, None), (1, None, None)
    whole = json.loads(dumps(finished_record(rules=Rules())))
    moved = [hands[0].removeprefix("2C "), "2C " + hands[1], *hands[2:]]
    four_twos = [" ".join(map(str, hand)) for hand in hands_with("2C 2D 2H 2S")]
    thrown_in = changed(rules={"redeals": True}, deals=[{"hands": four_twos, "actions": "trix"}])
    cases = {
        "empty": ("", Fault.EMPTY, nowhere),
        "zeroed": (bytes(4096), Fault.NOT_TEXT, nowhere),
        "over 1 MB": (GOOD + " " * 1_000_000, Fault.TOO_LARGE, nowhere),
        "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), Fault.NOT_TEXT, nowhere),
        "cut short": ("\n\n" + GOOD[:200], Fault.NOT_JSON, (None, None, 3)),
        "400,000 brackets": ("[" * 400_000, Fault.TOO_DEEP, nowhere),
        "deep unknown key": (changed(x=json.loads("[" * 600 + "]" * 600)), Fault.TOO_DEEP, nowhere),
        "9,000 digits": (GOOD.replace(":1,", ":" + "9" * 9000 + ",", 1), Fault.BAD_NUMBER, nowhere),
        "infinity": (GOOD.replace(":1,", ":1e999,", 1), Fault.BAD_NUMBER, nowhere),
        "repeated key": (GOOD.replace("{", '{"version":1,', 1), Fault.REPEATED_KEY, nowhere),
        "other JSON": ("[1, 2]", Fault.NOT_A_RECORD, nowhere),
        "newer": (changed(version=2), Fault.NEWER_VERSION, nowhere),
        "no owner": (changed(first_owner=None), Fault.MISSING_KEY, nowhere),
        "true as a seat": (changed(first_owner=True), Fault.WRONG_TYPE, nowhere),
        "seat 4": (changed(first_owner=4), Fault.BAD_VALUE, nowhere),
        "path as an id": (changed(match_info={"id": "../x"}), Fault.BAD_VALUE, nowhere),
        "endless code": (changed(match_code="x" * 900_000), Fault.BAD_VALUE, nowhere),
        "unknown rule": (changed(rules={"jokers": True}), Fault.UNKNOWN_RULE, nowhere),
        "no deals": (changed(deals=[]), Fault.NO_DEALS, nowhere),
        "21st deal": (
            json.dumps(whole | {"deals": [*whole["deals"], deal]}),
            Fault.TOO_MANY_DEALS,
            (21, None, None),
        ),
        "three hands": (with_deal(hands=hands[:3]), Fault.HAND_COUNT, first),
        "14 cards": (with_deal(hands=moved), Fault.HAND_SIZE, first),
        "no such card": (GOOD.replace("2H", "1H"), Fault.BAD_CARD, first),
        "card twice": (GOOD.replace("2H", "3H"), Fault.REPEATED_CARD, first),
        "card missing": (GOOD.replace("2H", ""), Fault.MISSING_CARD, first),
        "no such action": (with_deal(actions="ltoosh <b>"), Fault.BAD_ACTION, (1, 2, None)),
        "another's card": (with_deal(actions="ltoosh 5C"), Fault.ILLEGAL_ACTION, (1, 2, None)),
        "bad side line": (with_deal(variations=[{"start": 9}]), Fault.BAD_VARIATION, first),
        "1,001 side lines": (with_deal(variations=[{"start": 0}] * 1001), Fault.TOO_MANY_VARIATIONS, first),
        "nobody has hearts": (midway(voids=["H"] * 4), Fault.NO_DEAL_FITS, first),
        "half a trick gone": (midway(gone="2C 3C"), Fault.PARTIAL_TRICK, first),
        "row with a gap": (midway(contract="trix", gone="JC 9C"), Fault.ROW_GAP, first),
        "rows without counts": (midway(contract="trix", gone="JC"), Fault.BAD_COUNTS, first),
        "short hand midway": (midway("2C"), Fault.MIDWAY_HAND_SIZE, first),
        "card of a void": (midway("2C ?", voids=["C", "", "", ""]), Fault.HELD_IN_VOID, first),
        "all queens gone": (midway(gone="QC QD QH QS"), Fault.ALREADY_OVER, first),
        "thrown in": (thrown_in, Fault.THROWN_IN, (1, 1, None)),
        "deal after an unfinished one": (changed(deals=[deal, deal]), Fault.UNFINISHED_DEAL, first),
    }
    return {
        name: (content.encode() if isinstance(content, str) else content, fault, place)
        for name, (content, fault, place) in cases.items()
    }


def ordinary_forms():
    """The good record as editors, mail programs and typists leave it."""
    document = json.loads(GOOD)
    indented = json.dumps(document, indent=2)
    return {
        "byte-order mark": GOOD.encode("utf-8-sig"),
        "UTF-16": indented.encode("utf-16"),
        "UTF-16, big end first": ("\ufeff" + GOOD).encode("utf-16-be"),
        "CRLF": indented.replace("\n", "\r\n").encode(),
        "tabs and key order": json.dumps(document, indent="\t", sort_keys=True).encode(),
        "extra spaces": GOOD.replace(" ", "   ").replace('"ltoosh', '" ltoosh').encode(),
        "no-break spaces": indented.replace(" ", "\u00a0").encode(),
        "wrapped lines": GOOD.replace(" ", "\r\n").encode(),
        "lower case": GOOD.lower().encode(),
        "capitals": GOOD.replace("ltoosh", "LTOOSH").replace("classic", "Classic").encode(),
        "10 for T": GOOD.replace("TC", "10C").encode(),
        "only the needed keys": changed(rules=None, match_code=None).encode(),
    }
