"""Advice that players pass on. Some of it also closes the section that it belongs to."""

from collections.abc import Iterator

from ui.features.rules.blocks import entry
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import Part, panel, row
from ui.language.i18n import tr


def short_suit() -> str:
    return tr("With the king of hearts, empty a short suit early, and discard him when it is led again.")


def duck_high() -> str:
    return tr("Play the highest card that still loses, and keep the lowest for when nothing else will do.")


def hold_back() -> str:
    return tr("In Trix, lay the cards that lead to your own, and sit on those that others are waiting for.")


def guarded_queen() -> str:
    return tr(
        "Double a queen only with low cards of her suit behind her: they let her wait for a king or an ace."
    )


def tips(draw: Pictures) -> Iterator[Part]:
    for cards, marked, title, text in (
        (
            "JC JD JH TH QH",
            "JC JD JH",
            tr("Jacks call for Trix"),
            tr("Many jacks make a good Trix hand, and so do the cards near them. Twos make a bad one."),
        ),
        (
            "2C 4C 3D 2H 5S",
            "",
            tr("Save Ltoosh for low cards"),
            tr("No contract of the five costs more in all, so keep it for a hand that can lose every trick."),
        ),
        ("3C 8C 6D 4H KH", "6D", tr("Make room for the king"), short_suit()),
        ("2S 4S 5S 7S QS", "QS", tr("Guard a doubled queen"), guarded_queen()),
        ("TC 2S 5S 8S TS", "TS", tr("Open your own road"), hold_back()),
        ("2D 5D 8D JD KD", "8D", tr("Lose with the highest"), duck_high()),
    ):
        hand = draw.cards(cards, marked, step=0.42, width=56)
        yield panel(row(hand, entry(title, text), gap=18), role="felt", margin=12)
