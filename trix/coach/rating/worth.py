"""What cards are worth before anyone plays them. This looks at all four hands, so only at finished deals."""

from collections.abc import Sequence

from trix.coach.rating.losses import losses
from trix.coach.review import choices
from trix.engine.hands import as_the_cards_lay, hand_values
from trix.game.contracts import KINGDOM_CONTRACTS, Contract
from trix.game.deal import Deal
from trix.game.rules import SEATS, Game, Rules
from trix.record import PERSON


def strengths(deals: Sequence[Deal]) -> list[list[float]]:
    """By deal and seat, the hand's points over the five contracts, whichever was named."""
    return [
        list(map(sum, hand_values(Rules(), KINGDOM_CONTRACTS[Game.CLASSIC], deal.dealt))) for deal in deals
    ]


def usual_points(deal: Deal) -> float:
    """What the person's side makes of these very hands, over many tables of ordinary players."""
    side, opening = deal.rules.side(PERSON), deal.rewound(1)
    while opening.to_move != PERSON:
        opening.apply(deal.actions[len(opening.history)])
    points = max(as_the_cards_lay(opening).values())
    # What a poorly chosen contract gave away is the owner's play, and not the cards.
    naming = [choice for choice in choices([(0, deal)], deal.owner) if isinstance(choice.played, Contract)]
    given_away = sum(loss.played_out for loss in losses(naming))
    return float(points + given_away * (1 if deal.owner in side else -len(side) / (len(SEATS) - len(side))))
