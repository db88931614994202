"""Positions and matches for tests."""

import random

from trix import Match, Rules, parse_action
from trix.game.cards import DECK, parse_cards
from trix.game.rules import OPTIONS


def hands_with(*known):
    """Four hands that hold the given cards, filled up in the order of the deck."""
    hands = [list(parse_cards(text)) for text in (*known, "", "", "", "")[:4]]
    rest = [card for card in DECK if not any(card in hand for hand in hands)]
    for hand in reversed(hands):
        while len(hand) < 13:
            hand.append(rest.pop())
    return hands


def match_with(hands, actions="", owner=0, **rules):
    match = Match(Rules(**rules), owner, "test")
    match.deal_next(hands)
    for word in actions.split():
        match.apply(parse_action(word))
    return match


def random_rules(rng):
    return Rules(**{key: rng.choice(option.values) for key, option in OPTIONS.items()})


def play_randomly(match, rng):
    """Yields the events of each action until the match is over."""
    while not match.over:
        yield match.deal_next() if match.to_move is None else match.apply(rng.choice(match.legal()))


def finished_match(seed, rules=None):
    match = Match.start(rules, f"match {seed}")
    for _ in play_randomly(match, random.Random(seed)):
        pass
    return match
