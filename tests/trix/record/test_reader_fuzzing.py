"""Whatever it is given, the reader refuses it properly or makes a record that survives a save.

For a longer run: TRIX_FUZZ=20000 pytest tests/trix/record/test_reader_fuzzing.py
"""

import json
import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.bad_records import changed
from tests.stored import unfinished_record
from trix.record import RecordError, dumps, loads
from trix.statistics import Summary

SEED = dumps(unfinished_record(70))
ENTERED = changed(
    deals=[
        {
            "hands": ["9C TC QD ?", "?", "KH ?", "?"],
            "contracts": "queens trix",
            "midway": {
                "contract": "queens",
                "gone": "2C 3C 4C 2D",
                "doubles": ["", "", "QS", ""],
                "voids": ["", "C", "", ""],
                "counts": [],
            },
            "actions": "9C 3D",
            "variations": [{"start": 0, "actions": "TC 4D", "note": "?", "undone": True}],
        }
    ]
)
fuzzed = settings(
    max_examples=int(os.environ.get("TRIX_FUZZ", "100")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
words = st.sampled_from(
    [*SEED.split(" ")[1:30], "pass", "trix", "complex", "double:QS", "double:", "10h", "١٠H", "ſ", "female"]
)
moments = st.datetimes().map(str) | st.sampled_from(["2999-12-31T23:59-23:59", "1971-01-01T00:00+23:59"])
texts = words | moments | st.text(st.characters(exclude_categories=()), max_size=8)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 5) | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def check(content):
    try:
        record = loads(content)
    except RecordError as error:
        assert error.subject.isprintable()
        return
    written = dumps(record)
    assert dumps(loads(written.encode())) == written
    assert len(Summary.of(record, 0).totals) == 4


def slots(value):
    """Every (container, key) in a JSON value."""
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from slots(value[key])


@fuzzed
@given(
    st.sampled_from(["utf-8", "utf-16"]),
    st.lists(st.tuples(st.integers(0, 2 * len(SEED)), st.integers(0, 6), st.binary(max_size=4)), max_size=3),
)
def test_damaged_bytes(encoding, edits):
    content = bytearray(SEED.encode(encoding))
    for place, length, new in edits:
        start = place % len(content)
        content[start : start + length] = new
    check(bytes(content))


@fuzzed
@given(
    st.sampled_from([SEED, ENTERED]),
    st.integers(0, 1000),
    st.sampled_from(["replace", "remove", "add"]),
    texts,
    values,
)
def test_any_value_in_any_place(seed, place, edit, new_key, value):
    document = json.loads(seed)
    every = list(slots(document))
    container, key = every[place % len(every)]
    if edit == "remove":
        del container[key]
    else:
        container[new_key if edit == "add" and isinstance(container, dict) else key] = value
    check(json.dumps(document))


@fuzzed
@given(st.integers(0, 1000), texts)
def test_any_word_among_the_cards_and_actions(place, word):
    parts = SEED.split(" ")
    parts[place % len(parts)] = json.dumps(word)[1:-1]
    check(" ".join(parts))
