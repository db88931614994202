"""The network in PyTorch. trix.ai.networks.network runs the same arithmetic in NumPy."""

from collections.abc import Mapping

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from trix.ai.networks.features import INPUTS_VERSION, suit_inputs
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

    def scores(self, planes: Ints, table: Ints) -> Floats:
        """For playing and not for learning: the outputs as the NumPy network gives them."""
        with torch.inference_mode():
            scores: Floats = self(planes, table).transpose(0, 1).numpy()
        return scores

    def start_from(self, tensors: Mapping[str, Tensor]) -> None:
        """Take over these weights. Inputs that they lack count for nothing at first."""
        lacking = self.suit.in_features - tensors["suit.weight"].shape[1]
        padded = nn.functional.pad(tensors["suit.weight"], (0, lacking))
        self.load_state_dict({**tensors, "suit.weight": padded}, strict=False)


def _layer(inputs: Tensor, own: nn.Module, shared: Tensor) -> Tensor:
    outputs: Tensor = own(inputs)
    return outputs.add_(shared).relu_()


def as_arrays(networks: nn.Module) -> dict[str, NDArray[np.float16]]:
    """As the game reads them."""
    arrays = {name: tensor.half().numpy() for name, tensor in networks.state_dict().items()}
    return {"inputs_version": np.array(INPUTS_VERSION, dtype=np.float16), **arrays}
