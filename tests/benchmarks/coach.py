"""Measures the coach: ``python -m tests.benchmarks.coach PART``. docs/coach.md has the figures."""

import argparse
import itertools
import random
import statistics
import time
from collections import Counter
from dataclasses import replace

from tests.builders import random_rules
from tests.trix.coach.truths import is_true
from trix import Contract, Rules, View
from trix.ai import Level, choose
from trix.coach.advice import judge
from trix.coach.causes.choice import all_leads, harm
from trix.coach.contrast import Contrast
from trix.coach.review import choices
from trix.engine import Limit, analyse
from trix.engine.equivalence import representatives
from trix.game.contracts import KINGDOM_CONTRACTS, hopeless_cards
from trix.game.deal import Deal
from trix.game.shuffle import shuffled_hands
from ui.language import i18n
from ui.language.coach.verdicts import verdict_text

POSITIONS_A_DEAL, ACTIONS_A_POSITION = 4, 5
FRESH_SEED, FRESH_LIMIT = 1000, Limit(1000)


def played_deal(code, number, rules, contracts, levels):
    deal = Deal(rules, shuffled_hands(code, number), number % 4, contracts)
    while (seat := deal.to_move) is not None:
        deal.apply(choose(levels[seat], View.of(deal, seat), number))
    return deal


def mixed_positions(code):
    """Choices of any seat, with their deals, as Easy and Medium play under rules drawn from OPTIONS."""
    rng = random.Random(code)
    for number in itertools.count():
        rules = random_rules(rng)
        kingdom = KINGDOM_CONTRACTS[rules.game]
        deal = played_deal(
            code,
            number,
            rules,
            rng.sample(kingdom, min(3, len(kingdom))),
            rng.choices([Level.EASY, Level.MEDIUM], k=4),
        )
        if not (rules.redeals and any(hopeless_cards(deal.contract, hand) for hand in deal.dealt)):
            made = [choice for seat in range(4) for choice in choices([(number, deal)], seat)]
            for choice in rng.sample(made, min(POSITIONS_A_DEAL, len(made))):
                yield choice, deal.rewound(choice.actions), rng


def is_confirmed(causes, fresh):
    """In fresh deals, each figure points the same way, and together they are half of the loss."""
    leads = {lead.cause: lead for kind in all_leads(fresh) for lead in kind}
    found = [leads[replace(cause, worse=0, better=0, points=0)] for cause in causes]
    points = sum(fresh.sample.mean(lead.points) for lead in found)
    return all(harm(fresh, lead)[0] > 0 for lead in found) and points >= fresh.points / 2 - 1e-6 > 0


def show(verdict, view):
    print(view.contract, *view.hand, "|", *view.trick.cards, "|", verdict.action, verdict.best, verdict.loss)
    for language in ("en", "ar"):
        i18n.use(language)
        print("   ", verdict_text(verdict, view))


def measure_reasons(args):
    """The action played and some others are judged, and each mistake is checked."""
    tally = Counter()
    for choice, deal, rng in mixed_positions(args.code):
        view = choice.view
        judgement, again = judge(view), analyse(view, FRESH_LIMIT, FRESH_SEED, lines=True)
        others = rng.sample(view.legal, len(view.legal))
        distinct = {representatives(view)[action]: action for action in (choice.played, *others)}
        actions = list(distinct.values())[:ACTIONS_A_POSITION]
        for verdict in filter(None, map(judgement.mistake, actions)):
            why = verdict.why
            fresh = Contrast.of(view, again, why.worse, why.better)
            tally.update(
                {
                    "mistakes": 1,
                    view.phase.value: 1,
                    "facts": len(why.facts),
                    "false facts": sum(not is_true(fact, deal, why.worse, why.better) for fact in why.facts),
                    "no fact": not why.facts,
                    "thin": not why.causes,
                    "confirmed": bool(why.causes) and is_confirmed(why.causes, fresh),
                    "routes": why.route is not None,
                    "routes confirmed": why.route is not None and is_confirmed([why.route], fresh),
                }
            )
            if args.show:
                show(verdict, view)
        tally["positions"] += 1
        print(dict(tally), flush=True)
        if tally["mistakes"] >= args.count:
            return


def measure_hints(args):
    kinds, seconds = Counter(), []
    for choice, _, _ in itertools.islice(mixed_positions(args.code), args.count):
        start = time.process_time()
        hint = judge(choice.view).hint()
        seconds.append(time.process_time() - start)
        kinds["simple reason" if hint.reason else "why" if hint.why else "close call"] += 1
        if args.show and not hint.reason:
            show(hint, choice.view)
    print(f"{dict(kinds)}; in {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s")


def measure_levels(args):
    """Each level plays seat 0 against three Mediums, and gets the window's whole review."""
    for level in Level:
        verdicts, seconds = [], []
        for number, contract in zip(range(args.count), itertools.cycle(Contract)):
            deal = played_deal(args.code, number, Rules(), [contract], [level, *[Level.MEDIUM] * 3])
            start = time.process_time()
            verdicts += [judge(each.view).verdict(each.played) for each in choices([(number, deal)])]
            seconds.append(time.process_time() - start)
        print(
            f"{level}: {sum(each.loss for each in verdicts) / args.count:.0f} points a deal; "
            f"of {len(verdicts)} decisions, {sum(each.mistake for each in verdicts)} mistakes and "
            f"{sum(each.praised for each in verdicts)} praised; "
            f"{statistics.median(seconds):.1f} s a deal, at most {max(seconds):.1f} s",
            flush=True,
        )


PARTS = {
    "reasons": (measure_reasons, 1000),
    "hints": (measure_hints, 100),
    "levels": (measure_levels, 12),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--count", type=int, help="of mistakes, hints, or deals for each level")
    parser.add_argument("--code", default="coach benchmark", help="fixes the deals")
    parser.add_argument("--show", action="store_true", help="print the reasons in both languages")
    args = parser.parse_args()
    measure, usual = PARTS[args.part]
    args.count = args.count or usual
    measure(args)


if __name__ == "__main__":
    main()
