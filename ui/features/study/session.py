"""What the person does at the study table: moving through a record's lines, and trying other cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trix.ai import Level
from trix.coach import study
from trix.game.actions import Action
from trix.game.cards import Card
from trix.game.rules import SEATS
from trix.game.tree import Cursor, Node
from trix.record import Record
from ui.features.study.coach import Coach
from ui.features.study.lines import StudyLines, Turn
from ui.features.study.speech import Speech, about_line, about_turn
from ui.features.study.words import cost_of, deal_number, line_name
from ui.jobs.queue import Job, Priority
from ui.kit.page import App
from ui.language.i18n import isolated, tr, tr_you
from ui.language.people import Seating
from ui.language.records import no_room
from ui.language.rules import refusal_text
from ui.table.model import Offer
from ui.table.narration import narrate
from ui.table.play import Mode
from ui.table.turns.controller import ALL_SCRIPTED

OWN_LEVEL = Level.EXPERT
"""The level that plays for the studied seat. The other seats play as they did in the match."""


class Session(Mode):
    allows_haste = coached = False
    supposed = False
    """True if the hands are a guess of the coach's, which can be watched but not played or judged."""

    def __init__(
        self,
        app: App,
        record: Record,
        deal: int,
        actions: int | None,
        seat: int,
        question: bool = False,
        seating: Seating | None = None,
    ) -> None:
        self.lines = lines = StudyLines(record, deal, seat)
        first = record.match.deals[deal].made_up
        node = self._opening() if actions is None else lines.tree.main_node(deal, max(actions, first))
        seating = seating or Seating.watching(record, app.prefs.name)
        super().__init__(app, Cursor(lines.tree, node), seating, ALL_SCRIPTED, seat)
        self.controller.script = self._scripted
        self.coach = Coach(app, lines.was_helped)
        self.coach.silent = question
        self.turn: Turn | None = None
        """The choice to be made at the cursor, if the hand that makes it is in sight."""
        self.subject: Turn | None = None
        """The turn that the coach speaks of: the one at the cursor, or else the seat's latest."""
        self.tab = 0
        self.draft: str | None = None
        """The note that is being written."""
        self.computer: Job | None = None
        self._reached = node
        """The computer has played on as far as this."""
        self._figures_at: Node | None = None
        self.controller.changed.connect(self._follow_cursor)
        self.controller.playing_changed.connect(self._follow_cursor)
        self.coach.changed.connect(self.show)
        self.play.frame_shown.connect(lambda _: self.show())

    @property
    def node(self) -> Node:
        return self.controller.cursor.node

    @property
    def at_rest(self) -> bool:
        """True if the table stands still, and shows the position at the cursor."""
        view = self.play.view
        return not self.controller.playing and view == self.controller.match.view(view.seat)

    @property
    def noted(self) -> Node:
        """The node of the move that the coach speaks of, to which a note belongs."""
        return (self.lines.after(self.subject.node) or self.subject.node) if self.subject else self.node

    # What the table shows.

    def speech(self) -> Speech:
        turn, seating = self.subject, self.play.seating
        if turn:
            speech = about_turn(turn, self.coach, seating, self._figures_at is turn.node)
        else:
            speech = about_line(self.lines, self.coach, seating)
        note = self.noted.note
        return replace(speech, note=tr("Note: {text}", text=isolated(note)) if note else "")

    def resume(self) -> None:
        self.app.window.speaker.wait_for_page()
        self.go_to(self.node)

    def pause(self) -> None:
        self._halt()
        self.coach.stop()
        super().pause()

    # Looking.

    def go_to(self, node: Node) -> None:
        self._halt()
        if node not in self.lines.path:
            self.lines.follow(node)
        if node.deal != self.node.deal:
            self.app.window.announce(deal_number(node.deal))
        self.controller.go_to(node)

    def step(self, direction: int) -> None:
        if direction < 0 and self.node is not self.lines.start:
            self.go_to(self.node.parent or self.node)
        elif direction > 0 and (following := self.lines.after(self.node)) and following.action:
            self._halt()
            self.controller.step(following.action)

    def jump(self, direction: int) -> None:
        """Go to the seat's next or previous decision, or else to that end of the line."""
        lines, here = self.lines, self.lines.path.index(self.node)
        stops = [lines.start, *(turn.node for turn in lines.turns), lines.path[-1]][::direction]
        self.go_to(next((n for n in stops if (lines.path.index(n) - here) * direction > 0), self.node))

    def jump_deal(self, direction: int) -> None:
        if self.lines.deal + direction in self.lines.deals:
            self.open_deal(self.lines.deal + direction)

    def open_deal(self, deal: int) -> None:
        self._halt()
        self.lines.follow(self.lines.tree.roots[deal])
        self.go_to(self._opening())

    def open_line(self, end: Node) -> None:
        """Follow another line of the deal, from the last position that it shares with the real play."""
        self._halt()
        fork = self.lines.fork
        self.lines.follow(end)
        self.go_to(fork if end.main else self.lines.fork)

    def to_real_play(self) -> None:
        self.open_line(self.lines.real_end)
        self.app.window.announce(line_name(self.lines, self.lines.real_end))

    def next_mistake(self) -> None:
        """Go to the seat's next mistake in the real play, round to the first again."""
        here = self.lines.deal, self.lines.path.index(self.node if self.node.main else self.lines.fork)
        self._go_to_mistake(lambda turn: (turn.node.deal, len(turn.node.path()) - 1) <= here)

    def costliest(self) -> None:
        """Go to the deal's costliest mistake and, from there, to the match's."""
        loss, own = self.coach.loss, self.coach.mistakes(self.lines.real_turns[self.lines.deal])
        arrived = not own or max(own, key=lambda turn: loss([turn])).node is self.node
        self._go_to_mistake(lambda turn: -loss([turn]) if arrived or turn in own else 0)

    def sit(self, seat: int) -> None:
        self.lines.sit(seat)
        self.controller.seat = seat
        self.go_to(self.node)
        self.app.window.page.rebuild()

    def toggle_hands(self) -> None:
        self.controller.open_hands = shown = not self.controller.open_hands
        if shown and not all(map(self.controller.match.deal.is_whole, SEATS)):
            self.app.window.notify(tr_you("Only the known cards are shown. You play for all four."))
        else:
            said = tr("All the hands are shown") if shown else tr("The other hands are hidden")
            self.app.window.announce(said)
        self.go_to(self.node)

    def toggle_playing(self) -> None:
        was_playing = self.controller.playing
        self._halt()
        self.controller.set_playing(not was_playing and self._scripted() is not None)

    def show_more(self) -> None:
        """Show the figures behind the coach's words, and after them her example."""
        if (turn := self.subject) and (verdict := self.coach.verdict(turn)):
            if self.speech().more == tr("Show me"):
                self._figures_at = turn.node
                self.show()
            else:
                self.app.routes.bad_ending(turn.view, verdict, self.play.seating)

    def show_tab(self, tab: int) -> None:
        self.tab = tab
        self.play.changed.emit()

    # Trying.

    def attempt(self, *actions: Action) -> None:
        self.try_out(self.node, actions[0])

    def try_out(self, node: Node, action: Action) -> None:
        """Play an action from a node. Unless the hands are shown, the computer answers for the others."""
        match = self.lines.position(node)
        if refusal := match.deal.refusal(action):
            self.app.sounds.play("refuse")
            self.play.say(partial(refusal_text, refusal))
        elif thrown_in := match.throws_in(action):
            self.play.say(partial(narrate, thrown_in, self.play.view, self.play.seating))
        elif self.coach.silent:
            # The table stays at the question, and an answer alone is not worth a place in the history.
            self._extend(node, action)
            self.lines.unsaved = False
            self.give_answer()
        else:
            self.go_to(node)
            if self._extend(node, action):
                self.controller.step(action)
                self._save()
                if self.node is self.lines.path[-1] and not self.controller.open_hands:
                    self.play_on(None)

    def give_answer(self) -> None:
        self.coach.silent = False
        self.go_to(self.node)
        self.app.window.page.rebuild()

    def play_out(self) -> None:
        self.play_on(OWN_LEVEL)

    def write_note(self) -> None:
        if self.draft is None:
            return
        text, self.draft = self.draft.strip(), None
        if text != self.noted.note:
            if self.lines.annotate(self.noted, text):
                self._save()
            else:
                self.draft = text
                self.app.window.notify(no_room())
        self.play.changed.emit()

    def begin_note(self) -> None:
        self.go_to(self.node)
        self.draft = self.noted.note
        self.play.changed.emit()

    def remove_line(self) -> None:
        self._halt()
        fork = self.lines.fork
        self.lines.remove()
        self.go_to(fork)
        self._save()

    def expert_plays(self) -> None:
        """Expert keeps the contract, so that the two results can be compared."""
        self.go_to(max(self.lines.path[1], self.lines.start, key=self.lines.path.index))
        self.play_on(OWN_LEVEL, tr("Expert's play"))

    def play_on(self, own_level: str | None, name: str = "") -> None:
        """Have the computer play on from the cursor. Without a level, it stops at the seat's choices."""
        self._halt()
        level, self._reached = self.play.seating.level, self.node
        levels = [own_level if seat == self.lines.seat else level(seat) for seat in SEATS]

        def take(action: Action) -> None:
            if self._extend(self._reached, action):
                self._reached = self._reached.child(action)
                self.controller.set_playing(True)
            else:
                self._halt()
            self._follow_cursor()

        def finish(cause: str = "") -> None:
            self.computer, end = None, self._reached
            if cause:
                self.app.window.notify(tr("The work could not be finished."))
            elif name and end.main:
                self.app.window.notify(tr("Expert plays this deal just as it was played."))
            elif own_level:
                self.lines.annotate(end, end.note or name)
            self._save()
            self._follow_cursor()

        work = partial(study.play_on, self.lines.position(self.node), levels)
        self.computer = self.app.jobs.stream(Priority.MOVE, work, take, finish, finish)
        self._follow_cursor()

    def _extend(self, node: Node, action: Action) -> bool:
        if not (kept := self.lines.extend(node, action)):
            self.app.window.notify(no_room())
        return kept

    def _save(self) -> None:
        """A practice deal or a puzzle is not kept, and a record that has not changed is left alone."""
        record = self.lines.record
        if self.lines.unsaved and (record.id or record.imported or record.entered):
            self.lines.unsaved = False
            self.app.matches.save(record)

    def _halt(self) -> None:
        """Keep the note that is being written, and stop whatever moves the table by itself."""
        self.write_note()
        if self.computer:
            self.computer.cancel()
            self.computer = None
            self._save()
        self.controller.set_playing(False)

    # Following the cursor and the coach.

    def _scripted(self) -> Action | None:
        """The line's next action, unless the computer may yet turn off there."""
        following = None if self.computer and self.node is self._reached else self.lines.after(self.node)
        return following.action if following else None

    def _follow_cursor(self) -> None:
        lines, node, match = self.lines, self.node, self.controller.match
        if node not in lines.path:
            return
        following = lines.after(node)
        self.turn = (
            Turn.at(node, match, following.action if following else None) if self._in_sight() else None
        )
        before = [turn for turn in lines.turns if lines.path.index(turn.node) < lines.path.index(node)]
        self.subject = self.turn or (before[-1] if before and not match.deal.over else None)
        if self.computer:
            self.coach.attend(None, ())
        elif not self.supposed:
            real = (
                turn for deal in sorted(lines.deals, key=lines.deal.__gt__) for turn in lines.real_turns[deal]
            )
            self.coach.attend(self.subject, [*lines.turns, *real])
        self.show()

    def show(self) -> None:
        """Bring the panels up to date and, if the table is at rest, the cards too."""
        if self.at_rest and self._in_sight():
            self._offer()
        self.play.changed.emit()

    def _offer(self) -> None:
        """Offer the mover's cards, each with its cost."""
        turn, model, match = self.turn, self.play.model, self.controller.match
        offered = frozenset(action for action in match.legal() if isinstance(action, Card))
        played = turn.played if turn and not self.coach.silent else None
        # A card that a side line plays from an unknown hand is not among those in sight.
        in_sight = (card for seat in SEATS for card in match.deal.known(seat))
        selected = model.choice.selected or next((card for card in in_sight if card == played), None)
        choice = Offer(offered, selected, holder=match.to_move)
        if answer := self.coach.answer(turn):
            best, costs = answer.analysis.best, partial(cost_of, answer.analysis)
            priced: dict[Action, int] = {
                card: cost for card in offered - {best} if (cost := costs(card)) is not None
            }
            choice = replace(choice, advice=best if best in offered else None, costs=priced)
        model.offer(choice)

    def _in_sight(self) -> bool:
        """Return True if a seat is to move, and the person can play for it."""
        seat = self.controller.match.to_move
        return (
            seat is not None and (self.controller.open_hands or seat == self.lines.seat) and not self.supposed
        )

    def _opening(self) -> Node:
        """Where an unfinished deal stops, and otherwise the seat's first decision."""
        lines = self.lines
        if not lines.record.match.deals[lines.deal].over:
            return lines.path[-1]
        return lines.turns[0].node if lines.turns else lines.start

    def _go_to_mistake(self, order: Callable[[Turn], float]) -> None:
        turns = [turn for deal in self.lines.real_turns.values() for turn in deal]
        if mistakes := self.coach.mistakes(turns):
            self._halt()
            self.lines.follow(node := min(mistakes, key=order).node)
            self.go_to(node)
        elif all(map(self.coach.verdict, turns)):
            self.play.say(lambda: tr("The coach found no mistake."))
        else:
            self.play.say(lambda: tr("No mistake so far"))

    def can_play_out(self) -> bool:
        return not (self.controller.match.deal.over or self.coach.silent)
