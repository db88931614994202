"""Whether the coach calls any answer of the lessons a mistake: ``python -m tests.benchmarks.lessons``."""

from trix.coach.advice import judge
from trix.learning.lessons import LESSONS, load_lesson


def main():
    steps = faults = 0
    # The coach counts points. That lesson plays for the match, and the tests check it by arithmetic.
    for key in (key for key in LESSONS if key != "score"):
        for step in load_lesson(key):
            if step.position:
                match = step.position.match()
            for action in step.before:
                match.apply(action)
            coach = judge(match.view(0))
            mistakes = list(filter(None, map(coach.mistake, step.accepted)))
            steps, faults = steps + 1, faults + bool(mistakes)
            for verdict in mistakes:
                print(f"{key}/{step.key}: {verdict.action} loses {verdict.loss} against {verdict.best}")
            for action in (step.accepted[0], *step.after):
                match.apply(action)
    print(f"{faults} of {steps} steps accept what the coach calls a mistake")


if __name__ == "__main__":
    main()
