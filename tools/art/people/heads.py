"""What stays the same in a head whatever its owner feels: its outline, ears, nose and years."""

from dataclasses import dataclass

from tools.art.paths import crescent, oval, pair, points, whole, within
from tools.art.svg import INK, Art, Gradient, bent, brush, darker, flat, inked, line, mixed

# Each jaw runs from the temple to the chin.
OVAL = "C29.5 4 28.5 15 24.5 24C20 34 9 42 0 42"
POINTED = "C30 3 29.5 12 25 22C20 32 8 42 0 42"
YOUNG = "C29.5 2 29.5 12 26 21C21.5 32 10 40.5 0 40.5"
ROUND = "C30.5 0 32.5 13 29 24C25 36 12 42.5 0 42.5"
SOFT = "C30 0 31 10 30 18C29.5 27 25 34 17 38C12 42 7 43 0 43"
LEAN = "C29.5 2 28.5 10 26.5 18C25 30 14 44 0 44.5"
FIRM = "C29.5 4 29 17 26 27C22 37 12 45 0 45"
SQUARE = "C29.5 4 29.5 17 27.5 28C24 35 15 44 9 45.5L0 46"
LONG = "C29 6 28 20 25 31C21 41 10 48 0 48"
HEAVY = "C31 0 35 15 33.5 27C32 41 16 48 0 48"


@dataclass(frozen=True)
class Head:
    skin: str
    jaw: str
    age: int
    brow_colour: str
    brow: float = 3.6  # thickness
    iris: str = "#5a3318"
    eyes: float = 1  # size
    lids: float = 1  # how far the eyes are open at rest
    slant: float = 0  # lifts the outer corners of the eyes
    nose: tuple[float, float] = (1, 1)  # width and length
    ears: float = 1  # size; 0 when they are covered
    lipstick: str | None = None
    lashes: bool = False
    turn: float = 3  # how far the nose swings to our right

    @property
    def crease(self) -> str:
        return mixed(self.skin, "#6e2a18", 0.62)

    @property
    def chin(self) -> float:
        return points(self.jaw)[-1][1]

    @property
    def outline(self) -> str:
        return whole("M0 -45C18 -45 29 -31 29 -10" + self.jaw)


def turned(art: Art, head: Head) -> Art:
    return bent(art, lambda x, y: (x + head.turn * max(0, 1 - (x / 31) ** 2), y))


def skull(head: Head) -> Art:
    blush = Gradient((f"#e2574c/{0.42 if head.lipstick or head.age < 20 else 0.26}", "#e2574c/0"), None)
    cheeks = [flat(oval(x, 15, 11, 9), blush) for x in (-17, 17)]
    return [
        *_ears(head),
        flat(head.outline, head.skin),
        flat(oval(6, -14, 22, 20), Gradient(("#fff6e0/.4", "#fff6e0/0"), None)),
        flat(crescent(head.outline, 6, -2.5), head.crease, 0.26),
        *turned([*cheeks, *_years(head), *_nose(head)], head),
        line(head.outline, INK, 1.3),
    ]


def neck(head: Head) -> Art:
    outline = whole("M0 20L14.5 20L14.5 42C15 51 21 54 32 57L26 90L0 90")
    return [
        inked(outline, head.skin),
        flat(within(oval(-2, 30, 25, head.chin - 21), outline), head.crease, 0.42),
        brush(pair("M4 63C7 60.5 11 60 17 60.5"), 1, head.crease, 0.5),
    ]


def _ears(head: Head) -> Art:
    art = [
        inked(pair("M27 -1C32 -8 38 -3 36 5C35 11 32 17 26 16Z"), mixed(head.skin, "#c8553f", 0.2)),
        brush(pair("M31 1.5C34.5 -2 34.5 5 30.5 10"), 1.4, head.crease),
    ]
    size = head.ears
    return (
        bent(art, lambda x, y: (x + (x - 27 * x / abs(x)) * (size - 1), 6 + (y - 6) * size)) if size else []
    )


def _nose(head: Head) -> Art:
    art = [
        flat(
            "M-4.5 -6C-2 2 -3 8 -6.5 13C-8 18 -3 21.5 1 21.5L5 18.5C0 19 -3 17 -2.4 13C-.5 6 -1 0 -4.5 -6Z",
            head.crease,
            0.3,
        ),
        flat(oval(0.5, 14.5, 6, 5), Gradient(("#e2574c/.3", "#e2574c/0"), None)),
        brush(pair("M5.2 12C8.4 14 8.4 17.5 5.2 18.2"), 1.3, head.crease),
        brush("M-5.5 16.6C-2 20.4 2 20.4 5.5 16.6", 1.7, darker(head.crease, 0.35)),
        flat(oval(1.6, 13.6, 1.9, 1.4), "#ffffff", 0.4),
    ]
    if not head.lipstick:
        art.append(brush("M3.2 0C3 5 4.4 9 5.8 12.5", 1, head.crease))
    width, length = head.nose
    return bent(art, lambda x, y: (x * width + head.turn * 0.02 * max(y, 0), y * length))


def _years(head: Head) -> Art:
    lines_from_age = {
        45: pair("M9.5 15C13.5 18 16.5 22 17 28M8.5 7.5C12 10 17 9.5 21 6.5"),
        58: pair("M23.5 2C25 2 26 2.6 27.4 4M23 4.4C24.4 5.4 25.4 6.6 26 8.6")
        + "M-13 -21C-6 -23.5 6 -23.5 13 -21",
        70: pair("M20 16C23 19 23.6 24 22 29M15 31C15 33.6 14.4 36 13 38")
        + "M-10 -25.5C-4 -27.5 4 -27.5 10 -25.5",
    }
    return [brush(lines, 1, head.crease, 0.7) for age, lines in lines_from_age.items() if head.age >= age]
