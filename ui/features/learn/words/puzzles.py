"""The words round a puzzle and a drill. The reason itself is the coach's."""

from collections.abc import Sequence
from datetime import date

from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.view import View
from trix.learning.drills import WAITS, Drill
from trix.learning.puzzles import Grade
from trix.learning.themes import Theme
from ui.language.cards import contract_name
from ui.language.i18n import tr, tr_count, tr_in, tr_you
from ui.language.rules import unusual_rules


def theme_name(theme: Theme | None) -> str:
    return {
        Theme.DUCKING: tr("Staying under"),
        Theme.SHEDDING: tr("Shedding a costly card"),
        Theme.DISCARDING: tr("Choosing a discard"),
        Theme.COUNTING: tr("Counting a suit"),
        Theme.VOID: tr("Emptying a suit"),
        Theme.WAY_OUT: tr("A way out"),
        Theme.TAKING: tr("Taking on purpose"),
        Theme.HUNTING: tr("Hunting"),
        Theme.DOUBLING: tr("When to double"),
        Theme.READING_DOUBLES: tr("Reading a double"),
        Theme.OWN_WAY: tr("Opening the way"),
        Theme.HOLDING_BACK: tr("Holding back"),
        Theme.PARTNER: tr("Helping your partner"),
        Theme.CONTRACT: tr("Contract choice"),
        None: tr("The better move"),
    }[theme]


def grade_name(grade: Grade | None) -> str:
    names = tr_in("puzzle", "Easy"), tr_in("puzzle", "Medium"), tr_in("puzzle", "Hard")
    return names[grade - 1] if grade else ""


def setting(view: View) -> str:
    """What the table itself does not show."""
    sentences = (
        [tr("The contract is {contract}.", contract=contract_name(view.contract))] if view.contract else []
    )
    if not view.contract:
        sentences.append(
            tr_you("The kingdom is yours, and the contracts that you leave must be played later.")
        )
    if view.rules.partnership:
        sentences.append(tr_you("Abu Samer, opposite, is your partner."))
    if unusual := unusual_rules(view.rules):
        sentences.append(tr("House rules: {rules}.", rules=unusual))
    return " ".join(sentences)


def question(view: View) -> str:
    if view.phase is Phase.CHOOSING:
        return tr("Which contract suits this hand?")
    if view.phase is Phase.DOUBLING:
        return tr("Double, or not?")
    if view.contract is Contract.TRIX:
        return tr_you("Which card do you lay?")
    return tr_you("Which card do you play?") if view.trick.cards else tr_you("Which card do you lead?")


def out_of(done: int, count: int) -> str:
    return tr("{done} of {count}", done=done, count=count)


def comes_back(drill: Drill) -> str:
    if drill.solved:
        return tr_you("You have learnt this one. It will not come back.")
    return tr_count("It comes back in {n} day.", "It comes back in {n} days.", WAITS[drill.streak])


def drills_waiting(count: int) -> str:
    return tr_count(
        "{n} position from your matches waits for a better move.",
        "{n} positions from your matches wait for a better move.",
        count,
    )


def mistakes_summary(drills: Sequence[Drill], due: int) -> str:
    waits = [drill.days_to_go(date.today()) for drill in drills if not drill.solved]
    if due:
        return drills_waiting(due)
    if waits:
        return tr_count(
            "Nothing for today. The next comes back in {n} day.",
            "Nothing for today. The next comes back in {n} days.",
            min(waits),
        )
    return tr_you(
        "After you play, your costliest mistakes wait here, and come back until you have learnt them."
    )
