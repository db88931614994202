"""Muon for a network's inner matrices, and Adam for its head and biases."""

from typing import Any

import torch
from torch import Tensor, nn


class Optimiser:
    def __init__(self, network: nn.Module, rate: float) -> None:
        inner = {name: p for name, p in network.named_parameters() if p.ndim == 2 and "head" not in name}
        rest = [p for name, p in network.named_parameters() if name not in inner]
        muon = torch.optim.Muon(inner.values(), rate, 0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw")
        self._parts, self._rate = (muon, torch.optim.Adam(rest, rate, betas=(0.9, 0.99), fused=True)), rate

    def state(self) -> list[Any]:
        return [part.state_dict() for part in self._parts]

    def restore(self, state: list[Any]) -> None:
        for part, saved in zip(self._parts, state, strict=True):
            part.load_state_dict(saved)

    def lessen(self, loss: Tensor, pace: float) -> None:
        """One step, at this share of the full rate."""
        torch.autograd.backward(loss)
        for part in self._parts:
            part.param_groups[0]["lr"] = self._rate * pace
            part.step()
            part.zero_grad()
        # Or the half-precision copies of the old weights would be used again.
        torch.clear_autocast_cache()
