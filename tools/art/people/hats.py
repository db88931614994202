"""Caps, scarves, spectacles and ear studs."""

from tools.art.paths import along, at, crescent, oval, pair, scattered, whole, within
from tools.art.people.clothes import BLOSSOM
from tools.art.people.hair import Style, drawn_back, temples
from tools.art.svg import INK, Art, brush, darker, flat, inked, lighter, line, shadow

ROUND_LENS = oval(14, 0.5, 11, 10.5)
SQUARE_LENS = "M4 -4C4 -9.5 25 -10 25 -4C25.5 5 22 10 14.5 10C8 10 3.6 5 4 -4Z"
READING_LENS = "M4 7L24 6C24 13 20 16.5 14 16.5C8 16.5 4 13 4 7Z"


def spectacles(lens: str, colour: str, width: float, level: float = -2) -> Art:
    """Their bridge and arms lie at the height level."""
    glint = within("M24 -12L27 -12L18 16L15 16Z", lens)
    arms = pair(f"M25 {level}L30 -3") + f"M-3.6 {level}Q0 {level - 3} 3.6 {level}"
    return [
        flat(pair(lens), "#e8f4ff", 0.08),
        flat(glint + at(glint, -29, 0), "#ffffff", 0.18),
        line(pair(lens) + arms, colour, width),
    ]


def studs(colour: str) -> Art:
    return [inked(pair(oval(30.5, 16.5, 2.6)), colour, 0.6)]


def flat_cap(cloth: str, hair: str) -> Style:
    crown = "M-32 -19C-44 -28 -38 -46 -20 -53C-4 -59 20 -57 32 -47C42 -39 42 -27 32 -19Q0 -36 -32 -19Z"
    peak = "M-32 -19C-26 -38 26 -39 33 -19C22 -24 -18 -26 -32 -19Z"
    return Style(
        [
            *temples(hair),
            flat(whole("M0 -19Q16 -19 28.5 -14L28.5 -24L0 -28"), "#7d3420", 0.26),
            inked(crown, cloth, 1.3),
            flat(scattered("M-2 1L0 -1.4L2 1L0 0Z", crown, 6.5), lighter(cloth, 0.3)),
            shadow(crown, 5, -3),
            brush("M-34 -30C-22 -45 22 -46 36 -31", 1.4, darker(cloth, 0.5)),
            inked(peak, darker(cloth, 0.22), 1.2),
            inked(oval(1, -56, 4, 2), darker(cloth, 0.2), 0.9),
        ]
    )


def hijab(cloth: str, band: str, trim: str) -> Style:
    fold = darker(cloth, 0.26)
    hood = whole("M0 -55C25 -55 39 -38 39 -10C39 10 39 26 33 40C26 52 12 57 0 57")
    drape = "M-33 30C-36 44 -44 52 -48 60C-38 78 -10 92 12 94C30 86 44 72 48 59C42 52 36 44 33 30Z"
    folds = (
        "M36 44C28 66 -4 72 -34 56M42 56C30 80 0 82 -30 70M40 68C32 80 22 86 10 89M-38 56C-30 70 -16 80 0 86"
    )
    opening = "M0 -33C13 -31 25 -21 27.5 -6C28.4 -2 29 1 30 4"
    hem = whole(opening + "C34 4 37 -4 36 -14C33 -40 16 -50 0 -50")
    return Style(
        [
            flat(whole("M0 -23C10 -23 20 -20 26 -12L22 -28L0 -34"), "#7d3420", 0.2),
            inked(whole("M0 -26C9 -26 18 -24 24 -18L20 -30L0 -37"), band, 0.8),
            flat(hem, cloth),
            line(pair(opening), INK, 1.1),
            flat(pair(along(oval(0, 0, 1.15), "M0 -37.5C16 -35 30 -23 32.5 4", 10)), trim),
            brush(pair("M3 -45C20 -43 34 -28 36 0"), 1.2, fold),
        ],
        on_shoulders=[
            inked(drape, cloth),
            flat(crescent(drape, 6, -4), fold, 0.45),
            brush(folds, 1.8, fold),
            flat(along(oval(0, 0, 1.15), "M-44 61C-34 76 -10 88 12 90.5C28 83 40 71 44 60", 22), trim),
            inked(hood, cloth),
            flat(crescent(hood, 4, -3), fold, 0.45),
            brush("M35 20C32 42 14 54 -12 52M-35 18C-33 34 -24 46 -10 49", 1.6, fold),
        ],
    )


def kerchief(cloth: str, flower: str, hair: str) -> Style:
    """Worn far back on the head and knotted behind, with a crocheted edge."""
    edge = "M-35 2C-38 -30 -20 -42 0 -42C20 -42 38 -30 35 2"
    cover = edge + "C46 -14 42 -57 0 -58C-42 -57 -46 -14 -35 2Z"
    ends = "M26 4C42 6 50 22 50 42C40 38 32 30 26 18ZM22 14C34 22 40 38 37 54C28 46 22 36 20 24Z"
    return Style(
        [
            *drawn_back(hair),
            inked(along(oval(0, 0, 2.3), edge, 25), "#fffdf6", 0.5),
            inked(cover, cloth),
            flat(
                along(BLOSSOM, "M-38 -12C-39 -38 -20 -50 0 -50C20 -50 39 -38 38 -12", 11),
                flower,
            ),
        ],
        [inked(ends, darker(cloth, 0.12)), flat(at(BLOSSOM, 42, 27) + at(BLOSSOM, 32, 40), flower)],
    )
