"""The widgets and captions that several of the café pages share."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from trix.ai import PLAYERS
from trix.cafes.fixture import Company
from trix.game.rules import Rules, partner
from trix.record import PERSON
from ui.kit.page import App, Page
from ui.kit.seated_players import SeatedPlayers, seated_bust
from ui.kit.theme import cramped, px
from ui.kit.widgets import STRETCH, Part, column, label, row
from ui.language.i18n import dotted, right_to_left, tr_about
from ui.language.people import Seating
from ui.language.rules import level_name, rules_summary, unusual_rules
from ui.storage.cast import Mood
from ui.storage.new_record import guests


class FactsPage(Page):
    """A page that shows what the person has earned, and is built again when that grows."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.facts.changed.connect(self.follow)

    def follow(self) -> None:
        if self.app.window.page is self:
            self.rebuild()


def rules_line(rules: Rules) -> str:
    return dotted(rules_summary(rules), unusual_rules(rules))


def company_table(
    app: App,
    rules: Rules,
    company: Company,
    height: int,
    *laid: Part,
    moods: Sequence[Mood] = (),
    captions: Sequence[str] = (),
) -> SeatedPlayers:
    """The three computer players behind a table on which ``laid`` lies.

    ``moods`` and ``captions`` go by seat.
    """
    seating = Seating(guests(app.prefs, company))

    def caption(seat: int) -> str:
        if captions:
            return captions[seat]
        if rules.partnership and seat == partner(PERSON):
            return tr_about(seating.gender(seat), "Partner")
        return level_name(PLAYERS[seating.level(seat)].level)

    def person(seat: int) -> QLayout:
        words = label(seating.name(seat), "strong", centred=True), label(caption(seat), "note", centred=True)
        name = column(*words, gap=0) if cramped() else row(STRETCH, *words, STRETCH, gap=8)
        name.setContentsMargins(0, px(10), 0, 0)
        return column(
            seated_bust(seating.face(seat), moods[seat] if moods else Mood.AT_EASE, height), name, gap=0
        )

    # They sit as they will at the table, which never mirrors.
    seats = (1, 2, 3) if right_to_left() else (3, 2, 1)
    people = row(STRETCH, *map(person, seats), STRETCH, gap=12 if cramped() else 24)
    content = column(people, *laid, gap=6, margin=(22, 0, 22, 16))
    return SeatedPlayers(app.prefs.felt, height, content)
