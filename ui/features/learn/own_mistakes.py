"""Finding drills in the verdicts that the coach has kept. It runs in a worker, and judges nothing."""

from contextlib import suppress
from pathlib import Path

from trix.coach.review import choices
from trix.learning.drills import Drill, drill_of
from trix.record import Record, RecordError
from ui.storage.records import RecordFolder, read, records_in
from ui.storage.verdicts import known

_LATEST_MATCHES = 10


def recent_mistakes(root: Path) -> list[Drill]:
    folder, drills = RecordFolder(root), []
    # Only the history's names begin with a date.
    unfinished, finished = sorted(records_in(folder.unfinished), key=_written), records_in(folder.history)
    for path in (*folder.loose(), *unfinished[-_LATEST_MATCHES:], *finished[-_LATEST_MATCHES:]):
        with suppress(RecordError):
            drills += _mistakes_in(root, read(path))
    return drills


def _written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _mistakes_in(root: Path, record: Record) -> list[Drill]:
    if record.imported:
        return []
    finished = [(number, deal) for number, deal in enumerate(record.match.deals) if deal.over]
    made = list(choices(finished))
    judged = zip(made, known(root, made), strict=True)
    drills = (drill_of(record.match, choice, verdict) for choice, verdict in judged if verdict)
    return list(filter(None, drills))
