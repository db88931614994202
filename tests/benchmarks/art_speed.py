"""Time the drawing of the art, in processor time: ``python -m tests.benchmarks.art_speed``."""

import os
import time
from statistics import median

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from trix.game.cards import ACE, DECK, JACK
from ui.kit.art.cards import card_back, card_face
from ui.kit.art.portraits import portrait
from ui.kit.art.surfaces import paint_backdrop, paint_table
from ui.kit.theme import load_fonts


def milliseconds(draw, *arguments):
    start = time.process_time()
    draw(*arguments)
    return (time.process_time() - start) * 1000


def report(name, draw, subjects=(None,)):
    """The first drawing also reads the file. Each later one has a new size, so none comes from the cache."""
    first = median(milliseconds(draw, subject, 0) for subject in subjects)
    later = median(milliseconds(draw, subject, extra) for subject in subjects for extra in range(1, 6))
    print(f"{name:28} first {first:5.1f} ms, later {later:5.1f} ms")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QGuiApplication([])
    print(f"{'fonts':28} first {milliseconds(load_fonts):5.1f} ms")
    image = QImage(1930, 1080, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        report(
            "backdrop, 1366x768", lambda _, extra: paint_backdrop(painter, QRectF(0, 0, 1366 + extra, 768))
        )
        report(
            "table, 1920x1080",
            lambda _, extra: paint_table(painter, QRectF(0, 0, 1920 + extra, 1080), "green"),
        )
    for name, ranks in (("number", range(2, JACK)), ("court", range(JACK, ACE)), ("ace", [ACE])):
        cards = [card for card in DECK if card.rank in ranks]
        report(f"{name}, 200 px", lambda card, extra: card_face(card, 200 + extra), cards)
    report("back, 200 px", lambda name, extra: card_back(name, 200 + extra), ["damask"])
    report("portrait, 160 px", lambda key, extra: portrait(key, 160 + extra), ["layla", "abu_samer", "nadim"])
    application.quit()


if __name__ == "__main__":
    main()
