"""Irbid: a neighbour's kitchen, with the year's pickles on the shelves and olive hills in the window."""

from random import Random

from tools.art.attributes import LEAF, coffee_cup, coffee_pot
from tools.art.masonry import FLOOR, WHOLE, glow, paved
from tools.art.paths import along, around, at, box, oval, pair, star, whole, within
from tools.art.rooms.outdoors import BIRD, CYPRESS, potted, strewn
from tools.art.svg import BRASS, IVORY, RED, Art, Gradient, brush, flat, inked, line, put

_WOOD = "#5a331a"
_COPPER = Gradient(("#7a3418", "#c9703a", "#f3b47c", "#b85a2a", "#8a3e1c"), (1, 0))


def _tiles() -> Art:
    spots = [(x, y) for x in range(-768, 800, 64) for y in range(534, FLOOR, 64)]
    return [
        flat(box(-800, 502, 1600, 268), "#b9aa88"),
        flat("".join(star(x, y, 25, 0.55) for x, y in spots), "#2c5578"),
        flat("".join(star(x, y, 8) + star(x + 32, y + 32, 8, 0.5, 4) for x, y in spots), "#a8642a"),
        flat(box(-800, 502, 1600, 268), Gradient(("#1a0c08/.15", "#1a0c08/.7"))),
        flat(box(-800, 490, 1600, 14), "#23445f"),
    ]


def _window(random: Random) -> Art:
    glass = box(-230, 60, 460, 380)
    groves = "".join(
        oval(x + row * 17 % 40 + random.randint(-5, 5), y + random.randint(-3, 3), size, size * 0.72)
        for row, (y, size) in enumerate(((322, 8), (346, 11), (378, 15), (418, 20)))
        for x in range(-250, 240, size * 7 // 2)
    )
    curtain = "M268 44L130 44C140 160 200 250 244 290C226 340 222 400 228 452L268 452Z"
    checks = "".join(box(x, 40, 11, 420) for x in range(128, 270, 22))
    checks += "".join(box(120, y, 160, 11) for y in range(50, 452, 22))
    return [
        inked(box(-248, 42, 496, 416), "#2f5c58"),
        flat(glass, Gradient(("#33407a", "#a35f78", "#f0a05a", "#f8d488", "#f8d488"))),
        glow(-70, 262, 150, "#fff0b8", 0.8),
        flat(oval(-70, 262, 27), "#fff3c9"),
        flat(at(BIRD, 60, 150) + at(BIRD, 92, 172, 0.7) + at(BIRD, 36, 184, 0.6), "#43304e"),
        flat("M-230 270C-140 300 -60 280 30 258C110 240 170 262 230 276L230 440L-230 440Z", "#8a6068"),
        flat("M-230 318C-120 280 60 330 230 296L230 440L-230 440Z", "#8a5a34"),
        flat(within(groves, glass), "#3a4a2c"),
        flat(at(CYPRESS, 104, 316, 0.7) + at(CYPRESS, 124, 314, 0.5), "#27331f"),
        line("M0 60L0 440M-230 150L230 150", "#2f5c58", 9),
        flat(pair(curtain), "#ecdcc0"),
        flat(pair(within(checks, curtain)), RED, 0.45),
        line(
            pair(curtain + "M180 48C190 160 226 240 252 290M226 48C232 150 246 230 258 288"),
            "#5a2018",
            1.4,
            0.6,
        ),
        line(pair("M240 288L268 296"), BRASS, 7),
        line("M-290 42L290 42", _WOOD, 9),
        inked(pair(oval(294, 42, 9)), BRASS),
        inked(box(-276, 452, 552, 16), "#c9b48a"),
    ]


def _jar(x: float, y: float, scale: float, brine: str, pickle: str, random: Random) -> Art:
    glass = whole("M0 -84L20 -84L20 -76C30 -72 32 -66 32 -58L32 -8Q32 0 24 0L0 0")
    pieces = "".join(
        at(oval(0, 0, 9, 6), across + random.randint(-2, 2), up, 1, random.randint(-50, 50))
        for across in (-18, 0, 18)
        for up in range(-56, -4, 15)
    )
    art = [
        inked(glass, brine),
        flat(pieces, pickle),
        brush("M-24 -64C-27 -44 -27 -28 -24 -10", 4, "#ffffff", 0.45),
        inked("M-22 -92L22 -92L29 -74L14 -78L0 -73L-14 -78L-29 -74Z", "#ecdcc0"),
        line("M-23 -85L23 -85", RED, 2.2),
    ]
    return put(art, x, y, scale)


def _shelf(left: float, y: float, width: float) -> Art:
    bracket = "M0 0L14 0L14 10C14 24 6 26 5 38L0 38Z"
    lace = "".join(oval(x, y + 14, 10, 11) for x in range(int(left) + 12, int(left + width) - 4, 20))
    return [
        inked(at(bracket, left + 30, y + 10) + at(bracket, left + width - 44, y + 10), "#3d2213"),
        flat(lace, "#ecdcc0"),
        inked(box(left, y, width, 13), _WOOD),
    ]


def _straw_tray(x: float, y: float, radius: float) -> Art:
    art = [
        flat(oval(4, 6, 102), "#1a0c08", 0.3),
        inked(oval(0, 0, 100), "#d9b56a"),
        flat(star(0, 0, 94, 0.72, 16), "#a32a2a"),
        flat(oval(0, 0, 66), "#e6c884"),
        flat(star(0, 0, 64, 0.55), "#1f6b5a"),
        flat(star(0, 0, 34, 0.55, 8, 22.5), "#e08a2a"),
        flat(oval(0, 0, 11), "#5a2a5e"),
        line("".join(oval(0, 0, ring) for ring in range(20, 100, 9)), "#4a2a10", 1, 0.35),
    ]
    return put(art, x, y, radius / 100)


def _pan(x: float, radius: float, handle: float) -> Art:
    y = 96 + handle + radius
    return [
        line(f"M{x} 92L{x} {y}", "#2b1a17", 9),
        line(f"M{x} 92L{x} {y}", BRASS, 6),
        inked(oval(x, y, radius), _COPPER),
        line(oval(x, y, radius * 0.78), "#6a2a12", 1.5),
        flat(around(oval(0, -radius * 0.5, 1.8), 12, x, y) + star(x, y, radius * 0.2), "#6a2a12", 0.7),
    ]


def _stove() -> Art:
    pot = whole("M0 -62L50 -62C58 -40 56 -8 42 0L0 0")
    return [
        inked(box(470, 560, 250, 250), Gradient(("#d9cbaa", "#8f7f62"))),
        inked(box(462, 548, 266, 16), "#2a2624"),
        inked(box(496, 632, 198, 130), "#2a2624"),
        flat(box(512, 660, 166, 84), Gradient(("#5a2410", "#f0962c"))),
        line("M520 646L670 646", BRASS, 6),
        inked("".join(oval(x, 596, 11) for x in range(515, 700, 40)), "#2a2624"),
        *put(
            [inked(pot, "#a32a2a"), inked(whole("M0 -86L7 -86L7 -78C30 -76 46 -70 54 -62L0 -62"), IVORY)],
            540,
            548,
        ),
        flat(along(oval(0, 0, 5), "M496 520L584 520", 5), IVORY),
        brush("M520 452C496 420 544 400 520 360M556 452C580 416 536 396 562 350", 8, IVORY, 0.2),
        *put(coffee_pot(), 664, 546, 1.7),
    ]


def _lamp(x: float) -> Art:
    return [
        glow(x, 130, 260, strength=0.55),
        line(f"M{x} 0L{x} 70", "#1a0f0a", 3),
        flat(oval(x, 114, 15), "#fffbe2"),
        inked(
            at(whole("M0 -46L9 -46L11 -32C36 -28 52 -14 56 0L0 0"), x, 110),
            Gradient(("#17423e", "#3f8f80", "#17423e"), (1, 0)),
        ),
        line(f"M{x - 56} 110L{x + 56} 110", IVORY, 3),
    ]


def kitchen() -> Art:
    random = Random(1)
    pickles = (("#c2456e", "#e889a4"), ("#7d7a2a", "#3f4a1a"), ("#b9862f", "#4a2040"), ("#c9a03a", "#f3ecd8"))
    garlic = whole("M0 -15C2 -8 11 -6 11 3C11 9 5 11 0 11")
    pepper = "M-4 0C-8 -14 -2 -28 5 -36C3 -24 7 -12 4 0Z"
    return [
        flat(WHOLE, Gradient(("#4a2c18", "#8f6234", "#7a5028", "#3a2215"))),
        *_tiles(),
        *paved("#6b4a30", ("M0 -50L50 0L0 50L-50 0Z", "#8f3a26"), (star(0, 0, 22), "#c9b48a")),
        *_window(random),
        *potted(-150, 452, 0.8, "#b85a2a", "#e0453a", random),
        *_shelf(-740, 190, 310),
        *(
            part
            for i, x in enumerate(range(-696, -450, 74))
            for part in _jar(x, 190, 1 + i % 2 * 0.14, *pickles[i], random)
        ),
        *_shelf(-740, 370, 310),
        *_jar(-690, 370, 1.2, *pickles[1], random),
        *_jar(-612, 370, 0.9, *pickles[0], random),
        *put(coffee_cup(), -540, 368, 1),
        *put(coffee_cup(), -480, 368, 1),
        line("M-390 190L-390 420M-336 220L-336 400", "#c9b48a", 3),
        inked(
            along(at(garlic, 0, 0, 1.2), "M-398 240C-370 290 -412 340 -384 430", 9, upright=True),
            "#ecdcc0",
            1,
        ),
        inked(strewn(pepper, "M-336 230L-336 390", 26, 3, random, 45), "#b8281e", 0.8),
        line("M440 90L760 90", _WOOD, 9),
        *_pan(486, 36, 44),
        *_pan(586, 52, 30),
        *_pan(694, 42, 62),
        *_straw_tray(392, 330, 84),
        *_straw_tray(690, 356, 58),
        *_stove(),
        inked(box(-760, 600, 330, 210), Gradient(("#2f5c58", "#16302e"))),
        line(box(-742, 630, 138, 150) + box(-586, 630, 138, 150), "#0e1f1e", 3),
        inked(oval(-618, 700, 6) + oval(-572, 700, 6), BRASS),
        inked(box(-772, 586, 354, 18), "#c9b48a"),
        inked(
            "".join(
                oval(x, y, 19, 15)
                for x, y in ((-640, 540), (-604, 540), (-568, 540), (-622, 520), (-586, 520))
            ),
            "#f2c92e",
        ),
        flat(at(LEAF, -590, 510, 1.4, 50), "#3f8f45"),
        inked(at(whole("M0 -42L70 -42C64 -16 40 -6 26 0L0 0"), -604, 586), "#2c5578"),
        flat(along(star(0, 0, 7, 0.55), "M-656 562L-552 562", 5), IVORY),
        *_lamp(-356),
        *_lamp(356),
    ]
