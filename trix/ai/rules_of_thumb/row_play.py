"""Which card to lay in Trix: open the way to your own cards, and sit on those that others wait for."""

from trix.ai.rules_of_thumb.danger import W
from trix.cards import ACE, JACK, TWO, Card
from trix.view import View

W.update(gap=1.0, need=2.0, freed=0.5, block=0.5, ptwo=3.0, otwo=1.0, run=0.5, team=0.5)


def choose_row_card(view: View) -> Card:
    cards = [card for card in view.legal if isinstance(card, Card)]
    return max(cards, key=lambda card: round(sum(_worth(path, view) for path in _paths(card)), 6))


def _paths(card: Card) -> list[list[Card]]:
    """The cards that wait behind this one, nearest first: two lists for a jack, otherwise one."""
    down = [Card.of(rank, card.suit) for rank in range(card.rank - 1, TWO - 1, -1)]
    up = [Card.of(rank, card.suit) for rank in range(card.rank + 1, ACE + 1)]
    return [down, up] if card.rank == JACK else [down if card.rank < JACK else up]


def _worth(path: list[Card], view: View) -> float:
    """How good it is to open this path now."""
    if not path:
        return 0.0
    farthest = max((step for step, card in enumerate(path, 1) if card in view.hand), default=0)
    gaps = sum(card not in view.hand for card in path[:farthest])
    freed = len(path) - farthest
    two_holder = view.face_up.get(path[-1])
    if gaps:
        worth = W["need"] + W["gap"] * gaps
    elif farthest:
        worth = -W["run"] * freed / (farthest + 1) * W["freed"]
    else:
        worth = -(W["block"] + W["freed"] * freed) * (W["team"] if view.rules.partnership else 1)
    if two_holder is not None and two_holder != view.seat:
        if two_holder in view.rules.side(view.seat):
            worth = max(worth, 0) + W["ptwo"] + W["gap"] * freed / 2
        elif not farthest:
            worth -= W["otwo"]
    return worth
