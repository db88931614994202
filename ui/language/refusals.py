"""Why the rules refuse an action, said to the person."""

from trix.game.refusals import Refusal, Why
from ui.language.cards import suit_name, the_suit
from ui.language.i18n import tr, tr_you
from ui.language.rules import rule_name


def refusal_text(refusal: Refusal) -> str:
    suit = refusal.suit
    any_of, row = ("", "") if suit is None else (suit_name(suit), the_suit(suit))
    return {
        Why.DEAL_OVER: tr("The deal is over."),
        Why.CHOOSE_CONTRACT: tr("The contract is chosen first."),
        Why.CONTRACT_UNAVAILABLE: tr("That contract is not left in this kingdom."),
        Why.DOUBLE_OR_PASS: tr("Doubling comes first, then the play."),
        Why.CANNOT_DOUBLE: tr("That card cannot be doubled."),
        Why.PLAY_A_CARD: tr("This is a turn to play a card."),
        Why.NOT_IN_HAND: tr("That card is not in the hand."),
        Why.FOLLOW_SUIT: tr_you("You still hold {suit}, so you must follow suit.", suit=any_of),
        Why.HEART_LEAD: tr_you(
            "You may lead a heart only with nothing else in hand. The house rule “{rule}” lifts this ban.",
            rule=rule_name("open_hearts"),
        ),
        Why.FORCED_KING: tr_you(
            "You must discard the king of hearts: the house rule “{rule}” is on.",
            rule=rule_name("forced_king"),
        ),
        Why.FORCED_DISCARD: tr_you(
            "You must discard a card that costs: the house rule “{rule}” is on.",
            rule=rule_name("forced_discards"),
        ),
        Why.KING_UNDER_ACE: tr_you(
            "You must play the king of hearts under the ace: the house rule “{rule}” is on.",
            rule=rule_name("king_under_ace"),
        ),
        Why.ROW_NOT_OPEN: tr("The row of {suit} starts with its jack.", suit=row),
        Why.NOT_NEXT_IN_ROW: tr("The row of {suit} has not reached this card yet.", suit=row),
        Why.CANNOT_PASS: tr_you("You have a card to lay, so you cannot pass."),
    }[refusal.why]
