import json
import random

import pytest

from tests.builders import random_rules
from trix.arena.games import Contest
from trix.arena.tally import Estimate
from trix.cli.main import main
from trix.game.contracts import Contract
from trix.game.rules import OPTIONS, Rules


def table(capsys, *arguments):
    assert main(["arena", *arguments]) == 0
    rows = [line.rsplit(maxsplit=3) for line in capsys.readouterr().out.splitlines()[1:]]
    return {name: (float(mean), float(error)) for name, mean, _, error in rows}


@pytest.mark.parametrize("partnership", [False, True])
def test_duplicate_deals_leave_no_luck_between_equals(partnership):
    contest = Contest("medium", "medium", Rules(partnership=partnership), 0)
    assert [contest.duplicates(contract, [0]) for contract in Contract] == [[0]] * len(Contract)


@pytest.mark.parametrize("contract", [Contract.COMPLEX, Contract.TRIX])
def test_deals_played_side_by_side_end_as_they_do_alone(contract):
    contest = Contest("hard", "medium", Rules(partnership=True, closed_doubling=True, show_twos=True), 0)
    together = contest.duplicates(contract, range(5))
    assert together == [contest.duplicates(contract, [number])[0] for number in range(5)]
    assert any(together)


def test_errors_are_of_the_mean_and_add_in_squares():
    assert Estimate.of([1, 3], scale=4) == Estimate(8, pytest.approx(4))
    assert Estimate.total([Estimate(1, 3), Estimate(2, 4)]) == Estimate(3, 5)


def test_the_table_has_every_contract_and_their_sum(capsys):
    rows = table(capsys, "medium", "random", "--deals", "4", "--jobs", "1")
    total, _ = rows.pop("total")
    assert list(rows) == ["king", "queens", "diamonds", "ltoosh", "trix"]
    assert total == pytest.approx(sum(mean for mean, _ in rows.values()), abs=0.3)
    assert total > 200


def test_processes_and_resuming_change_nothing(capsys, tmp_path):
    contest = ("easy", "random", "--game", "complex", "--partnership")
    log = ("--log", str(tmp_path / "log"), "--jobs", "1")
    table(capsys, *contest, "--deals", "2", *log)
    assert table(capsys, *contest, "--deals", "3", *log) == table(
        capsys, *contest, "--deals", "3", "--jobs", "2"
    )
    assert len((tmp_path / "log").read_text().splitlines()) == 1 + 2 * 3


@pytest.mark.parametrize("kept", [-1, -4, 20])
def test_a_log_whose_last_line_was_cut_off_is_resumed(capsys, tmp_path, kept):
    log = tmp_path / "log"
    contest = (
        "easy",
        "random",
        "--contract",
        "king+queens",
        "--deals",
        "3",
        "--jobs",
        "1",
        "--log",
        str(log),
    )
    figures, whole = table(capsys, *contest), log.read_bytes()
    log.write_bytes(whole[:kept])
    assert table(capsys, *contest) == figures
    assert log.read_bytes() == whole


def test_every_option_has_a_flag(capsys, tmp_path):
    rules = {key: next(v for v in option.values if v != option.default) for key, option in OPTIONS.items()}
    spelt = {True: "--{}", False: "--no-{}"}
    flags = [
        (spelt[value] if isinstance(value, bool) else f"--{{}}={value}").format(key.replace("_", "-"))
        for key, value in rules.items()
    ]
    log = tmp_path / "log"
    table(capsys, "karim", "easy", *flags, "--matches", "--deals", "2", "--jobs", "1", "--log", str(log))
    assert json.loads(log.read_text().splitlines()[0])["rules"] == rules


@pytest.mark.parametrize("stranger", ["bookworm", "gambler"])
def test_a_stranger_plays_by_any_rules_and_beats_random_cards(stranger):
    rng = random.Random(0)
    contests = [Contest(stranger, "random", random_rules(rng), seed) for seed in range(2)]
    assert sum(contest.duplicates(contract, [0])[0] for contest in contests for contract in Contract) > 100
    assert Contest(stranger, "random", Rules(game="free", kingdoms=1), 0).match(0) > 0


@pytest.mark.parametrize("notes", ["notes\n", "notes"])
def test_a_log_of_another_contest_is_refused_and_kept(capsys, tmp_path, notes):
    log = tmp_path / "log"
    log.write_text(notes)
    assert main(["arena", "easy", "random", "--log", str(log)]) == 1
    assert "not a log of these players" in capsys.readouterr().err
    assert log.read_text() == notes


def test_a_log_of_another_engine_is_refused(capsys, tmp_path, monkeypatch):
    contest = [
        "arena",
        "easy",
        "random",
        "--contract=king",
        "--deals=2",
        "--jobs=1",
        f"--log={tmp_path / 'log'}",
    ]
    assert main(contest) == 0
    monkeypatch.setattr("trix.cli.arena.digest", lambda: "other weights")
    assert main(contest) == 1
    assert "with this engine" in capsys.readouterr().err


@pytest.mark.parametrize(("player", "game"), [("hard", "classic"), ("medium", "free")])
def test_choosing_contracts_well_shows_as_a_gain(capsys, player, game):
    contest = (player, "bookworm", "--game", game, "--choice", "--deals", "10", "--jobs", "1")
    gain, _ = table(capsys, *contest)["a kingdom"]
    assert gain > 0
