import pytest
from PySide6.QtCore import Qt

from ui.kit.widgets import label, name_label


def rows_of_ink(widget):
    image = widget.grab().toImage()
    across = range(image.width())
    return sum(any(image.pixelColor(x, y).red() > 90 for x in across) for y in range(image.height()))


@pytest.mark.parametrize("size", [(902, 508), (1920, 1080)])
def test_an_arabic_label_shows_the_dots_under_its_last_line(launch, size):
    page = launch(size, language="ar").window.page
    for line in (*(label("شيء", role) for role in ("", "note", "strong")), name_label("شيء")):
        line.setParent(page)
        line.setAlignment(Qt.AlignmentFlag.AlignTop)
        line.ensurePolished()
        line.resize(80, line.sizeHint().height())
        shown = rows_of_ink(line)
        line.resize(80, 2 * line.height())
        assert shown == rows_of_ink(line) > 0, line.property("role")


def test_a_full_line_of_wrapped_arabic_keeps_its_last_letter(launch):
    def ink(width):
        words.resize(width, words.heightForWidth(width))
        image = words.grab().toImage()
        return sum(image.pixelColor(x, y).red() > 150 for x in range(width) for y in range(image.height()))

    page = launch(language="ar").window.page
    words = label("وأشرح وأشرح", wrap=True)
    words.setParent(page)
    words.ensurePolished()
    full = words.minimumSizeHint().width()
    assert ink(full) == ink(full + 12) > 0
