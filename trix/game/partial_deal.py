"""A deal whose hands are known only in part."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from random import Random

from trix.game.actions import PASS, Action, Double, Pass
from trix.game.cards import DECK, TWOS, Card
from trix.game.contracts import Contract
from trix.game.deal import Deal, DealResult, Phase
from trix.game.events import DealThrownIn, Event
from trix.game.knowledge import Knowledge
from trix.game.refusals import Breach, IllegalActionError, Refusal
from trix.game.rules import SEATS, Rules, next_seat
from trix.game.setup import Setup


class ImpossibleSetupError(ValueError):
    """No deal fits all that a setup states."""


class PartialDeal(Deal):
    """Allows any action that some deal could explain, and learns from it.

    ``dealt`` and ``hands`` are only a guess that fits, which changes as actions come. Show ``known(seat)``.
    """

    def __init__(
        self,
        rules: Rules,
        setup: Setup,
        owner: int,
        available: Sequence[Contract],
        earlier: tuple[DealResult, ...] = (),
        knowledge: Knowledge | None = None,
    ) -> None:
        self.setup = setup
        self._script = list(setup.midway.made_up_history(rules, owner)) if setup.midway else []
        self._knowledge = knowledge or self._stated_knowledge()
        super().__init__(rules, self._knowledge.guessed_hands, owner, setup.contracts or available, earlier)
        self.made_up = len(self._script)
        self.stated_voids = tuple(map(frozenset, setup.midway.voids)) if setup.midway else ()

    @property
    def decisions(self) -> list[int]:
        # An earlier guess may have given a seat a choice that its real hand did not.
        return self.rewound(len(self.history))._decisions

    @property
    def twos_withheld(self) -> bool:
        if self.made_up or not super().twos_withheld:
            return False
        others = self.rules.side(next_seat(next(seat for seat in SEATS if TWOS[0] in self.dealt[seat])))
        return not any(self._knowledge.given(seat, holds=[two]) for seat in others for two in TWOS)

    @property
    def face_up(self) -> dict[Card, int]:
        return {card: seat for card, seat in super().face_up.items() if card in self._knowledge.certain}

    @property
    def unplaced_twos(self) -> list[Card]:
        """The twos that lie face up at the table, in a hand that has not been stated."""
        return sorted(super().face_up.keys() - self._knowledge.certain)

    def known(self, seat: int) -> tuple[Card, ...]:
        return tuple(card for card in self.hands[seat] if card in self._knowledge.certain)

    def is_whole(self, seat: int) -> bool:
        return self._knowledge.certain.issuperset(self.dealt[seat])

    def may_hold(self, seat: int, card: Card) -> bool:
        """Return True if the seat was dealt the card in some deal that fits."""
        return self._knowledge.given(seat, holds=[card]) is not None

    def legal(self) -> tuple[Action, ...]:
        if self.phase is Phase.CHOOSING and not self.made_up:
            return self.available
        held = sorted(chain(*self.hands))
        return tuple(filter(self._knowledge_after, (*self.available, *held, *map(Double, held), PASS)))

    def hopeless(self, contract: Contract) -> DealThrownIn | None:
        return None if self._knowledge_after(contract) else super().hopeless(contract)

    def refusal(self, action: Action) -> Refusal | None:
        if self._knowledge_after(action):
            return None
        held = set(chain(*self.hands))
        card = action.card if isinstance(action, Double) else action
        if not isinstance(card, Card) or card not in held:
            return self._why_not(action, self.hands[self._turn])
        supposed = self._knowledge.given(self._turn, holds=[card]) or self._knowledge
        refusal = self._why_not(action, [each for each in supposed.guessed_hands[self._turn] if each in held])
        if refusal == Refusal(Breach.NOT_IN_HAND) and not self.is_whole(self._turn):
            return Refusal(Breach.RULED_OUT)
        return refusal

    def apply(self, action: Action) -> list[Event]:
        knowledge = self._knowledge_after(action)
        if knowledge is None:
            raise IllegalActionError(self.refusal(action) or Refusal(Breach.RULED_OUT))
        if knowledge.guess != self._knowledge.guess:
            held = set(chain(*self.hands))
            self.dealt = knowledge.guessed_hands
            self.hands = [[card for card in hand if card in held] for hand in self.dealt]
        self._knowledge = knowledge
        return self._replay(action)

    def rewound(self, action_count: int) -> PartialDeal:
        """Return a new deal with only the first actions. It keeps what the later ones showed of the hands."""
        deal = PartialDeal(self.rules, self.setup, self.owner, self.available, self.earlier, self._knowledge)
        for action in self.actions[:action_count]:
            deal._replay(action)
        return deal

    def supposed(self) -> PartialDeal:
        """Return the deal with its unknown cards dealt at random, in one way that fits all that is known."""
        knowledge, rng = self._knowledge, Random(0)
        for card in rng.sample(DECK, len(DECK)):
            tries = (knowledge.given(seat, holds=[card]) for seat in rng.sample(SEATS, len(SEATS)))
            knowledge = next(filter(None, tries))
        deal = PartialDeal(self.rules, self.setup, self.owner, self.available, self.earlier, knowledge)
        for action in self.actions:
            deal._replay(action)
        return deal

    def skip_made_up(self) -> None:
        for _, action in self._script[len(self.history) :]:
            self._replay(action)

    def _replay(self, action: Action) -> list[Event]:
        """Do an action that the guess already allows."""
        made_up = len(self.history) < self.made_up
        happened = self._perform(action, is_decision=not made_up and len(super().legal()) > 1)
        if made_up:
            self.scores.clear()  # Nobody has said who took those tricks or places.
        return happened

    def _stated_knowledge(self) -> Knowledge:
        holds = [list(hand) for hand in self.setup.hands]
        for seat, action in self._script:
            if isinstance(action, Card | Double):
                holds[seat].append(action.card if isinstance(action, Double) else action)
        lacks: list[list[Card]] = [[] for _ in SEATS]
        if midway := self.setup.midway:
            lacks = [[c for c in DECK if c.suit in suits and c not in midway.gone] for suits in midway.voids]
        if knowledge := Knowledge.of(holds, lacks, self.setup.twos_withheld):
            return knowledge
        raise ImpossibleSetupError

    def _knowledge_after(self, action: Action) -> Knowledge | None:
        """Return what is known once the seat to move has done this, or None if it cannot."""
        knowledge, seat = self._knowledge, self._turn
        if len(self.history) < self.made_up:
            return knowledge if action == self._script[len(self.history)][1] else None
        match self.phase, action:
            case Phase.CHOOSING, Contract() as contract if contract in self.available:
                return knowledge.given_playable(contract) if self.rules.redeals else knowledge
            case Phase.DOUBLING, Pass():
                return knowledge
            case Phase.DOUBLING, Double(card) if card in self.terms.stakes and card not in self.doubled:
                return knowledge.given(seat, holds=[card])
            case Phase.ROWS, Pass():
                return knowledge.given(seat, lacks=self.rows.open_ends())
            case Phase.ROWS, Card() as card if card in self.rows.open_ends():
                return knowledge.given(seat, holds=[card])
            case Phase.TRICKS, Card() as card if card in (held := list(chain(*self.hands))):
                # Under every rule, one other card in the hand is enough to forbid a card.
                rivals = [
                    other for other in held if card not in self.terms.playable((card, other), self.trick)[0]
                ]
                return knowledge.given(seat, holds=[card], lacks=rivals)
        return None
