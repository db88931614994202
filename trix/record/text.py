"""From the bytes of a file to JSON values, generously and within bounds."""

import json
import math
import re

from trix.record.errors import Fault, RecordError

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_DIGITS = 40

# The closing quote is optional, so that a string which is cut short is passed over once.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(_STRING + r"|[\[\]{}]", re.DOTALL)
_STRING_OR_FIXED_SPACE = re.compile(f"({_STRING})|\u00a0+", re.DOTALL)


def parse_json(data: bytes | str) -> object:
    text = _decode(data.encode(errors="surrogatepass") if isinstance(data, str) else data)
    _check_depth(text)
    try:
        return json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_fraction,
            parse_constant=_fraction,
            strict=False,
        )
    except json.JSONDecodeError as error:
        raise RecordError(Fault.NOT_JSON, line=error.lineno) from None


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise RecordError(Fault.TOO_LARGE)
    try:
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise RecordError(Fault.NOT_TEXT) from None
    if "\0" in text:
        raise RecordError(Fault.NOT_TEXT)
    if not text.strip():
        raise RecordError(Fault.EMPTY)
    # Mail and chat programs turn indentation into no-break spaces.
    return _STRING_OR_FIXED_SPACE.sub(lambda found: found[1] or " ", text) if "\u00a0" in text else text


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_DEPTH:
            raise RecordError(Fault.TOO_DEEP, line=text.count("\n", 0, token.start()) + 1)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result: dict[str, object] = {}
    for key, value in pairs:
        if key in result:
            raise RecordError(Fault.REPEATED_KEY, key)
        result[key] = value
    return result


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise RecordError(Fault.BAD_NUMBER, digits)
    return int(digits)


def _fraction(digits: str) -> float:
    if len(digits) > MAX_DIGITS or not math.isfinite(float(digits)):
        raise RecordError(Fault.BAD_NUMBER, digits)
    return float(digits)
