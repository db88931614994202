"""The coach's two tables: what each choice is worth, and where the unseen cards probably lie."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from trix.coach.study import hindsight, whereabouts
from trix.game.actions import Action
from trix.game.cards import KING_OF_HEARTS, QUEENS, Card, of_suit
from trix.game.rules import SEATS
from ui.features.study.lines import Turn
from ui.features.study.session import Session
from ui.features.study.words import stage, worth, worth_colour
from ui.kit import theme
from ui.kit.keys import is_enter, letter
from ui.kit.theme import px, text_px
from ui.kit.widgets import leading, sharp
from ui.language.cards import action_name, card_name, the_suit
from ui.language.i18n import number, percent, right_to_left, signed, tr
from ui.table.felt.tokens import token
from ui.table.places import SUIT_ORDER, in_order

COMING = "…"


class ChoiceCell(NamedTuple):
    text: str
    ink: str = theme.INK
    weight: float = 0.0
    """How strongly its ground is tinted, from 0 to 1."""


class ChoiceRow(NamedTuple):
    action: Action | None
    cells: Sequence[ChoiceCell]
    run: Callable[[], object] = str


class Content(NamedTuple):
    heads: Sequence[str] = ()
    rows: Sequence[ChoiceRow] = ()
    caption: str = ""


def choices_sheet(study: Session, turn: Turn) -> Content:
    """The rows keep the order of the hand, whatever the figures are."""
    answer, deal = study.coach.answer(turn), study.lines.position(turn.node).deal
    cards = [action for action in turn.view.legal if isinstance(action, Card)]
    laid_out = all(map(deal.is_whole, SEATS)) and not study.coach.silent
    real = study.coach.aside(turn, partial(hindsight, deal)) if laid_out else None
    rows = []
    for action in in_order(cards, study.prefs.hand_order) or turn.view.legal:
        judged = ChoiceCell(COMING if turn.known and not study.coach.silent else "")
        if answer:
            ink = worth_colour(answer.analysis, action, on_paper=True)
            judged = ChoiceCell(worth(answer.analysis, action), ink)
        lay = ChoiceCell(tr("Score {points}", points=signed(real[action])) if real else COMING, theme.PENCIL)
        cells = [ChoiceCell(action_name(action)), *[judged] * turn.known, *[lay] * laid_out]
        played = 0.35 * (action == turn.played and not study.coach.silent)
        tinted = [cell._replace(weight=played) for cell in cells]
        rows.append(ChoiceRow(action, tinted, partial(study.try_out, turn.node, action)))
    heads = stage(turn.view), *[tr("On what was known")] * turn.known, *[tr("As the cards lay")] * laid_out
    caption = tr(
        "“As the cards lay” is the deal's average score with the real hands. It makes no card a mistake."
    )
    if not laid_out:
        caption = "" if study.coach.silent else tr("“As the cards lay” needs all four hands.")
    return Content(heads, rows, caption)


def odds_sheet(study: Session, turn: Turn) -> Content:
    """The columns stand as the players sit: left, across and right."""
    view, seating = turn.view, study.play.seating
    odds: Mapping[Card, Sequence[float]] = study.coach.aside(turn, partial(whereabouts, view)) or {}
    seats = [(view.seat + step) % len(SEATS) for step in (3, 2, 1)][:: -1 if right_to_left() else 1]

    def line(title: str, cards: Sequence[Card], words: Callable[[float], str]) -> ChoiceRow:
        held = [sum(odds[card][seat] for card in cards) for seat in seats if odds]
        figures = [ChoiceCell(words(each), weight=each / max(1, len(cards))) for each in held]
        return ChoiceRow(None, [ChoiceCell(title), *(figures or [ChoiceCell(COMING)] * len(seats))])

    honours = [card for card in (KING_OF_HEARTS, *QUEENS) if card in view.outstanding]
    rows = [line(card_name(card), [card], lambda p: percent(round(100 * p), 100)) for card in honours]
    for suit in SUIT_ORDER:
        rows.append(line(the_suit(suit), of_suit(view.outstanding, suit), partial(number, decimals=1)))
    caption = tr("Who probably holds each honour, and how many of each suit, judged only on the play so far.")
    return Content([stage(view), *map(seating.name, seats)], rows, caption)


def _in_two_lines(text: str) -> str:
    words = text.split()
    return " ".join(words[: (len(words) + 1) // 2]) + "\n" + " ".join(words[(len(words) + 1) // 2 :])


class StudySheet(QTableWidget):
    def __init__(self, four_colour: bool) -> None:
        super().__init__()
        self.setShowGrid(False)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setTabKeyNavigation(False)
        self._four_colour = four_colour
        self._rows: Sequence[ChoiceRow] = ()
        self.setObjectName("sheet")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(px(22), px(30)))
        self.verticalHeader().hide()
        heads = self.horizontalHeader()
        heads.setFixedHeight(text_px(42))
        heads.setSectionsClickable(False)
        heads.setMinimumSectionSize(1)
        self.cellClicked.connect(self._use)

    def fill(self, content: Content) -> None:
        self._rows = content.rows
        self.setRowCount(len(content.rows))
        self.setColumnCount(len(content.heads))
        self.setHorizontalHeaderLabels([*content.heads[:1], *map(_in_two_lines, content.heads[1:])])
        for place in range(1, len(content.heads)):
            self.setColumnWidth(place, text_px(84 if len(content.heads) < 4 else 54))
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for line, (action, cells, _) in enumerate(content.rows):
            for place, (text, ink, weight) in enumerate(cells):
                if (item := self.item(line, place)) is None:
                    self.setItem(line, place, item := QTableWidgetItem())
                item.setText(text)
                item.setForeground(QColor(ink))
                item.setBackground(QColor(217, 174, 91, round(230 * min(1, weight))))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter if place else leading())
                face = action and not place and sharp(partial(token, action, self._four_colour), px(20))
                item.setIcon(QIcon(face) if face else QIcon())
            # A choice has room for two lines, so that no row moves when its figures come.
            fit = QHeaderView.ResizeMode.Fixed if action else QHeaderView.ResizeMode.ResizeToContents
            self.verticalHeader().setSectionResizeMode(line, fit)
            if action:
                self.setRowHeight(line, text_px(44))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter tries the choice. The letters, and the arrows that step through the deal, are the page's."""
        if is_enter(event):
            self._use(self.currentRow())
        elif letter(event) or event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _use(self, line: int) -> None:
        if 0 <= line < len(self._rows) and self._rows[line].action:
            self.clearSelection()
            self._rows[line].run()
