"""Where points can go in Trix, and in the choice of a contract."""

from collections.abc import Iterator

import numpy as np

from trix.coach.contrast import Contrast, Lead
from trix.coach.why import Cause, Leak
from trix.engine.playouts import PASSED, Ints, Lines
from trix.game.cards import DECK, Suit
from trix.game.rules import SEATS
from trix.game.view import View


def row_leads(contrast: Contrast) -> Iterator[Lead]:
    """Places are decided by who passes least, so each deal's gap is shared between our passes and theirs."""
    view, gaps = contrast.view, contrast.gaps
    side = list(view.rules.side(view.seat))
    others = [seat for seat in SEATS if seat not in side]
    worse, better = _passes(contrast.after_worse), _passes(contrast.after_better)
    more = (worse - better) * np.sign(gaps)
    ours, theirs = np.maximum(more[side], 0), np.maximum(-more[others], 0)
    moved = np.maximum(ours.max(axis=0) + theirs.max(axis=0), 1)
    waiting, release = gaps * ours.max(axis=0) / moved, gaps * theirs.max(axis=0) / moved
    own = worse[side].sum(axis=0), better[side].sum(axis=0)
    last = np.where(gaps > 0, _last_suit(view, contrast.after_worse), _last_suit(view, contrast.after_better))
    if view.rules.partnership:
        for seat, longer in zip(side, ours, strict=True):
            share = longer / np.maximum(ours.sum(axis=0), 1)
            yield Lead(Cause(Leak.WAITING, seat=seat), worse[seat], better[seat], waiting * share)
    else:
        for suit in Suit:
            yield Lead(Cause(Leak.WAITING, suit=suit, seat=view.seat), *own, waiting * (last == suit))
    for seat, fewer in zip(others, theirs, strict=True):
        share = fewer / np.maximum(theirs.sum(axis=0), 1)
        yield Lead(Cause(Leak.RELEASE, seat=seat), worse[seat], better[seat], release * share)
    yield Lead(Cause(Leak.WAITING, seat=None if view.rules.partnership else view.seat), *own, waiting)
    yield Lead(Cause(Leak.RELEASE), worse[others].sum(axis=0), better[others].sum(axis=0), release)


def _passes(lines: Lines) -> Ints:
    """By seat and deal."""
    return np.array([((lines.steps == PASSED) & (lines.seats == seat)).sum(axis=1) for seat in SEATS])


def _last_suit(view: View, lines: Lines) -> Ints:
    """Of the card that the seat lays last, or is left with."""
    hand = np.array(view.hand)
    laid = lines.steps[:, :, None] == hand
    when = np.where(laid.any(axis=1), laid.argmax(axis=1), lines.steps.shape[1] + len(DECK) - hand % 13)
    suits: Ints = hand[when.argmax(axis=1)] // 13
    return suits


def contract_leads(contrast: Contrast) -> Iterator[Lead]:
    """Every contract is played in the end, so what counts is how this hand compares with the next."""
    playouts, each = contrast.playouts, np.ones_like(contrast.gaps)
    worse, better = (each * playouts.usual[action] for action in (contrast.worse, contrast.better))
    now = contrast.after_worse.points
    yield Lead(Cause(Leak.POOR_HAND), now, worse, worse - now)
    now = contrast.after_better.points
    yield Lead(Cause(Leak.GOOD_HAND), better, now, now - better)
    worse, better = worse + playouts.later[contrast.worse], better + playouts.later[contrast.better]
    yield Lead(Cause(Leak.REST_OF_KINGDOM), worse, better, better - worse)
