"""The page that shows the tour's houses."""

from functools import partial

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from trix.cafes.tour import HOUSES, STOPS, House, StarWon, Tour
from ui.features.cafes.house_page import HousePage
from ui.features.cafes.widgets import FactsPage
from ui.kit.emblems import room_thumbnail, stars
from ui.kit.theme import cramped, px
from ui.kit.widgets import STRETCH, Button, Tile, column, label, picture, row
from ui.language import i18n
from ui.language.houses import city_name, house_name, stars_text
from ui.language.i18n import dotted, tr
from ui.language.rules import game_name, sides_name

_ACROSS = 4


class _RoomPreview(QWidget):
    """A house's room, in whatever space there is."""

    def __init__(self, room: str) -> None:
        super().__init__()
        self._room = room
        self.setMinimumHeight(px(60))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        pixels = self.size() * self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), room_thumbnail(self._room, pixels.width(), pixels.height()))


class TourPage(FactsPage):
    def build(self) -> QLayout:
        self.state = Tour.of(self.app.facts.of(StarWon))
        grid = QGridLayout()
        grid.setSpacing(px(8 if cramped() else 14))
        for place, house in enumerate(HOUSES):
            line, across = divmod(place, _ACROSS)
            grid.addWidget(self._tile(house), line, across, 1, _ACROSS - across if house is HOUSES[-1] else 1)
            grid.setRowStretch(line, 1)
            grid.setColumnStretch(across, 1)
        stop = self.state.next_stop
        count = label(stars_text(self.state.stars_won, len(STOPS)), "heading")
        note = tr("Each coffee house has a prize for three stars.") if stop else tr("The whole tour is won!")
        onward = stop and Button(
            tr("On to {city}", city=city_name(stop.house.key)), self.on_enter, "primary", name="onward"
        )
        return self.framed(tr("The tour"), grid, row(count, label(note), STRETCH, onward, gap=16))

    def on_enter(self) -> None:
        self._visit((self.state.next_stop or STOPS[-1]).house)

    def _visit(self, house: House) -> None:
        self.app.window.push(HousePage(self.app, house))

    def _tile(self, house: House) -> Tile:
        won = tuple(map(self.state.star, house.stops))
        rules, city, name = house.rules, city_name(house.key), house_name(house.key)
        game = dotted(game_name(rules.game), sides_name(True) if rules.partnership else "")
        marks = picture(partial(stars, won[:: -1 if i18n.right_to_left() else 1]), 72 if cramped() else 96)
        words = column(
            row(label(city, "heading"), STRETCH, marks),
            None if cramped() else label(name, "strong"),
            label(game, "note", wrap=True),
            gap=0,
        )
        words.setContentsMargins(px(6), 0, px(6), 0)
        content = column(_RoomPreview(house.key), words, gap=2, margin=6)
        count = stars_text(self.state.stars_in(house), len(won))
        tile = Tile(content, partial(self._visit, house), house.key, dotted(city, name, count))
        tile.setAccessibleDescription(game)
        tile.setProperty("next", self.state.next_stop in house.stops)
        return tile
