"""A player who has only the speech and the keys, and the check of what they heard against the record."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from random import Random

from tools.listen.desk import Desk
from tools.listen.phrases import Fact, Phrases, cards_in, facts_of, figures, hand_in, is_turn, opening
from trix import Card, Contract, Match, View
from trix.game.rules import SEATS
from trix.record import PERSON
from ui.language.cards import card_name, contract_name
from ui.language.i18n import tr, tr_you
from ui.language.people import Seating


class Player:
    """Plays at random, and now and then tries a card that is not legal or asks a question."""

    def __init__(self, desk: Desk, seating: Seating) -> None:
        self._desk, self._phrases, self._chance = desk, Phrases(seating), Random(0)
        self.meant: list[Fact] = []
        """What was last named each time that Enter was pressed on it."""
        self.answers: dict[int, tuple[str, str]] = {}
        """A key and its answer, by how many cards the player had played."""
        self.refusals = self._cards = 0
        self._answer_lines: set[int] = set()

    @property
    def facts(self) -> list[Fact]:
        lines = (line for place, line in enumerate(self._desk.heard) if place not in self._answer_lines)
        return [*filter(None, map(self._phrases.fact, lines))]

    def play(self, deals: int) -> None:
        """From the home screen."""
        desk = self._desk
        for _ in ("home", "new match"):
            desk.wait_for(lambda line: line.startswith(tr("Enter: {action}", action="")))
            desk.press("Return")
        doubling = opening(tr_you("Will you double the {cards}?", cards="\0"))
        unasked = opening(tr_you("The last contract of your kingdom: {contract}", contract="\0"))
        while deals:
            line = desk.wait_for(bool)
            if is_turn(line):
                self._play_a_card()
            elif line == tr_you("Your kingdom: choose a contract"):
                self._choose()
            elif line.startswith(unasked) and (fact := self._phrases.fact(line)):
                self.meant.append(fact)
            elif line.startswith(doubling):
                self._double(cards_in(line)[0])
            elif (fact := self._phrases.fact(line)) and fact[0] == "result":
                deals -= 1
                desk.wait_for(_is_button)
                desk.press("Return")
            elif line.startswith(tr("Next kingdom")):
                desk.press("Return")

    def _choose(self) -> None:
        def named(line: str) -> Contract | None:
            return next((each for each in Contract if line.startswith(f"{contract_name(each)}. ")), None)

        self._desk.wait_for(named)
        self._desk.press("Right")
        line = self._desk.wait_for(named)
        self.meant.append(("contract", PERSON, str(named(line))))
        self._desk.press("Return")

    def _double(self, card: Card) -> None:
        desk = self._desk
        desk.wait_for(_is_button)
        if self._chance.random() < 0.6:
            self._go_to(tr("Double the {card}", card=card_name(card)))
            desk.press("Return")
            desk.wait_for(lambda line: "checked" in line and "not checked" not in line)
            self.meant.append(("double", PERSON, str(card)))
            self._go_to(tr("Double and play"))
        desk.press("Return")

    def _go_to(self, name: str) -> None:
        for _ in range(8):
            self._desk.press("Right")
            if self._desk.wait_for(_is_button).startswith(name):
                return
        raise LookupError(f"the arrows never reach {name}")

    def _play_a_card(self) -> None:
        desk, chance = self._desk, self._chance
        if chance.random() < 0.3:
            desk.press(key := chance.choice("DFGNZ"))
            asked = desk.place
            self.answers[self._cards] = key, desk.wait_for(is_turn if key == "Z" else self._is_no_talk)
            self._answer_lines.update(range(asked + 1, desk.place + 1))
        line = self._move(chance.choice(("Return", "Right", "Left", "Down", "Up")))
        if tr("{card}, cannot be played now", card="") in line:
            desk.press("Return")
            desk.wait_for(self._is_no_talk)
            self.refusals += 1
            line = self._move("Right")
        if chance.random() < 0.2:
            line = self._move("Left")
        self.meant.append(("card", PERSON, str(cards_in(line)[0])))
        self._cards += 1
        desk.press("Return")

    def _move(self, key: str) -> str:
        self._desk.press(key)
        return self._desk.wait_for(lambda line: self._is_no_talk(line) and cards_in(line))

    def _is_no_talk(self, line: str) -> bool:
        return not self._phrases.is_talk(line)


def _is_button(line: str) -> bool:
    """Orca names the roles in its own language."""
    return "push button" in line or "check box" in line


def faults(player: Player, match: Match, deals: int) -> Iterator[str]:
    """Each way in which what was heard differs from the record."""
    happened, turns = replay(match, deals)
    heard = player.facts[: len(player.facts) - player.facts[::-1].index(happened[-1])]
    for kind, start, end, first, last in SequenceMatcher(None, happened, heard, False).get_opcodes():
        if kind != "equal":
            yield f"event {start}: {happened[start:end]} happened, and {heard[first:last]} was heard"
    own = [fact for fact in happened if fact[0] in ("card", "contract", "double") and fact[1] == PERSON]
    if own != player.meant:
        yield f"Enter did not do what was last named: {Counter(own) - Counter(player.meant)}"
    for turn, (key, answer) in player.answers.items():
        if not _is_true(key, answer, turns[turn]):
            yield f"{key} before card {turn + 1} was answered with {answer!r}"


def replay(match: Match, deals: int) -> tuple[list[Fact], list[View]]:
    """What happened, and the person's view before each of their cards."""
    facts: list[Fact] = []
    turns = []
    for number, deal in enumerate(match.deals[:deals]):
        again = match.rewound(number, 0)
        facts.append(("deal",))
        for seat, action in deal.history:
            if seat == PERSON and isinstance(action, Card):
                turns.append(again.view(PERSON))
            facts += facts_of(again.apply(action))
    return facts, turns


def _is_true(key: str, answer: str, view: View) -> bool:
    match key:
        case "D":
            return hand_in(answer) == set(view.hand)
        case "F" if any(view.rows.spans):
            rows = [view.rows.cards(card.suit) for card in view.played]
            return hand_in(answer) == {row[end] for row in rows for end in (0, -1)}
        case "F":
            return cards_in(answer) == list(view.trick.cards)
        case "G":
            return cards_in(answer) == list(view.last_trick.cards if view.last_trick else ())
        case "N":
            return figures(answer)[-len(SEATS) :] == list(view.totals)
    return is_turn(answer)
