"""The engine: the only judge of a move.

It is given a seat's view and nothing else. NumPy is imported when the first question is asked.
"""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from hashlib import sha256

from trix import __version__
from trix.engine.analysis import DEFAULT_LIMIT, Analysis, DamagedWeightsError, Limit
from trix.game.actions import Action
from trix.game.view import View
from trix.locations import bundled

__all__ = ["Analysis", "DamagedWeightsError", "Limit", "analyse", "digest", "priors", "sharpen"]

# Raise this with any change to the engine or the coach that changes their answers.
_METHOD = 7

# The matrices are small: on a busy machine, threads that share them out make a search ten times slower.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")


def analyse(view: View, limit: Limit = DEFAULT_LIMIT, seed: int = 0, *, lines: bool = False) -> Analysis:
    """Values every legal action of the seat to move. The answer depends on nothing but the arguments.

    With ``lines``, the analysis can also play its sampled deals out to the end, for the coach to read.
    """
    *_, final = sharpen(view, limit, seed, lines=lines)
    return final


def sharpen(
    view: View, limit: Limit = DEFAULT_LIMIT, seed: int = 0, *, lines: bool = False
) -> Iterator[Analysis]:
    """Yields an analysis after each round of sampled deals. The last is the one that ``analyse`` returns."""
    from trix.engine.search.rounds import search

    analyses = search(_to_move(view), limit, seed)
    return analyses if lines else (replace(analysis, playouts=None) for analysis in analyses)


def priors(*views: View) -> list[dict[Action, float]]:
    """The networks' first impression of each legal action, in rough points behind their favourite.

    Many views at once cost far less than one after another.
    """
    from trix.engine.networks.priors import priors_of

    return priors_of(list(map(_to_move, views)))


@cache
def digest() -> str:
    """A short text that changes whenever the engine's answers may. Caches key their results by it."""
    hashed = sha256(f"{__version__} {_METHOD}".encode())
    for weights in sorted(bundled("resources", "weights").glob("*.npz")):
        hashed.update(weights.read_bytes())
    return hashed.hexdigest()[:16]


def _to_move(view: View) -> View:
    if not view.legal:
        raise ValueError(f"seat {view.seat} is not to move")
    return view
