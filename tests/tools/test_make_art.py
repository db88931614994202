"""The shipped drawings, as Qt renders them."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tools.art.people.person import MOODS
from trix.locations import bundled

pytestmark = pytest.mark.usefixtures("qapp")

PEOPLE = sorted(path.name for path in bundled("resources", "people").glob("*.svg"))
FACE = np.s_[28:62, 32:58]  # at 90 pixels


def opened(*parts):
    return QSvgRenderer(bundled("resources", *parts).read_bytes())


def pixels(renderer, width, height, *element):
    image = QImage(width, height, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter, *element, QRectF(image.rect()))
    return np.frombuffer(image.constBits(), np.uint8).reshape(height, width, 4).astype(int)


def share_that_differs(one, other):
    return (abs(one - other).max(axis=2) > 40).mean()


@pytest.mark.parametrize("name", PEOPLE)
def test_a_bust_keeps_its_place_and_changes_its_face_with_the_mood(name):
    renderer = opened("people", name)
    busts = [pixels(renderer, 90, 90, mood) for mood in MOODS]
    for mood, bust in zip(MOODS, busts, strict=True):
        square = renderer.viewBoxF().getRect()
        assert renderer.boundsOnElement(mood).getRect() == pytest.approx(square, abs=0.25)
        assert bust[0, 0, 3] == 0
        assert bust[-1, 25:65, 3].min() > 200
    assert min(share_that_differs(a[FACE], b[FACE]) for a, b in combinations(busts, 2)) > 0.15


def test_eighteen_round_portraits_differ_at_the_size_of_a_list():
    portraits = [pixels(opened("people", name), 44, 44) for name in PEOPLE]
    assert len(portraits) == 18
    distance = np.hypot(*(np.indices((44, 44)) - 21.5))
    for portrait in portraits:
        assert portrait[distance < 20.5, 3].min() == 255
        assert portrait[distance > 23, 3].max() == 0
    assert min(share_that_differs(*two) for two in combinations(portraits, 2)) > 0.2


@pytest.mark.parametrize(
    "path",
    [
        *("icon.svg", "title_ar.svg", "title_en.svg"),
        *(f"table/{drink}.svg" for drink in ("tea", "coffee", "lemonade", "mate")),
    ],
)
def test_a_mark_or_a_drink_is_whole_inside_its_picture(path):
    renderer = opened(path)
    solid = pixels(renderer, *renderer.defaultSize().toTuple())[..., 3] > 128
    assert solid.sum() == solid[1:-1, 1:-1].sum() > solid.size / 6
