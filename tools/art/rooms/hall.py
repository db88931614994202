"""Aleppo: the champions' hall, panelled in painted wood, with the Citadel in its window."""

from random import Random

from tools.art.attributes import LEAF, oud
from tools.art.furnishings import narghile
from tools.art.masonry import FLOOR, WHOLE, ablaq, glow, opening, paved
from tools.art.paths import along, around, at, box, oval, pair, points, star, whole, within
from tools.art.rooms.outdoors import CRESCENT, stars
from tools.art.svg import BRASS, GOLD, IVORY, Art, Gradient, Shape, flat, inked, line, put

_LACQUER, _GREEN, _BLUE = "#7a1a1e", "#143c34", "#16244e"
_HALF, _SPRING, _SILL = 250, 330, 600


def _citadel(random: Random) -> Art:
    towers = "".join(box(x, 262 - random.randint(0, 10), 24, 56) for x in range(-200, 190, 47))
    merlons = "".join(box(x, 270, 6, 8) for x in range(-196, 196, 11))
    minaret = box(-112, 196, 15, 80) + box(-116, 208, 23, 5) + oval(-104.5, 196, 7.5, 10)
    gate = box(-6, 250, 104, 116) + "".join(box(x, 242, 8, 9) for x in range(-6, 98, 16))
    slits = "".join(box(x + 9, 280, 5, 12) for x in range(-200, 190, 47))
    bridge = "M28 366L64 366L-30 560L-110 560Z"
    steps = "".join(
        f"M{28 - step * 11.5} {366 + step * 16.2}L{64 - step * 7.8} {366 + step * 16.2}"
        for step in range(1, 11)
    )
    glass = opening(_HALF, _SPRING, _SILL)
    roofs = "".join(box(x, 520 + random.randint(0, 36), 40, 90) for x in range(-260, 260, 38))
    return [
        flat(glass, Gradient(("#0c1230", "#1c2858", "#4a3c70", "#8a5468"))),
        flat(within(stars(60, 250, random, 240).path, glass), "#fdf0c4", 0.8),
        flat(at(CRESCENT, 130, 190, 1.2, -20), "#fdf0c4"),
        glow(0, 320, 245, strength=0.4),
        flat(
            within("M-206 312L206 312L340 600L-340 600Z", glass), Gradient(("#b07c3c", "#5a3c2c", "#2c2030"))
        ),
        flat(box(-200, 277, 400, 38) + merlons + minaret, "#d09c50"),
        flat(towers, "#ecbe6c"),
        flat(slits, "#5a3418"),
        flat(gate + bridge, "#f8d688"),
        line(steps, "#a8763a", 2),
        flat(
            at(opening(15, 330, 366), 46, 0) + "".join(box(x, 272, 8, 16) for x in range(8, 90, 17)),
            "#4a2810",
        ),
        flat(within(roofs, glass), "#191226"),
        flat(
            "".join(box(random.randint(-236, 230), random.randint(562, 588), 5, 8) for _ in range(20)),
            "#ffc35c",
        ),
    ]


def _panel(x: float, top: float, half: float, height: float, ground: str) -> Art:
    """A medallion with a spray of flowers above and below."""
    size, middle = half / 50, top + height / 2
    medallion = whole("M0 -62C6 -48 22 -50 24 -34C42 -24 42 24 24 34C22 50 6 48 0 62")
    spray = "M0 -62L0 -104" + pair("M0 -70C10 -74 22 -80 24 -96")
    leaves = pair(at(LEAF, 0, -82, 0.8, 40) + at(LEAF, 16, -77, 0.8, 90))
    flowers = star(0, -110, 10, 0.6, 6) + pair(star(25, -100, 7, 0.6, 6))
    ends = [line(spray, BRASS, 1.6), flat(leaves, "#5a9a5c"), flat(flowers, "#f1dcb4")]
    corner = "M0 0L26 0C24 12 12 10 12 14C10 22 6 24 0 26Z"
    return [
        Shape(box(x - half, top, 2 * half, height), ground, BRASS, 2.4),
        flat(
            at(corner, x - half, top)
            + at(corner, x + half, top, 1, 90)
            + at(corner, x + half, top + height, 1, 180)
            + at(corner, x - half, top + height, 1, 270),
            BRASS,
            0.8,
        ),
        *(part for turn in (0, 180) if height > 240 * size for part in put(ends, x, middle, size, turn)),
        *put(
            [
                Shape(medallion, _BLUE if ground == _LACQUER else _LACQUER, BRASS, 2),
                flat(around(at(LEAF, 0, -7, 1.1), 8), "#f1dcb4"),
                flat(star(0, 0, 8), BRASS),
            ],
            x,
            middle,
            size * min(1, height / 150 / size),
        ),
    ]


def _niche(x: float) -> Art:
    """With a cup in it."""
    cup = whole("M0 -120L40 -120C40 -76 24 -60 7 -52L5 -30C8 -20 22 -18 24 -10L0 -10")
    trophy = [
        line(pair("M38 -110C72 -116 62 -72 24 -68"), BRASS, 5),
        inked(cup, GOLD),
        inked(box(-32, -12, 64, 12), "#24140c"),
        flat(star(0, -92, 14), _LACQUER),
    ]
    art = [
        flat(opening(78, 250, 420, 12), GOLD),
        flat(opening(78, 250, 420), Gradient(("#0a1c18", _GREEN))),
        flat(
            within(
                "".join(
                    at(whole("M0 0C3 -20 14 -60 0 -100"), 0, 250, 1, turn) for turn in range(-80, 81, 20)
                ),
                opening(78, 250, 420),
            ),
            BRASS,
            0.35,
        ),
        glow(0, 340, 90, strength=0.4),
        *put(trophy, 0, 420, 1.05),
        inked(box(-98, 420, 196, 12), GOLD),
    ]
    return put(art, x, 0)


def _cornice() -> Art:
    cell = whole("M0 0C8 5 17 12 17 30L0 30")
    return [
        flat(box(-800, 0, 1600, 96), "#2a140e"),
        flat(along(cell, "M-800 4L800 4", 40), "#b9862f"),
        flat(along(at(cell, 0, 9, 0.66), "M-800 4L800 4", 40), _LACQUER),
        flat(box(-800, 40, 1600, 48), _GREEN),
        flat(along(star(0, 0, 17, 0.6), "M-800 64L800 64", 28), BRASS),
        flat(
            along(oval(0, 0, 5), "M-800 64L800 64", 28) + along("M-9 0L0 -6L9 0L0 6Z", "M-771 64L829 64", 28),
            "#b8382e",
        ),
        line("M-800 39L800 39M-800 90L800 90", BRASS, 4),
    ]


def _chandelier(x: float) -> Art:
    ring = "M-72 130C-50 156 50 156 72 130"
    cups = points(along("M0 0", ring, 6))
    art = [
        glow(0, 136, 190, strength=0.55),
        line("M0 0L0 60M0 60L-70 130M0 60L70 130M0 60L0 150", "#b9862f", 2),
        inked(whole("M0 44C4 52 16 56 18 68L0 68"), GOLD),
        line("M-72 130C-50 112 50 112 72 130" + ring, BRASS, 5),
        flat("".join(at(whole("M0 -14L9 -14C9 2 5 10 0 18"), u, v) for u, v in cups), "#fff3c9"),
        flat("".join(star(u, v + 32, 7, 0.45, 4) for u, v in cups), IVORY, 0.85),
    ]
    return put(art, x, 0)


def hall() -> Art:
    random = Random(6)
    panels = [(x, 112, 330, _LACQUER) for x in (372, 716)]
    panels += [(x, 462, 130, _GREEN) for x in (372, 487, 601, 716)]
    panels += [(x, 622, 130, _LACQUER) for x in range(372, 800, 115)]
    return [
        flat(WHOLE, "#3d1612"),
        *(
            part
            for x, top, high, ground in panels
            for side in (-1, 1)
            for part in _panel(side * x, top, 48, high, ground)
        ),
        *_niche(-544),
        *_niche(544),
        *_cornice(),
        flat(opening(_HALF, _SPRING, FLOOR, 56), BRASS),
        flat(opening(_HALF, _SPRING, FLOOR, 51), "#1c1614"),
        *ablaq(_HALF, _SPRING, 48, 13, ("#d9b878", "#24201e")),
        flat(pair("".join(box(_HALF, y, 48, 34) for y in range(_SPRING + 34, FLOOR - 20, 68))), "#d9b878"),
        *_citadel(random),
        *(part for x in (-180, -60, 60, 180) for part in _panel(x, 630, 50, 122, _GREEN)),
        inked(box(-_HALF - 10, _SILL, 2 * _HALF + 20, 16), "#d9b878"),
        flat(box(-800, 440, 1600, 330), Gradient(("#0e0706/0", "#0e0706/.55"))),
        *paved(
            "#1c1614", (star(0, 0, 50), "#b59a64"), (star(0, 0, 30), "#6a1c1c"), (star(0, 0, 12), "#d9c49c")
        ),
        *_chandelier(-350),
        *_chandelier(350),
        *put(oud(), -640, 690, 2.5, 10),
        *put(narghile(), 630, 872, 0.9),
    ]
