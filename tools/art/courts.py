"""Dresses the courts. A file holds the upper figure on the card's grid; the game turns it for the lower."""

from tools.art import headwear as wear
from tools.art.cast import GREEN, NAVY, SAFFRON, Court, cast
from tools.art.faces import (
    ears,
    features,
    neck,
    turned,
)
from tools.art.paths import along, around, at, box, oval, pair, scattered, star, whole, within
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
    darker,
    document,
    flat,
    inked,
    lighter,
    line,
    put,
    shadow,
)

_SUIT_COLOURS = {"H": RED, "S": NAVY, "D": SAFFRON, "C": GREEN}
_NICHE_COLOURS = {"H": "#f5d5c6", "S": "#d3deea", "D": "#f8e3ae", "C": "#d6e6c8"}
_BROCADES = {
    "H": at(wear.HEART, 0, 0, 0.75),
    "S": star(0, 0, 4, 0.5),
    "D": star(0, 0, 4.4, 0.55, 4),
    "C": around(oval(0, -2.2, 1.7), 3),
}
# A gown's neckline from the middle outwards, the outer edge of its gold yoke, and the line between them.
_NECKLINES = {
    "H": (
        "M0 149C3 142 9 143 14 142C21 140 23 132 23 123",
        "C36 150 12 150 0 162",
        "M29 127C29 147 10 146 1 155",
    ),
    "S": ("M0 151C8 144 20 134 23 123", "C30 142 14 156 0 166", "M29 126C25 138 12 150 1 158"),
    "D": ("M0 146C12 146 21 136 23 123", "C33 146 19 158 0 158", "M29 127C27 142 15 152 0 152"),
    "C": ("M0 145L19 145L23 123", "L29 157L0 157", "M28 127L24 151L0 151"),
}
_HALF_WAISTS = {"K": 92, "Q": 80, "J": 86}
_WAIST = 176  # just past the middle, so that no seam shows between the two figures


def _niche(name: str) -> Art:
    arch = whole("M0 8C14 20 59 22 59 70L59 176L0 176")
    inner = whole("M0 14C14 25 54.5 26 54.5 70L54.5 176L0 176")
    tint = _NICHE_COLOURS[name[1]]
    if name == "KH":
        ground = [
            flat(inner, "#8c1422"),
            flat(within(around("M0 0L-9 -120L9 -120Z", 20, 0, 76), inner), "#c22f34"),
            flat(within(around("M0 0L-1 -120L1 -120Z", 20, 0, 76, 9), inner), BRASS),
        ]
    else:
        unhidden = within(box(16, 0, 60, 130), inner)
        stars = pair(scattered(star(0, 0, 4.4, 0.5, 4), unhidden, 13))
        ground = [flat(inner, tint), flat(stars, darker(tint, 0.12))]
    return put([flat(arch, BRASS), *ground, line(inner, IVORY, 1.2), line(arch, OLD_BRASS, 1)], 125, 0)


def _torso(breadth: float) -> str:
    return whole(
        f"M0 134L15 117C26 125 {breadth - 36} 123 {breadth - 21} 134"
        f"C{breadth - 8} 144 {breadth} 160 {breadth} {_WAIST}"
        f"L0 {_WAIST}"
    )


def _cloth(outline: str, colour: str, motif: str) -> Art:
    thread = "#8f2a1c" if colour == SAFFRON else "#e8c06c"
    brocade = pair(scattered(motif, within(box(30, 100, 70, 72), outline), 13))
    return [flat(outline, colour), flat(brocade, thread), shadow(outline, 7, 0, 0.22)]


def _kaftan(name: str, court: Court) -> Art:
    torso = _torso(_HALF_WAISTS["K"])
    collar = pair(f"M14 114C24 118 38 121 47 126C50 144 44 162 40 {_WAIST}L19 {_WAIST}C23 156 21 134 14 114Z")
    course = "M30 123C37 140 34 158 30 172"
    if name == "KH":
        tail = whole("M0 -4C1 -1 2.2 2 0 5") + pair(oval(2, -4, 0.8))
        trim = [inked(collar, "#fffdf6"), flat(pair(along(tail, course, 4, upright=True)), INK)]
    else:
        trim = [inked(collar, GOLD), flat(pair(along(star(0, 0, 5, 0.6), course, 4)), court.second_colour)]
    return [
        *_cloth(torso, _SUIT_COLOURS[name[1]], _BROCADES[name[1]]),
        line(torso, INK, 1.4),
        flat(box(-24, 124, 48, _WAIST - 124), court.second_colour),
        line(pair("M4 130L4 175M12 130L12 175"), BRASS, 1.2),
        *trim,
    ]


def _gown(name: str, court: Court) -> Art:
    suit = name[1]
    neckline, outer, middle = _NECKLINES[suit]
    torso = whole(f"{neckline}C36 128 49 129 57 140C64 150 66 162 78 {_WAIST}L0 {_WAIST}")
    bodice = whole(f"M0 156L33 134C36 150 28 164 24 {_WAIST}L0 {_WAIST}")
    return [
        *_cloth(torso, _SUIT_COLOURS[suit], _BROCADES[suit]),
        line(torso, INK, 1.4),
        inked(bodice, court.second_colour),
        inked(whole(f"{neckline}L35 127{outer}"), GOLD),
        flat(pair(along(star(0, 0, 3.4, 0.55, 4), middle, 6)), court.second_colour),
        wear.pearls("M-11 119C-9 135 9 135 11 119", 9),
        *wear.jewel(wear.DROP, 0, 137, 0.95, _SUIT_COLOURS[suit]),
    ]


def _waistcoat(name: str, court: Court) -> Art:
    torso = _torso(_HALF_WAISTS["J"])
    silk = lighter(court.second_colour, 0.82)
    stripes = "".join(at(box(0, 0, 3, 90), x, 110, 1, -x * 0.25) for x in range(4, 90, 8))
    vest = f"M16 116C26 123 42 124 54 127C50 142 54 162 60 {_WAIST}L16 {_WAIST}C24 158 22 134 16 116Z"
    braid = {
        "H": "M0 0C5 -5 11 0 7 4C4 6 2 3 4.5 1.5",
        "S": "M-5 0L6 0" + oval(8, 0, 2.2),
        "D": star(3, 0, 5.5, 0.55, 4),
        "C": "M-2 -3C1 -3 3 0 3 4C3 0 5 -3 8 -3",
    }[name[1]]
    return [
        flat(torso, silk),
        flat(within(pair(stripes), torso), court.second_colour),
        shadow(torso, 7, 0),
        line(torso, INK, 1.4),
        inked(whole(f"M0 126L16 120L26 {_WAIST}L0 {_WAIST}"), IVORY),
        inked(whole("M0 126C6 125 11 121 13 114L17 118C15 127 8 132 0 133"), "#ffffff", 1),
        wear.pearls("M0 134L0 162", 4, 2, court.second_colour),
        inked(pair(vest), _SUIT_COLOURS[name[1]]),
        line(pair("M21 123C26 140 26 158 21 174M49.5 129C47 144 50 162 55 174"), "#f0cf80", 2.4),
        line(pair(along(braid, "M33 130C35 144 35 156 33 170", 3, upright=True)), "#f0cf80", 1.4),
    ]


def _arm(name: str, court: Court) -> tuple[Art, Art]:
    """The sleeve, which goes behind the attribute, and the hand, which goes over it."""
    x, y = court.hand
    wrist, skin, elbow = y + 13, court.face.skin, 123 + _HALF_WAISTS[name[0]]
    sleeve = (
        f"M{x - 14} {wrist}C{x - 20} {wrist + 8} 176 160 168 {_WAIST}L{elbow} {_WAIST}"
        f"C{elbow + 3} 164 {x + 11} {wrist + 10} {x + 8} {wrist + 2}Z"
    )
    cuff = "M-15 10C-8 9 3 11 9 13L10 21C2 19 -9 17 -18 18Z"
    pleats = "".join(
        f"M{x + dx} {wrist}C{x + dx} {wrist + 9} {196 + dx * 2} 164 {195 + dx * 2} 178" for dx in (-9, -3, 3)
    )
    arm = [
        inked(sleeve, court.second_colour),
        flat(within(brush(pleats, 1.8).path, sleeve), "#e8c06c", 0.8),
        shadow(sleeve, -5, 0, 0.25),
    ]
    arm += put(
        [inked(cuff, GOLD, 1), flat(along(oval(0, 0, 1.3), "M-15 14L8 17", 5), darker(RED, 0.2))], x, y
    )
    if court.open_hand:
        palm = (
            "M-11 11C-13 4 -17 -2 -15 -6C-13 -8 -10 -4 -7 -3C2 -5 12 -6 21 -6C24 -4 21 -1 17 1C11 4 7 8 5 12Z"
        )
        hand = [
            inked(palm, skin, 1),
            brush("M4 -1C9 -1 14 -2 19 -3.5M3 3C7 3 10 2 14 0.5", 0.8, court.face.crease),
        ]
    else:
        finger = "M-3 -2.4L6 -2.4C9.5 -2.4 9.5 2.4 6 2.4L-3 2.4"
        hand = [
            inked("M-11 11C-15 4 -14 -4 -9 -8L2 -9L6 8L4 12Z", skin, 1),
            *(
                inked(at(finger, dx, dy, 1, -8), skin, 0.9)
                for dx, dy in ((-1, 7), (0.5, 2.6), (1, -1.8), (0, -6.2))
            ),
            inked("M-12 -2C-12 -9 -6 -14 0 -13C3 -12 2 -8.5 -1 -8.5C-4 -8 -5 -6 -6 -3", skin, 1),
        ]
    return arm, put(hand, x, y, 0.9 if name[0] == "Q" else 1)


def _sash(name: str, court: Court) -> Art:
    reach = _HALF_WAISTS[name[0]] + 3
    band = whole(f"M0 -8L{reach - 3} -8C{reach + 2} -5 {reach + 2} 5 {reach - 3} 8L0 8")
    colour = _SUIT_COLOURS[name[1]]
    art = [
        inked(band, Gradient(("#b9862f", "#f3d78c", "#b9862f"))),
        flat(box(4 - reach, -4.6, 2 * reach - 8, 9.2), darker(court.second_colour, 0.25)),
        flat(pair(along(star(0, 0, 3.8, 0.55, 4), f"M17 0L{reach - 5} 0", 8)), "#f3d78c"),
        inked(star(0, 0, 17), GOLD),
        inked(star(0, 0, 11.5), colour, 0.7),
        flat(around(whole("M0 -1.5C2.2 -4 1.6 -6 0 -8.5"), 8), IVORY),
    ]
    return put(art, 125, 175)


def _card(name: str, court: Court) -> str:
    def on_shoulders(art: Art) -> Art:
        return put(put(art, 0, -40), 125, 113, 0.82, court.tilt)

    face = court.face
    dress = {"K": _kaftan, "Q": _gown, "J": _waistcoat}[name[0]](name, court)
    sleeve, hand = _arm(name, court)
    figure = [
        *_niche(name),
        *on_shoulders(court.behind),
        *put(neck(face), 125, 77, 0.84),
        *put(dress, 125, 0),
        *on_shoulders([*([] if face.woman else ears(face)), *turned([*features(face), *court.head], face)]),
        *sleeve,
        *put(court.attribute, *court.hand),
        *hand,
    ]
    return document(250, 350, figure + _sash(name, court))


def courts() -> dict[str, str]:
    return {name: _card(name, court) for name, court in cast().items()}
