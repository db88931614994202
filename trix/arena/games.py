"""One measurement each: a duplicate deal, a duplicate match, or a kingdom's choice of contracts."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from trix.ai.players import PLAYERS, move_seed
from trix.ai.preset import Player
from trix.arena.strangers import bookworm, gambler
from trix.game.actions import Action
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, left_after, smallest
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.rules import SEATS, Rules
from trix.game.shuffle import shuffled_hands
from trix.game.view import View


def at_random(view: View, seed: int = 0) -> Action:
    return random.Random(f"{seed} {len(view.history)} {view.hand}").choice(view.legal)


ENTRANTS: dict[str, Player] = {"random": at_random, **PLAYERS, "bookworm": bookworm, "gambler": gambler}


@dataclass(frozen=True)
class Contest:
    first: str
    second: str
    rules: Rules
    seed: int

    def duplicate(self, contract: Contract, number: int) -> float:
        """The first player's points less the table's mean, averaged over the ways to seat it."""
        return fmean(
            _edge(self._play(self._deal(f"{contract}/{number}", [contract]), table, number), side)
            for side, table in self._seatings()
        )

    def match(self, number: int) -> float:
        """The same over a whole match, in which the players name their own contracts."""
        edges = []
        for side, table in self._seatings():
            match = Match.start(self.rules, f"arena {self.seed}/match/{number}")
            while not match.over:
                if (seat := match.to_move) is None:
                    match.deal_next()
                elif len(legal := match.legal()) == 1:
                    match.apply(legal[0])
                else:
                    match.apply(table[seat](view := match.view(seat), move_seed(view)))
            edges.append(_edge(match.totals, side))
        return fmean(edges)

    def kingdom(self, number: int) -> float:
        """What the owner's side gains in a kingdom when the first player picks the contracts, not chance.

        The second player plays all the cards. Every hand is played in every contract, which gives the mean
        over all orders exactly, and nobody can read anything into the choice.
        """
        left = KINGDOM_CONTRACTS[self.rules.game]
        singly, table, gain = smallest(left), [ENTRANTS[self.second]] * len(SEATS), 0.0
        for turn in range(len(singly)):
            name, shares = f"kingdom/{number}/{turn}", dict.fromkeys(singly, -1 / len(singly))
            if left:
                chosen = ENTRANTS[self.first](View.of(self._deal(name, left), 0), self.seed + number)
                assert isinstance(chosen, Contract)
                left, shares[chosen] = left_after(left, chosen), shares.get(chosen, 0) + 1
            for contract, share in shares.items():
                points = self._play(self._deal(name, [contract]), table, number)
                gain += share * sum(points[seat] for seat in self.rules.side(0))
        return gain

    def _seatings(self) -> Iterator[tuple[tuple[int, ...], list[Player]]]:
        for side in dict.fromkeys(map(self.rules.side, SEATS)):
            yield side, [ENTRANTS[self.first if seat in side else self.second] for seat in SEATS]

    def _deal(self, name: str, available: Sequence[Contract]) -> Deal:
        return Deal(self.rules, shuffled_hands(f"arena {self.seed}/{name}", 0), 0, available)

    def _play(self, deal: Deal, table: Sequence[Player], number: int) -> tuple[int, ...]:
        while (seat := deal.to_move) is not None:
            legal = deal.legal()
            seed = (self.seed * 1_000_003 + number) * len(SEATS) + seat
            deal.apply(legal[0] if len(legal) == 1 else table[seat](View.of(deal, seat), seed))
        return deal.points


def _edge(points: Sequence[int], side: Sequence[int]) -> float:
    return fmean(points[seat] for seat in side) - fmean(points)
