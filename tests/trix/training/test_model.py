"""These run only where PyTorch is installed."""

from dataclasses import fields

import numpy as np
import pytest

from trix.engine.networks.critic import oversee
from trix.engine.networks.features import observe
from trix.engine.networks.network import Networks, shipped
from trix.engine.simulator import bits
from trix.locations import bundled
from trix.training.deals import CONTRACT_SHARES, random_deals

torch = pytest.importorskip("torch")

from trix.training.learner import Learner  # noqa: E402


def as_shipped(family):
    learner = Learner(family, 0)
    with np.load(bundled("resources", "weights", f"{family}.npz")) as weights:
        learner.start_from(weights)
    return learner


@pytest.mark.parametrize("family", CONTRACT_SHARES)
def test_the_shipped_networks_give_the_same_answers_in_numpy_and_in_pytorch(family):
    rng = np.random.default_rng(0)
    batch = random_deals(CONTRACT_SHARES[family], 200, rng)
    for _ in range(3):
        batch.play(bits.lowest(batch.legal()))
    twins = as_shipped(family).modules
    for name in (field.name for field in fields(Networks)):
        seen = oversee(batch, np.ones_like(batch.hands)) if name == "critic" else observe(batch)
        answers = getattr(shipped(family), name)(seen.planes, seen.table)
        assert answers.std() > 0.05
        assert answers == pytest.approx(twins[name].answers(seen.planes, seen.table), abs=1e-3)


def test_a_round_of_training_changes_the_weights_and_the_game_can_read_them(tmp_path, monkeypatch):
    monkeypatch.setattr("trix.training.learner.DEALS_PER_ROUND", 128)
    learner = as_shipped("rows")
    before = learner.weights()
    learner.train_round(50, 100)
    np.savez(tmp_path / "rows.npz", **learner.weights())
    Networks.read(tmp_path / "rows.npz")
    changed = {
        name.split(".")[0] for name, array in learner.weights().items() if (array != before[name]).any()
    }
    assert changed == {field.name for field in fields(Networks)} - {"opponents"}
