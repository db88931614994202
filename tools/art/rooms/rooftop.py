"""Amman: a roof under a vine, with the city's hills lit all round it."""

import math
from random import Random

from tools.art.masonry import FLOOR, WHOLE, glow, paved, stones
from tools.art.paths import at, box, oval, pair, polygon, star, whole
from tools.art.rooms.outdoors import CRESCENT, CYPRESS, bulbs, potted, stars, strewn
from tools.art.svg import Art, Gradient, darker, flat, inked, line, mixed, put

_VINE_LEAF = whole("M0 2C8 8 20 2 17 -7C26 -12 22 -22 13 -21C12 -30 5 -32 0 -38")


def _hill(crest: float, top: float, size: int, stone: str, random: Random) -> Art:
    """Houses like boxes, each row on the shoulders of the next."""

    def ridge(x: float) -> float:
        return top + 150 * (1 - math.exp(-(((x - crest) / 430) ** 2)))

    art = [
        flat(
            polygon([*((x, ridge(x)) for x in range(-800, 801, 40)), (800, 640), (-800, 640)]),
            darker(stone, 0.45),
        )
    ]
    for row in range(4):
        fronts, flanks, lit, dark = ["", ""], "", "", ""
        for x in range(-800 - row * 13, 800, size * 3 // 2):
            y = ridge(x) + row * size * 0.8 + random.randint(-size // 4, size // 4)
            if y > 590 or random.random() < 0.14:
                continue
            wide = size * random.uniform(0.9, 1.2)
            fronts[random.randrange(2)] += box(x, y, wide, size * 1.2)
            flanks += box(x + wide, y, size * 0.28, size * 1.2)
            for across in (0.16, 0.56):
                pane = box(x + wide * across, y + size * 0.22, size * 0.2, size * 0.26)
                lit, dark = (lit + pane, dark) if random.random() < 0.5 else (lit, dark + pane)
        art += [
            flat(fronts[0], stone),
            flat(fronts[1], mixed(stone, "#e0a070", 0.2)),
            flat(flanks + dark, darker(stone, 0.4)),
            flat(lit, "#ffd070"),
        ]
    return art


def _temple() -> Art:
    """The columns on the Citadel hill, floodlit."""
    column = box(-7, -104, 14, 104) + box(-11, -112, 22, 9) + box(-10, -6, 20, 6)
    ruin = (
        at(column, -40, 0)
        + at(column, 0, 0)
        + box(-54, -128, 68, 15)
        + box(36, -58, 14, 58)
        + box(70, -34, 14, 34)
    )
    return [
        glow(0, -50, 150, strength=0.45),
        flat(ruin, Gradient(("#d9a860", "#ffe0a0"))),
        flat(box(-80, 0, 184, 12) + box(-110, 12, 250, 26), "#a87a4c"),
    ]


def _kite(x: float, y: float, scale: float, colour: str) -> Art:
    art = [
        line("M0 0C-40 120 -130 220 -230 300", "#e8dcc8", 0.8, 0.4),
        line("M0 28C20 60 -6 80 26 110C40 124 34 140 50 150", colour, 3),
        flat(star(0, 0, 30, 0.866, 6), "#f1e4c6"),
        flat("".join(at("M0 0L0 -30L26 -15Z", 0, 0, 1, turn) for turn in (0, 120, 240)), colour),
    ]
    return put(art, x, y, scale)


def _grapes(x: float, y: float) -> Art:
    berries = "".join(
        oval(x + (place - (count - 1) / 2) * 11, y + row * 10, 6.6)
        for row, count in enumerate((3, 4, 3, 3, 2, 1))
        for place in range(count)
    )
    return [line(f"M{x} {y - 30}L{x} {y}", "#35602f", 2.5), inked(berries, "#7a3f86", 0.9)]


def _pergola(random: Random) -> Art:
    courses = (
        ("M-810 30C-600 70 -400 10 -170 14", 44),
        ("M810 30C600 70 400 10 170 14", 44),
        ("M-770 40C-730 160 -790 280 -750 430", 24),
        ("M770 40C730 160 790 260 756 380", 22),
    )
    return [
        inked(pair(box(742, 0, 26, FLOOR + 20)), Gradient(("#2c1a10", "#5a3820", "#2c1a10"), (1, 0))),
        inked(box(-800, 10, 1600, 20) + pair("M742 150L742 172L610 30L634 30Z"), "#3d2616"),
        *(
            flat(strewn(at(_VINE_LEAF, 0, 0, size), course, count, 15, random), colour)
            for size, colour in ((1.25, "#14291c"), (1, "#2f5a2e"))
            for course, count in courses
        ),
        *(
            part
            for x, y in ((-660, 96), (-500, 84), (-270, 56), (300, 60), (560, 92), (690, 110))
            for part in _grapes(x, y)
        ),
    ]


def _pigeon(x: float, colour: str) -> Art:
    body = "M-34 -14L-12 -22C0 -30 6 -32 8 -42C10 -52 24 -52 25 -43L31 -40L25 -38C28 -20 20 -6 2 -6L-12 -10Z"
    art = [
        line("M2 -8L2 0M9 -8L9 0", "#c9604a", 2),
        inked(body, colour),
        flat("M-20 -16C-6 -30 10 -28 12 -20C6 -10 -8 -12 -20 -16Z", darker(colour, 0.25)),
        flat(oval(19, -44, 1.5), "#1a0a0c"),
    ]
    return put(art, x, 586, 1.15)


def rooftop() -> Art:
    random = Random(2)
    minaret = whole("M0 -150L2 -134C8 -130 8 -122 6 -116L6 -96L12 -94L12 -86L7 -82L8 0L0 0")
    trees = "".join(
        at(CYPRESS, x, y, 0.62) for x, y in ((-580, 318), (-306, 306), (-280, 316), (250, 440), (690, 400))
    )
    return [
        flat(WHOLE, Gradient(("#0d1233", "#232a62", "#7a4a7e", "#e08a5a", "#e08a5a", "#e08a5a"))),
        stars(70, 240, random),
        glow(170, 170, 110, "#fdf0c4", 0.25),
        flat(at(CRESCENT, 176, 170, 1.9, -20), "#fdf0c4"),
        *_kite(-130, 170, 0.8, "#d0402f"),
        *_kite(400, 190, 0.55, "#2f9c94"),
        *put(_temple(), -450, 262),
        *_hill(-450, 290, 30, "#6a5478", random),
        flat(trees, "#1c1c30"),
        flat(at(minaret, 560, 350, 1.05), "#b99a8a"),
        flat(box(549, 250, 22, 6), "#6ff0a8"),
        *_hill(560, 340, 46, "#8a6c70", random),
        *stones((-800, 600, 800, FLOOR), "#8f7250", "#33241c", random, 42),
        inked(box(-800, 586, 1600, 18), "#b5966a"),
        flat(box(-800, 604, 1600, 166), Gradient(("#0e0706/.2", "#0e0706/.55"))),
        *paved("#3a2c26", (box(-47, -47, 94, 94), "#6b5440")),
        *_pergola(random),
        *bulbs("M-750 130C-560 250 -260 190 0 40", 9),
        *bulbs("M0 40C260 190 560 250 750 130", 9),
        *potted(-660, 588, 1.1, "#2c5578", "#e0453a", random),
        *potted(650, 588, 1.2, "#b85a2a", "#f08aa8", random),
        *potted(-690, 850, 1.6, "#b85a2a", "#f6ecd2", random),
        *_pigeon(-560, "#d8d2cc"),
        *_pigeon(540, "#8a8ea4"),
    ]
