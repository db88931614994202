"""The coach's reasons, each as one short sentence said to the person."""

from collections.abc import Callable

from trix.coach.reasons import Idea, Reason
from trix.game.actions import Action, Double
from trix.game.cards import Card
from ui.language.cards import action_name, card_name, suit_name, the_suit
from ui.language.coach.phrases import cards, named
from ui.language.i18n import tr, tr_count, tr_you


def reason_text(reason: Reason, action: Action) -> str:
    """Why this action is good."""
    played = action.card if isinstance(action, Double) else action
    card = card_name(played) if isinstance(played, Card) else ""
    sentences = {
        Idea.ONLY_MOVE: lambda: tr("There is no other choice."),
        Idea.ALL_EQUAL: lambda: tr("It makes no difference: these cards are as good as each other."),
        **_about_contracts(reason.count, action_name(action)),
        **_about_doubles(reason, card),
        **_about_tricks(reason, card),
        **_about_rows(reason, card),
    }
    return sentences[reason.idea]()


_Sentences = dict[Idea, Callable[[], str]]


def _about_contracts(n: int, contract: str) -> _Sentences:
    return {
        Idea.THROW_IN: lambda: tr_you(
            "Choose {contract}: with this hand the cards are dealt again.", contract=contract
        ),
        Idea.MANY_JACKS: lambda: tr_count(
            "With {n} jack, this is a hand for Trix.", "With {n} jacks, this is a hand for Trix.", n
        ),
        Idea.NEAR_JACKS: lambda: tr(
            "A hand for Trix: you hold {cards} from the nine to the king, close to the jacks.",
            cards=cards(n),
        ),
        Idea.LOW_HAND: lambda: tr(
            "A hand for {contract}: you hold {cards} of six or lower.", contract=contract, cards=cards(n)
        ),
        Idea.NO_TOP_HEARTS: lambda: tr(
            "A good time for King of Hearts: you hold neither him nor the ace of hearts."
        ),
        Idea.GUARDED_KING: lambda: tr(
            "A good time for King of Hearts: you hold him with {cards} of his suit below.", cards=cards(n)
        ),
        Idea.FEW_QUEEN_TAKERS: lambda: (
            tr("A good time for Queens: you hold only {cards} above the jack.", cards=cards(n))
            if n
            else tr("A good time for Queens: you hold nothing above the jack.")
        ),
        Idea.NO_HIGH_DIAMONDS: lambda: tr("A good time for Diamonds: you hold no diamond above the nine."),
        Idea.LOW_DIAMONDS: lambda: tr(
            "A good time for Diamonds: you hold {cards} of the suit, six or lower.", cards=cards(n)
        ),
        Idea.SAVE_LTOOSH: lambda: tr_you(
            "Choose {contract}, and save Ltoosh for a lower hand: this one has {cards} above the ten.",
            contract=contract,
            cards=cards(n),
        ),
    }


def _about_doubles(reason: Reason, card: str) -> _Sentences:
    other, guards = named(reason.card), cards(reason.count)
    suit = "" if reason.suit is None else suit_name(reason.suit)
    return {
        Idea.DOUBLE_GUARDED: lambda: tr_you(
            "Double the {card}: you hold {cards} below it in the suit.", card=card, cards=guards
        ),
        Idea.DOUBLE_WITH_VOID: lambda: tr_you(
            "Double the {card}: you hold no {suit}, so you can discard when they are led.",
            card=card,
            suit=suit,
        ),
        Idea.DOUBLE_SHELTERED_KING: lambda: tr_you(
            "Double the king: nobody may lead a heart while holding anything else."
        ),
        Idea.TOO_FEW_GUARDS: lambda: (
            tr_you("Do not double the {card}: you hold only {cards} below it.", card=other, cards=guards)
            if reason.count
            else tr_you("Do not double the {card}: you hold nothing below it in the suit.", card=other)
        ),
    }


def _about_tricks(reason: Reason, card: str) -> _Sentences:
    other = named(reason.card)
    suit = "" if reason.suit is None else the_suit(reason.suit)
    return {
        Idea.SHED: lambda: tr_you("Get rid of the {card} now: this trick cannot be yours.", card=card),
        Idea.SPARE_PARTNER: lambda: tr_you(
            "Your partner is winning the trick: play the {card}, not the {other}.", card=card, other=other
        ),
        Idea.EMPTY_FOR_KING: lambda: tr_you(
            "Play the {card}: once out of {suit}, you can discard the king of hearts.", card=card, suit=suit
        ),
        Idea.EMPTY_SUIT: lambda: tr_you(
            "Play the {card}, your last of the suit: when it is next led, you can discard.", card=card
        ),
        Idea.DISCARD_HIGH: lambda: tr_you("Discard the {card} before it takes a trick.", card=card),
        Idea.DUCK: lambda: tr_you("Stay under the {other} with the {card}.", card=card, other=other),
        Idea.DUCK_AND_KEEP: lambda: tr_you(
            "Stay under the {other} with the {card}, and keep your {kept} for later.",
            card=card,
            other=other,
            kept=named(reason.kept),
        ),
        Idea.FREE_TRICK: lambda: tr_you(
            "This trick costs nothing: take it, and be rid of the {card}.", card=card
        ),
        Idea.TAKE_HIGH: lambda: tr_you("The trick is yours anyway, so take it with the {card}.", card=card),
        Idea.STAY_LOW: lambda: tr_you(
            "You cannot stay under: play the {card}, your lowest, and hope that someone goes over it.",
            card=card,
        ),
        Idea.HIGH_WHILE_FRESH: lambda: tr_you(
            "Use up the {card} in the suit's first trick, when the others are likeliest to follow.", card=card
        ),
        Idea.SAFE_LEAD: lambda: tr_you("Lead the {card}: nobody holds a lower one.", card=card),
        Idea.FLUSH_OUT: lambda: tr_you("Lead the {card} to flush out the {other}.", card=card, other=other),
        Idea.LOW_LEAD: lambda: tr_you(
            "Lead the {card}: the others hold only {cards} below it.", card=card, cards=cards(reason.count)
        ),
    }


def _about_rows(reason: Reason, card: str) -> _Sentences:
    other = named(reason.card)
    return {
        Idea.OPEN_FOR_PARTNER: lambda: tr_you(
            "Lay the {card}: it opens the way to your partner's {other}.", card=card, other=other
        ),
        Idea.OPEN_OWN_WAY: lambda: tr_you(
            "Lay the {card}: it opens the way to your {other}.", card=card, other=other
        ),
        Idea.HOLD_BACK: lambda: tr_you(
            "Lay the {card} and sit on the {other}: it holds up {cards} in other hands.",
            card=card,
            other=other,
            cards=cards(reason.count),
        ),
        Idea.KEEP_CONTROL: lambda: tr_you(
            "Lay the {card}: the card after it is in your own hand.", card=card
        ),
        Idea.END_OF_ROW: lambda: tr_you("Lay the {card}: it opens nothing for anyone.", card=card),
    }
