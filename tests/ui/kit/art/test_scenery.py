import re

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontDatabase, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from trix.game.cards import Suit
from trix.locations import bundled
from ui.kit.art.cards import suit_colour
from ui.kit.art.icons import icon
from ui.kit.art.surfaces import paint_backdrop, paint_medallion, paint_table
from ui.kit.theme import TEXT_FAMILY, TITLE_FAMILY, load_fonts
from ui.storage.preferences import FELTS

pytestmark = pytest.mark.usefixtures("qapp")

IVORY, BRASS = QColor("#fbf6ea"), QColor("#d9ae5b")
WCAG_AA = 4.5


def contrast(one, other):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def painted(width, height, paint, *arguments):
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()), *arguments)
    return image


def colours(image):
    return [QColor.fromRgba(value) for value in set(memoryview(bytes(image.constBits())).cast("I"))]


@pytest.mark.parametrize("four_colour", [False, True])
def test_suits_read_on_ivory(four_colour):
    assert min(contrast(suit_colour(suit, four_colour), IVORY) for suit in Suit) >= WCAG_AA


@pytest.mark.parametrize("felt", FELTS)
def test_brass_text_reads_on_every_pixel_of_the_felt_and_its_medallion(felt):
    def paint(painter, rect):
        paint_table(painter, rect, felt)
        paint_medallion(painter, QPointF(400, 300), 200)

    table = painted(800, 600, paint)
    assert min(colour.alpha() for colour in colours(table)) == 255
    assert min(contrast(BRASS, colour) for colour in colours(table.copy(20, 20, 760, 560))) >= WCAG_AA


@pytest.mark.parametrize(("width", "height"), [(683, 384), (512, 320), (860, 360), (300, 500)])
def test_the_backdrop_covers_any_shape_and_is_dark_behind_the_menu(width, height):
    image = painted(width, height, paint_backdrop)
    assert min(colour.alpha() for colour in colours(image)) >= 254
    menu = image.copy(QRectF(width * 0.3, height * 0.33, width * 0.4, height * 0.5).toRect())
    assert min(contrast(BRASS, colour) for colour in colours(menu)) >= WCAG_AA


@pytest.mark.parametrize("pattern", ["icon.svg", "title_*.svg", "table/*.svg"])
def test_the_marks_and_the_drinks_are_whole_inside_their_pictures(pattern):
    files = [QSvgRenderer(path.read_bytes()) for path in bundled("resources").glob(pattern)]
    assert files
    for file in files:
        width, height = file.defaultSize().toTuple()
        image = painted(width, height, file.render)
        solid = np.frombuffer(image.constBits(), np.uint32).reshape(height, width) >> 24 > 128
        assert solid.sum() == solid[1:-1, 1:-1].sum() > solid.size / 6


def test_every_icon_is_its_own_shape_in_the_colour_asked_for():
    images = [
        icon(path.stem, 48, "#ff0000").toImage() for path in bundled("resources", "icons").glob("*.svg")
    ]
    assert len({bytes(image.constBits()) for image in images}) == len(images) > 30
    for image in images:
        assert {colour.name() for colour in colours(image) if colour.alpha() == 255} == {"#ff0000"}


def test_a_missing_picture_is_named():
    with pytest.raises(FileNotFoundError, match="teapot"):
        icon("teapot", 24)


def test_drawings_avoid_what_qt_lacks_or_draws_slowly():
    paths = list(bundled("resources").rglob("*.svg"))
    assert paths
    assert [
        path for path in paths if re.search("<(filter|text|clipPath|image)", path.read_text("utf-8"))
    ] == []


def test_both_font_families_write_arabic():
    load_fonts()
    for family in (TEXT_FAMILY, TITLE_FAMILY):
        assert QFontDatabase.WritingSystem.Arabic in QFontDatabase.writingSystems(family)
