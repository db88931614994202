"""Where the points go, in words."""

from trix.coach.why import Cause, Leak, Why
from trix.game.actions import PASS, Double
from trix.game.view import View
from ui.language.cards import action_name, the_suit
from ui.language.coach.phrases import named, player, the_action
from ui.language.i18n import number, signed, tr, tr_count, tr_you

_CHANCES = (Leak.HONOUR, Leak.CHARGE, Leak.BONUS, Leak.THIS_TRICK, Leak.KEPT_CARD)
_POINTS = (Leak.ON_LEAD, Leak.IN_SUIT, Leak.PARTNER)
# Two chances that are closer than this are told in hundredths.
_TENTHS_APART = 0.12


def cause_text(cause: Cause, why: Why, view: View) -> str:
    """The action after which the thing happens more comes first."""
    if text := _of_contracts(cause, why) or _without_contrast(cause, why):
        return text
    (more, first), (less, second) = sorted(
        [(cause.worse, the_action(why.worse)), (cause.better, the_action(why.better))], reverse=True
    )
    if cause.code in _CHANCES:
        whole = 10 if more - less >= _TENTHS_APART else 100
        event, figure = _chance_event(cause, why, view, _often(more, whole)), _often(less, whole)
    elif cause.code in _POINTS:
        event, figure = _points_event(cause, round(more)), number(less)
    else:
        decimals = 1 if round(more, 1) > round(less, 1) else 2
        event, figure = (
            _average_event(cause, view, number(more, decimals)),
            number(less, decimals if less else 0),
        )
    text = tr(
        "After {first}, {event}; after {second}, {figure}.",
        first=first,
        event=event,
        second=second,
        figure=figure,
    )
    if cause.code is Leak.WAITING and cause.suit is not None:
        return " ".join((text, tr("It is your {suit} that are left waiting.", suit=the_suit(cause.suit))))
    return text


def route_text(route: Cause) -> str:
    """After a cause, the tricks in which it comes about."""
    match route.code:
        case Leak.THIS_TRICK:
            return tr("The danger is in this very trick.")
        case Leak.KEPT_CARD:
            return tr("The danger comes later, when your {card} takes a trick.", card=named(route.card))
        case Leak.ON_LEAD:
            return tr_you("The danger comes later, when you must lead and have no way out.")
        case Leak.IN_SUIT:
            return tr("The danger comes later, when {suit} are led.", suit=_suit(route))
        case _:
            return tr("The danger comes later, in your partner's tricks.")


def _without_contrast(cause: Cause, why: Why) -> str:
    """For what plainly cannot happen after the other action."""
    card, chance = named(cause.card), max(cause.worse, cause.better)
    often = _often(chance, 10 if chance >= _TENTHS_APART else 100)
    match cause.code:
        case Leak.KEPT_CARD if cause.card == why.better:
            return tr_you("If you keep the {card}, it takes a costly trick {often}.", card=card, often=often)
        case Leak.BONUS if cause.card and why.better == Double(cause.card) and not cause.worse:
            return tr_you("Doubled, the {card} earns you the bonus {often}.", card=card, often=often)
        case Leak.BONUS if isinstance(why.better, Double) and why.worse == PASS and not cause.worse:
            # A pass ends the turn, and so gives up every double that the hand has.
            return tr_you("Double the {card} too: it earns you the bonus {often}.", card=card, often=often)
        case Leak.CHARGE if cause.card and why.worse == Double(cause.card) and not cause.better:
            return tr_you("Doubled, the {card} comes back to cost you twice {often}.", card=card, often=often)
        case _:
            return ""


def _suit(cause: Cause) -> str:
    return "" if cause.suit is None else the_suit(cause.suit)


def _often(chance: float, whole: int) -> str:
    times = round(chance * whole)
    if times == 0:
        return tr("hardly ever") if chance else tr("never")
    if times == whole:
        return tr("nearly every time") if chance < 1 else tr("every time")
    return tr_count("once in {whole}", "{n} times in {whole}", times, whole=whole)


def _chance_event(cause: Cause, why: Why, view: View, often: str) -> str:
    card = named(cause.card)
    match cause.code:
        case Leak.CHARGE:
            return tr_you("you pay twice for the {card} {often}", card=card, often=often)
        case Leak.BONUS:
            return tr_you("you gain the bonus for the {card} {often}", card=card, often=often)
        case Leak.KEPT_CARD:
            return tr("your {card} takes a costly trick later {often}", card=card, often=often)
        case Leak.HONOUR if (cause.card, cause.seat) == (why.worse, view.seat):
            return tr_you("you take it yourself {often}", often=often)
    what = tr("the {card}", card=card) if cause.card else tr("this trick")
    if cause.seat == view.seat:
        return tr_you("you take {what} {often}", what=what, often=often)
    taker = player(cause.seat, view) or tr("your team")
    return tr("{taker} takes {what} {often}", taker=taker, what=what, often=often)


def _points_event(cause: Cause, lost: int) -> str:
    points = tr_count("{n} point", "{n} points", lost)
    match cause.code:
        case Leak.ON_LEAD:
            return tr_you("having to lead with no way out costs you about {points}", points=points)
        case Leak.IN_SUIT:
            return tr("later tricks in {suit} cost you about {points}", suit=_suit(cause), points=points)
        case _:
            return tr("your partner's later tricks cost about {points}", points=points)


def _average_event(cause: Cause, view: View, figure: str) -> str:
    team = view.rules.partnership
    match cause.code:
        case Leak.WAITING if cause.seat is None:
            return tr("your team passes {n} times on average", n=figure)
        case Leak.WAITING if cause.seat == view.seat:
            return tr_you("you pass {n} times on average", n=figure)
        case Leak.RELEASE if cause.seat is None:
            return tr("your opponents pass {n} times on average", n=figure)
        case Leak.RELEASE | Leak.WAITING:
            return tr("{player} passes {n} times on average", player=player(cause.seat, view), n=figure)
    amount = {
        Leak.QUEENS: tr("{n} queens", n=figure),
        Leak.DIAMONDS: tr("{n} diamonds", n=figure),
        Leak.TRICKS: tr("{n} tricks", n=figure),
    }[cause.code]
    if team:
        return tr("your team takes {amount} on average", amount=amount)
    return tr_you("you take {amount} on average", amount=amount)


def _of_contracts(cause: Cause, why: Why) -> str:
    worse, better = signed(cause.worse), signed(cause.better)
    match cause.code:
        case Leak.POOR_HAND:
            return tr(
                "{contract} can wait: this hand scores about {now} in it, and an average hand {usual}.",
                contract=action_name(why.worse),
                now=worse,
                usual=better,
            )
        case Leak.GOOD_HAND:
            return tr(
                "This is the hand for {contract}: it scores about {now}, and an average hand {usual}.",
                contract=action_name(why.better),
                now=better,
                usual=worse,
            )
        case Leak.REST_OF_KINGDOM:
            return tr(
                "Choosing {contract} now leaves a poorer choice for later deals, which costs about {points}.",
                contract=action_name(why.worse),
                points=tr_count("{n} point", "{n} points", round(cause.points)),
            )
        case _:
            return ""
