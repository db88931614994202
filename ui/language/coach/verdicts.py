"""A verdict in words."""

from trix.coach.verdict import Verdict
from trix.coach.why import Why
from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.view import View
from ui.language.cards import card_name, contract_name
from ui.language.coach.causes import cause_text, route_text
from ui.language.coach.facts import fact_text
from ui.language.coach.phrases import the_action
from ui.language.coach.reasons import reason_text
from ui.language.i18n import percent, tr, tr_count, tr_you


def verdict_text(verdict: Verdict, view: View, between: str = " ") -> str:
    """What to do, and why: for a hint, a mistake or a sound play."""
    if verdict.wins:
        return _for_the_match(verdict, view, between)
    if verdict.reason:
        return reason_text(verdict.reason, verdict.action)
    if why := verdict.why:
        opening, best = _command(why.better, view), the_action(verdict.best)
        if verdict.close:
            opening = tr("This was nearly as good as {best}.", best=best)
        return between.join((opening, why_text(why, view, between)))
    if verdict.action == verdict.best:
        return " ".join((_command(verdict.best, view), tr("It is a close call.")))
    return tr("This was about as good as {best}.", best=the_action(verdict.best))


def why_text(why: Why, view: View, between: str = " ") -> str:
    """Where the points go, and then what the seat could have seen."""
    sentences = [cause_text(cause, why, view) for cause in why.causes]
    if not sentences:
        sentences.append(
            tr_count(
                "No one thing goes wrong after {worse}: the {n} point is spread thin over the deal.",
                "No one thing goes wrong after {worse}: the {n} points are spread thin over the deal.",
                round(why.points),
                worse=the_action(why.worse),
            )
        )
    if why.route:
        sentences.append(route_text(why.route))
    seen = [fact_text(fact, why, view) for fact in why.facts]
    return between.join(
        " ".join(each[0].upper() + each[1:] for each in part) for part in (sentences, seen) if part
    )


def _for_the_match(verdict: Verdict, view: View, between: str) -> str:
    """In the last deal, where first place and points call for different actions."""
    assert verdict.wins is not None
    own, rival = verdict.wins
    if own < rival:
        advised, chances = verdict.best, (rival, own)
    else:
        advised, chances = verdict.action, (own, rival)
    # Only a certainty is called 100%.
    better, worse = (percent(min(round(100 * chance), 99 + (chance == 1)), 100) for chance in chances)
    reason = tr(
        "In the last deal, first place matters more than points. Your chance of winning the match is "
        "{better} this way, against {worse} the other way.",
        better=better,
        worse=worse,
    )
    return between.join((_command(advised, view), reason))


def _command(action: Action, view: View) -> str:
    match action:
        case Contract():
            return tr_you("Choose {contract}.", contract=contract_name(action))
        case Double(card):
            return tr_you("Double the {card}.", card=card_name(card))
        case Card() if view.contract is Contract.TRIX:
            return tr_you("Lay the {card}.", card=card_name(action))
        case Card() if not view.trick.cards:
            return tr_you("Lead the {card}.", card=card_name(action))
        case Card():
            return tr_you("Play the {card}.", card=card_name(action))
        case _:
            return tr_you("Do not double.")
