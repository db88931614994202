"""A worked example for each house rule: one position, put to the core under each of the rule's values."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from trix.game.actions import PASS, Double
from trix.game.cards import DECK, HAND_SIZE, KING_OF_HEARTS, Card, parse_cards
from trix.game.contracts import Contract, hopeless_cards
from trix.game.deal import Deal
from trix.game.rows import TURNS_BEFORE_TWOS_SHOW
from trix.game.rules import OPTIONS, Rules
from trix.game.scoring import points_by_seat
from trix.game.terms import Terms
from trix.game.tricks import Trick
from ui.features.rules.blocks import Cell, figure, table
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import STRETCH, Part, column, label, row
from ui.language.i18n import tr, tr_you
from ui.language.rules import option_words


def examples(draw: Pictures) -> dict[str, Callable[[str], Part]]:
    """For each option, the function that builds its example when given the option's key."""
    lead, king = tr("Leading in King of Hearts."), tr("King of Hearts, with no club in hand.")
    return {
        "doubling": partial(_payment, draw, Trick(3, parse_cards("4H KH AH 2H"))),
        "own_double": partial(_payment, draw, Trick(1, parse_cards("5H 3H 9H KH"))),
        "team_double": partial(_payment, draw, Trick(3, parse_cards("4H KH 2H AH"))),
        "closed_doubling": partial(_doubles_seen, draw),
        "open_hearts": partial(_choice, draw, lead, Contract.KING, "", "9C 3H 8H QS"),
        "forced_king": partial(_choice, draw, king, Contract.KING, "7C", "AD 4H KH AS"),
        "king_under_ace": partial(
            _choice, draw, tr("King of Hearts, after the ace."), Contract.KING, "6H AH", "3H 9H KH 5S"
        ),
        "forced_discards": partial(
            _choice, draw, tr("Queens, with no club in hand."), Contract.QUEENS, "7C", "QD AH QS KS"
        ),
        "show_twos": partial(_twos_seen, draw),
        "hide_team_twos": partial(_twos_seen, draw),
        "redeals": partial(_hopeless, draw),
    }


def under(key: str, value: Any) -> Rules:
    """The default rules with one option set to this value, and the options that it needs switched on."""
    needed: dict[str, Any] = dict.fromkeys(OPTIONS[key].needs, True)
    return replace(Rules(), **needed | {key: value})


def _payment(draw: Pictures, trick: Trick, key: str) -> Part:
    """An example of who pays what under each value, when the person has doubled the king."""
    names = option_words()[key].short or {}
    lines: list[list[Cell]] = []
    for value in OPTIONS[key].values:
        terms = Terms.of(under(key, value), Contract.KING)
        points = points_by_seat(terms.score(trick, {KING_OF_HEARTS: 0} if terms.doubling else {}))
        lines.append([names[value], *(points[seat] for seat, _ in trick.plays)])
    seats = [draw.seating.name(seat) for seat, _ in trick.plays]
    return column(
        figure(draw.played(trick, {KING_OF_HEARTS: 0}), tr_you("You doubled the king.")),
        table(("", *seats), *lines, shares=(5, 2, 2, 2, 2)),
    )


def _choice(draw: Pictures, caption: str, contract: Contract, played: str, held: str, key: str) -> Part:
    def allowed(rules: Rules) -> Iterable[Card]:
        return Terms.of(rules, contract).playable(parse_cards(held), Trick(0, parse_cards(played)))[0]

    given = [(tr("On the table"), draw.cards(played, width=52))] if played else []
    given.append((tr("In hand"), draw.cards(held, width=52)))
    return _compared(draw, key, allowed, f"{caption} " + tr("What may be played?"), given)


def _doubles_seen(draw: Pictures, key: str) -> Part:
    def seen(rules: Rules) -> Iterable[Card]:
        deal = _deal(rules, "QS", "QD", "", "")
        deal.apply(Contract.QUEENS)
        for queen in parse_cards("QS QD"):
            deal.apply(Double(queen))
            deal.apply(PASS)
        return deal.face_up

    caption = tr("The first two players have each doubled a queen. What does the third see?")
    return _compared(draw, key, seen, caption)


def _twos_seen(draw: Pictures, key: str) -> Part:
    def seen(rules: Rules) -> Iterable[Card]:
        deal = _deal(rules, "2C 2D", "", "2H 2S", "")
        deal.apply(Contract.TRIX)
        for _ in range(TURNS_BEFORE_TWOS_SHOW):
            deal.apply(deal.legal()[0])
        return deal.face_up

    caption = tr("Two players who sit opposite hold every two. What is face up after the first round?")
    return _compared(draw, key, seen, caption)


def _hopeless(draw: Pictures, key: str) -> Part:
    held = "2C 9C 2D 2H 3S KS"

    def shown(rules: Rules) -> Iterable[Card]:
        return hopeless_cards(Contract.TRIX, parse_cards(held)) if rules.redeals else ()

    caption = tr("Trix is named. Which cards mean a new deal?")
    return _compared(draw, key, shown, caption, [(tr("In hand"), draw.cards(held, width=52, step=0.4))])


def _compared(
    draw: Pictures,
    key: str,
    answer: Callable[[Rules], Iterable[Card]],
    caption: str,
    given: Iterable[tuple[str, Part]] = (),
) -> Part:
    shown = [(label(title, "note", centred=True), cards) for title, cards in given]
    for on, title in ((False, tr("Without the rule")), (True, tr("With the rule"))):
        names = " ".join(map(str, answer(under(key, on))))
        cards = draw.cards(names, width=52, step=0.45) if names else label(tr("No card"), centred=True)
        cards.setObjectName(f"{key}-{'on' if on else 'off'}")
        shown.append((label(title, "term", centred=True), cards))
    sides = (
        column(title, STRETCH, row(STRETCH, cards, STRETCH, gap=0), STRETCH, gap=2) for title, cards in shown
    )
    return figure(row(*sides, gap=20), caption)


def _deal(rules: Rules, *known: str) -> Deal:
    """A deal whose hands hold these cards, filled up from the rest of the pack."""
    hands = [parse_cards(names) for names in known]
    rest = (card for card in DECK if not any(card in hand for hand in hands))
    return Deal(rules, [(*hand, *(next(rest) for _ in range(HAND_SIZE - len(hand)))) for hand in hands], 0)
