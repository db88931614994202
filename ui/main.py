"""``trix``: the command line. Qt is imported only once it is known that a window is wanted."""

import argparse
from collections.abc import Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    from ui.shell.launch import launch

    return launch(options)


def _parser() -> argparse.ArgumentParser:
    from trix import __version__
    from ui.storage.choices import LANGUAGES, Speed

    parser = argparse.ArgumentParser(prog="trix", description="Trix, the Levant's card game.")
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a record: to study if finished, else to play on")
    add("--lang", choices=list(LANGUAGES), help="the language for this run")
    add("--code", help="new matches use this match code, and so its deals")
    add("--speed", choices=[speed.value for speed in Speed], help="the pace for this run")
    add("--data-dir", type=Path, metavar="DIR", help="keep everything in DIR")
    add("--self-test", type=Path, metavar="DIR", help="play a match; write its record and pictures to DIR")
    add("--version", action="version", version=f"Trix {__version__}")
    return parser
