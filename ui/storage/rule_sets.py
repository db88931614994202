"""The person's own sets of house rules, kept as facts."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from trix.facts import Fact
from trix.game.rules import Rules
from ui.storage.facts import Facts


@dataclass(frozen=True, slots=True)
class RuleSet:
    """House rules under a name. Its game, sides and length mean nothing."""

    name: str = ""
    rules: Rules = field(default_factory=Rules)


class RuleSetSaved(Fact, tag="rule set", frozen=True):
    set: RuleSet
    time: float = 0


class RuleSetDropped(Fact, tag="rule set dropped", frozen=True):
    """It names one saving, so it cannot take away a set that another computer saved under the same name."""

    saved: RuleSetSaved


def kept_sets(facts: Facts) -> list[RuleSet]:
    """The oldest first."""
    return list(dict.fromkeys(saved.set for saved in _standing(facts)))


def keep_sets(facts: Facts, sets: Sequence[RuleSet]) -> None:
    """Keep these, and drop the rest."""
    new = [RuleSetSaved(each, time.time()) for each in sets if each not in kept_sets(facts)]
    facts.add(*new, *(RuleSetDropped(saved) for saved in _standing(facts) if saved.set not in sets))


def _standing(facts: Facts) -> list[RuleSetSaved]:
    dropped = {each.saved for each in facts.of(RuleSetDropped)}
    return sorted(
        (saved for saved in facts.of(RuleSetSaved) if saved not in dropped), key=lambda saved: saved.time
    )
