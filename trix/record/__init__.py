"""The ``.trix`` record: what was dealt and what was done."""

from trix.record.checks import require_known
from trix.record.copies import contains, continues, take_study, trail
from trix.record.errors import Fault, RecordError
from trix.record.model import MAX_NAME_LENGTH, PERSON, Challenger, Gender, Player, Record, clean_name
from trix.record.reading import load, loads
from trix.record.text import MAX_BYTES
from trix.record.writing import dumps, fingerprint, has_room

__all__ = [
    "MAX_BYTES",
    "MAX_NAME_LENGTH",
    "PERSON",
    "Challenger",
    "Fault",
    "Gender",
    "Player",
    "Record",
    "RecordError",
    "clean_name",
    "contains",
    "continues",
    "dumps",
    "fingerprint",
    "has_room",
    "load",
    "loads",
    "require_known",
    "take_study",
    "trail",
]
