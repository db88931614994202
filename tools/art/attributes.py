"""What the courts hold. Each is drawn about the hand that grips it and reaches up to about y = -85."""

from tools.art.headwear import HEART, jasmine, jewel
from tools.art.paths import along, around, at, box, oval, pair, star, whole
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
    flat,
    inked,
    line,
    put,
    shadow,
)

LEAF = whole("M0 0C6 -4 6 -12 0 -19")
_GREEN, _WOOD = "#2f7d4f", "#6b3b1f"


def _rod(path: str, colour: str, width: float) -> Art:
    return [line(path, INK, width + 2), line(path, colour, width)]


def _leaves(*places: tuple[float, float, float]) -> Art:
    return [
        inked("".join(at(LEAF, x, y, 1, turn) for x, y, turn in places), _GREEN, 0.9),
        line("".join(at("M0 -2L0 -14", x, y, 1, turn) for x, y, turn in places), "#9ccb8a", 0.8),
    ]


def sword() -> Art:
    blade = "M-5 -16C-4 -44 -4 -66 -13 -100C4 -86 11 -70 10 -62L7.5 -60C8 -44 6 -30 5 -16Z"
    return [
        inked(blade, Gradient(("#ffffff", "#c9d5dd", "#8496a8"), (1, 0))),
        brush("M0 -20C1 -44 3 -64 -6 -88", 1.4, "#64788c"),
        inked(whole("M0 -34L5.4 -26L5.4 -16L0 -16"), GOLD, 0.8),
        *_rod("M0 -12L0 14", RED, 5),
        inked(whole("M0 -21C5 -16 12 -16 16 -21C22 -21 22 -13 16 -12C10 -11 5 -12 0 -8"), GOLD),
        *jewel(HEART, 0, -14.5, 0.8, RED),
        inked(oval(0, 17, 5), GOLD),
    ]


def prayer_beads() -> Art:
    loop = "M-4 -4C-18 10 -18 46 0 48C18 46 18 10 0 -4"
    tassel = whole("M0 48C3 50 3 54 1.5 56C5 60 6 66 6 71L0 72")
    return [
        inked(tassel, RED, 0.9),
        line("M-2.5 61L-3 70M2.5 61L3 70M0 60L0 71", BRASS, 0.8),
        inked(along(oval(0, 0, 3.7), loop, 18), "#eda12a", 0.9),
        flat(along(oval(-1, -1.1, 1.1), loop, 18, upright=True), "#fff3c8"),
    ]


def coffee_pot() -> Art:
    """The dallah, standing on y = 0."""
    body = whole("M0 -46L10 -46C9 -40 6 -34 7 -29C9 -22 18 -17 18 -7C18 -4 16 -2 15 0L0 0")
    return [
        *_rod("M9 -43C28 -48 27 -24 16 -15", BRASS, 2.4),
        inked("M-7 -27C-17 -29 -16 -42 -20 -45C-23 -47 -26 -45 -29 -42C-27 -55 -13 -55 -8 -41Z", GOLD),
        inked(body, GOLD),
        shadow(body, -4, 0, 0.18),
        inked(whole("M0 -71L2 -64C4 -62 4 -60 1.5 -58C5 -55 10 -52 11 -46L0 -46"), GOLD),
        line("M-7 -30L7 -30M-8 -26L8 -26M-17 -4L17 -4", "#7a5218", 1.1),
        inked(star(0, -14, 6.5), RED, 0.7),
        brush("M-8 -22C-12 -18 -14 -14 -14 -8M-5 -44C-4 -40 -3.5 -36 -3.5 -32", 2, "#fff8dc"),
    ]


def astrolabe() -> Art:
    return [
        *_rod("M0 -34L0 18", _WOOD, 4),
        inked(whole("M0 -36L7 -34C3 -30 3 -26 4 -22L0 -20") + oval(0, -79, 4), GOLD, 1),
        inked(oval(0, -54, 22), GOLD),
        line(around("M0 -18L0 -20.5", 24, 0, -54), "#7a5218", 0.8),
        inked(oval(0, -54, 16.5), "#1c3f66", 0.8),
        line(star(0, -54, 15.5) + oval(0, -57, 8), BRASS, 1.1),
        inked(at(whole("M0 -20L2.6 0L0 20"), 0, -54, 1, 40) + oval(0, -54, 2.6), "#f7df9a", 0.7),
    ]


def rose() -> Art:
    petal = whole("M0 0C9 -3 14 -12 8 -17C5 -19 2 -18 0 -19.5")
    return [
        *_rod("M-1 20C2 0 -2 -26 2 -46", _GREEN, 2),
        *_leaves((0, -18, 55), (0, -26, -58), (6, -44, 100)),
        inked(around(petal, 6, 2, -57), "#b81e38", 1),
        inked(around(at(petal, 0, 0, 0.72), 5, 2, -57, 30), "#dc4058", 0.8),
        inked(around(at(petal, 0, 0, 0.44), 4, 2, -57, 10), "#f07886", 0.7),
        line("M2 -57C4 -59 6 -55 2 -53.5C-3 -53 -3 -61 3 -61", "#7c1226", 1),
    ]


def peacock_fan() -> Art:
    feather = [
        inked(whole("M0 0C3 -14 10 -30 9.5 -42C9 -51 4 -55 0 -58"), "#1d8377", 0.9),
        line("M0 -4L0 -34", "#b7dca0", 0.8),
        flat(oval(0, -43, 6.2, 8), "#e6be5c"),
        flat(oval(0, -42, 4.2, 5.4), "#35b3b8"),
        flat(oval(0, -41, 2.6, 3.2), "#1b2560"),
    ]
    return [
        *(
            shape
            for turn in (-25, 25, -12, 12)
            for shape in put(feather, 0, -20, 0.84 if abs(turn) > 20 else 0.98, turn)
        ),
        *put(feather, 0, -20, 1.1),
        *_rod("M0 -20L0 20", BRASS, 3),
        inked(whole("M0 -36C4 -31 9 -31 10 -28C8 -22 4 -20 2 -15L0 -15"), GOLD, 1),
    ]


def mirror() -> Art:
    frame = whole("M0 -84C5 -76 20 -72 20 -54C20 -40 10 -34 4 -30C2 -26 5 -22 0 -18")
    return [
        *_rod("M0 -22L0 20", BRASS, 3.6),
        inked(frame, GOLD),
        inked(oval(0, -54, 13.5, 17), Gradient(("#f4fcff", "#8fc3d4"), (1, 1)), 0.9),
        brush("M-8 -50C-4 -55 0 -60 4 -66M-5 -44C0 -50 4 -55 8 -60", 2.2, "#ffffff"),
        flat(along(oval(0, 0, 1.3), oval(0, -54, 16.8, 20.3), 16), RED),
    ]


def jasmine_sprig() -> Art:
    blooms = ((2, -72, 1.5, 0), (-12, -55, 1.35, 20), (15, -54, 1.45, 40), (1, -40, 1.3, 10))
    return [
        *_rod("M0 20C2 0 -2 -30 2 -68M0 -26C4 -36 12 -44 15 -54M0 -30C-4 -40 -10 -46 -12 -55", _GREEN, 1.5),
        *_leaves((0, -16, 52), (0, -22, -55), (6, -60, 48), (-3, -60, -42), (9, -38, 80), (1, -46, 0)),
        *(shape for bloom in blooms for shape in jasmine(*bloom)),
    ]


def oud() -> Art:
    """Held by the neck, with the bowl below the hand."""
    bowl = whole("M0 10C7 12 26 34 26 54C26 70 13 78 0 78")
    return [
        line("M-1 -29L-9 -33M2 -35L-6 -39M5 -41L-3 -45M5 -26L13 -22M8 -32L16 -28M11 -38L19 -34", INK, 2.2),
        inked("M-4 -22L7 -47L13 -44L4 -20Z", _WOOD),
        inked(box(-4, -23, 8, 44), "#3b2417"),
        inked(bowl, _WOOD),
        inked(at(bowl, 0, 5, 0.89), Gradient(("#f8e0a8", "#e2ad62")), 0.6),
        inked(oval(0, 41, 9) + pair(oval(13, 55, 3.8)), "#4a2814", 0.6),
        line(star(0, 41, 7.5) + star(0, 41, 3.4), IVORY, 0.9),
        inked(box(-9, 64, 18, 3.6), "#4a2814", 0.6),
        line("M-2 -22L-3 64M0 -22L0 64M2 -22L3 64", IVORY, 0.5),
    ]


def lantern_on_staff() -> Art:
    return [*_rod("M0 26L0 -68C0 -88 26 -88 26 -74", _WOOD, 3), *put(_lantern(), 26, -76, 0.92)]


def _lantern() -> Art:
    glass = whole("M0 26L16 26L12.5 56L0 56")
    return [
        *_rod(oval(0, 3, 4.5), BRASS, 1.4),
        inked(whole("M0 7C3 12 14 13 15 23L19 24L19 27L0 27"), GOLD),
        inked(glass, GOLD),
        inked(whole("M0 30C3 32 5.5 34 5.5 38L5 53L0 53"), Gradient(("#fffbe0", "#ffb33c")), 0.7),
        inked(pair("M8.5 36L11 31L13 36L10.8 53L8 53Z"), "#d9482f", 0.6),
        flat(whole("M0 39C1 42 3 45 2.5 48C2 50 1 50.5 0 50.5"), "#e8641f"),
        inked(whole("M0 56L15 56L15 59C9 61 4 63 2 66L0 71"), GOLD),
        flat(along(oval(0, 0, 1.1), "M-12 22L12 22", 5) + pair(oval(3, 17, 1)), "#7a5218"),
    ]


def coffee_cup() -> Art:
    """A cup on its saucer, standing on y = 0."""
    cup = whole("M0 -29L16 -29C16 -16 12 -9 6 -6L7 -3L0 -3")
    return [
        brush(
            "M-5 -33C-15 -44 4 -50 -5 -64M4 -33C-5 -48 15 -54 4 -74M11 -35C8 -42 18 -46 14 -55",
            2.6,
            "#a89478",
        ),
        inked(whole("M0 -4L23 -6C20 0 12 1 0 1"), GOLD),
        inked(cup, "#ffffff"),
        shadow(cup, -4, -1, 0.12),
        flat(star(0, -17, 5.6, 0.6), RED),
        flat(pair(at(LEAF, 5, -14, 0.55, 42)), _GREEN),
        inked(oval(0, -29, 16, 3.6), BRASS, 1),
        flat(oval(0, -28.6, 13, 2.2), "#3b1d0e"),
    ]


def tambourine() -> Art:
    return [
        inked(oval(0, -29, 27), _WOOD),
        flat(around("M0 -26L2.6 -22.5L0 -19L-2.6 -22.5Z", 20, 0, -29), IVORY),
        inked(oval(0, -29, 18), Gradient(("#fbefd0", "#e7cd98"), None), 0.9),
        line(star(0, -29, 12), OLD_BRASS, 1),
        flat(star(0, -29, 6.5), RED),
        inked(around(oval(0, -26, 5.6, 3.6), 5, 0, -29), GOLD, 0.9),
    ]
