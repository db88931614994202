"""The words round a puzzle and a drill. The reason itself is the coach's."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from trix.game.cards import KING_OF_HEARTS
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.rules import SEATS, Rules, partner
from trix.game.scoring import side_points
from trix.game.view import View
from trix.learning.drills import Drill
from trix.learning.ladder import Ladder
from trix.statistics import run_of_days
from ui.language.houses import run_text
from ui.language.i18n import dotted, listed, rating_text, signed, tr, tr_about, tr_count, tr_in, tr_you
from ui.language.people import Seating
from ui.language.rules import unusual_rules, usual_rules


def daily_words() -> tuple[str, str]:
    return tr("Puzzle of the day"), tr("The same for everyone, and a new one tomorrow.")


def next_puzzle_words() -> tuple[str, str]:
    return tr("Next puzzle"), tr_you("Chosen to fit your puzzle rating.")


def grade_name(grade: int) -> str:
    return (tr_in("puzzle", "Easy"), tr_in("puzzle", "Medium"), tr_in("puzzle", "Hard"))[grade - 1]


def rating_line(ladder: Ladder, before: int) -> str:
    rating = tr("Puzzle rating: {rating}", rating=rating_text(ladder.rating))
    change = f" ({signed(ladder.rating - before)})" if ladder.rating != before else ""
    return dotted(rating + change, run_text(run_of_days(ladder.days, date.today())))


def solved_text(count: int) -> str:
    return tr("Solved: {count}", count=count) if count else tr("None yet")


def setting(view: View, seating: Seating) -> str:
    """Return what the table itself does not show."""
    sentences = []
    if not view.contract:
        sentences.append(
            tr_you("The kingdom is yours, and the contracts that you leave must be played later.")
        )
    if view.rules.partnership:
        mate = partner(view.seat)
        name = seating.name(mate)
        sentences.append(tr_about(seating.gender(mate), "{name}, opposite, is your partner.", name=name))
    if view.is_last_deal:
        sides = SEATS[: 2 if view.rules.partnership else 4]
        totals = {seat: signed(side_points(view.totals, view.rules, seat)) for seat in sides}
        scores = listed([f"{seating.side_title(seat, view.rules)} {totals[seat]}" for seat in sides])
        sentences.append(tr("This is the last deal of the match. The score: {scores}.", scores=scores))
    if unusual := unusual_rules(_rules_that_matter(view)):
        sentences.append(tr("House rules: {rules}.", rules=unusual))
    return " ".join(sentences)


def _rules_that_matter(view: View) -> Rules:
    """Return the rules, with the usual value for each that can no longer change this deal."""
    if not view.contract:
        return view.rules
    terms, to_come = view.terms, {*view.hand, *view.outstanding}
    king = terms.hunts_king and KING_OF_HEARTS in {*to_come, *view.trick.cards}
    turn = view.phase is Phase.DOUBLING
    doubles = turn or not view.doubled.keys().isdisjoint({*to_come, *view.trick.cards})
    matters = {
        "open_hearts": terms.hunts_king,
        "forced_discards": bool(terms.counted & to_come),
        "closed_doubling": turn,
        **dict.fromkeys(("forced_king", "king_under_ace"), king),
        **dict.fromkeys(("own_double", "team_double"), doubles),
        **dict.fromkeys(("show_twos", "hide_team_twos"), view.phase is Phase.ROWS),
    }
    usual = replace(usual_rules(view.rules.game), partnership=view.rules.partnership)
    return replace(usual, **{key: getattr(view.rules, key) for key in matters if matters[key]})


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
    return tr_count("It comes back in {n} day.", "It comes back in {n} days.", drill.days_to_go(date.today()))


def drills_waiting(count: int) -> str:
    return tr_count("You have {n} mistake to try again.", "You have {n} mistakes to try again.", count)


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
