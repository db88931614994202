"""The game's emblem, the king of hearts as a crowned heart with a moustache, and its name in both scripts."""

from tools.art.paths import at, crescent, oval, pair, star, whole
from tools.art.svg import (
    GOLD,
    INK,
    IVORY,
    OLD_BRASS,
    RED,
    Art,
    Gradient,
    Shape,
    brush,
    document,
    flat,
    inked,
    line,
    put,
)

_HEART = whole("M0 -26C10 -56 42 -62 62 -44C82 -25 78 8 56 32C40 50 16 64 0 82")
_MOUSTACHE = whole("M0 2C8 -9 21 -5 30 3C40 11 52 7 50 -9C64 6 54 28 32 27C18 26 6 21 0 13")
_CROWN = whole("M0 -52L17 -22L45 -42L36 6Q18 1 0 1")
_RUBY = Gradient(("#e8444a", "#c4222e", "#921626"), (0.4, 1))
_DIAMOND = "M0 -17Q5 -7 13 0Q5 7 0 17Q-5 7 -13 0Q-5 -7 0 -17Z"

# Both names stand on y = 0. The Arabic is two runs of joined letters: teh and reh, then kaf and seen.
_TEH_REH = (
    "M420 -70C430 -56 437 -38 437 -24C437 -8 428 0 412 0L386 0C379 0 374 -1 370 -4C370 30 346 57 316 58"
    "C304 58 292 54 280 46L283 39C318 42 347 27 349 -4C349 -16 346 -25 340 -35L355 -54"
    "C360 -44 362 -35 367 -29C371 -24 377 -23 386 -23L416 -23C415 -33 410 -43 404 -51Z"
)
_KAF_SEEN = (
    "M328 -136L321 -112L263 -85C292 -70 320 -50 320 -26C320 -8 310 0 292 0L214 0C204 0 197 -3 193 -9"
    "C188 -3 181 0 172 0L165 0C157 0 150 -3 146 -8C141 -2 133 0 121 -1C119 36 92 58 56 58C22 58 1 40 1 12"
    "C1 -4 7 -20 16 -33L25 -28C21 -18 19 -10 19 0C19 23 35 35 58 35C82 35 99 25 101 4C101 -12 97 -26 91 -38"
    "L107 -57C111 -47 113 -37 116 -30C118 -25 122 -23 127 -23C136 -23 138 -33 139 -50L156 -57"
    "C156 -46 155 -37 156 -31C157 -25 161 -23 168 -23C181 -23 184 -35 185 -54L203 -62"
    "C203 -50 202 -39 203 -32C204 -25 209 -23 217 -23"
    "L297 -23C289 -40 262 -57 233 -69C230 -82 235 -95 246 -100Z"
)
_T = whole("M0 -130L54 -130L57 -94L51 -94C46 -109 38 -113 15 -113L15 -20C15 -10 19 -7 29 -6L29 0L0 0")
_R = (
    "M-27 -130L30 -130C58 -130 73 -116 73 -96C73 -80 63 -69 48 -64L72 -24C79 -12 85 -7 94 -6L94 0L54 0L21 -57"
    "L14 -57L14 -20C14 -10 17 -7 27 -6L27 0L-27 0L-27 -6C-17 -7 -14 -10 -14 -20L-14 -110"
    "C-14 -120 -17 -123 -27 -124ZM14 -116L14 -71L22 -71C37 -71 44 -80 44 -94C44 -108 37 -116 22 -116Z"
)
_I = whole("M0 -130L27 -130L27 -124C17 -123 14 -120 14 -110L14 -20C14 -10 17 -7 27 -6L27 0L0 0")
_X = whole(
    "M0 -87L13 -109C18 -118 17 -123 9 -124L9 -130L57 -130L57 -124C49 -123 45 -119 39 -109L15 -67L43 -21"
    "C49 -11 53 -7 61 -6L61 0L9 0L9 -6C18 -7 19 -12 14 -21L0 -45"
)


def _emblem() -> Art:
    """About 200 tall, round the origin."""
    crown = [
        Shape(_CROWN, GOLD, INK, 4),
        flat(crescent(_CROWN, 0, -9), OLD_BRASS, 0.7),
        inked(oval(0, -53, 7) + pair(oval(45, -43, 6.5)), "#fff3cf", 3),
        flat(at(_DIAMOND, 0, -19, 0.62), RED),
    ]
    art = [
        line(_HEART, INK, 19),
        line(_HEART, IVORY, 13),
        flat(_HEART, _RUBY),
        brush("M-64 -8C-68 -26 -56 -42 -38 -42", 6, "#ffffff", 0.45),
        flat(at(_MOUSTACHE, 0, 6), "#5c0c18", 0.55),
        flat(at(_MOUSTACHE, 0, 2), IVORY),
        brush(pair("M7 8C18 5 27 22 45 18"), 2, "#cdbfa4"),
        *put(crown, 33, -45, 0.86, 17),
    ]
    return put(art, 0, 4)


def _icon() -> Art:
    tile = whole("M0 -124L70 -124C104 -124 124 -104 124 -70L124 70C124 104 104 124 70 124L0 124")
    art = [
        flat(tile, Gradient(("#1f8068", "#12594a", "#0c3a32"))),
        flat(star(0, 0, 118), "#06241e", 0.3),
        *put(_emblem(), 0, 4, 1.16),
    ]
    return put(art, 128, 128)


def _gilded(letters: str) -> Art:
    return [
        Shape(at(letters, 0, 5), "#120a07", "#120a07", 7),
        line(letters, "#5a3a14", 6),
        flat(letters, Gradient(("#fdeeb8", "#ecc66e", "#d9a648", "#b9862f"))),
    ]


def marks() -> dict[str, str]:
    """By path under resources/. The emblem stands where the reading starts."""
    dots = [Shape(at(_DIAMOND, x, -96), _RUBY, "#f3d488", 3.5) for x in (396, 427)]
    arabic = [*put([*_gilded(_TEH_REH + _KAF_SEEN), *dots], 7, 148), *put(_emblem(), 548, 114)]
    latin = at(_T, 57, 0) + at(_R, 150, 0) + at(_I, 283, 0) + at(_X, 383, 0)
    english = [*put(_emblem(), 88, 114), *put(_gilded(latin), 192, 186)]
    return {
        "icon.svg": document(256, 256, _icon()),
        "title_ar.svg": document(640, 220, arabic),
        "title_en.svg": document(640, 220, english),
    }
