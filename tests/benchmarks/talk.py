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
from ui.table.talk.cues import cues

SETTINGS = (Talk.MORE, Talk.ON, Talk.LESS)


def main(count):
    lines, deals, repeats, topics = Counter(), Counter(), Counter(), Counter()
    for seed in range(count):
        rng = random.Random(seed)
        rules, seating = random_rules(rng), company(rng)
        seen = [
            each for each in played(rules, seed, lambda view: choose(Level.MEDIUM, view)) if any(cues(*each))
        ]
        deals.update(dict.fromkeys(("all", rules.game), len(seen[-1][1].earlier) + 1))
        for talk in SETTINGS:
            remarks = heard(Conversation(seating, [], rng), seen, talk)
            lines.update(dict.fromkeys([(talk, "all"), (talk, rules.game)], len(remarks)))
            repeats[talk] += len(remarks) - len({remark.line.id for remark in remarks})
            topics.update(remark.cue.topic.value for remark in remarks if talk is Talk.ON)
    print(f"Lines a deal, in {deals['all']} deals:")
    for talk in SETTINGS:
        means = (f"{game} {lines[talk, game] / max(deals[game], 1):.2f}" for game in ("all", *Game))
        print(f"{talk:5}", *means, f"repeated {repeats[talk]} of {lines[talk, 'all']}", sep="  ")
    print(topics.most_common())


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
