"""The men among the characters. Each function is named as its file."""

from tools.art import headwear
from tools.art.faces import BROWN, FAIR, GREY, OLIVE, TAN, WHEAT, WHITE, moustache
from tools.art.paths import oval, pair
from tools.art.people import clothes as wear
from tools.art.people import hair, hats, heads, poses, whiskers
from tools.art.people.hair import SOOT, Style
from tools.art.people.heads import Head
from tools.art.people.person import Person
from tools.art.svg import IVORY, RED, flat, put


def karim() -> Person:
    head = Head(WHEAT, heads.YOUNG, 16, BROWN, brow=3, eyes=1.08, lids=1.05, nose=(0.85, 0.84), ears=1.2)
    freckles = pair(oval(13, 12, 0.7) + oval(17, 14, 0.7) + oval(20.5, 11, 0.7) + oval(10, 9.5, 0.6))
    return Person(
        "#3f86a8",
        head,
        hair.tousled("#4d2e1e"),
        wear.hoodie("#d9622b"),
        0.84,
        (poses.SUNNY, poses.PUZZLED, poses.APPROVING, poses.AGHAST, poses.CHEERING),
        on_skin=[flat(freckles, head.crease, 0.7)],
    )


def ziad() -> Person:
    head = Head(OLIVE, heads.SQUARE, 30, SOOT, brow=4.2, lids=0.88, slant=3, turn=4)
    shirt = wear.shirt(IVORY, wear.VEE)
    return Person(
        "#2f9a94",
        head,
        hair.pompadour(SOOT),
        wear.waistcoat("#7d1f33", shirt).plus([*wear.chain(pendant=False), *wear.pocket(wear.comb())]),
        1.04,
        (poses.COOL, poses.PONDERING, poses.APPROVING, poses.PROTESTING, poses.WINKING),
        on_skin=[*whiskers.stubble(head, SOOT), *whiskers.goatee(head, SOOT)],
        on_face=put(moustache("pencil", SOOT), 0, -0.5),
    )


def abu_fadi() -> Person:
    head = Head(TAN, heads.HEAVY, 52, SOOT, brow=5, eyes=0.92, lids=0.9, slant=-3, nose=(1.3, 1.02), turn=-3)
    shirt = wear.shirt("#d8b04c", wear.VEE, wear.CHECKS, "#8a3a1c")
    return Person(
        "#5f7fa0",
        head,
        hats.flat_cap("#6f7378", "#4a4448"),
        wear.jacket("#4f6b48", shirt),
        1.15,
        (poses.SUNNY, poses.PUZZLED, poses.APPROVING, poses.PROTESTING, poses.EXULTING),
        on_skin=whiskers.stubble(head, SOOT),
        on_face=put(moustache("full", "#352b2e"), 0, -2),
        left_handed=True,
    )


def abu_samer() -> Person:
    head = Head(OLIVE, heads.FIRM, 62, "#66626a", brow=5, eyes=0.95, lids=0.85, nose=(1.2, 1.04), turn=-3)
    robe = wear.top("#f0e2bc", wear.VEE, wear.STRIPES, "#a6522e")
    return Person(
        "#c9962f",
        head,
        Style([*hair.temples(GREY), *put(headwear.tarboosh(RED, 2), 0, 0, 0.98)]),
        wear.jacket("#574e68", robe),
        1.06,
        (poses.CALM, poses.CALCULATING, poses.GRATEFUL, poses.WINCING, poses.EXULTING),
        on_face=put(moustache("handlebar", "#66626a"), 0, -1),
    )


def nadim() -> Person:
    head = Head(OLIVE, heads.LONG, 40, SOOT, brow=3.8, lids=0.7, nose=(1, 1.08), turn=-4)
    return Person(
        "#c2622e",
        head,
        hair.side_parted(SOOT),
        wear.jacket("#2f5a8e", wear.roll_neck("#b9b4aa")),
        0.98,
        (poses.COOL, poses.CALCULATING, poses.CONTENT, poses.GROANING, poses.TOASTING),
        on_skin=whiskers.beard(head, "#3a2b2e", 3),
        on_face=moustache("trim", "#3a2b2e"),
        left_handed=True,
    )


def abu_george() -> Person:
    head = Head(
        FAIR,
        heads.LEAN,
        76,
        "#dcd8d0",
        brow=4.6,
        iris="#4f6470",
        eyes=0.92,
        lids=0.9,
        slant=-4,
        nose=(1.15, 1.04),
        ears=1.15,
    )
    shirt = wear.shirt("#e6edf2").plus(wear.tie("#8c1c2a"))
    return Person(
        "#3567a0",
        head,
        Style(hair.receding(WHITE)),
        wear.jacket("#8a5f38", shirt).plus(wear.pocket(wear.handkerchief(IVORY))),
        0.97,
        (poses.KINDLY, poses.PONDERING, poses.CONTENT, poses.WINCING, poses.TOASTING),
        on_face=[*put(moustache("full", WHITE), 0, -1.5), *hats.spectacles(hats.SQUARE_LENS, "#4a2c1a", 1.8)],
    )
