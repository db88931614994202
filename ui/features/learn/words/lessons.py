"""What each lesson is called, what it sets out to do, and what to remember from it."""

from typing import NamedTuple

from trix.game.contracts import Contract
from ui.features.learn.words.rule_steps import StepWords, rule_steps
from ui.features.learn.words.skill_steps import skill_steps
from ui.language.cards import contract_name
from ui.language.i18n import tr, tr_in, tr_you
from ui.language.rules import rule_name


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
            tr_you("Avoid queens, and get rid of yours."),
            tr_you("Stay under while a queen can fall, and slip your own under a king or an ace."),
        ),
        "diamonds": LessonWords(
            contract_name(Contract.DIAMONDS),
            tr_you("Avoid diamonds, and get rid of your high ones."),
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
            rule_name("doubling"),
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
        "complex": LessonWords(
            contract_name(Contract.COMPLEX),
            tr_you("Avoid all four penalties in one deal."),
            tr_you(
                "Add up a trick before you take it. Shed the king first, and then the card that would catch "
                "the most."
            ),
        ),
        "team_complex": LessonWords(
            tr("Partnership Complex"),
            tr_you("Keep your team's bill small."),
            tr_you("Give your partner's tricks your high cards, and the opponents' tricks your costly ones."),
        ),
        "counting": LessonWords(
            tr("Counting a suit"),
            tr_you("Know what is still out, and which of your cards will win."),
            tr_you(
                "A suit has 13 cards. Subtract those played and those in your hand. A card is high or low "
                "only against those still out."
            ),
        ),
        "voids": LessonWords(
            tr("Emptying a suit"),
            tr_you("Run out of a suit, and throw your dangers on it."),
            tr_you("Empty a short suit early, and choose one that the others will still lead."),
        ),
        "way_out": LessonWords(
            tr("A way out"),
            tr_you("Never be left to lead with only winners."),
            tr_you("Before you take a trick, find the card that will lose the next one, and keep it."),
        ),
        "taking": LessonWords(
            tr("Taking on purpose"),
            tr_you("Spend a high card while its trick is cheap."),
            tr_you(
                "A high card will win some trick. Choose a cheap one for it, best of all when you play last."
            ),
        ),
        "when_to_double": LessonWords(
            tr("When to double"),
            tr("Judge three hands: double, or not?"),
            tr_you(
                "Double a card that has low cards behind it, or an empty suit to leave on. High cards are "
                "no guard."
            ),
        ),
        "reading_doubles": LessonWords(
            tr("Reading a double"),
            tr_you("Use what another player's double tells you."),
            tr_you(
                "Play low before the doubler and high after. With only low cards of the suit, hunt the "
                "doubled card."
            ),
        ),
        "holding_back": LessonWords(
            tr("Holding back"),
            tr_you("Keep the others waiting in Trix, but never yourself."),
            tr_you(
                "First open the way to your far cards, then lay those that open nothing, and last those "
                "that free the others."
            ),
        ),
        "helping": LessonWords(
            tr("Helping your partner"),
            tr_you("Play the card that is best for both hands."),
            tr_you(
                "Spend high cards on your partner's tricks, keep away from his doubles, and open his way in "
                "Trix."
            ),
        ),
        "order": LessonWords(
            tr("The order of contracts"),
            tr_you("Choose for the whole kingdom, not for one deal."),
            tr_you(
                "Ask where this hand beats an ordinary one by the most. Keep Ltoosh and Trix for hands that "
                "suit them."
            ),
        ),
        "score": LessonWords(
            tr("Playing to the score"),
            tr_you("In the last deal, play for first place and not for points."),
            tr_you(
                "Ahead, take no risk that could cost the lead. Behind, take the risk that can win, and aim "
                "at the leader."
            ),
        ),
    }


def step_words() -> dict[str, StepWords]:
    return rule_steps() | skill_steps()
