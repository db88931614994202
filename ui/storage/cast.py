"""The characters with a fixed part, the person's own faces, and the moods that everyone is drawn in."""

from enum import StrEnum, auto

from trix.record import Gender


class Mood(StrEnum):
    """Each value is the id of a bust in the files of resources/people."""

    AT_EASE = auto()
    THINKING = auto()
    PLEASED = auto()
    STUNG = auto()
    TRIUMPHANT = auto()


COACH, CHAMPION = "umm_khaled", "widad"
"""The faces of the coach and of Expert."""

USUAL_TABLE = ("layla", "abu_samer", "nadim")
"""The characters in seats 1 to 3 of a record that names none."""

OWN_FACES = {
    "you_male": Gender.MALE,
    "you_male_2": Gender.MALE,
    "you_male_3": Gender.MALE,
    "you_female": Gender.FEMALE,
    "you_female_2": Gender.FEMALE,
    "you_female_3": Gender.FEMALE,
}
"""The faces that the person picks from."""
