"""The seven houses of the tour. Their upper halves matter most, since a table hides the rest."""

from tools.art.masonry import dusk
from tools.art.rooms.courtyard import courtyard
from tools.art.rooms.hall import hall
from tools.art.rooms.kitchen import kitchen
from tools.art.rooms.riverside import riverside
from tools.art.rooms.rooftop import rooftop
from tools.art.rooms.seaside import seaside
from tools.art.rooms.vault import vault
from tools.art.svg import document, put


def rooms() -> dict[str, str]:
    """By the house's key."""
    drawn = {
        "irbid": kitchen,
        "amman": rooftop,
        "beirut": seaside,
        "hama": riverside,
        "nablus": vault,
        "aleppo": hall,
        "damascus": courtyard,
    }
    return {key: document(1600, 900, put([*draw(), *dusk()], 800, 0)) for key, draw in drawn.items()}
