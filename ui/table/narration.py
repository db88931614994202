"""Puts what happens at the table into one line of words."""

from collections import Counter
from dataclasses import replace

from trix.game import events
from trix.game.cards import KING_OF_HEARTS, Card
from trix.game.deal import Phase
from trix.game.refusals import Breach
from trix.game.scoring import ScoreCause, points_by_seat
from trix.game.tricks import Trick
from trix.game.view import View
from ui.language.cards import card_name, contract_name, doubled_name, suit_name
from ui.language.i18n import dotted, listed, signed, tr, tr_about, tr_count, tr_in, tr_you
from ui.language.people import Seating
from ui.language.rules import progress
from ui.language.speech import sentences
from ui.table.frames import FirstKingdom, Moment, Shuffling


def kingdom_name(owner: int, seating: Seating) -> str:
    return (
        tr_you("Your kingdom") if seating.is_you(owner) else tr("{name}'s kingdom", name=seating.name(owner))
    )


def deal_place(view: View) -> str:
    return progress(view.deal_number, view.deal_count)


def place_name(place: int, seat: int, seating: Seating) -> str:
    gender = seating.gender(seat)
    first, second = tr_about(gender, "First"), tr_about(gender, "Second")
    return (first, second, tr_about(gender, "Third"), tr_about(gender, "Fourth"))[place - 1]


def prompt(view: View) -> str:
    """The line that tells the person what to play."""
    if view.phase is Phase.ROWS:
        return tr_you("Your turn: lay a card")
    led = view.trick.suit
    if led is None:
        return tr_you("Your turn to lead")
    _, limit = view.terms.playable(view.hand, view.trick)
    match limit.why if limit else None:
        case Breach.FOLLOW_SUIT:
            return tr_you("Your turn: follow {suit}", suit=suit_name(led))
        case Breach.KING_UNDER_ACE:
            return tr_you("The ace has fallen: the king of hearts must go under it")
        case Breach.FORCED_KING:
            return tr_you("You have no {suit}: the king of hearts must go", suit=suit_name(led))
        case Breach.FORCED_DISCARD:
            return tr_you("You have no {suit}: discard a card that costs", suit=suit_name(led))
    return tr_you("You have no {suit}: discard any card", suit=suit_name(led))


def narrate(moment: Moment | None, view: View, seating: Seating) -> str:
    """One line about an event, or "" if there is nothing to say."""
    match moment:
        case events.DealStarted(owner) if not seating.is_you(owner) and view.earlier:
            return tr_about(seating.gender(owner), "{name} is choosing a contract", name=seating.name(owner))
        case FirstKingdom(owner) if seating.is_you(owner):
            return tr_you("You hold the 7 of hearts, so the first kingdom is yours")
        case FirstKingdom(owner):
            gender, name = seating.gender(owner), seating.name(owner)
            return tr_about(gender, "{name} holds the 7 of hearts, and owns the first kingdom", name=name)
        case Shuffling(int(owner)) if seating.is_you(owner):
            return tr_you("The kingdom passes to you")
        case Shuffling(int(owner)):
            return tr("The kingdom passes to {name}", name=seating.name(owner))
        case events.DoublesShown():
            return narrate_doubles(view, seating)
        case events.TwosShown(withheld=True):
            return tr("No two is shown: one team holds all four")
        case events.TwosShown():
            return tr("The twos are shown")
        case events.DoublingTurnEnded() if view.phase is Phase.DOUBLING:
            return tr("The doubling round")
        case events.TrickTaken(trick, scores):
            points = points_by_seat(scores)[trick.taker]
            return took(trick.taker, seating) + (f" ({signed(points)})" if points else "")
        case events.DealEnded(points):
            each = [f"{name} {signed(own)}" for name, own in zip(seating.names(), points, strict=True)]
            return tr("The deal is over: {scores}", scores=listed(each))
        case events.DealThrownIn(contract, seat, _):
            return tr(
                "{name}: a hopeless hand for {contract}. The cards are dealt again.",
                name=seating.name(seat),
                contract=contract_name(contract),
            )
        case events.ContractChosen(seat, contract) if seating.is_you(seat) and len(view.available) == 1:
            return tr_you("The last contract of your kingdom: {contract}", contract=contract_name(contract))
        case events.ContractChosen() | events.CardDoubled() | events.CardPlayed():
            return _action_line(moment, seating)
        case events.Passed(seat) if seating.is_you(seat):
            return tr_you("No card of yours fits: you pass")
        case events.Passed(seat):
            return tr("{name} passes", name=seating.name(seat))
        case events.WentOut(seat, place, points):
            return f"{seating.name(seat)}: {place_name(place, seat, seating)} ({signed(points)})"
    return ""


def narrate_doubles(view: View, seating: Seating) -> str:
    doubles = [_action_line(events.CardDoubled(by, card), seating) for card, by in view.doubled.items()]
    return dotted(*doubles) or tr("Nobody has doubled")


def narrate_play(seat: int, card: Card, view: View, seating: Seating) -> str:
    """A played card in the fewest words: the player's name and the card."""
    return f"{seating.name(seat)}: {doubled_name(card) if card in view.doubled else card_name(card)}"


def narrate_plays(trick: Trick, view: View, seating: Seating) -> str:
    return sentences(*(narrate_play(seat, card, view, seating) for seat, card in trick.plays))


def itemised(view: View, seat: int, seating: Seating) -> str:
    """A list of where a seat's points in this deal came from."""
    scores = sorted((s for s in view.scores if s.seat == seat), key=lambda s: list(ScoreCause).index(s.cause))
    # A doubled card is one item, at its whole price.
    twice, plain = (
        {each.card for each in scores if each.cause is ScoreCause.DOUBLE},
        (ScoreCause.KING, ScoreCause.QUEEN),
    )
    scores = [
        replace(s, cause=ScoreCause.DOUBLE) if s.cause in plain and s.card in twice else s for s in scores
    ]
    counts = Counter(score.cause for score in scores)
    items: dict[str, int] = {}
    for score in scores:
        card, n = card_name(score.card) if score.card else "", counts[score.cause]
        match score.cause:
            case ScoreCause.KING:
                title = card
            case ScoreCause.QUEEN:
                title = tr_count("{n} queen", "{n} queens", n)
            case ScoreCause.DIAMOND:
                title = tr_count("{n} diamond", "{n} diamonds", n)
            case ScoreCause.TRICK:
                title = tr_count("{n} trick", "{n} tricks", n)
            case ScoreCause.DOUBLE if score.card == KING_OF_HEARTS:
                title = tr("doubled king")
            case ScoreCause.DOUBLE:
                title = tr_count("{n} doubled queen", "{n} doubled queens", len(twice - {KING_OF_HEARTS}))
            case ScoreCause.BONUS if score.card and view.doubled[score.card] == seat:
                title = tr_about(seating.gender(seat), "doubled the {card}", card=card)
            case ScoreCause.BONUS:
                title = tr("bonus for the {card}", card=card)
            case ScoreCause.PLACE:
                title = place_name(view.finishers.index(seat) + 1, seat, seating)
        items[title] = items.get(title, 0) + score.points
    if len(items) == 1:
        return next(iter(items))  # Its figure is the seat's whole score, which stands beside it.
    # A number stays on the line of what it counts.
    parts = [f"{title} ({signed(points)})".replace(" ", "\u00a0") for title, points in items.items()]
    return tr_in("between items", ", ").join(parts) or tr("Nothing to pay")


def took(seat: int, seating: Seating) -> str:
    if seating.is_you(seat):
        return tr_you("You take the trick")
    return tr_about(seating.gender(seat), "{name} takes the trick", name=seating.name(seat))


def _action_line(
    event: events.ContractChosen | events.CardDoubled | events.CardPlayed, seating: Seating
) -> str:
    own, gender, name = seating.is_you(event.seat), seating.gender(event.seat), seating.name(event.seat)
    if isinstance(event, events.ContractChosen):
        contract = contract_name(event.contract)
        theirs = tr_about(gender, "{name} chooses {contract}", name=name, contract=contract)
        return tr_you("You choose {contract}", contract=contract) if own else theirs
    card = card_name(event.card)
    if isinstance(event, events.CardDoubled):
        theirs = tr_about(gender, "{name} doubles the {card}", name=name, card=card)
        return tr_you("You double the {card}", card=card) if own else theirs
    theirs = tr_about(gender, "{name} plays the {card}", name=name, card=card)
    return tr_you("You play the {card}", card=card) if own else theirs


def led_by(seat: int, seating: Seating) -> str:
    if seating.is_you(seat):
        return tr_you("You led")
    return tr_about(seating.gender(seat), "{name} led", name=seating.name(seat))


def memory_aid_legend() -> str:
    return tr("Light: unplayed. Dark: yours. Dot: played. Crossed suit: that player has none.")
