"""The causes and the facts of a Why, under rules drawn from every option."""

import random
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from tests.builders import hands_with, match_with, random_rules
from tests.trix.ai.positions import deal_in_progress
from tests.trix.coach.truths import is_true, premise_holds
from trix import PASS, Card, Contract, Double, Match, Rules, View, parse_action
from trix.coach import codes
from trix.coach.contrast import FINDERS, Contrast, RemainingTricks
from trix.coach.example import example_of
from trix.coach.ideas import Idea
from trix.coach.other_ideas import both_contracts, doubling_ideas
from trix.coach.trick_ideas import trick_ideas
from trix.coach.why import Cause, Clue, Leak, Odds, Why
from trix.engine import Limit, analyse
from trix.game.cards import of_suit
from trix.game.contracts import TRICK_CONTRACTS
from trix.game.deal import Deal
from trix.game.scoring import side_points

COSTLY = [Card.parse(name) for name in ("QC", "QD", "QH", "QS", "KH")]


def candidates(deal, view, worse, better, rng):
    """In a trick, one random finish of the real trick stands in for the engine's odds."""
    if view.phase in FINDERS:
        return FINDERS[view.phase](view, worse, better)
    odds = []
    for card in (worse, better):
        trick = replace(deal.trick, cards=(*deal.trick.cards, card))
        while len(trick.cards) < 4:
            hand = deal.hands[(trick.leader + len(trick.cards)) % 4]
            trick = replace(trick, cards=(*trick.cards, rng.choice(of_suit(hand, trick.suit) or hand)))
        own, side = trick.taker == view.seat, trick.taker in view.rules.side(view.seat)
        winners = {each: rng.random() for each in view.hand}
        odds.append(Odds(own, side, rng.random(), None, winners))
    return trick_ideas(view, worse, better, *odds)


def test_every_premise_and_fact_of_every_idea_that_fits_is_true_and_each_idea_fits_somewhere():
    rng, clues, ideas = random.Random(3), Counter(), {Idea.MATCH_SCORE}
    luck = random.Random(0)
    for number in range(60):
        match = Match.start(random_rules(rng), f"facts {number}")
        while match.to_move is not None:
            view = match.view(match.to_move)
            pairs = list(permutations(view.legal, 2))
            # The ideas about a doubled card are the rarest.
            rare = [pair for pair in pairs if pair[1] in view.doubled]
            # So is the advice to follow high, but not with the highest card.
            following = view.phase not in FINDERS and view.trick.cards and len(pairs) > 2
            under = [pair for pair in pairs if following and pair[0] < pair[1] and pair[1].rank in (10, 11)]
            rare = rare[:1] + under[:1]
            # So are a double, and the choice between two costly cards.
            rare += [pair for pair in pairs if pair[0] == PASS or set(pair) <= set(COSTLY)][:2]
            for worse, better in [*rng.sample(pairs, bool(pairs)), *rare]:
                found = list(candidates(match.deal, view, worse, better, luck))
                of_both = both_contracts(view, worse, better) if isinstance(worse, Contract) else []
                for idea in {each.idea for each in found}:
                    assert premise_holds(idea, match.deal, worse, better), (idea, worse, better, view)
                    ideas.add(idea)
                for fact in {fact for each in found for fact in each.facts} | set(of_both):
                    assert is_true(fact, match.deal, worse, better), (fact, worse, better, view)
                    clues[fact.code] += 1
            trix = number % 4 == 0 and Contract.TRIX in view.legal and not match.throws_in(Contract.TRIX)
            match.apply(Contract.TRIX if trix else rng.choice(view.legal))
    # A hand that is thrown in is too rare to come up here.
    assert (set(Clue) - set(clues), set(Idea) - ideas) == ({Clue.THROWS_IN}, set())


def replayed(view, example):
    deal = Deal(view.rules, example.hands, view.owner, view.available)
    for action in example.actions:
        deal.apply(action)
    return deal


CASES = [
    *((contract, 26 + 2 * n, None) for n, contract in enumerate(TRICK_CONTRACTS[::3])),
    (
        Contract.COMPLEX,
        3,
        Rules(game="complex", partnership=True, closed_doubling=True, team_double="nobody"),
    ),
    (Contract.QUEENS, 2, Rules(own_double="twice")),
    (Contract.TRIX, 36, None),
    (Contract.COMPLEX, 47, Rules()),
    (Contract.KING, 0, Rules()),
]


@pytest.mark.parametrize(("contract", "actions", "rules"), CASES)
def test_the_play_outs_are_legal_deals_that_the_seat_cannot_tell_from_the_real_one(contract, actions, rules):
    real = deal_in_progress(actions, contract, actions, rules)
    view = View.of(real, real.to_move)
    contrast = Contrast(view, analyse(view, Limit(12), lines=True), view.legal[0], view.legal[-1])
    for index in range(12):
        example = example_of(view, contrast.worse, contrast.sample, contrast.after_worse, index, [])
        deal = replayed(view, example)
        assert View.of(deal.rewound(example.start), view.seat) == view
        assert example.actions[example.start] == contrast.worse
        assert deal.over
        assert side_points(deal.points, view.rules, view.seat) == contrast.after_worse.points[index]
    if view.contract not in (None, Contract.TRIX):
        lost = RemainingTricks(view, contrast.after_worse).loss.sum(axis=1)
        assert (side_points(view.points, view.rules, view.seat) - lost == contrast.after_worse.points).all()
    found = contrast.why(next(iter(contrast.ideas), None))
    assert codes.read(Why, codes.written(found)) == found


def why_in(match, worse, better, idea):
    view = match.view(match.to_move)
    contrast = Contrast(view, analyse(view, Limit(64), lines=True), parse_action(worse), parse_action(better))
    assert idea in contrast.ideas
    return view, contrast.why(idea)


def test_a_needless_king_is_put_down_to_this_trick_and_the_example_ends_with_it():
    match = match_with(
        hands_with("AH 4H", "7H", "KH", "6H"), "king 7H KH 6H", 1, open_hearts=True, doubling=False
    )
    view, found = why_in(match, "AH", "4H", Idea.STAYING_UNDER)
    king = Card.parse("KH")
    assert found.causes == (Cause(Leak.HONOUR, king, worse=1, better=0, points=75),)
    assert found.route.code is Leak.THIS_TRICK
    assert replayed(view, found.example).points[0] == -75


def test_a_queen_given_to_the_partner_is_the_partners():
    hands = hands_with("QS 2S 3S 4S 5S 6S 7S 2H 3H 4H 2D 3D 4D", "2C", "AC", "3C")
    view, found = why_in(
        match_with(hands, "queens 2C AC 3C", 1, partnership=True, doubling=False), "QS", "7S", Idea.PARTNER
    )
    assert [(cause.code, cause.worse) for cause in found.causes] == [(Leak.LOAD, 25)]
    assert (found.facts[0].code, found.facts[0].seat) == (Clue.WINNING, 2)
    assert len(replayed(view, found.example).tricks) == 1


def test_a_double_that_was_missed_is_a_bonus():
    match = match_with(hands_with("KH 2H 3H 4H 5H 6H 2S 3S 4S 5S 2D 3D 4D"), "king pass pass pass", 1)
    _, found = why_in(match, "pass", "double:KH", Idea.DOUBLING)
    assert (found.worse, found.better) == (PASS, Double(Card.parse("KH")))
    assert [(cause.code, cause.worse) for cause in found.causes] == [(Leak.BONUS, 0)]
    assert (found.facts[0].code, found.facts[0].count) == (Clue.GUARDED, 5)


def test_a_contract_is_weighed_against_the_next_hand():
    _, found = why_in(
        match_with(hands_with("AC KC QC JC AD KD QD JD AH KH QH JH JS")), "ltoosh", "trix", Idea.LOW_HAND
    )
    assert found.causes[0].code is Leak.POOR_HAND
    assert found.causes[0].worse < -150 < found.causes[0].better
    assert {Clue.JACKS, Clue.HIGH_SUIT} <= {fact.code for fact in found.facts}


def test_a_contract_is_called_forgiving_only_where_nothing_in_the_hand_speaks_for_it():
    view = match_with(hands_with("AC KC QC JC AD KD QD JD AH KH QH JH JS")).view(0)
    for better, poor in ((Contract.DIAMONDS, True), (Contract.TRIX, False)):
        facts = both_contracts(view, Contract.LTOOSH, better)
        assert (Clue.FORGIVING in [fact.code for fact in facts]) == poor


def test_a_hopeless_hand_is_told_which_contract_throws_it_in():
    hands = hands_with("KH AC KC QC JC AD KD QD JD AS KS QS JS")
    _, found = why_in(match_with(hands, redeals=True), "ltoosh", "king", Idea.CONTRACT)
    assert [fact.code for fact in found.facts] == [Clue.THROWS_IN]


def fitting(hand, actions, worse, better, *odds):
    """Seat 0's ideas, each with its clues, where the engine gives these odds."""
    view = match_with(hands_with(hand), actions, doubling=False).view(0)
    found = trick_ideas(view, Card.parse(worse), Card.parse(better), *odds)
    return {each.idea: {fact.code for fact in each.facts} for each in found}


LOSES, WINS = Odds(0, 0, 0), Odds(0.9, 0.9, 25)


def test_a_queen_is_called_given_away_only_if_the_others_will_beat_her():
    position = "5C QC 2D 6D 8D AD 6H 9H AH 4S 7S TS JS", "queens", "4S", "QC"
    ducked, beaten = fitting(*position, LOSES, WINS), fitting(*position, LOSES, LOSES)
    assert Idea.SHEDDING in beaten and Clue.WORTH_PAYING not in beaten[Idea.SHEDDING]
    assert Idea.SHEDDING not in ducked and Clue.WORTH_PAYING in ducked[Idea.AWKWARD_CARD]


def test_no_trick_is_called_dearer_later_where_every_trick_costs_the_same():
    ideas = fitting("2C AC 4D 8D 9D AD 6H 9H AH 4S 7S TS JS", "ltoosh", "8D", "AC", WINS, WINS)
    assert Idea.TAKING not in ideas and Clue.EXIT in ideas[Idea.WAY_OUT]


def test_a_low_card_is_not_said_to_lose_where_it_often_wins():
    position = "3C KC 4D 8D 9D AD 6H 9H AH 4S 7S TS JS", "diamonds", "AD", "3C", Odds(1, 1, 40)
    assert Clue.LOW in fitting(*position, LOSES)[Idea.LOW_LEAD]
    assert Clue.LOW not in fitting(*position, Odds(0.6, 0.6, 10))[Idea.LOW_LEAD]


def test_a_suit_is_not_emptied_for_a_card_that_costs_nothing():
    view = match_with(hands_with("5C 2D 3D 4D 5D 4H 7H 9H KH AH 2S 5S 9S"), "queens", doubling=False).view(0)
    found = trick_ideas(view, Card.parse("9H"), Card.parse("5C"), WINS, LOSES)
    assert {each.facts[0].card for each in found if each.idea is Idea.VOID} == {None}


def test_the_last_way_out_is_not_claimed_of_a_hand_that_has_another():
    def exits(hand):
        view = match_with(hands_with(hand), "ltoosh").view(0)
        found = trick_ideas(view, Card.parse("2S"), Card.parse("AC"), LOSES, WINS)
        return {str(fact.card) for each in found for fact in each.facts if fact.code is Clue.EXIT}

    assert exits("9C AC 8D 9D AD 8H 9H TH AH 2S 9S TS JS") == {"2S"}
    assert exits("9C AC 2D 9D AD 8H 9H TH AH 2S 9S TS JS") == {"2D"}


def test_guards_are_not_preached_for_a_card_that_is_as_much_a_guard():
    cards = "queens", "2D", "4C", LOSES, LOSES
    assert Idea.GUARDS in fitting("4C 5C 2D QD 6H 7H 9H AH 4S 5S 7S TS JS", *cards)
    assert Idea.GUARDS not in fitting("4C QC 2D QD 6H 7H 9H AH 4S 5S 7S TS JS", *cards)


def test_advice_that_will_take_the_trick_names_its_price_and_its_risk():
    hand = "5C QC 2D 6D 8D AD 6H 9H AH 4S 7S TS AS"
    for card, clue in (("QC", Clue.WORTH_PAYING), ("AS", Clue.RISKS_CATCH)):
        assert all(clue in clues for clues in fitting(hand, "queens", "2D", card, LOSES, WINS).values())
        assert not any(clue in clues for clues in fitting(hand, "queens", "2D", card, LOSES, LOSES).values())


def test_a_note_concedes_one_drawback_at_most_and_names_one_way_out():
    hand = "2C 3D 7D 8D KD 2H 7H QH 5S 7S QS KS AS"
    for worse, better in (("3D", "AS"), ("3D", "KD"), ("2H", "QS"), ("QH", "QS")):
        for clues in fitting(hand, "queens", worse, better, LOSES, WINS).values():
            assert len(clues & {Clue.WORTH_PAYING, Clue.RISKS_CATCH}) <= 1
            assert len(clues & {Clue.WAY_OUT, Clue.EXIT}) <= 1


def test_a_count_that_fits_both_cards_speaks_for_neither():
    hand = "4C QC 4D 8D 4H 9H TH AH 5S 7S 9S JS QS"
    clues = fitting(hand, "ltoosh", "4C", "4D", LOSES, LOSES)[Idea.GUARDS]
    assert clues == {Clue.SPENDS_GUARD, Clue.BEATABLE}


def test_a_trick_that_can_hold_no_penalty_is_called_free_and_not_cheaper():
    hand = "3C QC AC 7D QD 4H 9H QH AH 5S 7S 9S QS"
    clues = fitting(hand, "queens", "QD", "AC", WINS, Odds(1, 1, 0))[Idea.OWN_HONOUR]
    assert Clue.SAFE_TRICK in clues and Clue.CHEAPER not in clues


def test_the_words_name_the_double_that_the_figures_are_about():
    view = match_with(hands_with("3C 4C 6C QC 3D 4D KD 5H 9H TH JH QH KH"), "complex", game="complex").view(0)
    found = [each for each in doubling_ideas(view, PASS, Double(Card.parse("QH"))) if each.idea]
    assert [str(each.causes[0].card) for each in found] == ["QH", "QC", "KH"]
    assert all(each.causes[0].card in [fact.card for fact in each.facts] for each in found)


def test_a_hand_with_a_low_card_is_told_which_one_the_lead_would_cost():
    view = match_with(hands_with("2C QC 7D 8D AD 8H 9H AH 7S 9S TS JS KS"), "queens", doubling=False).view(0)
    found = trick_ideas(view, Card.parse("AD"), Card.parse("7D"), WINS, LOSES)
    [stuck] = [fact for each in found for fact in each.facts if fact.code is Clue.NO_EXIT]
    assert (str(stuck.cards[0]), str(stuck.card)) == ("2C", "QC")


def test_a_queen_is_not_promised_the_discard_that_the_king_must_have():
    hands = hands_with("4D 7D 3H 4H 6H 8H 9H JH KH AH 6S TS QS")
    for forced in (False, True):
        view = match_with(hands, "complex", game="complex", forced_king=forced).view(0)
        [first, *_] = doubling_ideas(view, PASS, Double(Card.parse("QS")))
        assert (Clue.SHORT_SUIT in [fact.code for fact in first.facts]) is not forced


def test_a_note_says_what_the_worse_card_leaves_behind_and_why_the_better_should_lose():
    clues = fitting("7C 9C KC 3D 4D 9D QD KD 8H 9H AH 3S JS", "diamonds", "3S", "3D", LOSES, LOSES)
    assert clues[Idea.GUARDS] == {Clue.SPENDS_GUARD, Clue.BEATABLE}


def test_a_trick_is_called_dear_for_the_card_that_the_lines_put_in_it():
    hand, king = "3C KC 4D 8D 9D AD 6H 9H TH 2S 7S TS AS", Card.parse("KH")
    for threat in (king, None):
        clues = fitting(hand, "king", "AS", "2S", Odds(1, 1, 30, threat), LOSES)[Idea.LOW_LEAD]
        assert (Clue.MAY_LOAD in clues) == bool(threat)


@pytest.mark.parametrize("number", range(12))
def test_a_note_on_a_contract_speaks_of_both_and_is_true(number):
    match = Match.start(Rules(), f"sides {number}")
    view = match.view(match.to_move)
    for worse, better in permutations(view.legal, 2):
        facts = both_contracts(view, worse, better)
        assert all(is_true(fact, match.deal, worse, better) for fact in facts)
        assert any(fact.contract is worse or fact.code is Clue.KEEPS_WELL for fact in facts)
        assert any(fact.contract is better or fact.code is Clue.FORGIVING for fact in facts)


def test_a_matter_of_judgement_has_facts_on_both_cards():
    clues = fitting("3C KC 4D 8D 9D AD 6H 9H AH 4S 7S TS JS", "diamonds", "AD", "3C", WINS, LOSES)[None]
    assert clues == {Clue.HIGH, Clue.DEAR_TRICK, Clue.LOW}


def test_a_middling_card_that_is_played_early_says_why_it_is_not_the_ace():
    hand = "2C 5C 7C 7D 8D TD 2H 7H 9H 4S TS KS AS"
    clues = fitting(hand, "queens", "2C", "TS", LOSES, WINS)[Idea.HIGH_EARLY]
    assert Clue.CANNOT_CATCH in clues


def test_one_two_is_not_called_the_way_out_where_another_is_spent_and_leaves_worse():
    hand = "QC AC 2D 8D 5H 8H AH 2S 6S 9S TS JS KS"
    keeping = {Idea.WAY_OUT, Idea.GUARDS}
    assert not keeping & set(fitting(hand, "ltoosh", "2S", "2D", LOSES, LOSES))
    assert keeping & set(fitting(hand, "ltoosh", "2D", "2S", LOSES, LOSES)) == {Idea.GUARDS}


def test_advice_to_take_a_loaded_trick_concedes_its_price():
    hands = hands_with("2S AS", "", "7S", "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD 2H")
    view = match_with(hands, "diamonds 7S 9D", 2).view(0)
    found = trick_ideas(view, Card.parse("2S"), Card.parse("AS"), LOSES, WINS)
    assert {fact.count for each in found for fact in each.facts if fact.code is Clue.PAYS_NOW} == {10}


def test_a_card_that_can_still_be_beaten_is_not_said_to_win_anyway():
    hand = "2C 5C 7C 7D 8D KD 2H 7H 9H 4S TS KS AS"
    for clues in fitting(hand, "ltoosh", "2C", "KD", LOSES, WINS).values():
        assert Clue.LAST_COVER in clues and Clue.WINS_ANYWAY not in clues


def test_a_note_on_a_contract_names_cards_and_concedes_the_advised_contracts_danger():
    view = match_with(hands_with("5C 8C KC AC 7D JD KD 3H KH AH 2S 4S 8S")).view(0)
    facts = both_contracts(view, Contract.QUEENS, Contract.KING)
    assert any(fact.cards and fact.contract is Contract.QUEENS for fact in facts)
    assert [(str(fact.card), fact.count) for fact in facts if fact.conceded] == [("KH", 1)]
    assert (
        codes.read(Why, codes.written(why := Why(Contract.QUEENS, Contract.KING, 9, facts=(*facts,)))) == why
    )


def test_a_sure_winner_over_a_live_queen_is_told_as_both():
    view = match_with(hands_with("2C QC 7D 8D AD 8H 9H AH 7S 9S TS JS KS"), "queens", doubling=False).view(0)
    found = trick_ideas(view, Card.parse("AD"), Card.parse("7D"), WINS, LOSES)
    told = [[fact.code for fact in each.facts[:2]] for each in found if each.idea is Idea.UNDER_THE_HONOUR]
    assert [Clue.HIGH, Clue.MAY_FALL] in told


def test_three_cards_are_no_short_suit():
    assert Idea.VOID not in fitting(
        "2C 8C AC 4D 8D 9D TD 3H 6H 9H TH QH AH", "queens", "AH", "2C", WINS, LOSES
    )


def test_a_king_is_not_said_to_lose_more_often_than_the_queen_beside_it():
    clues = fitting("4C 6C 8C KC AD 2H 3H 2S 5S 8S JS QS KS", "queens", "QS", "KS", WINS, Odds(0.5, 0.5, 0))
    assert Clue.OUT_OF_REACH in clues[Idea.OWN_HONOUR] and Clue.BEATABLE not in clues[Idea.OWN_HONOUR]
