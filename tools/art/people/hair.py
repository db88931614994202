"""Hair, beards, and what is worn on the head. A style has a part behind the body and a part over the face."""

from dataclasses import dataclass, field

from tools.art.paths import along, at, crescent, merged, oval, pair, whole, within
from tools.art.svg import INK, Art, brush, darker, flat, inked, lighter, line, mixed

SOOT, SILVER = "#2c2128", "#cfd0d6"
_FOREHEAD = whole("M0 -45C18 -45 29 -31 29 -10L28.5 10L0 10")
_COIL = "M-4 1C-4 -5 4 -5 4 0"


@dataclass(frozen=True)
class Style:
    front: Art
    behind: Art = field(default_factory=list)
    on_shoulders: Art = field(default_factory=list)


def locks(outline: str, colour: str, strands: str, width: float = 1.7) -> Art:
    """A mass of hair. The lanterns catch its edge, so that dark hair stands out from a dark room."""
    pale = int(colour[1:3], 16) > 0x90
    strand = darker(colour, 0.24) if pale else mixed(colour, "#c89a78", 0.3)
    return [
        flat(outline, colour),
        flat(crescent(outline, -2.4, 2), "#ffffff" if pale else "#e0a060", 0.34),
        brush(strands, width * (0.7 if pale else 1), strand),
        line(outline, INK, 1.1),
    ]


def fringe(outline: str, colour: str, strands: str) -> Art:
    """Locks that throw their shadow on the forehead."""
    return [flat(within(at(outline, -0.6, 3), _FOREHEAD), "#7d3420", 0.22), *locks(outline, colour, strands)]


def tousled(colour: str) -> Style:
    outline = (
        "M-28 4C-33 -4 -36 -14 -35 -24L-41 -25C-37 -30 -35 -34 -33 -39L-37 -44C-30 -45 -26 -50 -19 -52"
        "L-20 -58C-12 -55 -6 -57 0 -56L6 -63C8 -59 11 -56 16 -55L26 -57C25 -53 27 -48 31 -44L39 -42"
        "C35 -38 36 -32 36 -26C36 -14 33 -4 28 4L26.5 -12L23 -22L21 -17C16 -20 13 -24 11 -28L8 -19"
        "C3 -21 -1 -25 -3 -29L-8 -20C-11 -22 -13 -25 -14 -28C-17 -23 -21 -19 -26 -16Z"
    )
    strands = (
        "M-6 -50C2 -46 7 -38 8 -27M4 -52C14 -48 20 -38 21 -26M-10 -48C-8 -42 -7 -35 -8 -27"
        "M-16 -46C-22 -41 -25 -33 -26 -24M18 -49C26 -43 31 -34 31 -22"
    )
    return Style(fringe(outline, colour, strands))


def pompadour(colour: str) -> Style:
    fade = pair("M22 -30L30 -34C33 -22 32 -6 29 8L26.5 7C27 -4 26 -14 22 -20Z")
    outline = (
        "M-25 -24C-34 -28 -33 -42 -26 -48C-24 -60 -8 -68 8 -68C22 -70 36 -64 38 -55L33 -54"
        "C37 -44 33 -30 25 -24C20 -31 12 -31 5 -28C-6 -31 -18 -32 -25 -24Z"
    )
    strands = (
        "M-19 -34C-22 -50 -6 -62 16 -64M-10 -34C-12 -48 4 -59 29 -60M0 -33C0 -45 12 -53 29 -53"
        "M10 -34C12 -42 20 -46 30 -46"
    )
    return Style([inked(fade, mixed(colour, "#c9a07c", 0.36), 0.9), *fringe(outline, colour, strands)])


def side_parted(colour: str) -> Style:
    outline = (
        "M-28 6C-34 -8 -36 -26 -30 -37C-28 -44 -22 -48 -16 -48C-6 -57 18 -57 27 -45C37 -37 35 -12 28 6L26 5"
        "C27 -6 25 -16 22 -24C10 -22 -6 -26 -15 -32C-24 -26 -26 -10 -26 5Z"
    )
    strands = (
        "M-14 -42C-4 -51 12 -52 22 -45M-12 -37C0 -44 16 -44 28 -35M-4 -32C8 -35 20 -33 29 -25"
        "M-20 -39C-26 -34 -30 -24 -30 -14"
    )
    return Style(fringe(outline, colour, strands))


def swept_back(colour: str) -> Style:
    outline = whole(
        "M0 -54C14 -55 25 -49 29 -41C37 -32 35 -12 28.5 6L26 5C27 -5 26 -13 23 -20C24 -27 22 -33 17 -34"
        "C11 -35 6 -32 0 -31"
    )
    strands = pair("M2 -34C2 -42 5 -48 9 -52M11 -37C12 -43 15 -47 19 -48M22 -36C23 -39 24 -41 26 -42")
    return Style(fringe(outline, colour, strands + pair("M26 -18C29 -22 30 -28 30 -33")))


def cropped(colour: str) -> Style:
    outline = whole(
        "M0 -51C20 -51 32 -40 32 -22C32 -12 31 -4 28.6 5L26.6 4L26 -12L22 -18L21 -27Q10 -29 0 -29"
    )
    return Style(locks(outline, colour, along(at(_COIL, 0, 0, 0.5), "M-24 -32C-14 -50 14 -50 24 -32", 7), 1))


def curly(colour: str) -> Style:
    rim, hairline = "M-28 -13C-40 -62 40 -62 28 -13", "M-25 -24C-14 -37 14 -37 25 -24"
    outline = merged(
        along(oval(0, 0, 7.5), rim, 11) + along(oval(0, 0, 6.5), hairline, 6) + oval(0, -39, 25, 11)
    )
    sideburns = inked(pair("M24 -20L31 -20C32 -10 31 -2 29 6L26.5 6Z"), colour, 0.9)
    return Style([sideburns, *fringe(outline, colour, along(_COIL, rim, 11) + along(_COIL, hairline, 6))])


def ringlets(colour: str) -> Style:
    rim = "M-28 40C-60 20 -48 -52 0 -51C48 -52 60 20 28 40"
    cloud = merged(along(oval(0, 0, 10), rim, 19) + oval(0, -2, 42, 47))
    hairline = "M-31 8C-32 -22 -14 -30 -6 -35C8 -30 32 -26 31 8"
    front = merged(along(oval(0, 0, 6), hairline, 14))
    return Style(
        [
            flat(within(at(front, 0, 3), _FOREHEAD), "#7d3420", 0.22),
            flat(front + whole("M0 -48C20 -48 36 -36 36 -6L28 -10L20 -25L0 -33"), colour),
            brush(along(at(_COIL, 0, 0, 0.8), hairline, 14), 1.3, mixed(colour, "#c89a78", 0.3)),
        ],
        locks(cloud, colour, along(at(_COIL, 0, 0, 1.2), rim, 19)),
    )


def _parted(colour: str, x: float, end: float = 15) -> Art:
    """Locks that frame the face from a parting at x down to the height end."""
    outline = (
        f"M{x} -32C{x + 6} -22 22 -22 26 -7Q28 {end - 12} 27.5 {end}C37 {end - 9} 38 -18 33 -30"
        f"C27 -46 12 -51 0 -51C-12 -51 -27 -46 -33 -30C-38 -18 -37 {end - 9} -27.5 {end}"
        f"Q-28 {end - 12} -26 -7C-23 -20 {x - 6} -22 {x} -32Z"
    )
    strands = "".join(
        f"M{x + 3 * s} -35C{x + 10 * s} -27 {26 * s} -27 {30 * s} -9"
        f"M{x + 3 * s} -41C{x + 14 * s} -39 {29 * s} -34 {33 * s} -17"
        f"M{x + 2 * s} -46C{x + 8 * s} -48 {19 * s} -45 {26 * s} -37"
        for s in (-1, 1)
    )
    return fringe(outline, colour, strands)


def flowing(colour: str) -> Style:
    mass = whole("M0 -52C24 -52 38 -36 39 -10C40 8 47 16 45 30C44 42 51 50 46 64L0 64")
    waves = "M37 8C37 18 43 24 40 38M38 38C38 46 45 52 42 60M30 26C33 38 29 48 34 58"
    tress = (
        "M-26 -4C-28 14 -22 30 -24 44C-26 56 -18 66 -27 86C-29 78 -44 76 -44 60"
        "C-44 48 -49 40 -44 26C-40 14 -41 2 -39 -12C-38 -26 -32 -40 -20 -46Z"
    )
    strands = "M-32 6C-34 24 -27 38 -30 54M-38 22C-42 40 -34 50 -38 64M-29 56C-27 64 -25 70 -28 78"
    return Style(_parted(colour, -9), locks(mass, darker(colour, 0.15), waves), locks(tress, colour, strands))


def bun(colour: str) -> Style:
    knot = locks(oval(-9, -54, 18, 15), colour, "M-23 -54C-19 -66 -4 -68 4 -58M-16 -52C-13 -60 -6 -61 -1 -54")
    wisps = brush("M-27 -6C-32 6 -24 14 -29 26M27 -6C31 4 25 12 28 21", 2.2, colour)
    return Style([*_parted(colour, 8, 2), wisps], knot)


def bob(colour: str) -> Style:
    mass = whole("M0 -52C26 -52 39 -34 40 -8C40 10 46 26 38 39C32 47 20 46 0 43")
    strands = pair("M36 0C37 12 41 24 35 37M31 16C33 24 32 34 26 41")
    return Style(_parted(colour, -7), locks(mass, darker(colour, 0.1), strands))


def pixie(colour: str) -> Style:
    outline = (
        "M-28 8C-36 -2 -39 -20 -34 -33C-31 -48 -14 -58 4 -56C14 -57 22 -52 25 -46C37 -42 39 -14 28 8"
        "C28 -6 25 -22 15 -32C8 -22 -8 -24 -17 -19C-24 -15 -27 -4 -28 8Z"
    )
    strands = (
        "M13 -37C2 -28 -22 -32 -30 -10M14 -43C0 -39 -24 -42 -33 -22M14 -49C2 -52 -16 -50 -26 -39"
        "M20 -38C28 -30 31 -20 31 -8M23 -43C30 -39 33 -32 34 -24"
    )
    return Style(fringe(outline, colour, strands))


def waved(colour: str) -> Style:
    rim = "M-28 22C-50 4 -40 -48 0 -46C40 -48 50 4 28 22"
    mass = merged(along(oval(0, 0, 12), rim, 11) + oval(0, -8, 36, 38))
    front = (
        "M-28 6C-36 -6 -36 -24 -28 -36C-24 -44 -16 -46 -11 -43C-4 -58 22 -54 28 -40C38 -30 36 -8 28 6"
        "C29 -4 24 -8 25 -16C16 -16 14 -26 6 -26C-2 -26 -6 -28 -11 -32"
        "C-16 -24 -26 -24 -25 -14C-25 -8 -29 -4 -28 6Z"
    )
    strands = (
        "M-8 -37C0 -52 18 -46 23 -37M-5 -33C8 -42 16 -26 28 -26M-14 -37C-22 -38 -24 -28 -31 -22"
        "M12 -29C18 -22 28 -22 31 -10"
    )
    return Style(fringe(front, colour, strands), locks(mass, colour, along(at(_COIL, 0, -2, 1.5), rim, 11)))


def receding(colour: str) -> Art:
    tuft = "M19 -37C29 -36 36 -26 35 -14C35 -8 32 -2 29 6L26.5 5C27 -5 26 -12 24 -18C25 -25 23 -32 19 -37Z"
    return [
        flat(oval(5, -33, 10, 4), "#ffffff", 0.25),
        inked(pair(tuft), colour, 1),
        brush(pair("M26 -30C31 -26 33 -19 32 -12M27 -20C29 -16 30 -10 29 -4"), 0.9, darker(colour, 0.3)),
    ]


def temples(colour: str) -> Art:
    """All that shows under a hat."""
    outline = pair("M21 -27L29 -27C35 -18 33 -6 29 7L26.5 7C27 -4 25 -14 21 -27Z")
    return [inked(outline, colour, 0.9), brush(pair("M27 -20C30 -15 30 -8 29 -2"), 1, lighter(colour, 0.4))]


def drawn_back(colour: str) -> Art:
    return _parted(colour, 0, 4)
