"""Under the table: the controls, and the seat's decisions in the order of play with its expected score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from trix.game.contracts import Contract
from ui.features.study.lines import Turn
from ui.features.study.session import Session
from ui.features.study.words import grade, stage
from ui.kit import theme
from ui.kit.art.cards import CARD_ASPECT
from ui.kit.lettering import write
from ui.kit.theme import cramped, px, text_px
from ui.kit.widgets import Button, button_icon, column, follow, row, sharp
from ui.language.cards import action_name
from ui.language.i18n import dotted, signed, tr
from ui.language.speech import aloud, sentences
from ui.table.felt.pictures import centred
from ui.table.felt.plates import paint_icon
from ui.table.felt.tokens import token

SIDE_LINE = "#6fd0ff"
# Cells keep their size while a line grows, so that none moves under the pointer.
_FEWEST_CELLS = 13


class Bar(QWidget):
    """Like any media player's controls, it runs from left to right in both languages."""

    def __init__(self, study: Session) -> None:
        super().__init__()
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        play = _control("play", tr("Play or pause (Space)"), study.toggle_playing)
        steps = row(
            _control("skip_previous", tr("Previous decision (Shift ←)"), partial(study.jump, -1)),
            _control("previous", tr("Step back (←)"), partial(study.step, -1)),
            play,
            _control("next", tr("Step forward (→)"), partial(study.step, 1)),
            _control("skip_next", tr("Next decision (Shift →)"), partial(study.jump, 1)),
            gap=3,
        )
        mistakes = [
            Button(tr("Next mistake"), study.next_mistake, "transport", name="mistake"),
            Button(tr("Costliest"), study.costliest, "transport", name="costliest"),
        ]
        for button, key in zip(mistakes, "WB", strict=True):
            button.setToolTip(f"{button.text()} ({key})")
        strip = Strip(study)
        self.setLayout(
            row(column(steps, row(*mistakes, gap=3), gap=3), strip, gap=8, margin=5, shares=(0, 1))
        )

        def show() -> None:
            play.setIcon(button_icon("pause" if study.controller.playing else "play", 20))
            for button in mistakes:
                button.setEnabled(not (study.coach.silent or study.supposed))
            strip.refresh()

        follow(self, study.play.changed, show)


def _control(name: str, meaning: str, run: Callable[[], object]) -> Button:
    button = Button("", run, "transport", icon=name)
    button.setToolTip(meaning)
    button.setAccessibleName(meaning)
    return button


class Strip(QLabel):
    def __init__(self, study: Session) -> None:
        super().__init__()
        self._study = study
        self.setObjectName("strip")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(84 if cramped() else 112))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def refresh(self) -> None:
        self.setAccessibleName(tr("Decisions"))
        self.setAccessibleDescription(aloud(sentences(*map(self._words, self._study.lines.turns))))
        self.update()

    def cell(self, index: int) -> QRectF:
        """The box of a decision. The one after the last holds the line's result."""
        count = len(self._study.lines.turns)
        width = min(px(62), self.width() / (max(_FEWEST_CELLS, count) + 1.5))
        return QRectF(index * width, 0, width * (1.5 if index == count else 1), self.height())

    def expected(self, turn: Turn) -> float | None:
        """The deal's expected points after the move. A contract has none, since its value is a kingdom's."""
        answer = self._study.coach.answer(turn)
        if answer is None or isinstance(answer.analysis.best, Contract):
            return None
        return answer.analysis.values[turn.played or answer.analysis.best]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turn = self._turn_at(event)
        self._study.go_to(turn.node if turn else self._study.lines.path[-1])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setToolTip(self._words(turn) if (turn := self._turn_at(event)) else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        study, lines = self._study, self._study.lines
        width = round(min(self.cell(0).width() * 0.8, self.height() * 0.3))
        top = self.height() - width * CARD_ASPECT - text_px(19)
        ended = lines.result(lines.path[-1]) is not None
        nodes = [*(turn.node for turn in lines.turns), *[lines.path[-1]] * ended]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.EBONY))
            painter.drawRoundedRect(self.rect(), px(8), px(8))
            passed = study.node.path()
            here = max((index for index, node in enumerate(nodes) if node in passed), default=None)
            if here is not None:
                painter.setPen(QPen(QColor(theme.BRASS), 1.5))
                painter.setBrush(QColor(theme.FELT_PANEL))
                painter.drawRoundedRect(self.cell(here).adjusted(1, 1, -1, -1), px(7), px(7))
            for index, turn in enumerate(lines.turns):
                self._paint_turn(painter, turn, self.cell(index).adjusted(0, top, 0, 0), width)
            self._paint_score(painter, QRectF(0, px(8), self.width(), top - px(15)), here)

    def _paint_turn(self, painter: QPainter, turn: Turn, cell: QRectF, width: int) -> None:
        study = self._study
        face = QRectF(round(cell.center().x() - width / 2), round(cell.top()), width, width * CARD_ASPECT)
        below, verdict = cell.adjusted(0, face.height(), 0, -1), study.coach.verdict(turn)
        following = study.lines.after(turn.node)
        if not (following and following.main):
            painter.setPen(QPen(QColor(SIDE_LINE if following else theme.LINE), px(4 if following else 1)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(face, px(4), px(4))
        if turn.played is None or (study.coach.silent and turn.node is study.node):
            write(painter, face, "?", theme.font(18, bold=True), theme.MUTED)
            return
        painter.drawPixmap(face.topLeft(), sharp(partial(token, turn.played, study.prefs.four_colour), width))
        if following and following.note:
            painter.setPen(QPen(QColor(theme.EBONY), 1.5))
            painter.setBrush(QColor(theme.GOLD))
            painter.drawEllipse(face.topRight(), px(5), px(5))
        if verdict and verdict.mistake:
            write(painter, below, signed(-verdict.loss), theme.font(14, bold=True), theme.LOSS)
        elif verdict:
            mark, colour = ("crown", theme.GOLD) if verdict.praised else ("check", theme.GAIN)
            paint_icon(painter, mark, centred(px(14), px(14), below.center()), colour)

    def _paint_score(self, painter: QPainter, box: QRectF, here: int | None) -> None:
        """Paint the line of the expected score, which ends in the real one."""
        lines = self._study.lines
        result = None if self._study.coach.silent else lines.result(lines.path[-1])
        scores = {
            i: each for i, each in enumerate([*map(self.expected, lines.turns), result]) if each is not None
        }
        if not scores:
            return
        high, low = max(scores.values()), min(scores.values())
        span = max(high - low, 30)
        points = {
            index: QPointF(self.cell(index).center().x(), box.top() + box.height() * (high - score) / span)
            for index, score in scores.items()
        }
        painter.setPen(QPen(QColor(SIDE_LINE if lines.aside else theme.BRASS), 2))
        painter.drawPolyline(QPolygonF([*points.values()]))
        painter.setPen(Qt.PenStyle.NoPen)
        for index, point in points.items():
            is_mistake = self._study.coach.loss(lines.turns[index : index + 1]) > 0
            painter.setBrush(QColor(theme.LOSS if is_mistake else theme.BRASS))
            painter.drawEllipse(point, px(2.5 + 2 * is_mistake), px(2.5 + 2 * is_mistake))
            if index == here and index < len(lines.turns):
                tag = centred(
                    self.cell(0).width() - 4, text_px(15), QPointF(point.x(), max(point.y(), px(10)))
                )
                painter.setBrush(QColor(theme.IVORY))
                painter.drawRoundedRect(tag, px(6), px(6))
                write(painter, tag, signed(scores[index]), theme.font(12, bold=True), theme.INK)
                painter.setPen(Qt.PenStyle.NoPen)
        if result is not None:
            below = self.cell(len(lines.turns)).adjusted(1, box.bottom(), -1, -px(12))
            write(painter, below, signed(result), theme.font(17, bold=True), theme.points_colour(result))

    def _turn_at(self, event: QMouseEvent) -> Turn | None:
        index = max(0, int(event.position().x() / self.cell(0).width()))
        return next(iter(self._study.lines.turns[index:]), None)

    def _words(self, turn: Turn) -> str:
        verdict, expected = self._study.coach.verdict(turn), self.expected(turn)
        return dotted(
            stage(turn.view),
            action_name(turn.played) if turn.played and not self._study.coach.silent else "",
            grade(verdict) if verdict and turn.played else "",
            "" if expected is None else tr("Expected score: {points}", points=signed(expected)),
        )
