"""The sky, the plants and the lights that several rooms have."""

from random import Random

from tools.art.attributes import LEAF
from tools.art.masonry import glow
from tools.art.paths import along, at, box, oval, points, star, whole
from tools.art.svg import Art, Shape, darker, flat, inked, line, put

CRESCENT = "M0 -17C-24 -14 -22 20 4 17C-12 12 -14 -8 0 -17Z"
BIRD = "M-12 -2C-7 -8 -3 -5 0 -1C3 -5 7 -8 12 -2C7 -5 3 -2 0 3C-3 -2 -7 -5 -12 -2Z"
CYPRESS = whole("M0 -100C8 -80 15 -40 12 -14C10 -4 4 0 0 0")


def stars(count: int, lowest: int, random: Random, reach: int = 790) -> Shape:
    spots = ((random.randint(-reach, reach), random.randint(8, lowest)) for _ in range(count))
    return flat("".join(star(x, y, random.uniform(1.6, 3.6), 0.4, 4) for x, y in spots), "#fdf0c4", 0.8)


def strewn(motif: str, course: str, count: int, spread: float, random: Random, swing: float = 110) -> str:
    """Copies that hang about a course, each turned up to ``swing`` degrees from straight down."""
    return "".join(
        at(
            motif,
            x + random.gauss(0, spread),
            y + random.gauss(0, spread),
            random.uniform(0.7, 1.2),
            180 + random.uniform(-swing, swing),
        )
        for x, y in points(along("M0 0", course, count))
    )


def ripples(area: tuple[int, int, int, int], count: int, random: Random) -> str:
    """Glints on water over left, top, right and bottom, longer as they come nearer."""
    left, top, right, bottom = area
    spots = ((random.randint(left, right), random.randint(top, bottom)) for _ in range(count))
    return "".join(oval(x, y, random.uniform(8, 20) + (y - top) / 7, 1.1 + (y - top) / 160) for x, y in spots)


def bulbs(wire: str, count: int) -> Art:
    spots = points(along("M0 0", wire, count))
    colours = ("#fff3c4", "#ffc35c", "#ff8f6b", "#fff3c4", "#8fe0c8")
    return [
        line(wire, "#140c0c", 2.4),
        *(glow(x, y + 17, 44, strength=0.5) for x, y in spots),
        flat("".join(box(x - 3.5, y, 7, 10) for x, y in spots), "#140c0c"),
        *(flat(oval(x, y + 17, 7.5, 9), colours[index % 5]) for index, (x, y) in enumerate(spots)),
    ]


def potted(x: float, y: float, scale: float, pot: str, blossom: str, random: Random) -> Art:
    """A geranium, standing on (x, y)."""
    crown = "M-34 -62C-30 -104 30 -104 34 -62"
    heads = "".join(
        strewn(star(0, 0, 6, 0.6, 5), oval(side, -112 + abs(side) / 2, 7), 7, 3, random)
        for side in (-30, 2, 32)
    )
    art = [
        flat(strewn(at(LEAF, 0, 0, 1.7), crown, 26, 8, random, 180), "#1c3d24"),
        flat(strewn(at(LEAF, 0, 0, 1.3), crown, 20, 9, random, 180), "#44783a"),
        flat(heads, blossom),
        inked(whole("M0 -50L29 -50L21 0L0 0"), pot),
        inked(box(-33, -58, 66, 12), darker(pot, 0.15)),
        flat(along(star(0, 0, 5.5, 0.55), "M-24 -26L24 -26", 3), "#f1e4c6", 0.8),
    ]
    return put(art, x, y, scale)
