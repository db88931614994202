"""The names of cards, contracts and actions."""

from collections.abc import Callable

from trix.game.actions import Action, Double
from trix.game.cards import ACE, JACK, KING, QUEEN, Card, Suit
from trix.game.contracts import Contract
from trix.game.terms import PENALTIES
from trix.game.view import View
from trix.record import Gender
from ui.language.i18n import dotted, tr, tr_about, tr_in, tr_you


def suit_name(suit: Suit) -> str:
    """A suit's name as in "you still hold clubs", which in Arabic has no article."""
    return (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[suit]


def the_suit(suit: Suit) -> str:
    """A suit's name as in "the row of clubs", which in Arabic has the article."""
    names = tr_in("the", "clubs"), tr_in("the", "diamonds"), tr_in("the", "hearts"), tr_in("the", "spades")
    return names[suit]


def card_name(card: Card) -> str:
    """A card's name, such as "queen of spades" or "9 of hearts"."""
    suit = the_suit(card.suit)
    courts = {
        ACE: tr("ace of {suit}", suit=suit),
        KING: tr("king of {suit}", suit=suit),
        QUEEN: tr("queen of {suit}", suit=suit),
        JACK: tr("jack of {suit}", suit=suit),
    }
    return courts.get(card.rank) or tr("{rank} of {suit}", rank=_number_name(card.rank), suit=suit)


def rank_name(card: Card) -> str:
    """The name of a card's rank alone, for when its suit has been said."""
    courts = {
        ACE: tr_in("rank", "ace"),
        KING: tr_in("rank", "king"),
        QUEEN: tr_in("rank", "queen"),
        JACK: tr_in("rank", "jack"),
    }
    return courts.get(card.rank) or _number_name(card.rank)


def doubled_name(card: Card, name: Callable[[Card], str] = card_name) -> str:
    """A card's name with "doubled". In Arabic the king is masculine and a queen feminine."""
    return tr_about(card_gender(card), "{card} doubled", card=name(card))


def card_gender(card: Card) -> Gender:
    return Gender.FEMALE if card.rank == QUEEN else Gender.MALE


def _number_name(rank: int) -> str:
    """A number card's rank. Arabic spells it out, since a figure before the suit would read as a count."""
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
    names = {
        Contract.KING: tr("King of Hearts"),
        Contract.QUEENS: tr("Queens"),
        Contract.DIAMONDS: tr("Diamonds"),
        Contract.LTOOSH: tr("Ltoosh"),
        Contract.COMPLEX: tr_in("contract", "Complex"),
        Contract.TRIX: tr_in("contract", "Trix"),
    }
    short = names | {Contract.KING: tr_in("in a combination", "King")}
    return names.get(contract) or " + ".join(short[part] for part in contract.parts)


def contract_cost(contract: Contract) -> str:
    """What counts in this contract, in a few words."""
    return tr("All four penalties at once") if contract is Contract.COMPLEX else contract_prices(contract)


def contract_prices(contract: Contract) -> str:
    """Each thing that counts, with its plain price."""
    return _on_one_line([_price(part, [1]) for part in contract.parts])


def prices(view: View) -> str:
    return _on_one_line(price_list(view))


def price_list(view: View) -> list[str]:
    """Each thing that counts in the deal, with what it costs now that the doubles are known."""
    taken = {card for trick in view.tricks for card in trick.cards}
    items = []
    for part in view.terms.contract.parts:
        cards = PENALTIES[part].cards if part in PENALTIES and PENALTIES[part].doubles else frozenset()
        items.append(
            _price(part, sorted({1 + (card in view.doubled) for card in cards - taken or cards}) or [1])
        )
    return items


def _price(part: Contract, times: list[int]) -> str:
    """The price of one penalty. ``times`` holds 1 if any of its cards is plain, and 2 if any is doubled."""
    if part is Contract.TRIX:
        return tr_you("Empty your hand first")
    cost, *doubled = (PENALTIES[part].cost * each for each in times)
    if doubled:
        return tr("A queen costs {cost}, or {doubled} doubled", cost=cost, doubled=doubled[0])
    return {
        Contract.KING: tr("The king costs {cost}", cost=cost),
        Contract.QUEENS: tr("A queen costs {cost}", cost=cost),
        Contract.DIAMONDS: tr("A diamond costs {cost}", cost=cost),
        Contract.LTOOSH: tr("A trick costs {cost}", cost=cost),
    }[part]


def _on_one_line(items: list[str]) -> str:
    """Join items so that the line wraps only between them."""
    return dotted(*(item.replace(" ", "\u00a0") if len(items) > 1 else item for item in items))


def contract_introduction(contract: Contract) -> str:
    """One line for someone who meets the contract for the first time. A combination needs none."""
    return {
        Contract.KING: tr_you("Whoever takes the king of hearts pays. Keep clear of that trick."),
        Contract.QUEENS: tr_you("Every queen costs whoever takes her. Play under them."),
        Contract.DIAMONDS: tr_you(
            "Every diamond costs whoever takes it. Shed yours on other players' tricks."
        ),
        Contract.LTOOSH: tr_you("Every trick costs, whatever is in it. Play low."),
        Contract.COMPLEX: tr_you("The king of hearts, queens, diamonds and tricks all cost. Take nothing."),
        Contract.TRIX: tr_you("Jacks start the rows, which grow up and down. Empty your hand first."),
    }.get(contract, "")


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
