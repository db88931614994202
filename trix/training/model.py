"""The network in PyTorch. trix.ai.network runs the same arithmetic in NumPy."""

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
        outputs: Tensor = self.layers(suits, whole)
        return outputs[:, : len(table)].contiguous()

    def layers(self, suits: Tensor, whole: Tensor) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            hidden = (self.suit(suits.bfloat16()) + self.table(whole.bfloat16())).relu_()
            for own, context in zip(self.own, self.context, strict=True):
                hidden = hidden + (own(hidden) + context(hidden.mean(dim=0))).relu_()
            outputs: Tensor = self.head(hidden)
        return outputs.float()
