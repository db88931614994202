"""The coach's values as JSON, and back. A field that is None is left out.

msgspec cannot walk these values itself: it refuses ``Action``, a union with an int subclass and two
dataclasses, and it writes a suit as a number where ``trix-cli review`` and stored drills have its name.
"""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

import msgspec

from trix.game.actions import Action, parse_action
from trix.game.cards import Card, Suit

_fields_of = cache(get_type_hints)


def written(value: Any) -> Any:
    if isinstance(value, Action):
        return str(value)
    if is_dataclass(value):
        held = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: written(each) for field, each in held if each is not None}
    if isinstance(value, Suit):
        return value.name.lower()
    return [written(each) for each in value] if isinstance(value, tuple) else value


def read(kind: Any, data: Any) -> Any:
    """Return what ``written`` was given. Other data raises a LookupError, a TypeError or a ValueError."""
    if get_origin(kind) is tuple:
        return tuple(read(get_args(kind)[0], each) for each in data)
    if kind is Card or Card in get_args(kind):
        return parse_action(str(data))
    if options := get_args(kind):
        return read(options[0], data)
    if is_dataclass(kind) and isinstance(kind, type):
        return kind(**{name: read(_fields_of(kind)[name], each) for name, each in dict(data).items()})
    return Suit[str(data).upper()] if kind is Suit else msgspec.convert(data, kind)
