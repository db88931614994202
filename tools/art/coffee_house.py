"""The home screen: a Damascus coffee house at dusk, 1600 by 900, with x measured from the middle.

The great arch stays dark and plain, since the title and the menu stand in it.
"""

from random import Random

from tools.art.attributes import LEAF, coffee_cup, coffee_pot
from tools.art.furnishings import cards, inlaid_table, lantern, narghile, vine
from tools.art.headwear import tarboosh
from tools.art.masonry import ablaq, dusk, opening
from tools.art.paths import Point, along, around, at, box, oval, pair, polygon, star, whole, within
from tools.art.svg import (
    BRASS,
    RED,
    Art,
    Gradient,
    bent,
    document,
    flat,
    line,
    mixed,
    put,
)

_FLOOR = 770
_WINDOW_X, _WINDOW_HALF, _WINDOW_SPRING, _SILL = 596, 104, 330, 610
_NIGHT = "#170d0a"


def _wall() -> Art:
    art = []
    for row, y in enumerate(range(0, _FLOOR, 44)):
        lamplight = 1 - abs(y - 380) / 520
        colour = mixed("#231510", "#3a251b" if row % 2 else "#7a5533", lamplight)
        art.append(flat(pair(box(0 if y < 260 else 330, y, 800, 45)), colour))
    joints = "".join(
        box(x + row % 2 * 45, row * 44, 1.5, 44)
        for row in range(14)
        for x in range(400, 800, 90)
        if row < 5 or x > 700
    )
    panels = "".join(box(x, 650, 72, 104) for x in range(446, 800, 88))
    return [
        *art,
        flat(pair(joints), _NIGHT, 0.3),
        flat(pair(box(400, 632, 400, _FLOOR - 632)), "#2a1710"),
        flat(pair(box(400, 628, 400, 7)), "#86602f"),
        flat(pair(panels), "#3a2215"),
        flat(pair("".join(star(x + 36, 702, 26) for x in range(446, 800, 88))), "#24130d"),
    ]


def _great_arch() -> Art:
    half, spring = 372, 450
    inner = opening(half, spring, _FLOOR, -18)
    motif = star(0, 0, 34) + star(62, 62, 14)
    stars = "".join(at(motif, x, y) for x in range(-372, 373, 124) for y in range(26, _FLOOR, 124))
    pier = [
        flat(pair(box(half, y, 54, 41)), ("#8a6238", "#2c1b14")[row % 2])
        for row, y in enumerate(range(spring, _FLOOR, 40))
    ]
    corbels = "".join(at(whole("M0 0C4 3 7 6 7 16L0 16"), x, spring + 8) for x in (379, 399, 419))
    return [
        flat(opening(half, spring, _FLOOR, 64), "#1c110c"),
        flat(opening(half, spring, _FLOOR, 56), "#a67a2e"),
        flat(opening(half, spring, _FLOOR, -2), "#140b08"),
        flat(inner, Gradient(("#180d0a", "#26150f", "#2e1a11", "#1d110c"))),
        flat(within(stars, inner), BRASS, 0.04),
        *ablaq(half, spring, 54, 17, ("#8a6238", "#2c1b14", "#8a6238", "#5e2a1e")),
        *pier,
        flat(pair(box(half - 8, spring - 8, 70, 12) + box(half - 2, spring + 4, 58, 24)), "#a37a44"),
        flat(pair(corbels), "#3b2417"),
    ]


def _skyline(side: int) -> Art:
    """Mount Qasioun, and the old city's domes and minarets."""
    minaret = whole(
        "M0 -212L1.5 -196"
        "C7 -192 8 -186 6 -178L6 -160L11 -158L11 -152L8 -148L8 -112L16 -110L16 -101L11 -94L12 0L0 0"
    )
    dome = whole("M0 -118L1.5 -102C10 -94 40 -88 40 -56L44 -56L44 0L0 0")
    random = Random(side)
    roofs = "".join(box(x, _SILL - random.randint(34, 66), 27, 70) for x in range(-104, 104, 26))
    lamps = "".join(box(random.randint(-98, 94), _SILL - random.randint(14, 34), 4, 7) for _ in range(11))
    hillside = "".join(box(random.randint(-100, 100), random.randint(526, 560), 2, 2) for _ in range(40))
    sparks = "".join(
        star(random.randint(4, 90) * side, random.randint(346, 420), 2.6, 0.4, 4) for _ in range(10)
    )
    city = at(minaret, 52 * side, _SILL - 20) + at(dome, -30 * side, _SILL - 16, 1.05 if side < 0 else 0.8)
    if side > 0:
        belfry = whole(
            "M0 -168L1.2 -168L1.2 -162L6 -162L6 -159L1.2 -159L1.2 -151"
            "C8 -147 11 -140 11 -132L14 -132L13 0L0 0"
        )
        city += at(belfry, -82, _SILL - 6)
    moon = [flat(at("M0 -17C-24 -14 -22 20 4 17C-12 12 -14 -8 0 -17Z", -22, 378, 1, -20), "#fdf0c4")]
    glass = opening(_WINDOW_HALF, _WINDOW_SPRING, _SILL)
    return [
        flat(glass, Gradient(("#101738", "#16224a", "#27356a", "#774a72", "#e58d52", "#f3b560"))),
        flat(sparks, "#fdf0c4", 0.8),
        *(moon if side > 0 else []),
        flat(
            f"M-104 {522 + side * 12}C-50 486 30 496 104 {522 - side * 12}L104 {_SILL}L-104 {_SILL}Z",
            "#4b3358",
        ),
        flat(hillside, "#ffd98a", 0.8),
        flat(city, "#221a36"),
        flat(within(roofs, glass), "#191226"),
        flat(lamps, "#ffc35c"),
    ]


def _window(side: int) -> Art:
    half, spring = _WINDOW_HALF, _WINDOW_SPRING
    fanlight = opening(half, spring, spring)
    petal = whole("M0 -17C10 -26 10 -38 0 -48")
    panes = [
        (around(petal, 8, 0, spring - 58), "#e0a03a"),
        (around(at(whole("M0 -36L8 -47L0 -56"), 0, 0), 8, 0, spring - 58, 22.5), "#2f9c94"),
        (star(0, spring - 58, 13) + pair(star(76, spring - 24, 17)), "#d0402f"),
        (pair(star(76, spring - 24, 7) + oval(68, spring - 58, 6) + oval(47, spring - 13, 6)), "#f5d27a"),
    ]
    screen = box(-half, _SILL - 44, 2 * half, 44)
    slats = "".join(
        at(box(-1.5, -40, 3, 80), x, _SILL - 22, 1, turn) for x in range(-119, 120, 17) for turn in (45, -45)
    )
    art = [
        flat(opening(half, spring, _SILL, 34), "#1c110c"),
        *_skyline(side),
        flat(fanlight, "#1d120e"),
        *(flat(path, colour) for path, colour in panes),
        *ablaq(half, spring, 30, 7, ("#b5884e", "#33201a")),
        *(
            flat(pair(box(half, y, 30, 28)), ("#33201a", "#b5884e")[row % 2 == 0])
            for row, y in enumerate(range(spring + 28, _SILL, 28), 1)
        ),
        flat(within(slats, screen) + box(-half, _SILL - 48, 2 * half, 6), "#4e2e1a"),
        flat(box(-half, spring - 4, 2 * half, 9), "#4e2e1a"),
        flat(
            pair(
                f"M{half} {spring}L{half - 44} {spring}"
                f"C{half - 34} {spring + 26} {half - 12} {spring + 14} {half} {spring + 52}Z"
            ),
            "#4e2e1a",
        ),
        line(opening(half, spring, _SILL), "#4e2e1a", 7),
        flat(box(-half - 42, _SILL, 2 * half + 84, 14), "#b5884e"),
        flat(box(-half - 36, _SILL + 14, 2 * half + 72, 8), _NIGHT, 0.6),
    ]
    return put(art, side * _WINDOW_X, 0)


def _carpet() -> Art:
    """From above; the floor lays it down."""
    hem = "".join(
        along(star(0, 0, 11, 0.55, 4), edge, count)
        for edge, count in (("M-240 110L240 110", 19), ("M-228 124L-228 450", 13), ("M228 124L228 450", 13))
    )
    return [
        flat(box(-250, 88, 500, 360), "#47161a"),
        flat(box(-244, 95, 488, 360), "#1c1420"),
        flat(box(-212, 126, 424, 330), "#3d1317"),
        flat(hem + star(0, 300, 130), "#65431f"),
        flat(star(0, 300, 122) + pair(star(165, 178, 34)), "#1c1420"),
        flat(around(at(LEAF, 0, -22, 4.4), 8, 0, 300), "#541a1e"),
    ]


def _floor() -> Art:
    def seen(column: float, row: float) -> Point:
        nearness = 1 / (1 - row * 0.105)
        return column * 120 * nearness, _FLOOR + 190 * (nearness - 1)

    tiles = "".join(
        polygon([seen(c, r), seen(c + 0.5, r + 0.5), seen(c, r + 1), seen(c - 0.5, r + 0.5)])
        for r in range(4)
        for c in range(-7, 8)
        if (abs(c) > 2 or r == 0) and abs(seen(c, r)[0]) < 900
    )
    return [
        flat(box(-800, _FLOOR, 1600, 130), Gradient(("#2c1b12", "#1a100b"))),
        flat(tiles, "#b5884e", 0.13),
        flat(box(-800, _FLOOR, 1600, 5), "#0e0706", 0.6),
        *bent(_carpet(), lambda x, y: seen(x / 100, y / 100)),
    ]


def _room() -> Art:
    random = Random(8)
    vines = (
        ("M-810 40C-720 90 -620 10 -500 24", 36),
        ("M-810 0C-740 60 -790 160 -752 290", 30),
        ("M-690 50C-676 90 -704 120 -690 160", 10),
        ("M810 60C740 20 660 70 540 14", 34),
        ("M790 0C730 90 800 200 764 360", 36),
    )
    return [
        flat(box(-800, 0, 1600, 900), _NIGHT),
        *_wall(),
        *_great_arch(),
        *_window(-1),
        *_window(1),
        *_floor(),
        *dusk(),
        *(shape for course, count in vines for shape in vine(course, count, random)),
    ]


def card_room() -> str:
    """The same room behind the card table, with its lanterns hung where the table leaves them in sight."""
    return document(1600, 900, put([*_room(), *lantern(-330, 72, 0.7), *lantern(330, 72, 0.7)], 800, 0))


def coffee_house() -> str:
    art = [
        *_room(),
        *lantern(-440, 176, 1.05),
        *lantern(440, 176, 1.05),
        *lantern(-548, 104, 0.62),
        *lantern(548, 104, 0.62),
        *inlaid_table(-560, 716, 1),
        *put(coffee_pot(), -530, 716, 2.1),
        *put(coffee_cup(), -612, 724, 1),
        *put(coffee_cup(), -656, 714, 0.9),
        *put(narghile(), 452, 868, 0.95),
        *inlaid_table(672, 748, 0.82),
        *put(tarboosh(RED, 0)[1:], 722, 768, 1.05),
        *put(cards(), 634, 757, 0.85),
    ]
    return document(1600, 900, put(art, 800, 0))
