"""Who can sit at the table, and the moods that each is drawn in."""

from enum import StrEnum, auto

from trix.record import Gender


class Mood(StrEnum):
    """Each value is the id of a bust in the files of resources/people."""

    AT_EASE = auto()
    THINKING = auto()
    PLEASED = auto()
    STUNG = auto()
    TRIUMPHANT = auto()


CHARACTERS = {
    "karim": Gender.MALE,
    "rima": Gender.FEMALE,
    "ziad": Gender.MALE,
    "teta_salma": Gender.FEMALE,
    "abu_fadi": Gender.MALE,
    "abu_samer": Gender.MALE,
    "nadim": Gender.MALE,
    "layla": Gender.FEMALE,
    "hala": Gender.FEMALE,
    "abu_george": Gender.MALE,
    "umm_khaled": Gender.FEMALE,
    "widad": Gender.FEMALE,
}
"""The weakest first."""

COACH, CHAMPION = "umm_khaled", "widad"
"""The faces of the coach and of Expert."""

USUAL_TABLE = ("layla", "abu_samer", "nadim")
"""Seats 1 to 3 of a record that names no characters."""

OWN_FACES = {
    "you_male": Gender.MALE,
    "you_male_2": Gender.MALE,
    "you_male_3": Gender.MALE,
    "you_female": Gender.FEMALE,
    "you_female_2": Gender.FEMALE,
    "you_female_3": Gender.FEMALE,
}
"""The faces that the person picks from."""
