"""What the teacher says at each step of a lesson, by the keys in resources/lessons."""

from typing import NamedTuple

from trix.contracts import DIAMOND_PENALTY, KING_PENALTY, PLACE_POINTS, QUEEN_PENALTY, TRICK_PENALTY
from ui.i18n import tr, tr_you


class StepWords(NamedTuple):
    question: str
    outcome: str


def step_words() -> dict[str, StepWords]:
    return {
        "follow": StepWords(
            tr_you(
                "Layla led: she played first, a club, so everyone must play a club. The four cards are a "
                "trick, and the highest takes it. In this deal every trick costs {trick} points. Play a "
                "club lower than the nine.",
                trick=TRICK_PENALTY.cost,
            ),
            tr("The nine was highest, so Abu Samer takes the trick and pays. The taker leads next."),
        ),
        "no_choice": StepWords(
            tr(
                "Clubs again, and you have only the jack. Above the ten come the jack (J), queen (Q), king "
                "(K) and ace (A). You must follow suit, even when it hurts."
            ),
            tr("The jack beats the ten, so this trick is yours. It happens to everyone."),
        ),
        "lead": StepWords(
            tr_you("You took the trick, so you lead, with any suit. Choose the lowest card in your hand."),
            tr("Any heart beats the two. Layla's six takes the trick."),
        ),
        "discard": StepWords(
            tr_you(
                "Clubs again, and you have none, so any card will do. A card of another suit never takes "
                "the trick. Get rid of a high one."
            ),
            tr("That is a discard. Nadim takes the trick, and you have one danger less."),
        ),
        "short_suit": StepWords(
            tr_you(
                "Only the king of hearts counts now: {king} points. You hold him, and can discard him once "
                "you run out of a suit. Lead from your shortest suit.",
                king=KING_PENALTY.cost,
            ),
            tr_you("Your diamonds are gone. Now wait for someone to lead one."),
        ),
        "shed_king": StepWords(
            tr("Layla leads a diamond, and you have none. This is the moment."),
            tr(
                "Abu Samer takes the king and pays {king}. With that trick the deal is over.",
                king=KING_PENALTY.cost,
            ),
        ),
        "free_trick": StepWords(
            tr_you(
                "A new deal, and someone else has the king. You play last, and he is not in this trick, so "
                "it is free. Which spade is best spent now?"
            ),
            tr("The trick cost nothing, and your ace can no longer catch the king."),
        ),
        "under_king": StepWords(
            tr_you(
                "Each queen costs {queen} points, and there is one in this trick. Play the highest club "
                "that still loses to the king.",
                queen=QUEEN_PENALTY.cost,
            ),
            tr("Abu Samer takes the queen, and you still have the three for next time."),
        ),
        "shed_queen": StepWords(
            tr_you("Nadim has played the king of spades. What can you slip under it?"),
            tr("A queen cannot beat a king, so Nadim pays for yours."),
        ),
        "queen_behind": StepWords(
            tr_you(
                "Nadim leads the ten. The queen of diamonds has not appeared, and two players come after "
                "you. Keep out of her way."
            ),
            tr("The queen was Abu Samer's only diamond. Your ace would have taken her."),
        ),
        "diamond_led": StepWords(
            tr_you(
                "Each diamond costs {diamond} points, so this trick will cost {four}. Lose it with the "
                "highest diamond that you can.",
                diamond=DIAMOND_PENALTY.cost,
                four=4 * DIAMOND_PENALTY.cost,
            ),
            tr("Just under the nine. Abu Samer pays for all four."),
        ),
        "shed_diamond": StepWords(
            tr("Spades are led, and you have none. Which card would cost you most if it stayed?"),
            tr("Layla pays for your king, and your two cannot win a trick that has another diamond in it."),
        ),
        "stray_diamond": StepWords(
            tr_you(
                "Abu Samer has no hearts, and has discarded a diamond. It costs in any trick. Lose this "
                "one, with the highest heart that you can."
            ),
            tr("The ace is of another suit, so Layla's nine takes it, and she pays."),
        ),
        "win_high": StepWords(
            tr_you(
                "In Ltoosh every trick costs {trick} points. You play last, and each of your spades wins "
                "this one. Which do you spend?",
                trick=TRICK_PENALTY.cost,
            ),
            tr("The price is the same, and your worst card is gone."),
        ),
        "exit": StepWords(
            tr_you("Now give the lead away. Find a low card that also empties one of your suits."),
            tr("Layla takes it, and from now on every diamond led gives you a discard."),
        ),
        "unguarded": StepWords(
            tr(
                "Here is your discard. The card to fear is not always the highest, but the one with no low "
                "cards of its suit to hide behind."
            ),
            tr("Yes. Your king and queen have low cards to hide behind. The jack had only the eight."),
        ),
        "jack": StepWords(
            tr_you(
                "No tricks now: cards are laid in rows, and the first player out gains {first}. Only a jack "
                "starts a row. Start the suit in which you have cards to lay.",
                first=PLACE_POINTS[0],
            ),
            tr("A row grows one card at a time: down from the jack to the two, and up to the ace."),
        ),
        "own_road": StepWords(
            tr(
                "You can lay four cards now. Your five and two of spades are still far from their row. "
                "Which card brings it closer?"
            ),
            tr("The spades are coming your way, and whoever has low clubs is still waiting for your ten."),
        ),
        "go_out": StepWords(
            tr_you(
                "Later in the same deal, only your two is left. Whoever has nothing to lay passes, so you "
                "wait for the three. Then lay your last card."
            ),
            tr(
                "First out: {first} points. The others play on for less, down to {last} for the last.",
                first=PLACE_POINTS[0],
                last=PLACE_POINTS[-1],
            ),
        ),
        "double": StepWords(
            tr_you(
                "Before the play, you may double a queen. She then costs her taker {twice}, and if that is "
                "someone else you gain {queen}. Double only the queen who has low cards behind her.",
                twice=2 * QUEEN_PENALTY.cost,
                queen=QUEEN_PENALTY.cost,
            ),
            tr("Everyone can see her now, but four low spades keep her safe."),
        ),
        "wait": StepWords(
            tr_you(
                "Layla leads spades, to force your queen out. Nothing here is higher than the queen, so let "
                "her wait."
            ),
            tr("That is what the low cards are for."),
        ),
        "cash": StepWords(
            tr("Spades again, and Nadim has had to play the king."),
            tr(
                "Nadim pays {twice}, and you gain {queen}.",
                twice=2 * QUEEN_PENALTY.cost,
                queen=QUEEN_PENALTY.cost,
            ),
        ),
        "jacks": StepWords(
            tr_you(
                "This is your kingdom, so you look at your hand and name the contract. You have four jacks, "
                "and every other card is close to one."
            ),
            tr("You start every row yourself, and hardly wait for anyone."),
        ),
        "low_cards": StepWords(
            tr(
                "Another hand, with nothing above an eight. It may never take a trick. In which contract "
                "does that save the most?"
            ),
            tr("Ltoosh is the dearest contract, and this hand leaves the bill to the others."),
        ),
        "least_harm": StepWords(
            tr_you(
                "A contract is played once in a kingdom, and only three are left. Look at your queens, your "
                "diamonds and your hearts. Which contract is safest?"
            ),
            tr(
                "The king is yours, so nobody can drop him on you. Low hearts guard him, and the lone spade "
                "makes room to discard him."
            ),
        ),
        "spare": StepWords(
            tr_you(
                "Abu Samer, opposite, is your partner: you share one score. The contract is Queens, he is "
                "taking this trick, and you have no clubs. Discard a dangerous card that costs him nothing."
            ),
            tr("Your ace is gone, and your team has paid nothing."),
        ),
        "opponent": StepWords(
            tr("Your partner has played low, and Nadim has beaten him. This trick will go to an opponent."),
            tr("Worth the wait: the other team pays for your queen."),
        ),
        "partners_two": StepWords(
            tr_you(
                "Now Trix, with a house rule that shows the twos. You can lay either ten. Look at your "
                "partner's two, and open his way."
            ),
            tr("The diamonds move toward Abu Samer's two, while Nadim's waits behind your ten of clubs."),
        ),
    }
