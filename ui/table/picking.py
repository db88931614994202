"""Picking follows the person's choice among cards and contracts until it becomes an action."""

from collections.abc import Callable
from dataclasses import replace

from trix.game.actions import PASS, Action, Double
from trix.game.cards import Card
from trix.game.contracts import Contract
from trix.game.deal import Phase
from trix.game.events import CardPlayed, Passed
from trix.game.view import View
from ui.table.frames import Frame
from ui.table.model import Offer, TableModel


def cards_are_played(view: View) -> bool:
    return view.phase in (Phase.TRICKS, Phase.ROWS)


class Picking:
    def __init__(self, model: TableModel, attempt: Callable[..., None]) -> None:
        self.model, self._attempt = model, attempt
        self.to_confirm: Card | None = None
        """A second click plays this card."""

    @property
    def view(self) -> View:
        return self.model.frame.view

    @property
    def _choice(self) -> Offer:
        return self.model.choice

    def carried_to(self, frame: Frame) -> Offer:
        """Return the choice for a new frame. A card chosen early stays chosen while the others play."""
        self.to_confirm = None
        moment = frame.moment
        # A card that was played for the person has used up the turn for which they chose.
        turn_used = isinstance(moment, CardPlayed | Passed) and moment.seat == frame.view.seat
        stays = moment and cards_are_played(frame.view) and not (self._choice.offered or turn_used)
        hand = frame.view.hand if stays else ()
        selected, waiting = (
            card if card in hand else None for card in (self._choice.selected, self._choice.waiting)
        )
        return Offer(selected=selected, waiting=waiting)

    def offer(self, frame: Frame) -> None:
        """Offer the legal cards when the turn comes, selecting none that the person has not."""
        legal = {action.card if isinstance(action, Double) else action for action in frame.view.legal}
        offered = frozenset(card for card in frame.view.hand if card in legal)
        selected = self._choice.selected
        self.model.show(frame, Offer(offered, selected if selected in offered else None))

    def step(self, direction: int, legal_only: bool = True) -> None:
        """Select the next card that way, wrapping round. Before the turn every card counts as legal."""
        cards, choice = self.model.hand()[::direction], self._choice
        after = cards.index(choice.selected) + 1 if choice.selected else 0
        for card in cards[after:] + cards[:after]:
            if card in choice.offered or not (legal_only and choice.offered):
                self.model.select(card)
                return

    def click(self, card: Card, confirming: bool) -> None:
        choice = self._choice
        allowed = card in choice.offered or not (choice.offered or card == choice.waiting)
        if (
            confirming
            and allowed
            and cards_are_played(self.view)
            and not self.to_confirm == card == choice.selected
        ):
            self.to_confirm = card
            self.model.select(card)
        else:
            self.use(card)

    def use(self, card: Card) -> None:
        """Play a card. In a doubling turn toggle its mark, and before the turn toggle whether it waits."""
        choice, phase = self._choice, self.view.phase
        self.to_confirm = None
        if cards_are_played(self.view) and not choice.offered:
            self.model.offer(Offer(waiting=None if card == choice.waiting else card))
        elif phase is not Phase.DOUBLING:
            self._attempt(card)
        elif card in choice.offered:
            self.model.offer(replace(choice, to_double=choice.to_double ^ {card}))
        else:
            self._attempt(Double(card))

    def take_back(self) -> None:
        self.model.offer(replace(self._choice, waiting=None))

    def end_doubling(self) -> None:
        self._attempt(*map(Double, sorted(self._choice.to_double)), PASS)

    def toggle_part(self, part: Contract) -> None:
        """Add a contract to those to be named together, or remove it. Trix is always named alone."""
        kept = self._choice.parts & {part} if part is Contract.TRIX else self._choice.parts - {Contract.TRIX}
        self.model.offer(replace(self._choice, parts=kept ^ {part}, advice=None))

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
        self.model.offer(choice)
