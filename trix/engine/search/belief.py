"""Where the unseen cards probably lie, and how the other seats play, judging by what they have done."""

import numpy as np

from trix.engine.networks.bidding import contract_values
from trix.engine.networks.policy import move_scores
from trix.engine.networks.position import Position
from trix.engine.search.proposal import Proposal
from trix.engine.search.sampling import Dealer, Unseen
from trix.engine.search.worlds import Worlds
from trix.engine.simulator import bits
from trix.engine.simulator.batch import Batch
from trix.engine.simulator.bits import Flags, Floats, Ints, Reals
from trix.game.contracts import Contract, smallest
from trix.game.rules import SEATS
from trix.game.view import View

# How likely a seat is to play like the policy, and like each regular, before it has done anything.
_WAYS = np.array([0.5, 0.26, 0.1, 0.14])
# People play like none of them, so no choice may rule a deal out. A seat is taken to follow its way mostly,
# to follow it loosely now and then, and seldom to play anything at all: a share and a sharpness.
_MOODS = ((0.85, 1.0), (0.135, 0.25), (0.015, 0.001))
_POINTS_PER_CONTRACT_DOUBT = 12
_ROUNDS = 2
_LEAST_EFFECTIVE_SHARE = 0.06


def fresh_worlds(view: View, deals: int, rng: np.random.Generator) -> Worlds:
    """Before the contract is chosen, when nobody has given anything away."""
    unseen = Unseen.of(view, np.zeros(len(SEATS), dtype=np.int64))
    ways = _draw_ways(np.tile(np.log(_WAYS), (len(SEATS), deals, 1)), view.seat, rng)
    return Worlds.of(unseen.hands(Dealer(unseen).draw(deals, rng)), ways, np.ones(deals), rng)


def likely_worlds(position: Position, deals: int, rng: np.random.Generator) -> Worlds:
    """Importance sampling in rounds. The first deals by the network's guess, and the rest learn from it."""
    view = position.view
    unseen = Unseen.of(view, position.now.excluded[:, 0])
    dealers: list[Dealer | Proposal] = []
    holders = np.empty((0, *unseen.allowed.shape[1:]), dtype=np.bool_)
    fits = np.empty((len(SEATS), 0, len(_WAYS)))
    for _ in range(_ROUNDS):
        if dealers:
            dealers.append(Proposal(unseen, holders, _evidence(fits, view.seat)))
        else:
            dealers.append(Dealer(unseen, position.whereabouts()))
        drawn = dealers[-1].draw(-(-deals // _ROUNDS), rng)
        holders = np.concatenate([holders, drawn])
        fits = np.hstack([fits, _log_likelihood(position, unseen.hands(drawn)) + np.log(_WAYS)])
    hands = unseen.hands(holders)
    drawn_by = np.logaddexp.reduce([dealer.log_chance(holders) for dealer in dealers], axis=0)
    weights = _tempered(_evidence(fits, view.seat).sum(axis=0) - drawn_by)
    if view.rules.redeals:
        playable = ~thrown_in(position.contract, hands | position.played)
        # A record made elsewhere may hold a deal that should have been thrown in.
        weights *= playable if playable.any() else 1
    return Worlds.of(hands, _draw_ways(fits, view.seat, rng), weights, rng)


def thrown_in(contract: Contract, hands: Ints) -> Flags:
    """The deals that the ``redeals`` rule would throw in."""
    if contract is Contract.TRIX:
        twos = hands & bits.TWOS
        hopeless = (bits.count(twos) >= 3) & ((twos | hands >> 1) & bits.TWOS == bits.TWOS)
    else:
        hearts_but_ace = hands & bits.HEARTS & ~bits.ACE_OF_HEARTS
        hopeless = (hearts_but_ace == bits.KING_OF_HEARTS) & (Contract.KING in contract.parts)
    return np.asarray(hopeless.any(axis=0))


def _log_likelihood(position: Position, hands: Ints) -> Reals:
    """By seat, deal and way of playing: how well they explain the seat's contract, doubles and cards."""
    view, batch = position.view, position.opening(hands)
    total = np.zeros((*hands.shape, len(_WAYS)))
    # A seat's choice depends on its own hand alone, and late in a deal many guesses share a hand.
    alike = [np.unique(hand, return_index=True, return_inverse=True)[1:] for hand in hands]
    if view.owner != view.seat and len(view.available) > 1:
        distinct, like = alike[view.owner]
        rivals = tuple(dict.fromkeys([position.contract, *smallest(view.available)]))
        values = contract_values(view.rules, view.available, batch.hands[view.owner, distinct], rivals)
        total[view.owner] += _log_chance(values.T[:, :, None] / _POINTS_PER_CONTRACT_DOUBT, 0)[like]
    # While doubles are hidden, a pass says nothing of what was doubled before it.
    turns = []
    for seat, move in () if view.doubles_hidden else position.moves:
        if seat != view.seat:
            distinct, _ = alike[seat]
            choices = batch.choices()[distinct]
            deciding = np.flatnonzero(choices & (choices - 1))
            turns.append((seat, deciding, batch.take(distinct[deciding]), np.full(len(deciding), move)))
        batch.play(np.full(len(batch), move))
    if not any(len(deciding) for _, deciding, _, _ in turns):
        return total
    # The networks are asked about all the turns at once.
    asked = Batch.joined([some for _, _, some, _ in turns])
    made = asked.as_choice(np.hstack([moves for _, _, _, moves in turns]))
    chances = _log_chance(move_scores(position.networks.every_way, asked), made)
    by_hand = np.zeros_like(total)
    for seat, deciding, _, _ in turns:
        by_hand[seat, deciding] += chances[: len(deciding)]
        chances = chances[len(deciding) :]
    total += [by_hand[seat, like] for seat, (_, like) in enumerate(alike)]
    return total


def _evidence(fits: Reals, seat: int) -> Reals:
    """By other seat and deal, whichever way it plays."""
    any_way: Reals = np.logaddexp.reduce(fits, axis=2)
    return np.delete(any_way, seat, axis=0)


def _log_chance(scores: Floats | Reals, chosen: Ints | int) -> Reals:
    """From scores by deal, action and way to the chosen action's chance by deal and way."""
    # Few actions are open in any deal, and the arithmetic is done on those alone.
    deal, action = np.nonzero(np.isfinite(scores[:, :, 0]))
    firsts = np.searchsorted(deal, np.arange(len(scores)))
    top = np.maximum.reduceat(scores[deal, action], firsts)
    own, every = scores[np.arange(len(scores)), chosen] - top, scores[deal, action] - top[deal]
    chance = np.zeros(top.shape)
    for share, sharpness in _MOODS:
        chance += share * np.exp(sharpness * own) / np.add.reduceat(np.exp(sharpness * every), firsts)
    return np.log(chance)


def _draw_ways(log_odds: Reals, seat: int, rng: np.random.Generator) -> Ints:
    """By seat and deal. The seat that is thinking knows that it plays like the policy."""
    ways: Ints = (log_odds + rng.gumbel(size=log_odds.shape)).argmax(axis=2)
    ways[seat] = 0
    return ways


def _tempered(log_weights: Reals) -> Reals:
    """The weights, flattened if need be so that a handful of deals cannot outvote all the rest."""
    weights: Reals = np.exp(log_weights - log_weights.max())
    while weights.sum() ** 2 < _LEAST_EFFECTIVE_SHARE * len(weights) * (weights**2).sum():
        weights **= 0.9
    return weights
