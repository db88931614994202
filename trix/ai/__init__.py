"""The computer players. Importing this package does not import NumPy."""

import os

from trix.ai.levels import Level
from trix.ai.players import CHARACTERS, PLAYERS, choose, move_seed
from trix.engine import DamagedWeightsError

__all__ = ["CHARACTERS", "PLAYERS", "DamagedWeightsError", "Level", "choose", "move_seed"]

# The matrices are small: on a busy machine, threads that share them out make a search ten times slower.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
