"""The house rules and the levels, each with a line that explains it."""

from trix.ai import Level
from trix.rules import Game, Rules
from ui.language.i18n import dotted, tr


def game_name(game: Game) -> str:
    return tr("Classic") if game is Game.CLASSIC else tr("Complex")


def sides_name(partnership: bool) -> str:
    return tr("Partnership") if partnership else tr("Solo")


def rules_summary(rules: Rules) -> str:
    return dotted(game_name(rules.game), sides_name(rules.partnership))


def house_rules() -> dict[str, tuple[str, str]]:
    """The name and explanation of each switch, by its field in Rules."""
    return {
        "doubling": (tr("Doubling"), tr("The king of hearts or a queen may be shown, to double its price.")),
        "forced_king": (tr("Forced king"), tr("Whoever cannot follow suit must discard the king of hearts.")),
        "open_hearts": (tr("Open hearts"), tr("Hearts may be led at any time, even when the king counts.")),
        "show_twos": (tr("Show the twos"), tr("In Trix, every two is shown after the first round.")),
        "redeals": (tr("Redeals"), tr("A hopeless hand is shown, and the cards are dealt again.")),
    }


def level_name(level: Level) -> str:
    names = {Level.EASY: tr("Easy"), Level.MEDIUM: tr("Medium"), Level.HARD: tr("Hard")}
    return names.get(level) or tr("Expert")


def level_description(level: Level) -> str:
    return {
        Level.EASY: tr("Has just learnt: forgets cards and slips now and then."),
        Level.MEDIUM: tr("A café regular who plays by rules of thumb."),
        Level.HARD: tr("Learnt from millions of deals, and remembers every card."),
        Level.EXPERT: tr("Guesses the hands from the play and thinks ahead. Never peeks."),
    }[level]


def progress(deal: int, count: int | None) -> str:
    """How far a match has got. A free one has no fixed number of deals."""
    return (
        tr("deal {number} of {count}", number=deal, count=count)
        if count
        else tr("deal {number}", number=deal)
    )
