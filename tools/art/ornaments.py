"""Card backs, the aces' ornament and the rosette on the felt."""

from tools.art.attributes import LEAF
from tools.art.headwear import JASMINE
from tools.art.paths import along, around, at, box, oval, pair, scattered, star, whole, within
from tools.art.svg import (
    BRASS,
    GOLD,
    IVORY,
    OLD_BRASS,
    Art,
    Shape,
    darker,
    document,
    flat,
    line,
    put,
)

_FIELD = box(-98, -148, 196, 296)
_PETAL = whole("M0 0C14 -10 14 -26 0 -40")
_LOZENGE = "M-5 0L0 -3.6L5 0L0 3.6Z"
_SCROLL = "M0 0C4 -10 22 -12 24 -2C25 5 15 7 14 1C14 -2 17 -3 18 -1"


def _both_ends(path: str) -> str:
    return path + at(path, 0, 0, 1, 180)


def _frame(colour: str, beads: str) -> Art:
    outer = whole("M0 -166L106 -166Q116 -166 116 -156L116 156Q116 166 106 166L0 166")
    border = along(_LOZENGE, "M-98 -157L98 -157", 14) + along(_LOZENGE, "M107 -148L107 148", 21)
    return [
        flat(outer, darker(colour, 0.35)),
        flat(_both_ends(border), beads),
        flat(_both_ends(pair(star(107, -157, 6.5))), BRASS),
        flat(_FIELD, colour),
    ]


def _rosette(radius: float, ground: str, accent: str) -> Art:
    art = [
        flat(star(0, 0, 71), darker(ground, 0.35)),
        flat(star(0, 0, 64), GOLD),
        flat(star(0, 0, 58), darker(ground, 0.3)),
        flat(around(at(_PETAL, 0, -14), 8), IVORY),
        flat(around(at(_PETAL, 0, -22, 0.6), 8), accent),
        flat(around(oval(0, -39, 2.6), 8, turn=22.5), BRASS),
        Shape(star(0, 0, 19), GOLD, darker(ground, 0.3), 2),
        flat(star(0, 0, 10), ground),
    ]
    return put(art, 0, 0, radius / 64)


def _damask() -> Art:
    colour = "#7a1f2b"
    sprig = at(_PETAL, 0, 7, 0.42) + pair(at(LEAF, 0, 8, 0.66, 52))
    mandorla = whole(
        "M0 -112C8 -94 30 -96 36 -78C58 -74 62 -56 60 -44C84 -26 84 26 60 44"
        "C62 56 58 74 36 78C30 96 8 94 0 112"
    )
    field = within(scattered(sprig, box(-126, -170, 252, 162), 28), _FIELD)
    corner = "M98 -148L46 -148C48 -130 62 -132 68 -118C84 -114 80 -98 98 -94Z"
    return [
        *_frame(colour, BRASS),
        flat(_both_ends(field), "#b5604a"),
        Shape(_both_ends(pair(corner)) + mandorla, darker(colour, 0.35), BRASS, 2.4),
        flat(_both_ends(pair(at(JASMINE, 81, -131, 1.6, 45))), BRASS),
        flat(_both_ends(at(sprig, 0, -78, 1.5)), BRASS),
        line(_both_ends(pair(at(_SCROLL, 16, -54, 1.1, -8))), BRASS, 1.8),
        *_rosette(56, colour, colour),
    ]


def _mosaic() -> Art:
    colour, step = "#4a2a17", 49.0
    centres = [(column * step, row * step) for column in range(-2, 3) for row in range(-3, 4)]

    def tiled(motif: str) -> str:
        return within("".join(at(motif, x, y) for x, y in centres), _FIELD)

    return [
        *_frame(colour, "#eadbb8"),
        flat(tiled(star(0, 0, step / 2)), "#c8963c"),
        flat(tiled(star(0, 0, 20.5)), "#241712"),
        flat(tiled(around("M0 -19L4.4 -11L0 -3L-4.4 -11Z", 8)), "#f1e4c6"),
        flat(tiled(star(0, 0, 5.5)), "#a32a2a"),
        flat(tiled(star(step / 2, step / 2, 12, 0.5, 4, 45)), "#2c8b7d"),
        *_rosette(62, colour, "#1b6e5d"),
    ]


def _indigo() -> Art:
    colour = "#1f3470"
    art = _frame(colour, "#bfe0e4")
    rings = (
        (150, 32, 1.0, "#2c4a92"),
        (122, 32, 0.9, "#3a62ac"),
        (96, 24, 0.95, "#2f8fa6"),
        (72, 24, 0.7, "#bfe0e4"),
    )
    for radius, count, size, tint in ((176, 32, 1.15, "#274085"), *rings):
        for scale, paint in ((1, tint), (0.62, colour), (0.26, BRASS)):
            petal = at(at(_PETAL, 0, 20), 0, 20 - radius - 14, size * scale)
            art.append(flat(within(around(petal, count, turn=radius % 4 * 90 / count), _FIELD), paint))
    return [*art, flat(oval(0, 0, 56), colour), *_rosette(54, colour, "#2f8fa6")]


def _cross_stitch() -> Art:
    """Irbid's: red and gold stars, stitched on black."""
    colour, stitch = "#221a20", 7
    quarter = ("o..x...", "..xx...", ".xxx.g.", "xxxx...", "......o", "..g..o.", "....o.g")
    threads = {"x": "#d0342c", "o": "#e6c884", "g": "#3f9a6a"}

    def folded(step: int) -> int:
        return abs((step + 6) % 12 - 6)

    def sewn(mark: str) -> str:
        cells = ((x, y) for x in range(-13, 14) for y in range(-20, 21))
        return "".join(
            box(x * stitch - 3, y * stitch - 3, 6, 6)
            for x, y in cells
            if quarter[folded(y)][folded(x)] == mark
        )

    return [*_frame(colour, "#d0342c"), *(flat(sewn(mark), thread) for mark, thread in threads.items())]


def _floor_tiles() -> Art:
    """Beirut's."""
    colour, step = "#17626c", 98

    def tiled(motif: str, shift: float = 0) -> str:
        spots = ((x * step + shift, y * step + shift) for x in range(-1, 2) for y in range(-2, 3))
        return within("".join(at(motif, *spot) for spot in spots), _FIELD)

    return [
        *_frame(colour, "#f1e4c6"),
        flat(tiled(around(oval(0, -22, 24), 4)), "#f1e4c6"),
        flat(tiled(around(at(_PETAL, 0, -5, 0.92), 4)), "#c8502e"),
        flat(tiled(around(at(_PETAL, 0, -8, 0.55), 4, turn=45)), colour),
        flat(tiled(oval(0, 0, 5)) + tiled(star(0, 0, 19, 0.55), step / 2), "#e0a83c"),
        flat(tiled(oval(0, 0, 5), step / 2), darker(colour, 0.4)),
    ]


def _laurel() -> Art:
    """Aleppo's: a champion's wreath, in gold on black."""
    colour = "#1c1616"
    rays = around("M0 0L-9 -190L9 -190Z", 24)
    wreath = along(at(LEAF, 0, 0, 1.05, 55) + at(LEAF, 0, 0, 1.05, 125), oval(0, 0, 72), 26)
    finial = at(_PETAL, 0, -98, 1) + pair(at(LEAF, 0, -100, 1.4, 55))
    return [
        *_frame(colour, BRASS),
        flat(within(rays, _FIELD), "#4a3820"),
        flat(oval(0, 0, 88), colour),
        flat(wreath + _both_ends(finial + pair(star(78, -128, 11, 0.55))), BRASS),
        *_rosette(48, "#7a1a1e", "#7a1a1e"),
    ]


def _rose() -> Art:
    """Damascus's: its rose, in a bower of jasmine."""
    colour = "#123a2c"
    rings = ((44, 24, "#a82c58"), (31, 20, "#d8507c"), (19, 15, "#f088a8"), (8, 9, "#fbc4d2"))
    bower = oval(0, 0, 82, 126)
    return [
        *_frame(colour, "#f088a8"),
        flat(along(at(LEAF, 0, 0, 0.8, 50) + at(LEAF, 0, 0, 0.8, 130), bower, 36), "#4a8a4c"),
        flat(
            along(star(0, 0, 10, 0.45, 5), bower, 12) + _both_ends(pair(star(80, -130, 10, 0.45, 5))), IVORY
        ),
        flat(_both_ends(at(LEAF, 0, -60, 2) + pair(at(LEAF, 16, -58, 1.7, 35))), "#4a8a4c"),
        *(
            Shape(around(oval(0, -reach, size), 6, turn=30 * ring), tint, "#7a1840", 1.2)
            for ring, (reach, size, tint) in enumerate(rings)
        ),
        flat(star(0, 0, 8, 0.6), BRASS),
    ]


def _ace() -> Art:
    finial = at(_PETAL, 0, -92, 0.85) + pair(at(LEAF, 0, -94, 1.15, 50)) + oval(0, -133, 3.2)
    art = [
        flat(_both_ends(finial), BRASS),
        flat(_both_ends(at(_PETAL, 0, -100, 0.42)), IVORY),
        line(_both_ends(pair(at(_SCROLL, 6, -84, 1.2, 8))), OLD_BRASS, 1.6),
        Shape(star(0, 0, 88), GOLD, OLD_BRASS, 1),
        flat(star(0, 0, 82), "#f5e6bf"),
        flat(around(at(_PETAL, 0, -62, 0.38), 8), OLD_BRASS),
        Shape(oval(0, 0, 60), IVORY, OLD_BRASS, 1.4),
        flat(around(oval(0, -55.5, 1.3), 40), BRASS),
    ]
    return put(art, 125, 175)


def _ace_inlay(y: float, scale: float) -> Art:
    """The gold flower on the ace's pip."""
    flower = [flat(around(at(_PETAL, 0, -4, 0.32), 8), "#ecca7c"), flat(oval(0, 0, 2.6), IVORY)]
    return put(flower, 125, y, scale)


def _medallion() -> Art:
    """Brass only over shade, so that no part is lighter than the felt and text on it keeps its contrast."""
    petal = whole("M0 -40C22 -62 22 -98 0 -124")
    art = [
        flat(star(0, 0, 199), "#000000", 0.22),
        line(star(0, 0, 194), BRASS, 2.2, 0.13),
        line(star(0, 0, 186) + oval(0, 0, 138) + oval(0, 0, 128), BRASS, 1, 0.12),
        flat(around(at(_PETAL, 0, -144, 0.75), 8) + around(oval(0, -133, 1.6), 64), BRASS, 0.12),
        flat(around(petal, 8) + star(0, 0, 32), BRASS, 0.06),
        flat(around(at(_PETAL, 0, -84), 8, turn=22.5), BRASS, 0.06),
    ]
    return put(art, 200, 200)


def ornaments() -> dict[str, str]:
    """By path under resources/."""
    backs = {"damask": _damask(), "mosaic": _mosaic(), "indigo": _indigo()}
    backs |= {"irbid": _cross_stitch(), "beirut": _floor_tiles(), "aleppo": _laurel(), "damascus": _rose()}
    inlays = {"C": (174, 0.72), "D": (175, 0.95), "H": (171, 1.05), "S": (178, 1)}
    return {
        **{
            f"cards/back_{name}.svg": document(250, 350, put([*art, line(_FIELD, BRASS, 2.2)], 125, 175))
            for name, art in backs.items()
        },
        **{f"cards/A{suit}.svg": document(250, 350, _ace_inlay(*place)) for suit, place in inlays.items()},
        "cards/ace.svg": document(250, 350, _ace()),
        "medallion.svg": document(400, 400, _medallion()),
    }
