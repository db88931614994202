"""Hair, turbans, tarbooshes, crowns and veils, in the coordinates of faces.py."""

from tools.art.paths import along, around, at, box, crescent, oval, pair, scattered, star, whole, within
from tools.art.svg import (
    BRASS,
    GOLD,
    INK,
    OLD_BRASS,
    Art,
    Gradient,
    Shape,
    bent,
    brush,
    darker,
    flat,
    inked,
    lighter,
    line,
    put,
    shadow,
)

DROP = whole("M0 -5C1.5 -2 3.4 0 3.4 2C3.4 4 2 5.2 0 5.2")
HEART = whole("M0 -2.7C1.2 -6.2 4.8 -5.2 4.8 -2C4.8 0.6 1.6 2 0 4.9")
JASMINE = around(whole("M0 0C2.6 -2 2.6 -5 0 -7.5"), 5)


def jewel(outline: str, x: float, y: float, scale: float, colour: str) -> Art:
    glint = oval(x - scale, y - scale * 0.6, scale * 0.9)
    return [inked(at(outline, x, y, scale), colour, 0.7), flat(glint, "#ffffff", 0.7)]


def brooch(x: float, y: float, radius: float, colour: str) -> Art:
    return [inked(star(x, y, radius), GOLD, 0.9), *jewel(oval(0, 0, 4), x, y, radius / 8, colour)]


def pearls(path: str, count: int, radius: float = 1.7, colour: str = "#fffdf6") -> Shape:
    return inked(along(oval(0, 0, radius), path, count), colour, 0.5)


def jasmine(x: float, y: float, scale: float = 1, turn: float = 0) -> Art:
    return put([inked(JASMINE, "#ffffff", 0.6), flat(oval(0, 0, 1.4), "#e2a930")], x, y, scale, turn)


def turban(cloth: str, stripe: str, width: float = 1, height: float = 1) -> Art:
    outline = whole("M0 -25C11 -22 24 -17 30 -5C43 -10 50 -26 47 -41C43 -60 22 -69 0 -69")
    under = [f"M-56 {y}C-30 {y - 12} 4 {y + 2} 30 {y + 32}" for y in (-66, -54, -42, -30)]
    over = [
        f"M{-26 + 9 * i} {-12 + 3 * i}"
        f"C{-12 + 9 * i} {-42 + 9 * i} {16 + 5 * i} {-64 + 12 * i} 56 {-66 + 14 * i}"
        for i in range(4)
    ]
    art = [flat(within(oval(0, -27, 29, 11), oval(0, -5, 28.5, 40)), "#7d3420", 0.22), flat(outline, cloth)]
    for folds, corner in ((under, "L30 40L-56 40Z"), (over, "L56 20L0 20Z")):
        for index, fold in enumerate(folds):
            band = fold + corner
            art += [
                flat(within(crescent(at(band, 0, -3), 0, 3), outline), "#3a1410", 0.16),
                flat(within(band, outline), stripe if index % 2 else cloth),
                flat(
                    within(brush(at(fold, 0, 4.5), 1.6).path, outline), cloth if index % 2 else stripe, 0.55
                ),
                flat(within(brush(fold, 1.2).path, outline), INK),
            ]
    art += [shadow(outline, 6, -3, 0.13), line(outline, INK, 1.3)]
    return bent(art, lambda x, y: (x * (1 + (width - 1) * min(1, (-y - 5) / 25)), -22 + (y + 22) * height))


def cap(colour: str, top: float) -> Art:
    """The ribbed cap that a turban is wound round."""
    outline = whole(f"M0 {top}C10 {top + 1} 19 {top + 9} 21 {top + 26}L0 {top + 26}")
    ribs = pair(
        f"M0 {top}C5 {top + 5} 7 {top + 12} 7 {top + 26}M0 {top}C9 {top + 3} 14 {top + 12} 15 {top + 26}"
    )
    return [inked(outline, colour), line(ribs, BRASS, 1), inked(oval(0, top - 1.5, 2.8), GOLD, 0.8)]


def plume(x: float, y: float, colour: str, turn: float = 0) -> Art:
    feather = "M0 0C-8 -12 -7 -30 6 -36C14 -39 21 -34 20 -26C17 -30 12 -29 10 -24C7 -16 6 -7 0 0Z"
    barbs = "M0 -2C0 -14 0 -28 12 -33M0 -12C-2 -15 -3 -18 -3 -22M2 -16C4 -18 6 -20 8 -22"
    return put([inked(feather, colour, 0.9), brush(barbs, 0.9, darker(colour, 0.4))], x, y, 1, turn)


def tarboosh(colour: str, turn: float, band: str | None = None) -> Art:
    outline = whole("M0 -24C12 -24 24 -23 31.5 -18L25 -63C16 -67 8 -68 0 -68")
    felt = Gradient((darker(colour, 0.3), colour, lighter(colour, 0.14), darker(colour, 0.12)), (1, 0))
    art = [
        flat(whole("M0 -19C12 -19 22 -17 28 -13L28 -22L0 -26"), "#7d3420", 0.22),
        inked(outline, felt, 1.3),
        brush("M-21 -61C-10 -64.5 10 -64.5 21 -61", 1.2, darker(colour, 0.4)),
    ]
    if band:
        art += [
            inked(whole("M0 -23C12 -23 23 -21 31 -16C33 -21 32 -28 29 -32C21 -36 10 -37 0 -37"), band),
            flat(along(star(0, 0, 3.4, 0.5), "M-29 -24C-12 -32 12 -32 29 -24", 7), darker(colour, 0.1)),
        ]
    art += [
        line("M0 -68C-8 -73 -24 -70 -28 -56", "#17131a", 2),
        inked(
            "M-28 -57C-34 -50 -38 -38 -39 -26C-36 -23 -31 -23 -28 -25C-27 -36 -25 -48 -28 -57Z",
            "#1d1a24",
            0.8,
        ),
        brush("M-29 -52C-32 -44 -35 -36 -35.5 -26M-28.5 -50C-29 -42 -31 -34 -31.5 -26", 0.8, "#6a6878"),
        inked(oval(-28.4, -55, 2.8, 2.2), BRASS, 0.7),
    ]
    return put(put(art, 0, 20), 0, -20, 1, turn)


def sideburns(colour: str) -> Art:
    return [inked(pair("M21 -25L28 -25C33 -16 32 -6 29 6L26.5 6C27 -4 25 -12 21 -25Z"), colour, 0.9)]


def curls(colour: str) -> Art:
    rim = "M-28 -10C-38 -58 38 -58 28 -10"
    fringe = "M-24 -24C-14 -36 14 -36 24 -24"
    coil = brush("M-4 1C-4 -5 4 -5 4 0", 1.3).path
    return [
        *sideburns(colour),
        inked(along(oval(0, 0, 8), at(rim, 0, -5, 0.96), 10), colour),
        flat(oval(0, -38, 26, 11) + along(oval(0, 0, 7), fringe, 5), colour),
        flat(along(coil, at(rim, 0, -5, 0.96), 10) + along(coil, fringe, 5), lighter(colour, 0.2)),
    ]


def long_hair(colour: str) -> Art:
    """The mass behind the head."""
    outline = whole("M0 -50C24 -50 38 -34 38 -8C38 8 45 18 43 32C42 42 48 50 44 62C40 72 28 74 18 70L0 60")
    waves = pair("M33 0C33 14 40 22 38 36M36 36C36 46 43 52 38 64M28 26C31 38 27 48 33 60")
    return [
        inked(outline, colour),
        flat(oval(0, 38, 26, 28), Gradient(("#000000/.7", "#000000/.5", "#000000/0"), None)),
        brush(waves, 1.5, lighter(colour, 0.2)),
    ]


def parted(colour: str, parting: float = 0) -> Art:
    """The locks that frame a woman's face."""
    x = parting
    outline = (
        f"M{x} -30C{x + 6} -19 22 -19 26 -5C28 2 28 8 27 15C37 6 39 -14 33 -29C27 -45 12 -50 0 -50"
        f"C-12 -50 -27 -45 -33 -29C-39 -14 -37 6 -27 15C-28 8 -28 2 -26 -5C-23 -17 {x - 6} -19 {x} -30Z"
    )
    shine = (
        f"M{x + 3} -33C{x + 10} -25 26 -25 30 -6M{x + 4} -40C{x + 14} -38 29 -32 33 -14"
        f"M{x - 3} -33C{x - 8} -25 -27 -24 -30 -6M{x - 4} -40C{x - 12} -38 -29 -32 -33 -14"
    )
    cast = within(at(outline, 0, 3), oval(0, -8, 27, 32))
    return [flat(cast, "#7d3420", 0.2), inked(outline, colour, 1), brush(shine, 1.6, lighter(colour, 0.22))]


def lock(colour: str) -> Art:
    """Hair that falls in front of one shoulder."""
    outline = (
        "M-27 12C-25 26 -20 34 -23 48C-25 60 -19 66 -28 82C-29 74 -42 70 -41 56"
        "C-40 46 -45 38 -41 24C-39 16 -37 8 -35 0Z"
    )
    return [
        flat(outline, colour),
        brush(
            "M-31 14C-33 30 -26 40 -29 54M-37 30C-38 44 -32 52 -34 64M-28 56C-27 64 -25 68 -28 75",
            1.5,
            lighter(colour, 0.22),
        ),
    ]


def braids(colour: str) -> Art:
    course = "M30 12C35 34 28 56 33 84"
    plait = at(oval(0, 0, 6.5, 3.8), 0, -2, 1, 32) + at(oval(0, 0, 6.5, 3.8), 3.5, 2, 1, -32)
    return [
        Shape(pair(along(plait, course, 9)), colour, lighter(colour, 0.25), 0.8),
        inked(pair(oval(33, 86, 5, 3.2)), GOLD, 0.8),
    ]


def earrings(colour: str) -> Art:
    return [
        inked(pair(oval(29, 18, 2.2) + at(DROP, 29, 26, 1.25)), GOLD, 0.7),
        flat(pair(oval(29, 28, 2.1)), colour),
    ]


def veil(colour: str, sprig: str) -> Art:
    outline = whole("M0 -54C26 -54 40 -40 44 -16C48 10 56 40 68 74L0 80")
    return [
        flat(outline, colour),
        flat(pair(scattered(star(0, 0, 2.2, 0.45, 4), within(box(33, -40, 40, 104), outline), 9)), sprig),
        brush(pair("M40 -6C42 20 48 46 55 70"), 2.4, darker(colour, 0.25)),
        line(pair("M41 -20C46 10 53 40 65 73"), BRASS, 4),
        line(outline),
    ]


_CROWNS = {
    "leaves": "M0 -80C5 -74 11 -68 8 -60C7 -55 9 -52 12 -52C17 -54 15 -64 23 -71C27 -64 28 -58 24 -52"
    "C24 -48 28 -47 30 -49C32 -53 35 -58 42 -59C41 -48 35 -38 31 -26L0 -32",
    "spires": "M0 -82L7 -52L16 -74L19 -50L31 -68L28 -46L42 -56L31 -26L0 -32",
    "dome": "M0 -80C6 -72 20 -72 29 -64C39 -54 37 -40 31 -26L0 -32",
    "petals": "M0 -74C7 -70 10 -63 9 -56C12 -63 18 -66 24 -66C27 -60 26 -54 23 -49C28 -53 34 -53 39 -51"
    "C39 -42 35 -35 31 -26L0 -32",
}
_CROWN_TIPS = {
    "leaves": ((0, -80), (23, -71), (42, -59)),
    "spires": ((0, -82), (16, -74), (31, -68), (42, -56)),
    "dome": ((0, -81),),
    "petals": (),
}


def crown(style: str, colour: str, stone: str = DROP) -> Art:
    outline = whole(_CROWNS[style])
    art = [flat(outline, GOLD), flat(crescent(outline, 2.5, 0), OLD_BRASS, 0.55), line(outline)]
    if style == "dome":
        velvet = at(outline, 0, -9, 0.82)
        art += [inked(velvet, colour, 0.7), flat(scattered(star(0, 0, 2.4, 0.5, 4), velvet, 8), BRASS)]
        art += brooch(0, -55, 10, "#1c8b8b")
    else:
        art += jewel(stone, 0, -53, 1.5, colour)
        art += [shape for x in (-19, 19) for shape in jewel(oval(0, 0, 4), x, -47, 0.75, colour)]
    tips = "".join(oval(u, y, 2.7) for x, y in _CROWN_TIPS[style] for u in sorted({-x, x}))
    return [
        *art,
        inked(tips, "#fffdf6", 0.8),
        inked(whole("M0 -40C12 -40 24 -38 33.5 -33L31 -23C22 -28 11 -30 0 -30"), colour),
        pearls("M-32 -28C-14 -37.5 14 -37.5 32 -28", 11, 2.1),
    ]


def coin_fringe() -> Art:
    return [inked(along(oval(0, 0, 2.8), "M-31 -19C-14 -29.5 14 -29.5 31 -19", 10), "#efc868", 0.6)]
