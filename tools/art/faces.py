"""Faces, drawn from the front about the point between the eyes: 60 wide, with the chin near y = 44."""

from dataclasses import dataclass

from tools.art.paths import oval, pair, whole, within
from tools.art.svg import INK, Art, Gradient, bent, brush, darker, flat, inked, lighter, line, mixed, shadow

FAIR, WHEAT, OLIVE, TAN = "#f8d9bb", "#f2c9a0", "#e8b88a", "#d9a273"
BLACK, BROWN, CHESTNUT, GREY, WHITE = "#231a20", "#40271d", "#74381e", "#a5a3a3", "#f4f1ea"


@dataclass(frozen=True)
class Face:
    skin: str
    hair: str
    woman: bool = False
    iris: str = "#5a3318"
    jaw: float = 0  # added to the half-width of the jaw
    chin: float = 0  # added to the length of the face
    nose: float = 1
    lids: float = 1  # how far the eyes are open
    brow: float = 3  # thickness
    frown: float = 0  # lowers the inner ends of the brows
    smile: float = 1.5
    teeth: bool = False
    old: bool = False
    lips: str = "#bd3a42"
    turn: float = 4  # how far the nose swings to our right

    @property
    def crease(self) -> str:
        return mixed(self.skin, "#7d3420", 0.62)


def turned(art: Art, face: Face) -> Art:
    """Wrap a frontal drawing round the head and turn it."""
    return bent(art, lambda x, y: (x + face.turn * max(0, 1 - (x / 33) ** 2), y))


def neck(face: Face) -> Art:
    side = 11.5 if face.woman else 15
    edge = f"M{side} 20L{side} 44C{side} 54 {side + 8} 57 {side + 16} 60"
    outline = whole(f"M0 20L{edge[1:]}L{side + 10} 88L0 88")
    under_chin = within(oval(0, 30, 24, 23 + face.chin), outline)
    return [flat(outline, face.skin), flat(under_chin, face.crease, 0.42), line(pair(edge))]


def ears(face: Face) -> Art:
    return [
        inked(pair("M27 -1C32 -8 37 -3 35 5C34 11 32 17 26 16Z"), mixed(face.skin, face.crease, 0.2)),
        brush(pair("M30.5 2C33 -2 34 4 30.5 10"), 1.2, face.crease),
    ]


def features(face: Face) -> Art:
    jaw, chin = face.jaw, face.chin
    if face.woman:
        lower = f"C29 4 {28 + jaw} 14 {24 + jaw} 23C{19 + jaw} 34 {9 + jaw} {42 + chin} 0 {42 + chin}"
    else:
        lower = f"C30 4 {29 + jaw} 17 {26 + jaw} 26C{22 + jaw} 36 {13 + jaw} {45 + chin} 0 {45 + chin}"
    outline = whole("M0 -42C18 -42 28.5 -30 28.5 -10" + lower)
    blush = Gradient((f"#e2574c/{0.42 if face.woman else 0.28}", "#e2574c/0"), None)
    art = [
        flat(outline, face.skin),
        flat(within(oval(-17, 15, 12, 9.5), outline), blush),
        flat(within(oval(17, 15, 12, 9.5), outline), blush),
        flat(shadow(outline, 5, -2).path, face.crease, 0.25),
        line(outline),
        *_eye(face, -1),
        *_eye(face, 1),
        *_nose(face),
        *_mouth(face),
    ]
    if face.old:
        crows_feet = "M23 2C24 2 26 3 27 4.5M22.5 4C24 5 25 6 25.5 8M8 6.5C12 9 17 8.5 20.5 5.5"
        art.append(brush(pair(crows_feet + "M9 15C13 18 15.5 23 15.5 29"), 0.9, face.crease, 0.8))
        art.append(
            brush("M-14 -19C-6 -21.5 6 -21.5 14 -19M-10 -24C-4 -26 4 -26 10 -24", 0.9, face.crease, 0.7)
        )
    return art


def _eye(face: Face, side: int) -> Art:
    top, bottom = -5.6 * face.lids, 4.6 - face.smile * 0.35
    lid = f"M6 1.6C8 {top + 0.6} 17 {top} 21 0.2"
    white = f"{lid}C17.5 {bottom} 10.5 {bottom + 0.4} 6 1.6Z"
    x = 13.2 - side * face.turn * 0.14  # whichever way the head turns, the eyes stay on us
    inner = -9 + face.frown
    brow = f"M4.5 {inner}C11 {inner - 3} 18 -14.5 25 {-7.5 - face.frown * 0.6}"
    art = [
        flat(f"M4.5 2C4 -8 19 -10 23 0C17 {top} 9 {top} 4.5 2Z", face.crease, 0.26),
        flat(white, "#fffaf2"),
        flat(within(oval(x, -0.3, 4), white), face.iris),
        flat(within(oval(x, -0.3, 2.1), white), "#140c0c"),
        flat(oval(x + side * 1.4, -1.4, 0.95), "#ffffff"),
        line(white, INK if face.woman and not face.old else face.crease, 0.55),
        brush(f"M5.5 2C8 {top + 0.2} 17 {top - 0.5} 22 0.8", 2.1 if face.woman else 1.7),
        brush(f"M7 -3.5C10 {top - 2} 17 {top - 2} 21 -3.5", 0.7, face.crease),
        brush(brow, face.brow, darker(face.hair, 0.3 if face.hair in (WHITE, GREY) else 0.1)),
    ]
    if face.woman and not face.old:
        art.append(flat("M17 -3C20 -1.5 22.5 -1.8 25 -3.4C24 -0.5 22 0.8 19.5 1Z", INK))
    return bent(art, lambda u, v: (side * u, v))


def _nose(face: Face) -> Art:
    art = [
        flat(
            "M-4 -5C-2 3 -3 9 -6 14C-7 18 -3 21 1 21L5 18.5C0 19 -2.5 17 -2 13C-0.5 6 -1 0 -4 -5Z",
            face.crease,
            0.3,
        ),
        brush("M3.2 0C3 6 5 10 6.2 13.5", 0.9, face.crease),
        brush(pair("M5.2 12.5C8 14.5 8 17.5 5.2 18.2"), 1.1, face.crease),
        brush(
            "M-5 17C-2.5 17.5 -1.5 19.8 1 19.4M0 19.5C2.5 19.6 3 17.2 5.3 17", 1.3, darker(face.crease, 0.35)
        ),
        flat(oval(1.5, 14.2, 1.8, 1.3), "#ffffff", 0.35),
    ]
    width = face.nose * (0.78 if face.woman else 1.05)
    length = 0.92 if face.woman else 0.75 + face.nose * 0.27
    return bent(art, lambda x, y: (x * width + face.turn * 0.018 * max(y, 0), y * length))


def _mouth(face: Face) -> Art:
    width, corner = 8.8 + face.smile * 0.7, -face.smile
    gap = 4.2 if face.teeth else 0.9
    lips = face.lips if face.woman else mixed(face.skin, "#a5453a", 0.5)
    upper, lower = (3.6, 5.2) if face.woman and not face.old else (2, 3.6)
    outline = whole(
        f"M0 {1.2 - upper}C2.5 {-upper - 0.6} 5 -1.4 {width} {corner}C7 {gap + 2} 4.5 {gap + lower - 0.6} 0 "
        f"{gap + lower - 0.6}"
    )
    art = [flat(outline, lips), flat(oval(1, gap + 2.1, 2.8, 0.7), "#ffffff", 0.3)]
    if face.teeth:
        opening = whole(f"M0 0.2C3 0.2 6 -0.4 {width} {corner}C7 3 4 {gap} 0 {gap}")
        art += [flat(opening, "#fffaf2"), line(opening, darker(lips, 0.45), 0.6)]
    else:
        art.append(brush(f"M{-width - 1} {corner}C-4 1.7 4 1.7 {width + 1} {corner}", 1.2, darker(lips, 0.6)))
    dimple = (
        f"M{width - 0.3} {corner - 1.6}C{width + 1} {corner - 1.2} {width + 1.6} {corner} {width + 1.8} 0"
    )
    art.append(brush(pair(dimple), 0.7, face.crease))
    art.append(brush(f"M-4 {gap + 7}C-2 {gap + 6.2} 2 {gap + 6.2} 4 {gap + 7}", 1.1, face.crease, 0.5))
    return bent(art, lambda x, y: (x, y + (26.5 if face.woman else 29) + face.chin * 0.3))


_MOUSTACHES = {
    "handlebar": "M0 21.5C6 17 12 21 18 22C23 23 27 20 28 14C32 24 24 31 15 29.5C9 28.5 4 27.5 0 25.5",
    "full": "M0 21C6 18 14 21 18 26C19.5 28 20 30 20 32C13 29.5 6 29 0 26.5",
    "flowing": "M0 21.5C7 17 14 22 19 26C23 29 28 29 32 25C31 35 20 37 12 31C8 28.5 4 28 0 25.5",
    "pencil": "M0 23.5C4 20.5 10 23.5 14 24C17 24.4 19 23 20.5 20.5C20 28 9 27.5 0 25.6",
    "trim": "M0 22.5C5 20.5 12 22 14.5 27.5C10 26 5 26.3 0 25.8",
}
# The outer edge of each beard from the ear to the axis, and the y of its tip.
_BEARDS = {
    "long": ("C35 18 37 36 31 52C27 66 14 80 0 88", 88),
    "round": ("C36 16 37 36 29 50C22 62 10 66 0 66", 66),
    "forked": ("C34 18 34 36 29 50C25 62 20 73 11 82C8 76 3 72 0 66", 72),
    "pointed": ("C32 18 31 34 22 47C15 58 6 66 0 80", 78),
    "short": ("C31 12 30 24 26 32C21 42 12 49 0 49", 0),
}


def moustache(style: str, colour: str) -> Art:
    outline = whole(_MOUSTACHES[style])
    strands = brush(pair("M2 23C6 21 10 24 16 25.5M4 25C8 25 11 27.5 17 28"), 0.8, _strand(colour))
    return [inked(outline, colour, 0.9), flat(within(strands.path, outline), strands.fill)]


def beard(style: str, colour: str) -> Art:
    edge, tip = _BEARDS[style]
    cheek = "M0 37C6 37 10 34 12 27C20 26 26 16 26 -4L29.5 -6"
    outline = whole(cheek + edge)
    art = [flat(outline, colour), shadow(outline, 5, -3, 0.14)]
    if tip:
        locks = "".join(
            f"M{x} {42 - x * x / 42}C{x + 7} {50 - x * 0.4} {x * 0.75 - 2} {tip - 16 - x * 0.5} {x * 0.62} "
            f"{tip - 3 - x * 0.75}"
            for x in (2, 8, 14, 20, 26)
        )
        art.append(flat(within(brush(pair(locks), 1.3).path, outline), _strand(colour)))
    return [*art, line(outline, INK, 1)]


def stubble(colour: str) -> Art:
    outline = whole("M0 21C7 20 12 22 15 23C22 21 27 12 29 4C29 14 28 21 26 26C22 36 13 45 0 45")
    return [flat(outline, colour, 0.15)]


def _strand(colour: str) -> str:
    return darker(colour, 0.3) if colour in (WHITE, GREY) else lighter(colour, 0.22)
