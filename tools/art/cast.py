"""Who the twelve courts are: each one's face, headwear and attribute."""

from dataclasses import dataclass

from tools.art import attributes as held
from tools.art import headwear as wear
from tools.art.faces import (
    BLACK,
    BROWN,
    CHESTNUT,
    FAIR,
    GREY,
    OLIVE,
    TAN,
    WHEAT,
    WHITE,
    Face,
    beard,
    moustache,
    stubble,
)
from tools.art.paths import star
from tools.art.svg import (
    BRASS,
    GOLD,
    IVORY,
    RED,
    Art,
    inked,
    put,
)

NAVY, GREEN, SAFFRON, _TEAL, _PLUM = "#23396b", "#1f6b49", "#df8f24", "#17787c", "#5f2a63"


@dataclass(frozen=True)
class Court:
    face: Face
    head: Art  # over the face
    behind: Art  # behind the body
    second_colour: str
    attribute: Art
    hand: tuple[float, float]
    open_hand: bool = False
    tilt: float = 0


def _kings() -> dict[str, Court]:
    royal = [
        *put(wear.crown("leaves", RED, wear.HEART), 0, -26, 0.72),
        *wear.turban("#fffdf6", "#f6e3b0", 1.1, 0.8),
        wear.pearls("M-46 -42C-34 -26 -14 -26 0 -40", 10, 2, BRASS),
        wear.pearls("M46 -42C34 -26 14 -26 0 -40", 10, 2, BRASS),
        inked(star(0, -41, 15), GOLD, 1),
        *wear.jewel(wear.HEART, 0, -40.5, 1.9, RED),
    ]
    return {
        "KH": Court(
            Face(WHEAT, WHITE, old=True, brow=5, nose=1.15, smile=2.5, frown=1, turn=3),
            [*beard("long", WHITE), *moustache("flowing", WHITE), *royal],
            [],
            NAVY,
            held.sword(),
            (204, 140),
        ),
        "KS": Court(
            Face(TAN, BLACK, brow=4.6, frown=3.2, lids=0.8, nose=1.2, smile=0, turn=-5),
            [
                *beard("forked", BLACK),
                *moustache("handlebar", BLACK),
                *wear.turban(NAVY, "#4f74b0", 0.92, 1.12),
                *wear.plume(0, -46, IVORY, -8),
                *wear.brooch(0, -42, 10, RED),
            ],
            [],
            _PLUM,
            put(held.prayer_beads(), 7, 2, 0.9, -12),
            (205, 106),
        ),
        "KD": Court(
            Face(
                FAIR, CHESTNUT, jaw=3, brow=4, frown=-1.5, lids=0.85, nose=1.25, smile=3, teeth=True, turn=5
            ),
            [
                *beard("round", CHESTNUT),
                *moustache("handlebar", CHESTNUT),
                *wear.cap(RED, -80),
                *wear.turban("#f2b544", "#c4402c", 1.04, 0.9),
                *wear.brooch(0, -36, 9, _TEAL),
            ],
            [],
            RED,
            put(held.coffee_pot(), 3, -7),
            (206, 134),
            open_hand=True,
            tilt=-4,
        ),
        "KC": Court(
            Face(
                OLIVE, GREY, old=True, iris="#4c6238", brow=4, lids=0.75, frown=-1, nose=1.1, jaw=-2, turn=5
            ),
            [
                *beard("pointed", GREY),
                *moustache("full", GREY),
                *wear.cap("#7a1f2b", -82),
                *wear.turban("#2f8a5c", "#f4efd9", 0.96, 0.86),
            ],
            [],
            "#7a1f2b",
            held.astrolabe(),
            (207, 140),
            tilt=3,
        ),
    }


def _queens() -> dict[str, Court]:
    blossoms = [
        s for x, y in ((-33, -22), (-37, -9), (33, -22), (-33, 50)) for s in wear.jasmine(x, y, 1.15, y * 3)
    ]
    return {
        "QH": Court(
            Face(FAIR, CHESTNUT, woman=True, brow=2, smile=2, turn=4),
            [
                *wear.lock(CHESTNUT),
                *wear.parted(CHESTNUT),
                *wear.earrings(RED),
                *wear.crown("leaves", RED, wear.HEART),
            ],
            [*wear.veil("#fff7ec", "#e08a8a"), *wear.long_hair(CHESTNUT)],
            _TEAL,
            put(held.rose(), 0, 0, 1, 6),
            (200, 136),
            tilt=4,
        ),
        "QS": Court(
            Face(
                WHEAT, BLACK, woman=True, brow=2.4, frown=1.6, lids=0.82, smile=0.5, lips="#8f2238", turn=-5
            ),
            [*wear.parted(BLACK), *wear.earrings(_TEAL), *wear.crown("spires", NAVY)],
            [*wear.veil("#7a4a8c", "#e9d5f0"), *wear.long_hair(BLACK)],
            _PLUM,
            put(held.peacock_fan(), 0, 0, 1, 7),
            (200, 137),
            tilt=-3,
        ),
        "QD": Court(
            Face(OLIVE, BLACK, woman=True, brow=2.3, smile=2.6, teeth=True, jaw=1, turn=5),
            [*wear.braids(BLACK), *wear.parted(BLACK), *wear.coin_fringe(), *wear.crown("dome", RED)],
            wear.veil("#c4402c", "#f7df9a"),
            RED,
            put(held.mirror(), 0, 0, 1, 8),
            (199, 137),
        ),
        "QC": Court(
            Face(WHEAT, BROWN, woman=True, iris="#3f7448", brow=2, frown=-1, lips="#cc5a58", jaw=-1, turn=3),
            [*wear.lock(BROWN), *wear.parted(BROWN, -9), *wear.crown("petals", GREEN), *blossoms],
            wear.long_hair(BROWN),
            "#c2566a",
            put(held.jasmine_sprig(), 0, 0, 1, 7),
            (200, 136),
            tilt=-5,
        ),
    }


def _jacks() -> dict[str, Court]:
    return {
        "JH": Court(
            Face(WHEAT, BROWN, smile=3, teeth=True, frown=-1.5, jaw=-2, nose=0.9, turn=4),
            [*wear.sideburns(BROWN), *moustache("pencil", BROWN), *wear.tarboosh("#c0262e", -7)],
            [],
            _TEAL,
            put(held.oud(), 0, 0, 0.94, 10),
            (208, 98),
            tilt=5,
        ),
        "JS": Court(
            Face(OLIVE, BLACK, brow=4, frown=2.6, lids=0.85, smile=0.5, jaw=1.5, nose=1.1, turn=5),
            [
                *stubble(BLACK),
                *wear.sideburns(BLACK),
                *moustache("handlebar", BLACK),
                *wear.tarboosh("#8c1c2a", 0),
            ],
            [],
            "#8c1c2a",
            held.lantern_on_staff(),
            (194, 140),
        ),
        "JD": Court(
            Face(FAIR, CHESTNUT, iris="#3c6f7c", smile=2.6, lids=1.1, frown=-1, jaw=-2.5, chin=-2, nose=0.85),
            [*put(wear.curls(CHESTNUT), 0, 6, 0.92), *put(wear.tarboosh("#c0262e", 8), 1, -8, 0.95)],
            [],
            RED,
            put(held.coffee_cup(), 3, -7),
            (206, 128),
            open_hand=True,
            tilt=-4,
        ),
        "JC": Court(
            Face(TAN, BLACK, brow=3.6, smile=2.2, turn=-4),
            [*beard("short", BLACK), *moustache("trim", BLACK), *wear.tarboosh("#b3202c", 3, "#f3dc9c")],
            [],
            SAFFRON,
            put(held.tambourine(), 2, -2),
            (205, 122),
            tilt=4,
        ),
    }


def cast() -> dict[str, Court]:
    return _kings() | _queens() | _jacks()
