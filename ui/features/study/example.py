"""The coach's typical bad ending. Its hands are a guess, so it is a side line that no record can keep."""

from dataclasses import replace

from trix.coach.verdict import Verdict
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.view import View
from trix.record import Record
from ui.features.study.mode import Study
from ui.features.study.speech import Speech
from ui.kit.page import App
from ui.language.cards import action_name
from ui.language.coach.notes import note
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.table.play import Tool


class BadEnding(Study):
    supposed = True

    def __init__(self, app: App, view: View, verdict: Verdict, seating: Seating) -> None:
        assert verdict.why and verdict.why.example
        example, self._worse = verdict.why.example, verdict.why.worse
        # A guessed hand may be a hopeless one, and the example must not be thrown in.
        match = Match(replace(view.rules, redeals=False), view.owner, "")
        match.deals.append(Deal(match.rules, example.hands, view.owner, view.available))
        for action in example.actions:
            match.deal.apply(action)
        super().__init__(app, Record(match), 0, example.start, view.seat, seating=seating)
        self.controller.open_hands = True
        self._view, self._verdict, self._start = view, verdict, self.node

    def heading(self) -> str:
        return tr("How it goes wrong")

    def speech(self) -> Speech:
        said = note(self._verdict, self._view, self.play.seating)
        return Speech(
            tr("After: {move}", move=action_name(self._worse)),
            tr("The other hands are one likely guess, not the real ones."),
            said.remember,
            "\n".join(filter(None, (said.fact, said.figures))),
        )

    def tools(self) -> list[Tool]:
        return []

    def resume(self) -> None:
        super().resume()
        self.controller.set_playing(self.node is self._start)

    def enter(self) -> None:
        self.to_real_play()

    def to_real_play(self) -> None:
        self.app.window.back()
