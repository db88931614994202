"""Positions with the move that each regular makes in them, for a network to imitate."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields

import numpy as np

from trix.engine.networks.features import observe, slots_of
from trix.engine.simulator import bits
from trix.engine.simulator.bits import Ints
from trix.engine.simulator.bridge import move_of, start
from trix.game.cards import DECK
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.terms import Terms
from trix.game.view import View
from trix.training.deals import random_terms
from trix.training.regulars import REGULARS

_DEALS_AT_ONCE = 200
# Some moves are random, so that the examples cover positions that only another player would bring about.
_STRAY_CHANCE = 0.06


@dataclass
class Examples:
    """The last axis of every array is the position."""

    planes: Ints
    table: Ints
    slots: Ints
    chosen: Ints
    """By regular."""


def regulars_moves(contracts: Mapping[Contract, float], deals: int, rng: np.random.Generator) -> Examples:
    """Every real choice in so many deals."""
    terms = [random_terms(contracts, rng) for _ in range(deals)]
    parts = [
        part for n in range(0, deals, _DEALS_AT_ONCE) for part in _play(terms[n : n + _DEALS_AT_ONCE], rng)
    ]
    return Examples(*(np.concatenate([vars(p)[f.name] for p in parts], axis=-1) for f in fields(Examples)))


def _play(terms: list[Terms], rng: np.random.Generator) -> Iterator[Examples]:
    """The regulars play in the rules core, and the simulator follows to give the network's inputs."""
    hands = bits.deal_hands(rng, len(terms))
    batch = start(terms, 0, hands)
    deals = [_core_deal(each, four) for each, four in zip(terms, hands.T, strict=True)]
    while deals:
        *favourites, played = np.array([_take_turn(deal, rng) for deal in deals]).T
        choices, seen = batch.choices(), observe(batch)
        slots = np.array([slots_of(bits.BIT[batch.as_choice(moves)], seen.ranked) for moves in favourites])
        real = choices & (choices - 1) != 0
        offered = slots_of(choices, seen.ranked)
        yield Examples(seen.planes[:, real], seen.table[real], offered[real], bits.lowest(slots)[:, real])
        batch.play(played)
        going = np.flatnonzero(~batch.over)
        batch, deals = batch.take(going), [deals[index] for index in going]


def _core_deal(terms: Terms, hands: Ints) -> Deal:
    held = [np.flatnonzero(hand) for hand in bits.unpack(hands)[:, bits.MOVE_OF_CARD]]
    deal = Deal(terms.rules, [[DECK[index] for index in hand] for hand in held], 0, [terms.contract])
    deal.apply(terms.contract)
    return deal


def _take_turn(deal: Deal, rng: np.random.Generator) -> list[int]:
    """Each regular's move, and the one that was made."""
    assert deal.to_move is not None
    legal = deal.legal()
    favourites = [legal[0]] * len(REGULARS)
    if len(legal) > 1:
        view = View.of(deal, deal.to_move)
        favourites = [regular(view) for regular in REGULARS]
    # Medium comes first, and makes half of the moves.
    pool = legal if rng.random() < _STRAY_CHANCE else [favourites[0], *favourites]
    action = pool[int(rng.random() * len(pool))]
    deal.apply(action)
    return [*map(move_of, favourites), move_of(action)]
