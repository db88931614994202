"""One measurement each: a duplicate deal, or a kingdom's choice of contracts."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from trix.actions import Action
from trix.ai.levels import Level, choose
from trix.contracts import KINGDOM_CONTRACTS, Contract
from trix.deal import Deal
from trix.rules import SEATS, Rules
from trix.shuffle import shuffled_hands
from trix.view import View

RANDOM = "random"
PLAYERS = (RANDOM, *(level.value for level in Level))


@dataclass(frozen=True)
class Contest:
    first: str
    second: str
    rules: Rules
    seed: int

    def duplicate(self, contract: Contract, number: int) -> float:
        """The first player's points less the table's mean, averaged over the ways to seat it."""
        edges = []
        for side in dict.fromkeys(self.rules.side(seat) for seat in SEATS):
            deal = self._deal(f"{contract} {number}", [contract])
            points = self._play(deal, [self.first if seat in side else self.second for seat in SEATS], number)
            edges.append(fmean(points[seat] for seat in side) - fmean(points))
        return fmean(edges)

    def kingdom(self, number: int) -> float:
        """What the owner's side gains in a kingdom when the first player picks the contracts, not chance.

        The second player plays all the cards. Every hand is played in every contract, which gives the mean
        over all orders exactly, and nobody can read anything into the choice.
        """
        contracts = KINGDOM_CONTRACTS[self.rules.game]
        left, gain = list(contracts), 0.0
        for turn in range(len(contracts)):
            name = f"kingdom {number} {turn}"
            chosen = _act(self.first, View.of(self._deal(name, left), 0), self.seed + number)
            assert isinstance(chosen, Contract)
            left.remove(chosen)
            for contract in contracts:
                points = self._play(self._deal(name, [contract]), [self.second] * len(SEATS), number)
                gain += sum(points[s] for s in self.rules.side(0)) * (
                    (contract is chosen) - 1 / len(contracts)
                )
        return gain

    def _deal(self, name: str, available: Sequence[Contract]) -> Deal:
        return Deal(
            self.rules, shuffled_hands(f"arena {self.seed}/{name.replace(' ', '/')}", 0), 0, available
        )

    def _play(self, deal: Deal, players: Sequence[str], number: int) -> tuple[int, ...]:
        while (seat := deal.to_move) is not None:
            legal = deal.legal()
            seed = (self.seed * 1_000_003 + number) * len(SEATS) + seat
            deal.apply(legal[0] if len(legal) == 1 else _act(players[seat], View.of(deal, seat), seed))
        return deal.points


def _act(player: str, view: View, seed: int) -> Action:
    if player == RANDOM:
        return random.Random(f"{seed} {len(view.history)} {view.hand}").choice(view.legal)
    return choose(Level(player), view, seed)
