"""How much the characters say: python -m tests.benchmarks.talk [MATCHES]"""

import random
import sys
from collections import Counter

from tests.builders import random_rules
from tests.ui.table.talk.onlooker import company, heard, played
from trix.ai import Level, choose
from trix.game.rules import Game
from ui.storage.preferences import Talk
from ui.table.talk.conversation import Conversation
from ui.table.talk.topics import Topic


def main(count):
    lines, deals, moments = Counter(), Counter(), Counter()
    for seed in range(count):
        rng = random.Random(seed)
        rules, seating = random_rules(rng), company(rng)
        seen = list(played(rules, seed, lambda view: choose(Level.MEDIUM, view)))
        for talk in (Talk.ON, Talk.LESS):
            remarks = heard(Conversation(seating, [], rng), seen, talk)
            for game in ("all", rules.game):
                lines[talk, game] += len(remarks)
                deals[talk, game] += len(seen[-1][1].earlier) + 1
            moments.update(remark.cue.topic for remark in remarks if talk is Talk.ON)
    for talk in (Talk.ON, Talk.LESS):
        for game in ("all", *Game):
            key = talk, game
            print(f"{talk:5}{game:8}{lines[key] / max(deals[key], 1):.2f} lines a deal in {deals[key]} deals")
    print(", ".join(f"{moment} {moments[moment]}" for moment in Topic))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
