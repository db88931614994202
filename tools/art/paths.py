"""Geometry on SVG path data. Only absolute M, L, C, Q and Z are used, so every number pair is a point."""

import math
import re
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath

Point = tuple[float, float]
Warp = Callable[[float, float], Point]

_PAIR = re.compile(r"(-?[\d.]+(?:e-?\d+)?) (-?[\d.]+(?:e-?\d+)?)")
_COMMAND = re.compile(r"([MLCQZ])([^MLCQZ]*)")
# Qt flattens curves to about a unit when it cuts shapes, so they are enlarged first.
_MAGNIFY = 6


def points(path: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in _PAIR.findall(path)]


def _text(*corners: Point) -> str:
    return " ".join(f"{x:.3f} {y:.3f}" for x, y in corners)


def warped(path: str, warp: Warp) -> str:
    return _PAIR.sub(lambda pair: _text(warp(float(pair[1]), float(pair[2]))), path)


def rounded(path: str, digits: int) -> str:
    return _PAIR.sub(lambda pair: " ".join(f"{round(float(n), digits) + 0:g}" for n in pair.groups()), path)


def placing(x: float, y: float, scale: float = 1, turn: float = 0) -> Warp:
    """Scale, turn clockwise by degrees, then move."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos)


def at(path: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return warped(path, placing(x, y, scale, turn))


def flipped(path: str) -> str:
    return warped(path, lambda x, y: (-x, y))


def pair(path: str) -> str:
    """A path and its mirror image."""
    return path + flipped(path)


def whole(half: str) -> str:
    """Close the right half of an outline with its mirror image."""
    steps = [(letter, points(numbers)) for letter, numbers in _COMMAND.findall(half)]
    back = [
        letter + _text(*reversed([before[-1], *own[:-1]])) for (_, before), (letter, own) in pairwise(steps)
    ]
    return half + flipped("L" + _text(steps[-1][1][-1]) + "".join(reversed(back))) + "Z"


def polygon(corners: Iterable[Point]) -> str:
    return "M" + "L".join(_text(corner) for corner in corners) + "Z"


def box(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> str:
    unit = "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1Z"
    return warped(unit, lambda u, v: (x + u * radius, y + v * (radius_y or radius)))


def star(x: float, y: float, radius: float, notch: float = 0.7654, tips: int = 8, turn: float = 0) -> str:
    return polygon(
        placing(x, y, radius * (notch if step % 2 else 1), turn + step * 180 / tips)(0, -1)
        for step in range(2 * tips)
    )


def around(motif: str, count: int, x: float = 0, y: float = 0, turn: float = 0) -> str:
    """Copies of a motif turned about the origin, which is then moved to (x, y)."""
    return "".join(at(motif, x, y, 1, turn + step * 360 / count) for step in range(count))


def along(motif: str, path: str, count: int, upright: bool = False) -> str:
    """Copies of a motif spread evenly along a path, turning with it unless upright."""
    curve, copies = _to_qt(path), []
    for step in range(count):
        share = curve.percentAtLength(curve.length() * (step + 0.5) / count)
        point = curve.pointAtPercent(share) * (1 / _MAGNIFY)
        copies.append(at(motif, point.x(), point.y(), 1, 0 if upright else -curve.angleAtPercent(share)))
    return "".join(copies)


def tapered(curves: str, width: float) -> str:
    """Each single cubic curve as a brush stroke: wide in the middle and pointed at both ends."""
    strokes = []
    for curve in curves.split("M")[1:]:
        start, first, second, end = points(curve)
        one, two = _normal(start, second, width * 2 / 3), _normal(first, end, width * 2 / 3)
        out = (first[0] + one[0], first[1] + one[1]), (second[0] + two[0], second[1] + two[1])
        back = (second[0] - two[0], second[1] - two[1]), (first[0] - one[0], first[1] - one[1])
        strokes.append(f"M{_text(start)}C{_text(*out, end)}C{_text(*back, start)}Z")
    return "".join(strokes)


def _normal(start: Point, end: Point, length: float) -> Point:
    scale = length / math.dist(start, end)
    return (start[1] - end[1]) * scale, (end[0] - start[0]) * scale


def within(path: str, window: str) -> str:
    """The part of a filled path that lies in a window. QtSvg has no clip paths, so shapes are cut here."""
    frame, parts = _to_qt(window), []
    for piece in path.split("M")[1:]:
        shape = _to_qt("M" + piece)
        parts.append("M" + piece if frame.contains(shape) else _from_qt(shape.intersected(frame)))
    return "".join(parts)


def lines_within(path: str, window: str) -> str:
    """The stretches of a stroked path that lie in a window."""
    frame, parts = _to_qt(window), []
    for piece in path.split("M")[1:]:
        curve = _to_qt("M" + piece)
        steps = [curve.pointAtPercent(step / 200) for step in range(201)]
        for inside, stretch in groupby(steps, frame.contains):
            run = [(point.x() / _MAGNIFY, point.y() / _MAGNIFY) for point in stretch]
            if inside:
                parts.append("M" + piece if len(run) == len(steps) else polygon(_thinned(run))[:-1])
    return "".join(parts)


def without(path: str, holes: str) -> str:
    """The holes must reach its edge, since an outline inside another is filled too."""
    return _from_qt(_to_qt(path).simplified().subtracted(_to_qt(holes)))


def merged(path: str) -> str:
    """One outline round shapes that overlap."""
    return _from_qt(_to_qt(path).simplified())


def crescent(path: str, x: float, y: float) -> str:
    """What a shape leaves uncovered when it is moved by (x, y): its shaded or its lit side."""
    return _from_qt(_to_qt(path).subtracted(_to_qt(at(path, x, y))))


def scattered(motif: str, window: str, step: float) -> str:
    """A motif on a staggered grid, wherever its centre falls in the window."""
    frame = _to_qt(window)
    xs, ys = zip(*points(window), strict=True)
    spots = (
        ((column + row % 2 / 2) * step, row * step * 0.7)
        for row in range(int(min(ys) / step / 0.7) - 1, int(max(ys) / step / 0.7) + 1)
        for column in range(int(min(xs) / step) - 1, int(max(xs) / step) + 1)
    )
    return within("".join(at(motif, *s) for s in spots if frame.contains(QPointF(*s) * _MAGNIFY)), window)


def _to_qt(path: str) -> QPainterPath:
    result = QPainterPath()
    result.setFillRule(Qt.FillRule.WindingFill)
    for letter, numbers in _COMMAND.findall(path):
        corners = [QPointF(*point) * _MAGNIFY for point in points(numbers)]
        match letter:
            case "M":
                result.moveTo(corners[0])
            case "L":
                result.lineTo(corners[0])
            case "Q":
                result.quadTo(corners[0], corners[1])
            case "C":
                result.cubicTo(corners[0], corners[1], corners[2])
            case "Z":
                result.closeSubpath()
    return result


def _from_qt(path: QPainterPath) -> str:
    outlines = ([outline.at(i) for i in range(outline.size())] for outline in path.toSubpathPolygons())
    corners = ([(p.x() / _MAGNIFY, p.y() / _MAGNIFY) for p in outline] for outline in outlines)
    return "".join(polygon(_thinned(outline)) for outline in corners)


def _thinned(corners: list[Point]) -> list[Point]:
    """Drop the corners that nobody could see (Ramer, Douglas and Peucker's method)."""
    (x1, y1), (x2, y2) = first, last = corners[0], corners[-1]
    span = math.dist(first, last)
    strays = [
        abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / span if span else math.dist(first, (x, y))
        for x, y in corners
    ]
    if max(strays) < 0.12:
        return [first, last]
    split = strays.index(max(strays))
    return _thinned(corners[: split + 1])[:-1] + _thinned(corners[split:])
