"""Who can sit at the table."""

from trix.record import Gender

CHARACTERS = {
    "layla": Gender.FEMALE,
    "abu_samer": Gender.MALE,
    "nadim": Gender.MALE,
    "umm_khaled": Gender.FEMALE,
    "hala": Gender.FEMALE,
    "abu_george": Gender.MALE,
}
