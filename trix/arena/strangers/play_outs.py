"""The gambler's imagined deals, played out side by side.

A set of cards is an integer with bit ``card`` for each card. The last axis of an array runs over the deals.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trix.game.cards import JACK, TWO, Card
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.game.terms import Terms
from trix.game.view import View

Sets: TypeAlias = NDArray[np.int64]
Values: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

_ONE_SUIT = (1 << 13) - 1
_SHIFTS = 13 * np.arange(4)[:, None]
_SUITS = _ONE_SUIT << _SHIFTS
_HEARTS = _ONE_SUIT << 26
_TWOS = sum(1 << 13 * suit for suit in range(4))
_JACKS, _ACES = _TWOS << JACK - TWO, _TWOS << 12


class _Habits(NamedTuple):
    """What draws a player to a suit, when it leads and when it drops a card for want of the suit led.

    It guards an honour of its own. It is exposed with a card above another's honour, and can otherwise
    flush that honour out. A void is one that anybody has shown.
    """

    lead_length: float
    lead_guard: float
    lead_exposed: float
    lead_flush: float
    lead_cost: float
    lead_void: float
    drop_top: float
    drop_length: float
    drop_exposed: float
    drop_guard: float
    drop_cost: float
    safe_rivals: float
    """With so many of a suit still out, a trick with no price on it is worth taking with a high card."""
    resigned: float
    """With this chance of being stuck with a trick anyway, the highest card goes."""


_HABITS = {
    Contract.KING: _Habits(-1.3, -0.6, 0, 1.3, -0.06, -2.7, 2.1, -0.6, 0.3, 0, 0.16, 6, 0.3),
    Contract.QUEENS: _Habits(-0.4, -3.5, -0.7, 4, 0, -2.5, 1.2, -0.35, 0.6, -0.2, 0.09, 6, 0.7),
    Contract.DIAMONDS: _Habits(-2.5, 0, 0, 0, -0.12, -7, 4, -0.8, 0, 0, 0.1, 4, 0.3),
    Contract.LTOOSH: _Habits(-2.9, 0, 0, 0, 0, -7.5, 3.9, -1, 0, 0, 0, 0, 0.15),
    Contract.COMPLEX: _Habits(-2.3, 0, 0, 3.2, 0, -5, 2.5, -1.3, 1.7, 1, 0.02, 0, 0.8),
}
"""The weights come from these rules playing against themselves. A combination is played as Complex is."""


def imagine(view: View, odds: Mapping[Card, Sequence[float]], count: int, seed: int) -> Sets:
    """Draw deals with the right hand sizes, each as often as the product of its cards' odds says."""
    others = first, second, third = [seat for seat in SEATS if seat != view.seat]
    # ways[a + 1, b + 1] weighs the deals of the cards so far that give a to one seat and b to the next.
    ways, choices = np.zeros((15, 15)), np.zeros((len(odds), 3, 15, 15))
    ways[1, 1] = 1
    for choice, fits in zip(choices, odds.values(), strict=True):
        choice[0, 1:] = fits[first] * ways[:-1]
        choice[1, :, 1:] = fits[second] * ways[:, :-1]
        choice[2] = fits[third] * ways
        ways = choice.sum(axis=0)
        ways /= ways.max()
    limits = choices.cumsum(axis=1).reshape(-1, 3, ways.size)
    # From the last card back, each goes to a seat in proportion to the ways that this leaves.
    room = np.full(count, 15 * (view.hand_sizes[first] + 1) + view.hand_sizes[second] + 1)
    holders, steps = np.zeros((len(odds), count), np.int64), np.array([15, 1, 0])
    rolls = 1 - np.random.default_rng(seed).random(holders.shape)
    for index in reversed(range(len(odds))):
        limit = limits[index].take(room, axis=1)
        holders[index] = (rolls[index] * limit[2] > limit[:2]).sum(axis=0)
        room -= steps[holders[index]]
    hands, bits = np.full((4, count), _bits(view.hand)), 1 << np.array(list(odds), np.int64)
    hands[others] = [bits @ (holders == place) for place in range(3)]
    return hands


def mean_points(view: View, deals: Sets, cards: Sequence[Card | None]) -> list[float]:
    """What the seat's side makes from here on after each card. With None, the first lead is still to come."""
    first = np.repeat([0 if card is None else 1 << card for card in cards], deals.shape[1])
    play_out = _play_rows if view.phase is Phase.ROWS else _play_tricks
    return list(play_out(view, np.tile(deals, len(cards)), first).reshape(len(cards), -1).mean(axis=1))


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def _count(cards: Sets) -> Values:
    return np.bitwise_count(cards).astype(np.float64)


def _highest(cards: Sets) -> Sets:
    """A float holds 52 bits exactly, and clearing its fraction leaves the highest."""
    return (cards.astype(np.float64).view(np.int64) & -1 << 52).view(np.float64).astype(np.int64)


def _either(wanted: Sets, otherwise: Sets) -> Sets:
    return np.asarray(wanted | otherwise * (wanted == 0))


def _favourite(cards: Sets, wishes: Values) -> Sets:
    """Of one card or none for each suit, the one most wished for. The wish rides in the bits above it."""
    ranked = (wishes * 16 + 1024).clip(1, 2047).astype(np.int64) << 52 | cards
    return np.asarray((ranked * (cards != 0)).max(axis=0) & (1 << 52) - 1)


def _stuck_chances() -> Values:
    """The chance that no rival is forced over a card, by how many cards are out below it and in all."""
    below, out = np.ogrid[:16, :16]
    above = np.maximum(out - below, 0)
    one = (2 / 3) ** below * (1 - (2 / 3) ** above)
    two = (1 / 3) ** below * (1 - 2 * (2 / 3) ** above + (1 / 3) ** above)
    three = (below == 0) * (1 - 3 * (2 / 3) ** above + 3 * (1 / 3) ** above - (above == 0))
    return np.asarray(1 - 3 * one + 3 * two - three)


_STUCK = _stuck_chances().ravel()


def _stuck(cards: Sets, rivals: Sets) -> Values:
    return np.asarray(_STUCK.take(16 * np.bitwise_count(rivals & cards - 1) + np.bitwise_count(rivals)))


class _Player:
    """Rules of thumb for tricks. They see their own hand and which cards are out, but not who holds them."""

    def __init__(self, terms: Terms) -> None:
        self.terms, self.honours, self.counted = terms, _bits(terms.stakes), _bits(terms.counted)
        self.prices = [(_bits(each.cards), each.cost) for each in terms.penalties if each.cards]
        self.habits = _HABITS.get(terms.contract, _HABITS[Contract.COMPLEX])

    def cost(self, cards: Sets) -> Values:
        return np.asarray(sum(price * _count(cards & priced) for priced, price in self.prices))

    def lead(self, hand: Sets, out: Sets, voided: Sets) -> Sets:
        habits = self.habits
        held = _SUITS & (_either(hand & ~_HEARTS, hand) if self.terms.hearts_banned else hand)
        rivals, plain = _SUITS & out, _either(held & ~self.honours, held)
        low, prey = plain & -plain, rivals & self.honours
        stuck = _stuck(low, rivals)
        wishes = (habits.lead_void * (low & voided != 0) - 4) * stuck - 2 * (rivals == 0)
        wishes += habits.lead_length * _count(held)
        if self.honours:
            wishes += habits.lead_guard * (held & self.honours != 0)
            wishes += (prey != 0) * np.where(held > prey, habits.lead_exposed, habits.lead_flush)
        card = _favourite(low, wishes + habits.lead_cost * self.cost(low))
        if self.terms.trick_cost:
            return card
        suit = _suit_of(card)
        return _either(self._free_winner(hand & suit & ~voided, out & suit), card)

    def follow(
        self, held: Sets, rivals: Sets, voided: Sets, trick: Sets, top: Sets, friendly: Flags, last: bool
    ) -> Sets:
        plain = _either(held & ~self.honours, held)
        under = np.where(friendly, plain, held) & top - 1
        if last:
            card = _highest(_either(under * ~friendly, plain))
        else:
            low, prey = plain & -plain, rivals & self.honours
            resigned = (_stuck(low, rivals) > self.habits.resigned) & (prey < low)
            card = _highest(_either(under, np.where(resigned, plain, low)))
        if not self.terms.trick_cost:
            winner = _highest(held & ~self.counted) if last else self._free_winner(held & ~voided, rivals)
            card = _either(winner * (trick & self.counted == 0), card)
        return _either(under & self.honours, card) if self.honours else card

    def discard(self, hand: Sets, out: Sets, friendly: Flags) -> Sets:
        habits = self.habits
        held, rivals = _SUITS & hand, _SUITS & out
        high = _highest(np.where(friendly, held & ~self.honours, _either(held & self.honours, held)))
        wishes = _stuck(held & -held, rivals) + habits.drop_top * _stuck(high, rivals)
        wishes = wishes * (rivals != 0) + habits.drop_length * _count(held)
        if self.honours:
            prey = rivals & self.honours
            wishes += habits.drop_exposed * ((prey != 0) & (high > prey))
            wishes += habits.drop_guard * (held & self.honours != 0)
        wishes += np.where(friendly, -habits.drop_cost, habits.drop_cost) * self.cost(high)
        return _either(_favourite(high, wishes), hand & -hand)

    def _free_winner(self, held: Sets, rivals: Sets) -> Sets:
        """The highest card that can catch nothing of its own suit, while everybody is likely to follow."""
        prey = rivals & self.counted
        safe = held & ~self.counted & (prey & -prey) - 1
        return _highest(safe) * (np.bitwise_count(rivals) >= self.habits.safe_rivals)


def _suit_of(cards: Sets) -> Sets:
    return np.asarray(_SUITS.take(np.bitwise_count(cards - 1) // 13))


def _play_tricks(view: View, hands: Sets, first: Sets) -> Values:
    terms, player, deals = view.terms, _Player(view.terms), np.arange(len(first))
    ours = np.array([seat in view.rules.side(view.seat) for seat in SEATS])
    doubles = {card: _double_points(view, card) for card in view.doubled}
    given = [np.full_like(first, 1 << card) for card in view.trick.cards] + ([first] if first.any() else [])
    leader, totals = np.full_like(first, view.trick.leader), np.zeros(len(first))
    # The hands are kept in the order of play, the leader's first.
    hands = np.roll(hands, -view.trick.leader, axis=0)
    unplayed = hands.sum(axis=0) | _bits(view.trick.cards)
    voided = np.full_like(first, sum(_ONE_SUIT << 13 * suit for suit in frozenset().union(*view.voids)))
    while len(deals):
        trick = top = given[0] if given else player.lead(hands[0], unplayed ^ hands[0], voided)
        suit, winner = _suit_of(top), np.zeros_like(deals)
        for turn in (1, 2, 3):
            if turn < len(given):
                card = given[turn]
            else:
                hand, out = hands[turn], unplayed & ~(hands[turn] | trick)
                friendly = (winner == turn - 2) & view.rules.partnership
                card = player.follow(hand & suit, out & suit, voided, trick, top, friendly, turn == 3)
                if len(void := np.flatnonzero(card == 0)):
                    card[void] = player.discard(hand[void], out[void], friendly[void])
            winner = np.maximum(winner, turn * (card & suit > top))
            trick, top = trick | card, np.maximum(top, card & suit)
        taker = leader + winner & 3
        points = -(terms.trick_cost + player.cost(trick)) * ours[taker]
        for doubled, table in doubles.items():
            points += (trick >> doubled & 1) * table[taker, leader]
        totals[deals] += points
        unplayed, voided = unplayed & ~trick, voided | suit * (trick & ~suit != 0)
        going = np.flatnonzero(unplayed if terms.trick_cost else unplayed & player.counted)
        hands = hands.take((np.arange(4)[:, None] + winner[going] & 3) * len(deals) + going) & unplayed[going]
        deals, leader, unplayed, voided, given = (
            deals[going],
            taker[going],
            unplayed[going],
            voided[going],
            [],
        )
    return totals


def _double_points(view: View, card: Card) -> Sets:
    """What a card's double adds to the side's points, by who takes it and who led."""
    side, points = view.rules.side(view.seat), np.zeros((4, 4), np.int64)
    for taker, leader in np.ndindex(4, 4):
        charged, gainer = view.terms.settle(view.doubled[card], taker, leader)
        points[taker, leader] = view.terms.stakes[card] * ((gainer in side) - (charged and taker in side))
    return points


@cache
def _row_wishes() -> Values:
    """How much a player wants to lay each rank, for every holding in its suit."""
    holdings, wishes = np.arange(1 << 13), np.zeros((14, 1 << 13))
    for rank in range(13):
        down, up = range(rank - 1, -1, -1), range(rank + 1, 13)
        for path in (down, up) if rank == JACK - TWO else (down,) if rank < JACK - TWO else (up,):
            if path:
                # A gap is another's card on the way to one's own. Cards past one's last only help others.
                mine = holdings >> np.array(path)[:, None] & 1
                needed = np.maximum.accumulate(mine[::-1])[::-1]
                gaps, given_away = (needed - mine).sum(axis=0), (1 - needed).sum(axis=0)
                wishes[rank] += gaps + 2.8 * mine.sum(axis=0) + 8 * needed[0] - 3.6 * (gaps > 0)
                wishes[rank] -= 2.3 * given_away
    return wishes


def _lay(hand: Sets, laid: Sets) -> Sets:
    playable = _SUITS & (hand & (_JACKS | (laid & ~_ACES) << 1 | (laid & ~_TWOS) >> 1))
    low = playable & -playable
    ends = np.stack((low, playable ^ low))
    ranks = np.bitwise_count((ends >> _SHIFTS) - 1).astype(np.int64)
    wishes = _row_wishes().take(ranks << 13 | hand >> _SHIFTS & _ONE_SUIT)
    return _favourite(ends.reshape(8, -1), wishes.reshape(8, -1))


def _play_rows(view: View, hands: Sets, first: Sets) -> Values:
    side, prizes = list(view.rules.side(view.seat)), np.array([*view.terms.place_points, 0])
    laid, points = np.full_like(first, _bits(view.played)), np.zeros(len(first))
    seat, card, gone_out = view.seat, first, np.full_like(first, len(view.finishers))
    while True:
        hands[seat] ^= card
        laid |= card
        goes_out = (card != 0) & (hands[seat] == 0)
        if seat in side:
            points += goes_out * prizes[gone_out]
            if not hands[side].any():
                return points
        gone_out += goes_out
        seat = (seat + 1) % 4
        card = _lay(hands[seat], laid)
