"""Marking the person's play in one deal."""

from trix.coach.rating.scale import Mark
from trix.coach.review import choices
from trix.game.contracts import Contract, smallest
from trix.game.deal import Deal
from trix.record import PERSON

# One slip with a doubled king would otherwise outweigh an evening of small ones.
_CAP, _CAP_AT_A_GLANCE = 25.0, 10.0
# The room for mistakes goes by what the weaker computer players lose in such a deal.
_ROOM = {
    Contract.KING: 16,
    Contract.QUEENS: 20,
    Contract.DIAMONDS: 19,
    Contract.LTOOSH: 15,
    Contract.TRIX: 13,
}
_ROOM_WITH_DOUBLING = _ROOM | {Contract.KING: 18, Contract.QUEENS: 22}
_ROOM_PER_OTHER_CONTRACT = 2
_ROOM_IN_A_MATCH = 4 * sum(_ROOM_WITH_DOUBLING.values()) + _ROOM_PER_OTHER_CONTRACT * sum(range(len(_ROOM)))
_ROOM_PER_ADDED_PART = 0.9
# The network says how sure it is of a move, and that does not grow with the points at stake.
_GLANCE_PER_ADDED_PART = 1.22


def marked(deal: Deal) -> Mark:
    from trix.coach.rating.losses import losses

    contract, lost = deal.terms.contract, losses(list(choices([(0, deal)])))
    added_parts = len(contract.parts) - 1
    at_a_glance = sum(min(_CAP_AT_A_GLANCE, loss.at_a_glance) for loss in lost)
    return Mark(
        (Contract.COMPLEX if added_parts else contract).value,
        round(_room(deal) / _ROOM_IN_A_MATCH, 5),
        round(at_a_glance * _GLANCE_PER_ADDED_PART**added_parts, 2),
        round(sum(max(-_CAP, min(_CAP, loss.played_out)) for loss in lost), 2),
        round(sum(loss.played_out for loss in lost), 2),
    )


def _room(deal: Deal) -> float:
    parts = deal.terms.contract.parts
    by_part = _ROOM_WITH_DOUBLING if deal.rules.doubling else _ROOM
    room = sum(by_part[part] for part in parts) * _ROOM_PER_ADDED_PART ** (len(parts) - 1)
    if deal.owner == PERSON:
        room += _ROOM_PER_OTHER_CONTRACT * (len(smallest(deal.available)) - 1)
    return room
