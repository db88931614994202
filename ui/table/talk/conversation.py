"""Decides who speaks and when: about one line a deal, and no line twice in a match."""

from collections.abc import Callable, Collection, Iterable
from random import Random
from typing import NamedTuple

from trix.game import events
from trix.game.rules import SEATS
from ui.language.people import Seating
from ui.storage.preferences import Talk
from ui.table.talk.cues import cues
from ui.table.talk.public import PublicView
from ui.table.talk.script import PERSON_FILE, TalkLine, script
from ui.table.talk.topics import ALWAYS, GREAT, TEASING, Cue, Topic, weight

PHRASES = {
    "praise": Topic.HEARS_PRAISE,
    "tease": Topic.HEARS_TEASE,
    "luck": Topic.HEARS_LUCK,
    "warning": Topic.HEARS_WARNING,
    "tea": Topic.HEARS_TEA,
}
"""The phrases that the person can say, each with the topic that it gives the others."""
_FOR_OPPONENTS = (Topic.HEARS_TEASE, Topic.HEARS_WARNING)
_ANSWERED = 0.7
_BEGINNER = "karim"


class Remark(NamedTuple):
    cue: Cue
    line: TalkLine

    def text(self, seating: Seating) -> str:
        if self.cue.to is None:
            return self.line.text(suit=self.cue.suit)
        return self.line.text(seating.gender(self.cue.to), seating.name(self.cue.to))


class Conversation:
    def __init__(
        self,
        seating: Seating,
        said: list[str],
        chance: Random,
        person_is_learning: Callable[[], bool] = lambda: False,
        last_winners: tuple[int, ...] = (),
        on_said: Callable[[], None] = lambda: None,
    ) -> None:
        """``said`` holds the ids of the match's lines so far, and grows. A rematch has ``last_winners``."""
        self._seating, self._said, self._chance = seating, said, chance
        self._person_is_learning, self._last_winners = person_is_learning, last_winners
        self._on_said = on_said
        self._deal = 0
        self._spoken: list[Cue] = []
        """The cues that were spoken in this deal."""

    def hear(
        self, event: events.Event, table: PublicView, talk: Talk, busy: Collection[int] = ()
    ) -> Remark | None:
        """What somebody says to an event, if anything. The ``busy`` seats are still speaking."""
        if talk is Talk.OFF:
            return None
        if self._deal != len(table.earlier):
            self._deal, self._spoken = len(table.earlier), []
        found = [cue for cue in cues(event, table, self._last_winners) if cue.speaker not in busy]
        if not found:
            return None
        # Greetings and farewells aside, a deal's second line takes a great topic, and there is no third.
        count = sum(weight(cue.topic) < ALWAYS for cue in self._spoken)
        least = (0, GREAT, ALWAYS)[min(count + (talk is Talk.LESS), 2)]
        least, made = max(least, self._chance.random()), {cue.topic for cue in self._spoken}
        remark = self._pick(cue for cue in found if weight(cue.topic) >= least and cue.topic not in made)
        if remark:
            self._spoken.append(remark.cue)
        return remark

    def phrase(self, phrase: str) -> Remark:
        """The remark for one of the person's phrases."""
        return Remark(Cue(PHRASES[phrase], self._seating.you), script(PERSON_FILE)[phrase][0])

    def answer(self, phrase: str, table: PublicView) -> Remark | None:
        """The reply to the person's phrase, if any. Whoever spoke last in this deal has the first chance."""
        topic, you = PHRASES[phrase], self._seating.you
        if self._chance.random() > _ANSWERED:
            return None
        seats = table.opponents(you) if topic in _FOR_OPPONENTS else SEATS
        found = [Cue(topic, seat, you) for seat in seats]
        last = [cue.speaker for cue in self._spoken[-1:]]
        return self._pick(cue for cue in found if cue.speaker in last) or self._pick(found)

    def _pick(self, found: Iterable[Cue]) -> Remark | None:
        remarks = [
            Remark(cue, line) for cue in found if self._is_fitting(cue) for line in self._fresh_lines(cue)
        ]
        if not remarks:
            return None
        remark = self._chance.choice(remarks)
        self._said.append(remark.line.id)
        self._on_said()
        return remark

    def _fresh_lines(self, cue: Cue) -> list[TalkLine]:
        seating = self._seating
        if cue.speaker == seating.you:
            return []
        named = cue.to is not None and seating.has_name(cue.to)
        lines = script(seating.face(cue.speaker)).get(cue.topic, ())
        return [line for line in lines if line.id not in self._said and (named or not line.needs_name)]

    def _is_fitting(self, cue: Cue) -> bool:
        """True if the cue suits its listener. A beginner is consoled where anyone else is teased."""
        if cue.to is None:
            return True
        seating = self._seating
        if cue.topic is Topic.LOSES:
            # The person would take "you won" as said to them.
            return cue.to == seating.you
        beginner = self._person_is_learning() if cue.to == seating.you else seating.face(cue.to) == _BEGINNER
        return cue.topic not in TEASING if beginner else cue.topic is not Topic.CONSOLES
