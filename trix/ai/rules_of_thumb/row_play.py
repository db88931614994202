"""Which card to lay in Trix: open the way to your own cards, and sit on those that others wait for."""

from trix.game.cards import Card
from trix.game.rows import card_paths
from trix.game.view import View

_OWN_WAY = 2.0
_PARTNERS_TWO = 2.5
_OPPONENTS_TWO = 1.0
_CARD_SET_FREE = 0.4


def choose_row_card(view: View, cards: list[Card]) -> Card:
    return max(cards, key=lambda card: round(sum(_worth(path, view) for path in card_paths(card)), 6))


def _worth(path: list[Card], view: View) -> float:
    """How good it is to open this path now."""
    farthest = max((step for step, card in enumerate(path, 1) if card in view.hand), default=0)
    gaps = sum(card not in view.hand for card in path[:farthest])
    freed = len(path) - farthest
    two_holder = view.face_up.get(path[-1], view.seat)
    if two_holder != view.seat and two_holder in view.rules.side(view.seat):
        return _PARTNERS_TWO + gaps + freed / 2
    if gaps:
        return _OWN_WAY + gaps
    if farthest:
        # The next card is the seat's own, so nobody gains yet; only a spare move is used up.
        return -_CARD_SET_FREE * freed / (3 * (farthest + 1))
    harm = _CARD_SET_FREE * (1 + freed) / len(view.rules.side(view.seat))
    return -harm - _OPPONENTS_TWO * (two_holder != view.seat)
