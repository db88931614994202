"""A trick, and who takes it."""

from dataclasses import dataclass

from trix.game.cards import Card, Suit, of_suit


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    cards: tuple[Card, ...] = ()

    @property
    def suit(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def top(self) -> Card:
        """The card that is winning; the trick must not be empty."""
        return max(of_suit(self.cards, self.cards[0].suit))

    @property
    def taker(self) -> int:
        """Who takes the trick, or would if it ended now."""
        return (self.leader + self.cards.index(self.top)) % 4

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each seat with its card, in the order played."""
        return tuple(((self.leader + turn) % 4, card) for turn, card in enumerate(self.cards))
