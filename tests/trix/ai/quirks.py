"""How often a character follows its habit."""

from dataclasses import replace
from statistics import fmean

from trix import Match, Rules
from trix.ai import Level, choose, move_seed
from trix.ai.habits import no_habit
from trix.ai.sense import favourites, sensible


def positions(matches):
    """Every view of a seat to move in Medium's matches, every other one in partnership."""
    views = []
    for number in range(matches):
        match = Match.start(Rules(partnership=number % 2 == 1), f"habits {number}")
        while not match.over:
            if match.to_move is None:
                match.deal_next()
            view = match.view(match.to_move)
            views += [view] * (len(view.legal) > 1)
            match.apply(choose(Level.MEDIUM, view))
    return views


def habit_shares(preset, views, most):
    """Of the chances to follow it, the share taken, the share taken without the habit, and their number."""
    chances = []
    for view in views:
        actions = favourites(sensible(view))
        if 0 < len(liked := preset.style.habit(view, actions)) < len(actions):
            chances.append((view, liked))
        if len(chances) == most:
            break
    players = preset, replace(preset, style=replace(preset.style, habit=no_habit))
    shares = (fmean(player(view, move_seed(view)) in liked for view, liked in chances) for player in players)
    return *shares, len(chances)
