"""The four speeds. The command line needs them before anything else is loaded."""

from enum import StrEnum


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"
