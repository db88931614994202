"""The lines of the score sheet."""

from itertools import groupby

from trix.contracts import smallest
from trix.match import Match
from trix.rules import Rules
from trix.scoring import add_up, side_points
from ui.kit.points import Line
from ui.language.cards import contract_name
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.table.narration import kingdom_name


def score_sheet(match: Match, seating: Seating) -> tuple[list[str], list[Line]]:
    """Each kingdom so far: its total, its deals, and the contracts that it has left."""
    rules = match.rules
    lines = []
    for owner, numbered in groupby(enumerate(match.deals), key=lambda pair: pair[1].owner):
        deals = dict(numbered)
        kingdom = add_up(deal.points for deal in deals.values())
        lines.append(Line(kingdom_name(owner, seating), _with_teams(kingdom, rules), strong=True))
        for number, deal in deals.items():
            if deal.contract:
                name, points = contract_name(deal.contract), _with_teams(deal.points, rules)
                lines.append(
                    Line(name, points, deal=number)
                    if deal.over
                    else Line(tr("{contract} (in play)", contract=name), points)
                )
        lines += [Line(contract_name(each)) for each in smallest(deal.left)]
    lines.append(Line(tr("Total"), _with_teams(match.totals, rules), strong=True))
    teams = [seating.team_title(0), seating.team_title(1)] if rules.partnership else []
    return ["", *seating.names(), *teams], lines


def _with_teams(points: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    teams = [side_points(points, rules, seat) for seat in (0, 1) if rules.partnership]
    return (*points, *teams)
