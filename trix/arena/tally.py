"""Means and their standard errors."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import fmean, stdev


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float

    @staticmethod
    def of(samples: Sequence[float], scale: float = 1) -> Estimate:
        return Estimate(scale * fmean(samples), scale * stdev(samples) / sqrt(len(samples)))

    @staticmethod
    def total(independent: Iterable[Estimate]) -> Estimate:
        parts = list(independent)
        return Estimate(sum(part.mean for part in parts), hypot(*(part.error for part in parts)))
