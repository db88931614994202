"""Eyes, brows and mouths: the parts of a face that move."""

from dataclasses import dataclass

from tools.art.paths import Point, at, oval, pair, warped, whole, within
from tools.art.people.heads import Head, turned
from tools.art.svg import INK, Art, bent, brush, darker, flat, line, mixed, put

_WHITE, _THROAT, _TONGUE = "#fffaf2", "#57161c", "#dc6a68"


@dataclass(frozen=True)
class Eye:
    opening: float = 1
    squint: float = 0  # raises the lower lid; a shut eye bows up by as much, and without it is screwed tight
    brow: tuple[float, float, float] = (0, 0, 0)  # how far its inner end, its arch and its outer end rise


@dataclass(frozen=True)
class Mouth:
    width: float = 10.5  # from the middle to a corner
    smile: float = 2.6  # how far the corners rise
    gap: float = 0
    skew: float = 0  # pulls it up and to one side


@dataclass(frozen=True)
class Expression:
    left: Eye
    right: Eye
    mouth: Mouth
    gaze: Point = (0, 0)


def features(head: Head, expression: Expression) -> Art:
    art = _mouth(head, expression.mouth)
    for side, eye in ((-1, expression.left), (1, expression.right)):
        x, y = expression.gaze
        gaze = side * (x - head.turn * 0.12), y  # whichever way the head turns, the eyes stay on us
        shapes = _open_eye(head, eye, gaze, side) if eye.opening else _shut_eye(head, eye)
        half = [*put(shapes, 13.4, 0, head.eyes, -head.slant), *_brow(head, eye)]
        art += half if side > 0 else bent(half, lambda u, v: (-u, v))
    return turned(art, head)


def _open_eye(head: Head, eye: Eye, gaze: Point, side: int) -> Art:
    top, bottom = 1 - 9 * eye.opening * head.lids, 5.6 - eye.squint
    lid = f"M-7.6 1.6C-6.2 {top} 5.4 {top - 0.4} 8 .6"
    white = f"{lid}C5.4 {bottom} -4 {bottom + 0.3} -7.6 1.6Z"
    x, y = gaze[0] - 0.2, gaze[1] - 0.5
    size = 4.7 if eye.opening < 1.2 else 3.8
    fold = min(top - 2.6, -8.6)
    art = [
        flat(f"M-8.6 2C-9 {fold - 1} 7 {fold - 2} 9.4 .6Z", head.crease, 0.27),
        flat(white, _WHITE),
        flat(within(oval(x, y, size), white), head.iris),
        flat(within(oval(x, y, size * 0.56), white), "#140c0c"),
        flat(oval(x + side * 1.5, max(y - 1.5, top * 0.75 + 2.4), 1.15), "#ffffff"),
        line(white, head.crease, 0.6),
        brush(f"M-8.2 2.2C-6.4 {top - 0.5} 5.4 {top - 1} 9 1.4", 2.5 if head.lashes else 1.9),
    ]
    if head.lashes:
        art.append(flat(f"M4 {top * 0.55}C7 -1.8 9 -2 11.4 -3.6C10.8 -.6 9 1 7 1.2Z", INK))
    return art


def _shut_eye(head: Head, eye: Eye) -> Art:
    socket = flat("M-8.6 2C-9 -9 7 -10 9.4 1Z", head.crease, 0.18)
    if not eye.squint:
        creases = "M8 -4.6C3 -3.6 -3 -1 -7.5 2.4M-7.5 2.4C-2 .6 4 1 9.4 3.4"
        return [socket, brush(creases, 2.4), brush("M-5 5.4C-1 4.6 3 5.4 6 7.4", 1, head.crease)]
    rise = 1 - eye.squint
    art = [
        socket,
        brush(f"M-8 2C-4.5 {rise} 4.5 {rise - 0.4} 9 1.8", 3),
        brush("M-5 5.6C-2 4 3 4 7 5.6", 0.9, head.crease, 0.7),
    ]
    if head.lashes:
        art.append(brush("M5 .4C7.6 1.2 9.6 .6 11.6 -1.6", 1.6))
    return art


def _brow(head: Head, eye: Eye) -> Art:
    inner, arch, outer = (rest - rise for rest, rise in zip((-11, -15, -9.5), eye.brow, strict=True))
    half = head.brow / 2
    outline = (
        f"M5 {inner + half}Q3.4 {inner} 5.4 {inner - half}"
        f"C11 {(inner + arch) / 2 - half - 0.6} 19 {arch - half} 25 {outer}"
        f"C19 {arch + half + 0.6} 11 {(inner + arch) / 2 + half} 5 {inner + half}Z"
    )
    return [flat(outline, head.brow_colour), line(outline, darker(head.brow_colour, 0.4), 0.5)]


def _mouth(head: Head, mouth: Mouth) -> Art:
    lips = head.lipstick or mixed(head.skin, "#a5453a", 0.5)
    art = (_open_mouth if mouth.gap else _shut_mouth)(mouth, lips, 1.5 if head.lashes else 1)
    if mouth.smile > 1:
        dimple = at("M-.8 -2C.8 -1.6 1.8 -.4 2.2 1.4", mouth.width, -mouth.smile)
        art.append(brush(pair(dimple), 1, head.crease))
    level = head.chin * 0.62 + 1.2 - mouth.gap * 0.12
    size = 0.9 if head.lipstick else 1
    return bent(
        put(art, 0, 0, size), lambda x, y: (x + mouth.skew, y + level - mouth.skew * x * (0.05 + x * 0.002))
    )


def _shut_mouth(mouth: Mouth, lips: str, fullness: float) -> Art:
    width, corner = mouth.width, -mouth.smile
    upper, lower, sag = 0.8 - 2 * fullness, 0.8 + 2.9 * fullness, 0.8 + (0.8 - corner) / 3
    outline = whole(
        f"M0 {upper + 0.8}C2.6 {upper - 1} {width * 0.6} {corner * 0.3 - 1} {width} {corner}"
        f"C{width * 0.66} {lower * 0.66} {width * 0.42} {lower} 0 {lower}"
    )
    seam = f"M{-width - 1} {corner}C{-width / 2} {sag} {width / 2} {sag} {width + 1} {corner}"
    return [
        flat(outline, lips),
        flat(oval(1, lower * 0.6, 2.8, 0.6), "#ffffff", 0.3),
        brush(seam, 1.7, darker(lips, 0.68)),
    ]


def _open_mouth(mouth: Mouth, lips: str, fullness: float) -> Art:
    width, corner, gap = mouth.width, -mouth.smile, mouth.gap
    if mouth.smile > 0:
        top, bottom = 0.4, 0.8 + gap
        roof = f"M0 {top}C{width * 0.4} {top} {width * 0.75} {corner / 3} {width} {corner}"
        floor = f"C{width * 0.86} {bottom * 0.6} {width * 0.45} {bottom} 0 {bottom}"
    else:
        top, bottom = -1, gap - 1
        roof = f"M0 {top}C{width * 0.55} {top} {width} {top + 1.5} {width} {bottom - 0.5}"
        floor = f"C{width} {bottom + 3} {width * 0.45} {bottom} 0 {bottom + 0.4}"
    opening = whole(roof + floor)
    middle, swell = (top + bottom) / 2, 1 + 3.8 * fullness / (bottom - top)
    outline = warped(
        opening, lambda x, y: (x * 1.04, middle + 0.4 + (y - middle) * swell if abs(x) < width else y)
    )
    teeth = oval(0, top - 6, width * 1.5, 9.6 if mouth.smile > 0 else 8.2)
    return [
        flat(outline, lips),
        flat(opening, _THROAT),
        flat(within(oval(0, bottom, width * 0.52, gap * 0.36), opening), _TONGUE),
        flat(within(teeth, opening), _WHITE),
        line(opening, darker(lips, 0.55), 0.7),
    ]
