"""Deals with answers from an independent implementation of the rules."""

import json
from pathlib import Path

import pytest

from trix import RecordError, loads
from trix.cli.analyse import answer
from trix.record import Fault


def cases(name):
    lines = (Path(__file__).parent / "cases" / name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(case, id=case["name"]) for case in map(json.loads, lines)]


@pytest.mark.parametrize("case", [*cases("answers.jsonl"), *cases("house_rules.jsonl")])
def test_answer(case):
    given = answer(loads(json.dumps(case["record"])).match)
    expected = case["answer"]
    assert given | {"legal": sorted(given["legal"])} == expected | {"legal": sorted(expected["legal"])}


@pytest.mark.parametrize("case", cases("refused.jsonl"))
def test_refusal(case):
    with pytest.raises(RecordError) as caught:
        loads(json.dumps(case["record"]))
    error = caught.value
    assert (error.fault, error.deal, error.action) == (Fault.ILLEGAL_ACTION, case["deal"], case["action"])
