"""The doubling turn: the cards that may be doubled, and what a double wins and risks."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout

from trix.game.actions import Double
from trix.game.cards import KING_OF_HEARTS, Card
from trix.game.rules import next_seat, partner
from trix.game.view import View
from ui.kit import theme
from ui.kit.art.cards import DeckStyle, card_face
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, label, picture, row
from ui.language.cards import action_name, card_gender, card_name
from ui.language.i18n import listed, right_to_left, signed, tr, tr_about, tr_you
from ui.language.speech import sentences
from ui.table.parts.panels import DEFAULT, SPOKEN, overlay_box, set_default


def doubling_panel(
    view: View,
    cards: Mapping[Card, bool],
    style: DeckStyle,
    toggle: Callable[[Card], object],
    done: Callable[[], object],
    with_payoffs: bool,
) -> QFrame:
    """The panel for doubling. ``cards`` tells for each card, from left to right, whether it is marked."""
    tiles, told = row(gap=6), set()
    for card, marked in cards.items():
        tiles.addWidget(tile := _tile(card, marked, style, partial(toggle, card)))
        falls = [f"{fall}: {signed(points)}" for fall, points in outcomes(view, card).items()]
        stakes = sentences(*falls)
        tile.setToolTip("\n".join(falls))
        # Queens have the same stakes, and once is enough to hear them.
        tile.setAccessibleDescription("" if stakes in told else stakes)
        told.add(stakes)
    # Like the hand below them, they lie the same way in both languages.
    tiles.setDirection(
        QBoxLayout.Direction.RightToLeft if right_to_left() else QBoxLayout.Direction.LeftToRight
    )
    finish = Button(
        tr("Double and play") if any(cards.values()) else tr("No double"), done, "primary", name=DEFAULT
    )
    closed = label(tr("Doubles are shown once everyone has decided"), "note", wrap=True)
    question = column(
        label(tr_you("Will you double?"), "heading"), closed if view.rules.closed_doubling else None, gap=0
    )
    top = row(question, finish, shares=(1, 0))
    below = (
        row(tiles, _outcomes_grid(view, [*cards]), gap=16) if with_payoffs else row(STRETCH, tiles, STRETCH)
    )
    box = overlay_box(top, below, width=440, gap=6)
    box.setProperty(SPOKEN, tr_you("Will you double the {cards}?", cards=listed([*map(card_name, cards)])))
    set_default(box, DEFAULT)
    return box


def outcomes(view: View, card: Card) -> dict[str, int]:
    """For each way that the doubled card can fall, the points that it brings the seat's side."""
    seat, rival, terms = view.seat, next_seat(view.seat), view.terms

    def points(taker: int, leader: int) -> int:
        charged, gainer = terms.settle(seat, taker, leader)
        side = view.rules.side(seat)
        return terms.stakes[card] * ((gainer in side) - (taker in side) * (1 + charged))

    falls = {tr("An opponent takes it"): points(rival, rival)}
    if view.rules.partnership:
        falls[tr_you("Your partner takes it")] = points(partner(seat), rival)
    falls[tr_you("You take it")] = points(seat, rival)
    if points(seat, seat) != points(seat, rival):
        falls[tr_you("You take it on your own lead")] = points(seat, seat)
    return falls


def _outcomes_grid(view: View, cards: list[Card]) -> QLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    grid.setHorizontalSpacing(px(14))
    grid.setColumnStretch(0, 1)
    kinds = {tr("King") if card == KING_OF_HEARTS else tr("Queen"): card for card in cards}
    whose = tr("For your team") if view.rules.partnership else tr_you("For you")
    grid.addWidget(label(whose, "note"), 0, 0)
    for place, (kind, card) in enumerate(kinds.items(), 1):
        grid.addWidget(label(kind, "note", centred=True), 0, place)
        for line, (fall, points) in enumerate(outcomes(view, card).items(), 1):
            if place == 1:
                grid.addWidget(label(fall), line, 0)
            figure = label(signed(points), "strong", centred=True, colour=theme.points_colour(points))
            grid.addWidget(figure, line, place)
    return grid


def _tile(card: Card, marked: bool, style: DeckStyle, toggle: Callable[[], object]) -> Button:
    tile = Button("", toggle, "tile", name=str(Double(card)))
    tile.setAccessibleName(action_name(Double(card)))
    tile.setCheckable(True)
    tile.setChecked(marked)
    text = tr_about(card_gender(card), "Doubled") if marked else tr_you("Double")
    caption = label(text, "strong", centred=True, colour=theme.INK if marked else "")
    tile.setLayout(column(picture(partial(card_face, card, style=style), 54), caption, gap=2, margin=4))
    tile.setFixedSize(theme.text_px(78), px(88) + theme.text_px(28))
    return tile
