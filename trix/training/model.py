"""The network in PyTorch. trix.ai.network runs the same arithmetic in NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from trix.ai.features import suit_inputs
from trix.ai.simulator import bits
from trix.ai.simulator.bits import Ints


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
        # PyTorch builds a kernel for every new shape, so the positions are padded to one of a few.
        padding = -len(table) % (64 if len(table) > 64 else 16)
        suits = torch.from_numpy(suit_inputs(np.pad(planes, ((0, 0), (0, padding)))))
        whole = torch.from_numpy(bits.unpack(np.pad(table, (0, padding))).view(np.uint8))
        with torch.autocast("cpu", torch.bfloat16):
            hidden = _share(self.suit(suits.bfloat16()), self.table(whole.bfloat16()))
            for own, context in zip(self.own, self.context, strict=True):
                hidden = hidden + _share(own(hidden), context(_mean(hidden)))
            outputs: Tensor = self.head(hidden)
        return outputs[:, : len(table)].float().contiguous()


# PyTorch's own sum over a first axis is slow in bfloat16, so the two steps that need one are written out.


def _sum_suits(suits: Tensor) -> Tensor:
    return (suits[0] + suits[1]).add_(suits[2]).add_(suits[3])


class _Mean(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, suits: Tensor) -> Tensor:
        return _sum_suits(suits).mul_(0.25)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Tensor:
        return (gradients[0] * 0.25).expand(4, -1, -1)


class _Share(torch.autograd.Function):
    """Add the same vector to every suit, and rectify."""

    @staticmethod
    def forward(context: Any, suits: Tensor, shared: Tensor) -> Tensor:
        outputs = (suits + shared).relu_()
        context.save_for_backward(outputs)
        return outputs

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor]:
        passed = torch.ops.aten.threshold_backward(gradients[0], context.saved_tensors[0], 0)
        return passed, _sum_suits(passed)


_mean: Callable[[Tensor], Tensor] = _Mean.apply
_share: Callable[[Tensor, Tensor], Tensor] = _Share.apply
