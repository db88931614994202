"""These run only where PyTorch is installed."""

from dataclasses import fields

import numpy as np
import pytest

from trix.engine.networks.critic import oversee
from trix.engine.networks.features import observe
from trix.engine.networks.network import POINTS_PER_SCORE, Head, Networks, shipped
from trix.engine.simulator import bits
from trix.locations import bundled
from trix.training.deals import CONTRACT_SHARES, random_deals
from trix.training.trials import Trials

torch = pytest.importorskip("torch")

from trix.training.learner import Learner  # noqa: E402
from trix.training.lessons import policy_loss  # noqa: E402
from trix.training.model import SuitNetwork  # noqa: E402
from trix.training.optimiser import Optimiser  # noqa: E402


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
    assert changed == {field.name for field in fields(Networks)}


def test_the_policy_learns_which_move_pays_and_who_holds_a_card():
    seen = observe(random_deals(CONTRACT_SHARES["rows"], 64, np.random.default_rng(0)))
    points = np.full((bits.MOVES, 64), np.nan, dtype=np.float32)
    points[3], points[5] = 0, 10
    trials = Trials(seen.planes, seen.table, points, np.tile([[0], [1 << 7], [0]], 64))
    policy = SuitNetwork(len(seen.planes), 16, 1, (Head.SPREAD + 1) * bits.LANE)
    optimiser = Optimiser(policy, 3e-2)
    for step in range(150):
        optimiser.lessen(policy_loss(policy, trials), 1 - step / 150)
    outputs = policy.answers(seen.planes, seen.table).reshape(64, bits.MOVES, -1).mean(axis=0)
    assert (outputs[5, Head.SCORE] - outputs[3, Head.SCORE]) * POINTS_PER_SCORE == pytest.approx(10, abs=1)
    assert outputs[7, Head.HOLDERS : Head.SPREAD].argmax() == 1


def test_the_curve_tells_a_trained_policy_from_a_new_one(monkeypatch):
    monkeypatch.setattr("trix.training.strength._BOARDS", 32)
    trained = as_shipped("tricks")
    strength = trained.strength()
    torch.nn.init.zeros_(trained.modules["policy"].head.weight)
    assert strength > 0 > trained.strength()
