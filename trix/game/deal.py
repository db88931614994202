"""One deal, from the choice of contract to its last card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

from trix.game import events
from trix.game.actions import PASS, Action, Double, Pass
from trix.game.cards import TWO, Card, Suit
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, hopeless_cards, left_after
from trix.game.events import Event
from trix.game.refusals import Breach, IllegalActionError, Refusal
from trix.game.rows import TURNS_BEFORE_TWOS_SHOW, Rows
from trix.game.rules import SEATS, Rules, next_seat
from trix.game.scoring import Score, ScoreCause, points_by_seat
from trix.game.terms import Terms
from trix.game.tricks import Trick


class Phase(StrEnum):
    CHOOSING = "choosing"
    DOUBLING = "doubling"
    TRICKS = "tricks"
    ROWS = "rows"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class DealResult:
    owner: int
    contract: Contract
    points: tuple[int, ...]


class Deal:
    """A deal knows all four hands. Players are given a View of it, never the deal itself."""

    def __init__(
        self,
        rules: Rules,
        hands: Iterable[Iterable[Card]],
        owner: int,
        available: Sequence[Contract] | None = None,
        earlier: tuple[DealResult, ...] = (),
    ) -> None:
        self.rules = rules
        self.earlier = earlier
        """The results of the match's deals before this one."""
        self.dealt = tuple(tuple(sorted(hand)) for hand in hands)
        self.owner = owner
        self.available = tuple(KINGDOM_CONTRACTS[rules.game] if available is None else available)
        self.hands = [list(hand) for hand in self.dealt]
        self.phase = Phase.CHOOSING
        self.contract: Contract | None = None
        self.history: list[tuple[int, Action]] = []
        self.made_up = 0
        """How many of the first actions only stand in for play that nobody has stated."""
        self.stated_voids: tuple[frozenset[Suit], ...] = ()
        """The suits that each seat lacks after the made-up actions."""
        self.doubled: dict[Card, int] = {}
        self.trick = Trick(owner)
        self.tricks: list[Trick] = []
        self.rows = Rows()
        self.finishers: list[int] = []
        self.scores: list[Score] = []
        self._decisions: list[int] = []
        self._turn = owner
        self._chosen: Terms | None = None

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def to_move(self) -> int | None:
        return None if self.over else self._turn

    @property
    def actions(self) -> list[Action]:
        return [action for _, action in self.history]

    @property
    def decisions(self) -> list[int]:
        """The places in the history where the seat had more than one legal action."""
        return self._decisions

    @property
    def points(self) -> tuple[int, ...]:
        return points_by_seat(self.scores)

    @property
    def terms(self) -> Terms:
        """The prices and rules of the contract, once it is named."""
        assert self._chosen is not None
        return self._chosen

    @property
    def left(self) -> tuple[Contract, ...]:
        """What the kingdom offers after this deal."""
        return left_after(self.available, self.contract) if self.contract else self.available

    @property
    def doubles_hidden(self) -> bool:
        return self.rules.closed_doubling and self.phase is Phase.DOUBLING

    @property
    def twos_withheld(self) -> bool:
        if not (self._twos_due and self.rules.hide_team_twos and self.rules.partnership):
            return False
        return len({seat % 2 for seat in SEATS for card in self.dealt[seat] if card.rank == TWO}) == 1

    @property
    def face_up(self) -> dict[Card, int]:
        """The cards still in hands that everyone sees, each with its holder."""
        if self.doubles_hidden:
            return {}
        if self._twos_due and not self.twos_withheld:
            return {card: seat for seat in SEATS for card in self.hands[seat] if card.rank == TWO}
        return {card: seat for card, seat in self.doubled.items() if card in self.hands[seat]}

    def known(self, seat: int) -> tuple[Card, ...]:
        """Return the cards that the seat is known to hold now."""
        return tuple(self.hands[seat])

    def is_whole(self, seat: int) -> bool:
        """Return True if every card of the seat is known."""
        return True

    def hopeless(self, contract: Contract) -> events.DealThrownIn | None:
        """Return the redeal that naming this contract causes under the ``redeals`` rule, if any."""
        for seat in SEATS:
            if shown := hopeless_cards(contract, self.hands[seat]):
                return events.DealThrownIn(contract, seat, shown)
        return None

    def legal(self) -> tuple[Action, ...]:
        hand = self.hands[self._turn]
        match self.phase:
            case Phase.TRICKS:
                return tuple(self.terms.playable(hand, self.trick)[0])
            case Phase.ROWS:
                return tuple(filter(hand.__contains__, self.rows.open_ends())) or (PASS,)
            case Phase.CHOOSING:
                return self.available
            case Phase.DOUBLING:
                stakes = self.terms.stakes
                return (*(Double(c) for c in hand if c in stakes and c not in self.doubled), PASS)
            case Phase.OVER:
                return ()

    def refusal(self, action: Action) -> Refusal | None:
        """Return why the seat to move may not do this, or None if it may."""
        if isinstance(action, Action) and action in self.legal():
            return None
        return self._why_not(action, self.hands[self._turn])

    def _why_not(self, action: Action, hand: Sequence[Card]) -> Refusal | None:
        if not isinstance(action, Action):
            raise TypeError(f"not an action: {action!r}; parse_action reads one from text")
        match self.phase, action:
            case Phase.OVER, _:
                return Refusal(Breach.DEAL_OVER)
            case Phase.CHOOSING, Contract():
                return Refusal(Breach.CONTRACT_UNAVAILABLE)
            case Phase.CHOOSING, _:
                return Refusal(Breach.CHOOSE_CONTRACT)
            case Phase.DOUBLING, Double(card):
                return Refusal(Breach.CANNOT_DOUBLE if card in hand else Breach.NOT_IN_HAND)
            case Phase.DOUBLING, _:
                return Refusal(Breach.DOUBLE_OR_PASS)
            case _, Card() as card if card not in hand:
                return Refusal(Breach.NOT_IN_HAND)
            case Phase.TRICKS, Card():
                return self.terms.playable(hand, self.trick)[1]
            case Phase.ROWS, Card() as card:
                return self.rows.refusal(card)
            case Phase.ROWS, Pass():
                return Refusal(Breach.CANNOT_PASS)
            case _:
                return Refusal(Breach.PLAY_A_CARD)

    def apply(self, action: Action) -> list[Event]:
        """Do an action for the seat to move. An illegal one raises and changes nothing."""
        legal = self.legal()
        if not (isinstance(action, Action) and action in legal) and (refusal := self.refusal(action)):
            raise IllegalActionError(refusal)
        return self._perform(action, is_decision=len(legal) > 1)

    def _perform(self, action: Action, is_decision: bool) -> list[Event]:
        seat = self._turn
        if is_decision:
            self._decisions.append(len(self.history))
        self.history.append((seat, action))
        match action:
            case Card() if self.phase is Phase.TRICKS:
                happened = self._play_to_trick(seat, action)
            case Contract():
                happened = self._choose(seat, action)
            case Double(card):
                self.doubled[card] = seat
                happened = [] if self.doubles_hidden else [events.CardDoubled(seat, card)]
            case Pass() if self.phase is Phase.DOUBLING:
                happened = self._end_doubling_turn(seat)
            case _:
                happened = self._take_row_turn(seat, action)
        return [*happened, events.DealEnded(self.points)] if self.over else happened

    def rewound(self, action_count: int) -> Deal:
        """Return a new deal with the same cards and only the first so many actions."""
        deal = Deal(self.rules, self.dealt, self.owner, self.available, self.earlier)
        for action in self.actions[:action_count]:
            deal.apply(action)
        return deal

    @property
    def _twos_due(self) -> bool:
        return (
            self.contract is Contract.TRIX and self.rules.show_twos and self._turns >= TURNS_BEFORE_TWOS_SHOW
        )

    @property
    def _turns(self) -> int:
        return len(self.history) - 1

    def _choose(self, seat: int, contract: Contract) -> list[Event]:
        self.contract, self._chosen = contract, Terms.of(self.rules, contract)
        if contract is Contract.TRIX:
            self.phase = Phase.ROWS
        else:
            self.phase = Phase.DOUBLING if self.terms.doubling else Phase.TRICKS
        return [events.ContractChosen(seat, contract)]

    def _end_doubling_turn(self, seat: int) -> list[Event]:
        self._turn = next_seat(seat)
        happened: list[Event] = [events.DoublingTurnEnded(seat)]
        if self._turn == self.owner:
            if self.doubles_hidden:
                happened.append(events.DoublesShown())
            self.phase = Phase.TRICKS
        return happened

    def _play_to_trick(self, seat: int, card: Card) -> list[Event]:
        self.hands[seat].remove(card)
        trick = Trick(self.trick.leader, (*self.trick.cards, card))
        if len(trick.cards) < len(SEATS):
            self.trick, self._turn = trick, next_seat(seat)
            return [events.CardPlayed(seat, card)]
        scores = self.terms.score(trick, self.doubled)
        self.scores += scores
        self.tricks.append(trick)
        self._turn = trick.taker
        self.trick = Trick(self._turn)
        if self.terms.ends(chain(*self.hands)):
            self.phase = Phase.OVER
        return [events.CardPlayed(seat, card), events.TrickTaken(trick, scores)]

    def _take_row_turn(self, seat: int, action: Card | Pass) -> list[Event]:
        happened: list[Event] = []
        if isinstance(action, Card):
            self.hands[seat].remove(action)
            self.rows = self.rows.with_card(action)
            happened.append(events.CardPlayed(seat, action))
            if not self.hands[seat]:
                happened.append(self._go_out(seat))
        else:
            happened.append(events.Passed(seat))
        if self.rules.show_twos and self._turns == TURNS_BEFORE_TWOS_SHOW:
            happened.append(events.TwosShown(self.twos_withheld))
        self._turn = next_seat(seat)
        while not self.hands[self._turn]:
            self._turn = next_seat(self._turn)
        if len(self.finishers) == len(SEATS) - 1:
            happened.append(self._go_out(self._turn))
            self.phase = Phase.OVER
        return happened

    def _go_out(self, seat: int) -> Event:
        points = self.terms.place_points[len(self.finishers)]
        self.finishers.append(seat)
        self.scores.append(Score(seat, points, ScoreCause.PLACE))
        return events.WentOut(seat, len(self.finishers), points)
