"""The lines of a record that is being studied, and one seat's decisions along them. It needs no Qt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from trix.game.actions import Action
from trix.game.match import Match
from trix.game.partial_deal import PartialDeal
from trix.game.scoring import side_points
from trix.game.tree import GameTree, Node, Variation
from trix.game.view import View
from trix.record import PERSON, Record, has_room


class Turn(NamedTuple):
    """A position in which a seat has a choice."""

    node: Node
    view: View
    played: Action | None
    """What the line does there. It is None at the line's end."""
    known: bool
    """True if the record gives all that the seat could see, so that the coach can judge."""

    @staticmethod
    def at(node: Node, match: Match, played: Action | None) -> "Turn | None":
        deal = match.deal
        if (seat := deal.to_move) is None or len(deal.history) < deal.made_up:
            return None
        known = deal.is_whole(seat) and not (isinstance(deal, PartialDeal) and deal.unplaced_twos)
        view = match.view(seat)
        return Turn(node, view, played, known) if len(view.legal) > 1 else None


class StudyLines:
    def __init__(self, record: Record, deal: int, seat: int) -> None:
        self.record, self.tree = record, GameTree(record.match, record.variations)
        # The deal in play is left out, since the table can show every hand.
        self.deals = [index for index, each in enumerate(record.match.deals) if each.over or index == deal]
        self.path = self.tree.roots[deal].line()
        """The line that is being followed, from its deal's root to its last action."""
        self.unsaved = False
        self.sit(seat)

    @property
    def deal(self) -> int:
        return self.path[0].deal

    @property
    def start(self) -> Node:
        """The first real position of the deal."""
        return self.path[self.tree.match.deals[self.deal].made_up]

    @property
    def real_end(self) -> Node:
        return self.path[0].line()[-1]

    @property
    def aside(self) -> bool:
        """True if the line is a side line."""
        return not self.path[-1].main

    @property
    def fork(self) -> Node:
        """The last position that the line shares with the real play."""
        return [node for node in self.path if node.main][-1]

    def sit(self, seat: int) -> None:
        self.seat = seat
        self.real_turns = {deal: [*self._turns(self.tree.roots[deal].line())] for deal in self.deals}
        self._results: dict[Node, int | None] = {}
        self.follow(self.path[-1])

    def follow(self, node: Node) -> None:
        self.path = node.line()
        self.turns = [*self._turns(self.path)] if self.aside else self.real_turns[self.deal]
        """The seat's decisions in the line."""

    def after(self, node: Node) -> Node | None:
        return next(iter(self.path[self.path.index(node) + 1 :]), None)

    def ends(self) -> list[Node]:
        """The last node of each of the deal's lines, the real play's first."""
        return [self.real_end, *(node for node in self.path[0].walk() if not (node.children or node.main))]

    def position(self, node: Node) -> Match:
        return Variation.of(node).position(self.tree.match)

    def result(self, end: Node) -> int | None:
        """The points of the seat's side, or None if the line stops before the deal does."""
        if end not in self._results:
            deal = self.position(end).deal
            self._results[end] = side_points(deal.points, deal.rules, self.seat) if deal.over else None
        return self._results[end]

    def was_helped(self, turn: Turn) -> bool:
        """Return True if the person came to this turn after a hint or an undo in its deal."""
        before = self.record.before_help.get(turn.node.deal)
        alone = before is not None and len(turn.view.history) < len(before.history)
        return turn.view.seat == PERSON and self.record.helped_in(turn.node.deal) and not alone

    # Each change is copied into the record. One that returns False found no room there, and changed nothing.

    def extend(self, node: Node, action: Action) -> bool:
        is_new = all(child.action != action for child in node.children)
        child = node.child(action)
        if is_new and not self._keep():
            node.children.remove(child)
            return False
        if child not in self.path:
            self.follow(child)
        return True

    def annotate(self, node: Node, note: str) -> bool:
        old, node.note = node.note, note
        if not (kept := self._keep(shrinks=len(note) < len(old))):
            node.note = old
        return kept

    def remove(self) -> None:
        """Remove as much of the side line as it shares with no other."""
        node = self.path[-1]
        while (parent := node.parent) and not (node.main or node.children):
            parent.children.remove(node)
            node = parent
        self._keep(shrinks=True)
        self.follow(self.fork)

    def _keep(self, shrinks: bool = False) -> bool:
        variations = self.tree.variations()
        if kept := shrinks or has_room(replace(self.record, variations=variations)):
            self.unsaved |= variations != self.record.variations
            self.record.variations = variations
        return kept

    def _turns(self, path: Sequence[Node]) -> Iterator[Turn]:
        match = self.tree.match.rewound(path[0].deal, 0)
        for node, played in zip(path, [*(each.action for each in path[1:]), None], strict=True):
            if match.to_move == self.seat and (turn := Turn.at(node, match, played)) and turn.known:
                yield turn
            if played:
                match.apply(played)
