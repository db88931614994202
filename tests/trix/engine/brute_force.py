"""Endings worked out with the rules core alone, to hold the engine to."""

import copy
import random
from itertools import combinations
from statistics import fmean

from tests.builders import random_rules
from tests.trix.ai.positions import replayed_with
from trix import Contract, IllegalActionError, View
from trix.game.cards import DECK
from trix.game.contracts import TRICK_CONTRACTS, hopeless_cards
from trix.game.deal import Deal, DealResult
from trix.game.scoring import add_up, places, side_points


def endings(seed, last_deal=False):
    """Random play under random rules, stopped where the seat to move chooses between its last two cards."""
    rng = random.Random(seed)
    while True:
        rules, deck = random_rules(rng), rng.sample(DECK, 52)
        contract = rng.choice([*TRICK_CONTRACTS, Contract.QUEENS, Contract.COMPLEX, *[Contract.TRIX] * 3])
        deal = Deal(rules, [deck[seat::4] for seat in range(4)], rng.randrange(4), [contract])
        if any(hopeless_cards(contract, hand) for hand in deal.dealt):
            continue
        while not deal.over and not (len(deal.legal()) == 2 and max(map(len, deal.hands)) == 2):
            deal.apply(rng.choice(deal.legal()))
        if deal.over:
            continue
        if last_deal:
            # The earlier deals leave the seats close enough for this ending to decide the match.
            close = tuple(5 * rng.randint(-8, 8) - points for points in deal.points)
            owners = [(deal.owner + turn) % 4 for turn in range(rules.kingdoms)]
            deal.earlier = tuple(
                DealResult(owner, contract, close if owner == deal.owner else (0,) * 4) for owner in owners
            )
        yield deal


def layouts(deal):
    """Every deal that looks the same from the seat to move."""
    view = View.of(deal, deal.to_move)

    def split(cards, seat):
        if seat == 4:
            yield []
        elif seat == view.seat:
            yield from ([view.hand, *rest] for rest in split(cards, seat + 1))
        else:
            possible = [
                c for c in cards if c.suit not in view.voids[seat] and view.face_up.get(c, seat) == seat
            ]
            for hand in combinations(possible, view.hand_sizes[seat]):
                yield from ([hand, *rest] for rest in split([c for c in cards if c not in hand], seat + 1))

    for hands in split(view.outstanding, 0):
        try:
            other = replayed_with(deal, hands)
        except IllegalActionError:
            continue
        other.earlier = deal.earlier
        thrown_in = deal.rules.redeals and any(hopeless_cards(deal.contract, hand) for hand in other.dealt)
        if View.of(other, view.seat) == view and not thrown_in:
            yield other


def after(deal, action):
    other = copy.copy(deal)
    vars(other).update({name: list(value) for name, value in vars(deal).items() if isinstance(value, list)})
    other.hands = [list(hand) for hand in deal.hands]
    other.apply(action)
    return other


def best_play(deal):
    """The points of each seat's side if all see all and play their best, picking evenly among equals."""
    if deal.over:
        return [side_points(deal.points, deal.rules, seat) for seat in range(4)]
    results = [best_play(after(deal, action)) for action in deal.legal()]
    most = max(result[deal.to_move] for result in results)
    return list(map(fmean, zip(*(each for each in results if each[deal.to_move] > most - 1e-9), strict=True)))


def always_wins(deal, seat):
    """True if the seat ends the match first, however the rest is played."""
    if deal.over:
        return places(add_up([deal.points, *(each.points for each in deal.earlier)]), deal.rules)[seat] == 1
    return all(always_wins(after(deal, action), seat) for action in deal.legal())


def dominated_cards(deal):
    """The cards that are better than the other in no layout, and worse in some."""
    seat, (one, other) = deal.to_move, deal.legal()
    gaps = [best_play(after(each, one))[seat] - best_play(after(each, other))[seat] for each in layouts(deal)]
    better, worse = max(gaps) > 1e-9, min(gaps) < -1e-9
    return {one} if worse and not better else {other} if better and not worse else set()


def sure_wins(deal):
    """The cards that win the match in every layout."""
    every = list(layouts(deal))
    return {
        card for card in deal.legal() if all(always_wins(after(each, card), deal.to_move) for each in every)
    }
