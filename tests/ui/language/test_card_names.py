import pytest

from trix.game.cards import DECK
from trix.record.typed_cards import read_cards
from ui.language import i18n
from ui.language.cards import card_name


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_card_can_be_typed_as_the_game_names_it(language):
    i18n.use(language)
    assert read_cards(", ".join(map(card_name, DECK))) == DECK
