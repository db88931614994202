"""Where the points of a reviewed match went."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

from trix.coach.review import Decision
from trix.game.contracts import TRICK_CONTRACTS, Contract


class Skill(StrEnum):
    CHOOSING = "choosing"


Topic: TypeAlias = Contract | Skill
"""Something to practise: the doubles and cards of a contract, or choosing among contracts."""


def loss_by_topic(decisions: Iterable[Decision]) -> dict[Topic, float]:
    """The points lost in each topic that had a decision, contracts first and in their usual order."""
    losses: dict[Topic, float] = {}
    for choice, verdict in decisions:
        topic = Skill.CHOOSING if isinstance(choice.played, Contract) else choice.contract
        losses[topic] = losses.get(topic, 0.0) + verdict.loss
    topics: list[Topic] = [*TRICK_CONTRACTS, Contract.TRIX, *Skill]
    return {topic: losses[topic] for topic in topics if topic in losses}


def thing_to_practise(decisions: Iterable[Decision]) -> Topic | None:
    """The topic that cost most; None when there was no mistake."""
    losses = {topic: loss for topic, loss in loss_by_topic(decisions).items() if loss}
    return max(losses, key=losses.__getitem__, default=None)
