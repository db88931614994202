"""The study table as the person meets it: its panels, its tools and its keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix.game.cards import Card
from ui.features.study.lines import Turn
from ui.features.study.overlays import choices_panel, note_panel
from ui.features.study.panel import CoachPanel
from ui.features.study.session import OWN_LEVEL, Session
from ui.features.study.strip import Bar
from ui.features.study.words import deal_name
from ui.kit.keys import letter
from ui.kit.speaker import enter_menu
from ui.language.cards import card_name
from ui.language.i18n import dotted, tr, tr_you
from ui.table.corners.tools import MENU_KEY, ToolMenu
from ui.table.narration import narrate
from ui.table.picking import cards_are_played
from ui.table.play import Line, Tool
from ui.table.sharing import share_tools

Key = Qt.Key


class Study(Session):
    def heading(self) -> str:
        return dotted(tr("Study table"), deal_name(self.lines, self.lines.deal))

    def side_panel(self) -> QWidget:
        return CoachPanel(self)

    def bottom_bar(self) -> QWidget:
        return Bar(self)

    def panel(self) -> QWidget | None:
        if self.draft is not None:
            return note_panel(self)
        return choices_panel(self, turn) if (turn := self._tiled_turn()) else None

    def line(self) -> Line:
        frame, seating, turn = self.play.model.frame, self.play.seating, self.turn
        if self.play.picking.to_confirm:
            return super().line()
        if self.computer:
            return Line(tr("The computer is playing on…"))
        if frame.view.to_move is None and self.controller.match.deal.over:
            return Line(tr("The deal is over."))
        if turn and not self.controller.playing:
            if self.coach.silent:
                return Line(tr_you("What would you do? Choose, and the coach will answer."))
            if not turn.known:
                return Line(tr_you("This hand is not known. Pick a card under “Choices”."))
            if not cards_are_played(turn.view):
                return Line(tr_you("Try any move under “Choices”.") * self.controller.open_hands)
            if turn.view.seat != self.lines.seat:
                return Line(tr_you("Try a card for {name}", name=seating.name(turn.view.seat)))
            if isinstance(turn.played, Card):
                return Line(tr_you("Played: {card}. Try any other.", card=card_name(turn.played)))
            return Line(tr_you("Try any card"))
        return Line(narrate(frame.moment, frame.view, seating))

    def tools(self) -> list[Tool]:
        lines, coach = self.lines, self.coach
        harder = Tool("hint", tr_you("Think harder"), coach.think_harder, "H", coach.can_think_harder, True)
        correct = partial(self.app.routes.enter_deal, lines.record)
        match_book = partial(self.app.routes.score_sheet, lines.record)
        return [
            Tool("hint", tr("The answer"), self.give_answer, "H", at_hand=True) if coach.silent else harder,
            Tool("play", tr_you("Play it out"), self.play_out, "T", self.can_play_out, True),
            Tool("eye", tr("Hands"), self.toggle_hands, "A", at_hand=True),
            Tool("menu", tr("Menu"), self.open_menu, MENU_KEY, at_hand=True),
            Tool("crown", tr("Expert's play of this deal"), self.expert_plays, "", self._has_contract),
            Tool("talk", tr_you("Write a note"), self.begin_note, "F2"),
            Tool("close", tr_you("Delete this side line"), self.remove_line, "", lambda: lines.aside),
            *[Tool("sheet", tr("Score book"), match_book, "S")] * (len(lines.record.match.deals) > 1),
            *share_tools(self.play),
            *[Tool("undo", tr_you("Correct the entry"), correct)] * self._is_correctable(),
            *self.usual_tools("ORL"),
        ]

    def open_menu(self) -> None:
        page = self.app.window.page
        menu = ToolMenu([tool for tool in self.tools() if tool.enabled() and not tool.at_hand], page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if opener := page.named("menu"):
            menu.popup(opener.mapToGlobal(QPoint(0, -menu.sizeHint().height())))
            enter_menu(menu)

    def key(self, event: QKeyEvent) -> bool:
        go = self.jump if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else self.step
        keys: dict[int | str, Callable[[], object]] = {
            Key.Key_Left: partial(go, -1),
            Key.Key_Right: partial(go, 1),
            Key.Key_Home: partial(self.go_to, self.lines.start),
            Key.Key_End: partial(self.go_to, self.lines.path[-1]),
            Key.Key_PageUp: partial(self.jump_deal, -1),
            Key.Key_PageDown: partial(self.jump_deal, 1),
            Key.Key_Space: self.toggle_playing,
        }
        if not (self.supposed or event.modifiers()):
            keys |= {"W": self.next_mistake, "B": self.costliest, "U": self.to_real_play}
            keys |= {"V": partial(self.show_tab, (self.tab + 1) % 3), Key.Key_F2: self.begin_note}
        if self._tiled_turn():
            keys |= dict.fromkeys((Key.Key_Up, Key.Key_Down), self._focus_tile)
        elif self.play.takes_cards:
            keys |= {Key.Key_Up: partial(self.play.step, -1), Key.Key_Down: partial(self.play.step, 1)}
        if self.draft is not None:
            keys = {Key.Key_Escape: self.write_note}
        if run := keys.get(letter(event) or event.key()):
            run()
        return run is not None or super().key(event)

    def enter(self) -> None:
        """Play the chosen card, or else go on: to the next decision, then to the next deal, and then back."""
        selected, following = self.play.model.choice.selected, self.lines.after(self.node)
        if self.draft is not None:
            self.write_note()
        elif selected and selected != (following and following.action):
            self.attempt(selected)
        elif self.play.takes_cards and self.turn and self.turn.known and (self.coach.silent or not following):
            self.play.picking.step(1)
        elif self._tiled_turn() and not following:
            self._focus_tile()
        elif following:
            self.jump(1)
        elif self.can_play_out():
            self.play_on(OWN_LEVEL if self.turn else None)
        elif not self.node.main:
            self.to_real_play()
        elif self.lines.deal != self.lines.deals[-1]:
            self.jump_deal(1)
        else:
            self.app.window.back()

    def _tiled_turn(self) -> Turn | None:
        """The turn, if its choices are tiles on the felt. They would cover the other hands."""
        turn = None if self.controller.playing or self.controller.open_hands else self.turn
        return turn if turn and turn.known and not cards_are_played(turn.view) else None

    def _focus_tile(self) -> None:
        if self.turn and (tile := self.app.window.page.named(str(self.turn.view.legal[0]))):
            tile.setFocus()

    def _is_correctable(self) -> bool:
        return self.lines.record.entered and len(self.lines.record.match.deals) == 1 and not self.coach.silent

    def _has_contract(self) -> bool:
        return len(self.lines.path) > 1 and self.lines.path[1].main and not self.coach.silent
