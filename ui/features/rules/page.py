"""The rules page: a list of sections beside the one that is open."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QLayout, QListWidgetItem, QWidget

from trix.game.contracts import Contract
from trix.game.rules import Game, Rules
from ui.features.rules import basics, contracts, in_force, reference, scoring, variants
from ui.features.rules.pictures import Pictures
from ui.features.rules.variants import in_force_badge
from ui.kit.art.icons import icon
from ui.kit.page import App, Page
from ui.kit.reading import lines_in
from ui.kit.theme import INK, px, text_px
from ui.kit.widgets import STRETCH, Button, Contents, Part, column, label, panel, row, scrolled, sharp
from ui.language import i18n
from ui.language.cards import contract_name
from ui.language.i18n import tr, tr_in
from ui.language.people import Seating
from ui.language.rules import rule_name
from ui.storage.new_record import chosen_players
from ui.table.table import Table

_TEXT_WIDTH = 900


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    icon: str
    write: Callable[[], Iterator[Part]]
    lesson: str = ""
    """The key of its lesson. Without one, the section links to the list of lessons."""
    in_force: bool | None = None
    """Whether its subject is part of this match. None for a subject that always is."""


def sections(draw: Pictures) -> dict[str, Section]:
    """The sections by key, in reading order. A contract's key is its id."""
    rules = draw.rules
    classic = {
        Contract.KING: contracts.king,
        Contract.QUEENS: contracts.queens,
        Contract.DIAMONDS: contracts.diamonds,
        Contract.LTOOSH: contracts.ltoosh,
        Contract.TRIX: contracts.trix,
    }
    return {
        "glance": Section(tr("At a glance"), "eye", partial(basics.glance, draw), "following"),
        "minute": Section(tr("Play in a minute"), "play", partial(basics.minute, draw), "following"),
        "kingdoms": Section(tr("The kingdoms"), "crown", partial(basics.kingdoms, draw), "choosing"),
        **{c: Section(contract_name(c), c, partial(write, draw), c) for c, write in classic.items()},
        "doubling": Section(
            rule_name("doubling"),
            "copy",
            partial(scoring.doubling, draw),
            "doubling",
            rules.doubling,
        ),
        "scoring": Section(tr("A scoring example"), "sheet", partial(scoring.scoring, draw), "doubling"),
        "partnership": Section(
            tr_in("topic", "Partnership"),
            "trophy",
            partial(variants.partnership, draw),
            "partnership",
            rules.partnership,
        ),
        "complex": Section(
            contract_name(Contract.COMPLEX),
            "complex",
            partial(contracts.complex_game, draw),
            "complex",
            in_force=rules.game is Game.COMPLEX,
        ),
        "free": Section(
            tr("The free game"), "list", partial(variants.free_game, draw), in_force=rules.game is Game.FREE
        ),
        "in_force": Section(tr("The rules in force"), "rules", partial(in_force.summary, rules)),
        "house": Section(tr("House rules"), "home", partial(variants.house, draw)),
        "tips": Section(tr("Tips"), "hint", partial(reference.tips, draw), "choosing"),
        "fairness": Section(tr("Fair play"), "check", reference.fairness),
        "questions": Section(tr("Common questions"), "lessons", partial(reference.questions, rules)),
        "words": Section(tr("The table's words"), "language", partial(reference.words, draw)),
    }


class RulesPage(Page):
    def __init__(self, app: App, section: str, rules: Rules, table: Seating) -> None:
        """``rules`` are the ones in force, and the examples are played by ``table``."""
        super().__init__(app)
        self.rules, self._table = rules, table
        self._keys = list(self._sections())
        self.section = section if section in self._keys else self._keys[0]

    @staticmethod
    def for_open_table(app: App, section: str) -> "RulesPage":
        """Return the page for the table that is open, or without one for the person's next match."""
        if plays := [page.play for page in app.window.pages if isinstance(page, Table)]:
            return RulesPage(app, section or "in_force", plays[-1].view.rules, plays[-1].seating)
        return RulesPage(app, section, app.prefs.rules, Seating(chosen_players(app.prefs)))

    def build(self) -> QLayout:
        self._contents = self._list()
        self._holder = column()
        self._article: QWidget | None = None
        self._show_section()
        body = row(panel(self._contents, margin=6), self._holder, gap=8, shares=(0, 1))
        return self.framed(tr("Rules"), body)

    def lines(self) -> list[str]:
        return lines_in(self._article.layout(), buttons=False) if self._article else []

    def introduction(self) -> str:
        return tr("Press I to read the open section, and Enter for the next.")

    def open_section(self, key: str) -> None:
        self._contents.setCurrentRow(self._keys.index(key))

    def on_enter(self) -> None:
        if self.section == self._keys[-1]:
            self.on_escape()
        else:
            self._turn(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        forward = -1 if i18n.right_to_left() else 1
        if step := {Qt.Key.Key_Right: forward, Qt.Key.Key_Left: -forward}.get(Qt.Key(event.key())):
            self._turn(step)
        else:
            super().keyPressEvent(event)

    def _sections(self) -> dict[str, Section]:
        return sections(Pictures(self.app, self._table, self.rules))

    def _turn(self, step: int) -> None:
        index = self._keys.index(self.section) + step
        if 0 <= index < len(self._keys):
            self.open_section(self._keys[index])

    def _list(self) -> Contents:
        contents = Contents("contents", tr("Sections"))
        contents.setFixedWidth(text_px(212))
        contents.setIconSize(QSize(px(20), px(20)))
        for section in self._sections().values():
            symbol = QIcon(sharp(partial(icon, section.icon), px(20)))
            symbol.addPixmap(sharp(partial(icon, section.icon, colour=INK), px(20)), QIcon.Mode.Selected)
            item = QListWidgetItem(symbol, section.title, contents)
            item.setSizeHint(QSize(0, text_px(32)))
        contents.setCurrentRow(self._keys.index(self.section))
        contents.currentRowChanged.connect(self._choose)
        return contents

    def _choose(self, index: int) -> None:
        self.section = self._keys[index]
        self._show_section()
        self.introduce()
        # The list says the title by itself.
        self.app.window.announce("\n".join(self.lines()[self._contents.hasFocus() :]))

    def _show_section(self) -> None:
        """Build the open section. The others are not built, which keeps the page quick."""
        if old := self._article:
            if old.isAncestorOf(self.focusWidget()):
                self.setFocus()
            self._holder.removeWidget(old)
            old.hide()
            old.setParent(None)
            old.deleteLater()
        section = self._sections()[self.section]
        title = row(label(section.title, "title"), gap=14)
        if section.in_force is not None:
            title.addWidget(in_force_badge(section.in_force), alignment=Qt.AlignmentFlag.AlignVCenter)
        title.addStretch()
        text = scrolled(column(title, *section.write(), STRETCH, gap=14, margin=6), _TEXT_WIDTH)
        paper = panel(text, role="paper", margin=12)
        self._article = QWidget()
        self._article.setLayout(column(paper, self._links(section)))
        self._holder.addWidget(self._article)
        if self.isVisible() and self._article.parentWidget():
            self._article.show()

    def on_shown(self) -> None:
        self._contents.scrollToItem(self._contents.currentItem())

    def _links(self, section: Section) -> QLayout:
        routes = self.app.routes
        if section.lesson:
            lesson = Button(tr("Try it at the table"), partial(routes.lesson, section.lesson), icon="lessons")
        else:
            lesson = Button(tr("The lessons"), routes.learn, icon="lessons")
        following = list(self._sections().values())[self._keys.index(self.section) + 1 :]
        onward = tr("Next: {title}", title=following[0].title) if following else tr("Back")
        return row(lesson, STRETCH, Button(onward, self.on_enter, "primary", name="onward"))
