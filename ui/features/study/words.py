"""What the study table says of turns, choices and lines."""

from trix.coach.verdict import Verdict
from trix.engine import Analysis
from trix.game.actions import Action
from trix.game.cards import HAND_SIZE
from trix.game.deal import Phase
from trix.game.tree import Node
from trix.game.view import View
from ui.features.study.lines import StudyLines
from ui.kit.theme import points_colour
from ui.language.cards import action_name, contract_name
from ui.language.i18n import dotted, signed, tr, tr_count, tr_in

_NOTABLE_CHANCE = 0.02


def cost_of(analysis: Analysis, action: Action) -> int | None:
    """The points given away: 0 where the engine cannot tell, and None where first place is at stake."""
    if analysis.is_worse(action, 1) and not analysis.plays_for_the_match(action):
        # A verdict holds its loss to a tenth, and both must show the same figure.
        return round(round(analysis.cost(action), 1))
    wins = analysis.wins
    return None if wins and wins[analysis.best] - wins[action] >= _NOTABLE_CHANCE else 0


def worth(analysis: Analysis, action: Action) -> str:
    if action == analysis.best:
        return tr("Best")
    cost = cost_of(analysis, action)
    return (
        tr("Risks the match") if cost is None else tr("Costs {n}", n=cost) if cost else tr("About the same")
    )


def worth_colour(analysis: Analysis, action: Action, on_paper: bool = False) -> str:
    """Green for the best, red for a mistake, and grey for the rest."""
    return points_colour((action == analysis.best) - analysis.is_mistake(action), on_paper)


def grade(verdict: Verdict) -> str:
    if verdict.mistake:
        return tr_count(
            "Usually costs about {n} point", "Usually costs about {n} points", round(verdict.loss)
        )
    if verdict.wins and verdict.wins[0] < verdict.wins[1]:
        return tr("Risks the match")
    return tr("Well played!") if verdict.praised else tr("A good decision")


def stage(view: View) -> str:
    return {
        Phase.CHOOSING: tr("Contract choice"),
        Phase.DOUBLING: tr_in("review", "Doubling"),
        Phase.TRICKS: tr_in("review", "Trick {n}", n=len(view.tricks) + 1),
        Phase.ROWS: tr_in("review", "Card {n}", n=HAND_SIZE + 1 - len(view.hand)),
    }.get(view.phase, "")


def deal_number(index: int) -> str:
    return tr_in("review", "Deal {n}", n=index + 1)


def deal_name(lines: StudyLines, index: int, mistakes: int = 0) -> str:
    contract = lines.record.match.deals[index].contract
    number = deal_number(index) if len(lines.deals) > 1 else ""
    count = tr_count("{n} mistake", "{n} mistakes", mistakes) if mistakes else ""
    return dotted(number, contract_name(contract) if contract else "", count)


def line_name(lines: StudyLines, end: Node) -> str:
    """A side line goes by the note at its end, or else by the last move that sets it apart."""
    if end.main:
        return with_result(tr("The real play"), lines, end)
    forks = [node for node in end.path() if node.parent and not node.main and node.parent.next is not node]
    assert forks[-1].action is not None
    name = " ".join(end.note.split()) or tr("Side line: {move}", move=action_name(forks[-1].action))
    return with_result(name, lines, end)


def with_result(name: str, lines: StudyLines, end: Node) -> str:
    points = lines.result(end)
    return name if points is None else f"{name} ({signed(points)})"
