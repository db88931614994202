"""One measurement each: a duplicate deal, a duplicate match, or a kingdom's choice of contracts."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import NamedTuple

from trix.ai.players import PLAYERS, move_seed
from trix.ai.preset import ComputerPlayer, Policy, Preset
from trix.arena.strangers import bookworm, gambler
from trix.game.actions import Action
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, left_after, smallest
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.rules import SEATS, Rules
from trix.game.shuffle import shuffled_hands
from trix.game.view import View

_DEALS_AT_ONCE = 32


def at_random(view: View, seed: int = 0) -> Action:
    return random.Random(f"{seed} {len(view.history)} {view.hand}").choice(view.legal)


ENTRANTS: dict[str, ComputerPlayer] = {
    "random": at_random,
    **PLAYERS,
    "bookworm": bookworm,
    "gambler": gambler,
}


class _Board(NamedTuple):
    deal: Deal
    table: list[str]
    number: int


@dataclass(frozen=True)
class Contest:
    first: str
    second: str
    rules: Rules
    seed: int

    @property
    def deals_at_once(self) -> int:
        """How many deals to batch. Batching speeds up only the network, and would delay a searcher's log."""
        presets = [each for name in (self.first, self.second) if isinstance(each := ENTRANTS[name], Preset)]
        return _DEALS_AT_ONCE if max((each.policy for each in presets), default=0) is Policy.NETWORK else 1

    def duplicates(self, contract: Contract, numbers: Sequence[int]) -> list[float]:
        """For each deal, the first player's points less the table's mean, averaged over its seatings."""
        seatings = dict(self._seatings())
        boards = {
            (number, side): _Board(self._deal(f"{contract}/{number}", [contract]), table, number)
            for number in numbers
            for side, table in seatings.items()
        }
        self._play(list(boards.values()))
        return [fmean(_edge(boards[n, side].deal.points, side) for side in seatings) for n in numbers]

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
                    match.apply(ENTRANTS[table[seat]](view := match.view(seat), move_seed(view)))
            edges.append(_edge(match.totals, side))
        return fmean(edges)

    def kingdom(self, number: int) -> float:
        """What the owner's side gains in a kingdom when the first player picks the contracts, not chance.

        The second player plays all the cards. Every hand is played in every contract, which gives the mean
        over all orders exactly, and nobody can read anything into the choice.
        """
        left = KINGDOM_CONTRACTS[self.rules.game]
        singly, table, boards = smallest(left), [self.second] * len(SEATS), []
        for turn in range(len(singly)):
            name, shares = f"kingdom/{number}/{turn}", dict.fromkeys(singly, -1 / len(singly))
            if left:
                chosen = ENTRANTS[self.first](View.of(self._deal(name, left), 0), self.seed + number)
                assert isinstance(chosen, Contract)
                left, shares[chosen] = left_after(left, chosen), shares.get(chosen, 0) + 1
            for contract, share in shares.items():
                boards.append((share, _Board(self._deal(name, [contract]), table, number)))
        self._play([board for _, board in boards])
        return sum(share * board.deal.points[seat] for share, board in boards for seat in self.rules.side(0))

    def _seatings(self) -> Iterator[tuple[tuple[int, ...], list[str]]]:
        for side in dict.fromkeys(map(self.rules.side, SEATS)):
            yield side, [self.first if seat in side else self.second for seat in SEATS]

    def _deal(self, name: str, available: Sequence[Contract]) -> Deal:
        return Deal(self.rules, shuffled_hands(f"arena {self.seed}/{name}", 0), 0, available)

    def _play(self, boards: Sequence[_Board]) -> None:
        """Plays the boards side by side. Whoever is waited for at the most boards moves at all of them."""
        waiting: dict[str, list[tuple[_Board, int]]] = {self.first: [], self.second: []}
        while True:
            for board in boards:
                while (seat := board.deal.to_move) is not None and len(legal := board.deal.legal()) == 1:
                    board.deal.apply(legal[0])
                if seat is not None:
                    waiting[board.table[seat]].append((board, seat))
            name = max(waiting, key=lambda each: len(waiting[each]))
            turns, waiting[name], player = waiting[name], [], ENTRANTS[name]
            if not turns:
                return
            boards, views = [board for board, _ in turns], [View.of(b.deal, seat) for b, seat in turns]
            seeds = [(self.seed * 1_000_003 + board.number) * len(SEATS) + seat for board, seat in turns]
            choose = player.side_by_side if isinstance(player, Preset) else partial(map, player)
            for board, action in zip(boards, choose(views, seeds), strict=True):
                board.deal.apply(action)


def _edge(points: Sequence[int], side: Sequence[int]) -> float:
    return fmean(points[seat] for seat in side) - fmean(points)
