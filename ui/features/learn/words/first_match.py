"""What the teacher says in a newcomer's first match."""

from trix.game.cards import of_suit
from trix.game.contracts import Contract
from trix.game.terms import PENALTIES, PLACE_POINTS
from trix.game.view import View
from ui.language.cards import contract_name, suit_name
from ui.language.i18n import tr, tr_you

_COST = {contract: penalty.cost for contract, penalty in PENALTIES.items()}


def note_words() -> dict[str, tuple[str, str]]:
    """Each note's title and text."""
    return {
        "welcome": (
            tr("Welcome to the table"),
            tr_you(
                "Four play, with thirteen cards each, and the most points win. I will explain each thing as "
                "it comes. You can leave at any time: the match is saved."
            ),
        ),
        "kingdom": (
            tr("This kingdom is yours"),
            tr(
                "A kingdom is five deals, each a different game called a contract. Its owner looks at the "
                "cards and names one. In four you avoid taking things; in the fifth, Trix, you earn points."
            ),
        ),
        "tricks": (
            tr("A trick"),
            tr_you(
                "You play any card. The others must follow with the same suit if they can. The highest card "
                "of that suit takes all four, and its player starts the next trick. The two is lowest; "
                "above the ten come J, Q, K and A."
            ),
        ),
        "badges": (
            tr("The numbers on the table"),
            tr(
                "The number on a player's pile counts the tricks that they have taken. Their points in this "
                "deal appear under it, and the crown marks the owner of the kingdom."
            ),
        ),
        "doubling": (
            tr("The doubling turn"),
            tr_you(
                "Before the play, whoever holds a card that counts, the king of hearts or a queen, may "
                "double it. It turns face up and costs its taker twice as much; if that is someone else, "
                "the doubler gains its price. Double when low cards of its suit guard it."
            ),
        ),
        "score_book": (
            tr("The score book"),
            tr(
                "Every deal gets a line in the book, and the totals run on. A minus is nothing to fear: "
                "what four contracts take away, Trix gives back to the table."
            ),
        ),
        "farewell": (
            tr("That was a kingdom"),
            tr_you(
                "You have played all five contracts. A full match is four kingdoms, one for each player. My "
                "lessons are there whenever you want to play better."
            ),
        ),
        Contract.LTOOSH: (
            contract_name(Contract.LTOOSH),
            tr_you(
                "Every trick costs {trick}, so take as few as you can. Lead low, and stay under the card "
                "that is winning. Whenever you are unsure, Hint shows a good card and says why.",
                trick=_COST[Contract.LTOOSH],
            ),
        ),
        Contract.DIAMONDS: (
            contract_name(Contract.DIAMONDS),
            tr_you(
                "Tricks are free, but each diamond in them costs {diamond}. Spend your high cards early, "
                "while everyone still follows suit. When you cannot follow, throw a high diamond on "
                "someone.",
                diamond=_COST[Contract.DIAMONDS],
            ),
        ),
        Contract.KING: (
            contract_name(Contract.KING),
            tr_you(
                "One card counts: the king of hearts costs whoever takes him {king}. Nobody may lead a "
                "heart while holding another suit. If he is yours, empty a short suit, and throw him when "
                "it is led.",
                king=_COST[Contract.KING],
            ),
        ),
        Contract.QUEENS: (
            contract_name(Contract.QUEENS),
            tr_you(
                "Each queen costs whoever takes her {queen}. Beware of your kings and aces, which catch "
                "queens. Slip your own under someone else's, or throw her when you cannot follow suit.",
                queen=_COST[Contract.QUEENS],
            ),
        ),
        Contract.TRIX: (
            contract_name(Contract.TRIX),
            tr_you(
                "No tricks now. A jack starts its suit's row, which grows a card at a time, up to the ace "
                "and down to the two. Lay a card if you can, or pass. The first to empty their hand gains "
                "{first}, then {second}, {third} and {last}.",
                first=PLACE_POINTS[0],
                second=PLACE_POINTS[1],
                third=PLACE_POINTS[2],
                last=PLACE_POINTS[3],
            ),
        ),
    }


def suggestion(contract: Contract) -> str:
    return tr("Let us play {contract} now.", contract=contract_name(contract))


def trick_tip(view: View) -> str:
    """For the first deal, in which the table's usual line would say too little."""
    led = view.trick.suit
    if not view.tricks:
        return tr_you("Click a card, or choose it with the arrow keys and press Enter")
    if led is None:
        return tr("You took the trick, so you lead. A low card is safest.")
    if not of_suit(view.hand, led):
        return tr_you(
            "You have no {suit}, so no card of yours can take this trick. Throw a high one.",
            suit=suit_name(led),
        )
    return tr_you(
        "You must play {suit}. Stay under the highest on the table if you can.", suit=suit_name(led)
    )


def first_match_words() -> tuple[str, str]:
    """Its title, and what it offers."""
    return tr_you("Your first match"), tr_you("Never played? One short match, and I explain it all as we go.")
