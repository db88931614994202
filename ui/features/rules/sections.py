"""The table of contents."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from trix.game.contracts import Contract
from trix.game.rules import Game
from ui.features.rules import basics, contracts, doubling, example, in_force, reference, tips, variants
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import Part
from ui.language.cards import contract_name
from ui.language.i18n import tr, tr_in
from ui.language.rules import rule_name


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    icon: str
    write: Callable[[], Iterator[Part]]
    lesson: str = ""
    """With none of its own, a section links to the list of lessons."""
    in_force: bool | None = None
    """For a section about something that a match may be played without."""


def sections(draw: Pictures) -> dict[str, Section]:
    """By key, in reading order. A contract's key is its id."""
    rules = draw.rules
    classic = {
        Contract.KING: contracts.king,
        Contract.QUEENS: contracts.queens,
        Contract.DIAMONDS: contracts.diamonds,
        Contract.LTOOSH: contracts.ltoosh,
        Contract.TRIX: contracts.trix,
    }
    return {
        "glance": Section(tr("At a glance"), "eye", partial(basics.glance, draw), "following"),
        "minute": Section(tr("Play in a minute"), "play", partial(basics.minute, draw), "following"),
        "kingdoms": Section(tr("The kingdoms"), "crown", partial(basics.kingdoms, draw), "choosing"),
        **{c: Section(contract_name(c), c, partial(write, draw), c) for c, write in classic.items()},
        "doubling": Section(
            rule_name("doubling"),
            "copy",
            partial(doubling.doubling, draw),
            "doubling",
            rules.doubling,
        ),
        "scoring": Section(tr("A scoring example"), "sheet", partial(example.scoring, draw), "doubling"),
        "partnership": Section(
            tr_in("topic", "Partnership"),
            "trophy",
            partial(variants.partnership, draw),
            "partnership",
            rules.partnership,
        ),
        "complex": Section(
            contract_name(Contract.COMPLEX),
            "complex",
            partial(contracts.complex_game, draw),
            in_force=rules.game is Game.COMPLEX,
        ),
        "free": Section(
            tr("The free game"), "list", partial(variants.free_game, draw), in_force=rules.game is Game.FREE
        ),
        "in_force": Section(tr("The rules in force"), "rules", partial(in_force.summary, rules)),
        "house": Section(tr("House rules"), "home", partial(variants.house, draw)),
        "tips": Section(tr("Tips"), "hint", partial(tips.tips, draw), "choosing"),
        "fairness": Section(tr("Fair play"), "check", reference.fairness),
        "questions": Section(tr("Common questions"), "lessons", partial(reference.questions, rules)),
        "words": Section(tr("The table's words"), "language", partial(reference.words, draw)),
    }
