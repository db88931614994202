"""The faces that the player may take. Each function is named as its file."""

from tools.art.faces import BROWN, FAIR, OLIVE, TAN, WHEAT, moustache
from tools.art.people import clothes as wear
from tools.art.people import hair, hats, heads, poses, whiskers
from tools.art.people.hair import SILVER, SOOT
from tools.art.people.heads import Head
from tools.art.people.person import Person
from tools.art.svg import BRASS, IVORY, put

_GROUND = "#a88d62"


def you_male() -> Person:
    return Person(
        _GROUND,
        Head(WHEAT, heads.FIRM, 35, BROWN),
        hair.curly(BROWN),
        wear.shirt("#1f7d68"),
        1,
        (poses.CALM, poses.PONDERING, poses.APPROVING, poses.GROANING, poses.EXULTING),
    )


def you_male_2() -> Person:
    head = Head(
        "#c48a5c", heads.OVAL, 22, SOOT, brow=3.8, iris="#3d2210", eyes=1.03, nose=(1.08, 0.92), turn=-3
    )
    return Person(
        _GROUND,
        head,
        hair.cropped(SOOT),
        wear.track_top("#2b62a8"),
        0.96,
        (poses.SUNNY, poses.CALCULATING, poses.APPROVING, poses.PROTESTING, poses.CHEERING),
    )


def you_male_3() -> Person:
    head = Head(TAN, heads.SQUARE, 65, "#8a868a", brow=4.4, eyes=0.94, lids=0.88, nose=(1.15, 1.02))
    return Person(
        _GROUND,
        head,
        hair.swept_back(SILVER),
        wear.cardigan("#8a3a34", wear.shirt("#c9dcea")),
        1.05,
        (poses.KINDLY, poses.PONDERING, poses.GRATEFUL, poses.GROANING, poses.EXULTING),
        on_skin=whiskers.beard(head, SILVER, 6),
        on_face=put(moustache("trim", SILVER), 0, -3, 1.1),
    )


def you_female() -> Person:
    head = Head(
        WHEAT, heads.OVAL, 35, BROWN, brow=2.5, nose=(0.8, 0.88), ears=0, lipstick="#c4585a", lashes=True
    )
    return Person(
        _GROUND,
        head,
        hair.bob("#5c3622"),
        wear.embroidered("#1f7d68", IVORY),
        0.86,
        (poses.CALM, poses.PONDERING, poses.GRATEFUL, poses.WINCING, poses.EXULTING),
        on_face=hats.studs(IVORY),
    )


def you_female_2() -> Person:
    head = Head(
        OLIVE,
        heads.POINTED,
        22,
        SOOT,
        brow=2.8,
        eyes=1.07,
        slant=4,
        nose=(0.78, 0.86),
        ears=0,
        lipstick="#c05560",
        lashes=True,
        turn=-3,
    )
    return Person(
        _GROUND,
        head,
        hats.hijab("#d9777c", IVORY, "#fbe3c0"),
        wear.top("#27606a"),
        0.85,
        (poses.SUNNY, poses.PUZZLED, poses.APPROVING, poses.AGHAST, poses.WINKING),
    )


def you_female_3() -> Person:
    head = Head(
        FAIR,
        heads.SOFT,
        62,
        "#7a5a48",
        brow=2.3,
        iris="#4f6a60",
        eyes=0.96,
        lids=0.92,
        nose=(0.92, 0.92),
        ears=0,
        lipstick="#c05a58",
    )
    return Person(
        _GROUND,
        head,
        hair.waved("#a8805e"),
        wear.cardigan("#2f7f96", wear.printed(IVORY, wear.BLOSSOM, "#d9777c")).plus(wear.necklace("#fffdf6")),
        0.94,
        (poses.CALM, poses.PONDERING, poses.GRATEFUL, poses.WINCING, poses.CHEERING),
        on_face=hats.studs(BRASS),
    )
