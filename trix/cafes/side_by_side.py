"""Two people's matches on the same cards, deal by deal."""

from itertools import zip_longest
from typing import NamedTuple

from trix.actions import Action
from trix.deal import Deal
from trix.match import Match


class Parting(NamedTuple):
    """The first action that differs. From there on the two were in different positions."""

    after: int
    """So many actions were the same."""
    seat: int
    """Not the person's when earlier deals had left a computer player other contracts, or another score."""
    actions: tuple[Action, Action]


class Pair(NamedTuple):
    """A deal is None where that match has no finished deal of this number."""

    deals: tuple[Deal | None, Deal | None]

    @property
    def alike(self) -> bool:
        """Whether both began the same. They may not after a redeal, or a shorter kingdom of the free game."""
        one, other = self.deals
        return bool(one and other and (one.dealt, one.owner) == (other.dealt, other.owner))

    @property
    def parting(self) -> Parting | None:
        one, other = self.deals
        if one and other and self.alike:
            for after, ((seat, first), (_, second)) in enumerate(
                zip(one.history, other.history, strict=False)
            ):
                if first != second:
                    return Parting(after, seat, (first, second))
        return None


def side_by_side(one: Match, other: Match) -> list[Pair]:
    finished = ([deal for deal in match.deals if deal.over] for match in (one, other))
    return [Pair((first, second)) for first, second in zip_longest(*finished)]


def same_cards(one: Match, other: Match) -> bool:
    """By what was dealt, since a record need have no code."""
    shared = any(first.dealt == second.dealt for first, second in zip(one.deals, other.deals, strict=False))
    return shared and one.first_owner == other.first_owner
