"""Draws resources/icon.svg in the formats that the three systems want."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from product import ICON

SIZES = (16, 24, 32, 48, 64, 128, 256, 512, 1024)
LARGEST_IN_ICO = 256
# The picture beside the first and last pages of the Windows wizard, at twice its nominal size.
WIZARD_SIZE = (328, 628)
FELT = "#0c3a32"


def write_icons(folder: Path) -> None:
    """Writes <size>.png for each size, trix.ico, trix.icns and wizard.bmp."""
    images = {size: _drawn(size) for size in SIZES}
    for size, image in images.items():
        image.save(folder / f"{size}.png")
    small = [image for size, image in images.items() if size <= LARGEST_IN_ICO]
    small[-1].save(folder / "trix.ico", sizes=[image.size for image in small], append_images=small)
    images[SIZES[-1]].save(folder / "trix.icns", append_images=list(images.values()))

    wizard, emblem = Image.new("RGB", WIZARD_SIZE, FELT), images[256]
    wizard.paste(emblem, ((wizard.width - emblem.width) // 2, (wizard.height - emblem.height) // 3), emblem)
    wizard.save(folder / "wizard.bmp")


def _drawn(size: int) -> Image.Image:
    renderer = QSvgRenderer(ICON.read_bytes())
    if not renderer.isValid():
        raise ValueError(f"{ICON} is not a picture that Qt can draw")
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
