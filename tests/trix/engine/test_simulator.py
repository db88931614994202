"""The batch simulator is a second copy of the rules, held here to the first."""

import random

import numpy as np
import pytest

from tests.builders import random_rules
from trix.engine.simulator import bits
from trix.engine.simulator.bits import card_set
from trix.engine.simulator.bridge import move_of, start
from trix.game.cards import DECK, TWO
from trix.game.contracts import TRICK_CONTRACTS, Contract
from trix.game.deal import Deal
from trix.game.view import View


def random_deal(rng, contract, rules):
    # Sorting part of the deck gives long suits and voids, or one seat many twos, where the odd rules bite.
    deck = rng.sample(DECK, 52)
    cut = rng.choice((0, 0, 26, 45))
    deck[:cut] = sorted(deck[:cut], key=lambda card: card.rank != TWO if contract is Contract.TRIX else card)
    deal = Deal(rules, [deck[n : n + 13] for n in range(0, 52, 13)], rng.randrange(4), [contract])
    deal.apply(contract)
    return deal


def one_batch(deals):
    """Its arrays lie by columns, as those picked out of others often do."""
    parts = [start([d.terms], d.owner, np.array([[card_set(h)] for h in d.hands])) for d in deals]
    fields = {name: np.concatenate([vars(part)[name] for part in parts], axis=-1) for name in vars(parts[0])}
    return type(parts[0])(**{name: np.asfortranarray(array) for name, array in fields.items()})


def placed(batch):
    """The unplayed cards that the simulator knows three seats not to hold."""
    a, b, c, d = batch.excluded
    return (a & b & (c | d) | c & d & (a | b)) & np.bitwise_or.reduce(batch.hands)


def hold_to_the_core(deals, rng):
    batch = one_batch(deals)
    while deals:
        assert batch.turn.tolist() == [deal.to_move for deal in deals]
        assert batch.legal().tolist() == [sum(1 << move_of(a) for a in deal.legal()) for deal in deals]
        actions = [rng.choice(deal.legal()) for deal in deals]
        moves = np.array([move_of(action) for action in actions])
        assert not (batch.choices() & ~batch.legal()).any()
        assert (bits.BIT[batch.as_choice(moves)] & batch.choices()).all()
        batch.play(moves)
        for deal, action in zip(deals, actions, strict=True):
            deal.apply(action)
        assert batch.points.T.tolist() == [list(deal.points) for deal in deals]
        assert batch.over.tolist() == [deal.over for deal in deals]
        assert not (batch.hands & batch.excluded).any()
        for deal, known in zip(deals, placed(batch).tolist(), strict=True):
            # Later on, voids and passes place more cards than lie face up.
            if len(deal.history) < 8 and not deal.tricks:
                assert known & ~bits.JACKS == card_set(View.of(deal, 0).face_up)
        batch, deals = batch.take(np.flatnonzero(~batch.over)), [deal for deal in deals if not deal.over]


@pytest.mark.parametrize("contracts", [[Contract.TRIX] * 80, TRICK_CONTRACTS * 16], ids=["rows", "tricks"])
def test_a_mixed_batch_agrees_with_the_core_at_every_step_under_rules_drawn_from_every_option(contracts):
    rng = random.Random(1)
    hold_to_the_core([random_deal(rng, contract, random_rules(rng)) for contract in contracts], rng)


def test_squeezing_renumbers_cards_by_their_order_and_can_be_undone():
    rng = np.random.default_rng(2)
    moves = rng.choice(bits.MOVE_OF_CARD, 500)
    ranked = rng.integers(0, 1 << 62, 500) & bits.CARDS | bits.BIT[moves]
    slots = [
        move // 16 * 16 + sum(live >> lower & 1 for lower in range(move // 16 * 16, move))
        for move, live in zip(moves.tolist(), ranked.tolist(), strict=True)
    ]
    assert (bits.squeeze(bits.BIT[moves], ranked) == bits.BIT[slots]).all()
    assert (bits.unsqueeze_move(np.array(slots), ranked) == moves).all()
