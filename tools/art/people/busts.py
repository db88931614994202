"""Puts each person in a file. Drawn whole it is the round portrait; the id of a mood draws the bust."""

from tools.art.paths import at, box, oval, points, star
from tools.art.people import men, own_faces, women
from tools.art.people.expressions import features
from tools.art.people.hands import forearm
from tools.art.people.heads import neck, skull, turned
from tools.art.people.person import Person
from tools.art.people.poses import Pose
from tools.art.svg import (
    BRASS,
    IVORY,
    Art,
    Gradient,
    Layers,
    Use,
    bent,
    cut,
    darker,
    document,
    flat,
    lighter,
    line,
    put,
)
from trix.ai import CHARACTERS
from ui.storage.cast import OWN_FACES, Mood

_HALF = 88
_EYES = 76  # from the top of the picture
_NAPE = 36  # what the head tilts about
_FRAME = box(-_HALF, -_EYES, 2 * _HALF, 2 * _HALF)
_TO_PAGE = f"translate({_HALF} {_EYES})"
_HEAD = ("skull", "features_{}", "front")
_SPARKS = "".join(
    star(x, y, size, 0.3, 4) for x, y, size in ((-58, -42, 11), (-71, -22, 6), (57, -50, 8), (76, -62, 5.5))
)
_FLOURISHES = {Mood.TRIUMPHANT: [flat(_SPARKS, "#f7d87c")]}


def people() -> dict[str, str]:
    """The SVG text for each face, from the function that is named like its key."""
    functions = vars(men) | vars(women) | vars(own_faces)
    return {key: _file(functions[key]()) for key in (*CHARACTERS, *OWN_FACES)}


def _file(person: Person) -> str:
    head, style = person.head, person.style
    body = bent([*neck(head), *person.outfit.art], lambda x, y: (x * person.build, y - 2))
    parts: dict[str, Layers] = {
        "behind": style.behind,
        "body": _above_table(body),
        "on_shoulders": style.on_shoulders,
        "skull": [*skull(head), *person.on_skin],
        "front": turned([*style.front, *person.on_face], head),
    }
    for mood, pose in zip(Mood, person.poses, strict=True):
        parts[f"features_{mood}"] = features(head, pose.expression)
        parts[mood] = _bust(person, mood, pose)
    return document(2 * _HALF, 2 * _HALF, _portrait(person, body), parts)


def _above_table(art: Art) -> Art:
    """Each shape stops half its ink's width short of the edge."""
    return [part for shape in art for part in cut([shape], at(_FRAME, 0, -shape.width * 0.51))]


def _bust(person: Person, mood: Mood, pose: Pose) -> Layers:
    hand = -1 if person.left_handed else 1
    tilted = f"{_TO_PAGE} translate(0 {pose.sink}) rotate({pose.tilt * hand} 0 {_NAPE})"
    # Qt stretches an element's bounds over the target, so an unpainted square makes them the same for all.
    unpainted = [flat(_FRAME, "none")]
    arms: Art = []
    if pose.arm:
        right = _above_table(
            forearm(pose.arm, person.head, person.build, person.outfit.sleeve, person.outfit.cuff)
        )
        left = bent(right, lambda x, y: (-x, y))
        arms = [*left, *right] if pose.both_arms else left if person.left_handed else right
    return [
        Use("behind", tilted),
        Use("body", _TO_PAGE),
        Use("on_shoulders", tilted),
        *(Use(part.format(mood), tilted) for part in _HEAD),
        *put([*arms, *bent(_FLOURISHES.get(mood, []), lambda x, y: (x * hand, y)), *unpainted], _HALF, _EYES),
    ]


def _portrait(person: Person, body: Art) -> Layers:
    # Heads are as large as their hats allow, since a portrait is often only 44 pixels wide.
    style = person.style
    top = min(-54, *(y for shape in (*style.front, *style.behind) for _, y in points(shape.path)))
    scale = 148 / (68 - top)
    eyes = 13 - top * scale
    disc, rosette, ground = oval(_HALF, _HALF, 85), star(_HALF, _HALF, 83), person.ground
    placed = f"translate({_HALF} {eyes:.1f}) scale({scale:.3f})"
    return [
        flat(disc, Gradient((lighter(ground, 0.3), lighter(ground, 0.14), darker(ground, 0.12)), None)),
        flat(rosette, IVORY, 0.13),
        line(rosette, IVORY, 1, 0.3),
        *cut(put([*style.behind, *body, *style.on_shoulders], _HALF, eyes, scale), disc),
        *(Use(part.format(Mood.AT_EASE), placed) for part in _HEAD),
        line(disc, "#6f4d1c", 6),
        line(oval(_HALF, _HALF, 85.4), BRASS, 4),
    ]
