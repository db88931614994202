import re
from dataclasses import replace

import pytest

from tests.ui.coaching import king_deal
from trix import Card, Rules, Suit
from trix.coach.ideas import Idea
from trix.coach.verdict import Verdict
from trix.coach.why import Cause, Clue, Fact, Leak, Why
from trix.record import Gender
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
    whys += [Why(NINE, ACE, 12, (), None, (Fact(code, QUEEN, Suit.CLUBS, 3, count, 4),)) for code in Clue]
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
