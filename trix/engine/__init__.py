"""The engine: the only judge of a move. Importing this package does not import NumPy."""

from functools import cache
from hashlib import sha256

from trix import __version__
from trix.locations import bundled

_METHOD = 1
"""Raise it with any change to the engine or the coach that changes their answers."""


class DamagedWeightsError(Exception):
    """A file of weights is missing or is not what training wrote."""


@cache
def digest() -> str:
    """A short text that changes whenever the engine's answers may. Caches key their results by it."""
    hashed = sha256(f"{__version__} {_METHOD}".encode())
    for weights in sorted(bundled("resources", "weights").glob("*.npz")):
        hashed.update(weights.read_bytes())
    return hashed.hexdigest()[:16]
