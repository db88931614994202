import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from ui.kit.charts import LineChart, Series, axis_ticks


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([], [0, 1]),
        ([0.3], [0, 1]),
        ([-75, 130], [-100, -50, 0, 50, 100, 150]),
        ([-7, -3], [-8, -6, -4, -2, 0]),
    ],
)
def test_the_axis_takes_in_zero_and_every_value(values, ticks):
    assert axis_ticks(values) == ticks


@pytest.mark.parametrize(("direction", "leftmost"), [(Qt.LeftToRight, 0), (Qt.RightToLeft, 2)])
def test_values_are_read_out_in_the_direction_of_the_text(qtbot, direction, leftmost):
    chart = LineChart(
        "title", list("abc"), [Series("one", [5, 0, 9]), Series("two", [1, None, 2])], write=str
    )
    qtbot.addWidget(chart)
    chart.setLayoutDirection(direction)
    chart.show()
    plain = chart.grab().toImage()
    edge = QPointF(3, 50)
    QApplication.sendEvent(
        chart, QMouseEvent(QEvent.MouseMove, edge, edge, Qt.NoButton, Qt.NoButton, Qt.NoModifier)
    )
    assert chart.picked == leftmost
    qtbot.keyClick(chart, Qt.Key_Right)
    assert chart.picked == 1
    assert chart.grab().toImage() != plain
    assert chart.accessibleDescription() == "a: one 5, two 1; b: one 0, two; c: one 9, two 2"


@pytest.mark.parametrize("values", [[], [None], [0]], ids=str)
def test_a_chart_with_next_to_nothing_paints(qtbot, values):
    chart = LineChart("title", ["a"] * len(values), [Series("", values)])
    qtbot.addWidget(chart)
    assert not chart.grab().isNull()
