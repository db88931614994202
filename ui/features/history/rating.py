"""How the person plays: their place among the characters, its course, and the habits that cost them most."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from trix.ai import CHARACTERS
from trix.coach.diagnosis import Diagnosis, Habit, HabitExample, RatingPoint
from trix.coach.ideas import Idea
from trix.coach.rating import Rating
from trix.game.actions import parse_action
from trix.game.cards import Card
from ui.features.history.tabs import TabPage
from ui.features.history.words import when
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.card_strip import CardStrip
from ui.kit.charts import LineChart, Series
from ui.kit.page import App
from ui.kit.person import own_face
from ui.kit.seated_players import SeatedPlayers, seated_bust
from ui.kit.widgets import STRETCH, Button, Choices, Tile, column, label, panel, picture, row, scrolled
from ui.language.cards import action_name, contract_name
from ui.language.coach.habits import habit_cost, habit_frequency, habit_summary
from ui.language.coach.ideas import idea_name, idea_sentence
from ui.language.i18n import dotted, rating_text, signed, tr, tr_count, tr_you
from ui.language.people import character_name
from ui.language.speech import sentences
from ui.storage.cast import Mood

_MOST_HABITS, _MOST_EXAMPLES = 5, 3


class RatingPage(TabPage):
    route = "rating"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen: Idea | None = None
        app.rating.changed.connect(self.follow)

    def on_shown(self) -> None:
        self.app.rating.refresh()

    def build(self) -> QLayout:
        ratings = self.app.rating
        diagnosis = ratings.diagnosis
        if not (diagnosis and diagnosis.rating):
            coming = diagnosis is None or diagnosis.waiting > 0
            empty = tr_you(
                "Play a deal, and your rating begins. It counts what you decide before any hint or undo."
            )
            return self.tabbed(self.placeholder(empty, coming, ratings.refresh if ratings.failed else None))
        habits, course = self._habits(diagnosis.weaknesses[:_MOST_HABITS]), _course(diagnosis.course)
        lower = (
            column(habits, course, gap=8) if theme.cramped() else row(habits, course, gap=8, shares=(2, 1))
        )
        body = column(self._ladder(diagnosis.rating), lower, self._footnote(diagnosis), gap=8, shares=(0, 1))
        return self.tabbed(scrolled(body, widest=1500))

    def introduction(self) -> str:
        if not ((diagnosis := self.app.rating.diagnosis) and (rating := diagnosis.rating)):
            return super().introduction()
        return dotted(tr_you("Your rating"), rating_text(rating.value), _certainty(rating))

    def _ladder(self, rating: Rating) -> QWidget:
        """The characters sit from the weakest to the strongest, with the person in their place."""
        height, seats = 60 if theme.cramped() else 96, row(gap=0)
        for key, character in CHARACTERS.items():
            name = label(character_name(key), "note", wrap=True, centred=True)
            face = seated_bust(key, Mood.AT_EASE, height, round(height * 0.7))
            figure = label(rating_text(character.rating), "strong", centred=True)
            seats.addLayout(_seat(face, figure, None if theme.cramped() else name), 1)
        own = seated_bust(own_face(self.app.prefs), Mood.PLEASED, height)
        place = sum(each.rating <= rating.value for each in CHARACTERS.values())
        seats.insertLayout(place, _seat(own, row(STRETCH, label(tr_you("You"), "badge"), STRETCH)), 1)
        headline = row(
            STRETCH,
            label(tr_you("Your rating"), "heading"),
            label(rating_text(rating.value), "points" if theme.cramped() else "figure"),
            label(_certainty(rating), "note"),
            STRETCH,
            gap=12,
        )
        content = column(seats, headline, gap=0, margin=(18, 0, 18, 14))
        ladder = SeatedPlayers(self.app.prefs.felt, height, content)
        rungs = [f"{character_name(key)} {rating_text(each.rating)}" for key, each in CHARACTERS.items()]
        rungs.insert(place, tr_you("You"))
        ladder.setAccessibleName(sentences(self.introduction(), *rungs))
        return ladder

    def _habits(self, habits: Sequence[Habit]) -> QWidget:
        heading = label(tr_you("What to work on"), "heading")
        if not habits:
            nothing = tr_you("No mistake has come up twice. When one does, you will find it here.")
            nothing = tr_you("Going over your deals…") if self.app.rating.coming else nothing
            return panel(heading, label(nothing, wrap=True), STRETCH, role="paper")
        chosen = next((habit for habit in habits if habit.idea is self._chosen), habits[0])
        ranked = Choices("habit", habits, _habit_tile, self._choose, upright=True)
        ranked.select(chosen)
        sides = row(column(heading, ranked, STRETCH, gap=2), self._remedy(chosen), gap=14, shares=(1, 1))
        return panel(sides, role="paper", margin=14)

    def _choose(self, habit: Habit) -> None:
        self._chosen = habit.idea
        self.rebuild()

    def _remedy(self, habit: Habit) -> QWidget:
        """The way out of a habit: its lesson, its puzzles, and the person's own positions."""
        routes, idea = self.app.routes, habit.idea
        lesson = Button(tr("The lesson"), partial(routes.lesson, idea.lesson), name="lesson")
        puzzles = Button(tr("Puzzles"), partial(routes.puzzles, idea), name="puzzles")
        drills = Button(tr_you("Your mistakes"), partial(routes.drills, idea), name="drills")
        return panel(
            label(idea_name(idea), "term"),
            label(idea_sentence(idea), wrap=True),
            row(lesson, puzzles, drills if habit.examples else None, STRETCH, gap=6),
            label(tr("Points given away: {points}", points=signed(-habit.loss)), "note"),
            *map(self._example_tile, habit.examples, range(_MOST_EXAMPLES)),
            STRETCH,
            role="box",
            gap=4 if theme.cramped() else 8,
            margin=12,
        )

    def _example_tile(self, example: HabitExample, place: int) -> Tile:
        mark, loss = example.mark, signed(-example.mark.loss)
        played, best = parse_action(mark.played), parse_action(mark.best)
        text = tr("{played} instead of {best}", played=action_name(played), best=action_name(best))
        if played is not example.contract:
            text = dotted(contract_name(example.contract), text)
        emblem: QWidget = picture(partial(icon, "play", colour=theme.WINE), 18 if theme.cramped() else 40)
        if isinstance(played, Card) and not theme.cramped():
            emblem = CardStrip([played], self.app.deck_style, 34)
        content = row(emblem, label(text, "note", wrap=True), label(loss, "term"), margin=4, shares=(0, 1))
        return Tile(content, partial(self._open, example), f"example-{place}", dotted(text, loss), "line")

    def _open(self, example: HabitExample) -> None:
        record = self.app.matches.find(example.match_id)
        if record and len(record.match.deals) > example.deal:
            self.app.routes.study(record, example.deal, example.mark.actions)
        else:
            # The match has been deleted since it was judged.
            self.app.rating.refresh()

    def _footnote(self, diagnosis: Diagnosis) -> QWidget:
        text = tr_you(
            "The rating weighs the decisions that you made without help, not your cards. "
            "Your latest matches count most, and 100 more is worth about 100 points a match."
        )
        if self.app.rating.failed:
            text = tr("The work could not be finished.")
        elif diagnosis.waiting:
            text = tr("Deals still to be rated: {count}", count=diagnosis.waiting)
        return panel(label(text, "note", wrap=True, centred=True), margin=6)


def _seat(face: QWidget, *under: QWidget | QLayout | None) -> QLayout:
    words = column(*under, STRETCH, gap=0, margin=(0, 14, 0, 0))
    return column(face, words, gap=0)


def _certainty(rating: Rating) -> str:
    deals = tr_count("From {n} deal", "From {n} deals", rating.deals)
    return dotted(deals, tr("provisional") if rating.provisional else "")


def _habit_tile(habit: Habit, click: Callable[[], None], name: str) -> Tile:
    top = row(
        label(idea_name(habit.idea), "strong", wrap=True), label(habit_cost(habit), "term"), shares=(1,)
    )
    content = column(top, label(habit_frequency(habit), "note"), gap=0, margin=(8, 1, 8, 1))
    return Tile(content, click, name, dotted(habit_summary(habit), habit_frequency(habit)), "line")


def _course(steps: Sequence[RatingPoint]) -> QWidget | None:
    if len(steps) < 2:
        return None
    title = tr_you("How your rating has moved")
    days = [when(step.time, with_time=False) if step.time else "" for step in steps]
    series = [Series(tr_you("Your rating"), [step.rating for step in steps])]
    chart = LineChart(title, days, series, write=rating_text, height=150, from_zero=False)
    return panel(label(title, "heading", wrap=True, centred=True), chart, gap=2, margin=12)
