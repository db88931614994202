import numpy as np
import pytest

from tests.builders import hands_with, match_with
from tests.trix.ai.positions import deal_in_progress
from trix.ai.expert import evaluate
from trix.engine.networks.bidding import worth_of
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.view import View

pytestmark = pytest.mark.usefixtures("hasty_expert")
ACE, FOUR = Card.parse("AH"), Card.parse("4H")


def under_the_king(**rules):
    """Seat 0 is last to play, and the deal ends with this trick: its ace takes the king, or seat 2 does."""
    hands = hands_with("AH 4H", "5H", "KH", "6H")
    return match_with(hands, "king 5H KH 6H", 1, doubling=False, open_hearts=True, **rules).view(0)


@pytest.mark.parametrize(
    ("contract", "actions"),
    [(Contract.KING, 0), (Contract.COMPLEX, 1), (Contract.LTOOSH, 17), (Contract.TRIX, 20)],
)
def test_every_legal_action_gets_a_value_and_the_same_one_again(contract, actions):
    deal = deal_in_progress(3, contract, actions)
    view = View.of(deal, deal.to_move)
    evaluation = evaluate(view, 5, samples=12)
    assert tuple(evaluation.points) == tuple(evaluation.values) == view.legal
    assert evaluation.best in view.legal
    assert evaluate(view, 5, samples=12).values == evaluation.values
    assert evaluate(view, 6, samples=12).values != evaluation.values


def test_a_certain_result_is_exact():
    evaluation = evaluate(under_the_king(), samples=10)
    assert evaluation.points == pytest.approx({FOUR: 0, ACE: -75})
    assert evaluation.error(FOUR, ACE) == pytest.approx(0, abs=1e-9)
    assert evaluation.best == FOUR


def test_a_hand_that_waits_for_nobody_is_sure_to_go_out_first():
    view = match_with(hands_with("9C TC JC QC TD JD QD KD 9H TH JH JS QS")).view(0)
    assert evaluate(view, actions=[Contract.TRIX], samples=8).points[Contract.TRIX] == pytest.approx(200)


def test_in_partnership_the_partners_points_count():
    assert evaluate(under_the_king(partnership=True), samples=10).points == pytest.approx(
        {FOUR: -75, ACE: -75}
    )


def test_the_stated_error_is_about_the_real_scatter():
    deal = deal_in_progress(1, Contract.DIAMONDS, 1)
    view = View.of(deal, deal.to_move)
    pair = view.legal[0], view.legal[-1]
    runs = [evaluate(view, seed, actions=pair, samples=24) for seed in range(8)]
    scatter = np.std([run.values[pair[0]] - run.values[pair[1]] for run in runs], ddof=1)
    assert 0.4 < np.mean([run.error(*pair) for run in runs]) / scatter < 2.5


def test_naming_a_contract_that_throws_the_hand_in_scores_nothing_yet():
    view = match_with(hands_with("KH 2S"), redeals=True).view(0)
    evaluation = evaluate(view, samples=8)
    assert evaluation.points[Contract.KING] == 0
    assert evaluation.points[Contract.LTOOSH] < 0


def test_a_deal_that_another_seat_throws_in_gives_the_owner_the_whole_choice_again():
    view = match_with(hands_with("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH 2S 3S"), redeals=True).view(0)
    evaluation = evaluate(view, actions=[Contract.KING], samples=8)
    assert evaluation.values[Contract.KING] == pytest.approx(worth_of(view.rules, view.available))
