"""The rules in words: the games, the house rules, the levels, and why an action is refused."""

from dataclasses import dataclass

from trix.ai import Level
from trix.game.cards import Suit
from trix.game.contracts import Contract
from trix.game.refusals import Breach, Refusal
from trix.game.rules import OPTIONS, Game, OwnDouble, Rules, TeamDouble, Value
from trix.game.terms import PENALTIES
from trix.record import Gender
from ui.language.cards import suit_name, the_suit
from ui.language.i18n import dotted, tr, tr_about, tr_count, tr_in, tr_you

MATCH_OPTIONS = ("game", "partnership", "kingdoms")
"""The options that say what match it is. Every other option is a house rule."""
HOUSE_OPTIONS = tuple(key for key in OPTIONS if key not in MATCH_OPTIONS)


@dataclass(frozen=True, slots=True)
class Wording:
    name: str
    sentences: dict[Value, str]
    """What each value means. A switch says only what it does when on."""
    short: dict[Value, str] | None = None
    """Each value in a few words. A switch goes by its name."""


def option_words() -> dict[str, Wording]:
    """The wording of each option, keyed like OPTIONS, in the order that a form shows them."""
    king = PENALTIES[Contract.KING].cost
    prices = {"king": king, "twice": 2 * king}
    return {
        "game": Wording(
            tr("The game"),
            {
                Game.CLASSIC: tr("Five contracts, one to a deal."),
                Game.COMPLEX: tr("All four penalties in one deal, and Trix."),
                Game.FREE: tr("Name contracts alone or together."),
            },
            {game: game_name(game) for game in Game},
        ),
        "partnership": Wording(
            sides_name(True),
            {False: tr("Each plays alone."), True: tr("Partners add their points.")},
            {on: sides_name(on) for on in (False, True)},
        ),
        "kingdoms": Wording(tr("Length"), {}, {n: length_name(n) for n in OPTIONS["kingdoms"].values}),
        "doubling": Wording(
            tr("Doubling"),
            {True: tr("Show the king or a queen to double it: the king then costs {twice}.", **prices)},
            {True: tr("Doubling"), False: tr("No doubling")},
        ),
        "own_double": Wording(
            tr("Taking one's own double"),
            {
                OwnDouble.LEADER: tr(
                    "Take your own doubled king and you pay {twice}; whoever led gains {king}. "
                    "If you led, you pay just {king}.",
                    **prices,
                ),
                OwnDouble.PLAIN: tr("Take your own doubled king and you pay just {king}.", **prices),
                OwnDouble.TWICE: tr(
                    "Take your own doubled king and you pay {twice}, with no gain to anyone.", **prices
                ),
            },
            {
                OwnDouble.LEADER: tr("Own double pays whoever led"),
                OwnDouble.PLAIN: tr("Own double at the plain price"),
                OwnDouble.TWICE: tr("Own double at twice the price"),
            },
        ),
        "team_double": Wording(
            tr("A double between partners"),
            {
                TeamDouble.KEPT: tr(
                    "Your partner takes your doubled king and pays {twice}; you gain {king}.", **prices
                ),
                TeamDouble.OPPONENTS: tr(
                    "Your partner takes your doubled king and pays {twice}; the opponents gain {king}.",
                    **prices,
                ),
                TeamDouble.NOBODY: tr(
                    "Your partner takes your doubled king and pays {twice}; nobody gains.", **prices
                ),
            },
            {
                TeamDouble.KEPT: tr("Partners keep their double"),
                TeamDouble.OPPONENTS: tr("A partner's double pays the opponents"),
                TeamDouble.NOBODY: tr("A partner's double pays nobody"),
            },
        ),
        "closed_doubling": Wording(
            tr("Closed doubling"),
            {True: tr("Doubles turn face up together, once everyone has decided.")},
        ),
        "open_hearts": Wording(
            tr("Open hearts"),
            {True: tr("Hearts may be led at any time, even before the king has fallen.")},
        ),
        "forced_king": Wording(
            tr("Forced king"),
            {
                True: tr(
                    "Whoever cannot follow suit must discard the king, and the taker pays {king}.", **prices
                )
            },
        ),
        "king_under_ace": Wording(
            tr("King under the ace"),
            {True: tr("When hearts are led the king must fall under the ace, which pays {king}.", **prices)},
        ),
        "forced_discards": Wording(
            tr("Forced discards"),
            {
                True: tr(
                    "Whoever cannot follow suit must discard a card that costs, such as a queen at {queen}.",
                    queen=PENALTIES[Contract.QUEENS].cost,
                )
            },
        ),
        "show_twos": Wording(
            tr("Show the twos"),
            {True: tr("In Trix, every two is shown after the first round.")},
        ),
        "hide_team_twos": Wording(
            tr("A team's twos stay hidden"),
            {True: tr("No two is shown if one team was dealt all {twos}.", twos=len(Suit))},
        ),
        "redeals": Wording(
            tr("Redeals"),
            {True: tr("A hopeless hand, such as {twos} twos in Trix, is dealt again.", twos=len(Suit))},
        ),
    }


def rule_name(key: str) -> str:
    return option_words()[key].name


def game_name(game: Game) -> str:
    return {Game.CLASSIC: tr("Classic"), Game.COMPLEX: tr("Complex"), Game.FREE: tr_in("game", "Free")}[game]


def sides_name(partnership: bool) -> str:
    return tr("Partnership") if partnership else tr("Solo")


def length_name(kingdoms: int) -> str:
    return tr_count("{n} kingdom", "{n} kingdoms", kingdoms)


def rules_summary(rules: Rules) -> str:
    """The game, the sides and, for a short match, its length."""
    short = rules.kingdoms != OPTIONS["kingdoms"].default
    return dotted(
        game_name(rules.game), sides_name(rules.partnership), length_name(rules.kingdoms) if short else ""
    )


def usual_rules(game: Game) -> Rules:
    """The rules that a game starts with. Most players expect open hearts in Complex."""
    return Rules(game=game, open_hearts=game is Game.COMPLEX)


def unusual_rules(rules: Rules) -> str:
    """The house rules that differ from the game's usual ones and change something; empty if none do."""
    usual, names = usual_rules(rules.game), []
    for key, words in option_words().items():
        value = getattr(rules, key)
        if key in HOUSE_OPTIONS and OPTIONS[key].applies(rules) and value != getattr(usual, key):
            off = tr("Without “{rule}”", rule=words.name)
            names.append(words.short[value] if words.short else words.name if value else off)
    return dotted(*names)


def level_name(level: Level) -> str:
    names = {Level.EASY: tr("Easy"), Level.MEDIUM: tr("Medium"), Level.HARD: tr("Hard")}
    return names.get(level) or tr("Expert")


def level_description(level: Level, gender: Gender) -> str:
    return {
        Level.EASY: tr_about(gender, "Has just learnt: forgets cards and slips now and then."),
        Level.MEDIUM: tr_about(gender, "A café regular who plays by rules of thumb."),
        Level.HARD: tr_about(gender, "Learnt from millions of deals, and remembers every card."),
        Level.EXPERT: tr_about(gender, "Reads your cards from your play, and never peeks."),
    }[level]


def progress(deal: int, count: int | None) -> str:
    """Words such as "deal 3 of 20". A free match has no fixed number of deals, and so no count."""
    return (
        tr("deal {number} of {count}", number=deal, count=count)
        if count
        else tr("deal {number}", number=deal)
    )


def lead_over_expert(lead: int) -> str:
    if lead > 0:
        return tr_count("You are {n} point ahead of Expert.", "You are {n} points ahead of Expert.", lead)
    if lead < 0:
        return tr_count("Expert is {n} point ahead.", "Expert is {n} points ahead.", -lead)
    return tr("Level with Expert.")


def refusal_text(refusal: Refusal) -> str:
    suit = refusal.suit
    any_of, row = ("", "") if suit is None else (suit_name(suit), the_suit(suit))
    return {
        Breach.DEAL_OVER: tr("The deal is over."),
        Breach.CHOOSE_CONTRACT: tr("The contract is chosen first."),
        Breach.CONTRACT_UNAVAILABLE: tr("That contract is not left in this kingdom."),
        Breach.DOUBLE_OR_PASS: tr("Doubling comes first, then the play."),
        Breach.CANNOT_DOUBLE: tr("That card cannot be doubled."),
        Breach.PLAY_A_CARD: tr("This is a turn to play a card."),
        Breach.NOT_IN_HAND: tr("That card is not in the hand."),
        Breach.RULED_OUT: tr(
            "Earlier play, or what is known of the hands, shows that this seat lacks that card."
        ),
        Breach.FOLLOW_SUIT: tr_you("You still hold {suit}, so you must follow suit.", suit=any_of),
        Breach.HEART_LEAD: tr_you(
            "You may lead a heart only with nothing else in hand. The house rule “{rule}” lifts this ban.",
            rule=rule_name("open_hearts"),
        ),
        Breach.FORCED_KING: tr_you(
            "You must discard the king of hearts: the house rule “{rule}” is on.",
            rule=rule_name("forced_king"),
        ),
        Breach.FORCED_DISCARD: tr_you(
            "You must discard a card that costs: the house rule “{rule}” is on.",
            rule=rule_name("forced_discards"),
        ),
        Breach.KING_UNDER_ACE: tr_you(
            "You must play the king of hearts under the ace: the house rule “{rule}” is on.",
            rule=rule_name("king_under_ace"),
        ),
        Breach.ROW_NOT_OPEN: tr("The row of {suit} starts with its jack.", suit=row),
        Breach.NOT_NEXT_IN_ROW: tr("The row of {suit} has not reached this card yet.", suit=row),
        Breach.CANNOT_PASS: tr_you("You have a card to lay, so you cannot pass."),
    }[refusal.why]
