"""Which card to play to a trick: weigh what this trick may cost against the danger left in the hand."""

from bisect import bisect

from trix.ai.rules_of_thumb.danger import holding_danger, holds_chance, stray_cost
from trix.ai.rules_of_thumb.memory import Memory
from trix.game.cards import Card
from trix.game.rules import SEATS, partner
from trix.game.view import View

_SHORTNESS = (0.26, 0.13, 0.05)
"""The share of the other suits' danger that a suit of no, one or two cards promises to discard."""
_WEIGHT_OF_LATER = 0.45
_WEIGHT_OF_DISCARDS = 0.5


def choose_trick_card(view: View, cards: list[Card], memory: Memory) -> Card:
    cards = _thinkable(view, cards, memory)
    if len(cards) == 1:
        return cards[0]
    stray = stray_cost(memory)
    dangers = [holding_danger(*suit, memory, stray) for suit in zip(memory.mine, memory.out, strict=True)]

    def cost(card: Card) -> tuple[float, int]:
        suit = card // 13
        kept = [other for other in memory.mine[suit] if other != card]
        later = holding_danger(kept, memory.out[suit], memory, stray) - dangers[suit]
        if memory.out[suit]:
            shortened = _shortness(len(kept)) - _shortness(len(kept) + 1)
            later -= shortened * (sum(dangers) - dangers[suit])
        # Rounded, so that no platform's last digit decides between equal cards.
        return round(_trick_cost(card, view, memory) + _WEIGHT_OF_LATER * later, 6), -card.rank

    return min(cards, key=cost)


def _shortness(length: int) -> float:
    return _SHORTNESS[length] if length < len(_SHORTNESS) else 0.0


def _thinkable(view: View, cards: list[Card], memory: Memory) -> list[Card]:
    """A regular treats the trick as won by whoever is winning it now."""
    trick, stakes = view.trick, memory.terms.stakes
    if not trick.cards:
        return cards
    top = trick.top
    losers = [card for card in cards if card // 13 != top // 13 or card < top]
    if view.rules.partnership and trick.taker == partner(view.seat):
        spared = [card for card in losers if card not in stakes]
        return [card for card in cards if card not in stakes] if spared else cards
    if gifts := [card for card in losers if card in stakes]:
        return gifts
    if losers and any(card in stakes for card in trick.cards):
        return losers
    return cards


def _trick_cost(card: Card, view: View, memory: Memory) -> float:
    """What this trick is likely to cost the seat's side if it plays this card."""
    trick, price = view.trick, memory.price
    top = trick.top if trick.cards else card
    suit = top // 13
    winning = card // 13 == suit and card >= top
    if not winning and not view.rules.partnership:
        return 0.0
    top = card if winning else top
    out = memory.out[suit]
    to_play = [(view.seat + turn) % 4 for turn in range(1, 4 - len(trick.cards))]
    holders = [seat for seat in SEATS if seat != view.seat and (seat, suit) not in memory.voids]
    followers = [seat for seat in to_play if seat in holders]
    lower = bisect(out, top)
    holds = holds_chance(lower, len(out) - lower, len(followers), len(holders))
    friend = partner(view.seat) if view.rules.partnership else None
    ours = holds if winning or trick.taker == friend else 0.0
    if friend in followers:
        ours += (1 - holds) / len(followers)

    pot: float = memory.terms.trick_cost + price[card] + sum([price[played] for played in trick.cards])
    rivals = [seat for seat in to_play if seat != friend]
    for seat in rivals:
        void_chance = 1.0
        if seat in holders:
            void_chance = (len(holders) - 1) ** len(out) / len(holders) ** len(out)
            pot += max([price[c] * _chance_held(seat, c, view, len(holders)) for c in out[:lower]], default=0)
        if void_chance > 0.02:
            pot += _WEIGHT_OF_DISCARDS * void_chance * _likely_discard(seat, suit, view, memory)
    return ours * pot


def _chance_held(seat: int, card: Card, view: View, holders: int) -> float:
    return float(view.face_up[card] == seat) if card in view.face_up else 1 / holders


def _likely_discard(seat: int, led: int, view: View, memory: Memory) -> float:
    """A seat that cannot follow throws the dearest card that it holds."""
    price = memory.price
    dear = [
        card
        for suit, cards in enumerate(memory.out)
        if suit != led and (seat, suit) not in memory.voids
        for card in cards
        if price[card]
    ]
    expected, none_dearer = 0.0, 1.0
    for card in sorted(dear, key=price.__getitem__, reverse=True):
        chance = _chance_held(seat, card, view, 3)
        expected += none_dearer * chance * price[card]
        none_dearer *= 1 - chance
    return expected
