"""The computer players. Importing this package does not import NumPy."""

from trix.ai.levels import Level
from trix.ai.players import CHARACTERS, PLAYERS, choose, move_seed
from trix.engine import DamagedWeightsError

__all__ = ["CHARACTERS", "PLAYERS", "DamagedWeightsError", "Level", "choose", "move_seed"]
