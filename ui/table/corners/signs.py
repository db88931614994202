"""The boards and the memory aid as widgets over the felt, so that a screen reader finds them."""

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtWidgets import QLabel

from ui.table.corners.boards import NOTE_HEIGHT, ContractBoard, MemoryAid, ScoreSlip
from ui.table.felt.pictures import blank, centred, painting
from ui.table.felt.view import TableView
from ui.table.narration import memory_aid_legend
from ui.table.play import Play

Content = ContractBoard | ScoreSlip | MemoryAid
_MARGIN = 12
"""The room round a board for its shadow, and for prices that take an extra line."""


class Sign(QLabel):
    """A label that shows one board, and paints it again only when it would differ."""

    def __init__(self, table: TableView) -> None:
        super().__init__(table.viewport())
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._felt = table
        self._drawn: object = None
        self.content: Content | None = None

    def display(self, content: Content | None, place: QRectF) -> None:
        context, self.content = self._felt.table.context, content
        self.setVisible(content is not None)
        if content is None or self._drawn == (content, context):
            return
        self._drawn, unit = (content, context), context.geometry.unit
        box = place.adjusted(*[side * _MARGIN * unit for side in (-1, -1, 1, 1)]).toRect()
        pixmap = blank(box.width(), box.height(), context.ratio)
        with painting(pixmap) as painter:
            painter.scale(unit, unit)
            content.paint(
                painter, centred(place.width() / unit, place.height() / unit), unit, context.text_scale
            )
        self.setPixmap(pixmap)
        self.setGeometry(box)
        self.setAccessibleName(content.spoken())


class Signs(QObject):
    def __init__(self, play: Play, table: TableView) -> None:
        super().__init__(table)
        self._play, self._felt = play, table
        self.contract, self.scores, self.memory = Sign(table), Sign(table), Sign(table)
        table.table.surroundings_updated.connect(self._follow)

    def _follow(self) -> None:
        play, view, geometry = self._play, self._play.view, self._felt.table.geometry
        full = not self._felt.table.bare
        board = ContractBoard.of(view, play.mode.heading(), play.mode.whole_match)
        self.contract.display(board if full else None, geometry.contract_board)
        slip = ScoreSlip.of(view, play.seating, play.mode.slip_note())
        place = geometry.score_slip.adjusted(0, 0, 0, NOTE_HEIGHT * geometry.unit * bool(slip.note))
        self.scores.display(slip if full and play.mode.whole_match else None, place)
        # A deal that was entered in the middle has no other way to show the cards gone.
        wanted = (full and play.app.prefs.memory_aid) or (view.made_up and view.tricks)
        remembers = wanted and not play.model.frame.open_hands
        self.memory.display(MemoryAid(view.played, view.hand) if remembers else None, geometry.memory_aid)
        self.memory.setToolTip(memory_aid_legend())
