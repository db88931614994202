"""Cards, contracts and actions by name."""

from trix.actions import Action, Double
from trix.cards import ACE, JACK, KING, QUEEN, Card, Suit
from trix.contracts import Contract
from trix.terms import PENALTIES
from ui.language.i18n import signed, tr, tr_in, tr_you


def suit_name(suit: Suit) -> str:
    """As in "you still hold clubs": in Arabic, without the article."""
    return (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[suit]


def the_suit(suit: Suit) -> str:
    """As in "the row of clubs": in Arabic, with the article."""
    names = tr_in("the", "clubs"), tr_in("the", "diamonds"), tr_in("the", "hearts"), tr_in("the", "spades")
    return names[suit]


def card_name(card: Card) -> str:
    """As in "queen of spades" or "9 of hearts"."""
    suit = the_suit(card.suit)
    courts = {
        ACE: tr("ace of {suit}", suit=suit),
        KING: tr("king of {suit}", suit=suit),
        QUEEN: tr("queen of {suit}", suit=suit),
        JACK: tr("jack of {suit}", suit=suit),
    }
    return courts.get(card.rank) or tr("{rank} of {suit}", rank=_number_name(card.rank), suit=suit)


def _number_name(rank: int) -> str:
    """Arabic spells it out: a figure before the suit would read as a count, or as points."""
    return (
        tr_in("rank", "2"),
        tr_in("rank", "3"),
        tr_in("rank", "4"),
        tr_in("rank", "5"),
        tr_in("rank", "6"),
        tr_in("rank", "7"),
        tr_in("rank", "8"),
        tr_in("rank", "9"),
        tr_in("rank", "10"),
    )[rank - 2]


def contract_name(contract: Contract) -> str:
    return {
        Contract.KING: tr("King of Hearts"),
        Contract.QUEENS: tr("Queens"),
        Contract.DIAMONDS: tr("Diamonds"),
        Contract.LTOOSH: tr("Ltoosh"),
        Contract.COMPLEX: tr_in("contract", "Complex"),
        Contract.TRIX: tr_in("contract", "Trix"),
    }[contract]


def contract_cost(contract: Contract) -> str:
    """What counts in this contract, in a few words."""
    return {
        Contract.KING: tr("The king: {points}", points=signed(-PENALTIES[Contract.KING].cost)),
        Contract.QUEENS: tr("Each queen: {points}", points=signed(-PENALTIES[Contract.QUEENS].cost)),
        Contract.DIAMONDS: tr("Each diamond: {points}", points=signed(-PENALTIES[Contract.DIAMONDS].cost)),
        Contract.LTOOSH: tr("Each trick: {points}", points=signed(-PENALTIES[Contract.LTOOSH].cost)),
        Contract.COMPLEX: tr("All four penalties at once"),
        Contract.TRIX: tr_you("Go out first"),
    }[contract]


def contract_prices(contract: Contract) -> str:
    """Like ``contract_cost``, with the four prices of Complex spelled out."""
    if contract is not Contract.COMPLEX:
        return contract_cost(contract)
    return tr(
        "King of hearts {king}, queen {queen}\nDiamond {diamond}, trick {trick}",
        king=signed(-PENALTIES[Contract.KING].cost),
        queen=signed(-PENALTIES[Contract.QUEENS].cost),
        diamond=signed(-PENALTIES[Contract.DIAMONDS].cost),
        trick=signed(-PENALTIES[Contract.LTOOSH].cost),
    )


def contract_introduction(contract: Contract) -> str:
    """One line for someone who meets the contract for the first time."""
    return {
        Contract.KING: tr_you("Whoever takes the king of hearts pays. Keep clear of that trick."),
        Contract.QUEENS: tr_you("Every queen costs whoever takes her. Play under them."),
        Contract.DIAMONDS: tr_you(
            "Every diamond costs whoever takes it. Shed yours on other players' tricks."
        ),
        Contract.LTOOSH: tr_you("Every trick costs, whatever is in it. Play low."),
        Contract.COMPLEX: tr_you("The king of hearts, queens, diamonds and tricks all cost. Take nothing."),
        Contract.TRIX: tr_you("Jacks start the rows, which grow up and down. Empty your hand first."),
    }[contract]


def action_name(action: Action) -> str:
    match action:
        case Contract():
            return contract_name(action)
        case Card():
            return card_name(action)
        case Double(card):
            return tr("Double the {card}", card=card_name(card))
        case _:
            return tr("No double")  # A pass in Trix is never a choice.
