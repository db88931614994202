"""Who can sit at the table."""

from trix.record import Gender

PERSON = 0
"""The seat of the person at the screen."""

CHARACTERS = {
    "layla": Gender.FEMALE,
    "abu_samer": Gender.MALE,
    "nadim": Gender.MALE,
    "umm_khaled": Gender.FEMALE,
    "hala": Gender.FEMALE,
    "abu_george": Gender.MALE,
}
