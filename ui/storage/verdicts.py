"""The coach's verdicts, read from the cache or worked out and kept there. It needs no Qt."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeAlias

from trix.coach import codes
from trix.coach.advice import Judgement, judge
from trix.coach.review import Choice
from trix.coach.verdict import Verdict
from trix.engine import Analysis, Limit, sharpen
from trix.engine.analysis import DEFAULT_LIMIT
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


class Assessment(NamedTuple):
    analysis: Analysis
    verdict: Verdict | None = None
    """It is None while the figures are still sharpening."""


Question: TypeAlias = tuple[View, Action | None]
"""A position, and the action to be judged there. Without one, the verdict is a hint."""
_Figures: TypeAlias = tuple[list[float], list[float], int, list[float], bool]


def _figures(root: Path) -> Cache[_Figures]:
    """The values, errors, best, wins and exact of an analysis, in the order of the legal actions."""
    return Cache(root, "figures", _Figures)


def known(root: Path, choices: Sequence[Choice]) -> list[Verdict | None]:
    """Each choice's verdict if it is in the cache. This judges nothing, so the window may call it."""
    questions = [_cache_key(choice.view, choice.played) for choice in choices]
    return list(map(_VerdictCache(root).get_many(questions).get, questions))


def known_answers(root: Path, questions: Sequence[Question]) -> list[Assessment | None]:
    """Like ``known``, with the analysis behind each verdict."""
    keys = [_cache_key(*question) for question in questions]
    verdicts, figures = _VerdictCache(root).get_many(keys), _figures(root).get_many(keys)
    return [
        Assessment(_analysis(view, figures[key]), verdicts[key])
        if key in verdicts and key in figures
        else None
        for key, (view, _) in zip(keys, questions, strict=True)
    ]


def verdict(root: Path, view: View, action: Action) -> Verdict:
    """The verdict may be brief."""
    return _VerdictCache(root).get(_cache_key(view, action)) or _judge_and_store(
        root, judge(view), action, brief=True
    )


def of_questions(root: Path, questions: Sequence[Question]) -> Iterator[tuple[int, Assessment]]:
    """Yields the answer to each question, with its index. Its verdict may be brief."""
    for index, (view, action) in enumerate(questions):
        [answer] = known_answers(root, [(view, action)])
        if answer is None:
            answer = Assessment(
                _plain(judge(view).analysis), _judge_and_store(root, judge(view), action, brief=True)
            )
        yield index, answer


def sharpening(
    root: Path, view: View, action: Action | None, limit: Limit = DEFAULT_LIMIT
) -> Iterator[Assessment]:
    """Yields ever sharper figures, and at last the verdict too. Only the usual limit's answer is kept."""
    for analysis in sharpen(view, limit, lines=True):
        yield Assessment(_plain(analysis))
    judgement = Judgement(view, analysis)
    yield Assessment(
        _plain(analysis), _judge_and_store(root if limit == DEFAULT_LIMIT else None, judgement, action)
    )


def of_choices(root: Path, choices: Iterable[tuple[int, Choice]]) -> Iterator[tuple[int, Verdict]]:
    """Yields the verdict on each numbered choice, with its number."""
    for number, choice in choices:
        yield number, verdict(root, choice.view, choice.played)


def of_every_action(root: Path, view: View) -> Iterator[Verdict]:
    """Cache every action's verdict. After a hint this reuses its analysis, so the review needs none."""
    for action in view.legal:
        known = _VerdictCache(root).get(_cache_key(view, action))
        yield known if known and not known.brief else _judge_and_store(root, judge(view), action)


def first_mistake(root: Path, view: View, actions: Sequence[Action]) -> tuple[View, Verdict] | None:
    """The first mistake among the actions of one turn, with the view in which it was made."""
    for action in actions:
        if len(view.legal) > 1 and (judged := verdict(root, view, action)).mistake:
            return view, judged
        view = view.after(action) if isinstance(action, Double) else view
    return None


def _judge_and_store(
    root: Path | None, judgement: Judgement, action: Action | None, brief: bool = False
) -> Verdict:
    """Return the verdict, and cache it with its analysis if there is a folder for them."""
    judged = judgement.verdict(action, brief) if action else judgement.hint()
    if root:
        key, legal, analysis = _cache_key(judgement.view, action), judgement.view.legal, judgement.analysis
        values, errors, wins = (
            [float(each[action]) for action in legal] if each else []
            for each in (analysis.values, analysis.errors, analysis.wins)
        )
        _figures(root).put({key: (values, errors, legal.index(analysis.best), wins, analysis.exact)})
        _VerdictCache(root).put({key: judged})
    return judged


def _analysis(view: View, figures: _Figures) -> Analysis:
    values, errors, best, wins, exact = figures
    by_action = [dict(zip(view.legal, each, strict=False)) for each in (values, errors, wins)]
    return Analysis(by_action[0], by_action[1], view.legal[best], by_action[2] or None, exact)


def _plain(analysis: Analysis) -> Analysis:
    """The analysis without its lines, which only a process that has NumPy can take."""
    return replace(analysis, playouts=None)


def _cache_key(view: View, action: Action | None) -> str:
    return f"{view} {action}"
