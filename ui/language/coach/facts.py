"""What the seat could have seen, in words."""

from trix.coach.why import Clue, Fact, Why
from trix.game.actions import Double
from trix.game.cards import TWO, Card, Suit
from trix.game.view import View
from ui.language.cards import card_name, suit_name, the_suit
from ui.language.coach.phrases import cards, named, player, the_action
from ui.language.i18n import tr, tr_count, tr_you


def fact_text(fact: Fact, why: Why, view: View) -> str:
    return _of_tricks(fact, why, view) or _of_rows(fact, why, view) or _of_the_hand(fact)


def _of_tricks(fact: Fact, why: Why, view: View) -> str:
    card, who, n = named(fact.card), player(fact.seat, view), fact.count or 0
    worse, better = the_action(why.worse), the_action(why.better)
    suit = Suit.CLUBS if fact.suit is None else fact.suit
    match fact.code:
        case Clue.PARTNER_WINNING:
            return tr("Your partner's {card} is winning the trick.", card=card)
        case Clue.IN_TRICK:
            return tr("The trick already holds the {card}.", card=card)
        case Clue.OVERTAKES:
            return tr("The {card} is winning, and {better} stays under it.", card=card, better=better)
        case Clue.BOTH_DUCK:
            return tr("Both stay under the {card}, and the lower is the safer to keep.", card=card)
        case Clue.FREE_DISCARD:
            return tr_you("You cannot follow suit: it is a chance to be rid of {better}.", better=better)
        case Clue.CLEAN_TRICK:
            return tr_you("You play last, and no card in the trick costs anything.")
        case Clue.CANNOT_DUCK:
            return tr_you("The trick is yours whichever card you play.")
        case Clue.FRESH_SUIT:
            return tr(
                "This is the first trick in {suit}, and the others hold {cards} of the suit.",
                suit=the_suit(suit),
                cards=cards(n),
            )
        case Clue.VOID:
            return tr("{player} has no {suit} left.", player=who, suit=suit_name(suit))
        case Clue.FACE_UP:
            return tr("{player} holds the doubled {card}.", player=who, card=card)
        case Clue.STILL_OUT:
            return tr("One of the others still holds the {card}.", card=card)
        case Clue.SUIT_LEFT if n:
            return tr("In {suit}, the others have {cards} left.", suit=the_suit(suit), cards=cards(n))
        case Clue.SUIT_LEFT:
            return tr("Nobody else has any {suit} left.", suit=suit_name(suit))
        case Clue.HIGHER_OUT if n:
            return tr("The others have only {cards} left above the {card}.", cards=cards(n), card=card)
        case Clue.HIGHER_OUT:
            return tr("No card that the others hold beats the {card}.", card=card)
        case Clue.LOWER_OUT if n and fact.card == why.worse:
            return tr(
                "The {card} is a way out for later: the others have only {cards} below it.",
                card=card,
                cards=cards(n),
            )
        case Clue.LOWER_OUT if fact.card == why.worse:
            return tr("The {card} is a sure way out for later: nobody else has a lower one.", card=card)
        case Clue.LOWER_OUT if n:
            return tr("The others have only {cards} left below the {card}.", cards=cards(n), card=card)
        case Clue.LOWER_OUT:
            return tr("Nobody else has a card below the {card}.", card=card)
        case Clue.GUARDS if n and not isinstance(why.better, Double):
            return tr("Your {card} has only {cards} below it as a guard.", card=card, cards=cards(n))
        case Clue.GUARDS if n:
            return tr("Your {card} has {cards} below it as a guard.", card=card, cards=cards(n))
        case Clue.GUARDS:
            return tr("Your {card} has no lower card to guard it.", card=card)
        case Clue.SPENDS_GUARD:
            return tr(
                "Without {worse}, you have nothing lower than the {card} to escape with.",
                worse=worse,
                card=card,
            )
        case Clue.SHORT_SUIT if n == 1 and isinstance(why.better, Card):
            return tr_you("Playing {better} empties the suit, so that you can discard on it.", better=better)
        case Clue.SHORT_SUIT if n:
            return tr_you(
                "You hold only {cards} in {suit}, and can discard once out of them.",
                cards=cards(n),
                suit=the_suit(suit),
            )
        case Clue.SHORT_SUIT:
            return tr_you("You hold no {suit}, so you can discard on them.", suit=suit_name(suit))
        case _:
            return ""


def _of_rows(fact: Fact, why: Why, view: View) -> str:
    card, worse, better = named(fact.card), the_action(why.worse), the_action(why.better)
    match fact.code:
        case Clue.HOLDS_UP:
            return tr(
                "Sitting on {worse} holds up {cards}, and none of yours.",
                worse=worse,
                cards=cards(fact.count or 0),
            )
        case Clue.OWN_BEHIND:
            return tr(
                "Your {card} waits behind {better}, and behind {cards} in other hands.",
                card=card,
                better=better,
                cards=cards(fact.count or 0),
            )
        case Clue.TWO_BEHIND if fact.card:
            two = card_name(Card.of(TWO, fact.card.suit))
            return tr(
                "{player} shows the {two}, which waits behind the {card}.",
                player=player(fact.seat, view),
                two=two,
                card=card,
            )
        case Clue.OPENS_NOTHING if fact.card == why.worse:
            return tr("The {card} opens nothing for the others, so it can wait.", card=card)
        case Clue.OPENS_NOTHING:
            return tr("The {card} opens nothing for the others.", card=card)
        case Clue.OPENS:
            return tr(
                "The {card} opens the way for {cards} in other hands.",
                card=card,
                cards=cards(fact.count or 0),
            )
        case _:
            return ""


def _of_the_hand(fact: Fact) -> str:
    n = fact.count or 0
    if fact.code is Clue.JACKS:
        return tr_count("You hold {n} jack.", "You hold {n} jacks.", n) if n else tr("You hold no jack.")
    if fact.code is Clue.TOP_HEARTS:
        return (
            tr("You hold neither the king nor the ace of hearts."),
            tr("You hold one of the two top hearts."),
            tr("You hold the king and the ace of hearts."),
        )[n]
    kind = {
        Clue.LOW_CARDS: tr("of six or lower"),
        Clue.HIGH_CARDS: tr("above the ten"),
        Clue.FAR_CARDS: tr("below the five, far from the jacks"),
        Clue.HIGH_DIAMONDS: tr("in diamonds above the nine"),
        Clue.LOW_DIAMONDS: tr("in diamonds of six or lower"),
    }[fact.code]
    if not n:
        return tr("You hold no card {kind}.", kind=kind)
    return tr(
        "You hold {cards} {kind}, and an average hand {usual}.", cards=cards(n), kind=kind, usual=fact.usual
    )
