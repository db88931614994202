"""The account of a match: the cards, the points given away, the rating, and the moments to replay."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLayout, QWidget

from trix.coach.counting import is_own
from trix.coach.luck import worth_of_the_cards
from trix.coach.review import JudgedChoice, choices
from trix.coach.story import best_card, points_at_stake, turning_point, worst_card
from trix.coach.verdict import Verdict
from trix.game.cards import Card
from trix.record import PERSON, Record
from ui.jobs.queue import Priority
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.card_strip import CardStrip
from ui.kit.page import App
from ui.kit.widgets import STRETCH, Tile, column, label, panel, picture, row
from ui.language.cards import contract_name
from ui.language.coach.habits import habit_summary
from ui.language.coach.ideas import idea_sentence
from ui.language.coach.phrases import the_action
from ui.language.i18n import dotted, rating_text, signed, tr, tr_about, tr_count, tr_you
from ui.language.people import Seating
from ui.language.rules import progress

_COMING = "…"


class Account(QObject):
    """What the workers find out about a finished match."""

    changed = Signal()

    def __init__(self, app: App, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self.cards: int | None = None
        self.failed = False
        self._choices = list(choices(enumerate(record.match.deals)))
        worth = partial(worth_of_the_cards, record.match)
        weighing = app.jobs.run(Priority.SCREEN, worth, self._take_cards, self._fail)
        self._verdicts, judging = app.reviews.request(self._choices, Priority.SCREEN, self._take, self._fail)
        self._jobs = weighing, judging

    @property
    def decisions(self) -> list[JudgedChoice] | None:
        """It is None until all of them have been judged."""
        verdicts = list(filter(None, self._verdicts))
        return list(map(JudgedChoice, self._choices, verdicts)) if all(self._verdicts) else None

    def stop(self) -> None:
        for job in filter(None, self._jobs):
            job.cancel()

    def _take_cards(self, points: int) -> None:
        self.cards = points
        self.changed.emit()

    def _take(self, index: int, verdict: Verdict) -> None:
        self._verdicts[index] = verdict
        if all(self._verdicts):
            self.changed.emit()

    def _fail(self, _cause: str) -> None:
        self.failed = True
        self.changed.emit()


def figures(app: App, record: Record, account: Account) -> QLayout | None:
    """A tile for each figure, which leads to the page that explains it."""
    if account.failed:
        return None
    routes, decisions = app.routes, account.decisions
    cards = _COMING if account.cards is None else signed(account.cards)
    lost = _COMING if decisions is None else signed(-sum(each.verdict.loss for each in decisions))
    tiles = [
        _figure("cards", tr_you("Your cards"), cards, tr("Against average hands"), routes.luck),
        _figure(
            "lost", tr("Points given away"), lost, tr("As the coach sees it"), partial(routes.study, record)
        ),
    ]
    if (diagnosis := app.rating.diagnosis) and (after := diagnosis.after(record.id)):
        rating, change = after
        unsure = tr("provisional") if diagnosis.rating and diagnosis.rating.provisional else ""
        # Later play has moved the rating of an old match, so its figure is not today's.
        latest = diagnosis.course[-1].match_id == record.id
        title = tr_you("Your rating") if latest else tr_you("Your rating then")
        meaning = dotted(tr("After this match"), unsure)
        tiles.append(_figure("rating", title, rating_text(rating), meaning, routes.rating, change))
    return row(*tiles, gap=8, shares=[1] * len(tiles))


def story_paper(app: App, record: Record, account: Account) -> QWidget | None:
    lines = list(_lines(app, record, account.decisions or []))
    return panel(*lines, role="paper", gap=0, margin=8 if theme.cramped() else 12) if lines else None


def _figure(
    name: str, title: str, figure: str, meaning: str, click: Callable[[], None], change: int | None = None
) -> Tile:
    note = None if theme.cramped() else label(meaning, "note", centred=True)
    moved = label(signed(change), "strong", colour=theme.points_colour(change)) if change else None
    value = label(figure, "strong" if theme.cramped() else "points")
    top = row(STRETCH, label(title, "term"), value, moved, STRETCH)
    spoken = dotted(title, figure, moved.text() if moved else "")
    tile = Tile(column(top, note, gap=0, margin=2), click, name, spoken)
    tile.setAccessibleDescription(meaning)
    tile.setToolTip(meaning)
    return tile


def _lines(app: App, record: Record, decisions: list[JudgedChoice]) -> Iterator[Tile]:
    if (deal := turning_point(record.match)) is not None:
        title, text = (tr("The turning point"), _where(record, deal)), _turn_text(record)
        yield _line("turn", _emblem("crown"), title, text, partial(app.routes.study, record, deal))
    if best := best_card(record, decisions):
        yield _card_line(app, record, "best", tr_you("Your best card"), best)
    if worst := worst_card(decisions):
        yield _card_line(app, record, "worst", tr_you("Your costliest card"), worst)
    if is_own(record) and (habit := app.rating.worst_habit):
        title = tr_you("What to work on"), tr_you("In your latest matches")
        yield _line("habit", _emblem("lessons"), title, habit_summary(habit), app.routes.rating)


def _card_line(app: App, record: Record, name: str, title: str, decision: JudgedChoice) -> Tile:
    choice, verdict = decision
    points = round(points_at_stake(decision))
    saving = tr_count("It saves {n} point on average.", "It saves {n} points on average.", points)
    if verdict.mistake:
        saving = tr_count(
            "On average {card} would have saved {n} point.",
            "On average {card} would have saved {n} points.",
            points,
            card=the_action(verdict.best),
        )
    text = f"{idea_sentence(verdict.idea)} {saving}" if verdict.idea else saving
    assert isinstance(choice.played, Card)
    card = CardStrip([choice.played], app.deck_style, 26 if theme.cramped() else 34)
    study = partial(app.routes.study, record, choice.deal, choice.actions)
    return _line(name, card, (title, _where(record, choice.deal)), text, study)


def _line(name: str, emblem: QWidget, heading: tuple[str, str], text: str, click: Callable[[], None]) -> Tile:
    title, where = heading
    emblem.setFixedWidth(theme.px(46))
    top = row(label(title, "term"), label(where, "note", wrap=True), shares=(0, 1))
    words = column(STRETCH, top, label(text, "note" if theme.cramped() else "", wrap=True), STRETCH, gap=0)
    onward = picture(partial(icon, "play", colour=theme.WINE), 20)
    tile = Tile(row(emblem, words, onward, margin=1, shares=(0, 1)), click, name, dotted(*heading), "line")
    tile.setAccessibleDescription(text)
    return tile


def _emblem(name: str) -> QWidget:
    return picture(partial(icon, name, colour=theme.WINE), 30)


def _where(record: Record, deal: int) -> str:
    return dotted(progress(deal + 1, None), contract_name(record.match.deals[deal].terms.contract))


def _turn_text(record: Record) -> str:
    match, seating = record.match, Seating.of(record)
    winner, ours = match.winners[0], PERSON in match.winners
    if match.rules.partnership:
        return tr("Here we took the lead for good.") if ours else tr("Here they took the lead for good.")
    if ours:
        return tr_you("Here you took the lead for good.")
    return tr_about(seating.gender(winner), "Here {name} took the lead for good.", name=seating.name(winner))
