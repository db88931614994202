"""Round portraits, 200 across."""

from dataclasses import replace

from tools.art import headwear as wear
from tools.art.faces import (
    BLACK,
    BROWN,
    CHESTNUT,
    FAIR,
    GREY,
    OLIVE,
    WHEAT,
    WHITE,
    Face,
    beard,
    ears,
    features,
    glasses,
    moustache,
    neck,
    turned,
)
from tools.art.paths import along, oval, pair, points, star, whole, within
from tools.art.svg import (
    BRASS,
    GOLD,
    IVORY,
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

_DISC = oval(100, 100, 96.5)


def _shoulders(colour: str, neckline: str = "M0 64C8 64 15 58 17 49") -> Art:
    outline = whole(neckline + "C28 57 50 56 60 70C66 80 68 95 68 110L0 110")
    return [inked(outline, colour), shadow(outline, 9, 0, 0.18)]


def _collar(colour: str) -> Art:
    return [inked(pair("M0 64C7 60 13 54 15.5 45L21 52C20 60 17 68 13 73Z"), colour, 1)]


def _jacket(colour: str, shirt: str, tie: str | None = None) -> Art:
    front = "M20 51C30 57 52 56 61 70C67 80 69 95 69 110L3 110C14 90 22 72 20 51Z"
    lapel = "M20 51L30 57L33 68L27 71L31 77L10 106L6 104C15 88 22 70 20 51Z"
    knot = [inked(whole("M0 63L5 67L3 73L7 100L0 108"), tie, 1)] if tie else []
    return [
        *_shoulders(shirt),
        *knot,
        *_collar(lighter(shirt, 0.4)),
        inked(pair(front), colour),
        inked(pair(lapel), darker(colour, 0.2), 1),
    ]


def _embroidered(colour: str, thread: str) -> Art:
    return [
        *_shoulders(colour, "M0 74C9 72 17 64 20 54"),
        inked(whole("M0 74C9 72 17 64 20 54L31 58C27 74 14 84 0 87"), thread, 0.8),
        flat(pair(along(star(0, 0, 3.4, 0.5, 4), "M26 56C22 69 12 78 0 81", 5)), colour),
    ]


def _portrait(
    ground: str, face: Face, dress: Art, head: Art, behind: Art | None = None, tilt: float = 0
) -> str:
    # Heads are as large as their hats allow, since a portrait is often only 44 pixels wide.
    top = min(-50, *(y for shape in head for _, y in points(shape.path)))
    scale = 1.2 if top < -65 else 1.36
    eyes = 101 if top < -65 else 91

    def tilted(art: Art) -> Art:
        return put(put(art, 0, -40), 0, 40, 1, tilt)

    figure = [
        *tilted(behind or []),
        *neck(face),
        *dress,
        *tilted([*([] if face.woman else ears(face)), *turned([*features(face), *head], face)]),
    ]
    art = [
        flat(_DISC, Gradient((lighter(ground, 0.3), lighter(ground, 0.14), darker(ground, 0.12)), None)),
        flat(star(100, 100, 94), IVORY, 0.13),
        line(star(100, 100, 94), IVORY, 1, 0.3),
        *(
            replace(s, path=within(s.path, _DISC)) if s.fill != "none" else s
            for s in put(figure, 100, eyes, scale)
        ),
        line(_DISC, "#6f4d1c", 7),
        line(oval(100, 100, 97), BRASS, 4.6),
    ]
    return document(200, 200, art)


def portraits() -> dict[str, str]:
    hoops = [line(pair(oval(29.5, 23, 5, 6.5)), "#e8c06c", 1.8)]
    bun = [inked(oval(-12, -46, 18, 14), CHESTNUT), brush("M-25 -48C-20 -58 -6 -59 0 -52", 1.8, "#9a5c38")]
    bob = [inked(whole("M0 -50C26 -50 39 -32 39 -6C39 12 44 28 36 42C30 48 20 47 0 44"), BROWN)]
    pendant = [line("M-11 52C-8 66 8 66 11 52", BRASS, 1), inked(star(0, 65, 3.6), GOLD, 0.5)]
    return {
        "layla": _portrait(
            "#17787c",
            Face(WHEAT, BLACK, woman=True, brow=2.6, frown=0.6, lids=0.92, smile=2, lips="#b02c3c"),
            _embroidered("#9c1f33", "#e8c06c"),
            [*wear.parted(BLACK, -10), *wear.earrings(RED)],
            wear.long_hair(BLACK),
            tilt=-4,
        ),
        "abu_samer": _portrait(
            "#c9962f",
            Face(OLIVE, GREY, old=True, brow=5, jaw=3, nose=1.25, lids=0.8, smile=2.5, turn=-3),
            _jacket("#3b3440", IVORY),
            [*wear.sideburns(GREY), *moustache("handlebar", "#57535a"), *wear.tarboosh(RED, 3)],
        ),
        "nadim": _portrait(
            "#c2622e",
            Face(OLIVE, BLACK, brow=3.8, smile=3, teeth=True, jaw=-0.5, turn=-4),
            _jacket("#2c5484", IVORY),
            [*beard("short", "#33262a"), *moustache("trim", "#33262a"), *wear.quiff(BLACK)],
            tilt=3,
        ),
        "umm_khaled": _portrait(
            "#6c3a78",
            Face(
                WHEAT,
                GREY,
                woman=True,
                old=True,
                brow=2.4,
                frown=-1,
                jaw=3,
                nose=1.25,
                lids=0.78,
                smile=3,
                lips="#bf6a62",
                turn=3,
            ),
            [*_shoulders("#27405e"), *wear.scarf_back()],
            wear.scarf_front(GREY),
        ),
        "hala": _portrait(
            "#3f8a55",
            Face(
                FAIR,
                CHESTNUT,
                woman=True,
                iris="#56702f",
                brow=2.2,
                frown=-1,
                lids=1.12,
                smile=3,
                teeth=True,
                lips="#d4565c",
                chin=-1,
                turn=-4,
            ),
            [*_shoulders("#eab23c", "M0 72C10 72 19 64 21 54"), *pendant],
            [*wear.parted(CHESTNUT, 8), *hoops, *wear.jasmine(29, -28, 1.4), *wear.jasmine(35, -15, 1, 30)],
            bun,
            tilt=5,
        ),
        "abu_george": _portrait(
            "#3567a0",
            Face(
                FAIR,
                WHITE,
                old=True,
                iris="#4f6470",
                brow=4.4,
                frown=-1.5,
                nose=1.2,
                lids=0.85,
                jaw=1.5,
                smile=2,
            ),
            _jacket("#77502f", "#e6edf2", "#8c1c2a"),
            [*wear.receding(WHITE), *moustache("full", WHITE), *glasses()],
            tilt=-2,
        ),
        "you_male": _portrait(
            "#a88d62",
            Face(WHEAT, BROWN, brow=3.4, smile=2.6, turn=0),
            [*_shoulders("#1b6e5d"), *_collar(IVORY)],
            wear.curls(BROWN),
        ),
        "you_female": _portrait(
            "#a88d62",
            Face(WHEAT, BROWN, woman=True, brow=2.2, smile=2.4, lips="#c4585a", turn=0),
            _embroidered("#1b6e5d", IVORY),
            [*wear.parted(BROWN, -5), inked(pair(oval(28.5, 17, 2.6)), IVORY, 0.6)],
            bob,
        ),
    }
