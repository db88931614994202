"""Hama: a terrace on the Orontes, between two water wheels."""

from random import Random

from tools.art.attributes import LEAF
from tools.art.furnishings import lantern, narghile
from tools.art.masonry import FLOOR, WHOLE, glow, opening, paved, stones
from tools.art.paths import along, around, at, box, oval, star, whole
from tools.art.rooms.outdoors import CYPRESS, ripples, stars, strewn
from tools.art.svg import Art, Gradient, flat, inked, line, put

_WATER = 560


def _noria(x: float, y: float, radius: float, turn: float) -> Art:
    """Its beams pass the hub on either side, as the real ones do."""
    beams = around("M-20 -196L-20 196M20 -196L20 196", 2, turn=turn)
    spokes = around("M0 -96L0 -196", 24, turn=turn + 7.5) + around("M-20 -20L-66 -66", 4, turn=turn)
    rims = oval(0, 0, 196) + oval(0, 0, 172) + oval(0, 0, 98)
    art = [
        glow(0, 60, 300, strength=0.4),
        inked(around(box(-5, -216, 10, 46), 48, turn=turn), "#8a5a2c", 1),
        *(
            line(path, colour, width + extra)
            for path, width in ((spokes, 4), (beams, 8), (rims, 8))
            for colour, extra in (("#24140c", 3), ("#c08a44", 0))
        ),
        inked(oval(0, 0, 24), "#5a331a", 2),
        flat(star(0, 0, 13), "#d9ae5b"),
        line(
            "M-150 -120L-152 200M-176 -60L-178 200M-122 -150L-123 -20M-196 30L-197 200", "#cfeef0", 2.2, 0.45
        ),
    ]
    return put(art, x, y, radius / 200)


def _aqueduct(random: Random) -> Art:
    art = stones((-800, 330, 800, _WATER), "#a8845a", "#4a3828", random, 26)
    for x in range(-750, 751, 150):
        art += put(
            [
                flat(opening(50, 440, _WATER, 10), "#c9a670"),
                flat(opening(50, 440, _WATER), Gradient(("#0c2024", "#1c4640"))),
            ],
            x,
            0,
        )
    return [
        *art,
        flat(box(-800, 322, 1600, 12), "#c9a670"),
        flat(box(-800, 334, 1600, 226), Gradient(("#10283a/.55", "#ffb050/.1"))),
    ]


def _far_bank(random: Random) -> Art:
    crowns = "".join(
        oval(x, 310 + random.randint(-22, 14), random.randint(34, 54)) for x in range(-800, 801, 52)
    )
    tower = whole("M0 -190L2 -172C12 -168 14 -158 12 -150L12 -132L24 -130L24 -120L17 -114L17 0L0 0")
    dome = whole("M0 -92L2 -80C30 -76 46 -56 46 -34L52 -34L52 0L0 0")
    return [
        flat(at(tower, 150, 320) + at(dome, 60, 300), "#2c4a5e"),
        flat(box(146, 216, 8, 18) + box(146, 172, 8, 12), "#ffd070"),
        flat(crowns + at(CYPRESS, -150, 320, 1.5) + at(CYPRESS, -190, 320, 1.15), "#123430"),
    ]


def _willow(side: int, random: Random) -> Art:
    strands = [
        f"M{side * x} -10C{side * (x - 14)} {low / 3} {side * (x - 20)} {low / 2} {side * (x - 16)} {low}"
        for x, low in ((810, 330), (780, 250), (745, 190), (706, 120), (660, 90), (610, 60), (560, 44))
    ]
    return [
        line("".join(strands), "#1d2a16", 2),
        *(
            flat(
                "".join(
                    strewn(at(LEAF, 0, 0, 1.4), each, 22 - 2 * place, 4, random, 40)
                    for place, each in enumerate(strands)
                ),
                colour,
            )
            for colour in ("#1c3d24", "#4f8040")
        ),
    ]


def riverside() -> Art:
    random = Random(4)
    baluster = whole("M0 0L6 0L4 14C12 30 12 44 4 56L7 64L4 72L6 96L0 96")
    return [
        flat(WHOLE, Gradient(("#0a1c34", "#1c5068", "#7ab0a0", "#f0d090", "#f0d090", "#f0d090"))),
        stars(50, 170, random),
        glow(-70, 120, 140, "#fdf0c4", 0.4),
        flat(oval(-70, 120, 34), "#fdf0c4"),
        flat(oval(-80, 112, 8) + oval(-58, 130, 6) + oval(-60, 106, 4), "#e6d4a0"),
        *_far_bank(random),
        *_aqueduct(random),
        *_noria(-500, 346, 250, 12),
        *_noria(510, 386, 205, 33),
        flat(box(-800, _WATER, 1600, FLOOR - _WATER), Gradient(("#24585a", "#0c2830"))),
        flat(ripples((-790, 566, 790, 700), 70, random), "#8fd0c8", 0.3),
        flat(
            ripples((-680, 564, -320, 680), 40, random) + ripples((360, 564, 660, 680), 34, random),
            "#f0b860",
            0.6,
        ),
        flat(
            ripples((-660, 558, -350, 564), 24, random) + ripples((400, 558, 630, 564), 18, random),
            "#e4f4f0",
            0.8,
        ),
        inked(along(baluster, "M-800 668L800 668", 44), "#4e2e1a", 1),
        inked(box(-800, 654, 1600, 16) + box(-800, 758, 1600, 14), "#6b4226"),
        *paved("#2a211c", ("M0 -50L50 0L0 50L-50 0Z", "#8f7a58")),
        *_willow(-1, random),
        *_willow(1, random),
        *lantern(-290, 84, 0.7),
        *lantern(300, 84, 0.7),
        *put(narghile(), 640, 872, 0.85),
    ]
