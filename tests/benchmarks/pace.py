"""How long a classic match lasts at normal speed: ``python -m tests.benchmarks.pace``. It runs in real time.

The cards are those of one seeded match of random play, and all four seats answer at once.
"""

import time

from PySide6.QtCore import QCoreApplication

from tests.builders import finished_match
from trix import Match
from trix.game.tree import Cursor, GameTree
from ui.storage.preferences import Preferences
from ui.table.turns.controller import Actor, Controller, person_against


class Script:
    def __init__(self, played):
        self.played, self.match = played, Match.start(played.rules, played.code)

    def upcoming(self):
        return self.played.deals[len(self.match.deals) - 1].actions[len(self.match.deal.history)]

    def think(self, view, answer):
        answer([self.upcoming()])

    def stop(self):
        pass


def main():
    qt, script = QCoreApplication([]), Script(finished_match(1))
    controller = Controller(
        Cursor(GameTree(script.match)), person_against(Actor.COMPUTER, 0), 0, script, Preferences, qt
    )

    def answer():
        if script.match.over:
            qt.quit()
        elif controller.persons_turn:
            controller.act(script.upcoming())
        else:
            controller.next_deal()

    controller.settled.connect(answer)
    began = time.monotonic()
    controller.resume()
    qt.exec()
    print(f"A classic match takes {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
