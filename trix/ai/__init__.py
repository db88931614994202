"""The computer players. Importing this package does not import NumPy."""

from trix.ai.levels import Level, choose

__all__ = ["Level", "choose"]
