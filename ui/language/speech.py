"""Prepares written text for a screen reader's voice."""

import re

from ui.language.i18n import tr

_UNSAID = str.maketrans({"\u2066": "", "\u2068": "", "\u2069": "", "\u00a0": " "})
_STOPS = tuple(".!?؟:,،…")


def sentences(*parts: str, between: str = " ") -> str:
    """Join with full stops, at which a voice pauses."""
    lines = [line.strip() for part in parts for line in part.splitlines() if line.strip()]
    return between.join(
        [*(line if line.endswith(_STOPS) else f"{line}." for line in lines[:-1]), *lines[-1:]]
    )


def aloud(text: str) -> str:
    """Spell out signs and turn separators into full stops, since a voice would skip them or say "dot"."""
    text = re.sub(r" [·–] ", ". ", sentences(text).translate(_UNSAID))
    text = re.sub(r"−(\S+)", lambda points: tr("minus {points}", points=points[1]), text)
    return re.sub(r"\+(\d\S*)", lambda points: tr("plus {points}", points=points[1]), text)
