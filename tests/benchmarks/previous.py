"""The arena, with version 1.0's players in it: ``python -m tests.benchmarks.previous CHECKOUT A B [FLAGS]``.

They are ``old-hard`` and ``old-expert``, and know the default rules only.
"""

import os
import pickle
import subprocess
import sys
from dataclasses import fields
from functools import partial

from trix.arena.games import ENTRANTS
from trix.cli.main import main

# Both versions are called trix, so the old one answers from a process of its own.
_SERVER = """
import pickle, sys
from trix import Rules, View
from trix.ai import choose

while sys.stdin.buffer.peek(1):
    level, seen, seed = pickle.load(sys.stdin.buffer)
    view = View(rules=Rules(), **{name: seen[name] for name in View.__slots__ if name != "rules"})
    print(view.legal.index(choose(level, view, seed)), flush=True)
"""


def old_players(checkout):
    server = subprocess.Popen(
        [sys.executable, "-c", _SERVER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": "."},
    )

    answers = {}

    def play(level, view, seed):
        # A duplicate deal's four seatings begin alike.
        key = level, seed, view.seat, view.hand, view.history, view.available
        if key not in answers:
            answers[key] = ask(level, view, seed)
        return answers[key]

    def ask(level, view, seed):
        assert view.rules == type(view.rules)()
        seen = {field.name: getattr(view, field.name) for field in fields(view) if field.name != "rules"}
        pickle.dump((level, seen, seed), server.stdin)
        server.stdin.flush()
        return view.legal[int(server.stdout.readline())]

    return {f"old-{level}": partial(play, level) for level in ("hard", "expert")}


if __name__ == "__main__":
    ENTRANTS.update(old_players(sys.argv[1]))
    sys.exit(main(["arena", *sys.argv[2:], "--jobs=1"]))
