"""What the people wear, cut for a man of middling build."""

from dataclasses import dataclass

from tools.art.headwear import pearls
from tools.art.paths import along, around, at, box, crescent, oval, pair, scattered, star, whole, within
from tools.art.svg import BRASS, GOLD, INK, IVORY, Art, brush, darker, flat, inked, lighter, line, shadow

CREW, SCOOP, VEE = "M0 62C9 62 16 57 17.5 48", "M0 73C12 73 21 64 22 52", "M0 75C6 67 15 58 17 48"
_SHOULDER = "C30 55 46 56 57 62C68 68 72 84 74 104"

DOT, BLOSSOM = oval(0, 0, 1.7), around(oval(0, -2.3, 1.35), 5)
BANDS = "".join(box(-80, y, 160, 3) for y in range(66, 104, 8))
STRIPES = "".join(box(x - 0.8, 40, 1.6, 70) for x in range(-72, 73, 6))
CHECKS = BANDS + "".join(box(x - 1.5, 40, 3, 70) for x in range(-70, 71, 10))


@dataclass(frozen=True)
class Outfit:
    art: Art
    sleeve: str
    cuff: str

    def plus(self, art: Art) -> "Outfit":
        return Outfit([*self.art, *art], self.sleeve, self.cuff)


def _body(outline: str, colour: str, pattern: Art | None = None) -> Art:
    return [
        flat(outline, colour),
        *(pattern or []),
        flat(crescent(outline, -2.2, 2), "#ffd9a0", 0.3),
        shadow(outline, 5, 0, 0.16),
        brush(pair("M54 76C51 86 52 96 52 108M54 90C57 86 60 84 64 83"), 1.7, darker(colour, 0.5)),
        line(outline, INK, 1.3),
    ]


def top(
    colour: str, neckline: str = CREW, weave: str = "", thread: str = IVORY, opacity: float = 1
) -> Outfit:
    outline = whole(neckline + _SHOULDER + "L0 104")
    return Outfit(_body(outline, colour, [flat(within(weave, outline), thread, opacity)]), colour, colour)


def printed(colour: str, motif: str, thread: str) -> Outfit:
    blouse = top(colour, SCOOP, scattered(motif, box(-76, 50, 152, 54), 14), thread)
    return Outfit([*blouse.art, inked(whole(SCOOP + "L26 53C25 67 14 77 0 77"), thread, 0.8)], colour, thread)


def shirt(colour: str, neckline: str = CREW, weave: str = "", thread: str = IVORY) -> Outfit:
    throat = 75 if neckline == VEE else 62
    collar = f"M0 {throat}C7 58 14 53 15.5 43L22 50C23 58 20 66 15 72L9 {throat * 0.4 + 39}Z"
    return top(colour, neckline, weave, thread, 0.4).plus(
        [
            line(f"M0 {throat}L0 104", darker(colour, 0.4), 1),
            flat(oval(2.6, 82, 1.3) + oval(2.6, 93, 1.3), darker(colour, 0.5)),
            flat(at(pair(collar), 0, 2), "#3a1410", 0.2),
            inked(pair(collar), lighter(colour, 0.2), 1),
        ]
    )


def roll_neck(colour: str) -> Outfit:
    roll = whole("M0 48C8 48 13 45 16 40L18.5 54C14 60 7 62 0 62")
    ribs = line(along("M0 -3L0 3", "M-16 50C-8 59 8 59 16 50", 9), darker(colour, 0.25), 0.8)
    return top(colour).plus([inked(roll, colour, 1), ribs])


def hoodie(colour: str) -> Outfit:
    hood = pair("M0 72C6 62 16 57 17 40C28 38 39 46 39 56C36 68 16 74 0 72Z")
    strings = "M-9 72C-10 80 -8 86 -10 93M9 72C10 78 8 84 10 89"
    return top(colour).plus(
        [
            flat(at(hood, 0, 3), "#3a1410", 0.2),
            inked(hood, lighter(colour, 0.1)),
            brush(pair("M8 67C18 63 26 56 26 44"), 1.6, darker(colour, 0.35)),
            line(strings, INK, 3.4),
            line(strings, IVORY, 1.9),
        ]
    )


def track_top(colour: str) -> Outfit:
    stripes = line(pair("M24 55C38 60 50 60 57 67C64 73 67 86 69 104"), IVORY, 3)
    collar = inked(pair("M0 70C5 60 14 54 16 42L22 46C24 56 14 67 0 70Z"), IVORY, 1)
    return Outfit(
        [
            *top(colour).art,
            stripes,
            line("M0 70L0 104", IVORY, 1.8),
            collar,
            inked(box(-1.8, 70, 3.6, 8), GOLD, 0.6),
        ],
        colour,
        IVORY,
    )


def embroidered(colour: str, thread: str) -> Outfit:
    yoke = whole(SCOOP + "L35 56C33 72 24 82 13 86L13 104L0 104")
    stitches = pair(along(star(0, 0, 3.8, 0.5, 4), "M28.5 55C26 70 15 79 4 80", 5)) + star(0, 92, 7, 0.55)
    seams = pair(along("M-2.6 0L0 -2.2L2.6 0L0 2.2Z", "M41 59C40 76 30 87 19 91L19 104", 10))
    art = [*top(colour, SCOOP).art, inked(yoke, thread, 0.8), flat(stitches, colour), flat(seams, thread)]
    return Outfit(art, colour, thread)


def _open_front(colour: str) -> Art:
    right = "M20 49" + _SHOULDER + "L9 104C16 88 22 70 20 49Z"
    return [flat(pair("M20 52L6 104L12 104Z"), "#3a1410", 0.2), *_body(pair(right), colour)]


def jacket(colour: str, under: Outfit, lapels: str | None = None) -> Outfit:
    lapel = pair("M20 48L30 54L35 67L28 70L34 76L13 104L9 104C16 88 22 70 20 48Z")
    art = [*under.art, *_open_front(colour), inked(lapel, lapels or darker(colour, 0.16), 1)]
    return Outfit(art, colour, under.sleeve)


def cardigan(colour: str, under: Outfit) -> Outfit:
    band = pair("M20 49L26 52C28 70 22 88 16 104L9 104C16 88 22 70 20 49Z")
    buttons = inked(along(oval(0, 0, 1.8), "M23 70C21 80 17 92 13 102", 3), BRASS, 0.5)
    art = [*under.art, *_open_front(colour), inked(band, lighter(colour, 0.14), 0.9), buttons]
    return Outfit(art, colour, lighter(colour, 0.14))


def waistcoat(colour: str, under: Outfit) -> Outfit:
    front = pair("M23 52L44 57C42 74 46 90 51 104L0 104L0 98C12 86 23 70 23 52Z")
    piping = line(pair("M26 54C26 72 15 88 3 99"), BRASS, 1)
    return under.plus([inked(front, colour), piping])


def shawl(colour: str, under: Outfit) -> Outfit:
    wrap = pair("M19 47C32 53 48 54 59 61C68 67 71 78 72 86C52 98 24 102 0 100L0 84C12 76 20 64 19 47Z")
    knit = scattered(star(0, 0, 2.8, 0.45, 4), "M22 54L58 62L70 85L40 96L5 97L5 85L20 70Z", 9)
    return under.plus(
        [
            inked(pair(along(oval(0, 0, 3), "M72 86C52 98 24 102 0 100", 13)), lighter(colour, 0.5), 0.6),
            inked(wrap, colour),
            flat(pair(knit), lighter(colour, 0.4)),
            inked(star(0, 85, 6.5), GOLD, 0.8),
            flat(oval(0, 85, 2.6), "#17787c"),
        ]
    )


def tie(colour: str) -> Art:
    blade = whole("M0 68L3 68L7.5 104L0 104")
    bars = "".join(at("M-9 3L9 -3L9 -1.5L-9 4.5Z", 0, y) for y in (76, 84, 92))
    return [
        inked(blade, colour, 1),
        flat(within(bars, blade), BRASS),
        inked(whole("M0 61L5 65L3 71L0 71"), colour, 1),
    ]


def pocket(contents: Art) -> Art:
    """On the breast, with something that stands in it at (39, 86)."""
    return [*contents, line("M30 87L45 85.5", INK, 1.4)]


def comb() -> Art:
    teeth = line(along("M0 -2.4L0 1", "M39 85L40 72", 7), INK, 0.6)
    return [inked("M35 86.5L36 70L42.6 70.4L42 86Z", IVORY, 0.8), teeth]


def handkerchief(colour: str) -> Art:
    return [inked("M33 86.6L36 78L39.5 82L43 77.6L45.5 85.6Z", colour, 0.7)]


def chain(pendant: bool) -> Art:
    links = line("M-14 50C-10 68 10 68 14 50", "#c8922e", 1.5)
    return [links, inked(star(0, 66, 4), GOLD, 0.5)] if pendant else [links]


def necklace(colour: str) -> Art:
    return [pearls("M-17 50C-14 74 14 74 17 50", 12, 2.3, colour)]
