"""The running commentary for a screen reader, which tells each event once and briefly."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QWidget

from trix.game import events
from trix.game.cards import TWO, Card
from trix.game.deal import Phase
from trix.game.scoring import points_by_seat
from trix.game.view import View
from ui.language.cards import card_name, contract_name
from ui.language.i18n import listed, signed
from ui.language.speech import sentences
from ui.table.frames import Frame
from ui.table.narration import deal_place, narrate, narrate_play
from ui.table.parts.panels import spoken_text
from ui.table.play import Play
from ui.table.spoken.answers import Answers


class Commentary:
    def __init__(self, play: Play, answers: Answers) -> None:
        self._play, self._answers, self._seating = play, answers, play.seating
        self._view: View | None = None
        self._panel = ""
        self._frames_told = 0

    @contextmanager
    def taking_up(self) -> Iterator[None]:
        """Wrap the moment when the table comes into sight.

        Unless play moves on at once, say how it stands.
        """
        told = self._frames_told
        yield
        if told == self._frames_told:
            play = self._play
            play.app.window.announce(
                sentences(self._position(play.view) or play.mode.heading(), play.line().text)
            )

    def tell(self, frame: Frame) -> None:
        self._play.app.window.announce(self._words(frame))
        self._view = frame.view
        self._frames_told += 1

    def read(self, panel: QWidget | None) -> None:
        """Read a panel out if its text has changed.

        Panels are rebuilt at every change, often with the same text.
        """
        text = spoken_text(panel) if panel else ""
        if text != self._panel:
            self._panel = text
            self._play.app.window.announce(text)

    def _position(self, view: View) -> str:
        if view.contract is None or view.phase is Phase.OVER:
            return ""
        return sentences(contract_name(view.contract), self._answers.middle() if view.played else "")

    def _words(self, frame: Frame) -> str:
        view, seating = frame.view, self._seating
        line = narrate(frame.moment, view, seating)
        match frame.moment:
            case None if view != self._view:
                # The table has jumped here: a match resumed, a move undone, a lesson's position.
                return self._position(view)
            case events.DealStarted():
                return sentences(deal_place(view) * self._play.mode.whole_match, self._answers.hand(), line)
            case events.DealThrownIn(shown=cards):
                return sentences(line, listed([*map(card_name, cards)]))
            case events.CardPlayed(seat, card):
                return narrate_play(seat, card, view, seating)
            case events.TrickTaken(trick, scores):
                others = {seat: own for seat, own in enumerate(points_by_seat(scores)) if seat != trick.taker}
                return sentences(
                    line, *(f"{seating.name(s)} {signed(own)}" for s, own in others.items() if own)
                )
            case events.TwosShown():
                twos: dict[int, list[Card]] = {}
                for card, holder in view.face_up.items():
                    if card.rank == TWO and holder != view.seat:
                        twos.setdefault(holder, []).append(card)
                held = (f"{listed([*map(card_name, own)])}: {seating.name(s)}" for s, own in twos.items())
                return sentences(line, *held)
            case events.DoublingTurnEnded() | events.DealEnded():
                return ""  # The one is no news, and the result's panel tells the other.
        return line
