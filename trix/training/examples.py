"""Positions with the move that Medium makes in each, for a network to imitate."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields

import numpy as np

from trix.ai.features import observe, slots_of
from trix.ai.rules_of_thumb import medium
from trix.ai.simulator import bits
from trix.ai.simulator.bits import Ints
from trix.ai.simulator.bridge import move_of, start
from trix.cards import DECK
from trix.contracts import Contract
from trix.deal import Deal
from trix.rules import Rules
from trix.view import View

_DEALS_AT_ONCE = 100
_HOUSE_RULE_CHANCE = 0.25
# Some moves are random, so that the examples cover positions that only another player would bring about.
_STRAY_CHANCE = 0.08


@dataclass
class Examples:
    """The last axis of every array is the position."""

    planes: Ints
    table: Ints
    slots: Ints
    chosen: Ints


def mediums_moves(contracts: Sequence[Contract], deals: int, rng: np.random.Generator) -> Examples:
    """Every real choice in about so many deals, shared between the contracts."""
    parts = [
        part
        for number in range(max(deals // _DEALS_AT_ONCE, 1))
        for part in _play(_house_rules(rng), contracts[number % len(contracts)], rng)
    ]
    return Examples(*(np.concatenate([vars(p)[f.name] for p in parts], axis=-1) for f in fields(Examples)))


def _house_rules(rng: np.random.Generator) -> Rules:
    partnership, undoubled, forced_king, open_hearts, show_twos = rng.random(5) < _HOUSE_RULE_CHANCE
    return Rules(
        partnership=bool(partnership),
        doubling=not undoubled,
        forced_king=bool(forced_king),
        open_hearts=bool(open_hearts),
        show_twos=bool(show_twos),
    )


def _play(rules: Rules, contract: Contract, rng: np.random.Generator) -> Iterator[Examples]:
    """Medium plays in the rules core, and the simulator follows to give the network's inputs."""
    hands = bits.deal_hands(rng, _DEALS_AT_ONCE)
    batch = start(rules, contract, 0, hands)
    deals = [_core_deal(rules, contract, four) for four in hands.T]
    while deals:
        favourites, played = np.array([_take_turn(deal, rng) for deal in deals]).T
        choices, seen = batch.choices(), observe(batch)
        chosen = bits.lowest(slots_of(bits.BIT[batch.as_choice(favourites)], seen.ranked))
        real = choices & (choices - 1) != 0
        yield Examples(
            seen.planes[:, real], seen.table[real], slots_of(choices, seen.ranked)[real], chosen[real]
        )
        batch.play(played)
        going = np.flatnonzero(~batch.over)
        batch, deals = batch.take(going), [deals[index] for index in going]


def _core_deal(rules: Rules, contract: Contract, hands: Ints) -> Deal:
    held = bits.unpack(hands)[:, bits.MOVE_OF_CARD]
    deal = Deal(rules, [[DECK[index] for index in np.flatnonzero(hand)] for hand in held], 0, [contract])
    deal.apply(contract)
    return deal


def _take_turn(deal: Deal, rng: np.random.Generator) -> tuple[int, int]:
    """Medium's move, and the one that was made."""
    assert deal.to_move is not None
    legal = deal.legal()
    favourite = action = legal[0]
    if len(legal) > 1:
        favourite = medium(View.of(deal, deal.to_move))
        action = legal[rng.integers(len(legal))] if rng.random() < _STRAY_CHANCE else favourite
    deal.apply(action)
    return move_of(favourite), move_of(action)
