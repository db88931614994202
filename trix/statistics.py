"""Summaries of matches, and the statistics of the person, who is seat 0."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, pairwise
from statistics import fmean
from typing import NamedTuple

from trix.ai import PLAYERS, Level
from trix.game.contracts import Contract
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.rules import SEATS, Game, Rules
from trix.game.scoring import Score, ScoreCause, places, points_by_seat, side_points
from trix.game.shuffle import normalise_code
from trix.game.terms import PENALTIES, Penalty
from trix.record import PERSON, Challenger, Player, Record, fingerprint, trail

_OF_DOUBLES = (ScoreCause.DOUBLE, ScoreCause.BONUS)
_LONGEST_CODE = 200
TREND_STEPS = 30


class Summary(NamedTuple):
    """The facts of a match that lists and statistics need, so that they replay nothing."""

    id: str
    time: float
    """When the match finished or began, in seconds since 1970."""
    rules: Rules
    players: tuple[Player, ...]
    level: Level | None
    """The opponents' level; None when they differ or the record does not say."""
    assisted: bool
    imported: bool
    """It is no match of the person's own: it came from a file, or was entered by hand."""
    totals: tuple[int, ...]
    places: tuple[int, ...]
    points: int
    """The person's total, or their team's in partnership."""
    contracts: dict[str, tuple[int, ...]]
    """For each contract: its finished deals, the person's points, and the other three seats' points."""
    doubles: tuple[int, ...]
    """What each of the person's doubles gained or cost their side, beyond the card's usual price."""
    deals: int
    over: bool
    trail: str
    """Tells whether one copy of a match continues another: see ``trix.record.trail``."""
    code: str = ""
    """The normalised match code, or "" if it is too long or did not deal these cards."""
    repeat: bool = False
    challenger: Challenger | None = None
    kings: int = 0
    """How often the person's side has paid for the king of hearts."""
    queens: int = 0
    entered: bool = False
    contract: str = ""
    """The latest deal's, once it is named."""

    @staticmethod
    def of(record: Record, time: float) -> Summary:
        """Summarise a record. ``time`` is used if the record has no date."""
        match, moment = record.match, record.finished or record.started
        contracts: dict[str, tuple[int, ...]] = {}
        for deal in match.deals:
            for contract, points in _points_by_contract(deal):
                deals, own, others = contracts.get(contract, (0, 0, 0))
                contracts[contract] = (deals + 1, own + points[0], others + sum(points[1:]))
        totals, side = match.totals, match.rules.side(PERSON)
        paid = Counter(score.cause for deal in match.deals for score in deal.scores if score.seat in side)
        return Summary(
            record.id or fingerprint(match),
            moment.timestamp() if moment else time,
            match.rules,
            record.players,
            _opponents_level(record),
            record.assisted,
            record.imported or record.entered,
            totals,
            places(totals, match.rules),
            side_points(totals, match.rules, PERSON),
            contracts,
            tuple(_doubles(match)),
            len(match.deals),
            match.over,
            trail(match),
            normalise_code(match.code) if len(match.code) <= _LONGEST_CODE and match.follows_code else "",
            record.repeat,
            record.challenger,
            paid[ScoreCause.KING],
            paid[ScoreCause.QUEEN],
            record.entered,
            match.deal.contract.value if match.deal.contract else "",
        )

    @property
    def begun(self) -> bool:
        """Somebody has acted. Until then the trail ends with the first deal's cards."""
        return self.deals > 1 or not self.trail.endswith(">")

    @property
    def place(self) -> int:
        return self.places[PERSON]

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """The seats of each side, from the first place to the last."""
        return sorted(dict.fromkeys(map(self.rules.side, SEATS)), key=lambda side: self.places[side[0]])


class MatchKind(NamedTuple):
    """Matches that are fair to count together."""

    game: Game
    kingdoms: int
    partnership: bool
    assisted: bool


class ContractAverage(NamedTuple):
    own: float
    others: float
    """The other players' average points, per deal and per seat."""


class TrendStep(NamedTuple):
    """One point of the trend, which stands for a match or, in a long history, a run of matches."""

    time: float
    points: float
    average_so_far: float


class DoubleOutcomes(NamedTuple):
    won: int
    even: int
    lost: int
    points: int


@dataclass(frozen=True, slots=True)
class Statistics:
    matches: int
    wins: int
    """The number of first places, shared ones included."""
    average: float
    best: int
    places: dict[Level | None, Counter[int]]
    contracts: dict[Contract, ContractAverage]
    doubles: DoubleOutcomes
    trend: list[TrendStep]

    @staticmethod
    def of(summaries: Sequence[Summary]) -> Statistics:
        """The statistics of one or more matches."""
        summaries = sorted(summaries, key=lambda summary: summary.time)
        points = [summary.points for summary in summaries]
        by_level: defaultdict[Level | None, Counter[int]] = defaultdict(Counter)
        for summary in summaries:
            by_level[summary.level][summary.place] += 1
        gains = [gain for summary in summaries for gain in summary.doubles]
        return Statistics(
            matches=len(summaries),
            wins=sum(counts[1] for counts in by_level.values()),
            average=fmean(points),
            best=max(points),
            places={level: by_level[level] for level in (*Level, None) if level in by_level},
            contracts=dict(_contract_averages(summaries)),
            doubles=DoubleOutcomes(
                sum(g > 0 for g in gains), gains.count(0), sum(g < 0 for g in gains), sum(gains)
            ),
            trend=_trend([summary.time for summary in summaries], points),
        )


def own_groups(summaries: Sequence[Summary]) -> dict[MatchKind, list[Summary]]:
    """The person's own finished matches, by group. Imported records are left out."""
    groups: defaultdict[tuple[Game, int, bool, bool], list[Summary]] = defaultdict(list)
    for summary in summaries:
        if summary.over and not summary.imported:
            rules = summary.rules
            groups[rules.game, rules.kingdoms, rules.partnership, summary.assisted].append(summary)
    return {MatchKind(*kind): matches for kind, matches in groups.items()}


def distinct(copies: Iterable[Summary]) -> list[Summary]:
    """Of the copies of one match, those that no other continues. Exact duplicates count once."""
    kept: list[Summary] = []
    for copy in sorted(copies, key=lambda copy: (len(copy.trail), copy.assisted), reverse=True):
        if not any(longer.trail.startswith(copy.trail) for longer in kept):
            kept.append(copy)
    return kept


def run_of_days(days: Container[date], today: date) -> int:
    """The number of days in a row, up to today or, while today is still to be played, up to yesterday."""
    return (today in days) + next(back for back in count() if today - timedelta(back + 1) not in days)


def _opponents_level(record: Record) -> Level | None:
    own = record.match.rules.side(PERSON)
    keys = (player.level for seat, player in enumerate(record.players) if seat not in own)
    levels = {PLAYERS[key].level if key in PLAYERS else None for key in keys}
    return levels.pop() if len(levels) == 1 else None


def _points_by_contract(deal: Deal) -> Iterator[tuple[Contract, Sequence[int]]]:
    """Yield a finished deal's contract and points.

    In the free game, each part of a combination counts alone.
    """
    if not (deal.contract and deal.over):
        return
    if deal.rules.game is not Game.FREE or deal.contract is Contract.TRIX:
        yield deal.contract, deal.points
        return
    for part in deal.contract.parts:
        yield part, points_by_seat(score for score in deal.scores if _comes_of(PENALTIES[part], score))


def _comes_of(penalty: Penalty, score: Score) -> bool:
    if score.cause in _OF_DOUBLES:
        return penalty.doubles and score.card in penalty.cards
    return score.cause is penalty.cause


def _doubles(match: Match) -> Iterator[int]:
    side = match.rules.side(PERSON)
    for deal in match.deals:
        extra = [s for s in deal.scores if s.cause in _OF_DOUBLES and s.seat in side]
        for card, seat in deal.doubled.items():
            if seat == PERSON and deal.over:
                yield sum(score.points for score in extra if score.card == card)


def _contract_averages(summaries: Sequence[Summary]) -> Iterator[tuple[Contract, ContractAverage]]:
    for contract in Contract:
        if rows := [summary.contracts[contract] for summary in summaries if contract in summary.contracts]:
            deals, own, others = map(sum, zip(*rows, strict=True))
            yield contract, ContractAverage(own / deals, others / deals / (len(SEATS) - 1))


def _trend(times: Sequence[float], points: Sequence[int]) -> list[TrendStep]:
    steps = min(len(points), TREND_STEPS)
    edges = [len(points) * step // steps for step in range(steps + 1)]
    return [
        TrendStep(times[end - 1], fmean(points[start:end]), fmean(points[:end]))
        for start, end in pairwise(edges)
    ]
