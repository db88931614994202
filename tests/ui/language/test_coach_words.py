import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.builders import hands_with, match_with
from tests.ui.coaching import king_deal
from trix import PASS, Card, Contract, Double, Rules, Suit, load
from trix.coach.advice import judge
from trix.coach.ideas import Idea
from trix.coach.verdict import Verdict
from trix.coach.why import Cause, Clue, Fact, Leak, Why
from trix.record import Gender, Player
from ui.language import i18n
from ui.language.coach.notes import note
from ui.language.people import Seating

NINE, ACE, QUEEN = map(Card.parse, ("9S", "AS", "QS"))
VIEW = king_deal("").match.view(0)


@pytest.fixture(autouse=True)
def english():
    i18n.use("en")
    yield
    i18n.use("ar")


@pytest.mark.parametrize("gender", Gender)
@pytest.mark.parametrize(("count", "partnership"), [(0, False), (1, True), (2, False)])
def test_every_code_has_its_own_sentence_in_both_languages(gender, count, partnership):
    whys = [Why(NINE, ACE, 12, (Cause(code, QUEEN, Suit.CLUBS, 3, 0.6, 0.1, 12),)) for code in Leak]
    of_contracts = list(Clue)[list(Clue).index(Clue.JACKS) :]
    for code in Clue:
        fact = Fact(
            code,
            QUEEN,
            Suit.CLUBS,
            3,
            count,
            (NINE,),
            contract=Contract.KING if code in of_contracts else None,
        )
        whys.append(
            Why(*((Contract.KING, Contract.TRIX) if fact.contract else (NINE, ACE)), 12, facts=(fact,))
        )
    verdicts = [Verdict(NINE, ACE, 12, why=why) for why in whys] + [Verdict(NINE, ACE), Verdict(ACE, ACE)]
    verdicts += [Verdict(ACE, ACE, idea=idea) for idea in Idea]
    view = replace(VIEW, rules=Rules(partnership=partnership))
    for language, foreign in (("en", "[\u0600-\u06ff{]"), ("ar", "[A-Za-z{]")):
        i18n.use(language, gender)
        sentences = {" ".join(note(verdict, view, Seating())) for verdict in verdicts}
        assert len(sentences) == len(verdicts)
        assert not re.search(foreign, " ".join(sentences))


def test_a_loss_with_no_idea_is_called_a_matter_of_judgement_and_its_figure_an_average():
    said = note(Verdict(NINE, ACE, 7.2, Why(NINE, ACE, 7.2)), VIEW, Seating())
    assert "a matter of judgement" in said.text() and "7" not in said.text()
    assert said.figures == "On average, the 9 of spades costs 7 points more than the ace of spades."


def test_a_woman_partner_is_called_so_in_the_facts_and_in_the_figures():
    i18n.use("ar")
    cause, fact = Cause(Leak.PARTNER, None, None, None, 20, 8, 12), Fact(Clue.PAYS, QUEEN, None, 2, 25)
    verdict = Verdict(NINE, ACE, 12, Why(NINE, ACE, 12, (cause,), facts=(fact,)))
    seating = Seating((Player(), Player(), Player(character="hala"), Player()))
    said = note(verdict, replace(VIEW, rules=Rules(partnership=True)), seating)
    assert "شريكتك" in said.text() and "شريكتك" in said.figures
    assert "شريكك" not in " ".join(said)


def test_a_wrong_double_is_told_with_the_right_one():
    wrong, right = Double(QUEEN), Double(Card.parse("QC"))
    said = note(Verdict(wrong, right, 12, Why(wrong, right, 12), idea=Idea.BARE_DOUBLE), VIEW, Seating())
    assert said.advice == "Do not double the queen of spades. Double the queen of clubs."


@pytest.mark.parametrize("own_double", ["leader", "plain", "twice"])
def test_a_double_is_called_free_only_under_the_rule_that_makes_it_so(own_double):
    why = Why(PASS, Double(QUEEN), 12, facts=(Fact(Clue.STAKE, QUEEN, count=25),))
    view = replace(VIEW, rules=Rules(own_double=own_double))
    said = note(Verdict(PASS, Double(QUEEN), 12, why), view, Seating())
    assert ("adds nothing" in said.fact) == (own_double == "plain")
    against = note(
        Verdict(Double(QUEEN), PASS, 12, replace(why, worse=Double(QUEEN), better=PASS)), view, Seating()
    )
    assert ("25 more" in against.fact) == (own_double != "plain")


def judged(name, deal, actions):
    """The judgement of a stored position, and a way to word its verdicts."""
    record = load(Path(__file__).parents[2] / "trix" / "coach" / "cases" / f"{name}.trix")
    view = replace(record.match.rewound(deal, actions).view(0), earlier=())
    return judge(view), lambda verdict: note(verdict, view, Seating.of(record))


def test_the_hint_and_the_review_both_hunt_the_doubled_king():
    judgement, said = judged("complex-deal", 0, 8)
    for verdict in (judgement.hint(), judgement.verdict(Card.parse("5H"))):
        assert verdict.idea is Idea.HUNTING_A_DOUBLE
        assert "Abu George holds the doubled king of hearts" in said(verdict).fact
        assert "queen" not in said(verdict).text()


def test_the_coach_knows_that_the_winning_card_is_the_partners():
    judgement, said = judged("complex-deal", 0, 43)
    for verdict in (judgement.hint(), judgement.verdict(Card.parse("QD"))):
        assert (
            said(verdict)
            .text()
            .startswith("Never load your partner's trick. Your partner Umm Khaled's 8 of diamonds is winning")
        )


def test_a_double_that_wins_half_of_the_time_is_not_praised():
    record = load(Path(__file__).parents[2] / "trix" / "coach" / "cases" / "complex-deal.trix")
    verdict = judge(record.match.rewound(0, 2).view(1)).verdict(Double(Card.parse("KH")))
    assert not verdict.praised


def test_the_card_that_is_advised_is_a_danger_only_if_it_is_kept():
    judgement, said = judged("nablus", 3, 39)
    assert judgement.hint().idea
    for action in judgement.view.legal:
        verdict = judgement.verdict(action)
        assert not verdict.why or all(
            fact.card != verdict.why.better or fact.code not in (Clue.NOT_LOW, Clue.MAY_FALL, Clue.WAY_OUT)
            for fact in verdict.why.facts
        )
        assert "danger" not in said(verdict).text()


def test_a_doubled_queen_under_an_ace_is_told_with_what_the_double_pays():
    hands = hands_with(
        "4C 8C JC KC 6D 9D TD QD 4H 8H 3S 8S JS",
        "7C 9C AC 2D AD 7H JH KH AH 6S 9S TS AS",
        "3C 6C TC QC 7D 8D JD KD 5H 6H 2S 7S KS",
    )
    actions = (
        "queens double:QC pass double:QH double:QS pass double:QD pass pass 5H 9H 8H KH 9C TC 5C KC "
        "4H JH 6H TH 7C 6C 2C 4C 9S 7S 4S 8S AC QC 3D 8C AD KD 4D"
    )
    view = match_with(hands, actions, 2, partnership=True).view(0)
    assert note(judge(view).verdict(Card.parse("6D")), view, Seating()).text() == (
        "Give your doubled card away while you can. Layla's ace of diamonds is taking this trick. "
        "For your doubled queen of diamonds Layla pays 50, and you gain 25. Play the queen of diamonds."
    )
