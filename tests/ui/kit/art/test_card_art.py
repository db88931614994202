import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from trix.game.cards import ACE, DECK, JACK, Card, Suit
from ui.kit.art.cards import CARD_ASPECT, DeckStyle, card_back, card_face, suit_colour, suit_path
from ui.kit.art.surfaces import star_path
from ui.storage.preferences import BACKS

pytestmark = pytest.mark.usefixtures("qapp")

STYLES = [DeckStyle(four, large) for four in (False, True) for large in (False, True)]
IVORY = QColor("#fbf6ea")


def part(pixmap, left=0.0, top=0.0, right=1.0, bottom=1.0):
    width, height = pixmap.width(), pixmap.height()
    box = QRectF(left * width, top * height, (right - left) * width, (bottom - top) * height)
    return pixmap.toImage().copy(box.toRect())


def pixels(image):
    return bytes(image.constBits())


def colours(image):
    return set(memoryview(pixels(image)).cast("I"))


@pytest.mark.parametrize("style", STYLES)
def test_the_left_strip_and_the_top_strip_each_tell_all_cards_apart(style):
    faces = [card_face(card, 70, style) for card in DECK]
    strip = 0.34 if style.large_indices else 0.25
    assert len({pixels(part(face, right=strip, bottom=0.4)) for face in faces}) == 52
    corners = {
        pixels(part(face, right=0.25, bottom=0.2)) + pixels(part(face, left=0.8, bottom=0.16))
        for face in faces
    }
    assert len(corners) == 52


@pytest.mark.parametrize(("style", "strip"), [(DeckStyle(), 0.25), (DeckStyle(large_indices=True), 0.34)])
def test_clear_ivory_parts_the_index_from_the_picture_and_the_rank_from_its_suit(style, strip):
    for card in DECK:
        face = card_face(card, 250, style)
        assert colours(part(face, strip - 0.008, 0.02, strip, 0.3)) == {IVORY.rgba()}, card
        assert colours(part(face, 0.02, 0.2, strip, 0.203)) == {IVORY.rgba()}, card


@pytest.mark.parametrize("card", [card for card in DECK if card.suit == Suit.DIAMONDS and card.rank < JACK])
def test_a_number_card_has_that_many_separate_pips(card):
    image = part(card_face(card, 100), 0.25, 0.05, 0.75, 0.95)
    ink = {
        (x, y)
        for x in range(image.width())
        for y in range(image.height())
        if image.pixelColor(x, y).green() < 120
    }
    pips = 0
    while ink:
        pips += 1
        frontier = [ink.pop()]
        while frontier:
            x, y = frontier.pop()
            touching = ink & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            ink -= touching
            frontier += touching
    assert pips == card.rank


def test_the_twelve_courts_are_distinct_and_double_headed():
    faces = [card_face(card, 100) for card in DECK if JACK <= card.rank < ACE]
    heads = [part(face, 0.3, 0.1, 0.7, 0.4) for face in faces]
    assert len({pixels(head) for head in heads}) == 12
    for face, head in zip(faces, heads, strict=True):
        assert len(colours(head)) > 200
        assert pixels(part(face, 0.3, 0.6, 0.7, 0.9).transformed(QTransform().rotate(180))) == pixels(head)


@pytest.mark.parametrize("width", [37, 70, 171])
def test_cards_have_their_size_and_clear_corners(width):
    for pixmap in (card_face(Card.parse("KH"), width), *(card_back(name, width) for name in BACKS)):
        image = pixmap.toImage()
        assert (image.width(), image.height()) == (width, round(width * CARD_ASPECT))
        assert image.pixelColor(0, 0).alpha() < 32
        assert image.pixelColor(width // 2, 0).alpha() == 255


def test_the_backs_differ():
    assert len({pixels(card_back(name, 70).toImage()) for name in BACKS}) == 3


def test_four_colours_give_each_suit_its_own():
    assert len({suit_colour(suit, False).name() for suit in Suit}) == 2
    assert len({suit_colour(suit, True).name() for suit in Suit}) == 4
    face = card_face(Card.parse("5C"), 100, DeckStyle(four_colour=True))
    assert suit_colour(Suit.CLUBS, True).rgba() in colours(face.toImage())


def test_shapes_fill_the_unit_square():
    for path in (star_path(), *map(suit_path, Suit)):
        assert QRectF(-0.001, -0.001, 1.002, 1.002).contains(path.boundingRect())
        assert path.boundingRect().height() > 0.9


def test_changing_a_returned_card_leaves_the_cached_one_alone():
    card = Card.parse("QS")
    before = QImage(card_face(card, 80).toImage())
    mine = card_face(card, 80)
    mine.setDevicePixelRatio(2)
    with QPainter(mine) as painter:
        painter.fillRect(mine.rect(), QColor("black"))
    assert card_face(card, 80).devicePixelRatio() == 1
    assert card_face(card, 80).toImage() == before
