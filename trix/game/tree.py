"""A match as a tree of actions, with side lines and notes, and a cursor that moves through it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from trix.game.actions import Action
from trix.game.events import DealThrownIn, Event
from trix.game.match import Match


@dataclass(eq=False, slots=True)
class Node:
    """The position after an action. Each deal has a root, which has no action and no parent."""

    deal: int
    """The index of its deal in the match."""
    action: Action | None = None
    parent: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)
    main: bool = False
    """True if the action belongs to the match as it was really played."""
    undone: bool = False
    """True if the action was played in the match and then taken back."""
    note: str = ""

    @property
    def next(self) -> Node | None:
        """The child that continues this line: the main one, or in a side line the oldest."""
        return next((child for child in self.children if child.main == self.main), None)

    def path(self) -> list[Node]:
        """Return the nodes from the deal's root to this one, both included."""
        return [*self.parent.path(), self] if self.parent else [self]

    def line(self) -> list[Node]:
        """Return the whole line through this node, from the deal's root to its last action."""
        nodes = self.path()
        while following := nodes[-1].next:
            nodes.append(following)
        return nodes

    def child(self, action: Action) -> Node:
        """Return the child for this action, adding it as a side line if it is new."""
        for child in self.children:
            if child.action == action:
                return child
        self.children.append(Node(self.deal, action, self))
        return self.children[-1]

    def walk(self) -> Iterator[Node]:
        """Yield this node and everything below it, each parent before its children."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack += reversed(node.children)


@dataclass(frozen=True, slots=True)
class Variation:
    """One node as plain data, which is how a record keeps whatever the main line does not say."""

    deal: int
    start: int
    """The number of main-line actions that come before ``actions``."""
    actions: tuple[Action, ...] = ()
    """The side line that leads to the node. It is empty for a node of the main line."""
    note: str = ""
    undone: bool = False

    @staticmethod
    def of(node: Node) -> Variation:
        _root, *path = node.path()
        side = tuple(step.action for step in path if step.action and not step.main)
        return Variation(node.deal, len(path) - len(side), side, node.note, node.undone)

    def position(self, match: Match) -> Match:
        """Return a separate match that stands at this node. An illegal action raises IllegalActionError."""
        position = match.rewound(self.deal, self.start)
        for action in self.actions:
            position.apply(action)
        return position


class GameTree:
    """The deals of a match are its main line. Side lines and notes never change the match."""

    def __init__(self, match: Match, variations: Iterable[Variation] = ()) -> None:
        self.match = match
        self.roots = [Node(index, main=True) for index in range(len(match.deals))]
        for node, deal in zip(self.roots, match.deals, strict=True):
            for action in deal.actions:
                node = node.child(action)
                node.main = True
        for variation in variations:
            node = self.main_node(variation.deal, variation.start)
            for action in variation.actions:
                node = node.child(action)
                node.undone |= variation.undone
            node.note = variation.note

    def main_node(self, deal: int, actions: int) -> Node:
        """Return the main line's node after so many actions of a deal, or its last if it has fewer."""
        return self.roots[deal].line()[: actions + 1][-1]

    def variations(self) -> tuple[Variation, ...]:
        """Return what is needed, beside the match, to build this tree again."""
        return tuple(Variation.of(node) for root in self.roots for node in root.walk() if _needs_entry(node))


class Cursor:
    """A place in a tree, and the match as it stands there."""

    def __init__(self, tree: GameTree, node: Node | None = None) -> None:
        """Without a node the cursor is live: it stays at the main line's end and plays the match itself."""
        self.tree = tree
        self.live = node is None
        self.node = node or tree.roots[-1].line()[-1]
        self.match = Variation.of(node).position(tree.match) if node else tree.match

    @property
    def main_action(self) -> Action | None:
        """The action that the main line has at this depth, even if the cursor is in a side line."""
        upcoming = self.tree.match.deals[self.node.deal].actions[len(self.match.deal.history) :]
        return upcoming[0] if upcoming else None

    def play(self, action: Action) -> list[Event]:
        """Go forward by a legal action. A new one starts a side line, unless the cursor is live."""
        happened = self.match.apply(action)
        if self.live and happened and isinstance(happened[0], DealThrownIn):
            # The match keeps no thrown-in deal, so the lines of those hands go with it.
            self.node = self.tree.roots[-1] = Node(self.node.deal, main=True)
            return happened
        self.node = self.node.child(action)
        if self.live:
            self.node.main, self.node.undone = True, False
        return happened

    def deal_next(self) -> list[Event]:
        """Deal the next hands of a live cursor's match."""
        assert self.live
        happened = self.match.deal_next()
        self.node = Node(self.node.deal + 1, main=True)
        self.tree.roots.append(self.node)
        return happened

    def go_to(self, node: Node) -> None:
        """Move to any node. A live cursor can only go back in its deal, which undoes the actions between."""
        if self.live:
            path = self.node.path()
            for undone in path[path.index(node) + 1 :]:
                undone.main, undone.undone = False, True
            self.match.take_back(path.index(node))
        else:
            self.match = Variation.of(node).position(self.tree.match)
        self.node = node


def _needs_entry(node: Node) -> bool:
    """Return True if the node has a note, or is the last of a side line or of that line's undone part."""
    ends_line = not (node.main or any(child.undone == node.undone for child in node.children))
    return ends_line or bool(node.note)
