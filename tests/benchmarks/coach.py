"""Measures the review and the hints: ``python -m tests.benchmarks.coach``. docs/coach.md has the figures."""

import argparse
import itertools
import statistics
import time

from trix import Contract, Rules, View
from trix.ai import Level, choose
from trix.ai.expert import evaluate
from trix.coach.explain import explain
from trix.coach.review import choices, judge, review
from trix.deal import Deal, Phase
from trix.record import PERSON
from trix.shuffle import shuffled_hands
from trix.terms import Terms

REFERENCE_SAMPLES = 2048
# One search of that size is itself off by 5 points or more early in Complex.
REFERENCE_SEARCHES = 4
SMALLEST_BLUNDER = 10


def played_deal(code, number, contracts, level):
    """Seat 0 plays at this level against three Mediums."""
    deal = Deal(Rules(), shuffled_hands(code, number), number % 4, contracts)
    while (seat := deal.to_move) is not None:
        deal.apply(choose(level if seat == PERSON else Level.MEDIUM, View.of(deal, seat), number))
    return deal


def blunders(code, contracts):
    """Positions where seat 0 can keep a costly trick away or shed a costly card, each with the opposite."""
    for number in itertools.count():
        contract = contracts[number % len(contracts)]
        for view, good in choices(played_deal(code, number, [contract], Level.MEDIUM)):
            trick = view.trick
            if view.phase is not Phase.TRICKS or not trick.cards:
                continue
            terms = Terms.of(Rules(), contract)
            following = good.suit == trick.suit
            takers = [card for card in view.legal if following and card > trick.top]
            if len(trick.cards) == 3 and takers and good < trick.top and terms.counted & set(trick.cards):
                yield view, good, takers[-1]
            elif not following and good in terms.stakes and (kept := set(view.legal) - terms.counted):
                yield view, good, min(kept, key=lambda card: (card.rank, card))


def exact_price(view, good, bad):
    """What the rules charge for ``bad``, where this trick ends the deal whichever card is played."""
    terms = view.terms
    if len(view.trick.cards) < 3 or terms.trick_cost or terms.counted & {*view.hand, *view.outstanding}:
        return None
    return sum(terms.costs[card] * (2 if card in view.doubled else 1) for card in view.trick.cards)


def measure_exact_blunders(code, count):
    planted = blunders(code, [Contract.KING, Contract.QUEENS, Contract.DIAMONDS])
    priced = ((view, bad, price) for view, good, bad in planted if (price := exact_price(view, good, bad)))
    right = sum(judge(view, bad)[1] == price for view, bad, price in itertools.islice(priced, count))
    print(f"Blunders that end the deal, priced exactly: {right} of {count}", flush=True)


def measure_open_blunders(code, count):
    contracts = [Contract.KING, Contract.QUEENS, Contract.DIAMONDS, Contract.COMPLEX]
    outcomes = []
    for view, good, bad in blunders(code, contracts):
        if exact_price(view, good, bad):
            continue
        best, loss = judge(view, bad)
        actions = tuple({good, bad, best})
        searches = [
            evaluate(view, 1000 + number, actions=actions, samples=REFERENCE_SAMPLES).values
            for number in range(REFERENCE_SEARCHES)
        ]
        reference = {action: statistics.mean(values[action] for values in searches) for action in actions}
        price = max(reference.values()) - reference[bad]
        if price >= SMALLEST_BLUNDER:
            outcomes.append((loss > 0, loss > 0 and abs(loss - price) <= max(5, price / 5)))
        if len(outcomes) == count:
            break
    found, priced = map(sum, zip(*outcomes, strict=True))
    print(f"Blunders in mid-deal: {found} of {count} found, {priced} within 5 points or a fifth", flush=True)


def measure_level(code, level, count):
    decisions, per_deal, seconds, explained = [], [], [], []
    contracts = list(Contract)
    for number in range(count):
        deal = played_deal(code, number, [contracts[number % len(contracts)]], level)
        start = time.process_time()
        found = list(review([(number, deal)]))
        seconds.append(time.process_time() - start)
        decisions += found
        per_deal.append(sum(decision.loss for decision in found))
        explained += [explain(view, action) is not None for view, action in choices(deal)]
    mistakes = sum(decision.mistake for decision in decisions)
    print(
        f"{level}: {statistics.mean(per_deal):.1f} ± {statistics.stdev(per_deal) / count**0.5:.1f} a deal; "
        f"{mistakes} mistakes in {len(decisions)} decisions ({mistakes / len(decisions):.1%}); "
        f"a simple reason for {statistics.mean(explained):.0%}; "
        f"review in {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=24, help="for each level")
    parser.add_argument("--blunders", type=int, default=40, help="of each kind")
    parser.add_argument("--code", default="coach benchmark", help="fixes the deals")
    args = parser.parse_args()
    measure_exact_blunders(args.code, args.blunders)
    measure_open_blunders(args.code, args.blunders)
    for level in Level:
        measure_level(args.code, level, args.deals)


if __name__ == "__main__":
    main()
