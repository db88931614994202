"""Which of the leads to name. A cause is named only when it is surely half of the loss."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from trix.coach.causes.example import typical_example
from trix.coach.causes.facts import facts
from trix.coach.causes.other_leads import contract_leads, row_leads
from trix.coach.causes.trick_leads import TrickLeads
from trix.coach.contrast import Contrast, Lead
from trix.coach.why import Cause, Leak, Why
from trix.game.cards import QUEENS
from trix.game.deal import Phase

_HALF = 0.5
_SURE_ERRORS = 1.3
_VISIBLE_ERRORS = 2.5
_MORE_IS_BETTER = (Leak.BONUS, Leak.RELEASE, Leak.POOR_HAND, Leak.GOOD_HAND, Leak.REST_OF_KINGDOM)


def why(contrast: Contrast) -> Why:
    leads, route = _choose(contrast)
    causes = tuple(_summed(contrast, lead) for lead in leads)
    way = route and _summed(contrast, route)
    seen = facts(contrast.view, contrast.worse, contrast.better, (*causes, *filter(None, [way])))
    example = typical_example(contrast, [*leads, *filter(None, [route])])
    return Why(contrast.worse, contrast.better, round(contrast.points, 1), causes, way, seen, example)


def all_leads(contrast: Contrast) -> tuple[list[Lead], list[Lead], list[Lead]]:
    """The leads that are told first, those that tell in which tricks, and those that are mere totals."""
    match contrast.view.phase:
        case Phase.CHOOSING:
            *hands, kingdom = contract_leads(contrast)
            return hands, [], [kingdom]
        case Phase.ROWS:
            return list(row_leads(contrast)), [], []
        case _:
            leads = TrickLeads(contrast)
            return list(leads.honours()), list(leads.routes()), list(leads.counts())


def harm(contrast: Contrast, lead: Lead) -> tuple[float, float]:
    """How much worse the lead's figure is after the worse action, and the standard error of that."""
    gap = (lead.worse.astype(np.float64) - lead.better) * (-1 if lead.cause.code in _MORE_IS_BETTER else 1)
    return contrast.sample.mean(gap), contrast.sample.error(gap)


def _choose(contrast: Contrast) -> tuple[Sequence[Lead], Lead | None]:
    def visible(lead: Lead) -> bool:
        gap, error = harm(contrast, lead)
        return gap > _VISIBLE_ERRORS * error + 1e-9 and contrast.sample.mean(lead.points) > 0

    def margin(leads: Iterable[Lead]) -> float:
        spare = np.sum([lead.points for lead in leads], axis=0) - _HALF * contrast.gaps
        return contrast.sample.mean(spare) - _SURE_ERRORS * contrast.sample.error(spare) + 1e-9

    def enough(leads: Iterable[Lead]) -> Lead | None:
        return next((lead for lead in leads if margin([lead]) >= 0), None)

    named, routes, totals = (list(filter(visible, leads)) for leads in all_leads(contrast))
    if contrast.view.phase is not Phase.ROWS:
        # Where it is enough, the seat that takes a card is named sooner than its team.
        named.sort(key=lambda lead: -margin([lead]))
        named.sort(key=lambda lead: lead.cause.code is Leak.HONOUR and lead.cause.seat is None)
    route = enough(routes)
    if lead := enough(named):
        return [lead], route
    total = enough(totals)
    if total and route and route.cause.code is Leak.PARTNER:
        return [total], route
    if lead := route or total:
        return [lead], None
    for pairs in (_apart([*named, *totals]), _apart(routes)):
        if (pair := max(pairs, key=margin, default=None)) and margin(pair) >= 0:
            return sorted(pair, key=lambda lead: -contrast.sample.mean(lead.points)), None
    return [], None


def _apart(leads: Sequence[Lead]) -> Iterator[tuple[Lead, Lead]]:
    """The pairs that count no point twice."""
    return (
        pair for pair in combinations(leads, 2) if _ground(pair[0].cause).isdisjoint(_ground(pair[1].cause))
    )


def _ground(cause: Cause) -> set[object]:
    match cause.code:
        case Leak.HONOUR:
            return {(Leak.HONOUR, cause.card)}
        case Leak.QUEENS:
            return {(Leak.HONOUR, queen) for queen in QUEENS}
        case Leak.CHARGE | Leak.BONUS:
            return {(cause.code, cause.card)}
        case Leak.KEPT_CARD | Leak.IN_SUIT:
            return {cause.card.suit if cause.card else cause.suit}
        case Leak.ON_LEAD:
            return {card.suit for card in QUEENS}
        case _:
            return {cause.code}


def _summed(contrast: Contrast, lead: Lead) -> Cause:
    worse, better, points = map(contrast.sample.mean, lead[1:])
    return replace(lead.cause, worse=round(worse, 3), better=round(better, 3), points=round(points, 1))
