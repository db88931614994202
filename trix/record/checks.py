"""Checks hands and actions from a file or a person as they are dealt and played, and names what is wrong."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain

from trix.game.actions import Action, Double
from trix.game.cards import DECK, HAND_SIZE, JACK, Card
from trix.game.contracts import KINGDOM_CONTRACTS, Contract
from trix.game.match import Match
from trix.game.partial_deal import ImpossibleSetupError, PartialDeal
from trix.game.refusals import Breach, IllegalActionError, Refusal
from trix.game.rules import OPTIONS, SEATS, Rules
from trix.game.setup import CardsBySeat, Midway, Setup
from trix.game.terms import Terms
from trix.game.tree import Variation
from trix.record.errors import Fault, RecordError


def deal_from(match: Match, hands: CardsBySeat | Setup) -> None:
    """Start the match's next deal with four whole hands, or with what a setup states."""
    if isinstance(hands, Setup):
        _check_setup(match, hands)
        if hands == Setup(hands.hands) and sum(map(len, hands.hands)) == len(DECK):
            hands = hands.hands
    else:
        _check_whole(hands)
    try:
        match.deal_next(hands)
    except ImpossibleSetupError:
        raise RecordError(Fault.NO_DEAL_FITS) from None


def play(match: Match, actions: Iterable[Action]) -> None:
    """Do the actions of a deal that has just been dealt."""
    deal = match.deal
    for number, action in enumerate(actions, 1):
        if number == 1 and match.throws_in(action):
            raise RecordError(Fault.THROWN_IN, str(action), action=number)
        try:
            deal.apply(action)
        except IllegalActionError as error:
            raise RecordError(
                Fault.ILLEGAL_ACTION, str(action), action=number, refusal=error.refusal
            ) from None


def fits(variation: Variation, match: Match) -> bool:
    """Return True if the variation starts on the main line and its actions are legal."""
    deal = match.deals[variation.deal]
    # Only contracts that throw the deal in could make a side line endless.
    contracts = sum(isinstance(action, Contract) for action in variation.actions)
    if contracts > len(SEATS) or not deal.made_up <= variation.start <= len(deal.history):
        return False
    try:
        variation.position(match)
    except IllegalActionError:
        return False
    return True


def require_known(match: Match, seats: Iterable[int] = SEATS, first_deal: int = 0) -> None:
    """Raise a RecordError unless the record gives all that these seats saw, from that deal (from 0) on."""
    seats = list(seats)
    for number, deal in enumerate(match.deals[first_deal:], first_deal + 1):
        if isinstance(deal, PartialDeal):
            if unknown := [seat for seat in seats if not deal.is_whole(seat)]:
                raise RecordError(Fault.UNKNOWN_HAND, str(unknown[0]), deal=number)
            if twos := deal.unplaced_twos:
                raise RecordError(Fault.UNKNOWN_TWO, str(twos[0]), deal=number)


def check_sizes(setup: Setup, whole: Collection[int] = ()) -> None:
    """Refuse repeated cards, a hand with too many, and a hand of the ``whole`` seats with too few."""
    midway = setup.midway
    check_distinct(chain(*setup.hands, midway.gone if midway else ()))
    if midway:
        _check_gone(midway)
    for seat, (hand, size) in enumerate(zip(setup.hands, setup.hand_sizes, strict=True)):
        if len(hand) > size or (seat in whole and len(hand) < size):
            raise RecordError(Fault.MIDWAY_HAND_SIZE if midway else Fault.HAND_SIZE, str(seat))


def check_distinct(cards: Iterable[Card]) -> None:
    if repeated := [card for card, count in Counter(cards).items() if count > 1]:
        raise RecordError(Fault.REPEATED_CARD, str(min(repeated)))


def _check_whole(hands: CardsBySeat) -> None:
    check_distinct(chain(*hands))
    if missing := set(DECK).difference(*hands):
        raise RecordError(Fault.MISSING_CARD, str(min(missing)))
    if uneven := [seat for seat in SEATS if len(hands[seat]) != HAND_SIZE]:
        raise RecordError(Fault.HAND_SIZE, str(uneven[0]))


def _check_setup(match: Match, setup: Setup) -> None:
    rules, midway = match.rules, setup.midway
    check_sizes(setup)
    if match.deals and (midway or setup.contracts):
        raise RecordError(Fault.BAD_VALUE, "midway" if midway else "contracts")
    offered = KINGDOM_CONTRACTS[rules.game]
    if len(set(offered).intersection(setup.contracts)) < len(setup.contracts):
        raise RecordError(Fault.BAD_VALUE, "contracts: " + " ".join(setup.contracts))
    can_withhold = rules.hide_team_twos and OPTIONS["hide_team_twos"].applies(rules) and not midway
    if setup.twos_withheld and not can_withhold:
        raise RecordError(Fault.BAD_VALUE, "twos_withheld")
    if midway:
        if midway.contract not in (setup.contracts or offered):
            raise RecordError(
                Fault.ILLEGAL_ACTION, midway.contract, refusal=Refusal(Breach.CONTRACT_UNAVAILABLE)
            )
        _check_midway(rules, match.first_owner, setup.hands, midway)


def _check_gone(midway: Midway) -> None:
    gone, counts = midway.gone, midway.counts
    if midway.contract is not Contract.TRIX:
        if len(gone) % len(SEATS):
            raise RecordError(Fault.PARTIAL_TRICK, str(len(gone)))
        return
    for card in gone:
        towards_jack = Card.of(card.rank + (card.rank < JACK) - (card.rank > JACK), card.suit)
        if towards_jack not in gone:
            raise RecordError(Fault.ROW_GAP, str(towards_jack))
    left = len(DECK) - len(gone)
    if len(counts) != len(SEATS) or sum(counts) != left or not all(0 <= n <= HAND_SIZE for n in counts):
        raise RecordError(Fault.BAD_COUNTS, str(left))


def _check_midway(rules: Rules, owner: int, hands: CardsBySeat, midway: Midway) -> None:
    terms, left = Terms.of(rules, midway.contract), set(DECK).difference(midway.gone)
    if midway.counts.count(0) >= len(SEATS) - 1 if midway.contract is Contract.TRIX else terms.ends(left):
        raise RecordError(Fault.ALREADY_OVER)
    if not midway.hand_sizes[owner]:
        raise RecordError(Fault.BAD_COUNTS, str(len(left)))
    for card in chain(*midway.doubles):
        if not terms.doubling or card not in terms.stakes:
            raise RecordError(Fault.ILLEGAL_ACTION, str(Double(card)), refusal=Refusal(Breach.CANNOT_DOUBLE))
    check_distinct(chain(*midway.doubles))
    held = [left.intersection((*hands[seat], *midway.doubles[seat])) for seat in SEATS]
    check_distinct(chain(*held))
    if in_void := [card for seat in SEATS for card in held[seat] if card.suit in midway.voids[seat]]:
        raise RecordError(Fault.HELD_IN_VOID, str(min(in_void)))
