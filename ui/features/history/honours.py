"""The head of the statistics: the person, and their three medals."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from trix.record import PERSON
from trix.statistics import Group, Statistics
from ui.features.history import painting
from ui.features.history.painting import paint_star
from ui.kit import theme
from ui.kit.art.portraits import Mood, bust
from ui.kit.grounds import Panel
from ui.kit.lettering import write
from ui.kit.theme import px, text_px
from ui.kit.widgets import STRETCH, column, label, row, sharp
from ui.language.i18n import percent, signed, tr, tr_count, tr_you
from ui.language.people import Seating
from ui.storage.new_record import chosen_players
from ui.storage.preferences import Preferences


class Honours(Panel):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__("felt")
        self._face = Seating(chosen_players(prefs)).face(PERSON)
        self._person, self._wins, self._matches = QLabel(), label("", "title"), label()
        self._medals = [
            _Medal(tr("Share of wins"), painting.BRASS),
            _Medal(tr_you("Your average"), painting.WALNUT),
            _Medal(tr("Best score"), painting.WALNUT),
        ]
        words = column(STRETCH, self._wins, self._matches, STRETCH, gap=0)
        line = row(self._person, words, STRETCH, *self._medals, gap=14)
        line.setContentsMargins(px(24), px(8), px(24), px(6))
        self.setLayout(line)

    def present(self, figures: Statistics, group: Group) -> None:
        fair_share = figures.matches / (2 if group.partnership else 4)
        mood = (
            Mood.TRIUMPHANT if figures.wins > fair_share else Mood.PLEASED if figures.wins else Mood.AT_EASE
        )
        self._person.setPixmap(sharp(partial(bust, self._face, mood), _Medal.side() + text_px(20)))
        self._wins.setText(
            tr_count("{n} win", "{n} wins", figures.wins) if figures.wins else tr("No win yet")
        )
        self._matches.setText(tr_count("in {n} match", "in {n} matches", figures.matches))
        values = (percent(figures.wins, figures.matches), signed(figures.average), signed(figures.best))
        for medal, value in zip(self._medals, values, strict=True):
            medal.engrave(value)


class _Medal(QWidget):
    def __init__(self, caption: str, shades: tuple[str, str]) -> None:
        super().__init__()
        self._caption, self._shades, self._value = caption, shades, ""
        self.setFixedSize(text_px(122), self.side() + text_px(20))

    @staticmethod
    def side() -> int:
        return text_px(94)

    def engrave(self, value: str) -> None:
        self._value = value
        self.setAccessibleName(f"{self._caption}: {value}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.side()
        star = QRect((self.width() - side) // 2, 0, side, side)
        with QPainter(self) as painter:
            painter.setRenderHints(painting.SMOOTH)
            paint_star(painter, star, self._shades)
            ink = theme.INK if self._shades is painting.BRASS else theme.IVORY
            write(painter, star, self._value, theme.font(20, bold=True), ink)
            write(
                painter, QRect(0, side, self.width(), text_px(18)), self._caption, theme.font(14), theme.IVORY
            )
