"""The closing sections: tips, fair play, common questions and the table's words."""

from collections.abc import Iterator

from trix.game.cards import SUIT_LETTERS, Suit
from trix.game.rules import Game, Rules
from ui.features.rules.blocks import entry, figure, heading, symbol, table
from ui.features.rules.in_force import hearts_ban
from ui.features.rules.pictures import Pictures
from ui.kit.widgets import Part, column, label, panel, row
from ui.language.cards import suit_name
from ui.language.i18n import tr


def short_suit() -> str:
    return tr("With the king of hearts, empty a short suit early, and discard him when it is led again.")


def duck_high() -> str:
    return tr("Play the highest card that still loses, and keep the lowest for when nothing else will do.")


def hold_back() -> str:
    return tr("In Trix, lay the cards that lead to your own, and sit on those that others are waiting for.")


def guarded_queen() -> str:
    return tr(
        "Double a queen only if you hold low cards of her suit. Play those until a king or an ace appears."
    )


def tips(draw: Pictures) -> Iterator[Part]:
    for cards, marked, title, text in (
        (
            "JC JD JH TH QH",
            "JC JD JH",
            tr("Jacks call for Trix"),
            tr("Many jacks make a good Trix hand, and so do the cards near them. Twos make a bad one."),
        ),
        (
            "2C 4C 3D 2H 5S",
            "",
            tr("Save Ltoosh for low cards"),
            tr("No contract of the five costs more in all, so keep it for a hand that can lose every trick."),
        ),
        ("3C 8C 6D 4H KH", "6D", tr("Make room for the king"), short_suit()),
        ("2S 4S 5S 7S QS", "QS", tr("Guard a doubled queen"), guarded_queen()),
        ("TC 2S 5S 8S TS", "TS", tr("Open your own road"), hold_back()),
        ("2D 5D 8D JD KD", "8D", tr("Lose with the highest"), duck_high()),
    ):
        hand = draw.cards(cards, marked, step=0.42, width=56)
        yield panel(row(hand, entry(title, text), gap=18), role="felt", margin=12)


def fairness() -> Iterator[Part]:
    for name, title, text in (
        (
            "eye",
            tr("The computer never sees your cards"),
            tr(
                "At every level, a computer player is given only what a person in that seat would know: its "
                "own hand, the cards played and the cards face up. It sees no other hand, not even its "
                "partner's."
            ),
        ),
        (
            "trix",
            tr("The shuffle favours nobody"),
            tr(
                "Every card is as likely to land in one hand as in another. The match code alone sets the "
                "shuffles before play begins: neither the level nor the score changes a single card. Play "
                "the same code at another level and see."
            ),
        ),
        (
            "crown",
            tr("It is never three against one"),
            tr(
                "A computer player plays for its own score, or for its team's. It does not know which seat "
                "is the person's. A higher level only plays the same cards better."
            ),
        ),
        (
            "hint",
            tr("Hints do not peek either"),
            tr("The coach judges by what could be known from your seat at that moment."),
        ),
    ):
        yield panel(row(symbol(name, 36), entry(title, text), gap=18), role="box", margin=10)


def questions(rules: Rules) -> Iterator[Part]:
    beat = tr("No. Any card of the suit led will do, high or low.")
    if rules.king_under_ace:
        beat = tr(
            "No. Any card of the suit led will do, except that the king of hearts must fall under his ace."
        )
    each = tr("Yes, once each, in any order. The last one is played whatever the hand.")
    if rules.game is Game.FREE:
        each = tr("Yes, once each, alone or together. What is left is played whatever the hand.")
    for question, answer in (
        (tr("Must I beat the cards in the trick?"), beat),
        (
            tr("Why did the ace not take the trick?"),
            tr("It was not of the suit led. A card of another suit never takes a trick."),
        ),
        (tr("May I lead a heart?"), tr("Yes, at any time.") if rules.open_hearts else hearts_ban()),
        (
            tr("Why did the deal end with cards still in hand?"),
            tr(
                "King of Hearts, Queens and Diamonds end as soon as nothing that costs is left. The last "
                "trick is always completed."
            ),
        ),
        (
            tr("May I pass in Trix to keep a card back?"),
            tr("No. A player with a card to lay must lay one, but may choose which."),
        ),
        (
            tr("Does the two follow the ace in a row?"),
            tr("No. A row stops at the ace above and at the two below."),
        ),
        (tr("Must the owner play every contract?"), each),
        (
            tr("Is there a reward for taking everything?"),
            tr("No. Whoever takes everything pays for everything."),
        ),
        (
            tr("What if the totals are equal?"),
            tr("The players or teams with the highest total share the win."),
        ),
    ):
        yield panel(entry(question, answer), role="box", margin=10)


def words(draw: Pictures) -> Iterator[Part]:
    suits = [
        column(draw.cards(f"A{letter}"), label(suit_name(suit), "strong", centred=True), gap=2)
        for suit, letter in zip(Suit, SUIT_LETTERS, strict=True)
    ]
    yield figure(row(*suits, gap=30), tr("At the table they are sbati, dinari, kubba and bastoni."))
    yield figure(
        draw.cards("JH QH KH AH", step=1.15),
        tr("J is the jack (shabb), Q the queen (bint), K the king (sheikh) and A the ace (aas)."),
    )
    yield table(
        (tr("Word"), tr("Meaning")),
        (tr("Kingdom (mamlaka)"), tr("The deals in which one player, its owner, chooses the contracts.")),
        (tr("Contract (aqd)"), tr("What is played for in a deal.")),
        (tr("Deal (tawzia)"), tr("One sharing out of the cards, played to its end.")),
        (tr("Trick (akla)"), tr("Four cards, one from each player. In Arabic, whoever takes it “eats” it.")),
        (tr("To lead"), tr("To play the first card of a trick.")),
        (tr("Void (qate)"), tr("Having no card left of a suit.")),
        (tr("To discard"), tr("To play a card of another suit, having none of the suit led.")),
        (tr("Ltoosh (slaps)"), tr("The contract in which every trick costs.")),
        (tr("Double (dabal)"), tr("To show the king of hearts or a queen, and double its price.")),
        (tr("Pass (bas)"), tr("Said in Trix by a player with no card to lay.")),
        (tr("Trump (tarneeb)"), tr("In other games, a suit that beats the rest. Trix has none.")),
        (tr("Solo (fardi)"), tr("Each plays alone.")),
        (tr("Partnership (sharaka)"), tr("Partners add their points.")),
        shares=(1, 3),
    )
    yield heading(tr("Other tables, other words"))
    yield table(
        (tr("Word"), tr("Also called")),
        (tr("Contract (aqd)"), tr("talab, or tasmiya")),
        (tr("The king of hearts"), tr("al-khityar, “the old man”")),
        (tr("Trick (akla)"), tr("latsh, or lamma")),
        (tr("Jack (shabb)"), tr("walad")),
        (tr("Pass (bas)"), tr("baas, with a heavy s")),
        shares=(1, 3),
    )
