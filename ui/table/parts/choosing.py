"""The panels in which the owner names a contract, and the banner that announces it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy

from trix.game.contracts import Contract, left_after, smallest
from trix.game.terms import Terms
from trix.game.view import View
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.theme import px
from ui.kit.widgets import STRETCH, Button, column, label, picture, row
from ui.language.cards import contract_cost, contract_name, contract_prices
from ui.language.i18n import dotted, listed, signed, tr, tr_you
from ui.table.model import Offer
from ui.table.parts.panels import DEFAULT, SPOKEN, overlay_box, set_default


class ContractTile(Button):
    def __init__(
        self, contract: Contract, on_click: Callable[[], object], hinted: bool, down: bool = False
    ) -> None:
        super().__init__("", on_click, "tile", name=str(contract))
        self.setAccessibleName(f"{contract_name(contract)}. {contract_cost(contract)}")
        self.setCheckable(down)
        self.setChecked(down)
        ink = theme.INK if down else ""
        mark = picture(partial(icon, "hint" if hinted else contract, colour=ink or theme.BRASS), 40)
        name = label(contract_name(contract), "strong", wrap=True, centred=True, colour=ink)
        cost = label(contract_cost(contract), "note", wrap=True, centred=True, colour=ink)
        self.setLayout(column(mark, name, cost, STRETCH, gap=2, margin=6))
        self.setMinimumSize(px(96), px(54) + theme.text_px(68))
        self.setMaximumWidth(px(170))
        # Beside the teacher in a small window, a name takes two lines.
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)


def contract_panel(
    view: View, choice: Offer, choose: Callable[[Contract], object], toggle: Callable[[Contract], object]
) -> QFrame:
    """The panel for naming a contract. Where they can be combined, tiles toggle and a button names them."""
    parts = smallest(view.available)
    advised = choice.advice.parts if isinstance(choice.advice, Contract) else ()
    combining = len(parts) < len(view.available)
    tiles = [
        ContractTile(
            part,
            partial(toggle if combining else choose, part),
            part.parts[0] in advised,
            combining and part in choice.parts,
        )
        for part in parts
    ]
    if combining:
        question = tr_you("Your kingdom: choose one contract, or several together")
    else:
        question = tr_you("Your kingdom: choose a contract")
    named = Contract.of(choice.parts) if combining and choice.parts else None
    box = overlay_box(
        label(question, "heading", centred=True, wrap=True),
        row(*tiles, gap=6),
        _totals_line(view, named, choose) if combining else None,
        width=max(40 + 146 * len(tiles), 620 * combining),
        gap=6,
    )
    box.setProperty(SPOKEN, question)
    first = next((part for part in parts if part.parts[0] in advised), parts[0])
    set_default(box, DEFAULT if named else first)
    return box


def _totals_line(view: View, named: Contract | None, choose: Callable[[Contract], object]) -> QLayout:
    """A line with what the deal will cost and what the kingdom will have left, and the Choose button."""
    total, left = tr_you("Pick what this deal will count"), ""
    if named:
        total = tr(
            "{contract}: {points} in all",
            contract=contract_name(named),
            points=signed(Terms.of(view.rules, named).total),
        )
        names = [contract_name(part) for part in smallest(left_after(view.available, named))]
        left = (
            tr("Left for later: {contracts}", contracts=listed(names))
            if names
            else tr("This ends the kingdom")
        )
    button = Button(tr_you("Choose"), lambda: named and choose(named), "primary", name=DEFAULT)
    button.setEnabled(named is not None)
    button.setAccessibleDescription(dotted(total, left))
    line = row(column(label(total, "strong", wrap=True), label(left, "note", wrap=True), gap=0), button)
    line.setStretch(0, 1)
    return line


def contract_banner(contract: Contract, line: str) -> QFrame:
    box = overlay_box(
        label(line, "note", centred=True),
        row(
            STRETCH,
            picture(partial(icon, str(contract)), 48),
            label(contract_name(contract), "title" if len(contract.parts) != 3 else "heading"),
            STRETCH,
        ),
        label(contract_prices(contract), centred=True, wrap=True),
        width=340 if len(contract.parts) == 1 else 460,
    )
    box.setProperty(SPOKEN, "")
    box.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return box
