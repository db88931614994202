from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QImage

from trix.ai import CHARACTERS
from trix.locations import bundled
from ui.kit.art.canvas import drawing
from ui.kit.art.portraits import bust, portrait
from ui.storage.cast import Mood

pytestmark = pytest.mark.usefixtures("qapp")

PEOPLE = sorted(path.stem for path in bundled("resources", "people").glob("*.svg"))
FACE = np.s_[28:62, 32:58]  # at 90 pixels


def pixels(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4).astype(int)


def share_that_differs(one, other):
    return (abs(one - other).max(axis=2) > 40).mean()


def test_every_character_is_drawn():
    assert set(CHARACTERS) <= set(PEOPLE)


@pytest.mark.parametrize("key", PEOPLE)
def test_a_bust_keeps_its_place_and_changes_its_face_with_the_mood(key):
    file = drawing("people", f"{key}.svg")
    busts = {mood: pixels(bust(key, mood, 90)) for mood in Mood}
    for mood, picture in busts.items():
        assert file.boundsOnElement(mood).getRect() == pytest.approx(file.viewBoxF().getRect(), abs=0.25)
        assert picture[0, 0, 3] == 0
        assert picture[-1, 25:65, 3].min() > 200
    assert min(share_that_differs(a[FACE], b[FACE]) for a, b in combinations(busts.values(), 2)) > 0.15


def test_portraits_are_round_and_differ_at_the_size_of_a_list():
    portraits = [pixels(portrait(key, 44)) for key in PEOPLE]
    distance = np.hypot(*(np.indices((44, 44)) - 21.5))
    for picture in portraits:
        assert picture[distance < 20.5, 3].min() == 255
        assert picture[distance > 23, 3].max() == 0
    assert min(share_that_differs(*two) for two in combinations(portraits, 2)) > 0.2
