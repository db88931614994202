"""What stands at the elbows. Each drink is drawn standing on the origin, and seen from a little above."""

from tools.art.attributes import LEAF
from tools.art.paths import along, around, at, box, oval, pair, star, whole, within
from tools.art.svg import (
    BRASS,
    GOLD,
    INK,
    IVORY,
    OLD_BRASS,
    RED,
    Art,
    Gradient,
    brush,
    document,
    flat,
    inked,
    line,
    put,
    shadow,
)

_TILT = 0.3  # the height of a level circle over its width
_GLASS = "#dfeef0"
_COPPER = Gradient(("#7a3418", "#c9703a", "#f3b47c", "#b85a2a", "#8a3e1c"), (1, 0))


def _level(y: float, radius: float) -> str:
    return oval(0, y, radius, radius * _TILT)


def _hoop(y: float, radius: float) -> str:
    """The near half of a level circle."""
    sag = y + radius * _TILT * 4 / 3
    return f"M{-radius} {y}C{-radius} {sag} {radius} {sag} {radius} {y}"


def _footprint(radius: float) -> Art:
    return [flat(_level(4, radius), Gradient(("#000000/.5", "#000000/.42", "#000000/0"), None))]


def _saucer(radius: float, colour: str, rim: str) -> Art:
    return [
        *_footprint(radius * 1.25),
        inked(_level(1.5, radius - 1.5), OLD_BRASS),
        inked(_level(-1, radius), colour),
        line(_level(-1, radius - 4), rim, 1.5),
        flat(_level(0, radius * 0.55), "#3a1410", 0.2),
    ]


def _steam(y: float) -> Art:
    return [brush(at("M-4 0C-14 -10 4 -15 -4 -27M5 0C-4 -12 14 -17 5 -31", 0, y), 2.8, IVORY, 0.45)]


def _stem(course: str, colour: str, width: float) -> Art:
    return [line(course, INK, width + 1.8), line(course, colour, width)]


def _mint(x: float, y: float) -> Art:
    return [inked(at(LEAF, x, y, 1, turn), green, 0.8) for turn, green in ((-50, "#3f8f45"), (5, "#62b455"))]


def _tea_glass() -> Art:
    side = "M19 -62C18 -48 12.5 -42 12.5 -32C12.5 -24 17 -18 17 -10C17 -1 9 2.5 0 2.5"
    glass = whole("M0 -62L" + side[1:])
    tea = whole("M0 -50L14.8 -50C13 -43 11 -39 11 -32C11 -24 15.2 -18 15.2 -11C15.2 -4 8 -2 0 -2")
    return [
        flat(glass, _GLASS, 0.5),
        flat(tea, Gradient(("#8c2410", "#c44e14", "#f0962c"))),
        flat(_level(-50, 14.8), "#d8742a"),
        line(_hoop(-36, 12.4) + _hoop(-31.5, 12.2), "#f3d488", 1.3),
        flat(along(star(0, 0, 2.8, 0.5, 4), _hoop(-19, 14), 4), "#f7df9a"),
        brush("M13 -54C11 -46 8 -41 8 -34M9 -24C12 -18 13 -13 10 -7", 2.6, "#ffffff", 0.6),
        line(pair(side)),
        flat(_level(-62, 19), _GLASS, 0.35),
        *_stem(_level(-62, 19), "#f3d488", 1.5),
    ]


def _tea() -> Art:
    sugar = [
        inked("M0 0L6 -2L11 0L11 6L5 8.5L0 6Z", "#ffffff", 0.8),
        line("M0 0L5 2L11 0M5 2L5 8", "#b3a9ac", 0.7),
    ]
    return [
        *_saucer(38, IVORY, RED),
        *_stem("M4 -52L20 -78", BRASS, 2),
        *_tea_glass(),
        *put(_mint(0, 0), 20, 4, 0.9, 70),
        *put(sugar, -30, -5),
        *_steam(-67),
    ]


def _rakweh() -> Art:
    pot = whole("M0 -52L19 -52C16 -46 14 -42 15 -36C17 -24 24 -16 24 -6C24 3 12 6 0 6")
    return [
        *_footprint(33),
        *_stem("M15 -44L27 -55", BRASS, 2.6),
        *_stem("M27 -55L41 -71", "#8a5228", 5.4),
        inked(pot, _COPPER),
        line(_hoop(-34, 15.2) + _hoop(-12, 23), "#6a2a12", 1.1),
        flat(along(star(0, 0, 3.2, 0.55), _hoop(-24, 18), 5), "#f7df9a"),
        inked("M-26 -56L-15 -55.5C-4 -60 19 -58 19 -52C19 -45 -8 -44 -17 -49Z", "#e8a468"),
        flat(oval(0, -52, 15, 3.8), "#3b1d0e"),
        *_steam(-58),
    ]


def _coffee() -> Art:
    cup = whole("M0 -27L17 -27C17 -14 13 -6 7 -2C6 2 3 2 0 2")
    finjan = [
        *_saucer(27, IVORY, "#1f6b49"),
        inked(cup, "#ffffff"),
        shadow(cup, 4, -1, 0.12),
        flat(star(0, -11.5, 5.4, 0.6), RED),
        flat(at(LEAF, 5, -9, 0.55, 42) + at(LEAF, -5, -9, 0.55, -42), "#1f6b49"),
        inked(_level(-27, 17), BRASS, 1),
        flat(_level(-26.6, 14), "#4a2410"),
        line(_level(-26.6, 12.5), "#a86a38", 1.2),
    ]
    return [*put(_rakweh(), 14, -10), *put(finjan, -22, 4)]


def _lemonade() -> Art:
    glass = whole("M0 -74L21 -74L16 -2C15 2.5 7 4 0 4")
    drink = whole("M0 -63L18.6 -63L14.6 -7C13 -3.4 7 -2 0 -2")
    ice = at(box(-5, -5, 10, 10), -6, -50, 1, 20) + at(box(-5, -5, 10, 10), 6, -38, 1, -16)
    flecks = "".join(
        at(LEAF, x, y, 0.3, x * 25) for x, y in ((-9, -30), (3, -20), (-5, -11), (9, -9), (11, -50))
    )
    straw = "M4 -62L11 -92L24 -98"
    lemon = [
        inked(oval(0, 0, 14), "#f2c92e"),
        flat(oval(0, 0, 11.6), "#fff8d8"),
        flat(around("M0 -1.6L3.3 -9.6Q0 -11 -3.3 -9.6Z", 8), "#f7dc55"),
    ]
    return [
        *_saucer(30, BRASS, "#7a5218"),
        flat(glass, _GLASS, 0.5),
        flat(drink, Gradient(("#c4dc6a", "#7fb844", "#4f9a3c"))),
        flat(_level(-63, 18.6), "#e6f2b0"),
        flat(ice, "#ffffff", 0.42),
        flat(flecks, "#2a6a2c"),
        brush("M14 -58C13 -42 12 -26 10.6 -9", 3, "#ffffff", 0.55),
        line("M21 -74L16 -2C14 6 -14 6 -16 -2L-21 -74"),
        *_stem(_level(-74, 21), _GLASS, 1),
        *_mint(1, -63),
        *_stem(straw, IVORY, 3.2),
        flat(along(box(-1.4, -1.6, 2.8, 3.2), straw, 7), RED),
        *put(lemon, -21, -74),
    ]


def _mate() -> Art:
    gourd = whole("M0 -52L17 -52C17 -44 28 -38 28 -23C28 -8 14 0 0 0")
    band = whole("M0 -25Q18 -25 30 -33L30 -19Q18 -10 0 -10")
    return [
        *_saucer(35, "#17787c", IVORY),
        inked(whole("M0 -6L12 -6L16 1Q10 5 0 5"), GOLD),
        flat(gourd, Gradient(("#7a4220", "#b9763a", "#d9a05a", "#a3602c"), (1, 0))),
        flat(within(band, gourd), "#5a2c14"),
        flat(along(star(0, 0, 4.6, 0.55), "M-27 -24Q0 -11 27 -24", 5), "#f1dcae"),
        shadow(gourd, 5, -3),
        line(gourd),
        inked(whole("M0 -53L18 -53L19.6 -45Q14 -39 0 -39"), GOLD, 1),
        inked(_level(-53, 18), "#f3d488", 1),
        flat(_level(-52.6, 14.6), "#6f8a34"),
        flat(along(oval(0, 0, 1.6, 0.8), _level(-52.6, 9), 9), "#b9c868"),
        *_stem("M5 -52L18 -84Q20 -89 28 -92", "#dfe2e6", 3),
        inked(oval(13.6, -73, 3.2), GOLD, 0.8),
        *put(_steam(0), -7, -60),
    ]


def drinks() -> dict[str, str]:
    pictures = {"tea": _tea(), "coffee": _coffee(), "lemonade": _lemonade(), "mate": _mate()}
    return {name: document(120, 120, put(art, 60, 102)) for name, art in pictures.items()}
