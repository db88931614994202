"""What the rooms are built of. A room is 1600 by 900, with x measured from the middle."""

import math
from random import Random

from tools.art.paths import Point, box, oval, pair, polygon, warped
from tools.art.svg import Art, Gradient, Shape, flat, mixed

FLOOR = 770
WHOLE = box(-800, 0, 1600, 900)


def _arch_point(half_width: float, spring: float, outset: float, share: float) -> Point:
    """A point on the right side of a pointed arch, from its spring (share 0) to its apex (share 1)."""
    offset = half_width * 0.2
    radius = half_width + offset + outset
    angle = share * math.acos(offset / radius)
    return radius * math.cos(angle) - offset, spring - radius * math.sin(angle)


def opening(half_width: float, spring: float, foot: float, outset: float = 0) -> str:
    side = [
        (half_width + outset, foot),
        *(_arch_point(half_width, spring, outset, i / 24) for i in range(25)),
    ]
    return polygon([*side, *((-x, y) for x, y in reversed(side[:-1]))])


def ablaq(half_width: float, spring: float, depth: float, count: int, colours: tuple[str, ...]) -> Art:
    """An arch of stones in alternating colours."""

    def stone(index: int) -> str:
        shares = [(index + step / 2) / count for step in range(3)]
        inner = [_arch_point(half_width, spring, 0, share) for share in shares]
        return polygon(
            [*inner, *(_arch_point(half_width, spring, depth, share) for share in reversed(shares))]
        )

    return [
        flat(pair("".join(stone(i) for i in range(first, count, len(colours)))), colour)
        for first, colour in enumerate(colours)
    ]


def stones(area: tuple[int, int, int, int], light: str, dark: str, random: Random, high: int = 46) -> Art:
    """Courses of dressed stone over left, top, right and bottom, no two neighbours quite alike."""
    left, top, right, bottom = area
    tones = [""] * 4
    for y in range(top, bottom, high):
        x = left - random.randint(0, high)
        while x < right:
            start, x = max(x, left), x + random.randint(high * 3 // 2, high * 5 // 2)
            tones[random.randrange(4)] += box(start, y, min(x, right) - start - 2, min(high - 2, bottom - y))
    return [
        flat(box(left, top, right - left, bottom - top), dark),
        *(flat(path, mixed(light, dark, index * 0.1)) for index, path in enumerate(tones)),
    ]


def paved(ground: str, *motifs: tuple[str, str]) -> Art:
    """A floor in perspective. Each motif is drawn in a tile from -50 to 50, and has a colour."""

    def laid(motif: str, column: int, row: int) -> str:
        def seen(x: float, y: float) -> Point:
            nearness = 1 / (1 - (row + 0.5 + y / 100) * 0.14)
            return (column + x / 100) * 140 * nearness, FLOOR + 180 * (nearness - 1)

        return warped(motif, seen)

    tiles = [(column, row) for row in range(3) for column in range(row - 6, 7 - row)]
    return [
        flat(box(-800, FLOOR, 1600, 130), ground),
        *(flat("".join(laid(motif, *tile) for tile in tiles), colour) for motif, colour in motifs),
        flat(box(-800, FLOOR, 1600, 130), Gradient(("#0e0706/.55", "#0e0706/.2", "#0e0706/.5"))),
    ]


def glow(x: float, y: float, radius: float, colour: str = "#ffc060", strength: float = 0.5) -> Shape:
    stops = (f"{colour}/{strength * share:.2f}" for share in (1, 0.42, 0.12, 0))
    return flat(oval(x, y, radius), Gradient(tuple(stops), None))


def dusk() -> Art:
    """Shade at the far sides, which draws the eye to the middle."""
    return [
        flat(box(-800, 0, 110, 900), Gradient(("#0e0706/.7", "#0e0706/0"), (1, 0))),
        flat(box(690, 0, 110, 900), Gradient(("#0e0706/0", "#0e0706/.7"), (1, 0))),
    ]
