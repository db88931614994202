import pytest

from trix.game.rules import OPTIONS, Game, Rules
from ui.language import i18n
from ui.language.rules import HOUSE_OPTIONS, option_words, rules_summary, unusual_rules


@pytest.fixture(autouse=True)
def english():
    i18n.use("en")
    yield
    i18n.use("ar")


@pytest.mark.parametrize("language", ["ar", "en"])
def test_every_house_rule_has_a_sentence_for_each_value(language):
    i18n.use(language)
    words = option_words()
    assert words.keys() == OPTIONS.keys()
    for key in HOUSE_OPTIONS:
        assert set(words[key].sentences) == set(OPTIONS[key].values) - {False}
        assert all(words[key].sentences.values())


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (Rules(), ""),
        (Rules(game=Game.COMPLEX, open_hearts=True, kingdoms=1), ""),
        (Rules(game=Game.COMPLEX), "Without “Open hearts”"),
        (Rules(doubling=False, own_double="twice", hide_team_twos=True), "No doubling"),
        (Rules(own_double="plain", redeals=True), "Own double at the plain price · Redeals"),
    ],
)
def test_only_unusual_rules_that_change_something_are_named(rules, text):
    assert unusual_rules(rules) == text


def test_a_short_match_says_its_length():
    assert rules_summary(Rules(game=Game.FREE, kingdoms=2)) == "Free · Solo · 2 kingdoms"
