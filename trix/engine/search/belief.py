"""Where the unseen cards probably lie, and how the other seats play, judging by what they have done."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from trix.engine.networks.policy import STYLE_SHARES
from trix.engine.networks.simulated_view import SimulatedView
from trix.engine.search.proposal import Proposal
from trix.engine.search.replay import Replay
from trix.engine.search.sampling import Dealer, Unseen
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Flags, Ints, Reals
from trix.game.contracts import Contract
from trix.game.rules import SEATS
from trix.game.view import View

# A seat's moves are not independent evidence, so their likelihood is raised to this power.
_LIKELIHOOD_POWER = 0.7
_WEIGHED_PER_KEPT = 2
# A learnt proposal can miss a whole kind of deal, so this share is still dealt evenly.
_DEFENSIVE_SHARE = 0.25
_LEAST_EFFECTIVE_SHARE = 0.06
# Where every layout is counted, this much of the weight is spread evenly, so that each of them matters.
_EVEN_SHARE = 0.02


class SampledDeals(NamedTuple):
    """Distinct guesses at what a seat cannot see. The last axis of each array is the deal."""

    hands: Ints
    styles: Ints
    """How each seat plays: see :mod:`trix.engine.networks.policy`."""
    weights: Reals
    """These add up to the effective number of deals, so that rounds can be put together."""
    variances: Reals
    """Each deal's weight in the variance of a weighted sum."""


def fresh_deals(view: View, deals: int, rng: np.random.Generator) -> SampledDeals:
    """Guesses from before the contract is chosen, when nobody has given anything away."""
    unseen = Unseen.of(view, np.zeros(len(SEATS), dtype=np.int64))
    styles = _draw_styles(np.tile(np.log(STYLE_SHARES), (len(SEATS), deals, 1)), view.seat, rng)
    return SampledDeals(unseen.hands(Dealer(unseen).draw(deals, rng)), styles, np.ones(deals), np.ones(deals))


class Belief:
    """Draws deals by importance sampling. Each draw learns from the earlier ones where to look."""

    def __init__(self, position: SimulatedView) -> None:
        self._position, self._seat = position, position.view.seat
        self._replay = Replay(position)
        self._unseen = Unseen.of(position.view, position.now.excluded[:, 0])
        self._dealer = Dealer(self._unseen)
        self._holders = np.empty((0, *self._unseen.allowed.shape[1:]), dtype=np.bool_)
        self._evidence = np.empty((len(SEATS) - 1, 0))

    def layouts(self) -> int:
        """The number of ways in which the unseen cards can lie."""
        return self._dealer.count()

    def every_layout(self) -> tuple[Ints, Reals]:
        """The hands of each possible layout, by seat and layout, and its chance."""
        hands = self._unseen.hands(self._dealer.every_deal())
        hands = hands[:, self._playable(hands)]
        log_weights = _evidence(self._replay.log_likelihood(hands), self._seat).sum(axis=0)
        weights = np.exp(log_weights - log_weights.max())
        return hands, (1 - _EVEN_SHARE) * weights / weights.sum() + _EVEN_SHARE / len(weights)

    def draw(self, deals: int, rng: np.random.Generator) -> SampledDeals:
        """At most so many deals, picked from a larger number that are weighed against the others' play."""
        weighed = _WEIGHED_PER_KEPT * deals
        dealers: dict[Dealer | Proposal, int] = {self._dealer: weighed}
        if len(self._holders):
            plain = int(np.ceil(_DEFENSIVE_SHARE * weighed))
            dealers = {
                self._dealer: plain,
                Proposal(self._unseen, self._holders, self._evidence): weighed - plain,
            }
        holders = np.concatenate([dealer.draw(count, rng) for dealer, count in dealers.items()])
        drawn_by = [dealer.log_chance(holders) + np.log(count) for dealer, count in dealers.items()]
        hands = self._unseen.hands(holders)
        fits = self._replay.log_likelihood(hands)
        evidence = _evidence(fits, self._seat)
        self._holders = np.concatenate([self._holders, holders])
        self._evidence = np.hstack([self._evidence, evidence])
        weights = _tempered(evidence.sum(axis=0) - np.logaddexp.reduce(drawn_by)) * self._playable(hands)
        return _thinned(hands, _draw_styles(fits, self._seat, rng), weights, deals, rng)

    def _playable(self, hands: Ints) -> Flags:
        """The deals that were not thrown in. A record made elsewhere may hold one that should have been."""
        position = self._position
        redeals = position.view.rules.redeals and not position.view.made_up
        playable = ~(thrown_in(position.contract, hands | position.played) & redeals)
        return playable if playable.any() else ~playable


def thrown_in(contract: Contract, hands: Ints) -> Flags:
    """The deals that the ``redeals`` rule would throw in."""
    if contract is Contract.TRIX:
        twos = hands & bits.TWOS
        hopeless = (bits.count(twos) >= 3) & ((twos | hands >> 1) & bits.TWOS == bits.TWOS)
    else:
        hearts_but_ace = hands & bits.HEARTS & ~bits.ACE_OF_HEARTS
        hopeless = (hearts_but_ace == bits.KING_OF_HEARTS) & (Contract.KING in contract.parts)
    return np.asarray(hopeless.any(axis=0))


def _evidence(fits: Reals, seat: int) -> Reals:
    """The log chance of what each other seat has done, in whichever style, by other seat and deal."""
    any_style: Reals = _LIKELIHOOD_POWER * np.logaddexp.reduce(fits, axis=2)
    return np.delete(any_style, seat, axis=0)


def _draw_styles(log_odds: Reals, seat: int, rng: np.random.Generator) -> Ints:
    """A style by seat and deal. The seat that is thinking knows that it plays like the policy."""
    styles: Ints = (log_odds + rng.gumbel(size=log_odds.shape)).argmax(axis=2)
    styles[seat] = 0
    return styles


def _tempered(log_weights: Reals) -> Reals:
    """The weights, flattened if need be so that a handful of deals cannot outvote all the rest."""
    weights: Reals = np.exp(log_weights - log_weights.max())
    while weights.sum() ** 2 < _LEAST_EFFECTIVE_SHARE * len(weights) * (weights**2).sum():
        weights **= 0.9
    return weights


def _thinned(hands: Ints, styles: Ints, weights: Reals, most: int, rng: np.random.Generator) -> SampledDeals:
    """Priority sampling: a heavy deal is kept with its whole weight, and light ones stand for one another."""
    whole = np.ascontiguousarray(np.vstack([hands, styles]).T).view("V64").ravel()
    _, firsts, copies = np.unique(whole, return_index=True, return_inverse=True)
    summed, squares = np.bincount(copies, weights), np.bincount(copies, weights**2)
    priorities = summed / (1 - rng.random(len(firsts)))
    order = np.argsort(-priorities, kind="stable")[: np.count_nonzero(summed)]
    kept, own = order[:most], summed[order[:most]]
    raised = np.maximum(own, priorities[order[most]] if most < len(order) else 0)
    variances = raised * (raised - own + squares[kept] / own)
    scale = raised.sum() / variances.sum()
    return SampledDeals(hands[:, firsts[kept]], styles[:, firsts[kept]], raised * scale, variances * scale**2)
