"""The network in PyTorch. trix.engine.networks.network runs the same arithmetic in NumPy."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from trix.engine.networks.features import INPUTS_VERSION, suit_inputs
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Flags, Floats, Ints

# So many positions at a time stay in the processor's cache.
_CHUNK = 512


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
        """The outputs by position, suit and output."""
        suits = torch.from_numpy(suit_inputs(planes).astype(np.float32))
        whole = torch.from_numpy(bits.unpack(table).astype(np.float32))
        hidden = _layer(suits, self.suit, self.table(whole))
        for own, context in zip(self.own, self.context, strict=True):
            hidden = hidden + _layer(hidden, own, context(hidden.sum(dim=0) / 4))
        outputs: Tensor = self.head(hidden).transpose(0, 1)
        return outputs

    def answers(self, planes: Ints, table: Ints, wanted: Flags | None = None) -> Floats:
        """The same for playing and not for learning. It answers for every suit, wanted or not."""
        with torch.inference_mode():
            parts = [
                self(planes[:, n : n + _CHUNK], table[n : n + _CHUNK]) for n in range(0, len(table), _CHUNK)
            ]
            outputs: Floats = torch.cat(parts).numpy()
        return outputs


def _layer(inputs: Tensor, own: nn.Module, shared: Tensor) -> Tensor:
    outputs: Tensor = own(inputs)
    return outputs.add_(shared).relu_()


def as_arrays(networks: nn.Module) -> dict[str, NDArray[np.float16]]:
    """As the game reads them."""
    arrays = {name: tensor.half().numpy() for name, tensor in networks.state_dict().items()}
    return {"inputs_version": np.array(INPUTS_VERSION, dtype=np.float16), **arrays}
