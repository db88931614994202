"""What the coach says at the study table."""

from dataclasses import dataclass

from trix.coach.verdict import Verdict
from ui.features.study.coach import Coach
from ui.features.study.lines import StudyLines, Turn
from ui.features.study.words import grade, line_name, stage
from ui.language.cards import action_name
from ui.language.coach.notes import note
from ui.language.i18n import dotted, signed, tr, tr_you
from ui.language.people import Seating
from ui.language.speech import sentences
from ui.storage.cast import Mood
from ui.table.picking import cards_are_played


@dataclass(frozen=True, slots=True)
class Speech:
    title: str
    place: str = ""
    idea: str = ""
    text: str = ""
    mood: Mood = Mood.THINKING
    more: str = ""
    """The words on the button that shows more, if there is any."""
    note: str = ""
    legend: str = ""
    final: bool = True
    """It is False while the coach is still working on it."""

    def spoken(self) -> str:
        return sentences(self.place, self.title, self.idea, self.text, self.note)


def about_turn(turn: Turn, coach: Coach, seating: Seating, with_figures: bool) -> Speech:
    seat, verdict = turn.view.seat, coach.verdict(turn)
    played = action_name(turn.played) if turn.played and not coach.silent else ""
    place = dotted(stage(turn.view), f"{seating.name(seat)}: {played}" if played else seating.name(seat))
    if not turn.known:
        return Speech(tr("This hand is not known"), place, text=tr("The coach judges only a whole hand."))
    if coach.silent:
        return Speech(tr_you("What would you do?"), place, mood=Mood.AT_EASE)
    if verdict is None:
        title = tr("The coach could not work it out.") if coach.failed else tr("The coach is looking…")
        return Speech(title, place, final=coach.failed)
    if verdict.brief:
        return Speech(grade(verdict), place, mood=_mood(verdict), final=coach.failed)
    said = note(verdict, turn.view, seating)
    title = grade(verdict) if turn.played else tr("Best: {move}", move=action_name(verdict.best))
    more = tr("Show me") if said.figures and not with_figures else ""
    legend = tr("Lamp: the best card. Tick: about the same. Figure: what the card usually costs.")
    return Speech(
        tr("Thinking harder…") if coach.thinks_harder else title,
        place,
        said.remember,
        "\n".join(filter(None, (said.fact, said.advice, said.figures * with_figures))),
        _mood(verdict),
        more or (tr_you("See it go wrong") if has_example(verdict) else ""),
        legend=legend if cards_are_played(turn.view) else "",
    )


def about_line(lines: StudyLines, coach: Coach, seating: Seating) -> Speech:
    """Sum up the seat's decisions in the line, and in the whole match."""
    turns, name = [turn for turn in lines.turns if turn.played], seating.name(lines.seat)
    verdicts = [*filter(None, map(coach.verdict, turns))]
    if not turns or coach.silent:
        return Speech(tr("No decision to judge yet"), name, mood=Mood.AT_EASE)
    if len(verdicts) < len(turns):
        return Speech(tr("The coach is looking…"), name, final=False)
    loss, good = coach.loss(turns), sum(not verdict.mistake for verdict in verdicts)
    whole = [turn for deal in lines.real_turns.values() for turn in deal]
    result = lines.result(lines.path[-1])
    in_match = tr("Given away in the whole match: {points}", points=signed(-coach.loss(whole)))
    both = lines.aside and lines.result(lines.real_end) is not None
    real = line_name(lines, lines.real_end) if both else ""
    return Speech(
        tr("Points given away: {points}", points=signed(-loss)) if loss else tr("No mistakes"),
        name,
        "" if result is None else dotted(tr("The deal's score: {points}", points=signed(result)), real),
        tr("Good decisions: {good} of {all}", good=good, all=len(turns))
        + f"\n{in_match}" * (len(lines.deals) > 1 and all(map(coach.verdict, whole))),
        Mood.AT_EASE if loss else Mood.PLEASED,
        legend=tr("Judged on what could be known at the time, never on how the cards lay."),
    )


def has_example(verdict: Verdict) -> bool:
    return bool(verdict.why and verdict.why.example)


def _mood(verdict: Verdict) -> Mood:
    return Mood.THINKING if verdict.mistake else Mood.PLEASED if verdict.praised else Mood.AT_EASE
