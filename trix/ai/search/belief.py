"""Where the unseen cards probably lie, judging by what the other seats have chosen to do."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from trix.ai.networks.bidding import contract_values
from trix.ai.networks.policy import move_scores
from trix.ai.networks.position import Position
from trix.ai.search.proposal import Proposal
from trix.ai.search.sampling import Dealer, Reals, Unseen
from trix.ai.simulator import bits
from trix.ai.simulator.bits import Flags, Floats, Ints
from trix.contracts import Contract
from trix.view import View

# People do not play like the network, so no choice of theirs may rule a deal out. They are taken to follow
# it mostly, to follow it loosely now and then, and seldom to play anything at all: a share and a sharpness.
_MOODS = ((0.85, 1.0), (0.135, 0.25), (0.015, 0.001))
_POINTS_PER_CONTRACT_DOUBT = 12
_ROUNDS = 4
_LEAST_EFFECTIVE_SHARE = 0.04


@dataclass(frozen=True)
class Worlds:
    """Distinct guesses at the four hands, in an order that makes the first few a fair sample of them all."""

    hands: Ints
    _weights: Reals
    _squares: Reals
    _priorities: Reals

    @staticmethod
    def of(hands: Ints, weights: Reals, rng: np.random.Generator) -> Worlds:
        """Priority sampling: a heavy deal comes early and counts once, with its whole weight."""
        firsts, copies = _distinct(hands)
        summed, squares = (np.bincount(copies, w).astype(np.float64) for w in (weights, weights**2))
        priorities = summed / (1 - rng.random(len(firsts)))
        order = np.argsort(-priorities, kind="stable")[: np.count_nonzero(summed)]
        return Worlds(hands[:, firsts[order]], summed[order], squares[order], priorities[order])

    def __len__(self) -> int:
        return len(self._weights)

    def shares(self, count: int) -> tuple[Reals, Reals]:
        """For the first so many deals, the share of each in a mean and in that mean's variance."""
        own = self._weights[:count]
        weights = np.maximum(own, self._priorities[count] if count < len(self) else 0)
        variances = weights * (weights - own + self._squares[:count] / own)
        return weights / weights.sum(), variances / weights.sum() ** 2


def fresh_worlds(view: View, deals: int, rng: np.random.Generator) -> Worlds:
    """Before the contract is chosen, when nobody has given anything away."""
    unseen = Unseen.of(view, np.zeros(4, dtype=np.int64))
    return Worlds.of(unseen.hands(Dealer(unseen).draw(deals, rng)), np.ones(deals), rng)


def likely_worlds(position: Position, deals: int, rng: np.random.Generator) -> Worlds:
    """Importance sampling in rounds, each dealing the cards nearer to where the last found them likely."""
    unseen = Unseen.of(position.view, position.now.excluded[:, 0])
    dealers: list[Dealer | Proposal] = []
    holders, evidence = np.empty((0, *unseen.allowed.shape[1:]), dtype=np.bool_), np.empty((3, 0))
    for _ in range(_ROUNDS):
        dealers.append(Proposal(unseen, holders, evidence) if dealers else Dealer(unseen))
        drawn = dealers[-1].draw(deals // _ROUNDS, rng)
        holders = np.concatenate([holders, drawn])
        evidence = np.hstack([evidence, _log_likelihood(position, unseen.hands(drawn))])
    hands = unseen.hands(holders)
    drawn_by = np.logaddexp.reduce([dealer.log_chance(holders) for dealer in dealers], axis=0)
    weights = _tempered(evidence.sum(axis=0) - drawn_by)
    if position.view.rules.redeals:
        playable = ~_hopeless(position.contract, hands | position.played).any(axis=0)
        # A record made elsewhere may hold a deal that should have been thrown in.
        weights *= playable if playable.any() else 1
    return Worlds.of(hands, weights, rng)


def _distinct(hands: Ints) -> tuple[Ints, Ints]:
    """The index of one of each distinct deal, and for every deal the place of its like among those."""
    whole = np.ascontiguousarray(hands.T).view("V32").ravel()
    _, firsts, copies = np.unique(whole, return_index=True, return_inverse=True)
    return firsts, copies


def _log_likelihood(position: Position, hands: Ints) -> Reals:
    """By other seat and deal, how well its hand explains the contract, doubles and cards that it chose."""
    view = position.view
    firsts, copies = _distinct(hands)
    batch = position.opening(hands[:, firsts])
    total = np.zeros(batch.hands.shape)
    if view.owner != view.seat and len(view.available) > 1:
        values = contract_values(view.rules, view.available, batch.hands[view.owner]).T
        chosen = np.full(len(batch), view.available.index(position.contract))
        total[view.owner] += _log_chance(values / _POINTS_PER_CONTRACT_DOUBT, chosen)
    # A seat's choice depends on its own hand alone, and late in a deal many guesses share a hand.
    alike = [np.unique(hand, return_index=True, return_inverse=True)[1:] for hand in batch.hands]
    for seat, move in position.moves:
        if seat != view.seat and not position.doubles_hidden:
            distinct, like = alike[seat]
            some = batch.take(distinct)
            made = some.as_choice(np.full(len(some), move))
            total[seat] += _log_chance(move_scores(position.policy, some), made)[like]
        batch.play(np.full(len(batch), move))
    return np.delete(total, view.seat, axis=0)[:, copies]


def _log_chance(scores: Floats | Reals, chosen: Ints) -> Reals:
    behind = scores - scores.max(axis=1, keepdims=True)
    chance = np.zeros(len(scores))
    for share, sharpness in _MOODS:
        odds = np.exp(sharpness * behind)
        chance += share * odds[np.arange(len(odds)), chosen] / odds.sum(axis=1)
    return np.log(chance)


def _tempered(log_weights: Reals) -> Reals:
    """The weights, flattened if need be so that a handful of deals cannot outvote all the rest."""
    weights: Reals = np.exp(log_weights - log_weights.max())
    while weights.sum() ** 2 < _LEAST_EFFECTIVE_SHARE * len(weights) * (weights**2).sum():
        weights **= 0.9
    return weights


def _hopeless(contract: Contract, hands: Ints) -> Flags:
    """The hands that the ``redeals`` rule would have thrown in."""
    if contract is Contract.TRIX:
        twos = hands & bits.TWOS
        return np.asarray((bits.count(twos) >= 3) & ((twos | hands >> 1) & bits.TWOS == bits.TWOS))
    hearts_but_ace = hands & bits.HEARTS & ~bits.ACE_OF_HEARTS
    return np.asarray((hearts_but_ace == bits.KING_OF_HEARTS) & (Contract.KING in contract.parts))
