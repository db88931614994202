"""Beards and the like, cut to the jaw that wears them. The moustaches are the courts'."""

from tools.art.paths import at, whole, within
from tools.art.people.hair import locks
from tools.art.people.heads import Head, turned
from tools.art.svg import Art, flat


def beard(head: Head, colour: str, length: float) -> Art:
    tip = head.chin + length
    outline = whole(
        f"M0 37C8 37 13 34 14 26C20 23 26 16 26.5 0L29.6 -2C31.5 12 31 26 27 35C22 {tip - 5} 11 {tip} 0 {tip}"
    )
    strands = "".join(
        at("M0 -4C.8 -1 .8 1 0 4", x, tip - 6 - x * x / 34, 1, x) for x in (-25, -19, -12, -4, 4, 12, 19, 25)
    )
    return turned(locks(outline, colour, strands, 1.1), head)


def stubble(head: Head, colour: str) -> Art:
    shaven = whole("M0 21C7 20 12 22 16 23C23 21 28 13 30 4L40 4L40 60L0 60")
    return [flat(within(shaven, head.outline), colour, 0.14)]


def goatee(head: Head, colour: str) -> Art:
    return turned([flat(at(whole("M0 -7Q4 -5 10 -7C10 -1 6 3 0 3.5"), 0, head.chin), colour)], head)
