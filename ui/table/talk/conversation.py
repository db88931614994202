"""Decides who speaks and when, who answers, and with which line."""

from collections.abc import Callable, Collection, Iterable
from random import Random
from typing import NamedTuple

from trix.game import events
from ui.language.people import Seating
from ui.storage.preferences import Talk
from ui.table.talk.cues import cues
from ui.table.talk.memory import Recollections
from ui.table.talk.public import PublicView
from ui.table.talk.script import PERSON_FILE, TalkLine, script
from ui.table.talk.topics import GREAT, SMALL, TEASING, Cue, Topic, weight

TO_PARTNER = (Topic.HEARS_PRAISE, Topic.HEARS_SORRY, Topic.HEARS_LUCK, Topic.HEARS_TEA)
TO_OPPONENT = (Topic.HEARS_PRAISE, Topic.HEARS_TEASE, Topic.HEARS_LUCK, Topic.HEARS_WARNING, Topic.HEARS_TEA)
"""The person's phrases, each named by the topic of its answer."""
_BEGINNER = "karim"


class _Liveliness(NamedTuple):
    eagerness: float
    """Multiplies the chance that a lesser moment is remarked on."""
    enough: int
    """After this many lines in a deal, only a great moment gets another."""
    answers: float
    """The chance that a remark is answered."""


_LIVELINESS = {
    Talk.LESS: _Liveliness(eagerness=0, enough=0, answers=0),
    Talk.ON: _Liveliness(eagerness=1.2, enough=3, answers=0.6),
    Talk.MORE: _Liveliness(eagerness=2.5, enough=8, answers=0.9),
}


class Remark(NamedTuple):
    cue: Cue
    line: TalkLine

    def text(self, seating: Seating) -> str:
        cue = self.cue
        if cue.to is None:
            return self.line.text(suit=cue.suit)
        return self.line.text(seating.gender(cue.to), seating.name(cue.to), tally=cue.tally)


class Conversation:
    def __init__(
        self,
        seating: Seating,
        said: list[str],
        chance: Random,
        person_is_learning: Callable[[], bool] = lambda: False,
        on_said: Callable[[], None] = lambda: None,
    ) -> None:
        """``said`` holds the ids of the match's lines so far, the latest last, and grows."""
        self._seating, self._said, self._chance = seating, said, chance
        self._person_is_learning, self._on_said = person_is_learning, on_said
        self.memory = Recollections()
        self._deal = 0
        self._topics: list[Topic] = []
        """The topic of each line in this deal."""

    def hear(
        self, event: events.Event, table: PublicView, talk: Talk, busy: Collection[int] = ()
    ) -> list[Remark]:
        """What is said to an event: nothing, a remark, or a remark and its answer.

        The ``busy`` seats are still speaking, and break off only for a great moment.
        """
        if talk is Talk.OFF:
            return []
        if self._deal != len(table.earlier):
            self._deal, self._topics = len(table.earlier), []
        liveliness, found = _LIVELINESS[talk], list(cues(event, table, self.memory))
        if great := any(weight(cue.topic) == GREAT for cue in found):
            found = [cue for cue in found if weight(cue.topic) > SMALL]
            remark = self._fresh(cue for cue in found if weight(cue.topic) == GREAT)
            remark = remark or self._fresh(found) or self._stalest(found)
        elif found and len(self._topics) < liveliness.enough:
            found = [cue for cue in found if cue.speaker not in busy and cue.topic not in self._topics]
            least = self._chance.random() / liveliness.eagerness
            remark = self._fresh(cue for cue in found if weight(cue.topic) >= least)
        else:
            remark = None
        if not remark:
            return []
        answer = None
        if self._chance.random() < liveliness.answers:
            found = [cue for cue in found if cue.topic not in self._topics]
            answer = self._fresh(cue for cue in found if _can_answer(cue, remark.cue, great))
        remarks = [remark, answer] if answer else [remark]
        self._topics += [each.cue.topic for each in remarks]
        return self._note(remarks)

    def phrase(self, topic: Topic, to: int) -> Remark:
        """The person's phrase to a seat."""
        return Remark(Cue(topic, self._seating.you, to), script(PERSON_FILE)[topic][0])

    def address(self, topic: Topic, to: int) -> list[Remark]:
        """The person's phrase to a seat, and that seat's answer."""
        found = [Cue(topic, to, self._seating.you)]
        answer = self._fresh(found) or self._stalest(found)
        return [self.phrase(topic, to), *self._note([answer] if answer else [])]

    def _fresh(self, found: Iterable[Cue]) -> Remark | None:
        """A remark whose line has not been said in this match nor, if it can be helped, in the last."""
        remarks = [remark for remark in self._remarks(found) if remark.line.id not in self._said]
        unheard = [remark for remark in remarks if remark.line.id not in self.memory.heard]
        return self._chance.choice(unheard or remarks) if remarks else None

    def _stalest(self, found: Iterable[Cue]) -> Remark | None:
        """The remark that was said longest ago, for when none is fresh."""
        return min(self._remarks(found), key=lambda remark: self._said.index(remark.line.id), default=None)

    def _remarks(self, found: Iterable[Cue]) -> list[Remark]:
        seating = self._seating
        return [
            Remark(cue, line)
            for cue in found
            if cue.speaker != seating.you and self._is_fitting(cue)
            for line in script(seating.face(cue.speaker)).get(cue.topic, ())
            if not line.needs_name or (cue.to is not None and seating.has_name(cue.to))
        ]

    def _note(self, remarks: list[Remark]) -> list[Remark]:
        ids = [remark.line.id for remark in remarks]
        self._said[:] = [*(each for each in self._said if each not in ids), *ids]
        self._on_said()
        return remarks

    def _is_fitting(self, cue: Cue) -> bool:
        if cue.to is None:
            return True
        if cue in self.memory.records and any(".record_" in each for each in self._said):
            return False
        seating = self._seating
        if cue.topic is Topic.LOSES:
            # The person would take "you won" as said to them.
            return cue.to == seating.you
        beginner = self._person_is_learning() if cue.to == seating.you else seating.face(cue.to) == _BEGINNER
        return cue.topic not in TEASING if beginner else cue.topic is not Topic.CONSOLES


def _can_answer(cue: Cue, first: Cue, great: bool) -> bool:
    """True for another seat that is party to the remark. Everyone is party to a great moment."""
    adds_something = cue.topic is not first.topic or cue.topic is Topic.WELCOME
    is_party = great or cue.speaker == first.to or cue.to == first.speaker
    return cue.speaker != first.speaker and adds_something and is_party
