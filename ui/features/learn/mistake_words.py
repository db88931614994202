"""What the teacher says to a wrong move, by the keys in resources/lessons."""

from trix.contracts import Contract
from trix.terms import PENALTIES
from ui.language.i18n import tr, tr_you


def mistake_words() -> dict[str, str]:
    return {
        "wins_trick": tr("The jack is higher than the nine, so you would take the trick and pay."),
        "nearly_lowest": tr("A three is nearly safe, but you have a card that is lower still."),
        "may_win": tr("That card could take the trick. You have a safer one."),
        "keep_low": tr("That is allowed, but you hold cards that are much more likely to take a trick."),
        "long_suit": tr("That suit would take several tricks to empty. In another, you have just one card."),
        "king_stays": tr("The king would stay with you, and this chance may not come again."),
        "ace_stays": tr(
            "That is safe now, but it leaves you the ace, and the king may be discarded on it later."
        ),
        "takes_queen": tr(
            "The ace beats the king: you would take the queen, and pay {queen}.",
            queen=PENALTIES[Contract.QUEENS].cost,
        ),
        "wasteful": tr_you(
            "That is safe, but a higher card loses this trick too. Save the low one for later."
        ),
        "queen_stays": tr_you(
            "Your queen can go safely now. Keep her, and you may end up taking her yourself."
        ),
        "queen_may_fall": tr("The ace is sure to win, and whoever holds the queen would drop her under it."),
        "takes_diamonds": tr(
            "The king would take all four diamonds, and cost you {four}.",
            four=4 * PENALTIES[Contract.DIAMONDS].cost,
        ),
        "shield": tr(
            "The two is your shield when diamonds are led. It is the high diamond that takes tricks."
        ),
        "diamond_stays": tr(
            "You would still hold the king of diamonds, which could take four diamonds at once."
        ),
        "takes_stray": tr("That beats the nine, so the diamond would be yours."),
        "same_price": tr("That takes the trick too, and leaves you the ace to take another."),
        "no_void": tr(
            "That is low enough, but it empties no suit. One of your low cards is alone in its suit."
        ),
        "guarded": tr_you(
            "That card is high, but you have low ones of its suit to play first. Look at your spades."
        ),
        "higher_first": tr("The right suit, but the higher card is the more dangerous."),
        "opens_for_others": tr_you(
            "You have no other hearts, so that row would help only the others. Hold this jack as long as "
            "you can."
        ),
        "blocks": tr_you(
            "Your clubs need nobody's help, and the others are stuck behind them. Lay them later."
        ),
        "bare_queen": tr_you(
            "The queen of hearts has no low heart behind her. If hearts are led, you may well take her "
            "yourself and pay {twice}.",
            twice=2 * PENALTIES[Contract.QUEENS].cost,
        ),
        "timid": tr("That is safe, but one of your queens is so well guarded that she is worth doubling."),
        "own_queen": tr_you(
            "You would take your own doubled queen and pay {twice}, and Layla, who led, would gain {queen}.",
            twice=2 * PENALTIES[Contract.QUEENS].cost,
            queen=PENALTIES[Contract.QUEENS].cost,
        ),
        "too_high": tr(
            "With nothing below a nine, you would take trick after trick. Which contract has no tricks?"
        ),
        "no_jacks": tr("With no jack and three twos, you would probably be the last out."),
        "cheaper": tr("This hand would do well there too, but it is wasted on a cheaper contract."),
        "bare_queens": tr(
            "Your two queens have hardly a lower card behind them, and your kings and ace would catch more."
        ),
        "high_diamonds": tr("Your diamonds are all high, so nearly every diamond trick would be yours."),
        "hurts_partner": tr(
            "Your partner would pay for that queen, and his points are yours. Her low spades let her wait."
        ),
        "spend_ace": tr("That spares your partner, but your ace is far more likely to catch a queen."),
        "opponents_two": tr(
            "That opens the way to the two of clubs, which is Nadim's. Your partner's is a diamond."
        ),
    }
