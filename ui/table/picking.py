"""Choosing among the cards of the hand, by mouse or key, until the choice is an action."""

from collections.abc import Callable
from dataclasses import replace

from trix.actions import PASS, Action, Double
from trix.cards import Card
from trix.deal import Phase
from ui.table.frames import Frame
from ui.table.model import Choice, TableModel


class Picking:
    def __init__(self, model: TableModel, attempt: Callable[..., None]) -> None:
        self._model, self._attempt = model, attempt
        self.to_confirm: Card | None = None
        """The card that a second click will play."""

    def offer(self, frame: Frame) -> None:
        cards = {action.card if isinstance(action, Double) else action for action in frame.view.legal}
        offered = [card for card in self._model.hand() if card in cards]
        selected = offered[0] if offered and frame.view.phase is not Phase.DOUBLING else None
        self.to_confirm = None
        self._model.show(frame, Choice(frozenset(offered), selected))

    def step(self, direction: int) -> None:
        choice = self._model.choice
        if choice.selected:
            offered = [card for card in self._model.hand() if card in choice.offered]
            self._model.select(offered[(offered.index(choice.selected) + direction) % len(offered)])

    def click(self, card: Card, confirming: bool) -> None:
        choice = self._model.choice
        if (
            confirming
            and choice.selected
            and card in choice.offered
            and not self.to_confirm == card == choice.selected
        ):
            self.to_confirm = card
            self._model.select(card)
        else:
            self.use(card)

    def use(self, card: Card) -> None:
        """Play it or, in a doubling turn, mark or unmark it."""
        choice = self._model.choice
        if self._model.frame.view.phase is not Phase.DOUBLING:
            self._attempt(card)
        elif card in choice.offered:
            self._model.offer(replace(choice, to_double=choice.to_double ^ {card}))
        else:
            self._attempt(Double(card))

    def end_doubling(self) -> None:
        self._attempt(*map(Double, sorted(self._model.choice.to_double)), PASS)

    def point_at(self, advice: Action) -> None:
        """Mark an action as advised, so that Enter does it."""
        choice = replace(self._model.choice, advice=advice)
        if isinstance(advice, Card):
            choice = replace(choice, selected=advice)
        else:
            choice = replace(choice, to_double=frozenset([advice.card] if isinstance(advice, Double) else []))
        self._model.offer(choice)
