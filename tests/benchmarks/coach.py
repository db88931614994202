"""Measures the coach: ``python -m tests.benchmarks.coach PART``. docs/coach.md has the figures."""

import argparse
import itertools
import pickle
import random
import re
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

from tests.builders import random_rules
from tests.trix.coach.truths import is_true
from trix import Rules, Suit, View
from trix.ai import Level, choose
from trix.coach.advice import Judgement
from trix.coach.review import choices
from trix.engine import analyse, digest, priors
from trix.engine.equivalence import representatives
from trix.game.cards import of_suit
from trix.game.contracts import KINGDOM_CONTRACTS, hopeless_cards
from trix.game.deal import Deal, Phase
from trix.game.shuffle import shuffled_hands
from ui.language import i18n
from ui.language.coach.notes import note
from ui.language.people import Seating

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
            doubtful = (choice for choice in made if priors(choice.view)[0][choice.played] < SUSPECT)
            for choice in itertools.islice(doubtful, POSITIONS_A_DEAL):
                yield choice, deal.rewound(choice.actions)


def analysed(args):
    """Yields each position with its analysis. A cache lets a change to the coach be measured at once."""
    source, drawn = positions(args.code), 0
    for number in itertools.count(args.skip):
        path = args.cache and args.cache / f"{digest()} {args.code} {number}.pickle"
        if path and path.exists():
            yield pickle.loads(path.read_bytes())
            continue
        choice, deal = next(itertools.islice(source, number - drawn, None))
        found, drawn = (choice, deal, analyse(choice.view, lines=True)), number + 1
        if path:
            playouts = found[-1].playouts
            playouts.prepare(choice.view.legal)
            playouts.play = None
            path.write_bytes(pickle.dumps(found))
        yield found


def large_mistakes(choice, analysis):
    """Of the action that was played and two others at random, those that cost ten points or more."""
    view, same = choice.view, representatives(choice.view)
    if view.phase is Phase.CHOOSING and view.rules.game == "free":
        return []  # Three contracts at random make no real kingdom of the free game.
    others = random.Random(choice.actions).sample(view.legal, len(view.legal))
    distinct = list(dict.fromkeys(same[action] for action in (choice.played, *others)))
    return [
        action
        for action in distinct[:ACTIONS_A_POSITION]
        if analysis.is_mistake(action) and analysis.cost(action) >= LARGE
    ]


def measure_ideas(args):
    """How many large mistakes have an idea, and whether the facts that the notes state are true."""
    tally, ideas = Counter(), Counter()
    for choice, deal, analysis in analysed(args):
        judgement = Judgement(choice.view, analysis)
        for action in large_mistakes(choice, analysis):
            verdict, played = judgement.verdict(action), action == representatives(choice.view)[choice.played]
            why, named = verdict.why, verdict.idea is not None
            ideas[verdict.idea] += 1
            tally.update(mistakes=1, named=named, played=played, played_and_named=played and named)
            tally.update(as_the_hint=named and verdict.idea is judgement.hint().idea, facts=len(why.facts))
            tally.update(
                false_facts=sum(not is_true(fact, deal, why.worse, why.better) for fact in why.facts)
            )
        if tally["mistakes"] >= args.count:
            break
    print(dict(tally), {str(idea): count for idea, count in ideas.most_common()}, sep="\n")


def position_text(view, seating):
    """What the seat can see, for a reader who has no table."""

    def listed(cards):
        return " ".join(map(str, sorted(cards))) or "none"

    def plays(trick):
        return ", ".join(f"{names[seat]} {card}" for seat, card in trick.plays)

    names = ["YOU" if seat == view.seat else seating.name(seat) for seat in range(4)]
    order = [names[(view.seat + turn) % 4] for turn in range(4)]
    team = f"partnership, your partner is {order[2]}" if view.rules.partnership else "solo"
    usual = asdict(replace(Rules(), partnership=view.rules.partnership, kingdoms=view.rules.kingdoms))
    house = [f"{key}={value}" for key, value in asdict(view.rules).items() if value != usual[key]]
    lines = [
        f"Contract: {view.contract or 'to be chosen'}; {team}; order of play: {', '.join(order)}",
        f"House rules: {', '.join(house) or 'none'}",
        "Your hand: " + " | ".join(listed(of_suit(view.hand, suit)) for suit in Suit),
    ]
    if view.face_up:
        shown = ", ".join(f"{card} ({names[seat]})" for card, seat in view.face_up.items())
        lines.append(f"{'Face up' if view.phase is Phase.ROWS else 'Doubled, not yet played'}: {shown}")
    if view.phase is Phase.TRICKS:
        lacking = [f"{names[seat]}: {suit.name.lower()}" for seat in range(4) for suit in view.voids[seat]]
        doubled = [
            f" ({card} was doubled by {names[view.doubled[card]]})"
            for card in view.trick.cards
            if card in view.doubled
        ]
        lines += [
            "In the other hands: " + " | ".join(listed(of_suit(view.outstanding, suit)) for suit in Suit),
            f"Known voids: {', '.join(lacking) or 'none'}",
            f"Trick {len(view.tricks) + 1} so far: {plays(view.trick) or 'you lead'}{''.join(doubled)}",
        ]
    elif view.phase is Phase.ROWS:
        lines.append("Rows: " + " | ".join(listed(view.rows.cards(suit)) for suit in Suit))
        lines.append("Cards held: " + ", ".join(map("{} {}".format, names, view.hand_sizes)))
    return "\n".join((*lines, "Your choices: " + " ".join(map(str, view.legal))))


def print_notes(args):
    """Hints and notes on mistakes by turns, each with its position, for a reader to grade."""
    i18n.use(args.language)
    found = ((choice, analysis) for choice, _, analysis in analysed(args) if large_mistakes(choice, analysis))
    for number, (choice, analysis) in enumerate(itertools.islice(found, args.count), 1):
        view, judgement = choice.view, Judgement(choice.view, analysis)
        verdict = judgement.verdict(large_mistakes(choice, analysis)[0]) if number % 2 else judgement.hint()
        seating = Seating().with_you_at(view.seat)
        said = note(verdict, view, seating)
        kind = f"You chose {verdict.action}, a mistake." if verdict.mistake else "You asked for a hint."
        lines = position_text(view, seating), kind, f"COACH: {said.text()}", f"SHOW ME: {said.figures}"
        print(f"#{number}", re.sub("[\u2066-\u2069]", "", "\n".join(lines)), "", sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("ideas", "notes"))
    parser.add_argument("--count", type=int, default=1000, help="of mistakes, or of notes")
    parser.add_argument("--code", default="coach", help="fixes the deals")
    parser.add_argument("--cache", type=Path, help="a folder of your own in which to keep the analyses")
    parser.add_argument("--skip", type=int, default=0, help="positions to pass over, for new notes")
    parser.add_argument("--language", choices=("en", "ar"), default="en")
    args = parser.parse_args()
    (measure_ideas if args.part == "ideas" else print_notes)(args)


if __name__ == "__main__":
    main()
