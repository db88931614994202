from PySide6.QtCore import Qt

from ui.features.history.panels import Share, ShareBar


def test_a_share_bar_is_to_scale_and_leaves_out_empty_shares(qtbot):
    bar = ShareBar()
    bar.divide([Share("a", 3, "#ff0000"), Share("b", 0, "#00ff00"), Share("c", 1, "#0000ff")])
    qtbot.addWidget(bar)
    bar.setLayoutDirection(Qt.LeftToRight)
    bar.setFixedWidth(400)
    image = bar.grab().toImage()
    assert [image.pixelColor(x, 10).name() for x in (292, 306)] == ["#ff0000", "#0000ff"]
    assert bar.accessibleName() == "a: 3, c: 1"
