"""Enters a real deal by hand, one action at a time, and corrects it.

Each function returns a new record, or raises a RecordError with the cause and the place.
"""

from collections.abc import Iterable
from dataclasses import replace

from trix.game.actions import Action
from trix.game.match import Match
from trix.game.partial_deal import PartialDeal
from trix.game.rules import Rules
from trix.game.setup import Setup
from trix.game.shuffle import fresh_code
from trix.game.tree import Variation
from trix.record.checks import deal_from, fits, play
from trix.record.model import Record


def enter(rules: Rules, owner: int, setup: Setup, actions: Iterable[Action] = ()) -> Record:
    match = Match(rules, owner, fresh_code())
    deal_from(match, setup)
    play(match, actions)
    return Record(match, entered=True)


def setup_of(record: Record) -> Setup:
    """Return what is stated about the last deal, apart from its actions."""
    deal = record.match.deal
    return deal.setup if isinstance(deal, PartialDeal) else Setup(deal.dealt)


def actions_of(record: Record) -> list[Action]:
    """Return the actions of the last deal, without any that are made up."""
    return record.match.deal.actions[record.match.deal.made_up :]


def possible_actions(record: Record) -> tuple[Action, ...]:
    """Return every action that ``with_action`` accepts."""
    return tuple(action for action in record.match.legal() if not record.match.throws_in(action))


def with_action(record: Record, action: Action) -> Record:
    return edited(record, actions=[*actions_of(record), action])


def corrected(record: Record, index: int, action: Action) -> Record:
    """Replace one of ``actions_of(record)``, and keep those that follow it."""
    actions = actions_of(record)
    actions[index] = action
    return edited(record, actions=actions)


def edited(record: Record, *, setup: Setup | None = None, actions: Iterable[Action] | None = None) -> Record:
    """Replace the last deal's setup or actions. A side line that no longer fits keeps only its note."""
    old = record.match
    match = Match(old.rules, old.first_owner, old.code)
    match.deals = old.deals[:-1]
    deal_from(match, setup or setup_of(record))
    play(match, actions_of(record) if actions is None else actions)

    kept: dict[tuple[object, ...], Variation] = {}
    for each in record.variations:
        if each.deal == len(match.deals) - 1:
            each = replace(each, start=each.start + match.deal.made_up - old.deal.made_up)
            if not fits(each, match):
                if not each.note:
                    continue
                each = Variation(each.deal, min(each.start, len(match.deal.history)), note=each.note)
        place = (each.deal, each.start, each.actions)
        if place in kept:
            each = replace(kept[place], note=f"{kept[place].note}\n{each.note}".strip())
        kept[place] = each
    return replace(record, match=match, variations=tuple(kept.values()))
