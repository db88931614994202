"""Makes again all that rests on the weights: ``python -m tests.benchmarks.remake [PART...]``.

Each part measures, and writes its figures into the file that holds them. Later parts read earlier ones'.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from trix.ai import CHARACTERS, Level
from trix.coach.rating import MEDIUM_RATING
from trix.engine import digest

BUILD = Path("build", f"remake-{digest()}")
"""A part that was stopped resumes from here."""
DEALS, DEALS_FOR_EXPERT = 320, 40


def output(*arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def rewrite(path, pattern, new):
    text, count = re.subn(pattern, new, Path(path).read_text(encoding="utf-8"))
    if count != 1:
        raise SystemExit(f"{path} has {count} places that match {pattern}, and should have one")
    Path(path).write_text(text, encoding="utf-8", newline="\n")


def characters():
    for name, character in CHARACTERS.items():
        count = DEALS_FOR_EXPERT if character.preset.level is Level.EXPERT else DEALS
        log = BUILD / f"{name}.jsonl"
        table = output("trix", "arena", name, "medium", "--deals", count, "--seed", 2027, "--log", log)
        _, edge, _, error = table.splitlines()[-1].split()
        strength = round(MEDIUM_RATING + float(edge))
        rewrite("trix/ai/players.py", rf'("{name}": Character\(\s*Gender\.\w+,\s*)\d+', rf"\g<1>{strength}")
        rewrite("docs/players.md", rf"(\| `{name}` \|[^|]+\|)[^|]+", rf"\1 {strength} ± {float(error):.0f} ")


def rating():
    print(report := output("tests.benchmarks.rating", BUILD / "rating.pickle"))
    for name in ("RATING_PER_POINT", "USUAL_SCATTER"):
        rewrite("trix/coach/rating.py", rf"{name} = .+", re.search(rf"{name} = \S+", report)[0])


def tour(matches=50):
    shares, report = {}, output("tests.benchmarks.tour", "medium", matches)
    for house, share in re.findall(r"(?m)^(\w+).*? (\d+%) ±", report):
        shares.setdefault(house, []).append(share)
    for house, (first, second, third) in shares.items():
        row = rf"(\| {house.title()} \|.*?)\d+%(.*?)\d+%(.*?)\d+%"
        rewrite("docs/cafes.md", row, rf"\g<1>{first}\g<2>{second}\g<3>{third}")


def puzzles():
    print(output("tools.mine_puzzles", "--pool", BUILD / "puzzles.jsonl", "--at-least", 1050))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (characters, rating, tour, puzzles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)} (default: all)")
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    BUILD.mkdir(parents=True, exist_ok=True)
    for name in filter(chosen.__contains__, parts):
        parts[name]()
