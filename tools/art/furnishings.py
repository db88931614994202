"""What stands and hangs in the coffee house."""

from random import Random

from tools.art.attributes import LEAF
from tools.art.headwear import HEART, JASMINE
from tools.art.paths import along, at, box, oval, pair, points, star, whole
from tools.art.svg import (
    BRASS,
    IVORY,
    RED,
    Art,
    Gradient,
    bent,
    brush,
    flat,
    inked,
    line,
    put,
)

_METAL = Gradient(("#6f4a1a", "#e9c36e", "#b9862f", "#5a3a14"), (1, 0))


def lantern(x: float, y: float, scale: float) -> Art:
    flame = Gradient(("#fffbe2", "#ffd069", "#f08f2a"), None)
    lid = whole("M0 -74C4 -62 30 -60 32 -36L0 -36")
    holes = along(oval(0, 0, 1.9), "M-27 -42L27 -42", 7) + along(oval(0, 0, 1.7), "M-19 -51L19 -51", 5)
    art = [
        flat(oval(0, 6, 150), Gradient(("#ffc060/.6", "#ffa640/.24", "#ff9030/.07", "#ff9030/0"), None)),
        line(f"M0 {-y / scale}L0 -82", "#1a0f0a", 3),
        flat(along(oval(0, 0, 4.6, 2.6), f"M0 {-y / scale}L0 -86", round(y / scale / 13)), "#94692a"),
        line(oval(0, -80, 6), BRASS, 2.4),
        flat(
            lid + whole("M0 -30L36 -30L28 42L0 42") + whole("M0 42L33 42L33 48C18 52 8 60 4 68L0 82"), _METAL
        ),
        flat(whole("M0 -37L40 -37L42 -30L0 -30"), "#8a6026"),
        flat(holes, "#ffe9a8"),
        flat(whole("M0 -25C6 -19 13 -16 13 -6L11 37L0 37"), flame),
        flat(pair("M18 -8L25 -23L30 -8L25 37L16 37Z"), Gradient(("#f7a53c", "#ffd67a", "#e0642a"))),
        line(star(0, 4, 11) + "M0 -24L0 -7M0 15L0 37" + pair("M18 4L28 14M28 4L17 14"), "#8a5218", 1.3),
    ]
    return put(art, x, y, scale)


def vine(course: str, count: int, random: Random) -> Art:
    """Jasmine, the flower of Damascus."""

    def strewn(motif: str, copies: int, spread: float) -> str:
        spots = points(along("M0 0", course, copies))
        return "".join(
            at(
                motif,
                x + random.gauss(0, spread),
                y + random.gauss(0, spread),
                random.uniform(0.7, 1.2),
                turn,
            )
            for x, y, turn in ((*spot, random.uniform(70, 290)) for spot in spots)
        )

    return [
        line(course, "#1d2a16", 2.5),
        flat(strewn(at(LEAF, 0, 0, 1.5), count, 11), "#17301f"),
        flat(strewn(at(LEAF, 0, 0, 1.2), count, 9), "#35602f"),
        flat(strewn(JASMINE, count // 3, 12), "#f6ecd2"),
    ]


def inlaid_table(x: float, y: float, scale: float) -> Art:
    """An eight-sided table of walnut and mother-of-pearl under a brass tray, its top at (x, y)."""
    front = "M-46 8L46 8L46 176L32 176L32 140C32 116 10 116 0 100C-10 116 -32 116 -32 140L-32 176L-46 176Z"
    flank = "M46 8L102 0L102 158L92 161L92 130C92 110 80 112 75 98C68 116 57 120 57 140L57 173L46 176Z"
    pearl = star(0, 56, 27, 0.55) + along("M-5 0L0 -4L5 0L0 4Z", "M-42 90L42 90", 7)
    flank_pearl = "M75 26L90 51L75 80L60 55Z" + along("M-4 0L0 -4L4 0L0 4Z", "M51 89L98 79", 5)
    art = [
        flat(oval(0, 166, 140, 24), "#000000", 0.45),
        flat(box(-94, 60, 188, 92), "#120a07"),
        inked(pair(flank), "#3d2213"),
        inked(front, "#5a331a"),
        flat(pair(flank_pearl), "#a8946f"),
        flat(pearl, "#e6d5ae"),
        flat(star(0, 56, 10), "#7a1f2b"),
        line(box(-38, 26, 76, 58), "#c99a48", 1.2),
        inked(oval(0, 5, 132, 23), "#7a5218"),
        inked(oval(0, 0, 132, 23), Gradient(("#8a6026", "#e9c36e", "#a67a2e"), (1, 0))),
        line(oval(0, 0, 116, 18) + oval(0, 0, 78, 11), "#7a5218", 1.2),
    ]
    return put(art, x, y, scale)


def narghile() -> Art:
    vase = whole("M0 -112L11 -112C10 -84 46 -72 46 -34C46 -14 34 -4 26 0L0 0")
    stem = whole(
        "M0 -262L5 -262L5 -240C14 -234 14 -224 5 -218L5 -200C18 -190 16 -172 5 -164L5 -146"
        "C12 -142 18 -130 14 -110L0 -110"
    )
    hose = "M12 -128C70 -170 104 -96 84 -44C70 -6 120 4 126 -50"
    return [
        flat(oval(10, 0, 70, 11), "#000000", 0.45),
        brush("M0 -304C-30 -340 26 -360 -4 -410M6 -308C30 -350 -6 -380 22 -440", 7, "#f0dcc0", 0.14),
        line(hose, "#1a0c0a", 10),
        line(hose, "#8c2430", 7),
        flat(along(box(-1, -3.5, 2, 7), hose, 22), BRASS),
        inked(at(whole("M0 -62L2.5 -60L6 -10L4 0L0 0"), 126, -48, 1, 4), _METAL),
        inked(vase, Gradient(("#0b3438", "#23888a", "#0f4a50"), (1, 0))),
        flat(along(star(0, 0, 6.5, 0.55), "M-42 -40C-16 -30 16 -30 42 -40", 5), BRASS),
        line("M-40 -55C-14 -46 14 -46 40 -55M-43 -22C-14 -13 14 -13 43 -22", BRASS, 1.6),
        inked(stem, _METAL),
        inked(oval(0, -262, 40, 6), _METAL),
        inked(whole("M0 -296L15 -296C15 -282 6 -280 6 -265L0 -265"), "#9c4a2a"),
        flat(pair(oval(5, -299, 5.5, 3.6)), "#ff8a3c"),
    ]


def cards() -> Art:
    """A few cards fanned out on a tray."""
    face = whole("M0 -64L20 -64Q23 -64 23 -61L23 -3Q23 0 20 0L0 0")
    card = [inked(face, IVORY, 0.9), flat(at(HEART, 0, -32, 2.5), RED)]
    fan = [shape for x, turn in ((-16, -24), (0, 0), (16, 24)) for shape in put(card, x, 0, 1, turn)]
    return bent(fan, lambda x, y: (x, y * 0.36))
