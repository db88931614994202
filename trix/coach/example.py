"""A typical way in which the worse action goes wrong, as a deal that the core can play."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from trix.coach.why import Cause, Example, Leak
from trix.engine.playouts import ENDED, STEPS
from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.deal import Deal, Phase

if TYPE_CHECKING:
    from trix.coach.contrast import Contrast


def typical_example(contrast: Contrast, causes: Sequence[Cause]) -> Example | None:
    """Of the deals that go wrong in the way that was named, the likeliest of those with the median loss."""
    if contrast.view.made_up:
        return None
    gaps = contrast.gaps
    if not (wrong := (gaps > 0) & (contrast.after_worse.steps[:, 0] != ENDED)).any():
        return None
    for cause in causes:
        if (narrower := wrong & (contrast.measure(cause).points > 0)).any():
            wrong = narrower
    shares, order = contrast.sample.weights * wrong, np.argsort(gaps, kind="stable")
    median = gaps[order[np.searchsorted(shares[order].cumsum(), shares.sum() / 2)]]
    return example_of(contrast, int((shares * (gaps == median)).argmax()), causes)


def example_of(contrast: Contrast, chosen: int, causes: Sequence[Cause]) -> Example:
    """One sampled deal after the worse action, until the causes have happened; with none, to its end."""
    view, lines = contrast.view, contrast.after_worse
    hands = contrast.sample.held(chosen)
    before: list[Action] = []
    for seat, action in view.history:
        if isinstance(action, Card):
            hands[seat].append(action)
        elif view.doubles_hidden and seat != view.seat and before:
            # The closed doubles that the play-out supposed.
            before += [Double(card) for card in hands[seat] if lines.doubled[chosen, card]]
        before.append(action)
    after = [STEPS[step] for step in lines.steps[chosen] if step != ENDED]
    deal = Deal(view.rules, hands, view.owner, view.available)
    for action in (*before, *[contrast.worse] * (view.phase is Phase.CHOOSING), *after):
        deal.apply(action)
        between_tricks = len(deal.tricks) > len(view.tricks) and not deal.trick.cards
        if between_tricks and causes and all(_has_happened(cause, deal) for cause in causes):
            break
    return Example(deal.dealt, tuple(deal.actions), len(before))


def _has_happened(cause: Cause, deal: Deal) -> bool:
    """Whether the tricks so far hold all that the cause speaks of."""
    if cause.card:
        return not any(cause.card in hand for hand in deal.hands)
    return cause.code in (Leak.THIS_TRICK, Leak.LOAD)
