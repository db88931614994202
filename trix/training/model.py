"""The network in PyTorch. trix.ai.networks.network runs the same arithmetic in NumPy."""

from collections.abc import Mapping

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from trix.ai.networks.features import INPUTS_VERSION, suit_inputs
from trix.ai.simulator import bits
from trix.ai.simulator.bits import Floats, Ints

# Matrix routines are built anew for every shape, so positions go in padded to a multiple of this.
_CHUNK = 256
_NEW_LAYERS_SCALE = 0.03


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
        return _by_suit(self, *_inputs(planes, table, _CHUNK))[:, : len(table)].transpose(0, 1)

    def answers(self, planes: Ints, table: Ints) -> Floats:
        """The same for playing and not for learning."""
        size = 2 * _CHUNK
        with torch.no_grad():
            parts = [
                _compiled(self, *_inputs(planes[:, n : n + size], table[n : n + size], size)).transpose(0, 1)
                for n in range(0, len(table), size)
            ]
        outputs: Floats = torch.cat(parts)[: len(table)].numpy()
        return outputs

    def start_from(self, tensors: Mapping[str, Tensor]) -> None:
        """Take over a smaller network's layers. What is new counts for next to nothing at first."""
        for name, own in self.state_dict().items():
            if (old := tensors.get(name)) is None:
                own.mul_(_NEW_LAYERS_SCALE)
                continue
            # Outputs that are new lie between the old ones.
            rows = own[:: len(own) // len(old)] if name.startswith("head") else own[: len(old)]
            rows.copy_(nn.functional.pad(old, (0, rows.shape[-1] - old.shape[-1])))


def _inputs(planes: Ints, table: Ints, multiple: int) -> tuple[Tensor, Tensor]:
    lacking = (0, -len(table) % multiple)
    if lacking[1]:
        planes, table = np.pad(planes, ((0, 0), lacking)), np.pad(table, lacking)
    return torch.from_numpy(suit_inputs(planes)), torch.from_numpy(bits.unpack(table))


def _by_suit(network: SuitNetwork, suits: Tensor, whole: Tensor) -> Tensor:
    """In half precision under ``torch.autocast``."""
    kind = torch.bfloat16 if torch.is_autocast_enabled("cpu") else torch.float32
    hidden = (network.suit(suits.to(kind)) + network.table(whole.to(kind))).relu_()
    for own, context in zip(network.own, network.context, strict=True):
        first, second, third, fourth = hidden.unbind()
        hidden = hidden + (own(hidden) + context((first + second + third + fourth) / 4)).relu_()
    outputs: Tensor = network.head(hidden).float()
    return outputs


_compiled = torch.compile(_by_suit, dynamic=False)


def as_arrays(networks: nn.Module) -> dict[str, NDArray[np.float16]]:
    """As the game reads them."""
    arrays = {name: tensor.half().numpy() for name, tensor in networks.state_dict().items()}
    return {"inputs_version": np.array(INPUTS_VERSION, dtype=np.float16), **arrays}
