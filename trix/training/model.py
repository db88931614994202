"""The network in PyTorch. trix.ai.network runs the same arithmetic in NumPy."""

from collections.abc import Mapping

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from trix.ai.features import suit_inputs
from trix.ai.simulator import bits
from trix.ai.simulator.bits import Floats, Ints


class SuitNetwork(nn.Module):
    """Residual layers shared by the four suits, each of which also hears the mean over the suits."""

    def __init__(self, planes: int, width: int, depth: int, outputs: int) -> None:
        super().__init__()
        self.suit = nn.Linear(planes * bits.LANE, width, bias=False)
        self.table = nn.Linear(bits.MOVES, width)
        self.own = nn.ModuleList(nn.Linear(width, width, bias=False) for _ in range(depth))
        self.context = nn.ModuleList(nn.Linear(width, width) for _ in range(depth))
        self.head = nn.Linear(width, outputs)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def forward(self, planes: Ints, table: Ints) -> Tensor:
        """The outputs by suit, position and output."""
        suits = torch.from_numpy(suit_inputs(planes).astype(np.float32))
        whole = torch.from_numpy(bits.unpack(table).astype(np.float32))
        hidden = _layer(suits, self.suit, self.table(whole))
        for own, context in zip(self.own, self.context, strict=True):
            hidden = hidden + _layer(hidden, own, context(hidden.sum(dim=0) / 4))
        outputs: Tensor = self.head(hidden)
        return outputs

    def by_slot(self, planes: Ints, table: Ints) -> Tensor:
        """A policy's outputs by position and slot."""
        outputs: Tensor = self(planes, table)
        return outputs.transpose(0, 1).reshape(-1, bits.MOVES)

    def scores(self, planes: Ints, table: Ints) -> Floats:
        """The same, for playing and not for learning."""
        with torch.inference_mode():
            scores: Floats = self.by_slot(planes, table).numpy()
        return scores

    def copy_trunk(self, other: "SuitNetwork") -> None:
        """Start from what another network sees. Inputs that it lacks count for nothing at first."""
        trunk = {name: tensor for name, tensor in other.state_dict().items() if "head" not in name}
        lacking = self.suit.in_features - other.suit.in_features
        trunk["suit.weight"] = nn.functional.pad(trunk["suit.weight"], (0, lacking))
        self.load_state_dict(trunk, strict=False)


def _layer(inputs: Tensor, own: nn.Module, shared: Tensor) -> Tensor:
    outputs: Tensor = own(inputs)
    return outputs.add_(shared).relu_()


def as_arrays(networks: nn.Module) -> dict[str, NDArray[np.float16]]:
    return {name: tensor.half().numpy() for name, tensor in networks.state_dict().items()}


def load_arrays(networks: nn.Module, arrays: Mapping[str, NDArray[np.float16]]) -> None:
    networks.load_state_dict({name: torch.from_numpy(array) for name, array in arrays.items()})
