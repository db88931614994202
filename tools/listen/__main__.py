"""Play by ear through the real Orca, and check what was heard against the saved record.

It needs Xvfb, xdotool, setxkbmap, dbus-run-session, at-spi2-core and Orca, and no other Orca running.
"""

import json
import shlex
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from tools.listen.desk import Desk, SilenceError
from tools.listen.player import Player, faults
from trix import load
from ui.language import i18n
from ui.language.i18n import tr
from ui.language.people import Seating
from ui.storage.new_record import chosen_players
from ui.storage.preferences import Preferences

_LAYOUTS = {"ar": "ara", "en": "us"}
_DEALS = {"classic": 20, "complex": 8}


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.listen", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, for the transcript and the record")
    parser.add_argument("--lang", choices=_LAYOUTS, default="ar", help="the keyboard's layout goes with it")
    parser.add_argument("--rules", choices=_DEALS, default="classic")
    parser.add_argument("--deals", type=int, choices=range(1, 21), metavar="1..20", help="stop after so many")
    parser.add_argument("--keys", help='press these and print what is said, as in "Tab Return I"')
    parser.add_argument("--game", default=f"{shlex.quote(sys.executable)} -m ui", help="the command to start")
    parser.add_argument("--code", default="listen", help="the match code")
    parser.add_argument("--speed", default="instant")
    parser.add_argument("--display", default="", help="such as :9, in place of the first that is free")
    asked = parser.parse_args()
    if asked.folder.exists():
        parser.error(f"{asked.folder} exists already")
    whole = _DEALS[asked.rules]
    deals = min(asked.deals or whole, whole)
    i18n.use(asked.lang)
    game = [*shlex.split(asked.game), "--lang", asked.lang, "--code", asked.code, "--speed", asked.speed]
    with Desk(asked.folder.resolve()) as desk:
        desk.data.mkdir()
        (desk.data / "settings.json").write_text(json.dumps({"rules": {"game": asked.rules}}))
        desk.open(game, _LAYOUTS[asked.lang], asked.display)
        if asked.keys:
            _press(desk, asked.keys.split())
            print((desk.folder / "transcript.txt").read_text("utf-8"))
            return 0
        player = Player(desk, Seating(chosen_players(Preferences())))
        player.play(deals)
        if deals == whole:
            desk.wait_for(lambda line: line.endswith(tr("Enter: {action}", action=tr("Rematch"))))
        desk.wait_for_quiet(3)
    [record] = desk.data.rglob("*.trix")
    found = list(faults(player, load(record).match, deals))
    print(
        *found,
        f"{len(player.facts)} events heard, {len(player.meant)} moves made, {player.refusals} cards refused,",
        f"{len(player.answers)} questions asked: {len(found)} faults",
        sep="\n",
    )
    return int(bool(found))


def _press(desk: Desk, keys: list[str]) -> None:
    desk.wait_for(bool)
    desk.wait_for_quiet(4)
    for key in keys:
        desk.press(key)
        with suppress(SilenceError):
            desk.wait_for(bool, 8)
            desk.wait_for_quiet(1.5)


if __name__ == "__main__":
    sys.exit(main())
