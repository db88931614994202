"""Nablus: the stone vault of an old soap works, with towers of soap drying and a tray of knafeh."""

import math
from random import Random

from tools.art.attributes import coffee_cup, coffee_pot
from tools.art.furnishings import inlaid_table
from tools.art.masonry import FLOOR, ablaq, glow, opening, paved, stones
from tools.art.paths import along, around, at, box, oval, polygon, star, whole, within
from tools.art.rooms.outdoors import strewn
from tools.art.svg import BRASS, Art, Gradient, darker, flat, inked, lighter, line, mixed, put


def _passage() -> Art:
    """Arch behind arch, to a lit door at the far end."""
    art = []
    for depth, (half, spring) in enumerate(((330, 400), (250, 430), (184, 456), (130, 480))):
        stone = mixed("#b89c6c", "#2a2420", 0.16 + depth * 0.17)
        art += [
            flat(opening(half, spring, FLOOR, half * 0.15), darker(stone, 0.3)),
            *ablaq(half, spring, half * 0.14, 11, (stone, darker(stone, 0.16))),
            flat(opening(half, spring, FLOOR), Gradient((darker(stone, 0.8), darker(stone, 0.55)))),
        ]
    roofs = box(-76, 690, 50, 80) + box(-26, 716, 60, 54) + box(34, 676, 42, 94) + oval(-51, 690, 20)
    return [
        *art,
        flat(opening(76, 520, FLOOR), Gradient(("#16224a", "#774a72", "#f3b560"))),
        flat("M-76 640C-30 600 30 610 76 650L76 770L-76 770Z", "#4b3358"),
        flat(roofs, "#221a36"),
        flat(box(-56, 712, 7, 12) + box(0, 734, 7, 12) + box(52, 700, 7, 12), "#ffc35c"),
    ]


def _soap_tower(x: float, foot: float, rows: int, half: float) -> Art:
    """Cakes laid in rings with gaps between, for the air to pass."""
    cakes = ["", "", ""]

    def reach(row: int) -> float:
        return float(half * (1 - 0.72 * (row / rows) ** 1.7))

    for row in range(rows):
        for place in range(-4, 4 + (row + 1) % 2):
            left, right = (
                reach(row) * math.sin(max(-1.57, min(1.57, (place + row % 2 / 2 + edge) * 0.37)))
                for edge in (-0.38, 0.38)
            )
            cakes[(place > -3) + (place > 1)] += box(x + left, foot - row * 19 - 18, right - left, 18)
    side = [(reach(row) - 3, foot - row * 19) for row in range(rows + 1)]
    return [
        flat(oval(x, foot, half * 1.25, 14), "#000000", 0.4),
        flat(polygon([*((x + r, y) for r, y in side), *((x - r, y) for r, y in reversed(side))]), "#33261a"),
        *(flat(path, colour) for path, colour in zip(cakes, ("#cdbf94", "#efe4bc", "#b0a076"), strict=True)),
    ]


def _glass_lamp(x: float, y: float, colour: str) -> Art:
    bowl = whole("M0 -34L16 -34C10 -22 30 -14 30 6C30 24 12 32 0 40")
    art = [
        glow(0, 4, 120, strength=0.42),
        line(f"M0 {-y}L0 -62M0 -62L-15 -34M0 -62L15 -34", "#94692a", 2),
        inked(bowl, Gradient(("#fffbe2", lighter(colour, 0.3), colour, darker(colour, 0.3)), None)),
        flat(along(oval(0, 0, 2.4), "M-28 8C-12 16 12 16 28 8", 7), "#fff3c9"),
        inked(box(-18, -38, 36, 6) + oval(0, 43, 4), BRASS, 1),
    ]
    return put(art, x, y)


def _round_window(x: float, y: float) -> Art:
    petal = whole("M0 -14C11 -22 11 -36 0 -46")
    art = [
        inked(oval(0, 0, 68), "#b89c6c"),
        line(around("M0 -54L0 -68", 14), "#4a3a28", 1.6),
        flat(oval(0, 0, 54), "#1d120e"),
        flat(around(petal, 4), "#3a78c8"),
        flat(around(petal, 4, turn=45), "#3fae94"),
        flat(star(0, 0, 11) + around(oval(0, -44, 4), 8, turn=22.5), "#f5c45a"),
    ]
    return put(art, x, y)


def _knafeh(random: Random) -> Art:
    tray = oval(0, -10, 112, 19)
    cuts = "".join(box(x, -40, 1.6, 60) for x in range(-90, 100, 30))
    return [
        inked(oval(0, -4, 122, 22), "#8a8a86"),
        inked(oval(0, -10, 122, 22), "#d4d2c8"),
        flat(tray, Gradient(("#f59a2a", "#d8601a"))),
        flat(within(cuts, tray), "#8a3410", 0.6),
        flat(strewn(oval(0, 0, 3, 1.6), oval(0, -10, 56, 7), 46, 3, random), "#6fae3c"),
    ]


def _jar(x: float, y: float, scale: float) -> Art:
    """For olive oil."""
    body = whole("M0 -150L24 -150L18 -128C60 -112 66 -60 30 0L0 0")
    art = [
        line("M20 -136C54 -144 58 -120 46 -106M-20 -136C-54 -144 -58 -120 -46 -106", "#7a3c1e", 8),
        inked(body, Gradient(("#6a3018", "#c0703c", "#7a3c1e"), (1, 0))),
        line("M-48 -92L-32 -76L-16 -90L0 -74L16 -90L32 -76L48 -92", "#ecd8b4", 3),
    ]
    return put(art, x, y, scale)


def vault() -> Art:
    random = Random(5)
    ribs = [part for x in (-760, 760) for part in put(ablaq(340, 400, 44, 11, ("#a88c60", "#8a7048")), x, 0)]
    return [
        *stones((-800, 0, 800, FLOOR), "#8f7a54", "#33291e", random),
        *(flat(at(opening(340, 400, FLOOR), x, 0), "#140e0a", 0.55) for x in (-760, 760)),
        *ribs,
        *_passage(),
        flat(box(-800, 0, 1600, 260), Gradient(("#0e0706/.6", "#0e0706/0"))),
        *paved("#2a211a", (box(-46, -46, 92, 92), "#6b5a40")),
        *_round_window(-640, 220),
        *_round_window(640, 220),
        *_soap_tower(-700, 790, 24, 92),
        *_soap_tower(-530, 810, 27, 98),
        *_soap_tower(690, 790, 25, 96),
        *_jar(-640, 884, 1),
        *inlaid_table(560, 716, 1),
        *put(_knafeh(random), 560, 712),
        *put(coffee_pot(), 730, 880, 1.8),
        *put(coffee_cup(), 668, 884),
        *(
            part
            for x, y, colour in ((390, 110, "#2f62c0"), (290, 190, "#2fa890"), (170, 96, "#e08a2a"))
            for side in (-1, 1)
            for part in _glass_lamp(side * x, y, colour)
        ),
    ]
