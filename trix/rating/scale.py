"""From points lost to a rating."""

from typing import NamedTuple

PROVISIONAL_DEALS = 40


class Rating(NamedTuple):
    value: int
    error: int
    """One standard error."""
    deals: int

    @property
    def provisional(self) -> bool:
        return self.deals < PROVISIONAL_DEALS
