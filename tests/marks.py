"""Verdicts and diagnoses that cost no analysis."""

from trix.coach.diagnosis import Diagnosis, Habit
from trix.coach.ideas import Idea
from trix.coach.rating import Rating
from trix.coach.verdict import Verdict
from trix.coach.why import Why

IDEAS = (Idea.VOID, Idea.COUNTING, Idea.WAY_OUT, Idea.DUCKING, Idea.HOLDING_BACK, Idea.SHEDDING, None)
HABIT = Habit(Idea.COUNTING, 4, 90.0, 45.0, True, None, ())
DIAGNOSIS = Diagnosis(Rating(1234, 80, 5, True), habits=(HABIT,))


def quick_verdict(view, action):
    """The first legal action is always the best, and Medium always plays the last."""

    def cost(each):
        return 6.5 * view.legal.index(each)

    best, natural = view.legal[0], view.legal[-1]
    why = Why(natural if action == best else action, best, 0.0, ())
    idea = IDEAS[len(view.hand) % len(IDEAS)]
    costs = {"cost": cost(action), "medium_cost": cost(natural)}
    return Verdict(action, best, cost(action), why=why, praised=action == best, idea=idea, **costs)
