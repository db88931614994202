"""The words of the entry page: its seats and rows, what it asks for, and why it refuses."""

from contextlib import suppress
from dataclasses import replace

from trix.game.actions import Action, Pass, parse_action
from trix.game.cards import HAND_SIZE, Card
from trix.game.refusals import Breach
from trix.game.rules import SEATS
from trix.record import PERSON, Fault, RecordError
from trix.record.entry import GONE, OWN_HAND, Cell, Draft, Row
from ui.language.cards import action_name, card_name, suit_name
from ui.language.i18n import dotted, listed, number, tr, tr_count, tr_in, tr_you
from ui.language.records import error_text
from ui.language.rules import refusal_text

_SAID_OF_ANYONE = (
    Breach.RULED_OUT,
    Breach.ROW_NOT_OPEN,
    Breach.NOT_NEXT_IN_ROW,
    Breach.PLAY_A_CARD,
)


def seat_name(draft: Draft, seat: int) -> str:
    opposite = tr_in("seat", "Partner") if draft.rules.partnership else tr_in("seat", "Across")
    return (tr_you("You"), tr_in("seat", "Right"), opposite, tr_in("seat", "Left"))[seat]


def row_name(draft: Draft, cell: Cell) -> str:
    if cell.row is Row.PLAY:
        trick = cell.turn + 1 + len(draft.at(GONE)) // len(SEATS)
        return tr("Round {n}", n=cell.turn + 1) if draft.trix else tr("Trick {n}", n=trick)
    return {
        Row.HAND: tr_in("row", "Hand"),
        Row.FIRST: tr_in("row", "Leads") if draft.midway else tr_in("row", "Named it"),
        Row.GONE: tr_in("row", "Gone"),
        Row.DOUBLES: tr_in("row", "Doubled"),
        Row.VOIDS: tr_in("row", "Void"),
        Row.COUNT: tr_in("row", "Cards"),
    }[cell.row]


def place(draft: Draft, cell: Cell) -> str:
    return dotted(row_name(draft, cell), "" if cell == GONE else seat_name(draft, cell.seat))


def play_name(action: Action) -> str:
    return tr("Pass") if isinstance(action, Pass) else action_name(action)


def contents(draft: Draft, cell: Cell) -> str:
    """Return what a cell holds, for a screen reader."""
    if cell.row is Row.FIRST:
        return tr("chosen") if cell.seat == draft.first else ""
    if cell.row is Row.COUNT:
        return number(draft.hand_sizes[cell.seat])
    if cell.row is Row.VOIDS:
        return listed([*dict.fromkeys(suit_name(card.suit) for card in draft.cards(cell))])
    return listed([*map(play_name, draft.at(cell))])


def prompt(draft: Draft, cell: Cell | None) -> str:
    if cell is None:
        return problem(draft) or tr("The deal is over.")
    held, seat = len(draft.at(cell)), seat_name(draft, cell.seat)
    if cell.row is Row.PLAY:
        ask = tr("which card fell?")
        if draft.midway and not draft.begun:
            ask = tr_you("which card fell? If another player led, tap their place.")
        elif draft.stakes and not draft.begun:
            ask = tr_you("which card fell? If anyone doubled, tap their place in the row “Doubled”.")
        return f"{place(draft, cell)}: {ask}"
    if cell == OWN_HAND and not draft.contract and (draft.midway or held == HAND_SIZE):
        return _choose(draft)
    if cell == OWN_HAND and draft.midway:
        return tr_you("Tap the cards that you held at that moment, and then Next.")
    if cell == OWN_HAND:
        return tr_you("Tap your cards: {n} of {all}", n=held, all=HAND_SIZE)
    if cell == GONE and draft.trix:
        return tr_you("Tap the ends of each row on the table, and then Next.")
    return {
        Row.GONE: tr_you("Tap the cards of the finished tricks: {n} of {all}", n=held, all=draft.gone_wanted),
        Row.HAND: tr_you("{seat}: tap any cards that you know, and then Next.", seat=seat),
        Row.FIRST: tr_you("Tap the player who starts."),
        Row.DOUBLES: tr("{seat}: which card was doubled?", seat=seat),
        Row.VOIDS: tr_you("{seat}: tap any card of a suit that has run out.", seat=seat),
        Row.COUNT: tr("{seat}: how many cards are left in the hand?", seat=seat),
    }[cell.row]


def _choose(draft: Draft) -> str:
    if draft.midway:
        return tr_you("Choose the contract, and tap the cards that you held at that moment.")
    return tr_you("Choose the contract and who named it, or ask which contract to name.")


def refusal(draft: Draft, cell: Cell | None, action: Action) -> str:
    """Return why a card or a pass cannot go into a cell."""
    if cell is None or cell.row in (Row.FIRST, Row.COUNT):
        return prompt(draft, cell)
    if cell.row is Row.PLAY and not draft.replayed:
        return problem(draft)
    why = tr("The rules, or the play so far, rule it out.")
    if isinstance(action, Card) and (rival := draft.rival(cell, action)):
        why = tr("It is already entered, under “{place}”.", place=place(draft, rival))
    elif cell.row is Row.HAND and len(draft.at(cell)) >= HAND_SIZE:
        why = tr_you("The hand is full. Tap one of its cards to take it out.")
    elif cell.row is Row.DOUBLES and action not in draft.stakes:
        why = tr("That card cannot be doubled.")
    elif cell.row is Row.PLAY and (refused := draft.replay(cell).match.deal.refusal(action)):
        why = refusal_text(refused) if cell.seat == PERSON or refused.why in _SAID_OF_ANYONE else why
    return tr("{place}: not the {card}. {why}", place=place(draft, cell), card=play_name(action), why=why)


def problem(draft: Draft) -> str:
    """Return what keeps the sheet from being studied, or "" if nothing does."""
    held, gone = len(draft.at(OWN_HAND)), len(draft.at(GONE))
    if not draft.midway and held < HAND_SIZE:
        lacking = HAND_SIZE - held
        return tr_count("Your hand lacks {n} card.", "Your hand lacks {n} cards.", lacking)
    if draft.midway and not (held and draft.contract):
        return prompt(draft, OWN_HAND)
    if draft.midway and not draft.trix and gone != draft.gone_wanted:
        return tr(
            "For a hand of {held}, the cards gone should number {all}, not {n}.",
            held=held,
            all=draft.gone_wanted,
            n=gone,
        )
    try:
        cell = draft.replay().next
    except RecordError as error:
        return fault(error)
    if not (cell and draft.waiting):
        return ""
    if draft.at(cell):
        return refusal(draft, cell, draft.at(cell)[0])
    return tr("{place}: this card is missing, and the later ones wait for it.", place=place(draft, cell))


def fault(error: RecordError) -> str:
    """Return an error in words, with a card or a contract called by its name."""
    if error.fault is Fault.REPEATED_CARD:
        return tr("The {card} is there twice.", card=card_name(Card.parse(error.subject)))
    with suppress(ValueError):
        error = replace(error, subject=play_name(parse_action(error.subject)))
    return error_text(replace(error, deal=None, action=None))
