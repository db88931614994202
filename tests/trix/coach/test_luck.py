import random
from statistics import fmean

from tests.builders import play_randomly
from trix import Match, Rules
from trix.coach.luck import holdings, luck_of, worth_of_the_cards
from trix.game.cards import DECK
from trix.game.deal import Deal

SHORT = Rules(game="complex", kingdoms=1)
BY_RANK = sorted(DECK, key=lambda card: card.rank)
QUARTERS = [BY_RANK[start : start + 13] for start in range(0, 52, 13)]


def test_the_same_cards_are_worth_the_same_however_they_are_played():
    matches = [Match.start(Rules(kingdoms=1), "same cards") for _ in range(3)]
    for way, match in enumerate(matches):
        list(play_randomly(match, random.Random(way)))
    assert len({tuple(deal.contract for deal in match.deals) for match in matches}) > 1
    assert len(set(map(worth_of_the_cards, matches))) == 1


def test_the_highest_cards_are_worth_least_and_the_four_hands_come_to_nothing():
    matches = [Match(SHORT, 0, "any") for _ in QUARTERS]
    for turn, match in enumerate(matches):
        match.deal_next(QUARTERS[turn:] + QUARTERS[:turn])
    worths = list(map(worth_of_the_cards, matches))
    assert min(worths) == worths[-1] < -50 and abs(sum(worths)) <= 2


def test_a_fair_shuffle_stays_in_range_and_a_rigged_one_does_not():
    rng, deals = random.Random(5), []
    for _ in range(400):
        cards = rng.sample(DECK, len(DECK))
        deals.append(Deal(SHORT, [cards[seat::4] for seat in range(4)], 0))
    held = holdings(deals)
    lines = [luck.usual for _ in range(300) for luck in luck_of(rng.choices(held, k=20))]
    assert 0.94 < fmean(lines) < 0.995
    stacked = [each for each in held if each[1] or rng.random() < 0.4]
    assert [luck.usual for luck in luck_of(stacked)][:2] == [False, False]


def test_of_four_hands_one_is_the_best_and_the_highest_cards_are_the_worst():
    *others, highest = holdings([Deal(SHORT, QUARTERS[n:] + QUARTERS[:n], 0) for n in range(4)])
    assert highest == (0, 1, 1, 4, 4, 1)
    assert sorted(each[:2] for each in others) == [(0, 0), (0, 0), (1, 0)]
