"""Plays that the table would shout at, judged apart from the engine, and positions that offer them."""

import random

from tests.builders import random_rules
from trix import Card, Contract, Double, View
from trix.game.cards import DECK, KING_OF_HEARTS, QUEENS
from trix.game.contracts import TRICK_CONTRACTS
from trix.game.deal import Deal
from trix.game.tricks import Trick


def _taker(view, card):
    return Trick(view.trick.leader, (*view.trick.cards, card)).taker


def _plain_honours(view, cards):
    return {card for card in cards if card in view.terms.stakes and card not in view.doubled}


def _unless_forced(view, blunders):
    return blunders if len(blunders) < len(view.legal) else set()


def honour_on_the_partner(view):
    last_on_partner = (
        view.rules.partnership and len(view.trick.cards) == 3 and view.trick.taker == view.seat ^ 2
    )
    free = any(card not in view.terms.stakes for card in view.legal)
    return _plain_honours(view, view.legal) if last_on_partner and free else set()


def eats_its_own_honour(view):
    if len(view.trick.cards) < 3 or all(card in view.terms.stakes for card in view.legal):
        return set()
    return {card for card in _plain_honours(view, view.legal) if _taker(view, card) == view.seat}


def keeps_the_king(view):
    if view.contract is not Contract.KING or KING_OF_HEARTS not in view.legal or not view.trick.cards:
        return set()
    partner_to_play = view.rules.partnership and len(view.trick.cards) < 2
    if partner_to_play or _taker(view, KING_OF_HEARTS) in view.rules.side(view.seat):
        return set()
    return set(view.legal) - {KING_OF_HEARTS}


def takes_an_honour(view):
    if len(view.trick.cards) < 3 or not any(card in view.terms.stakes for card in view.trick.cards):
        return set()
    return _unless_forced(view, {c for c in view.legal if _taker(view, c) in view.rules.side(view.seat)})


def leads_a_dead_suit(view):
    if view.trick.cards or not isinstance(view.legal[-1], Card):
        return set()
    dead = {card for card in view.legal if all(other.suit != card.suit for other in view.outstanding)}
    return dead if any(card not in dead and card not in view.terms.stakes for card in view.legal) else set()


def doubles_a_bare_queen(view):
    bare = [queen for queen in QUEENS if sum(card.suit == queen.suit for card in view.hand) == 1]
    return set(map(Double, bare)).intersection(view.legal)


KINDS = (
    honour_on_the_partner,
    eats_its_own_honour,
    keeps_the_king,
    takes_an_honour,
    leads_a_dead_suit,
    doubles_a_bare_queen,
)


def tempting_positions(deals, seed):
    """From random play under random rules: each kind, a view that offers it, and the actions of that kind."""
    rng = random.Random(seed)
    for _ in range(deals):
        deck, contract = rng.sample(DECK, 52), rng.choice([*TRICK_CONTRACTS, *[Contract.KING] * 8])
        deal = Deal(random_rules(rng), [deck[seat::4] for seat in range(4)], rng.randrange(4), [contract])
        deal.apply(contract)
        while not deal.over:
            if len(legal := deal.legal()) > 1:
                view = View.of(deal, deal.to_move)
                yield from ((kind, view, blunders) for kind in KINDS if (blunders := kind(view)))
            deal.apply(rng.choice(legal))
