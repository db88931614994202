"""What each lesson is called, what it sets out to do, and what to remember from it."""

from typing import NamedTuple

from trix.contracts import Contract
from ui.language.cards import contract_name
from ui.language.i18n import tr, tr_in, tr_you
from ui.language.rules import house_rules


class LessonWords(NamedTuple):
    title: str
    goal: str
    summary: str


def lesson_words() -> dict[str, LessonWords]:
    return {
        "following": LessonWords(
            tr("Following suit"),
            tr("Learn how a trick is played, and who takes it."),
            tr_you("Follow suit when you can. The highest card of the suit led takes the trick."),
        ),
        "king": LessonWords(
            contract_name(Contract.KING),
            tr_you("Hand the king to somebody else."),
            tr_you("With the king, empty a short suit. Without him, spend your high cards on safe tricks."),
        ),
        "queens": LessonWords(
            contract_name(Contract.QUEENS),
            tr_you("Take no queen, and lose your own."),
            tr_you("Stay under while a queen can fall, and slip your own under a king or an ace."),
        ),
        "diamonds": LessonWords(
            contract_name(Contract.DIAMONDS),
            tr_you("Take no diamond, and shed your high ones."),
            tr_you("Discard your high diamonds, and keep the low ones as a shield."),
        ),
        "ltoosh": LessonWords(
            contract_name(Contract.LTOOSH),
            tr_you("Take as few tricks as you can."),
            tr_you("If you must take a trick, take it high. Then lead low, and empty a suit."),
        ),
        "trix": LessonWords(
            contract_name(Contract.TRIX),
            tr_you("Empty your hand before the others do."),
            tr_you("Lay the cards that lead to your own, and sit on those that others wait for."),
        ),
        "doubling": LessonWords(
            house_rules()["doubling"][0],
            tr_you("Double the right queen, and collect."),
            tr_you(
                "Double a queen only with low cards of her suit behind her. The king of hearts is doubled "
                "in the same way."
            ),
        ),
        "choosing": LessonWords(
            tr("Contract choice"),
            tr_you("Find the contract that suits each of three hands."),
            tr(
                "Each player owns one kingdom, and names each contract once in it. Jacks call for Trix, and "
                "low cards for Ltoosh."
            ),
        ),
        "partnership": LessonWords(
            tr_in("topic", "Partnership"),
            tr_you("Play for two: spare your partner, and help him out."),
            tr_you("Your partner's points are yours. Look who is taking the trick before you discard."),
        ),
    }
