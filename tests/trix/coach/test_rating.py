import json
import random
from dataclasses import replace
from statistics import fmean

import pytest
from trix.coach.rating.losses import losses
from trix.coach.rating.luck import holdings, luck_of
from trix.coach.rating.marking import marked
from trix.coach.rating.notes import Counted, Note
from trix.coach.rating.scale import FAULTLESS, PLACES, Mark, Rating
from trix.coach.rating.split import Split
from trix.coach.rating.standing import Standing

from tests.builders import finished_match, hands_with, match_with, random_rules
from tests.stored import START, put, table
from trix import Match, Record, Rules, dumps, loads
from trix.ai import CHARACTERS, PLAYERS, choose
from trix.cli.main import main
from trix.coach.review import choices
from trix.game.cards import DECK
from trix.game.deal import Deal
from trix.game.scoring import side_points
from trix.record import RecordError, contains

SHORT = Rules(game="complex", kingdoms=1)


def played(way=0, code="same cards", year=2025, rules=SHORT, **info):
    """Each way of playing is a match of its own."""
    match, rng = Match.start(rules, code), random.Random(way)
    while not match.over:
        match.deal_next() if match.to_move is None else match.apply(rng.choice(match.legal()))
    return Record(match, f"{way + 1:x}", started=START.replace(year=year), **info)


def counted(*records):
    return Counted.of(map(Note.of, records))


def rated(*records):
    return [(note.id, len(keys)) for note, keys in counted(*records).rated]


def last_loss(hands, actions, **rules):
    *_, choice = choices([(0, match_with(hands, actions, owner=1, **rules).deal)])
    return losses([choice])[0].played_out


def test_taking_the_king_costs_what_ducking_does_not():
    hands = hands_with("AH 2H", "3H", "KH", "4H")
    lost = [
        last_loss(hands, f"king 3H KH 4H {card}", doubling=False, open_hearts=True) for card in ("AH", "2H")
    ]
    assert lost == pytest.approx([75, 0])


def test_a_loss_is_judged_without_the_hidden_cards():
    deal = finished_match(3, Rules(kingdoms=1)).deals[0]
    early = [choice for choice in choices([(0, deal)]) if len(choice.view.hand) > 10]
    gone = set(deal.actions[: early[-1].actions + 1]) | set(deal.doubled)
    hands = [list(hand) for hand in deal.dealt]
    first, second = next(
        (a, b) for a in hands[1] for b in hands[2] if a.suit == b.suit and gone.isdisjoint((a, b))
    )
    hands[1][hands[1].index(first)], hands[2][hands[2].index(second)] = second, first
    twin = Deal(deal.rules, hands, deal.owner)
    for action in deal.actions[: early[-1].actions + 1]:
        twin.apply(action)
    assert losses(list(choices([(0, twin)]))) == losses(early)
    assert any(map(any, losses(early)))


def test_careless_play_is_rated_far_below_the_networks():
    match = Match.start(SHORT, "same cards")
    while not match.over:
        seat = match.to_move
        match.deal_next() if seat is None else match.apply(
            choose("medium" if seat else "hard", match.view(seat))
        )
    good, careless = (Rating.of(list(map(marked, each.deals))) for each in (match, played().match))
    assert careless.value + 300 < FAULTLESS - 50 < good.value


@pytest.mark.parametrize("seed", range(3))
def test_the_split_adds_up_under_any_rules(seed):
    rules = replace(random_rules(random.Random(seed)), kingdoms=1, partnership=bool(seed))
    match = finished_match(seed, rules).rewound(1, 5)
    split = Split.of(Record(match))
    assert sum(split) == side_points(match.deals[0].points, rules, 0)
    assert split.cards and split.play


def test_the_same_play_adds_more_against_weaker_company_and_the_cards_are_worth_the_same():
    record, mark = played(), lambda _: Mark("trix", 0.5, 0, 0, 10)
    easy, hard = (Split.of(replace(record, players=table(level)), mark) for level in ("easy", "hard"))
    assert (easy.cards, easy.play - hard.play) == (hard.cards, PLACES["hard"] - PLACES["easy"])


def test_every_computer_player_has_a_place_and_the_characters_stand_in_order():
    assert PLACES.keys() == PLAYERS.keys()
    assert sorted(CHARACTERS, key=PLACES.get) == list(CHARACTERS)


def test_a_classic_match_is_the_unit_of_room_for_mistakes(monkeypatch):
    monkeypatch.setattr("trix.coach.rating.losses.losses", lambda _: [])
    assert sum(marked(deal).share for deal in finished_match(3, Rules()).deals) == pytest.approx(1, abs=1e-3)


def test_the_error_is_the_scatter_of_the_rating():
    rng = random.Random(1)
    truth, within = Rating.of([Mark("king", 0.05, 10, 10, 0)]).value, []
    for _ in range(400):
        style, lost = rng.gauss(0, 1.6), [rng.expovariate(1 / 10) for _ in range(40)]
        rating = Rating.of([Mark("king", 0.05, each + style, rng.gauss(each, 11), 0) for each in lost])
        within.append(abs(rating.value - truth) <= rating.error)
    assert 0.6 < fmean(within) < 0.76
    assert Rating.of([Mark("king", 0.05, 0, 0, 0)]).error > 250
    assert [Rating(0, 0, deals).provisional for deals in (39, 40)] == [True, False]


def test_play_that_beats_the_network_in_its_own_way_is_rated_above_it():
    deals = [Mark("king", 0.05, 4, -4 + luck, 0) for luck in (-10, 10)]
    two_matches, many, truth = (
        Rating.of(marks) for marks in (deals * 20, deals * 2000, [Mark("", 1, -80, -80, 0)])
    )
    assert FAULTLESS + 50 < two_matches.value < many.value == pytest.approx(truth.value, abs=3)


def test_a_match_played_twice_counts_the_first_time_whatever_the_clock_says():
    first, again = played(0, year=2099), played(1, year=1980, repeat=True)
    assert rated(first, again) == rated(again, first) == [("1", 2)]
    assert (counted(first, again).seen, len(counted(first, again).held)) == (2, 2)
    assert rated(played(0, year=2026), played(1, rules=replace(SHORT, partnership=True))) == [("2", 2)]


def test_a_repeat_does_not_count_once_the_first_match_is_deleted():
    assert (rated(again := played(repeat=True)), counted(again).seen) == ([], 2)
    left = replace(first := played(1), match=first.match.rewound(0, 9))
    assert rated(left, again) == [("1", 1)]


def test_bare_copies_of_a_match_count_as_the_longest():
    for way in range(4):
        whole = played(way).match
        [(_, deals)] = rated(Record(whole.rewound(0, 9)), Record(whole))
        assert deals == 2


def test_the_same_hands_in_other_seats_have_been_seen():
    first, turned = played(), Match(SHORT, 0, "other")
    turned.deal_next([*first.match.deals[0].dealt[1:], first.match.deals[0].dealt[0]])
    while turned.legal():
        turned.apply(turned.legal()[0])
    assert rated(first, Record(turned, "f", started=START.replace(year=2026))) == [("1", 2)]


def test_a_match_that_was_left_keeps_its_finished_deals_and_has_shown_the_next():
    whole = played()
    left = replace(whole, match=whole.match.rewound(1, 9))
    assert rated(left) == [("1", 1)]
    assert rated(left, played(1, year=2026)) == [("1", 1)]
    assert counted(left, whole, whole) == counted(whole)


def test_a_friends_record_neither_counts_nor_displaces_the_persons():
    friends = played(1, year=2000, imported=True)
    assert counted(friends) == counted()
    assert counted(friends, played()) == counted(played())
    assert rated(friends, played(repeat=True)) == []


def test_only_the_assisted_deals_are_left_out_where_the_record_names_them():
    record = played()
    record.note_help()
    record = loads(dumps(record))
    assert (record.assisted, rated(record), counted(record).helped) == (True, [("1", 1)], 1)
    assert rated(record, played()) == [("1", 1)]
    older = played(assisted=True)
    older.note_help()
    assert (rated(older), len(counted(older).held)) == ([], 2)
    assert (contains(older, record), contains(record, older)) == (True, False)
    with pytest.raises(RecordError):
        loads(dumps(record).replace('"assisted_deals":[2]', '"assisted_deals":["2"]'))


def test_dates_move_the_chart_and_not_the_rating():
    def standing(*years):
        deals = counted(*(played(n, str(n), year) for n, year in enumerate(years)))
        marks = {
            key: Mark("trix", 0.1, *[int(note.id) ** 3] * 3) for note, keys in deals.rated for key in keys
        }
        return Standing.of(deals, marks)

    right, wrong = standing(2024, 2025, 2026), standing(2999, 2025, 1971)
    assert right.rating == wrong.rating
    assert [step.form for step in right.trend] == [step.form for step in reversed(wrong.trend)]
    assert right.trend[-1].so_far == right.rating.value < right.trend[0].so_far


def test_the_contracts_average_to_the_whole():
    [(_, keys)] = (deals := counted(played())).rated
    marks = Mark("trix", 0.5, 50, 300, 0), Mark("complex", 0.5, 50, 90, 0)
    standing = Standing.of(deals, dict(zip(keys, marks, strict=True)))
    assert fmean(each.value for each in standing.contracts.values()) == pytest.approx(
        standing.rating.value, abs=1
    )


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
    low = sorted(DECK, key=lambda card: card.rank)
    quarters = [low[start : start + 13] for start in range(0, 52, 13)]
    *others, highest = holdings([Deal(SHORT, quarters[n:] + quarters[:n], 0) for n in range(4)])
    assert highest == (0, 1, 1, 4, 4, 1)
    assert sorted(each[:2] for each in others) == [(0, 0), (0, 0), (1, 0)]


def test_the_command_names_a_bad_file_and_rates_the_rest(tmp_path, capsys):
    record = played()
    good, bad = str(put(tmp_path / "a.trix", record)), str(tmp_path / "gone.trix")
    helped = str(put(tmp_path / "b.trix", replace(record, assisted=True)))
    assert (main(["rate", good, bad, good]), main(["rate", helped])) == (1, 0)
    refusal, answer, nothing = map(json.loads, capsys.readouterr().out.splitlines())
    assert (refusal["error"]["code"], refusal["error"]["file"]) == ("unreadable", bad)
    assert (list(answer), answer["deals"]) == (["rating", "error", "deals"], 2)
    assert nothing == {"rating": None, "error": None, "deals": 0}
