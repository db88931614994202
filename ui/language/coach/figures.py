"""The figures behind "Show me". They are chances and averages over the deals that the engine played out."""

from trix.coach.why import Cause, Leak, Why
from trix.game.rules import partner
from trix.game.view import View
from ui.language.cards import action_name, the_suit
from ui.language.coach.phrases import capitalised, named, player, the_action
from ui.language.i18n import number, percent, signed, tr, tr_count
from ui.language.people import Seating

_CHANCES = (Leak.HONOUR, Leak.CHARGE, Leak.BONUS, Leak.THIS_TRICK)
_COUNTS = (Leak.DIAMONDS, Leak.DISCARDS, Leak.WAITING, Leak.RELEASE)


def figures_text(why: Why, view: View, seating: Seating) -> str:
    whole = tr_count(
        "On average, {worse} costs {n} point more than {better}.",
        "On average, {worse} costs {n} points more than {better}.",
        round(why.points),
        worse=the_action(why.worse),
        better=the_action(why.better),
    )
    return " ".join((whole, *(_cause_text(cause, why, view, seating) for cause in why.causes)))


def match_chances_text(wins: tuple[float, ...]) -> str:
    better, worse = map(_chance, sorted(wins, reverse=True))
    return tr(
        "Your chance of winning the match is {better} this way, against {worse} the other way.",
        better=better,
        worse=worse,
    )


def _cause_text(cause: Cause, why: Why, view: View, seating: Seating) -> str:
    if cause.code in (Leak.POOR_HAND, Leak.GOOD_HAND):
        poor = cause.code is Leak.POOR_HAND
        return tr(
            "In {contract} this hand averages {now}, and the usual hand {usual}.",
            contract=action_name(why.worse if poor else why.better),
            now=signed(cause.worse if poor else cause.better),
            usual=signed(cause.better if poor else cause.worse),
        )
    first, second = (
        _chance(figure) if cause.code in _CHANCES else number(figure, int(cause.code in _COUNTS))
        for figure in (cause.worse, cause.better)
    )
    what = capitalised(_measure(cause, view, seating))
    return tr("{what}: {first} against {second}.", what=what, first=first, second=second)


def _measure(cause: Cause, view: View, seating: Seating) -> str:
    card, suit = named(cause.card), "" if cause.suit is None else the_suit(cause.suit)
    who, own = player(cause.seat, view, seating), cause.seat == view.seat
    what = tr("the {card}", card=card) if cause.code is Leak.HONOUR else tr("this trick")
    team, alone = (
        tr("the chance that your team takes {what}", what=what),
        tr("the chance of taking {what}", what=what),
    )
    mate = player(partner(view.seat), view, seating)
    taking = team if view.rules.partnership else alone
    return {
        Leak.HONOUR: taking,
        Leak.CHARGE: tr("the chance of paying twice for the {card}", card=card),
        Leak.BONUS: tr("the chance of the bonus for the {card}", card=card),
        Leak.THIS_TRICK: taking,
        Leak.DIAMONDS: tr("diamonds taken, on average"),
        Leak.LOAD: tr("points lost in this trick, on average"),
        Leak.LATER: tr("points lost in later tricks, on average"),
        Leak.ON_LEAD: tr("points lost to your own later leads, on average"),
        Leak.IN_SUIT: tr("points lost by winning later tricks of {suit}, on average", suit=suit),
        Leak.PARTNER: tr("points lost in {partner}'s tricks, on average", partner=mate),
        Leak.DISCARDS: tr("discards on {suit}, on average", suit=suit),
        Leak.WAITING: tr("your passes, on average")
        if own
        else tr("{player}'s passes, on average", player=who),
        Leak.RELEASE: tr("your opponents' passes, on average"),
    }[cause.code]


def _chance(chance: float) -> str:
    """Only a certainty is called 100%."""
    return percent(min(round(100 * chance), 99 + (chance == 1)), 100)
