import random
import subprocess
import sys

import numpy as np
import pytest

from trix.ai import DamagedWeightsError
from trix.engine.networks.features import INPUTS_VERSION
from trix.engine.networks.network import Networks
from trix.locations import bundled

WEIGHTS = bundled("resources", "weights")


def test_the_shipped_weights_are_small_and_need_no_pickle():
    files = sorted(WEIGHTS.glob("*.npz"))
    assert [file.stem for file in files] == ["rows", "tricks"]
    assert sum(file.stat().st_size for file in files) < 3_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as archive:
            assert {archive[name].dtype for name in archive} == {np.dtype(np.float16)}


def flip_a_byte(data):
    return data[:5000] + bytes([data[5000] ^ 1]) + data[5001:]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-999], flip_a_byte, lambda _: random.Random(0).randbytes(99)],
)
def test_damaged_weights_are_refused_by_name(tmp_path, damage):
    path = tmp_path / "rows.npz"
    path.write_bytes(damage((WEIGHTS / "rows.npz").read_bytes()))
    with pytest.raises(DamagedWeightsError, match=r"rows\.npz"):
        Networks.read(path)


def test_missing_weights_and_weights_that_are_not_numbers_are_refused(tmp_path):
    path = tmp_path / "rows.npz"
    with pytest.raises(DamagedWeightsError):
        Networks.read(path)
    with np.load(WEIGHTS / "rows.npz") as archive:
        np.savez(path, **{**archive, "policy.head.bias": archive["policy.head.bias"] * np.nan})
    with pytest.raises(DamagedWeightsError, match="not a number"):
        Networks.read(path)


def test_weights_trained_on_other_inputs_are_refused(tmp_path):
    with np.load(WEIGHTS / "rows.npz") as archive:
        np.savez(tmp_path / "rows.npz", **{**archive, "inputs_version": INPUTS_VERSION + 1})
    with pytest.raises(DamagedWeightsError, match=f"version {INPUTS_VERSION + 1} of the inputs"):
        Networks.read(tmp_path / "rows.npz")


def test_naming_a_player_or_asking_medium_does_not_import_numpy():
    ask = "m = trix.Match.start(); trix.ai.choose('medium', m.view(m.to_move))"
    code = f"import sys, trix.ai, trix.cli.main; {ask}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
