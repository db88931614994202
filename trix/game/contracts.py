"""The contracts, how they combine, and which of them a kingdom offers."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from enum import StrEnum
from functools import cache
from itertools import combinations

from trix.game.cards import ACE_OF_HEARTS, KING_OF_HEARTS, THREE, TWO, Card, Suit, of_suit
from trix.game.rules import Game, Rules


class Contract(StrEnum):
    """Iterating gives these six. A combination is a Contract too: ``Contract("king+diamonds")``."""

    KING = "king"
    QUEENS = "queens"
    DIAMONDS = "diamonds"
    LTOOSH = "ltoosh"
    COMPLEX = "complex"
    TRIX = "trix"

    @staticmethod
    def of(parts: Iterable[Contract]) -> Contract:
        """Return the contract that combines these, in whatever order they come."""
        return Contract("+".join(parts))

    @property
    def parts(self) -> tuple[Contract, ...]:
        """The contracts of a classic kingdom that this one uses up."""
        return _parts(self)

    @classmethod
    def _missing_(cls, value: object) -> Contract | None:
        words = sorted(value.split("+")) if isinstance(value, str) else []
        return next((each for each in TRICK_CONTRACTS if sorted(each.parts) == words), None)

    def __reduce_ex__(self, protocol: object) -> tuple[type[Contract], tuple[str]]:
        # Some Pythons pickle a member by its name, under which a combination cannot be found.
        return Contract, (self.value,)


_SIMPLE = (Contract.KING, Contract.QUEENS, Contract.DIAMONDS, Contract.LTOOSH)


def _combination(parts: tuple[Contract, ...]) -> Contract:
    contract = str.__new__(Contract, "+".join(parts))
    contract._value_, contract._name_ = "+".join(parts), "|".join(part.name for part in parts)
    return contract


@cache
def _parts(contract: Contract) -> tuple[Contract, ...]:
    return _SIMPLE if contract is Contract.COMPLEX else tuple(map(Contract, contract.split("+")))


TRICK_CONTRACTS = (
    *_SIMPLE,
    *(_combination(parts) for size in (2, 3) for parts in combinations(_SIMPLE, size)),
    Contract.COMPLEX,
)
KINGDOM_CONTRACTS = {
    Game.CLASSIC: (*_SIMPLE, Contract.TRIX),
    Game.COMPLEX: (Contract.COMPLEX, Contract.TRIX),
    Game.FREE: (*TRICK_CONTRACTS, Contract.TRIX),
}
"""What the owner of a new kingdom may name."""


def left_after(available: Iterable[Contract], chosen: Contract) -> tuple[Contract, ...]:
    """What the kingdom still offers once ``chosen`` has been named."""
    return tuple(contract for contract in available if set(contract.parts).isdisjoint(chosen.parts))


def smallest(available: Collection[Contract]) -> tuple[Contract, ...]:
    """Return the contracts that contain no other, so that each part left in a kingdom comes once."""
    return tuple(c for c in available if not any(set(other.parts) < set(c.parts) for other in available))


def deal_count(rules: Rules) -> int | None:
    """The length of a match; None in the free game, where the owners decide it."""
    return None if rules.game is Game.FREE else most_deals(rules)


def most_deals(rules: Rules) -> int:
    return rules.kingdoms * len(smallest(KINGDOM_CONTRACTS[rules.game]))


def hopeless_cards(contract: Contract, hand: Collection[Card]) -> tuple[Card, ...]:
    """The cards that throw this hand in under the ``redeals`` rule; none for a playable hand."""
    if contract is Contract.TRIX:
        twos = [card for card in hand if card.rank == TWO]
        threes = [Card.of(THREE, suit) for suit in Suit if Card.of(TWO, suit) not in twos]
        if len(threes) <= 1 and all(three in hand for three in threes):
            return tuple(sorted(twos + threes))
    elif Contract.KING in contract.parts:
        hearts = sorted(of_suit(hand, Suit.HEARTS))
        if hearts in ([KING_OF_HEARTS], [KING_OF_HEARTS, ACE_OF_HEARTS]):
            return tuple(hearts)
    return ()
