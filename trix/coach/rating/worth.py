"""What cards are worth before anyone plays them. This looks at all four hands, so only at finished deals."""

from collections.abc import Sequence

import numpy as np

from trix.coach.rating.losses import losses
from trix.coach.review import choices
from trix.engine.networks.bidding import appraise
from trix.engine.networks.network import shipped
from trix.engine.networks.policy import play_out
from trix.engine.simulator.bits import Ints, card_set
from trix.engine.simulator.bridge import start
from trix.game.contracts import KINGDOM_CONTRACTS, Contract
from trix.game.deal import Deal
from trix.game.rules import SEATS, Game, Rules
from trix.record import PERSON

_TABLES, _WAYS_OF_PLAYING = 32, 4


def strengths(deals: Sequence[Deal]) -> list[list[float]]:
    """By deal and seat, the hand's points over the five contracts, whichever was named."""
    hands = np.concatenate(list(map(_hands, deals)))
    points = appraise(Rules(), KINGDOM_CONTRACTS[Game.CLASSIC], hands).sum(axis=0)
    by_deal: list[list[float]] = points.reshape(len(deals), len(SEATS)).tolist()
    return by_deal


def usual_points(deal: Deal) -> float:
    """What the person's side makes of these very hands, over many tables of ordinary players."""
    hands, side = _hands(deal), deal.rules.side(PERSON)
    batch = start([deal.terms], deal.owner, np.tile(hands[:, None], _TABLES))
    ways = np.random.default_rng(hands).integers(_WAYS_OF_PLAYING, size=batch.hands.shape)
    points = play_out(shipped(batch.family), batch, ways)[list(side)].sum(axis=0).mean()
    # What a poorly chosen contract gave away is the owner's play, and not the cards.
    naming = [choice for choice in choices([(0, deal)], deal.owner) if isinstance(choice.played, Contract)]
    given_away = sum(loss.played_out for loss in losses(naming))
    return float(points + given_away * (1 if deal.owner in side else -len(side) / (len(SEATS) - len(side))))


def _hands(deal: Deal) -> Ints:
    return np.array([card_set(hand) for hand in deal.dealt])
