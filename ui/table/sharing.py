"""Shares the position on a table, as a line of text or as a picture. Both hold only what the seat knows."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from trix.coach.advice import hints
from trix.coach.verdict import Verdict
from trix.game.actions import PASS
from trix.game.deal import Phase
from trix.game.view import View
from trix.record.question import write_question
from ui.jobs.queue import Priority
from ui.kit import theme
from ui.kit.files import save_picture
from ui.kit.lettering import text_font
from ui.kit.page import App
from ui.language.cards import action_name
from ui.language.coach.notes import note
from ui.language.i18n import dotted, tr, tr_you
from ui.language.people import Seating
from ui.language.rules import sides_name, unusual_rules
from ui.table.corners.boards import ContractBoard, MemoryAid
from ui.table.corners.signs import Sign
from ui.table.felt.scene import TableScene
from ui.table.felt.view import TableView
from ui.table.frames import Frame
from ui.table.model import Offer, TableModel
from ui.table.narration import kingdom_name
from ui.table.pace import INSTANT
from ui.table.play import Play, Tool

_WIDTH, _HEIGHT, _MARGIN = 1280, 720, 20
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


def share_tools(play: Play) -> list[Tool]:
    app = play.app

    def view() -> View:
        return play.controller.match.view(play.controller.seat)

    def whole() -> bool:
        return play.controller.match.deal.is_whole(play.controller.seat)

    def asks() -> bool:
        return whole() and len(view().legal) > 1

    def copy() -> None:
        QApplication.clipboard().setText(f"{question(view())} {write_question(view())}".strip())
        app.window.notify(tr_you("The position is copied. Paste it into any chat."))

    def save(asked: View, answer: list[Verdict]) -> None:
        name = f"trix-{datetime.now():%Y-%m-%d-%H%M}{'-answer' * bool(answer)}.png"
        save_picture(app, name, position_picture(app, asked, play.seating, answer))

    def save_answer() -> None:
        failed = partial(app.window.notify, tr("The coach could not work it out."))
        app.window.notify(tr("Thinking…"))
        app.jobs.run(Priority.MOVE, partial(hints, view()), partial(save, view()), lambda _: failed())

    return [
        Tool("copy", tr_you("Copy the position"), copy, "C", whole),
        Tool("picture", tr_you("Save the picture…"), lambda: save(view(), []), enabled=whole),
        Tool("picture", tr_you("Save the picture with the answer…"), save_answer, enabled=asks),
    ]


def question(view: View) -> str:
    questions = {Phase.CHOOSING: tr("Which contract suits this hand?"), Phase.DOUBLING: tr("Double, or not?")}
    return questions.get(view.phase, tr("What would you play?")) if view.legal else ""


def position_picture(app: App, view: View, seating: Seating, answer: list[Verdict]) -> QPixmap:
    """Return the table as the seat sees it, above its question and any answer."""
    owner = QObject()
    model = TableModel(Frame(view), seating, lambda: app.prefs.hand_order, owner)
    model.offer(Offer(advice=answer[0].action if answer else None))
    felt = TableView(TableScene(model, lambda: app.prefs, lambda: INSTANT, owner))
    felt.colour, felt.room = app.prefs.felt, app.prefs.room
    felt.setFixedSize(_WIDTH, _HEIGHT)
    felt.lay_out()
    plan, heading = felt.table.geometry, "" if view.made_up else kingdom_name(view.owner, seating)
    Sign(felt).display(ContractBoard.of(view, heading, view.contract is None), plan.contract_board)
    Sign(felt).display(MemoryAid(view.played, view.hand) if view.tricks else None, plan.memory_aid)
    lines = [(question(view), text_font(32, title=True), theme.BRASS)]
    if answer:
        best = [action_name(each.action) for each in answer if each.action != PASS or len(answer) == 1]
        lines.append((dotted(*best), text_font(30), theme.GAIN))
        lines.append((note(answer[0], view, seating).text(), text_font(26, bold=False), theme.IVORY))
    rules = dotted(sides_name(view.rules.partnership), unusual_rules(view.rules))
    lines.append((rules, text_font(20, bold=False), theme.MUTED))

    canvas, top = QPixmap(_WIDTH, 2 * _HEIGHT), _HEIGHT + _MARGIN
    canvas.fill(QColor(theme.EBONY))
    with QPainter(canvas) as painter:
        painter.drawPixmap(felt.rect(), felt.grab())
        for text, font, colour in lines:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            box = QRect(2 * _MARGIN, top, _WIDTH - 4 * _MARGIN, _HEIGHT)
            painter.drawText(box, _WRAPPED, text)
            top += painter.boundingRect(box, _WRAPPED, text).height() * bool(text)
    felt.deleteLater()
    return canvas.copy(0, 0, _WIDTH, top + _MARGIN)
