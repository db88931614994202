import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.bad_records import GOOD
from tests.processes import ROOT, WITHOUT_SSE4_2, on_x86_glibc
from trix.cli.main import main
from trix.processor import too_old_for_numpy


def test_a_processor_that_runs_these_tests_is_new_enough():
    assert not too_old_for_numpy()


@on_x86_glibc
def test_a_real_process_without_sse4_2_is_told_plainly():
    masked = os.environ | {"GLIBC_TUNABLES": WITHOUT_SSE4_2}
    command = [sys.executable, "-m", "trix", "arena", "hard", "easy", "--deals=2"]
    tool = subprocess.run(command, cwd=ROOT, env=masked, capture_output=True, text=True)
    [message] = tool.stderr.splitlines()
    assert (tool.returncode, "processor is too old" in message) == (1, True)


@pytest.mark.parametrize(
    ("python", "build", "features", "too_old"),
    [
        ("AMD64", 19045, {38}, False),
        ("AMD64", 19045, set(), True),
        ("AMD64", 17763, set(), False),
        ("ARM64", 26100, set(), False),
    ],
)
def test_windows_is_believed_only_where_it_can_tell(monkeypatch, python, build, features, too_old):
    windows = SimpleNamespace(
        platform="win32", version=f"64 bit ({python})", getwindowsversion=lambda: SimpleNamespace(build=build)
    )
    kernel = SimpleNamespace(IsProcessorFeaturePresent=features.__contains__)
    monkeypatch.setattr("trix.processor.sys", windows)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert too_old_for_numpy() is too_old


@pytest.mark.parametrize(
    ("command", "status"),
    [
        (["analyse"], 0),
        (["analyse", "--advise=medium"], 0),
        (["analyse", "--advise=hard"], 1),
        (["analyse", "--values"], 1),
        (["review"], 1),
    ],
)
def test_an_old_processor_still_reads_records(monkeypatch, tmp_path, command, status):
    monkeypatch.setattr("trix.cli.main.too_old_for_numpy", lambda: True)
    (tmp_path / "good.trix").write_text(GOOD, "utf-8")
    assert main([*command, str(tmp_path / "good.trix")]) == status


def test_rules_of_thumb_advise_without_numpy():
    script = "import sys; from trix.cli.main import main; main(['analyse', '--advise=medium'])"
    command = [sys.executable, "-c", f"{script}; sys.exit('numpy' in sys.modules)"]
    tool = subprocess.run(command, cwd=ROOT, input=GOOD, capture_output=True, text=True)
    assert (tool.returncode, '"advice"' in tool.stdout) == (0, True)
