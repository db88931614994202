"""Marking the person's play in one deal."""

from trix.coach.review import choices
from trix.contracts import Contract, smallest
from trix.deal import Deal
from trix.rating.scale import Mark
from trix.record import PERSON

# One slip with a doubled king would otherwise outweigh an evening of small ones.
_CAP = 25.0
# The room for mistakes, in the points that Easy and Medium together lose in such a deal.
_ROOM = {
    Contract.KING: 12,
    Contract.QUEENS: 14,
    Contract.DIAMONDS: 12,
    Contract.LTOOSH: 14,
    Contract.TRIX: 12,
}
_ROOM_WITH_DOUBLING = _ROOM | {Contract.KING: 24, Contract.QUEENS: 24}
_ROOM_PER_OTHER_CONTRACT = 4
_ROOM_IN_A_MATCH = 384
_PER_ADDED_PART, _IN_PARTNERSHIP = 0.92, 0.9


def marked(deal: Deal) -> Mark:
    from trix.rating.losses import losses

    contract, lost = deal.terms.contract, losses(list(choices([(0, deal)])))
    return Mark(
        (contract if len(contract.parts) == 1 else Contract.COMPLEX).value,
        round(_room(deal) / _ROOM_IN_A_MATCH, 5),
        round(sum(max(-_CAP, min(_CAP, loss)) for loss in lost), 2),
        round(sum(lost), 2),
    )


def _room(deal: Deal) -> float:
    rules, parts = deal.rules, deal.terms.contract.parts
    by_part = _ROOM_WITH_DOUBLING if rules.doubling else _ROOM
    room = sum(by_part[part] for part in parts) * _PER_ADDED_PART ** (len(parts) - 1)
    if deal.owner == PERSON:
        room += _ROOM_PER_OTHER_CONTRACT * (len(smallest(deal.available)) - 1)
    return room * (_IN_PARTNERSHIP if rules.partnership else 1)
