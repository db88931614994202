"""The page on which a real deal is tapped or typed in, and taken to the study table."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QMenu, QWidget

from trix.game.actions import PASS, Pass
from trix.game.cards import HAND_SIZE, JACK, Card
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, smallest
from trix.game.match import Match
from trix.game.rules import Game
from trix.record import PERSON, Record, RecordError, require_known
from trix.record.entry import OWN_HAND, Cell, Draft, Row, corrected
from trix.record.question import mentions_question
from trix.record.typed_cards import read_cards, read_plays, read_suits
from ui.features.entry import rules_menu, words
from ui.features.entry.grids import Deck, Sheet
from ui.kit import theme
from ui.kit.card_strip import CardStrip
from ui.kit.files import open_question
from ui.kit.keys import is_paste
from ui.kit.page import App, Page
from ui.kit.speaker import enter_menu
from ui.kit.theme import cramped, text_px
from ui.kit.widgets import STRETCH, Button, choices, follow, label, named, panel, row
from ui.language.cards import contract_name
from ui.language.i18n import tr, tr_in, tr_you
from ui.language.rules import rules_summary, unusual_rules
from ui.language.speech import sentences
from ui.table.places import in_order


class EntryPage(Page):
    changed = Signal()

    def __init__(self, app: App, record: Record | None = None) -> None:
        super().__init__(app)
        self.record = record
        self.draft = self._saved = Draft.of(record.match.deal) if record else Draft(app.prefs.rules)
        self.cell = self.draft.wanted()
        """The cell of the sheet that the next card goes into."""
        self._earlier: list[tuple[Draft, Cell | None]] = []
        self._typed = ""
        self._complaint: Callable[[], str] = str
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def build(self) -> QLayout:
        prefs, gap = self.app.prefs, 4 if cramped() else 10
        self._prompt = label("", "strong", wrap=True, centred=True)
        self._prompt.setFixedHeight(text_px(50 if cramped() else 62))
        self.deck, self.sheet = (
            Deck(prefs.hand_order, prefs.four_colour),
            Sheet(self.draft, prefs.four_colour),
        )
        self.deck.cells.tapped.connect(lambda at: self._tap(self.deck.cards[at.row()]))
        self.sheet.cells.tapped.connect(lambda at: self._select(self.sheet.cell(at.row(), at.column())))
        self._field = named(QLineEdit(self._typed), "typed", tr_you("Type cards, or paste a position"))
        self._field.setPlaceholderText(tr_you("Or type: AS KH 10D"))
        self._field.textChanged.connect(self._follow_field)
        tools = row(
            self._field,
            self._button("fewer", tr("Fewer"), partial(self._count, -1), lambda: self._in(Row.COUNT)),
            self._button("more", tr("More"), partial(self._count, 1), lambda: self._in(Row.COUNT)),
            self._button("pass", words.play_name(PASS), partial(self._tap, PASS), self._may_pass),
            self._button("next", tr("Next"), self._move_on, self._may_move_on),
            self._button(
                "rest", tr_you("Erase the rest"), self._erase_rest, lambda: bool(self.draft.waiting)
            ),
            Button(tr("Undo"), self._undo, "choice", icon="undo"),
            Button(tr("Paste"), self._paste, "choice", icon="copy"),
            gap=6,
        )
        self._hand = None if cramped() else CardStrip((), self.app.deck_style, 76)
        felt = panel(
            self._prompt,
            self.deck,
            self._hand and row(self._hand),
            tools,
            role="felt",
            gap=gap,
            margin=8 + gap,
        )
        starts = {False: tr("From the start"), True: tr("Mid-deal")}
        self._start = choices("start", starts, self.draft.midway, self._set_midway)
        self._doubt = self._button("double", tr("Should I double?"), self._ask_double, self._may_ask_double)
        self._ask = Button("", self._study, "primary", name="study")
        paper = panel(self._start, self.sheet, self._doubt, self._ask, role="paper", gap=gap, margin=8 + gap)
        paper.setFixedWidth(text_px(305 if cramped() else 380))
        top = row(*self._contracts(), STRETCH, self._rules_button(), gap=6)
        follow(felt, self.changed, self._show)
        return self.framed(tr_you("Study a real deal"), top, row(felt, paper, gap=gap + 4))

    def take_focus(self) -> None:
        self._field.setFocus()

    def on_shown(self) -> None:
        """The focus goes to the field and not to the page, so the page says itself what it wants."""
        self.app.window.speaker.wait_for_page()
        self.app.window.announce(sentences(self.accessibleName(), self._prompt.text()))

    def on_enter(self) -> None:
        if self._typed.strip():
            self._read()
        elif self._may_move_on():
            self._move_on()
        else:
            self._study()

    def on_removed(self) -> None:
        if self.draft != self._saved and not words.problem(self.draft):
            self._keep(self.draft.replay().match)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_paste(event):
            self._paste()
        else:
            super().keyPressEvent(event)

    # What the page shows.

    def _contracts(self) -> list[QWidget]:
        def button(part: Contract) -> Button:
            result = Button(contract_name(part), partial(self._name, part), "choice", icon=part, name=part)
            result.setCheckable(True)

            def show() -> None:
                draft = self.draft
                result.setHidden(part not in smallest(KINGDOM_CONTRACTS[draft.rules.game]))
                result.setChecked(set(part.parts) <= set(draft.contract.parts if draft.contract else ()))
                result.setEnabled(part not in draft.used)

            follow(result, self.changed, show)
            return result

        return [*map(button, Contract)]

    def _rules_button(self) -> Button:
        def open_menu() -> None:
            menu = QMenu(self._rules)
            menu.aboutToHide.connect(menu.deleteLater)
            rules_menu.fill(menu, self.draft, self._set_up)
            x = 0 if self.isRightToLeft() else self._rules.width() - menu.sizeHint().width()
            menu.popup(self._rules.mapToGlobal(QPoint(x, self._rules.height())))
            enter_menu(menu)

        self._rules = Button("", open_menu, "choice", icon="chevron_down", name="rules")
        return self._rules

    def _button(self, name: str, text: str, run: Callable[[], object], shown: Callable[[], bool]) -> Button:
        button = Button(text, run, "choice", name=name)

        def show() -> None:
            if button.hasFocus() and not shown():
                self.take_focus()
            button.setHidden(not shown())

        follow(button, self.changed, show)
        return button

    def _show(self) -> None:
        draft, cell, complaint = self.draft, self.cell, self._complaint()
        self._prompt.setText(complaint or words.prompt(draft, cell))
        # An empty style sheet would leave the last complaint's colour and size in place.
        colour, small, usual = (theme.LOSS, 13, 16) if complaint else (theme.IVORY, 16, 18)
        self._prompt.setStyleSheet(f"color: {colour}; font-size: {text_px(small if cramped() else usual)}px;")
        self.deck.display(draft.offered(cell) if cell else set(), draft.at(cell) if cell else ())
        self.sheet.display(draft, cell)
        if self._hand:
            held = draft.replayed.match.deal.known(PERSON) if draft.replayed else draft.cards(OWN_HAND)
            self._hand.display(in_order(held, self.app.prefs.hand_order))
        self._start.select(draft.midway)
        self._rules.setText(rules_summary(replace(draft.rules, kingdoms=4)))
        self._rules.setToolTip(unusual_rules(draft.rules))
        self._rules.setAccessibleDescription(sentences(tr("Rules"), unusual_rules(draft.rules)))
        if not (draft.contract or draft.midway):
            self._ask.setText(tr("Which contract?"))
        elif draft.replayed and draft.replayed.match.to_move == PERSON:
            self._ask.setText(tr("What do I play?"))
        else:
            self._ask.setText(tr_in("a deal", "Study it"))

    def _in(self, *rows: Row) -> bool:
        return self.cell is not None and self.cell.row in rows

    def _may_pass(self) -> bool:
        return self.draft.trix and self._in(Row.PLAY)

    def _may_move_on(self) -> bool:
        return self.cell != self.draft.wanted()

    def _may_ask_double(self) -> bool:
        draft = self.draft
        return not (draft.midway or draft.begun) and any(
            card in draft.stakes for card in draft.cards(OWN_HAND)
        )

    # What the person does.

    def _change(self, draft: Draft, cell: Cell | None, said: str = "") -> None:
        if draft != self.draft:
            self._earlier.append((self.draft, self.cell))
        self.draft, self.cell = draft, cell
        wrong = cell and cell == draft.wanted() and cell.row is Row.PLAY and draft.at(cell)
        self._complaint = partial(words.problem, draft) if wrong else str
        self.changed.emit()
        self.app.window.announce(sentences(said, self._prompt.text()))

    def _complain(self, complaint: Callable[[], str]) -> None:
        self._complaint = complaint
        self.changed.emit()
        self.app.sounds.play("refuse")
        self.app.window.announce(complaint())

    def _set_up(self, draft: Draft) -> None:
        """Take a changed draft. Only the person can say when their hand in the middle of a deal is whole."""
        self._change(draft, OWN_HAND if draft.midway and self.cell == OWN_HAND else draft.wanted())

    def _set_midway(self, midway: bool) -> None:
        draft = replace(self.draft, midway=midway)
        self._change(draft, OWN_HAND if midway else draft.wanted())

    def _name(self, part: Contract) -> None:
        draft = self.draft
        named = set(draft.contract.parts if draft.contract else ())
        contract = None if part is draft.contract else part
        if draft.rules.game is Game.FREE and named and contract and Contract.TRIX not in named | {part}:
            contract = Contract.of(named ^ {part})
        self._set_up(replace(draft, contract=contract))
        self.take_focus()

    def _select(self, cell: Cell) -> None:
        draft = self.draft
        if cell.row is Row.FIRST or (cell.row is Row.PLAY and not draft.begun):
            self._set_up(replace(draft, first=cell.seat))
        elif cell.row is Row.PLAY and not (draft.replayed and cell in draft.replayed.cells):
            self._move_on()
        else:
            self._change(draft, OWN_HAND if cell == Cell(Row.COUNT) else cell)
        self.take_focus()

    def _move_on(self) -> None:
        self._change(self.draft, self.draft.wanted())

    def _count(self, step: int) -> None:
        assert self.cell
        self._set_count(self.draft.hand_sizes[self.cell.seat] + step)

    def _set_count(self, count: int) -> None:
        assert self.cell
        counts = {**self.draft.counts, self.cell.seat: min(max(count, 0), HAND_SIZE)}
        draft = replace(self.draft, counts=counts)
        self._change(draft, self.cell, words.contents(draft, self.cell))

    def _tap(self, item: Card | Pass) -> None:
        if self.cell and item in self.draft.at(self.cell):
            self._change(self.draft.remove(self.cell, item), self.cell, tr("Erased"))
        else:
            self._put([item])

    def _put(self, items: list[Card | Pass], draft: Draft | None = None) -> bool:
        """Enter all of these, or none if one is not possible."""
        draft, cell = draft or self.draft, self.cell
        for item in items:
            if cell is None or item not in draft.offered(cell):
                self._complain(partial(words.refusal, draft, cell, item))
                return False
            draft = draft.put(cell, item)
            if cell.row is Row.PLAY and (replay := draft.replayed):
                cell = [*replay.cells, replay.next][replay.cells.index(cell) + 1]
        full = cell and cell.row is Row.HAND and len(draft.at(cell)) == HAND_SIZE
        if full or self._in(Row.PLAY, Row.DOUBLES) or (self._in(Row.GONE) and not draft.trix):
            cell = draft.wanted()
        self._change(draft, cell, sentences(*map(words.play_name, items)))
        return True

    def _erase_rest(self) -> None:
        self._set_up(self.draft.without_waiting())

    def _undo(self) -> None:
        if self._earlier:
            self.draft, cell = self._earlier.pop()
            self._change(self.draft, cell, tr("Undo"))

    def _paste(self) -> None:
        if not (text := QApplication.clipboard().text()).strip():
            self._complain(lambda: tr_you("Nothing is copied yet. Copy some cards or a position first."))
            return
        self._field.setText(" ".join(text.split()))
        if self._typed:
            self._read()

    def _follow_field(self, text: str) -> None:
        pasted, self._typed = len(text) > len(self._typed) + 1, text
        if pasted and mentions_question(text):
            self._read()

    def _read(self) -> None:
        text, draft, cell = self._typed, self.draft, self.cell
        try:
            if mentions_question(text):
                self._field.clear()
                open_question(self.app, text)
            elif self._in(Row.COUNT) and text.strip().isdecimal():
                self._set_count(int(text.strip()[:3]))
                self._field.clear()
            elif self._put(*self._typed_items(text, draft, cell)):
                self._field.clear()
        except RecordError as error:
            self._complain(partial(words.fault, error))

    def _typed_items(self, text: str, draft: Draft, cell: Cell | None) -> tuple[list[Card | Pass], Draft]:
        if self._in(Row.VOIDS):
            return [Card.of(JACK, suit) for suit in read_suits(text)], draft
        if self._in(Row.PLAY):
            return read_plays(text), draft
        cards = read_cards(text)
        if cell and cell.row is Row.HAND and len(cards) >= HAND_SIZE:
            for card in set(draft.cards(cell)).difference(cards):
                draft = draft.remove(cell, card)
        return [*cards], draft

    # The way to the study table.

    def _ask_double(self) -> None:
        self._study(double=True)

    def _study(self, double: bool = False) -> None:
        if not (self.draft.contract or self.draft.midway or self.draft.first == PERSON):
            self._set_up(replace(self.draft, first=PERSON))
        if words.problem(self.draft):
            self.cell = self.draft.wanted() or self.cell
            self._complain(partial(words.problem, self.draft))
            return
        match = self.draft.replay().match
        deal = match.deal
        own = [
            index for index, (seat, _) in enumerate(deal.history) if seat == PERSON and index >= deal.made_up
        ]
        if double:
            at = next(index for index in own if index)
            # Unless a double is stated from there on, the passes were only assumed.
            if all(action == PASS for action in deal.actions[at:]):
                match.take_back(at)
        elif deal.to_move == PERSON:
            at = len(deal.history)
        else:
            at = deal.made_up if deal.over or not own else own[-1]
        try:
            require_known(match, [PERSON])
        except RecordError as error:
            self._complain(partial(words.fault, error))
        else:
            self.app.routes.study(self._keep(match), 0, at)

    def _keep(self, match: Match) -> Record:
        """Save the deal over its earlier self. With most of the hand changed, it is another deal."""
        hand, before = set(self.draft.at(OWN_HAND)), self._saved.at(OWN_HAND)
        if self.record and 2 * len(hand.intersection(before)) > len(hand):
            self.record = corrected(self.record, match)
        else:
            self.record = Record(match, started=datetime.now(UTC), entered=True)
        self._saved = self.draft
        self.app.matches.save(self.record)
        return self.record
