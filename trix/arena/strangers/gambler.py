"""A stranger who imagines a few deals, plays each out in a slapdash way, and trusts the average."""

import random
from collections.abc import Callable

from trix.arena.strangers.bookworm import by_the_book
from trix.game.actions import PASS, Action, Double
from trix.game.cards import ACE, DECK, JACK, TWO, Card, Suit, of_suit
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.game.view import View

_IMAGINED_DEALS = 12
_SUIT_OF = [sum(1 << other for other in of_suit(DECK, card.suit)) for card in DECK]
_JACKS, _TWOS, _ACES = (sum(1 << Card.of(rank, suit) for suit in Suit) for rank in (JACK, TWO, ACE))


def gambler(view: View, seed: int = 0) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.phase is Phase.CHOOSING:
        return by_the_book(view)
    rng = random.Random(f"{seed} {len(view.history)} {view.hand}")
    if view.phase is Phase.DOUBLING:
        doubles = (action for action in view.legal if isinstance(action, Double))
        return next((d for d in doubles if len(of_suit(view.hand, d.card.suit)) > rng.uniform(2, 5)), PASS)
    play_out = _rows(view) if view.phase is Phase.ROWS else _tricks(view)
    totals = dict.fromkeys(_worth_trying(view), 0)
    outstanding, voids = list(view.outstanding), view.voids
    for _ in range(_IMAGINED_DEALS):
        hands, dice = _imagine(view, outstanding, voids, rng), rng.choices(DECK, k=len(DECK))
        for card in totals:
            totals[card] += play_out(card, hands.copy(), dice)
    return max(totals, key=lambda card: (totals[card], card.rank))


def _worth_trying(view: View) -> list[Card]:
    """In tricks: each suit's ends, the honours, and the best card that stays under."""
    cards = [action for action in view.legal if isinstance(action, Card)]
    if view.phase is Phase.ROWS:
        return cards
    suits = [held for suit in Suit if (held := of_suit(cards, suit))]
    honours = [card for card in cards if card in view.terms.stakes]
    if not view.trick.cards:
        return [*(held[0] for held in suits), *(held[-1] for held in suits if len(held) == 2)]
    if cards[0].suit != view.trick.suit:
        return [*honours, *(held[-1] for held in suits)]
    under = [card for card in cards if card < view.trick.top]
    return [*honours, cards[-1], under[-1] if under else cards[0]]


def _imagine(
    view: View, cards: list[Card], voids: tuple[frozenset[Suit], ...], rng: random.Random
) -> list[int]:
    """Hands as sets of bits. It minds the voids for as long as that is easy."""
    hands, room = [0] * len(SEATS), list(view.hand_sizes)
    for card, seat in (dict.fromkeys(view.hand, view.seat) | dict(view.face_up)).items():
        hands[seat] |= 1 << card
        room[seat] -= 1
    rng.shuffle(cards)
    left = [card for card in cards if card not in view.face_up]
    for seat in sorted(SEATS, key=lambda seat: -len(voids[seat])):
        if voids[seat]:
            left.sort(key=lambda card: card // 13 in voids[seat])
        hands[seat] |= sum(1 << card for card in left[: room[seat]])
        left = left[room[seat] :]
    return hands


def _tricks(view: View) -> Callable[[int, list[int], list[Card]], int]:
    terms, side = view.terms, view.rules.side(view.seat)
    costs = [cost * (1 + (card in view.doubled)) for card, cost in zip(DECK, terms.costs, strict=True)]
    honours = sum(1 << card for card in terms.stakes)
    counted = sum(1 << card for card in terms.counted)
    bonus = {card: terms.stakes[card] for card, seat in view.doubled.items() if seat in side}

    def play_out(first: int, hands: list[int], dice: list[Card]) -> int:
        hands[view.seat] ^= 1 << first
        trick, leader, points, turn = [*view.trick.cards, first], view.trick.leader, 0, 0
        while True:
            suit = _SUIT_OF[trick[0]]
            top = max(card for card in trick if suit >> card & 1)
            while len(trick) < 4:
                seat = (leader + len(trick)) & 3
                hand = hands[seat]
                if following := hand & suit:
                    under = following & (1 << top) - 1
                    card = (under & honours or under or following & ~honours or following).bit_length() - 1
                    top = max(top, card)
                else:
                    unwanted = hand & honours or hand & counted or hand & _SUIT_OF[dice[turn + seat]] or hand
                    card = unwanted.bit_length() - 1
                hands[seat] ^= 1 << card
                trick.append(card)
            leader = (leader + trick.index(top)) & 3
            if leader in side:
                points -= terms.trick_cost + sum([costs[card] for card in trick])
            elif bonus:
                points += sum(stake for card, stake in bonus.items() if card in trick)
            hand, turn = hands[leader], turn + 4
            if not hand or not (terms.trick_cost or (hands[0] | hands[1] | hands[2] | hands[3]) & counted):
                return points
            leads = hand & ~honours or hand
            leads = leads & _SUIT_OF[dice[turn]] or leads & _SUIT_OF[dice[turn - 1]] or leads
            hands[leader] ^= leads & -leads
            trick = [(leads & -leads).bit_length() - 1]

    return play_out


def _rows(view: View) -> Callable[[int, list[int], list[Card]], int]:
    already, side = sum(1 << card for card in view.played), view.rules.side(view.seat)
    all_prizes = view.terms.place_points[len(view.finishers) :]

    def play_out(first: int, hands: list[int], dice: list[Card]) -> int:
        laid, seat, card, points, prizes = already, view.seat, 1 << first, 0, list(all_prizes)
        for die in dice:
            laid |= card
            hands[seat] ^= card
            if not hands[seat]:
                points += prizes.pop(0) * (seat in side)
                if not any(hands[ours] for ours in side):
                    break
            ends = _JACKS | (laid & ~_ACES) << 1 | (laid & ~_TWOS) >> 1
            seat = (seat + 1) & 3
            while not (playable := hands[seat] & ends):
                seat = (seat + 1) & 3
            playable = playable >> die << die or playable
            card = playable & -playable
        return points

    return play_out
