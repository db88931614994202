"""What a position is about, told from how the better action differs from the worse."""

from enum import StrEnum, auto

from trix.coach.sight import guards
from trix.game.actions import Action
from trix.game.cards import Card, of_suit
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.rows import card_paths, cards_behind
from trix.game.rules import SEATS, partner
from trix.game.view import View

_STILL_LED = 4
"""A suit with so many cards out will probably be led again."""


class Theme(StrEnum):
    """Each line is true of the better action, and not of the worse."""

    DUCKING = auto()
    """It follows suit with the highest card that loses."""
    SHEDDING = auto()
    """It puts a costly card on an opponent's trick."""
    DISCARDING = auto()
    """It throws the card with the fewest low ones behind it."""
    COUNTING = auto()
    """It avoids a trick that only the count of a suit shows to be dangerous."""
    VOID = auto()
    """It empties a suit that will be led again."""
    WAY_OUT = auto()
    """It keeps the only card that is sure to lose, or stays off the lead for want of one."""
    TAKING = auto()
    """It goes over the winning card, where it could duck."""
    HUNTING = auto()
    """It leads under a king or queen that an opponent may hold."""
    DOUBLING = auto()
    READING_DOUBLES = auto()
    """It follows suit high after an opponent who doubled in it, or low before."""
    OWN_WAY = auto()
    """In Trix, it opens the way to a further card of the seat's own."""
    HOLDING_BACK = auto()
    """In Trix, it frees fewer cards, where the worse frees only the others'."""
    PARTNER = auto()
    """It spares the partner, overtakes them, or opens the way to their two."""
    CONTRACT = auto()


LESSON_OF = {
    Theme.DUCKING: "diamonds",
    Theme.SHEDDING: "queens",
    Theme.DISCARDING: "ltoosh",
    Theme.COUNTING: "counting",
    Theme.VOID: "voids",
    Theme.WAY_OUT: "way_out",
    Theme.TAKING: "taking",
    Theme.HUNTING: "reading_doubles",
    Theme.DOUBLING: "when_to_double",
    Theme.READING_DOUBLES: "reading_doubles",
    Theme.OWN_WAY: "trix",
    Theme.HOLDING_BACK: "holding_back",
    Theme.PARTNER: "helping",
    Theme.CONTRACT: "order",
}


def theme_of(view: View, better: Action, worse: Action) -> Theme | None:
    """None where the two differ in no way that a lesson teaches."""
    if isinstance(better, Contract):
        return Theme.CONTRACT
    if not (isinstance(better, Card) and isinstance(worse, Card)):
        return Theme.DOUBLING
    if view.phase is Phase.ROWS:
        themes = _in_the_rows(view, better, worse)
    elif not view.trick.cards:
        themes = _on_lead(view, better, worse)
    elif better.suit == view.trick.suit:
        themes = _following(view, better, worse)
    else:
        themes = _discarding(view, better, worse)
    return next((theme for theme, holds in themes.items() if holds), None)


def _in_the_rows(view: View, better: Card, worse: Card) -> dict[Theme, bool]:
    def gaps(card: Card) -> int:
        """The most cards of other hands between this one and one of the seat's own."""
        roads = (path[:n] for path in card_paths(card) for n, own in enumerate(path) if own in view.hand)
        return max((sum(other not in view.hand for other in road) for road in roads), default=0)

    def freed(card: Card) -> int:
        return sum(len(path) for path in card_paths(card) if path[0] not in view.hand)

    def helps(card: Card) -> bool:
        return any(_is_partners(view, other) for other in cards_behind(card))

    return {
        Theme.PARTNER: helps(better) and not helps(worse) and not gaps(better),
        Theme.HOLDING_BACK: not (gaps(worse) or gaps(better) or helps(worse))
        and freed(worse) > freed(better),
        Theme.OWN_WAY: gaps(better) > gaps(worse),
    }


def _on_lead(view: View, better: Card, worse: Card) -> dict[Theme, bool]:
    def hunts(card: Card) -> list[Card]:
        return [other for other in _out(view, card) if other in view.terms.stakes and other > card]

    return {
        Theme.PARTNER: any(_is_partners(view, each) for each in hunts(worse)) and better.suit != worse.suit,
        Theme.COUNTING: _wins(view, worse) and not _wins(view, better) and worse.rank <= better.rank,
        Theme.HUNTING: not hunts(worse) and any(not _is_partners(view, each) for each in hunts(better)),
        Theme.VOID: _empties(view, better) and not _empties(view, worse),
    }


def _following(view: View, better: Card, worse: Card) -> dict[Theme, bool]:
    trick, costs = view.trick, view.terms.costs
    to_come = len(SEATS) - 1 - len(trick.cards)
    takes, ducks = better > trick.top > worse, worse > trick.top > better
    have_played = {seat for seat, _ in trick.plays}
    doubles = [
        (card, seat in have_played)
        for card, seat in view.face_up.items()
        if card.suit == trick.suit and seat not in view.rules.side(view.seat)
    ]
    exits = [card for card in _exits(view) if card.suit != trick.suit]
    free = not view.terms.trick_cost and not any(costs[card] for card in (*trick.cards, worse))
    return {
        Theme.PARTNER: _partner_is_taking(view)
        and (costs[worse] > costs[better] or (takes and not to_come and not free)),
        Theme.READING_DOUBLES: any(
            (takes and better > card) if past else worse > card > better for card, past in doubles
        ),
        Theme.WAY_OUT: not exits and ((takes and worse in _exits(view)) or (ducks and free and not to_come)),
        Theme.TAKING: takes,
        Theme.COUNTING: ducks and len(_out(view, better)) < to_come,
        Theme.SHEDDING: better < trick.top and costs[better] > costs[worse] and not _partner_is_taking(view),
        Theme.DUCKING: worse < better < trick.top,
    }


def _discarding(view: View, better: Card, worse: Card) -> dict[Theme, bool]:
    costs = view.terms.costs
    return {
        Theme.PARTNER: _partner_is_taking(view) and costs[worse] > costs[better],
        Theme.SHEDDING: costs[better] > costs[worse] and not _partner_is_taking(view),
        Theme.WAY_OUT: _exits(view) == [worse],
        Theme.COUNTING: not _out(view, worse) and bool(_out(view, better)) and worse.rank > better.rank,
        Theme.VOID: _empties(view, better) and not _empties(view, worse),
        Theme.DISCARDING: better.suit != worse.suit and guards(view, better) < guards(view, worse),
    }


def _out(view: View, card: Card) -> list[Card]:
    return of_suit(view.outstanding, card.suit)


def _wins(view: View, lead: Card) -> bool:
    return all(other < lead for other in _out(view, lead))


def _exits(view: View) -> list[Card]:
    """The cards that are sure to lose if they are led."""
    return [card for card in view.hand if card < min(_out(view, card), default=card)]


def _empties(view: View, card: Card) -> bool:
    return len(of_suit(view.hand, card.suit)) == 1 and len(_out(view, card)) >= _STILL_LED


def _is_partners(view: View, card: Card) -> bool:
    return view.rules.partnership and view.face_up.get(card) == partner(view.seat)


def _partner_is_taking(view: View) -> bool:
    return view.rules.partnership and view.trick.taker == partner(view.seat)
