"""What the seat can see, and what follows from it, in words."""

from trix.coach.why import Clue, Fact, Why
from trix.game.cards import TWO, Card, Suit
from trix.game.rules import SEATS
from trix.game.view import View
from ui.language.cards import card_name, suit_name, the_suit
from ui.language.coach.phrases import capitalised, cards, named, player, the_action
from ui.language.i18n import tr, tr_about, tr_count, tr_you
from ui.language.people import Seating


def facts_text(why: Why, view: View, seating: Seating) -> str:
    return " ".join(
        capitalised(
            _of_the_trick(fact, why, view, seating)
            or _of_the_suits(fact, why, view, seating)
            or _of_the_rows(fact, why, view, seating)
            or _of_the_hand(fact, why)
        )
        for fact in why.facts
    )


def _of_the_trick(fact: Fact, why: Why, view: View, seating: Seating) -> str:
    card, who, n = named(fact.card), player(fact.seat, view, seating), fact.count or 0
    worse, better = the_action(why.worse), the_action(why.better)
    last = len(view.trick.cards) == len(SEATS) - 1
    match fact.code:
        case Clue.WINNING if last:
            return tr("{player}'s {card} is taking this trick.", player=who, card=card)
        case Clue.WINNING:
            return tr("{player}'s {card} is winning so far.", player=who, card=card)
        case Clue.OVERTAKES:
            return tr(
                "{player} is winning with the {card}: {worse} goes over it, and {better} does not.",
                player=who,
                card=card,
                worse=worse,
                better=better,
            )
        case Clue.BOTH_DUCK:
            return tr(
                "Both {worse} and {better} go under {player}'s {card}.",
                player=who,
                card=card,
                worse=worse,
                better=better,
            )
        case Clue.TRICK_PRICE if last and not n:
            return tr_you("You play last, and this trick costs nothing.")
        case Clue.TRICK_PRICE if last:
            return tr_you("You play last, so this trick costs just {price}.", price=n)
        case Clue.TRICK_PRICE if n:
            return tr("So far this trick costs just {price}.", price=n)
        case Clue.TRICK_PRICE:
            return tr("So far this trick costs nothing.")
        case Clue.IN_TRICK:
            return tr("The {card} lies in this trick, and would cost you {price}.", card=card, price=n)
        case Clue.OURS_ANYWAY if view.trick.taker in view.rules.side(view.seat):
            return tr("This trick is your team's whichever card you play.")
        case Clue.OURS_ANYWAY:
            return tr_you("You play last, and take the trick with either card.")
        case Clue.PAYS if fact.seat == view.seat:
            return tr("Taking the {card} costs you {price}.", card=card, price=n)
        case Clue.PAYS if fact.seat is not None and fact.gain:
            return tr_about(
                seating.gender(fact.seat),
                "If the {card} goes to {player}, it costs {price} and you gain {gain}.",
                card=card,
                player=who,
                price=n,
                gain=fact.gain,
            )
        case Clue.PAYS:
            return tr("The {card} would cost {player} {price}.", card=card, player=who, price=n)
        case Clue.OWN_LEAD:
            return tr(
                "In a trick that you lead, your doubled {card} costs you {price}; in another's, {twice}.",
                card=card,
                price=n,
                twice=2 * n,
            )
        case _:
            return ""


def _of_the_suits(fact: Fact, why: Why, view: View, seating: Seating) -> str:
    card, who, n = named(fact.card), player(fact.seat, view, seating), fact.count or 0
    suit = Suit.CLUBS if fact.suit is None else fact.suit
    match fact.code:
        case Clue.VOID:
            return tr("{player} has no {suit} left.", player=who, suit=suit_name(suit))
        case Clue.FACE_UP:
            return tr("{player} has doubled the {card}, and still holds it.", player=who, card=card)
        case Clue.DOUBLER_PLAYED:
            return tr(
                "{player} has already played, so the doubled {card} cannot fall now.", player=who, card=card
            )
        case Clue.STILL_OUT:
            return tr("One of the others still holds the {card}.", card=card)
        case Clue.SUIT_LEFT if n:
            return tr("In {suit}, the others have {cards} left.", suit=the_suit(suit), cards=cards(n))
        case Clue.SUIT_LEFT:
            return tr("Nobody else has any {suit} left.", suit=suit_name(suit))
        case Clue.FRESH_SUIT:
            return tr(
                "The others still hold {cards} in {suit}, so they will probably all follow.",
                suit=the_suit(suit),
                cards=cards(n),
            )
        case Clue.HIGHER_OUT if n:
            return tr("The others hold {cards} above the {card}.", cards=cards(n), card=card)
        case Clue.HIGHER_OUT:
            return tr("No card that the others hold beats the {card}.", card=card)
        case Clue.LOWER_OUT if n:
            return tr("The others hold {cards} below the {card}.", cards=cards(n), card=card)
        case Clue.LOWER_OUT:
            return tr("Nobody else has a card below the {card}.", card=card)
        case Clue.IF_KEPT:
            return tr("Kept, the {card} may take a costly trick later.", card=card)
        case Clue.GUARDS if n:
            return tr("Your {card} has {cards} below it as a guard.", card=card, cards=cards(n))
        case Clue.GUARDS:
            return tr("Your {card} has no lower card to guard it.", card=card)
        case Clue.SPENDS_GUARD:
            return tr("You need {worse} to guard your {card}.", worse=the_action(why.worse), card=card)
        case Clue.SHORT_SUIT if n:
            return tr_you(
                "You hold only {cards} in {suit}, and can discard once out of them.",
                cards=cards(n),
                suit=the_suit(suit),
            )
        case Clue.SHORT_SUIT:
            return tr_you("You hold no {suit}, so you can discard on them.", suit=suit_name(suit))
        case Clue.NO_EXIT:
            return tr("You would have no safe card to lead.")
        case Clue.SHELTERED:
            return tr("Hearts may not be led while there is another suit to lead.")
        case _:
            return ""


def _of_the_rows(fact: Fact, why: Why, view: View, seating: Seating) -> str:
    card, better = named(fact.card), the_action(why.better)
    match fact.code:
        case Clue.OWN_BEHIND:
            return tr(
                "Your {card} waits behind {better}, and behind {cards} in other hands.",
                card=card,
                better=better,
                cards=cards(fact.count or 0),
            )
        case Clue.TWO_BEHIND if fact.card:
            return tr(
                "{player} shows the {two}, which waits behind the {card}.",
                player=player(fact.seat, view, seating),
                two=card_name(Card.of(TWO, fact.card.suit)),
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


def _of_the_hand(fact: Fact, why: Why) -> str:
    n = fact.count or 0
    if fact.code is Clue.THROWS_IN:
        return tr("Naming {contract} with this hand gets you a new one.", contract=the_action(why.better))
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
