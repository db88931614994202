import re
from dataclasses import replace

import pytest

from tests.ui.coaching import king_deal
from trix import PASS, Card, Double, Rules, Suit
from trix.coach.reasons import Idea, Reason
from trix.coach.verdict import Verdict
from trix.coach.why import Cause, Clue, Fact, Leak, Why
from trix.record import Gender
from ui.language import i18n
from ui.language.coach.verdicts import verdict_text, why_text

NINE, ACE, QUEEN = map(Card.parse, ("9S", "AS", "QS"))
VIEW = king_deal("").match.view(0)
ROUTES = [Leak.THIS_TRICK, Leak.KEPT_CARD, Leak.ON_LEAD, Leak.IN_SUIT, Leak.PARTNER]


@pytest.fixture(autouse=True)
def english():
    i18n.use("en")
    yield
    i18n.use("ar")


@pytest.mark.parametrize("gender", Gender)
@pytest.mark.parametrize(("count", "partnership"), [(0, False), (1, True), (2, False)])
def test_every_code_has_its_own_sentence_in_both_languages(gender, count, partnership):
    def cause(code):
        card = None if code is Leak.THIS_TRICK else QUEEN
        return Cause(code, card, Suit.CLUBS, (None, 0, 3)[count], 0.6, 0.1, 12)

    whys = [Why(NINE, ACE, 12, (cause(code),)) for code in Leak]
    whys += [Why(NINE, ACE, 12, (), cause(code)) for code in ROUTES]
    whys += [Why(NINE, ACE, 12, (), None, (Fact(code, QUEEN, Suit.CLUBS, 3, count, 4),)) for code in Clue]
    verdicts = [Verdict(NINE, ACE, 12, why=why) for why in whys] + [Verdict(NINE, ACE), Verdict(ACE, ACE)]
    verdicts += [Verdict(ACE, ACE, reason=Reason(idea, QUEEN, NINE, Suit.CLUBS, count)) for idea in Idea]
    verdicts += [Verdict(NINE, ACE, why=whys[0]), Verdict(ACE, NINE, why=whys[0])]
    view = replace(VIEW, rules=Rules(partnership=partnership))
    for language, foreign in (("en", "[\u0600-\u06ff{]"), ("ar", "[A-Za-z{]")):
        i18n.use(language, gender)
        sentences = {verdict_text(verdict, view) for verdict in verdicts}
        assert len(sentences) == len(verdicts)
        assert not re.search(foreign, " ".join(sentences))


@pytest.mark.parametrize(
    ("seat", "worse", "better", "figures", "neighbour"),
    [
        (0, 0.61, 0.08, "6 times in 10; after the ace of spades, once in 10", "left"),
        (2, 0.12, 0.07, "12 times in 100; after the ace of spades, 7 times in 100", "right"),
        (2, 0.99, 0.01, "nearly every time; after the ace of spades, hardly ever", "right"),
    ],
)
def test_a_why_tells_the_chances_and_names_the_others_from_the_seat(seat, worse, better, figures, neighbour):
    cause, fact = (
        Cause(Leak.HONOUR, QUEEN, None, seat, worse, better),
        Fact(Clue.VOID, suit=Suit.CLUBS, seat=3),
    )
    assert why_text(Why(NINE, ACE, 12, (cause,), None, (fact,)), replace(VIEW, seat=seat)) == (
        f"After the 9 of spades, you take the queen of spades {figures}. "
        f"The player on your {neighbour} has no clubs left."
    )


def test_a_card_that_comes_home_is_not_named_twice():
    why = Why(QUEEN, NINE, 12, (Cause(Leak.HONOUR, QUEEN, None, 0, 0.9, 0.5),))
    assert why_text(why, VIEW).startswith("After the queen of spades, you take it yourself 9 times in 10;")


def test_a_second_double_that_a_pass_gives_up_is_advised_as_such():
    why = Why(PASS, Double(Card.parse("QC")), 12, (Cause(Leak.BONUS, QUEEN, None, 0, 0, 0.8),))
    assert why_text(why, VIEW) == "Double the queen of spades too: it earns you the bonus 8 times in 10."


def test_a_thin_loss_is_said_to_be_thin():
    assert "the 7 points are spread thin" in why_text(Why(NINE, ACE, 7.2, ()), VIEW)
