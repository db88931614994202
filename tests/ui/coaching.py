"""What the tests of the coach's screens share."""

import re

from PySide6.QtWidgets import QLabel

from tests.builders import hands_with, match_with
from trix import Record


def king_deal(last_card):
    """The person plays last to the king of hearts, and holds the ace and the four."""
    hands = hands_with("AH 4H", "7H", "KH", "6H")
    return Record(match_with(hands, f"king 7H KH 6H {last_card}", 1, open_hearts=True, doubling=False))


def texts(widget):
    shown = filter(QLabel.isVisible, widget.findChildren(QLabel))
    return [re.sub("[\u2066-\u2069]", "", each.text()) for each in shown]
