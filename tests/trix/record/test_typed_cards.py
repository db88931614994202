import pytest

from trix import PASS, RecordError, Suit
from trix.game.cards import parse_cards
from trix.record import Fault
from trix.record.typed_cards import read_cards, read_plays, read_suits


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("", ""),
        ("AS KH 10D", "AS KH TD"),
        ("as,kh;td\r\n2c.", "AS KH TD 2C"),
        ("ASKH10D", "AS KH TD"),
        ("♠AK4 ♥Q92", "AS KS 4S QH 9H 2H"),
        ("♠️ A K 10\n❤️ Q\n♦️ —\n♣️ ٣٢", "AS KS TS QH 3C 2C"),
        ("S: AK4  H: -  D: 109", "AS KS 4S TD 9D"),
        ("A♠ - K♡ - 10♢", "AS KH TD"),
        ("AK4♠ Q9♥", "AS KS 4S QH 9H"),
        ("\u200f\u2066١٠♦\u2069\u00a0\u200e۷♣", "TD 7C"),
        ("ＡＳ 2️⃣♥", "AS 2H"),
        ("the Ace of Spades and queen of hearts", "AS QH"),
        ("«شيخ كبة، بنت ديناري»", "KH QD"),
        ("آص البستوني والشبّ السباتي و ١٠ كبه", "AS JC TH"),
        ("شايب البستوني", "KS"),
        ("الختيار وبنت الكبـــة، ولد دينارى، تلاتة سباتي", "KH QH JD 3C"),
        ("كبة: شيخ ٩ ٢\nديناري: بنت", "KH 9H 2H QD"),
    ],
)
def test_cards_are_read_as_people_write_them(text, cards):
    assert read_cards(text) == parse_cards(cards)


@pytest.mark.parametrize(
    ("text", "fault", "subject"),
    [
        ("AS 1H", Fault.BAD_CARD, "1H"),
        ("AS 11H", Fault.BAD_CARD, "11H"),
        ("شيخ بطيخ", Fault.BAD_CARD, "بطيخ"),
        ("AS K", Fault.NO_SUIT, "K"),
        ("شيخ كبة، بنت", Fault.NO_SUIT, "بنت"),
        ("♠A KH", Fault.NO_RANK, "KH"),
        ("AS ♥K 5D", Fault.NO_RANK, "♥K"),
        ("KH شيخ كبة", Fault.REPEATED_CARD, "KH"),
    ],
)
def test_what_cannot_be_read_is_named(text, fault, subject):
    with pytest.raises(RecordError) as caught:
        read_cards(text)
    assert (caught.value.fault, caught.value.subject) == (fault, subject)


def test_passes_stand_among_the_cards_and_a_void_needs_only_its_suit():
    jack, ten = parse_cards("JS TS")
    assert (
        read_plays("js PASS p 10s") == read_plays("شب بستوني، باس وباص، ١٠ بستوني") == [jack, PASS, PASS, ten]
    )
    assert read_suits("الكبة و ♣") == [Suit.HEARTS, Suit.CLUBS]
