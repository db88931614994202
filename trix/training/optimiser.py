"""Muon for a network's inner matrices, and Adam for its head and biases."""

from typing import Any

import torch
from torch import Tensor, nn

_MOMENTUM = 0.9
_DECAY = 0.05
# Five rounds of this polynomial bring every singular value near to one.
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


class Optimiser:
    """PyTorch's own Muon insists on bfloat16, which is forty times slower on most processors."""

    def __init__(self, network: nn.Module, rate: float) -> None:
        inner = {name: p for name, p in network.named_parameters() if p.ndim == 2 and "head" not in name}
        rest = [p for name, p in network.named_parameters() if name not in inner]
        self._network, self._rate = network, rate
        self._matrices = list(inner.values())
        self._momenta = [torch.zeros_like(matrix) for matrix in self._matrices]
        self._adam = torch.optim.Adam(rest, rate, betas=(0.9, 0.99), fused=True)

    def state(self) -> list[Any]:
        return [self._momenta, self._adam.state_dict()]

    def restore(self, state: list[Any]) -> None:
        self._momenta = state[0]
        self._adam.load_state_dict(state[1])

    def lessen(self, loss: Tensor, pace: float) -> None:
        """One step, at this share of the full rate."""
        torch.autograd.backward(loss)
        rate = self._adam.param_groups[0]["lr"] = self._rate * pace
        self._adam.step()
        with torch.no_grad():
            for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
                assert matrix.grad is not None
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                direction = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
                # Scaled to move about as far as Adam would.
                matrix.mul_(1 - rate * _DECAY).sub_(direction, alpha=0.2 * rate * max(matrix.shape) ** 0.5)
        self._network.zero_grad()


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=cubic, alpha=quintic), matrix, beta=linear)
    return matrix
