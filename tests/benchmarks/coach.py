"""Measures the coach: ``python -m tests.benchmarks.coach PART``. docs/coach.md has the figures."""

import itertools
import pickle
import random

from tests.builders import random_rules
from trix import View
from trix.ai import Level, choose
from trix.coach.review import choices
from trix.engine import analyse, digest, priors
from trix.engine.equivalence import representatives
from trix.game.contracts import KINGDOM_CONTRACTS, hopeless_cards
from trix.game.deal import Deal
from trix.game.shuffle import shuffled_hands

POSITIONS_A_DEAL, ACTIONS_A_POSITION, LARGE = 3, 3, 10
# Only a move that the network frowns on this much is worth an analysis.
SUSPECT = -3


def positions(code):
    """Yields doubtful choices of Easy and Medium under rules drawn from every option, with their deals."""
    for number in itertools.count():
        rng = random.Random(f"{code} {number}")
        rules, levels = random_rules(rng), rng.choices([Level.EASY, Level.MEDIUM], k=4)
        kingdom = KINGDOM_CONTRACTS[rules.game]
        deal = Deal(
            rules, shuffled_hands(code, number), number % 4, rng.sample(kingdom, min(3, len(kingdom)))
        )
        while (seat := deal.to_move) is not None:
            deal.apply(choose(levels[seat], View.of(deal, seat), number))
        if not (rules.redeals and any(hopeless_cards(deal.contract, hand) for hand in deal.dealt)):
            made = [choice for seat in range(4) for choice in choices([(number, deal)], seat)]
            rng.shuffle(made)
            doubtful = (choice for choice in made if priors(choice.view)[choice.played] < SUSPECT)
            for choice in itertools.islice(doubtful, POSITIONS_A_DEAL):
                yield choice, deal.rewound(choice.actions)


def analysed(args):
    """Yields each position with its analysis. A cache lets a change to the coach be measured at once."""
    source, drawn = positions(args.code), 0
    for number in itertools.count():
        path = args.cache and args.cache / f"{digest()} {args.code} {number}.pickle"
        if path and path.exists():
            yield pickle.loads(path.read_bytes())
            continue
        choice, deal = next(itertools.islice(source, number - drawn, None))
        found, drawn = (choice, deal, analyse(choice.view, lines=True)), number + 1
        if path:
            path.write_bytes(pickle.dumps(found))
        yield found


def large_mistakes(choice, analysis):
    """Of the action that was played and two others at random, those that cost ten points or more."""
    view, same = choice.view, representatives(choice.view)
    others = random.Random(choice.actions).sample(view.legal, len(view.legal))
    distinct = list(dict.fromkeys(same[action] for action in (choice.played, *others)))
    return [
        action
        for action in distinct[:ACTIONS_A_POSITION]
        if analysis.is_mistake(action) and analysis.cost(action) >= LARGE
    ]
