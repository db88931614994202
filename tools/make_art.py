"""Write the drawn SVG files into resources/: ``python -m tools.make_art``. icons/ is written by hand."""

from pathlib import Path

from tools.art.coffee_house import card_room, coffee_house
from tools.art.courts import courts
from tools.art.drinks import drinks
from tools.art.marks import marks
from tools.art.ornaments import ornaments
from tools.art.people.busts import people
from tools.art.rooms import rooms

RESOURCES = Path(__file__).resolve().parent.parent / "resources"


def drawings() -> dict[str, str]:
    """The text of each file, by its path under resources/."""
    return {
        **{f"cards/{name}.svg": text for name, text in courts().items()},
        **{f"people/{name}.svg": text for name, text in people().items()},
        **{f"table/{name}.svg": text for name, text in drinks().items()},
        **{f"rooms/{name}.svg": text for name, text in rooms().items()},
        **ornaments(),
        **marks(),
        "card_room.svg": card_room(),
        "coffee_house.svg": coffee_house(),
    }


def main() -> None:
    for name, text in drawings().items():
        (RESOURCES / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
