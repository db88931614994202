"""Compares two people's matches on the same cards, deal by deal."""

from collections.abc import Iterable
from itertools import groupby, zip_longest
from typing import NamedTuple

from trix.cafes.fixture import Fixture
from trix.game.actions import Action, Double
from trix.game.deal import Deal
from trix.game.match import Match
from trix.statistics import Summary


class Divergence(NamedTuple):
    """The first action that differs. From there on the two were in different positions."""

    after: int
    """The number of actions that were the same."""
    seat: int
    """The seat that acted.

    A computer player can differ too, if earlier deals changed its contracts or score.
    """
    actions: tuple[Action, Action]


class DealPair(NamedTuple):
    """The same deal of two matches. A deal is None where that match has not finished it."""

    deals: tuple[Deal | None, Deal | None]

    @property
    def alike(self) -> bool:
        """True if both had the same hands and owner, which a redeal or the free game can prevent."""
        one, other = self.deals
        return bool(one and other and (one.dealt, one.owner) == (other.dealt, other.owner))

    @property
    def divergence(self) -> Divergence | None:
        one, other = self.deals
        if one and other and self.alike:
            for after, ((seat, first), (_, second)) in enumerate(
                zip(_in_order(one), _in_order(other), strict=False)
            ):
                if first != second:
                    return Divergence(after, seat, (first, second))
        return None


def _in_order(deal: Deal) -> list[tuple[int, Action]]:
    """The deal's history with the doubles of one turn sorted, since their order is no decision."""
    runs = groupby(deal.history, key=lambda turn: isinstance(turn[1], Double))
    return [turn for doubles, run in runs for turn in (sorted(run, key=str) if doubles else run)]


def side_by_side(one: Match, other: Match) -> list[DealPair]:
    finished = ([deal for deal in match.deals if deal.over] for match in (one, other))
    return [DealPair((first, second)) for first, second in zip_longest(*finished)]


def own_match(summaries: Iterable[Summary], friends: Summary) -> Summary | None:
    """The person's first match on a friend's cards, finished and on the same terms if there is one."""
    same_cards = (each for each in summaries if each.code and each.code == friends.code)
    own = (each for each in same_cards if not each.imported and each.id != friends.id)
    terms = Fixture.of(friends)
    return min(
        own, key=lambda each: (not each.over, Fixture.of(each) != terms, each.repeat, each.time), default=None
    )
