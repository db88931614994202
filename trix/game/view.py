"""All that one seat may know, and nothing else."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from trix.game.actions import Action, Double
from trix.game.cards import DECK, Card, Suit
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, deal_count, left_after, smallest
from trix.game.deal import Deal, DealResult, Phase
from trix.game.rows import Rows
from trix.game.rules import SEATS, Rules
from trix.game.scoring import Score, add_up, points_by_seat
from trix.game.terms import Terms
from trix.game.tricks import Trick


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A value with no other seat's hidden cards and no match code, so whoever holds it cannot cheat."""

    seat: int
    rules: Rules
    earlier: tuple[DealResult, ...]
    """The deals of the match before this one."""
    owner: int
    available: tuple[Contract, ...]
    """The contracts that the owner had to choose from in this deal."""
    contract: Contract | None
    phase: Phase
    to_move: int | None
    legal: tuple[Action, ...]
    """The seat's legal actions, which are none unless it is its turn."""
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    history: tuple[tuple[int, Action], ...]
    """Every action of this deal, with its seat; the others' closed doubles only once they are shown."""
    doubled: Mapping[Card, int]
    """Every card known to be doubled, played or not, with its doubler."""
    face_up: Mapping[Card, int]
    """Unplayed cards that everyone sees, with their holders."""
    twos_withheld: bool
    """The twos were not shown, so one team was dealt all four."""
    trick: Trick
    tricks: tuple[Trick, ...]
    rows: Rows
    finishers: tuple[int, ...]
    scores: tuple[Score, ...]
    made_up: int = 0
    """How many of the history's first actions are made up, in a deal that was entered from its middle.

    They show which cards are gone and doubled. They show nobody's habits, voids or points.
    """
    stated_voids: tuple[frozenset[Suit], ...] = ()
    """The suits that each seat lacks after the made-up actions."""

    @staticmethod
    def of(deal: Deal, seat: int) -> View:
        history, doubled = deal.history, deal.doubled
        if deal.doubles_hidden:
            history = [(by, action) for by, action in history if by == seat or not isinstance(action, Double)]
            doubled = {card: by for card, by in doubled.items() if by == seat}
        return View(
            seat=seat,
            rules=deal.rules,
            earlier=deal.earlier,
            owner=deal.owner,
            available=deal.available,
            contract=deal.contract,
            phase=deal.phase,
            to_move=deal.to_move,
            legal=deal.legal() if deal.to_move == seat else (),
            hand=deal.known(seat),
            hand_sizes=tuple(map(len, deal.hands)),
            history=tuple(history),
            doubled=dict(doubled),
            face_up=dict(sorted(deal.face_up.items())),
            twos_withheld=deal.twos_withheld,
            trick=deal.trick,
            tricks=tuple(deal.tricks),
            rows=deal.rows,
            finishers=tuple(deal.finishers),
            scores=tuple(deal.scores),
            made_up=deal.made_up,
            stated_voids=deal.stated_voids,
        )

    def after(self, double: Double) -> View:
        """The seat's view once it has made one of its legal doubles. The turn is still its own."""
        doubled = {**self.doubled, double.card: self.seat}
        return replace(
            self,
            history=(*self.history, (self.seat, double)),
            doubled=doubled,
            face_up={} if self.rules.closed_doubling else dict(sorted(doubled.items())),
            legal=tuple(action for action in self.legal if action != double),
        )

    @property
    def doubles_hidden(self) -> bool:
        """The others' doubles are not in this view yet."""
        return self.rules.closed_doubling and self.phase is Phase.DOUBLING

    @property
    def terms(self) -> Terms:
        """The prices and rules of the contract, once it is named."""
        assert self.contract is not None
        return Terms.of(self.rules, self.contract)

    @property
    def points(self) -> tuple[int, ...]:
        """This deal's points so far."""
        return points_by_seat(self.scores)

    @property
    def totals(self) -> tuple[int, ...]:
        return add_up([*(result.points for result in self.earlier), self.points])

    @property
    def deal_number(self) -> int:
        """The number of this deal in the match, from 1."""
        return len(self.earlier) + 1

    @property
    def deal_count(self) -> int | None:
        return deal_count(self.rules)

    @property
    def kingdom_number(self) -> int:
        """The number of this kingdom in the match, from 1."""
        return len({self.owner, *(result.owner for result in self.earlier)})

    @property
    def left(self) -> tuple[Contract, ...]:
        """What the kingdom offers after this deal."""
        return left_after(self.available, self.contract) if self.contract else self.available

    @property
    def most_deals_left(self) -> int:
        """The most deals that can follow this one. Only in the free game can there be fewer."""
        whole = len(smallest(KINGDOM_CONTRACTS[self.rules.game]))
        here = len(smallest(self.left)) - (self.contract is None)
        return here + whole * (self.rules.kingdoms - self.kingdom_number)

    @property
    def is_last_deal(self) -> bool:
        """True if the match ends with this deal, so that first place matters more than points."""
        return bool(self.earlier) and not self.most_deals_left

    @property
    def real_tricks(self) -> tuple[Trick, ...]:
        """The finished tricks that were not made up."""
        cards = sum(isinstance(action, Card) for _, action in self.history[: self.made_up])
        return self.tricks[cards // len(SEATS) :]

    @property
    def last_trick(self) -> Trick | None:
        return self.tricks[-1] if self.real_tricks else None

    @property
    def played(self) -> frozenset[Card]:
        return frozenset(action for _, action in self.history if isinstance(action, Card))

    @property
    def outstanding(self) -> tuple[Card, ...]:
        """The cards in the other three hands, face-up ones included."""
        gone = self.played.union(self.hand)
        return tuple(card for card in DECK if card not in gone)

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """For each seat, the suits that it has failed to follow or was stated to lack."""
        voids = [set(suits) for suits in self.stated_voids or [frozenset[Suit]()] * len(SEATS)]
        for trick in (*self.real_tricks, self.trick):
            for seat, card in trick.plays:
                if card.suit != trick.suit:
                    voids[seat].add(trick.cards[0].suit)
        return tuple(map(frozenset, voids))
