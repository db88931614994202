"""The women among the characters. Each function is named as its file."""

from tools.art import headwear
from tools.art.faces import FAIR, OLIVE, TAN, WHEAT, WHITE
from tools.art.paths import oval, pair
from tools.art.people import clothes as wear
from tools.art.people import hair, hats, heads, poses
from tools.art.people.hair import SILVER, SOOT
from tools.art.people.heads import Head
from tools.art.people.person import Person
from tools.art.svg import BRASS, IVORY, RED, line


def rima() -> Person:
    head = Head(
        TAN,
        heads.YOUNG,
        21,
        "#3a241c",
        brow=2.6,
        eyes=1.04,
        nose=(0.8, 0.84),
        ears=0,
        lipstick="#b9534f",
        lashes=True,
        turn=-3,
    )
    return Person(
        "#d98a86",
        head,
        hair.ringlets("#573122"),
        wear.jacket("#4f7fb0", wear.top(IVORY, wear.CREW, wear.BANDS, RED), "#6f9cc8"),
        0.82,
        (poses.KINDLY, poses.PUZZLED, poses.GRATEFUL, poses.AGHAST, poses.CHEERING),
        on_face=hats.spectacles(hats.ROUND_LENS, "#12666c", 1.7),
        left_handed=True,
    )


def teta_salma() -> Person:
    head = Head(
        WHEAT,
        heads.SOFT,
        78,
        "#b9b4b0",
        brow=2.4,
        eyes=0.9,
        lids=0.85,
        slant=-5,
        nose=(1.08, 0.95),
        lipstick="#c4786c",
    )
    return Person(
        "#5f9a86",
        head,
        hats.kerchief("#7a5aa0", "#f7d9a0", WHITE),
        wear.shawl("#a8445c", wear.top("#5f4a78")),
        0.9,
        (poses.KINDLY, poses.PONDERING, poses.CONTENT, poses.WINCING, poses.CHEERING),
        on_face=hats.studs(BRASS),
    )


def layla() -> Person:
    head = Head(
        WHEAT,
        heads.POINTED,
        33,
        SOOT,
        brow=3,
        lids=0.9,
        slant=7,
        nose=(0.78, 0.92),
        ears=0,
        lipstick="#b02236",
        lashes=True,
    )
    return Person(
        "#17787c",
        head,
        hair.flowing(SOOT),
        wear.embroidered("#a82238", "#e8c06c"),
        0.86,
        (poses.COOL, poses.CALCULATING, poses.CONTENT, poses.PROTESTING, poses.EXULTING),
        on_face=headwear.earrings(RED),
    )


def hala() -> Person:
    head = Head(
        FAIR,
        heads.OVAL,
        27,
        "#5c2c18",
        brow=2.4,
        iris="#56702f",
        eyes=1.06,
        lids=1.04,
        slant=2,
        nose=(0.76, 0.84),
        ears=0.85,
        lipstick="#d4565c",
        lashes=True,
        turn=-4,
    )
    hoops = line(pair(oval(31, 22, 5, 6.5)), "#e8c06c", 1.9)
    return Person(
        "#3f8a55",
        head,
        hair.bun("#84401f"),
        wear.printed("#eab23c", wear.DOT, IVORY).plus(wear.chain(pendant=True)),
        0.83,
        (poses.SUNNY, poses.PONDERING, poses.APPROVING, poses.AGHAST, poses.WINKING),
        on_face=[hoops, *headwear.jasmine(29, -31, 1.4), *headwear.jasmine(35, -18, 1, 30)],
        left_handed=True,
    )


def umm_khaled() -> Person:
    head = Head(
        WHEAT,
        heads.ROUND,
        58,
        "#5c4a44",
        brow=2.6,
        eyes=0.97,
        lids=0.9,
        nose=(1, 0.92),
        ears=0,
        lipstick="#bf6a62",
    )
    return Person(
        "#6c3a78",
        head,
        hats.hijab(IVORY, "#7f9ab8", "#5f80a8"),
        wear.top("#2f4f78"),
        0.98,
        (poses.KINDLY, poses.PONDERING, poses.GRATEFUL, poses.WINCING, poses.TOASTING),
    )


def widad() -> Person:
    head = Head(
        OLIVE,
        heads.LEAN,
        64,
        "#55505a",
        brow=2.5,
        iris="#4a4a3a",
        eyes=0.98,
        lids=0.85,
        slant=3,
        nose=(0.86, 1),
        ears=0.9,
        lipstick="#9c3048",
        turn=-3,
    )
    cord = line(pair("M29.5 0C36 20 34 44 22 54"), BRASS, 0.9)
    return Person(
        "#a8323c",
        head,
        hair.pixie(SILVER),
        wear.jacket("#5f3478", wear.top(IVORY, wear.SCOOP).plus(wear.necklace("#17888c"))),
        0.87,
        (poses.COOL, poses.CALCULATING, poses.CONTENT, poses.GROANING, poses.TOASTING),
        on_face=[cord, *hats.spectacles(hats.READING_LENS, "#8c1c2a", 1.6, 7), *hats.studs(IVORY)],
    )
