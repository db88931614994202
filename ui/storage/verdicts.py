"""reviews.sqlite: the coach's verdicts, so that no decision is judged twice. It may always be deleted."""

import json
import zlib
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from trix import __version__
from trix.coach import codes
from trix.coach.advice import judge
from trix.coach.review import Choice
from trix.coach.verdict import Verdict
from ui.storage.cache import query

FILE_NAME = "reviews.sqlite"
_TABLE = "verdicts (key TEXT PRIMARY KEY, seal, verdict)"
_MOST_KEPT = 40_000


def key_of(choice: Choice) -> str:
    """All that a verdict depends on. Another release may judge otherwise."""
    return sha256(f"{__version__}{choice.view}{choice.played}".encode()).hexdigest()[:32]


def recall(root: Path, keys: Iterable[str]) -> dict[str, Verdict]:
    """The window calls this, so it hardly waits for a writer: a verdict that it misses is asked for again."""
    wanted = ", ".join(f"'{key}'" for key in keys)
    rows = query(root / FILE_NAME, _TABLE, f"SELECT * FROM verdicts WHERE key IN ({wanted})", wait=0.05)
    return {
        key: codes.read(Verdict, json.loads(text)) for key, seal, text in rows if seal == _seal(key, text)
    }


def judged(root: Path, choice: Choice) -> Verdict:
    """Judge a choice, unless that has been done, and keep the verdict. This runs in a worker process."""
    key = key_of(choice)
    if kept := recall(root, [key]):
        return kept[key]
    verdict = judge(choice.view).verdict(choice.played)
    text = json.dumps(codes.written(verdict), separators=(",", ":"))
    query(root / FILE_NAME, _TABLE, "REPLACE INTO verdicts VALUES (?, ?, ?)", [(key, _seal(key, text), text)])
    oldest = f"(SELECT max(rowid) FROM verdicts) - {_MOST_KEPT}"
    query(root / FILE_NAME, _TABLE, f"DELETE FROM verdicts WHERE rowid <= {oldest}")
    return verdict


def _seal(key: str, text: str) -> int:
    """Broken by a damaged row."""
    return zlib.crc32(f"{key}{text}".encode())
