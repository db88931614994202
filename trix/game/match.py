"""A whole match: its kingdoms, and their deals."""

from __future__ import annotations

from collections.abc import Iterable

from trix.game.actions import Action
from trix.game.cards import SEVEN_OF_HEARTS, Card
from trix.game.contracts import KINGDOM_CONTRACTS, Contract, deal_count
from trix.game.deal import Deal, DealResult
from trix.game.events import DealStarted, DealThrownIn, Event
from trix.game.partial_deal import PartialDeal
from trix.game.rules import SEATS, Rules, next_seat
from trix.game.scoring import add_up, places
from trix.game.setup import Setup
from trix.game.shuffle import fresh_code, shuffled_hands
from trix.game.view import View

# A deal is thrown in about one time in 25, so no match reaches this many in a row.
_MOST_REDEALS = 16


class Match:
    def __init__(self, rules: Rules, first_owner: int, code: str) -> None:
        """Make a match with nothing dealt yet. ``Match.start`` is the usual way in."""
        self.rules = rules
        self.first_owner = first_owner
        self.code = code
        self.deals: list[Deal] = []

    @staticmethod
    def start(rules: Rules | None = None, code: str | None = None) -> Match:
        """Deal the first hands; whoever gets the seven of hearts owns the first kingdom."""
        code = fresh_code() if code is None else code
        hands = shuffled_hands(code, 0)
        match = Match(rules or Rules(), next(s for s in SEATS if SEVEN_OF_HEARTS in hands[s]), code)
        match.deal_next(hands)
        return match

    @property
    def deal(self) -> Deal:
        """The latest deal, which may be finished."""
        return self.deals[-1]

    @property
    def deal_count(self) -> int | None:
        return deal_count(self.rules)

    @property
    def over(self) -> bool:
        deal = self.deal
        last_owner = (self.first_owner + self.rules.kingdoms - 1) % len(SEATS)
        return deal.over and deal.owner == last_owner and not deal.left

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, or None between deals and after the last."""
        return self.deal.to_move

    @property
    def totals(self) -> tuple[int, ...]:
        return add_up(deal.points for deal in self.deals)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place, once the match is over."""
        ranking = places(self.totals, self.rules)
        return tuple(seat for seat in SEATS if self.over and ranking[seat] == 1)

    @property
    def follows_code(self) -> bool:
        """True if its code gives these very deals. A record may hold any cards under any code."""
        tries = range(_MOST_REDEALS if self.rules.redeals else 1)
        return SEVEN_OF_HEARTS in shuffled_hands(self.code, 0)[self.first_owner] and all(
            any(shuffled_hands(self.code, index, attempt) == deal.dealt for attempt in tries)
            for index, deal in enumerate(self.deals)
        )

    def legal(self) -> tuple[Action, ...]:
        return self.deal.legal()

    def view(self, seat: int) -> View:
        return View.of(self.deal, seat)

    def apply(self, action: Action) -> list[Event]:
        """Do an action for the seat to move. An illegal one raises IllegalActionError."""
        thrown_in = self.throws_in(action)
        if thrown_in is None:
            return self.deal.apply(action)
        attempt = self._attempt() + 1
        self.deals.pop()
        return [thrown_in, *self.deal_next(shuffled_hands(self.code, len(self.deals), attempt))]

    def throws_in(self, action: Action) -> DealThrownIn | None:
        """Return the redeal that this action would cause, if any."""
        if self.rules.redeals and isinstance(action, Contract) and action in self.legal():
            return self.deal.hopeless(action)
        return None

    def deal_next(self, hands: Iterable[Iterable[Card]] | Setup | None = None) -> list[Event]:
        """Start the next deal, from the match code unless the hands are given."""
        if self.deals and (self.over or not self.deal.over):
            raise ValueError("the match is over" if self.over else "the deal is not finished")
        index = len(self.deals)
        contracts = KINGDOM_CONTRACTS[self.rules.game]
        owner, available = self.first_owner, contracts
        if self.deals:
            left = self.deal.left
            owner, available = (self.deal.owner, left) if left else (next_seat(self.deal.owner), contracts)
        earlier = tuple(DealResult(deal.owner, deal.terms.contract, deal.points) for deal in self.deals)
        if isinstance(hands, Setup):
            self.deals.append(deal := PartialDeal(self.rules, hands, owner, available, earlier))
            deal.skip_made_up()
        else:
            hands = hands or shuffled_hands(self.code, index)
            self.deals.append(Deal(self.rules, hands, owner, available, earlier))
        return [DealStarted(owner)]

    def rewound(self, deal_index: int, action_count: int) -> Match:
        """Return a separate match, as this one stood after so many actions of that deal (from 0)."""
        match = Match(self.rules, self.first_owner, self.code)
        # Finished deals never change, so they can be shared.
        match.deals = [*self.deals[:deal_index], self.deals[deal_index].rewound(action_count)]
        return match

    def take_back(self, action_count: int) -> None:
        """Keep only so many actions of the latest deal."""
        self.deals[-1] = self.deal.rewound(action_count)

    def _attempt(self) -> int:
        """Return how often this deal has been thrown in. Records keep no count, but the hands tell."""
        index = len(self.deals) - 1
        tries = range(_MOST_REDEALS)
        return next((n for n in tries if shuffled_hands(self.code, index, n) == self.deal.dealt), 0)
