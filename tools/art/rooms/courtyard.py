"""Damascus: the courtyard of an old house, with its fountain, under the lights of Qasioun."""

from random import Random

from tools.art.attributes import LEAF
from tools.art.furnishings import lantern, vine
from tools.art.masonry import FLOOR, WHOLE, ablaq, glow, opening, paved
from tools.art.paths import along, around, at, box, oval, pair, star, whole, within
from tools.art.rooms.outdoors import CRESCENT, potted, stars, strewn
from tools.art.svg import BRASS, IVORY, Art, Gradient, flat, inked, line, put

_ROOF = 215
_LIME, _OCHRE, _BASALT, _CORAL = "#e2cba0", "#c49558", "#3a3030", "#a8503a"


def _qasioun(random: Random) -> Art:
    ridge = (
        "M-800 190C-620 150 -480 60 -250 62C-60 64 40 96 260 104C480 112 640 170 800 186L800 260L-800 260Z"
    )
    lights = [
        "".join(oval(random.randint(-790, 790), random.triangular(84, _ROOF, _ROOF), 2) for _ in range(count))
        for count in (420, 70)
    ]
    return [
        flat(box(-800, 0, 1600, 260), Gradient(("#0c1638", "#23346c", "#7a5a8c"))),
        stars(70, 110, random),
        flat(at(CRESCENT, 470, 56, 1.5, -20), "#fdf0c4"),
        flat(ridge, "#241c3c"),
        flat(within(lights[0], ridge), "#ffcf70"),
        flat(within(lights[1], ridge), "#7ff0b0"),
    ]


def _window(x: float) -> Art:
    glass = opening(44, 420, 590)
    bars = "".join(f"M{u} 420L{u} 590" for u in (-22, 0, 22))
    art = [
        flat(opening(44, 420, 600, 20), _BASALT),
        *ablaq(44, 420, 20, 5, (_CORAL, IVORY)),
        flat(glass, Gradient(("#ffe6a0", "#f0a040"))),
        line(bars + "".join(f"M-44 {y}L44 {y}" for y in range(420, 590, 28)), "#3a2114", 4),
        flat(star(0, 398, 17, 0.55), "#1f7f86"),
        inked(box(-68, 590, 136, 12), IVORY),
        flat(oval(0, 296, 38), _BASALT),
        flat(around(at(LEAF, 0, -9, 1.25), 8, 0, 296), IVORY),
        flat(star(0, 296, 9), _CORAL),
    ]
    return put(art, x, 0)


def _iwan() -> Art:
    """The open hall, with its cushions."""
    cushions = "".join(box(x, 590, 66, 58) for x in range(-179, 160, 73))
    return [
        flat(opening(200, 440, FLOOR), Gradient(("#2a160e", "#7a4420", "#3a2114"))),
        flat(along(star(0, 0, 20, 0.6), "M-190 530L190 530", 8), BRASS, 0.7),
        line("M-200 500L200 500M-200 560L200 560", BRASS, 3, 0.7),
        inked(cushions + box(-200, 646, 400, 44), "#8e1f2c"),
        flat(along(star(0, 0, 13, 0.55), "M-182 619L183 619", 5), BRASS),
        *put(lantern(0, 170, 0.8), 0, 236),
        flat(pair(box(200, 440, 46, FLOOR - 440)), IVORY),
        flat(pair("".join(box(200, y, 46, 33) for y in range(440, FLOOR, 66))), _BASALT),
        *ablaq(200, 440, 46, 12, (IVORY, _BASALT, _CORAL, _BASALT)),
    ]


def _orange_tree(x: float, random: Random) -> Art:
    crown = oval(0, 330, 86, 100) + oval(0, 330, 34, 44)
    art = [
        line(
            "M0 810C-8 700 10 560 0 420M2 520C-20 470 -44 440 -54 400M3 490C26 450 44 430 52 390",
            "#3a2414",
            15,
        ),
        flat(oval(0, 330, 112, 126), "#12301c"),
        flat(strewn(at(LEAF, 0, 0, 2.3), crown, 150, 22, random, 180), "#1f4a28"),
        flat(strewn(at(LEAF, 0, 0, 1.8), crown, 90, 22, random, 180), "#4a8038"),
        flat(strewn(oval(0, 0, 11), crown, 20, 18, random), "#f59a24"),
        inked(box(-62, 796, 124, 34), _OCHRE),
    ]
    return put(art, x, 0)


def _fountain() -> Art:
    jets = pair("M0 664C8 590 56 610 72 752M0 664C20 622 104 640 136 756") + "M0 670L0 596"
    return [
        inked("M-250 770L-120 738L120 738L250 770L130 806L-130 806Z", IVORY),
        flat("M-214 770L-108 746L108 746L214 770L118 797L-118 797Z", Gradient(("#1b6f86", "#5cc4c8"))),
        inked(pair("M250 770L130 806L130 884L250 842Z"), "#b8a482"),
        inked(box(-130, 806, 260, 78), _LIME),
        flat(along(star(0, 0, 27), "M-126 845L126 845", 3) + pair(star(190, 826, 22)), _BASALT),
        flat(along(star(0, 0, 15), "M-126 845L126 845", 3) + pair(star(190, 826, 12)), _CORAL),
        inked(whole("M0 684L46 684C42 704 14 706 9 716L14 772L0 772"), IVORY),
        line(jets, "#d8f6f8", 3, 0.85),
    ]


def courtyard() -> Art:
    random = Random(7)
    return [
        flat(WHOLE, _LIME),
        *_qasioun(random),
        flat(box(-800, _ROOF, 1600, FLOOR - _ROOF) + box(-270, 168, 540, 60), _LIME),
        flat("".join(box(-800, y, 1600, 33) for y in range(_ROOF + 27, 620, 66)), _OCHRE),
        flat("".join(box(-800, y, 1600, 33) for y in range(638, FLOOR, 66)), _BASALT),
        inked(pair(box(270, _ROOF - 8, 530, 14)) + box(-286, 158, 572, 14), "#4a2a16"),
        flat(box(-270, 172, 540, _ROOF - 172), "#241008", 0.3),
        flat(box(-800, _ROOF, 1600, FLOOR - _ROOF), Gradient(("#241008/.3", "#140c14/.6"))),
        *(part for x in (-510, -350, 350, 510) for part in _window(x)),
        *_iwan(),
        glow(0, 420, 300, strength=0.3),
        *paved("#cdb994", (star(0, 0, 50), _BASALT), (star(0, 0, 34), _CORAL), (star(0, 0, 14), IVORY)),
        *vine("M-800 206C-640 236 -460 206 -290 214", 90, random),
        *vine("M800 206C640 236 460 206 290 214", 90, random),
        *_orange_tree(-680, random),
        *_orange_tree(680, random),
        *_fountain(),
        *(part for x in (-400, 400) for part in potted(x, 850, 1.25, "#1f7f86", "#e8608c", random)),
    ]
