"""The moments of Trix."""

from collections.abc import Iterator
from functools import reduce

from trix.game.actions import PASS, Action
from trix.game.cards import ACE, JACK, TWO, Card
from trix.game.rows import Rows
from trix.game.rules import SEATS, partner
from ui.table.talk.moments import Cue, Moment
from ui.table.talk.public import Public

_MANY_PASSES = 3
_TURNS_HELD = 2


def passed(seat: int, table: Public) -> Iterator[Cue]:
    """A suit is plainly held up once every seat that may have its open card has had two turns to lay it."""
    if table.turns.count((seat, PASS)) != _MANY_PASSES:
        return
    yield Cue(Moment.KEEPS_PASSING, seat)
    rows = reduce(Rows.with_card, (card for _, card in table.turns if isinstance(card, Card)), Rows())
    holders = [other for other in SEATS if other != seat and table.hand_sizes[other]]
    for card in filter(_blocks, rows.open_ends()):
        turns = [by for by, _ in _turns_since_open(card, table)]
        if all(turns.count(holder) >= _TURNS_HELD for holder in holders):
            yield Cue(Moment.HELD_UP, seat, suit=card.suit)


def laid(seat: int, card: Card, table: Public) -> Iterator[Cue]:
    waited = _turns_since_open(card, table)[:-1]
    own_turns = sum(by == seat for by, _ in waited)
    others_passes = sum(by != seat and action == PASS for by, action in waited)
    if _blocks(card) and own_turns >= _TURNS_HELD and others_passes >= _MANY_PASSES:
        yield Cue(Moment.RELEASES, seat)
    if table.hand_sizes[seat] == 1 and not table.finishers:
        yield Cue(Moment.LAST_CARD, seat)


def went_out(seat: int, place: int, table: Public) -> Iterator[Cue]:
    if place == 1:
        yield Cue(Moment.OUT_FIRST, seat)
        yield from (Cue(Moment.ADMIRES, other, seat) for other in table.opponents(seat))
    elif place == len(SEATS):
        yield Cue(Moment.OUT_LAST, seat)
        if table.rules.partnership and table.finishers[0] == partner(seat):
            yield Cue(Moment.PARTNER_SAVES, seat, partner(seat))


def _blocks(card: Card) -> bool:
    """Other cards wait behind it."""
    return card.rank not in (TWO, ACE)


def _turns_since_open(card: Card, table: Public) -> tuple[tuple[int, Action], ...]:
    """The turns on which the card could have been laid."""
    if card.rank == JACK:
        return table.turns[1:]
    opener = Card.of(card.rank + (1 if card.rank < JACK else -1), card.suit)
    return table.turns[[action for _, action in table.turns].index(opener) + 1 :]
