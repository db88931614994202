"""Beirut: the three arches of an old house, open on the sea at sunset."""

from random import Random

from tools.art.attributes import LEAF
from tools.art.masonry import FLOOR, WHOLE, ablaq, glow, opening, paved
from tools.art.paths import along, around, at, box, oval, pair, star, whole, without
from tools.art.rooms.outdoors import BIRD, potted, ripples, strewn
from tools.art.svg import BRASS, Art, Gradient, flat, inked, line, put

_HALF, _SPRING, _APART = 164, 250, 372
_HORIZON = 410
_MARBLE = Gradient(("#a8907a", "#f1e0c4", "#b89c80"), (1, 0))
_SHUTTER = "#1f6670"


def _sea(random: Random) -> Art:
    clouds = "".join(
        oval(x, y, wide, 7)
        for x, y, wide in ((-420, 300, 110), (-340, 318, 70), (60, 286, 90), (420, 270, 80))
    )
    rock = (
        "M-84 0C-90 -50 -80 -110 -56 -138C-30 -156 30 -154 56 -134C78 -100 86 -50 84 0"
        "L30 0C30 -36 18 -60 0 -60C-18 -60 -26 -30 -26 0Z"
    )
    stack = "M-26 0C-28 -40 -20 -90 -6 -108C10 -112 24 -60 28 0Z"
    strata = "M-70 -104L64 -112M-78 -78L72 -86M-82 -48L-30 -52M34 -54L78 -58"
    boat = "M-30 0L34 0L24 10L-22 10ZM0 -3L0 -66C16 -46 26 -24 30 -3ZM-4 -3L-4 -52L-28 -3Z"
    return [
        flat(box(-560, 0, 1120, _HORIZON), Gradient(("#2a2f6a", "#5a4488", "#c8628a", "#f58f5c", "#ffd488"))),
        glow(-330, 384, 230, "#fff0b8", 0.8),
        flat(oval(-330, 384, 44), "#fff3c9"),
        flat(clouds, "#ffc9a0", 0.55),
        flat(box(-560, _HORIZON, 1120, 360), Gradient(("#b0688a", "#2f5484", "#123a58", "#0c2438"))),
        flat(ripples((-540, 416, 540, 700), 70, random), "#8fb4d0", 0.35),
        flat(ripples((-366, 414, -294, 620), 46, random), "#ffd894", 0.8),
        *put(
            [
                flat(rock + at(stack, 126, 4), Gradient(("#b87a58", "#4a3040"), (1, 0.4))),
                line(strata, "#3a2434", 2, 0.4),
            ],
            340,
            478,
        ),
        flat(at("M-60 -136C-30 -162 34 -160 58 -134C20 -144 -20 -146 -60 -136Z", 340, 478), "#3f5a34"),
        flat(ripples((256, 478, 490, 486), 12, random), "#f1e0c4", 0.7),
        flat(at(boat, -452, 452, 0.9), "#3a2440"),
        flat(at(BIRD, 290, 280, 1.4) + at(BIRD, 334, 296) + at(BIRD, -60, 320, 1.2), "#fbe8d4"),
    ]


def _wall() -> Art:
    """Its outline runs round the three openings, so that the sea shows through them."""
    side = _APART + _HALF
    spandrels = "".join(at(box(-_APART / 2 - 1, 0, _APART + 2, _SPRING), x, 0) for x in (-_APART, 0, _APART))
    holes = "".join(at(opening(_HALF, _SPRING, _SPRING + 1), x, 0) for x in (-_APART, 0, _APART))
    return [
        flat(without(spandrels, holes), Gradient(("#5e3028", "#a85c44"))),
        flat(
            pair(box(side, 0, 800 - side, FLOOR)),
            Gradient(("#5e3028", "#a85c44", "#a85c44", "#7a4232", "#3a201a")),
        ),
        flat(box(-800, 0, 1600, 26), "#3a2215"),
        flat(along(star(0, 0, 8, 0.55), "M-800 13L800 13", 50), BRASS, 0.7),
    ]


def _arch() -> Art:
    """With glazing bars like petals, and a few coloured panes."""
    petal = whole("M0 -44C30 -74 30 -120 0 -156")
    turns = (-68, -34, 0, 34, 68)
    return [
        *(
            flat(at(petal, 0, _SPRING, 1, turn), ("#e0a03a", "#2f9c94", "#d0402f")[abs(turn) // 34], 0.5)
            for turn in turns
        ),
        line("".join(at(petal, 0, _SPRING, 1, turn) for turn in turns), "#f1e0c4", 3.5),
        inked(at(whole("M0 -44C24 -44 44 -24 44 0L0 0"), 0, _SPRING), "#e0a03a"),
        line(
            f"M{-_HALF} {_SPRING}L{_HALF} {_SPRING}" + at("M-44 0C-44 -58 44 -58 44 0", 0, _SPRING),
            "#f1e0c4",
            6,
        ),
        *ablaq(_HALF, _SPRING, 22, 9, ("#ecd8b4", "#d4b890")),
    ]


def _column(x: float) -> Art:
    capital = whole("M0 0L27 0L27 10C24 24 14 30 13 46L17 48L17 54L0 54")
    art = [
        inked(box(-12, 50, 24, FLOOR - _SPRING - 50), _MARBLE),
        inked(capital + box(-22, FLOOR - _SPRING - 26, 44, 26), _MARBLE),
        flat(at(LEAF, 0, 42, 1.4) + pair(at(LEAF, 5, 40, 1.3, 30)), "#8a6c50"),
    ]
    return put(art, x, _SPRING)


def _shutters(x: float) -> Art:
    slats = "".join(box(side, y, 46, 5) for side in (-54, 8) for y in range(312, 560, 14))
    art = [
        inked(opening(76, 290, 584), "#ecd8b4"),
        inked(opening(62, 290, 572), _SHUTTER),
        flat(slats + box(-1.5, 296, 3, 276) + box(-62, 294, 124, 4), "#0c3038"),
        flat(around(at(LEAF, 0, -4, 1.1), 8, 0, 262), "#8fd0c8"),
        inked(box(-88, 584, 176, 12), "#ecd8b4"),
    ]
    return put(art, x, 0)


def _globe(x: float) -> Art:
    return [
        glow(x, 128, 130, strength=0.55),
        line(f"M{x} 26L{x} 100", BRASS, 2.5),
        flat(oval(x, 128, 25), Gradient(("#fffbe2", "#ffeab0", "#f5b860"), None)),
        inked(at(whole("M0 -12L5 -12L15 2L0 2"), x, 106), BRASS),
    ]


def seaside() -> Art:
    random = Random(3)
    scroll = pair("M0 44C26 30 26 0 10 0C2 0 2 12 10 12M0 44C26 58 26 88 10 88C2 88 2 76 10 76")
    bract = around(at(LEAF, 0, 0, 0.62), 3)
    courses = (
        ("M-810 30C-720 120 -640 40 -540 60", 46),
        ("M-790 60C-740 160 -800 260 -760 380", 40),
        ("M810 40C730 130 660 30 560 50", 46),
        ("M790 60C750 140 800 220 770 300", 30),
    )
    return [
        flat(WHOLE, "#3a201a"),
        *_sea(random),
        line(along(scroll, "M-540 650L540 650", 22), "#141018", 3),
        line("M-540 644L540 644M-540 744L540 744", "#141018", 8),
        *_wall(),
        *(part for x in (-_APART, 0, _APART) for part in put(_arch(), x, 0)),
        *(part for x in (-1.5, -0.5, 0.5, 1.5) for part in _column(x * _APART)),
        *_shutters(-676),
        *_shutters(676),
        *paved(
            "#b59c78",
            (star(0, 0, 48), "#1f5660"),
            (star(0, 0, 24, 0.55), "#d9c49c"),
            (star(50, 50, 18, 0.5, 4), "#8f3a26"),
        ),
        *_globe(-_APART / 2),
        *_globe(_APART / 2),
        *(
            flat(strewn(motif, course, count, 17, random), colour)
            for motif, colour in ((at(LEAF, 0, 0, 1.6), "#1c3d24"), (bract, "#a01c62"), (bract, "#e0489a"))
            for course, count in courses
        ),
        *potted(-660, 840, 1.6, "#2c5578", "#f6ecd2", random),
        *potted(660, 840, 1.6, "#2c5578", "#e0453a", random),
    ]
