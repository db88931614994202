"""What the coach thinks of every answer in the lessons: ``python -m tests.benchmarks.lessons``."""

from trix.ai.expert import evaluate
from trix.coach.review import SMALLEST_MISTAKE
from trix.lessons import LESSONS, load_lesson

SAMPLES = 768


def losses(view):
    values = evaluate(view, samples=SAMPLES).values
    return {action: max(values.values()) - value for action, value in values.items()}


def main():
    steps = faults = 0
    # The coach counts points. That lesson plays for the match, and the tests check it by arithmetic.
    for key in (key for key in LESSONS if key != "score"):
        for step in load_lesson(key):
            if step.position:
                match = step.position.match()
            for action in step.before:
                match.apply(action)
            loss = losses(match.view(0))
            taught = max(loss[action] for action in step.accepted if action in loss)
            refused = min((loss[action] for action in step.mistakes if action in loss), default=taught)
            fault = taught >= SMALLEST_MISTAKE
            steps, faults = steps + 1, faults + fault
            print(
                f"{key}/{step.key}: accepted loses {taught:.1f}, the best refused {refused:.1f}", "!" * fault
            )
            for action in (step.accepted[0], *step.after):
                match.apply(action)
    print(f"{faults} of {steps} steps accept what the coach calls a mistake")


if __name__ == "__main__":
    main()
