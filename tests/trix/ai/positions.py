"""Deals in progress for the tests of the computer players."""

import random

from tests.builders import random_rules
from trix.game.cards import DECK, Card
from trix.game.contracts import Contract, hopeless_cards
from trix.game.deal import Deal
from trix.game.refusals import IllegalActionError


def deal_in_progress(seed, contract, actions, rules=None):
    """A deal played at random for about so many actions, and stopped where the seat to move has a choice."""
    rng = random.Random(seed)
    while True:
        deck = rng.sample(DECK, 52)
        hands = [deck[seat::4] for seat in range(4)]
        available = dict.fromkeys([contract, Contract.TRIX, Contract.QUEENS])
        deal = Deal(rules or random_rules(rng), hands, rng.randrange(4), list(available))
        if any(hopeless_cards(contract, hand) for hand in hands):
            continue
        while not deal.over and (len(deal.history) < actions or len(deal.legal()) == 1):
            deal.apply(rng.choice(deal.legal()) if deal.contract else contract)
        if not deal.over:
            return deal


def replayed_with(deal, hands):
    """The same actions in a deal where the seats now hold these cards. It raises if one becomes illegal."""
    played = [[a for by, a in deal.history if by == seat and isinstance(a, Card)] for seat in range(4)]
    dealt = [[*hand, *gone] for hand, gone in zip(hands, played, strict=True)]
    other = Deal(deal.rules, dealt, deal.owner, deal.available)
    for action in deal.actions:
        other.apply(action)
    return other


def with_unseen_cards_moved(deal, rng):
    """Swap hidden cards between the other seats, keeping every swap after which the play is still legal."""
    for _ in range(25):
        hands = [list(hand) for hand in deal.hands]
        one, other = rng.sample([s for s in range(4) if s != deal.to_move and hands[s]], 2)
        i, j = rng.randrange(len(hands[one])), rng.randrange(len(hands[other]))
        if {hands[one][i], hands[other][j]}.isdisjoint(deal.face_up):
            hands[one][i], hands[other][j] = hands[other][j], hands[one][i]
            try:
                other_deal = replayed_with(deal, hands)
            except IllegalActionError:
                continue
            if other_deal.twos_withheld == deal.twos_withheld:
                deal = other_deal
    return deal
