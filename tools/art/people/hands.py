"""Hands, drawn upwards from the wrist at the origin, and the forearms that lift them from the table."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from tools.art.attributes import coffee_cup
from tools.art.paths import Point, whole
from tools.art.people.heads import Head
from tools.art.svg import INK, Art, Shape, brush, darker, flat, inked, lighter, line, put, shadow

_FINGER = 4.7
_FIST = "M-6.5 5C-7 -2 -11.5 -7 -11 -15L-9.5 -23L10.5 -21.5C12 -12 8 -3 6.5 5Z"
_CURLED = ("M-7.4 -24.5L-7 -17", "M-2 -26L-1.8 -16.5", "M3.4 -25L3.2 -16", "M8.6 -22.5L7.8 -15.5")
_THUMB_ACROSS = "M-8.5 -8Q-11 -15.5 -7 -16L.5 -13"


@dataclass(frozen=True)
class Arm:
    """On our right."""

    hand: Callable[[Head], Art]
    wrist: Point
    turn: float
    elbow: Point = (60, 116)


def forearm(arm: Arm, head: Head, build: float, sleeve: str, cuff: str) -> Art:
    (x, y), (u, v) = arm.wrist, arm.elbow
    u *= build
    length = math.dist((x, y), (u, v))
    cloth = whole(
        f"M0 7L9.6 7C14 {length * 0.35} 17 {length * 0.6} 16 {length}Q15 {length + 13} 0 {length + 13}"
    )
    art = [
        inked(cloth, lighter(sleeve, 0.07), 1.3),
        shadow(cloth, 6, 0, 0.2),
        brush("M-5 13C-3 18 -3 24 -5 31M2 13C5 16 6.6 20 7 25", 1.2, darker(sleeve, 0.4)),
        inked(whole("M0 3.5Q5 3.5 8.8 2L10 9Q5 11 0 11"), cuff, 1.1),
    ]
    hand = put(arm.hand(head), x, y, 1 if head.lipstick else 1.12, arm.turn)
    return [*hand, *put(art, x, y, 1, math.degrees(math.atan2(x - u, v - y)))]


def _fingers(head: Head, *courses: str) -> Art:
    return [
        s for course in courses for s in (line(course, INK, _FINGER + 2), line(course, head.skin, _FINGER))
    ]


def _palm(head: Head, outline: str, *fingers: str) -> Art:
    """The fingers grow out of it with no line between."""
    return [
        Shape(outline, head.skin, INK, 2),
        *_fingers(head, *fingers),
        flat(outline, head.skin),
        brush("M-7 -14C-6 -8 -3.5 -3 -4 6", 3.4, head.crease, 0.22),
    ]


def open_hand(head: Head) -> Art:
    back = "M-6.5 5C-7 -3 -10.5 -9 -10 -18Q0 -23 9.6 -20C10 -10 7 -3 6.5 5Z"
    fingers = (
        "M5 -6Q13 -11 15.5 -20",
        "M-7.6 -16Q-10 -23 -11 -30.5",
        "M-3 -19Q-4.4 -28 -4.8 -36",
        "M2 -20Q2.2 -30 1.6 -38.5",
        "M7 -18Q8.4 -27 8.2 -35",
    )
    tendons = brush("M-4 -16C-3.6 -13 -3 -11 -2.4 -9M3.4 -17C3.4 -14 3 -12 2.4 -9", 0.8, head.crease, 0.6)
    return [*_palm(head, back, *fingers), tendons]


def on_chin(head: Head) -> Art:
    back = "M-6.5 5C-7 -2 -9 -5 -7 -10L-1 -24L7 -25C12 -16 8.6 -4 6.5 5Z"
    fingers = (
        "M6 -13Q13 -20 13.5 -31",
        "M-1 -7Q-7 -12 -11 -8.5",
        "M0 -12Q-8 -17.5 -13 -13.5",
        "M2 -17Q-7 -23 -14 -19",
        "M5 -22Q-3 -30 -17 -27",
    )
    return _palm(head, back, *fingers)


def fist(head: Head) -> Art:
    return [*_palm(head, _FIST), *_fingers(head, *_CURLED, _THUMB_ACROSS)]


def raising_coffee(head: Head) -> Art:
    return [*on_chin(head), *put(coffee_cup(), -2, -30, 0.78)]


def two_fingers(head: Head) -> Art:
    raised = _palm(head, _FIST, "M-6.6 -20L-11.5 -41", "M-1.4 -20L2.5 -43")
    return [*raised, *_fingers(head, *_CURLED[2:], _THUMB_ACROSS)]


def thumb_up(head: Head) -> Art:
    return [*_palm(head, _FIST, "M6 -9Q14 -15 24 -12", "M6 -12Q14 -15 24 -12"), *_fingers(head, *_CURLED)]
