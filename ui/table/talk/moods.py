"""Each face's mood. It follows from the position alone, so undo and replay need nothing more."""

from trix.game.actions import PASS
from trix.game.cards import KING_OF_HEARTS
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.rules import SEATS
from trix.game.scoring import points_by_seat
from ui.storage.cast import Mood
from ui.table.talk.public import PublicView

_STINGS = -25
_CARDS_TO_GET_OVER_IT = 3


def moods(table: PublicView, dealing: bool = False) -> list[Mood]:
    """Each seat's mood.

    Whoever is to move thinks, choice or not, unless something has just happened to them.
    """
    # No face may tell who has the seven of hearts before it is shown.
    felt, thinker = _feelings(table), None if dealing else table.to_move
    return [felt.get(seat, Mood.THINKING if seat == thinker else Mood.AT_EASE) for seat in SEATS]


def _feelings(table: PublicView) -> dict[int, Mood]:
    if table.match_over:
        return _by_standing(table.totals, Mood.TRIUMPHANT, table)
    if table.phase is Phase.OVER and table.tricks:
        return _by_standing(table.points, Mood.PLEASED, table) | _after_trick(table)
    if table.phase is Phase.OVER:
        return _by_standing(table.points, Mood.TRIUMPHANT, table)
    if table.contract is Contract.TRIX:
        return _in_trix(table)
    if table.tricks:
        return _after_trick(table) if len(table.trick.cards) < _CARDS_TO_GET_OVER_IT else {}
    return {} if table.trick.cards else dict.fromkeys(table.doubled.values(), Mood.PLEASED)


def _by_standing(points: tuple[int, ...], best: Mood, table: PublicView) -> dict[int, Mood]:
    return dict.fromkeys(table.behind(points), Mood.STUNG) | dict.fromkeys(table.ahead(points), best)


def _after_trick(table: PublicView) -> dict[int, Mood]:
    trick = table.tricks[-1]
    if points_by_seat(table.terms.score(trick, table.doubled))[trick.taker] > _STINGS:
        return {}
    felt = {trick.taker: Mood.STUNG}
    for seat, card in trick.plays:
        if card in table.terms.counted and seat in table.opponents(trick.taker):
            great = card in table.doubled or card == KING_OF_HEARTS
            felt[seat] = Mood.TRIUMPHANT if great else Mood.PLEASED
    return felt


def _in_trix(table: PublicView) -> dict[int, Mood]:
    felt = {}
    for seat in SEATS:
        latest = [action for by, action in table.turns if by == seat][-2:]
        if seat in table.finishers:
            felt[seat] = Mood.TRIUMPHANT if seat == table.finishers[0] else Mood.PLEASED
        elif latest == [PASS, PASS] and seat != table.to_move:
            felt[seat] = Mood.STUNG
    return felt
