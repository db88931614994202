"""What the teacher says at each step of the lessons on the rules, by the keys in resources/lessons."""

from typing import NamedTuple

from trix.game.contracts import Contract
from trix.game.terms import PENALTIES, PLACE_POINTS
from ui.language.i18n import tr, tr_you

_KING, _QUEEN, _DIAMOND, _TRICK = (
    PENALTIES[each].cost for each in (Contract.KING, Contract.QUEENS, Contract.DIAMONDS, Contract.LTOOSH)
)


class StepWords(NamedTuple):
    situation: str
    task: str
    outcome: str


def rule_steps() -> dict[str, StepWords]:
    return {
        "follow": StepWords(
            tr(
                "Layla played first, a club, so everyone must play a club. The four cards are a trick, and "
                "the highest takes it. In this deal every trick costs {trick} points.",
                trick=_TRICK,
            ),
            tr_you("Play a club lower than the nine."),
            tr(
                "The nine was highest, so Abu Samer takes the trick, and leads next. The red number beside "
                "him is what he has paid. The number on his pile will count his tricks."
            ),
        ),
        "no_choice": StepWords(
            tr(
                "Clubs again, and you have only the jack. You must follow suit, even when it hurts. Above "
                "the ten come the jack (J), queen (Q), king (K) and ace (A)."
            ),
            tr_you("Play the jack of clubs."),
            tr("The jack beats the ten, so this trick is yours. You had no choice."),
        ),
        "lead": StepWords(
            tr("You took the trick, so you lead: you play first, in any suit."),
            tr_you("Choose the lowest card in your hand."),
            tr("Any heart beats the two. Layla's six takes the trick."),
        ),
        "discard": StepWords(
            tr(
                "Clubs again, and you have none, so any card will do. A card of another suit never takes "
                "the trick."
            ),
            tr_you("Get rid of a high card."),
            tr("That is a discard. Nadim takes the trick, and you have one danger less."),
        ),
        "short_suit": StepWords(
            tr(
                "Only the king of hearts counts now: {king} points. You hold him, and can discard him once "
                "you run out of a suit. Nobody may lead a heart while holding another suit.",
                king=_KING,
            ),
            tr_you("Lead from your shortest suit."),
            tr_you("Your diamonds are gone. Now wait for someone to lead one."),
        ),
        "shed_king": StepWords(
            tr("Layla leads a diamond, and you have none."),
            tr_you("This is your chance: which card do you discard?"),
            tr(
                "Abu Samer takes the king and pays {king}. With that trick the deal is over.",
                king=_KING,
            ),
        ),
        "free_trick": StepWords(
            tr(
                "A new deal, and someone else has the king. You play last, and he is not in this trick, so "
                "it is free."
            ),
            tr_you("Which spade is best spent now?"),
            tr("The trick cost nothing, and your ace can no longer catch the king."),
        ),
        "under_king": StepWords(
            tr(
                "Each queen costs {queen} points, and there is one in this trick.",
                queen=_QUEEN,
            ),
            tr_you("Play the highest club that still loses to the king."),
            tr("Abu Samer takes the queen, and you still have the three for next time."),
        ),
        "shed_queen": StepWords(
            tr("Nadim has played the king of spades."),
            tr_you("What can you slip under it?"),
            tr("A queen cannot beat a king, so Nadim pays for yours."),
        ),
        "queen_behind": StepWords(
            tr(
                "Nadim leads the ten. The queen of diamonds has not appeared, and two players come after you."
            ),
            tr_you("Keep out of her way, with the highest card that you can."),
            tr("The queen was Abu Samer's only diamond. Your ace would have taken her."),
        ),
        "diamond_led": StepWords(
            tr(
                "Each diamond costs {diamond} points, so this trick will cost {four}.",
                diamond=_DIAMOND,
                four=4 * _DIAMOND,
            ),
            tr_you("Lose it with the highest diamond that you can."),
            tr("Just under the nine. Abu Samer pays for all four."),
        ),
        "shed_diamond": StepWords(
            tr("Spades are led, and you have none."),
            tr("Which card would cost you most if it stayed?"),
            tr("Layla pays for your king, and your two cannot win a trick that has another diamond in it."),
        ),
        "stray_diamond": StepWords(
            tr("Abu Samer has no hearts, and has discarded a diamond. It costs in any trick."),
            tr_you("Lose this one, with the highest heart that you can."),
            tr("The ace is of another suit, so Layla's nine takes it, and she pays."),
        ),
        "win_high": StepWords(
            tr(
                "In Ltoosh every trick costs {trick} points. You play last, and each of your spades wins "
                "this one.",
                trick=_TRICK,
            ),
            tr_you("Which do you spend?"),
            tr("The price is the same, and your worst card is gone."),
        ),
        "exit": StepWords(
            tr_you("You lead now, and the next trick should go to someone else."),
            tr_you("Find a low card that also empties one of your suits."),
            tr("Layla takes it, and from now on every diamond led gives you a discard."),
        ),
        "unguarded": StepWords(
            tr(
                "Here is your discard. The card to fear is not always the highest, but the one with no low "
                "cards of its suit to hide behind."
            ),
            tr_you("Discard your most dangerous card."),
            tr("Yes. Your king and queen have low cards to hide behind. The jack had only the eight."),
        ),
        "jack": StepWords(
            tr(
                "No tricks now: cards are laid in rows, and the first to empty their hand gains {first}. "
                "Only a jack starts a row.",
                first=PLACE_POINTS[0],
            ),
            tr_you("Start the suit in which you have cards to lay."),
            tr("A row grows one card at a time: down from the jack to the two, and up to the ace."),
        ),
        "own_road": StepWords(
            tr("You can lay four cards now. Your five and two of spades are still far from their row."),
            tr("Which card brings the row closer to them?"),
            tr("The spades are coming your way, and whoever has low clubs is still waiting for your ten."),
        ),
        "go_out": StepWords(
            tr(
                "Later in the same deal, only your two is left. Whoever has nothing to lay passes, so you "
                "wait for the three."
            ),
            tr_you("Lay your last card."),
            tr(
                "Your hand is empty first: {first} points. The others play on for less, down to {last} for "
                "the last.",
                first=PLACE_POINTS[0],
                last=PLACE_POINTS[-1],
            ),
        ),
        "double": StepWords(
            tr(
                "Before the play, you may double a queen. She then costs her taker {twice}, and if that is "
                "someone else you gain {queen}.",
                twice=2 * _QUEEN,
                queen=_QUEEN,
            ),
            tr_you("Double only the queen who has low cards behind her."),
            tr("Everyone can see her now, but four low spades keep her safe."),
        ),
        "wait": StepWords(
            tr("Layla leads spades, to force your queen out. Nothing here is higher than the queen."),
            tr_you("Keep the queen for now, and play a low spade."),
            tr("That is what the low cards are for."),
        ),
        "cash": StepWords(
            tr("Spades again, and Nadim has had to play the king."),
            tr_you("What can you slip under it?"),
            tr(
                "Nadim pays {twice}, and you gain {queen}.",
                twice=2 * _QUEEN,
                queen=_QUEEN,
            ),
        ),
        "jacks": StepWords(
            tr(
                "The games that you have learnt are called contracts. You wear the crown, so this is your "
                "kingdom, and you choose one for each deal. You have four jacks, and every other card is "
                "close to one."
            ),
            tr("Which contract suits this hand?"),
            tr("You start every row yourself, and hardly wait for anyone."),
        ),
        "low_cards": StepWords(
            tr("Another hand, with nothing above an eight. It may never take a trick."),
            tr("In which contract does that save the most?"),
            tr("Ltoosh costs the most, and this hand leaves the bill to the others."),
        ),
        "least_harm": StepWords(
            tr_you(
                "A contract is played once in a kingdom, and only three are left. Look at your queens, your "
                "diamonds and your hearts."
            ),
            tr("Which contract is safest?"),
            tr(
                "The king is yours, so nobody can drop him on you. Low hearts guard him, and the lone spade "
                "makes room to discard him."
            ),
        ),
        "spare": StepWords(
            tr(
                "Abu Samer, opposite, is your partner: you share one score. The contract is Queens, he is "
                "taking this trick, and you have no clubs."
            ),
            tr_you("Discard a dangerous card that costs him nothing."),
            tr("Your ace is gone, and your team has paid nothing."),
        ),
        "opponent": StepWords(
            tr("Your partner has played low, and Nadim has beaten him. This trick will go to an opponent."),
            tr_you("What do you discard now?"),
            tr("Worth the wait: the other team pays for your queen."),
        ),
        "partners_two": StepWords(
            tr("Now Trix, with a house rule that shows the twos. You can lay either ten."),
            tr_you("Look at your partner's two, and open his way."),
            tr("The diamonds move toward Abu Samer's two, while Nadim's waits behind your ten of clubs."),
        ),
        "all_at_once": StepWords(
            tr(
                "In Complex the king, the queens, the diamonds and the tricks all cost at once, and a "
                "kingdom "
                "is just this and Trix. The queen of diamonds counts twice: as a queen and as a diamond."
            ),
            tr_you("Lose it with the highest diamond that you can."),
            tr(
                "A trick, four diamonds and a queen: Abu Samer pays {sum}.",
                sum=_TRICK + 4 * _DIAMOND + _QUEEN,
            ),
        ),
        "dearest": StepWords(
            tr("Clubs are led, and you have none. You hold the king of hearts, a queen and two diamonds."),
            tr("Which card would cost you most if it stayed?"),
            tr(
                "Nadim pays {sum} for the trick and the king. The deal goes on to its last card.",
                sum=_TRICK + _KING,
            ),
        ),
        "not_the_queen": StepWords(
            tr(
                "Clubs again. A card's danger is not its own price, but the price of the trick that it "
                "may take."
            ),
            tr_you("Discard your most dangerous card."),
            tr(
                "That ace could have taken four diamonds at once. Your queen has six lower spades to "
                "hide behind."
            ),
        ),
        "nothing_costly": StepWords(
            tr("Complex, with Abu Samer as your partner. He is taking this trick, and you have no clubs."),
            tr_you("Discard a dangerous card that costs him nothing."),
            tr("Your team pays only {trick} for the trick, and your ace will never take one.", trick=_TRICK),
        ),
        "their_trick": StepWords(
            tr("Your partner has played low, and Nadim has beaten him. This trick will go to an opponent."),
            tr_you("What do you discard now?"),
            tr("The other team pays {sum} for the trick and the king.", sum=_TRICK + _KING),
        ),
        "ours_anyway": StepWords(
            tr(
                "A new deal. You play last and your partner is winning, so your team pays for this trick "
                "anyway."
            ),
            tr_you("Which spade is best spent now?"),
            tr("The bill is the same, and your ace can no longer catch the queen."),
        ),
    }
