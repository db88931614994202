import errno
import io
import json
import os
import subprocess
import sys

import pytest

from tests.bad_records import GOOD, bad_records, ordinary_forms, with_deal
from tests.processes import ROOT
from tests.stored import finished_record
from trix import Rules, dumps
from trix.cli.main import main


def analyse_files(folder, capsys, contents, *options):
    paths = [folder / f"{number}.trix" for number in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        path.write_bytes(content)
    status = main(["analyse", *map(str, paths), *options])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def analyse_stream(monkeypatch, capsys, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
    main(["analyse"])
    answers = map(json.loads, capsys.readouterr().out.splitlines())
    return [answer["error"]["code"] if "error" in answer else answer["to_move"] for answer in answers]


def test_a_finished_match(tmp_path, capsys):
    record = finished_record(1, Rules())
    status, [answer] = analyse_files(tmp_path, capsys, [dumps(record).encode()], "--advise", "easy")
    assert status == 0
    assert len(answer.pop("deal_scores")) == 20
    assert answer == {
        "to_move": None,
        "legal": [],
        "totals": [290, -300, -50, 60],
        "over": True,
        "winners": [0],
    }


def test_every_ordinary_form_gets_the_same_answer(tmp_path, capsys):
    contents = [GOOD.encode(), *ordinary_forms().values()]
    status, answers = analyse_files(tmp_path, capsys, contents, "--advise", "medium")
    assert (status, answers) == (0, [answers[0]] * len(contents))
    assert answers[0]["advice"] in answers[0]["legal"]


def test_bad_records_are_named_and_later_ones_still_answered(tmp_path, capsys):
    bad = list(bad_records().values())
    status, answers = analyse_files(tmp_path, capsys, [*(content for content, _, _ in bad), GOOD.encode()])
    assert (status, answers.pop()["to_move"]) == (1, 2)
    errors = [answer["error"] for answer in answers]
    found = [(error["code"], (error.get("deal"), error.get("action"), error.get("line"))) for error in errors]
    assert found == [(fault, place) for _, fault, place in bad]


def test_an_illegal_action_names_its_rule(tmp_path, capsys):
    _, [answer] = analyse_files(tmp_path, capsys, [with_deal(actions="king pass pass pass pass 2H").encode()])
    assert answer["error"]["message"].startswith("deal 1, action 6: 2H is illegal: only a hand of hearts")


def test_a_stream_goes_on_after_blank_endless_and_binary_lines(monkeypatch, capsys):
    data = (
        b"\xef\xbb\xbf"
        + GOOD.encode()
        + b"\r\n"
        + b"[" * 2_500_000
        + b"\n\xff\xd8\xff\n"
        + GOOD.strip().encode()
    )
    assert analyse_stream(monkeypatch, capsys, data) == [2, "too_large", "not_text", 2]


def test_a_stream_from_powershell(monkeypatch, capsys):
    assert analyse_stream(monkeypatch, capsys, (GOOD * 2).replace("\n", "\r\n").encode("utf-16")) == [2, 2]


def test_a_dialogue_with_a_real_process():
    command = [sys.executable, "-m", "trix", "analyse"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as tool:

        def ask(actions):
            print(with_deal(actions=actions), file=tool.stdin, flush=True)
            return json.loads(tool.stdout.readline())

        assert ask("")["legal"] == ["king", "queens", "diamonds", "ltoosh", "trix"]
        assert ask("ltoosh TC")["to_move"] == 1
    assert tool.returncode == 0


@pytest.mark.parametrize(
    ("code", "reported"), [(errno.EPIPE, False), (errno.EINVAL, False), (errno.ENOSPC, True)]
)
def test_output_that_cannot_be_written_ends_without_a_traceback(
    tmp_path, monkeypatch, capsys, code, reported
):
    def fail(_):
        raise OSError(code, os.strerror(code))

    with (tmp_path / "output").open("w") as output, monkeypatch.context() as patch:
        output.write = fail
        patch.setattr(sys, "stdout", output)
        assert main(["analyse", str(tmp_path / "missing.trix")]) == 1
    assert (os.strerror(code) in capsys.readouterr().err) is reported


def test_a_reader_that_has_left_gets_no_complaint():
    command = [sys.executable, "-m", "trix", "analyse"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, **pipes) as tool:
        tool.stdout.close()
        tool.stdin.write(GOOD.encode())
        tool.stdin.close()
        assert (tool.stderr.read(), tool.wait()) == (b"", 1)


@pytest.mark.parametrize(("stream", "cause"), [("stdin", "input is closed"), ("stdout", "output is closed")])
def test_a_closed_stream_is_named(monkeypatch, capsys, stream, cause):
    with monkeypatch.context() as patch:
        patch.setattr(sys, stream, None)
        assert main(["analyse"]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize(("named", "status", "answers"), [(True, 0, 1), (False, 1, 0)])
def test_with_input_and_errors_closed_only_answers_are_printed(tmp_path, named, status, answers):
    (tmp_path / "good.trix").write_text(GOOD, "utf-8")
    command = [sys.executable, "-m", "trix", "analyse", *[tmp_path / "good.trix"] * named]
    tool = subprocess.run(["sh", "-c", '"$@" <&- 2>&-', "sh", *command], cwd=ROOT, stdout=subprocess.PIPE)
    assert (tool.returncode, len(tool.stdout.splitlines())) == (status, answers)


def test_unknown_hands_get_the_same_answers_and_a_seat_that_is_not_whole_gets_an_error(tmp_path, capsys):
    hands = json.loads(GOOD)["deals"][0]["hands"]
    whole = with_deal(actions="ltoosh")
    known, unknown = (with_deal(actions=text, hands=[hands[0], *"???"]) for text in ("ltoosh", "ltoosh TC"))
    contents = [text.encode() for text in (whole, known, unknown)]
    status, answers = analyse_files(tmp_path, capsys, contents, "--advise", "medium", "--values")
    assert (status, answers[1], answers[2]["error"]["code"]) == (1, answers[0], "unknown_hand")

    assert main(["review", str(tmp_path / "2.trix")]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["played"] == "TC"
    assert main(["review", str(tmp_path / "2.trix"), "--seat", "1"]) == 1
    assert "whole hand of seat 1" in capsys.readouterr().out

    assert main(["rate", str(tmp_path / "2.trix")]) == 1
    skipped, rated = map(json.loads, capsys.readouterr().out.splitlines())
    assert (skipped["error"]["code"], rated["deals"]) == ("unknown_hand", 0)
