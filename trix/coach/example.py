"""A way in which the worse action goes wrong, as a deal that the core can play."""

from collections.abc import Sequence

from trix.coach.why import Cause, Example, Leak
from trix.engine.playouts import ENDED, STEPS, Lines, Sample
from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.deal import Deal, Phase
from trix.game.view import View


def example_of(
    view: View, worse: Action, sample: Sample, lines: Lines, chosen: int, causes: Sequence[Cause]
) -> Example:
    """One sampled deal after the worse action, until the causes have happened; with none, to its end."""
    hands = sample.held(chosen)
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
    for action in (*before, *[worse] * (view.phase is Phase.CHOOSING), *after):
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
