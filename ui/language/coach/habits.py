"""The rating and a habit in a few words, the same on every screen."""

from trix.coach.diagnosis import Habit, Trend
from trix.coach.rating import Rating
from ui.language.coach.ideas import idea_name
from ui.language.i18n import dotted, rating_text, tr, tr_count


def rating_summary(rating: Rating) -> str:
    figure = tr("Rating {rating}", rating=rating_text(rating.value))
    return dotted(figure, tr("provisional") if rating.provisional else "")


def habit_summary(habit: Habit) -> str:
    return dotted(idea_name(habit.idea), habit_cost(habit))


def habit_cost(habit: Habit) -> str:
    return tr_count("{n} point a match", "{n} points a match", round(habit.loss_per_match))


def habit_frequency(habit: Habit) -> str:
    trends = {
        Trend.RARER: tr("less often lately"),
        Trend.STEADY: tr("no clear change"),
        Trend.COMMONER: tr("more often lately"),
        None: "",
    }
    return dotted(tr_count("{n} mistake", "{n} mistakes", habit.mistakes), trends[habit.trend])
