import json
import pickle
import random
from pathlib import Path

import numpy as np
import pytest

from tests.builders import hands_with, match_with, random_rules
from tests.trix.ai.positions import deal_in_progress
from tests.trix.engine.brute_force import after, best_play
from trix import PASS, Card, Contract, Double, View, load
from trix.ai import Level, choose
from trix.cli.main import main
from trix.coach.advice import judge
from trix.engine import Limit, analyse, priors, sharpen
from trix.engine.equivalence import representatives
from trix.engine.hands import as_the_cards_lay, card_odds
from trix.engine.networks.contracts import worth_of
from trix.engine.search.estimates import Estimates
from trix.game.cards import parse_cards
from trix.learning.puzzles import shipped
from trix.record import fingerprint

CASES = Path(__file__).with_name("cases")
ACE, FOUR, KING = parse_cards("AH 4H KH")
SMALL = Limit(12)


def case(name):
    match = load(CASES / f"{name}.trix").match
    return match.view(match.to_move)


def under_the_king(**rules):
    """Seat 0 is last to play, and the deal ends with this trick: its ace takes the king, or seat 2 does."""
    hands = hands_with("AH 4H", "5H", "KH", "6H")
    return match_with(hands, "king 5H KH 6H", 1, doubling=False, open_hearts=True, **rules)


@pytest.mark.parametrize(
    ("contract", "actions"),
    [(Contract.KING, 0), (Contract.COMPLEX, 1), (Contract.LTOOSH, 17), (Contract.TRIX, 20)],
)
def test_every_legal_action_gets_a_value_that_depends_only_on_the_question(contract, actions):
    deal = deal_in_progress(3, contract, actions)
    view = View.of(deal, deal.to_move)
    analysis = analyse(view, SMALL, 5)
    assert tuple(analysis.values) == tuple(analysis.errors) == view.legal
    assert analysis.values[analysis.best] > max(analysis.values.values()) - 1
    assert (analysis.errors[analysis.best], analysis.wins) == (0, None)
    assert analyse(view, SMALL, 5, lines=True) == pickle.loads(pickle.dumps(analysis))
    assert analyse(view, SMALL, 6).values != analysis.values


def test_the_priors_of_many_views_are_those_of_each_alone():
    rng = random.Random(0)
    contracts = [*Contract] * 8
    deals = [deal_in_progress(n, c, rng.randrange(20), random_rules(rng)) for n, c in enumerate(contracts)]
    views = [View.of(deal, deal.to_move) for deal in deals if deal.to_move is not None]
    for view, together in zip(views, priors(*views), strict=True):
        assert together == pytest.approx(priors(view)[0], abs=1e-3)
        assert max(together.values()) == 0


def test_asking_for_lines_between_rounds_changes_no_value():
    deal = deal_in_progress(1, Contract.COMPLEX, 25)
    view = View.of(deal, deal.to_move)
    for analysis in sharpen(view, lines=True):
        _, lines, _ = analysis.playouts.paired(*view.legal[:2])
        assert (lines.points == lines.points.round()).all()
    assert analysis == analyse(view)


def test_a_certain_result_is_exact_and_counts_the_partners_points():
    solo, teams = (analyse(under_the_king(partnership=each).view(0), SMALL) for each in (False, True))
    assert (solo.values, solo.errors, solo.best) == ({FOUR: 0, ACE: -75}, {FOUR: 0, ACE: 0}, FOUR)
    assert teams.values == {FOUR: -75, ACE: -75}


def test_the_stated_error_is_about_the_real_scatter():
    deal = deal_in_progress(1, Contract.DIAMONDS, 22)
    runs = [analyse(View.of(deal, deal.to_move), Limit(40), seed) for seed in range(16)]
    best = runs[0].best
    agreeing = [run for run in runs if run.best == best]
    worst = max(deal.legal(), key=runs[0].cost)
    scatter = np.std([run.cost(worst) for run in runs], ddof=1)
    assert 0.5 < np.mean([run.errors[worst] for run in agreeing]) / scatter < 2


def test_an_analysis_sharpens_round_by_round():
    """A first round's errors are rough themselves, so several positions are added up."""
    rough, sharp = [], []
    for seed in range(8):
        deal = deal_in_progress(seed, Contract.COMPLEX, 25)
        view = View.of(deal, deal.to_move)
        analyses = list(sharpen(view, Limit(768)))
        rough += analyses[0].errors.values()
        sharp += analyses[-1].errors.values()
    assert np.mean(sharp) < 0.8 * np.mean(rough)
    assert analyses[-1] == analyse(view, Limit(768))


def test_only_a_large_mistake_in_doubt_gets_one_round_beyond_the_limit():
    def rounds(contract):
        deals = (deal_in_progress(seed, contract, 21) for seed in range(12))
        return [len(list(sharpen(View.of(deal, deal.to_move), Limit(48)))) for deal in deals]

    costly, cheap = rounds(Contract.COMPLEX), rounds(Contract.DIAMONDS)
    assert {*costly, *cheap} == {1, 2}
    assert cheap.count(2) < costly.count(2)


def test_a_prior_settles_what_is_in_doubt_and_overrules_nothing_clear():
    def gap(sampled, error):
        estimates = Estimates(np.array([sampled, 0.0]), np.diag([error**2, 0.0]))
        return estimates.given(np.array([0.0, 3.0]), usual_error=4).means.tolist()

    assert gap(2, error=20) == [pytest.approx(-3, abs=1), 0]
    assert gap(2, error=0) == [2, 0]
    assert gap(75, error=5) == [pytest.approx(75, abs=1), 0]


def test_bad_questions_are_refused_with_their_cause():
    with pytest.raises(ValueError, match="seat 1 is not to move"):
        analyse(under_the_king().view(1))
    with pytest.raises(ValueError, match="at least one deal"):
        Limit(0)


def test_a_contract_that_throws_the_hand_in_is_worth_the_whole_choice_again():
    view = match_with(hands_with("KH 2S"), redeals=True).view(0)
    assert analyse(view, SMALL).values[Contract.KING] == pytest.approx(worth_of(view.rules, view.available))


def test_so_is_a_contract_that_another_seat_throws_in():
    view = match_with(hands_with("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH 2S 3S"), redeals=True).view(0)
    assert analyse(view, SMALL).values[Contract.KING] == pytest.approx(worth_of(view.rules, view.available))


def test_an_own_doubled_queen_that_cannot_escape_is_cashed_at_every_level():
    view, (three, queen) = case("hint-keeps-own-doubled-queen"), parse_cards("3D QD")
    assert analyse(view).values == {queen: -75, three: -100}
    assert {
        judge(view).hint().action,
        *(choose(level, view, seed) for level in Level for seed in range(3)),
    } == {queen}


def test_cards_with_only_the_seats_own_queen_between_them_have_one_value():
    view = case("equal-cards-priced-apart")
    analysis = analyse(view, SMALL)
    assert len({analysis.values[card] for card in parse_cards("JS KS AS")}) == 1
    assert len(set(representatives(view).values())) == 3


def test_equivalent_cards_bring_the_same_in_every_layout():
    pairs = 0
    for seed in range(60):
        deal = deal_in_progress(seed, [Contract.COMPLEX, Contract.TRIX][seed % 2], 49)
        seat = deal.to_move
        for action, same in representatives(View.of(deal, seat)).items():
            if action != same and sum(map(len, deal.hands)) <= 11:
                assert best_play(after(deal, action)) == pytest.approx(best_play(after(deal, same)))
                pairs += 1
    assert pairs > 5


@pytest.mark.parametrize(("number", "sound"), [(1, "3D 6S"), (2, "QS QH")])
def test_no_puzzle_refuses_either_of_the_two_best_cards(number, sound):
    match = load(CASES / f"puzzle-rejects-sound-move-{number}.trix").match
    asked = [puzzle for puzzle in shipped() if puzzle.id == fingerprint(match)]
    assert all(set(parse_cards(sound)) <= set(puzzle.answers) for puzzle in asked)
    analysis = analyse(match.view(0), Limit(1500))
    assert set(sorted(match.legal(), key=analysis.cost)[:2]) == set(parse_cards(sound))


def test_cards_that_are_about_as_good_have_nearly_one_value():
    analysis = analyse(case("puzzle-rejects-sound-move-1"), Limit(1500))
    assert all(analysis.cost(card) - 2 * analysis.errors[card] < 10 for card in parse_cards("3D 6S"))


def test_a_sure_win_is_taken_and_the_command_gives_the_chances(capsys):
    assert main(["analyse", str(CASES / "gives-up-sure-win.trix"), "--values", "--advise", "expert"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["best"], answer["advice"], answer["wins"]["KH"], answer["errors"]["3H"]) == (
        "KH",
        "KH",
        1,
        0,
    )
    assert answer["wins"]["3H"] < 1


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.EXPERT])
def test_in_the_last_deal_the_king_is_kept_for_the_leader(level):
    assert choose(level, case("king-on-non-leader")) != KING


def test_the_hint_says_when_the_score_is_its_reason():
    judgement = judge(case("king-on-non-leader"))
    kept, dropped = judgement.hint().wins
    assert kept > 0.1 > dropped
    assert judgement.verdict(KING).wins == (dropped, kept)


def test_passing_to_make_first_place_certain_is_best_and_costs_nothing():
    match = load(CASES / "lesson-answer-blamed.trix").match
    judgement = judge(match.rewound(len(match.deals) - 1, 4).view(0))
    assert judgement.analysis.wins[PASS] == 1 > judgement.analysis.wins[Double(KING)]
    verdict = judgement.verdict(PASS)
    assert (verdict.best, verdict.loss, verdict.cost, verdict.wins[0]) == (PASS, 0, 0, 1)


def test_the_odds_of_each_card_add_up_and_respect_what_the_table_has_shown():
    hands = hands_with("2C 3C 4C 5C 6C 7C 8C 9C TC QC 2H 3H 4H", "AD", "AC QS", "KC JC")
    view = match_with(hands, "queens pass pass double:QS pass pass 2C AD AC KC").view(2)
    odds = card_odds(view, Limit(60))
    assert odds.keys() == set(view.outstanding)
    assert np.sum(list(odds.values()), axis=0) == pytest.approx([12, 12, 0, 12])
    assert odds[Card.parse("JC")][1] == 0


def test_as_the_cards_lay_is_about_the_real_deal_and_the_analysis_is_not():
    def lead(hands):
        return match_with(hands_with(*hands), "king", doubling=False, open_hearts=True)

    bare, guarded = (
        lead(("AH 4H 5H 6H 7H 8H 9H TH", *rest))
        for rest in [("KH", "2H 3H", "JH QH"), ("KH 2H", "3H", "JH QH")]
    )
    assert as_the_cards_lay(bare.deal)[ACE] == -75
    assert as_the_cards_lay(bare.deal)[FOUR] == 0
    assert analyse(bare.view(0), SMALL) == analyse(guarded.view(0), SMALL)
