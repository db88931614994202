"""Reads the bytes of a file as JSON, generously and within bounds."""

import json
import math

from trix.record.errors import Fault, RecordError

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_DIGITS = 40


def parse_json(data: bytes | str) -> object:
    try:
        data = data.encode() if isinstance(data, str) else data
        if len(data) > MAX_BYTES:
            raise RecordError(Fault.TOO_LARGE)
        document = _loads(data)
    except UnicodeError:
        raise RecordError(Fault.NOT_TEXT) from None
    except RecursionError:
        raise RecordError(Fault.TOO_DEEP) from None
    # Unknown keys are saved again, and Python cannot write or pickle all the nesting that it can read.
    if _is_deeper(document, MAX_DEPTH):
        raise RecordError(Fault.TOO_DEEP)
    return document


def _loads(data: bytes | str) -> object:
    try:
        return json.loads(
            data,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_fraction,
            parse_constant=_fraction,
            strict=False,
        )
    except json.JSONDecodeError as error:
        # Mail and chat programs turn indentation into no-break spaces.
        if (text := error.doc.lstrip("\ufeff").replace("\u00a0", " ")) != error.doc:
            return _loads(text)
        if "\0" in text or not text.strip():
            raise RecordError(Fault.NOT_TEXT if "\0" in text else Fault.EMPTY) from None
        raise RecordError(Fault.NOT_JSON, line=error.lineno) from None


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(child, levels - 1) for child in children)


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
