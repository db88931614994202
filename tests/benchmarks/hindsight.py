"""What one move gains over another against these very opponents, with most of the luck taken out."""

import random
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

from trix.ai import PLAYERS, Level
from trix.engine.networks.network import shipped
from trix.engine.networks.policy import move_scores
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import card_set
from trix.engine.simulator.bridge import move_of, start
from trix.game.deal import Deal
from trix.game.rules import SEATS
from trix.game.view import View

HARD = PLAYERS[Level.HARD]
_SWAPS_PER_DEAL = 5


class Hindsight:
    """Averages over deals in which the opponents would have played exactly as they did.

    They come from a Metropolis walk that starts at the true deal, so it is unbiased from its first step.
    """

    def __init__(self, opponent, side, seed, deals):
        self._opponent, self._side, self._seed, self._deals = opponent, side, seed, deals
        self._rng = random.Random(seed)

    def edges(self, deal, actions):
        points = self.points(deal, actions).mean(axis=1)
        return dict(zip(actions, points[:, self._side].mean(axis=1) - points.mean(axis=1), strict=True))

    def points(self, deal, actions):
        """By action, guess and seat, with Hard in the side's seats from then on."""
        stages = [start([deal.terms], deal.owner, _sets([deal.dealt]))]
        for action in deal.actions[1:]:
            stages.append(stages[-1].take([0]))
            stages[-1].play(np.array([move_of(action)]))
        past = Batch.joined(stages)
        guesses = []
        for _ in range(self._deals):
            for _ in range(_SWAPS_PER_DEAL):
                deal = self._swapped(deal, past) or deal
            guesses.append(deal)
        seeds = [self._rng.getrandbits(32) for _ in guesses]
        deals = [guess.rewound(len(guess.history)) for guess in guesses * len(actions)]
        batch = past.take(np.full(len(deals), -1))
        batch.hands = _sets(deal.hands for deal in deals)
        self._play_out(deals, batch, [action for action in actions for _ in guesses], seeds * len(actions))
        return np.array([deal.points for deal in deals]).reshape(len(actions), -1, len(SEATS))

    def _swapped(self, deal, past):
        """With a card exchanged between two opponents, if that changes nothing that they have done."""
        pair = self._rng.sample([seat for seat in SEATS if seat not in self._side], 2)
        if not all(deal.hands[seat] for seat in pair):
            return None
        one, other = (self._rng.choice(deal.hands[seat]) for seat in pair)
        hands = [[{one: other, other: one}.get(card, card) for card in hand] for hand in deal.dealt]
        again, views, held = Deal(deal.rules, hands, deal.owner, deal.available), {}, []
        for stage, (seat, action) in enumerate(deal.history):
            if action not in (legal := again.legal()):
                return None
            if seat in pair and len(legal) > 1:
                views[stage] = View.of(again, seat)
                held.append(list(map(tuple, again.hands)))
            again.apply(action)
        batch = None
        if views and self._opponent is HARD:
            batch = past.take(np.array(list(views)) - 1)
            batch.hands = _sets(held)
        with _weighed_together(batch, list(views.values())):
            same = all(self._opponent(view, self._seed) == deal.history[n][1] for n, view in views.items())
        return again if same else None

    def _play_out(self, deals, batch, actions, seeds):
        while True:
            batch.play(np.array(list(map(move_of, actions))))
            for deal, action in zip(deals, actions, strict=True):
                deal.apply(action)
            if not (going := np.flatnonzero(~batch.over).tolist()):
                return
            batch, deals, seeds = batch.take(going), [deals[n] for n in going], [seeds[n] for n in going]
            views = [View.of(deal, deal.to_move) for deal in deals]
            players = [HARD if view.seat in self._side else self._opponent for view in views]
            asked = [n for n, view in enumerate(views) if players[n] is HARD and len(view.legal) > 1]
            with _weighed_together(batch.take(asked) if asked else None, [views[n] for n in asked]):
                actions = [
                    player(view, seed) for player, view, seed in zip(players, views, seeds, strict=True)
                ]


def _sets(tables):
    return np.ascontiguousarray(np.array([list(map(card_set, hands)) for hands in tables]).T)


@contextmanager
def _weighed_together(batch, views):
    """Hard answers these views as ever, but from one pass of its network over their batch."""
    positions = {}
    if batch:
        scores = move_scores(shipped(batch.family).policy, batch)[:, :, 0].tolist()
        moves = [{move_of(action): action for action in view.legal} for view in views]
        copies = batch.take(np.repeat(np.arange(len(views)), list(map(len, moves))))
        choices = iter(copies.as_choice(np.array([move for each in moves for move in each])).tolist())
        for view, by_move, actions in zip(views, scores, moves, strict=True):
            positions[id(view)] = SimpleNamespace(
                scores={action: by_move[move] for move, action in actions.items()}.copy,
                stand_ins={action: actions[next(choices)] for action in view.legal}.copy,
            )
    with patch("trix.ai.hard.Position", lambda view: positions[id(view)]):
        yield
