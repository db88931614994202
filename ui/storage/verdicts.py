"""The coach's verdicts, read from the cache or worked out and kept there. It needs no Qt."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from trix.coach import codes
from trix.coach.advice import judge
from trix.coach.review import Choice
from trix.coach.verdict import Verdict
from trix.game.actions import Action, Double
from trix.game.view import View
from ui.storage.cache import Cache


class _VerdictCache(Cache[Verdict]):
    def __init__(self, root: Path) -> None:
        super().__init__(root, "verdict", Verdict)

    def encode(self, answer: Verdict) -> bytes:
        return json.dumps(codes.written(answer), separators=(",", ":")).encode()

    def decode(self, data: bytes) -> Verdict:
        verdict: Verdict = codes.read(Verdict, json.loads(data))
        return verdict


def known(root: Path, choices: Sequence[Choice]) -> list[Verdict | None]:
    """Each choice's verdict if it is in the cache. This judges nothing, so the window may call it."""
    questions = [_question(choice.view, choice.played) for choice in choices]
    return list(map(_VerdictCache(root).get_many(questions).get, questions))


def verdict(root: Path, view: View, action: Action) -> Verdict:
    return _VerdictCache(root).answer(_question(view, action), lambda: judge(view).verdict(action))


def of_choices(root: Path, choices: Iterable[tuple[int, Choice]]) -> Iterator[tuple[int, Verdict]]:
    """Yields the verdict on each numbered choice, with its number."""
    for number, choice in choices:
        yield number, verdict(root, choice.view, choice.played)


def of_every_action(root: Path, view: View) -> Iterator[Verdict]:
    """After a hint these need no new analysis, and they spare the review one, whichever action is played."""
    for action in view.legal:
        yield verdict(root, view, action)


def first_mistake(root: Path, view: View, actions: Sequence[Action]) -> tuple[View, Verdict] | None:
    """The first mistake among the actions of one turn, with the view in which it was made."""
    for action in actions:
        if len(view.legal) > 1 and (judged := verdict(root, view, action)).mistake:
            return view, judged
        view = view.after(action) if isinstance(action, Double) else view
    return None


def _question(view: View, action: Action) -> str:
    return f"{view} {action}"
