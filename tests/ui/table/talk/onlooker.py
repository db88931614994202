"""Matches as the talk is told of them: each event, with the table that it leaves and the memory."""

from trix import Match
from trix.ai import CHARACTERS
from trix.game import events
from trix.record import Gender, Player
from ui.language.people import Seating
from ui.storage.preferences import Talk
from ui.table.frames import frames_of, opening
from ui.table.talk.memory import Recollections, earlier_kings
from ui.table.talk.public import PublicView


def table_of(*characters, you=None):
    return Seating((you or Player(), *(Player(character=key) for key in characters)))


def company(rng):
    return table_of(
        *rng.sample(list(CHARACTERS), 3), you=Player(rng.choice(["", "Sam"]), rng.choice(list(Gender)))
    )


def told(frames, match):
    memory = Recollections(earlier_kings(match))
    return [
        (frame.moment, PublicView.of(frame.view), memory)
        for frame in frames
        if isinstance(frame.moment, events.Event)
    ]


def step(match, action, seat=0):
    """Do the action, or deal if there is none."""
    before = match.view(seat)
    return told(frames_of(match.deal_next() if action is None else match.apply(action), before, match), match)


def played(rules, seed, decide):
    match = Match.start(rules, f"talk {seed}")
    yield from told(opening(match, 0, first_kingdom=True), match)
    while not match.over:
        yield from step(match, None if match.to_move is None else decide(match.view(match.to_move)))


def heard(conversation, seen, talk=Talk.ON):
    remarks = []
    for event, table, memory in seen:
        conversation.memory.kings = memory.kings
        remarks += conversation.hear(event, table, talk)
    return remarks
