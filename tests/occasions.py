"""Records of the tour's and the days' matches, played quickly."""

import random
from datetime import timedelta
from functools import cache
from itertools import count

from tests.builders import play_randomly
from tests.stored import START
from trix import Match, Record
from trix.cafes.earned import earned
from trix.record import Player
from trix.statistics import Summary

_ids = count(1)


@cache
def _match(fixture, seed):
    match = Match.start(fixture.rules, fixture.code)
    list(play_randomly(match, random.Random(seed)))
    return match


def played(fixture, seed=0, hours=0, name="", **info):
    """Everyone plays at random. Each record has an id of its own."""
    players = (Player(name), *(Player(character=key, level=level) for key, level in fixture.company))
    finished = START + timedelta(hours=hours)
    return Record(_match(fixture, seed), f"{next(_ids):016x}", players, finished=finished, **info)


def summary(record):
    return Summary.of(record, 0)


def cards_for(stop, label="a"):
    return stop.house.fixture((f"{label}{n}" for n in count()).__next__)


def attempt(stop, reached=True, label="a", **info):
    """A match at this stop that reaches its goal, or misses it. One label always gives the same cards."""
    records = (played(cards_for(stop, label), seed, **info) for seed in count())
    return next(record for record in records if stop.goal.is_reached(summary(record)) == reached)


def facts(kind, *records):
    """What these matches earn, of one kind."""
    return [fact for record in records for fact in earned(summary(record)) if isinstance(fact, kind)]


def cut_short(record, deal=0, actions=10):
    return Record(record.match.rewound(deal, actions), record.id, record.players, started=record.finished)
