"""A verdict in words: the sentence to remember, the fact here, what to do, and the figures."""

from typing import NamedTuple

from trix.coach.verdict import Verdict
from trix.game.actions import Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.view import View
from ui.language.cards import card_name, contract_name
from ui.language.coach.facts import facts_text
from ui.language.coach.figures import figures_text, match_chances_text
from ui.language.coach.ideas import idea_sentence
from ui.language.coach.phrases import the_action
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating


class Note(NamedTuple):
    """What the coach says to whoever sits in the seat. Any part may be empty."""

    remember: str
    fact: str
    advice: str
    figures: str

    def text(self, between: str = " ") -> str:
        """All but the figures, which wait behind "Show me"."""
        return between.join(filter(None, (self.remember, self.fact, self.advice)))


def note(verdict: Verdict, view: View, seating: Seating) -> Note:
    remember, why = idea_sentence(verdict.idea) if verdict.idea else "", verdict.why
    if verdict.wins:
        own, rival = verdict.wins
        fact = tr("The choice that scores most is not the likeliest to win the match.")
        advised = verdict.best if own < rival else verdict.action
        return Note(remember, fact, _command(advised, view), match_chances_text(verdict.wins))
    if not why:
        return Note(remember, "", _advice(verdict, view), "")
    fact = facts_text(why, view, seating)
    if not fact:
        fact = tr("It is a matter of judgement: no one idea decides it.")
    elif not why.causes:
        fact = tr("It is a matter of judgement. {fact}", fact=fact)
    return Note(remember, fact, _advice(verdict, view), figures_text(why, view, seating))


def _advice(verdict: Verdict, view: View) -> str:
    best = the_action(verdict.best)
    if verdict.close:
        return tr("This was nearly as good as {best}.", best=best)
    if verdict.mistake and isinstance(worse := verdict.action, Double):
        instead = [_command(verdict.best, view)] if isinstance(verdict.best, Double) else []
        return " ".join((tr_you("Do not double the {card}.", card=card_name(worse.card)), *instead))
    if verdict.mistake:
        return _command(verdict.best, view)
    if verdict.why:
        return _command(verdict.action, view)
    if verdict.action == verdict.best:
        return " ".join((_command(verdict.best, view), tr("It is a close call.")))
    return tr("This was about as good as {best}.", best=best)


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
        case Card() if action.suit != view.trick.suit:
            return tr_you("Discard the {card}.", card=card_name(action))
        case Card():
            return tr_you("Play the {card}.", card=card_name(action))
        case _:
            return tr_you("Do not double.")
