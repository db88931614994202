"""How often a character follows its habit."""

from itertools import islice
from statistics import fmean

from trix import Match, Rules
from trix.ai import Level, choose, move_seed
from trix.engine.customs import customary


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


def chances(habit, views, most):
    """The first views in which a player may follow the habit or not, each with the actions that follow it."""
    options = ((view, customary(view)) for view in views)
    likings = ((view, habit(view, actions), actions) for view, actions in options)
    return list(
        islice(((view, liked) for view, liked, actions in likings if 0 < len(liked) < len(actions)), most)
    )


def share_taken(player, chances):
    return fmean(player(view, move_seed(view)) in liked for view, liked in chances)
