"""Choosing among cards and contracts, by mouse or key, until the choice is an action."""

from collections.abc import Callable
from dataclasses import replace

from trix.game.actions import PASS, Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.events import CardPlayed, Passed
from trix.game.view import View
from ui.table.frames import Frame
from ui.table.model import Choice, TableModel


def cards_are_played(view: View) -> bool:
    return view.phase in (Phase.TRICKS, Phase.ROWS)


class Picking:
    def __init__(self, model: TableModel, attempt: Callable[..., None]) -> None:
        self._model, self._attempt = model, attempt
        self.to_confirm: Card | None = None
        """The card that a second click will play."""

    @property
    def _choice(self) -> Choice:
        return self._model.choice

    def carried_to(self, frame: Frame) -> Choice:
        """What was chosen before the turn stays chosen while the others play."""
        self.to_confirm = None
        moment = frame.moment
        # A card that was played for the person has used up the turn for which they chose.
        turn_used = isinstance(moment, CardPlayed | Passed) and moment.seat == frame.view.seat
        stays = moment and cards_are_played(frame.view) and not (self._choice.offered or turn_used)
        hand = frame.view.hand if stays else ()
        selected, waiting = (
            card if card in hand else None for card in (self._choice.selected, self._choice.waiting)
        )
        return Choice(selected=selected, waiting=waiting)

    def offer(self, frame: Frame) -> None:
        """The turn has come. No card is selected unless the person has done so."""
        legal = {action.card if isinstance(action, Double) else action for action in frame.view.legal}
        offered = frozenset(card for card in frame.view.hand if card in legal)
        selected = self._choice.selected
        self._model.show(frame, Choice(offered, selected if selected in offered else None))

    def step(self, direction: int, legal_only: bool = True) -> None:
        """Select the next card that way, round the ends. Before the turn every card counts as legal."""
        cards, choice = self._model.hand()[::direction], self._choice
        after = cards.index(choice.selected) + 1 if choice.selected else 0
        for card in cards[after:] + cards[:after]:
            if card in choice.offered or not (legal_only and choice.offered):
                self._model.select(card)
                return

    def click(self, card: Card, confirming: bool) -> None:
        choice = self._choice
        allowed = card in choice.offered or not (choice.offered or card == choice.waiting)
        if (
            confirming
            and allowed
            and cards_are_played(self._model.frame.view)
            and not self.to_confirm == card == choice.selected
        ):
            self.to_confirm = card
            self._model.select(card)
        else:
            self.use(card)

    def use(self, card: Card) -> None:
        """Play it. In a doubling turn mark it, and before the turn have it wait; or take that back."""
        choice, phase = self._choice, self._model.frame.view.phase
        self.to_confirm = None
        if cards_are_played(self._model.frame.view) and not choice.offered:
            self._model.offer(Choice(waiting=None if card == choice.waiting else card))
        elif phase is not Phase.DOUBLING:
            self._attempt(card)
        elif card in choice.offered:
            self._model.offer(replace(choice, to_double=choice.to_double ^ {card}))
        else:
            self._attempt(Double(card))

    def take_back(self) -> None:
        self._model.offer(replace(self._choice, waiting=None))

    def end_doubling(self) -> None:
        self._attempt(*map(Double, sorted(self._choice.to_double)), PASS)

    def toggle_part(self, part: Contract) -> None:
        """Trix is named alone."""
        kept = self._choice.parts & {part} if part is Contract.TRIX else self._choice.parts - {Contract.TRIX}
        self._model.offer(replace(self._choice, parts=kept ^ {part}, advice=None))

    def point_at(self, advice: Action, *rest: Action) -> None:
        """Mark the actions of a turn as advised, so that Enter does them."""
        choice = replace(self._choice, advice=advice)
        if isinstance(advice, Card):
            choice = replace(choice, selected=advice)
        elif isinstance(advice, Contract):
            choice = replace(choice, parts=frozenset(advice.parts))
        else:
            doubles = (action.card for action in (advice, *rest) if isinstance(action, Double))
            choice = replace(choice, to_double=frozenset(doubles))
        self._model.offer(choice)
