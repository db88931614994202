"""The panels that come up on the table, leaving the hand in sight."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout, QWidget

from trix.actions import Action, Double
from trix.cards import Card
from trix.contracts import Contract
from trix.rules import SEATS
from trix.scoring import side_points
from trix.view import View
from ui.kit import theme
from ui.kit.art.cards import DeckStyle, card_face
from ui.kit.art.icons import icon
from ui.kit.art.portraits import portrait
from ui.kit.card_strip import CardStrip
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, Part, column, divider, label, panel, picture, row
from ui.language.cards import action_name, contract_cost, contract_name, contract_prices
from ui.language.i18n import right_to_left, signed, tr, tr_in, tr_you
from ui.language.people import Seating
from ui.table.felt.geometry import BOTTOM, LEFT, RIGHT, TOP, side_of
from ui.table.narration import itemised, led_by

DEFAULT = "default"
"""The object name of the button that Enter presses."""
SAYS = "says"
"""A panel with this property stays while the next would say the same, so that no click on it is lost."""
LOW, ASIDE = "low", "aside"
"""The object names of the panels that do not lie in the middle."""
# Line, column, and how many of each.
_SEAT_CELLS = {BOTTOM: (1, 1, 1, 1), RIGHT: (0, 2, 2, 1), TOP: (0, 1, 1, 1), LEFT: (0, 0, 2, 1)}
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class ContractTile(Button):
    def __init__(self, contract: Contract, on_click: Callable[[], object], hinted: bool) -> None:
        super().__init__("", on_click, "tile", name=str(contract))
        self.setAccessibleName(f"{contract_name(contract)}. {contract_cost(contract)}")
        mark = picture(partial(icon, "hint" if hinted else str(contract)), 44)
        name = label(contract_name(contract), "strong", wrap=True, centred=True)
        cost = label(contract_cost(contract), "note", wrap=True, centred=True)
        self.setLayout(column(mark, name, cost, STRETCH, gap=2, margin=8))
        self.setMinimumSize(px(96), px(70) + theme.text_px(84))
        self.setMaximumWidth(px(170))


class ArrowRing(QObject):
    """Keeps the arrow keys going round a panel's buttons, where Qt would let the focus leave it."""

    def __init__(self, box: QWidget) -> None:
        super().__init__(box)
        self._box = box
        for button in box.findChildren(Button):
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (
            event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in _STEPS
        ):
            return False
        buttons = sorted(self._box.findChildren(Button), key=lambda button: (button.y(), button.x()))
        here = next(index for index, button in enumerate(buttons) if button is watched)
        buttons[(here + _STEPS[event.key()]) % len(buttons)].setFocus()
        return True


def contract_panel(view: View, choose: Callable[[Contract], object], hinted: Action | None) -> QFrame:
    tiles = [
        ContractTile(contract, partial(choose, contract), contract == hinted) for contract in view.available
    ]
    question = (
        tr_you("Your kingdom: choose a contract")
        if len(tiles) > 1
        else tr_you("The last contract of your kingdom")
    )
    title = label(question, "heading", centred=True)
    box = _overlay(title, row(*tiles, gap=6), width=40 + 136 * len(tiles))
    _set_default(box, tiles[view.available.index(hinted) if isinstance(hinted, Contract) else 0])
    return box


def doubling_panel(
    view: View,
    cards: Mapping[Card, bool],
    style: DeckStyle,
    toggle: Callable[[Card], object],
    done: Callable[[], object],
) -> QFrame:
    """``cards`` are those that may be doubled, from left to right, and whether each is marked."""
    assert view.contract is not None
    stakes, marked = view.terms.stakes, any(cards.values())
    tiles = row(STRETCH, gap=6)
    # Like the hand below them, they lie the same way in both languages.
    tiles.setDirection(
        QBoxLayout.Direction.RightToLeft if right_to_left() else QBoxLayout.Direction.LeftToRight
    )
    for card, on in cards.items():
        tile = Button("", partial(toggle, card), "tile", name=str(Double(card)))
        tile.setAccessibleName(action_name(Double(card)))
        tile.setCheckable(True)
        tile.setChecked(on)
        caption = label(
            tr_in("a card", "Doubled") if on else tr_you("Double"),
            "strong",
            centred=True,
            colour=theme.INK if on else "",
        )
        tile.setLayout(column(picture(partial(card_face, card, style=style), 56), caption, gap=2, margin=6))
        tile.setFixedSize(theme.text_px(90), px(94) + theme.text_px(28))
        tiles.addWidget(tile)
    tiles.addStretch(1)
    terms = [
        tr_you(
            "If another player takes it, they pay {cost} and you gain {bonus}.", cost=2 * stake, bonus=stake
        )
        for stake in {stakes[card] for card in cards}
    ]
    general = tr_you("Whoever takes a doubled card pays twice, and you gain its price.")
    finish = Button(tr("Double and play") if marked else tr("No double"), done, "primary", name=DEFAULT)
    box = _overlay(
        label(tr_you("Will you double?"), "heading", centred=True),
        label(terms[0] if len(terms) == 1 else general, "note", wrap=True, centred=True),
        tiles,
        row(STRETCH, finish, STRETCH),
        width=420,
    )
    _set_default(box, finish)
    return box


def contract_banner(contract: Contract, line: str) -> QFrame:
    box = _overlay(
        label(line, "note", centred=True),
        row(
            STRETCH,
            picture(partial(icon, str(contract)), 48),
            label(contract_name(contract), "title"),
            STRETCH,
        ),
        label(contract_prices(contract), centred=True, wrap=True),
        width=340,
    )
    box.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return box


def result_panel(
    view: View, seating: Seating, buttons: Sequence[Button], aside: Button | None = None
) -> QFrame:
    """The first button is the one that Enter presses; ``aside`` stands by the title."""
    assert view.contract is not None
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(12))
    grid.setVerticalSpacing(px(2))
    grid.setColumnStretch(1, 1)
    grid.addLayout(row(label(contract_name(view.contract), "heading"), aside, STRETCH), 0, 0, 1, 2)
    grid.addWidget(label(tr("Deal"), "note", centred=True), 0, 2)
    grid.addWidget(label(tr("Total"), "note", centred=True), 0, 3)
    for line, seat in enumerate(sorted(SEATS, key=lambda seat: -view.points[seat]), 1):
        points = view.points[seat]
        grid.addWidget(picture(partial(portrait, seating.face(seat)), 40), line, 0)
        words = label(seating.name(seat), "strong"), label(itemised(view, seat, seating), "note", wrap=True)
        grid.addLayout(column(*words, gap=0), line, 1)
        grid.addWidget(
            label(signed(points), "points", centred=True, colour=theme.points_colour(points)), line, 2
        )
        grid.addWidget(label(signed(view.totals[seat]), centred=True), line, 3)
    if view.rules.partnership:
        grid.addWidget(divider(), grid.rowCount(), 0, 1, 4)
        for line, seat in enumerate((0, 1), grid.rowCount()):
            points, total = (side_points(each, view.rules, seat) for each in (view.points, view.totals))
            grid.addWidget(label(seating.team_title(seat), "strong", colour=theme.BRASS), line, 1)
            grid.addWidget(
                label(signed(points), "strong", centred=True, colour=theme.points_colour(points)), line, 2
            )
            grid.addWidget(label(signed(total), "strong", centred=True), line, 3)
    buttons[0].setObjectName(DEFAULT)
    width = 600 if view.contract is Contract.COMPLEX else 470
    box = _overlay(grid, row(*buttons, gap=6), width=width, gap=6)
    _set_default(box, buttons[0])
    return box


def last_trick_panel(view: View, seating: Seating, style: DeckStyle, close: Callable[[], object]) -> QFrame:
    """Each card lies towards its player, as it did on the felt."""
    trick, seats = view.tricks[-1], QGridLayout()
    seats.setHorizontalSpacing(px(10))
    seats.setVerticalSpacing(px(6))
    for turn, (seat, card) in enumerate(trick.plays):
        name = seating.name(seat) if turn else led_by(seat, seating)
        caption = label(name, "badge" if seat == trick.taker else "note", centred=True)
        face = CardStrip([card], style, 76, marked=[trick.top])
        face.setObjectName(f"played-{seat}")
        play = column(
            STRETCH, row(STRETCH, face, STRETCH, gap=0), row(STRETCH, caption, STRETCH, gap=0), STRETCH, gap=2
        )
        seats.addLayout(play, *_SEAT_CELLS[side_of(seat, view.seat)])
    for side in (0, 2):
        seats.setColumnStretch(side, 1)
    felt = QWidget()
    felt.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    felt.setLayout(seats)
    seats.setContentsMargins(0, 0, 0, 0)
    done = Button(tr("OK"), close, "primary", name=DEFAULT)
    box = _overlay(row(label(tr("Last trick"), "heading"), STRETCH, done), felt, width=400, gap=4)
    _set_default(box, done)
    return box


def better_panel(played: Action, better: Action, style: DeckStyle, try_again: Callable[[], object]) -> QFrame:
    """What was played beside what was better. It lies clear of the trick."""

    def side(title: str, role: str, action: Action) -> QLayout:
        shown = (
            CardStrip([action], style, 50)
            if isinstance(action, Card)
            else label(action_name(action), "strong")
        )
        return column(label(title, role, centred=True), row(STRETCH, shown, STRETCH, gap=0), STRETCH, gap=4)

    sides = row(side(tr("Played"), "note", played), side(tr("Better"), "badge", better))
    sides.addWidget(Button(tr_you("Try from here"), try_again, "choice", name="try"))
    box = _overlay(sides)
    box.setObjectName(ASIDE)
    return box


def lone_button(text: str, run: Callable[[], object], low: bool) -> QFrame:
    """``low`` puts it where the person's hand was."""
    button = Button(text, run, "primary", name=DEFAULT)
    box = _overlay(button)
    box.setObjectName(LOW if low else "")
    box.setProperty(SAYS, text)
    _set_default(box, button)
    return box


def default_button(box: QWidget) -> Button | None:
    """The one that has the focus when the panel comes up."""
    name = box.property(DEFAULT)
    return box.findChild(Button, name) if name else None


def _set_default(box: QWidget, button: Button) -> None:
    # As a focus proxy it would make Tab skip the buttons before it.
    box.setProperty(DEFAULT, button.objectName())


def _overlay(*parts: Part, width: int = 0, gap: int = 10) -> QFrame:
    box = panel(*parts, role="overlay", gap=gap, margin=14)
    ArrowRing(box)
    box.setProperty("width_wanted", theme.text_px(width))
    return box
