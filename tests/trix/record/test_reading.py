import json
import tracemalloc
from pathlib import Path

import pytest

from tests.bad_records import GOOD, bad_records, changed, ordinary_forms, with_deal
from tests.processes import ROOT
from tests.stored import START, finished_record
from trix.game.cards import parse_cards
from trix.game.rules import OPTIONS
from trix.record import MAX_BYTES, MAX_NAME_LENGTH, Fault, RecordError, dumps, fingerprint, load, loads

BAD, FORMS = bad_records(), ordinary_forms()


@pytest.mark.parametrize("name", FORMS)
def test_an_ordinary_form_reads_as_the_clean_file(name):
    assert json.loads(dumps(loads(FORMS[name])))["deals"] == json.loads(GOOD)["deals"]
    assert fingerprint(loads(FORMS[name]).match) == fingerprint(loads(GOOD).match)


@pytest.mark.parametrize("name", BAD)
def test_a_bad_record_is_refused_with_its_cause_and_place(name):
    content, fault, place = BAD[name]
    with pytest.raises(RecordError) as caught:
        loads(content)
    error = caught.value
    assert (error.fault, (error.deal, error.action, error.line)) == (fault, place)
    assert len(error.subject) <= 41


def test_every_fault_has_a_case():
    not_of_content = {Fault.UNREADABLE, Fault.UNKNOWN_HAND, Fault.UNKNOWN_TWO}
    of_typed_text = {Fault.NO_SUIT, Fault.NO_RANK, *(fault for fault in Fault if "_line" in fault)}
    assert {fault for _, fault, _ in BAD.values()} == set(Fault) - not_of_content - of_typed_text


@pytest.mark.parametrize("name", ["absent.trix", ".", "nul\0"])
def test_what_cannot_be_opened_is_refused(tmp_path, name):
    with pytest.raises(RecordError) as caught:
        load(tmp_path / name)
    assert caught.value.fault is Fault.UNREADABLE


def test_a_50_mb_file_is_never_read_whole(tmp_path):
    with (tmp_path / "huge.trix").open("wb") as file:
        file.truncate(50_000_000)
    tracemalloc.start()
    with pytest.raises(RecordError) as caught:
        load(tmp_path / "huge.trix")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert caught.value.fault is Fault.TOO_LARGE
    assert peak < 3 * MAX_BYTES


def test_unknown_keys_survive_at_every_depth():
    document = json.loads(with_deal(comment="ما أحلاها"))
    document["x"] = {"list": [1, 2.5, None], "no\u00a0break": "a\u00a0b \ud800"}
    document["match_info"] = {"place": "مقهى", "players": [{"gender": "male", "age": 70}] * 4}
    assert json.loads(dumps(loads(dumps(loads(json.dumps(document)))))) == document


def test_a_record_near_the_limit_can_be_read_back_after_it_has_grown():
    record = finished_record()
    record.unknown[()] = {"notes": "x" * (MAX_BYTES - 1000)}
    assert loads(dumps(record)).match.totals == record.match.totals


def test_a_match_begun_with_the_clock_at_1970_opens():
    path = Path(__file__).parents[1] / "cases" / "clock-1970.trix"
    assert json.loads(dumps(load(path)))["match_info"] == json.loads(path.read_bytes())["match_info"]


@pytest.mark.parametrize(
    "wrong", ["0001-01-01", "9999-12-31T23:59-23:59", "2025-02-30", "yesterday", 5, None]
)
def test_a_wrong_date_counts_as_none_and_is_kept_until_a_new_one_is_given(wrong):
    record = loads(changed(match_info={"started": wrong, "finished": wrong}))
    assert (record.started, record.finished) == (None, None)
    record.finished = START
    assert json.loads(dumps(record))["match_info"] == {"started": wrong, "finished": START.isoformat()}


def test_scores_in_a_file_are_not_trusted():
    assert loads(changed(totals=[500, 0, 0, 0])).match.totals == (0, 0, 0, 0)


def test_names_are_short_single_lines_without_overrides():
    names = ["<b>Sami</b>", "\u202eLina\x07", "a\nb", "ن" * 500]
    record = loads(changed(match_info={"players": [{"name": name} for name in names]}))
    assert [player.name for player in record.players] == ["<b>Sami</b>", "Lina", "a b", "ن" * MAX_NAME_LENGTH]


def test_the_manual_has_a_valid_example_and_names_every_fault_and_rule():
    manual = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")
    assert loads(manual.split("```json")[1].split("```")[0]).match.to_move == 0
    assert loads(manual.split("```json")[3].split("```")[0]).match.legal() == parse_cards("9C TC")
    assert [name for name in (*Fault, *OPTIONS) if f"`{name}`" not in manual] == []
