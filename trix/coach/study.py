"""What the study table asks beyond an analysis. NumPy is imported only when the work starts."""

from collections.abc import Iterator, Sequence

from trix.ai import choose, move_seed
from trix.game.actions import Action
from trix.game.cards import Card
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.partial_deal import PartialDeal
from trix.game.view import View

_DEALS_FOR_ODDS = 1536


def play_on(match: Match, levels: Sequence[str | None]) -> Iterator[Action]:
    """Play the latest deal to its end, or until a seat that has no level has a choice, and yield each action.

    Unknown cards are first dealt at random, in a way that fits all that is known.
    """
    if isinstance(match.deal, PartialDeal):
        match.deals[-1] = match.deal.supposed()
    while (seat := match.to_move) is not None:
        view, level = match.view(seat), levels[seat]
        if level is None and len(view.legal) > 1:
            return
        action = choose(level, view, move_seed(view)) if level else view.legal[0]
        match.apply(action)
        yield action


def hindsight(deal: Deal) -> dict[Action, float]:
    """The points that each legal action brings with the real hands."""
    from trix.engine.hands import as_the_cards_lay

    return as_the_cards_lay(deal)


def whereabouts(view: View) -> dict[Card, tuple[float, ...]]:
    """Each seat's chance of holding each unplayed card of the other hands, on what the view shows."""
    from trix.engine import Limit
    from trix.engine.hands import card_odds

    return card_odds(view, Limit(_DEALS_FOR_ODDS))
