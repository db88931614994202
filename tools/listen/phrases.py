"""What a listener understands: the game's sentences, taken back to the facts that they tell."""

import re
from collections.abc import Iterable, Iterator

from trix.game import events
from trix.game.cards import DECK, Card, Suit
from trix.game.contracts import Contract
from trix.game.rules import SEATS
from trix.game.scoring import points_by_seat
from trix.record import PERSON
from ui.language.cards import card_name, contract_name, doubled_name, rank_name, suit_name, the_suit
from ui.language.i18n import tr, tr_about, tr_you
from ui.language.people import Seating
from ui.language.speech import aloud
from ui.table.narration import place_name

Fact = tuple[object, ...]


def facts_of(happened: Iterable[events.Event]) -> Iterator[Fact]:
    """What must be heard of these events."""
    for event in happened:
        match event:
            case events.DealStarted():
                yield ("deal",)
            case events.ContractChosen(seat, contract):
                yield "contract", seat, str(contract)
            case events.CardDoubled(seat, card):
                yield "double", seat, str(card)
            case events.CardPlayed(seat, card):
                yield "card", seat, str(card)
            case events.TrickTaken(trick, scores):
                points = points_by_seat(scores)
                yield "trick", trick.taker, *sorted(filter(None, points))
            case events.Passed(seat):
                yield "pass", seat
            case events.TwosShown():
                yield ("twos",)
            case events.WentOut(seat, place, points):
                yield "out", seat, place, points
            case events.DealEnded(points):
                yield "result", *points
            case events.DealThrownIn():
                yield ("thrown in",)


def figures(line: str) -> list[int]:
    return [int(each) for each in re.findall(r"-?\d+", line.replace(tr("minus {points}", points=""), "-"))]


def opening(message: str) -> str:
    """The words of a message before its first blank."""
    return aloud(message.split("\0")[0])


def cards_in(line: str) -> list[Card]:
    """Those named in full, in the order said."""
    found = ((re.search(rf"(?<!\d){card_name(card)}", line), card) for card in DECK)
    return [card for _, card in sorted((place.start(), card) for place, card in found if place)]


def hand_in(line: str) -> set[Card]:
    """Cards named by suit."""
    suits = dict(re.findall(r"(\w+): ([^.]+)", line))
    return {
        card for card in DECK if rank_name(card) in re.findall(r"\w+", suits.get(the_suit(card.suit), ""))
    }


def is_turn(line: str) -> bool:
    prompts = [tr_you("Your turn to lead"), tr_you("Your turn: lay a card")]
    for suit in map(suit_name, Suit):
        prompts += (
            tr_you("Your turn: follow {suit}", suit=suit),
            tr_you("You have no {suit}: discard any card", suit=suit),
        )
    return line.endswith(tuple(prompts))


class Phrases:
    def __init__(self, seating: Seating) -> None:
        self._talk: list[str] = []
        self._whole: dict[str, Fact] = {tr_you("No card of yours fits: you pass"): ("pass", PERSON)}
        self._openings: dict[str, Fact] = {
            tr_you("You take the trick"): ("trick", PERSON),
            tr("The twos are shown"): ("twos",),
            opening(tr("The deal is over: {scores}", scores="\0")): ("result",),
        }
        self._new_deal = re.compile(tr("deal {number} of {count}", number="[0-9]+", count="[0-9]+"))
        for contract in Contract:
            name = contract_name(contract)
            last = tr_you("The last contract of your kingdom: {contract}", contract=name)
            for said in (tr_you("You choose {contract}", contract=name), last):
                self._whole[said] = "contract", PERSON, str(contract)
        for card in DECK:
            self._whole[tr_you("You double the {card}", card=card_name(card))] = "double", PERSON, str(card)
        for seat in SEATS:
            for place in (1, 2, 3, 4):
                self._openings[f"{seating.name(seat)}: {place_name(place, seat, seating)}"] = (
                    "out",
                    seat,
                    place,
                )
            for card in DECK:
                for words in (card_name(card), doubled_name(card)):
                    self._whole[f"{seating.name(seat)}: {words}"] = "card", seat, str(card)
            if seat != PERSON:
                self._learn(seat, seating)

    def is_talk(self, line: str) -> bool:
        return line.startswith(tuple(self._talk))

    def fact(self, line: str) -> Fact | None:
        if line in self._whole:
            return self._whole[line]
        if self._new_deal.match(line):
            return ("deal",)
        fact = next((fact for words, fact in self._openings.items() if line.startswith(words)), None)
        if fact and fact[0] == "trick":
            return *fact, *sorted(figures(line))
        return (*fact, *figures(line)) if fact and fact[0] in ("out", "result") else fact

    def _learn(self, seat: int, seating: Seating) -> None:
        name, gender = seating.name(seat), seating.gender(seat)
        self._talk.append(opening(tr_about(gender, "{name} says: {words}", name=name, words="\0")))
        self._whole[tr("{name} passes", name=name)] = "pass", seat
        self._openings[tr_about(gender, "{name} takes the trick", name=name)] = "trick", seat
        for contract in Contract:
            said = tr_about(gender, "{name} chooses {contract}", name=name, contract=contract_name(contract))
            self._whole[said] = "contract", seat, str(contract)
            said = tr(
                "{name}: a hopeless hand for {contract}. The cards are dealt again.",
                name=name,
                contract=contract_name(contract),
            )
            self._openings[said.removesuffix(".")] = ("thrown in",)
        for card in DECK:
            said = tr_about(gender, "{name} doubles the {card}", name=name, card=card_name(card))
            self._whole[said] = "double", seat, str(card)
