"""What the teacher says to a wrong move, by the keys in resources/lessons."""

from trix.game.contracts import Contract
from trix.game.terms import PENALTIES
from ui.language.i18n import tr, tr_you

_KING = PENALTIES[Contract.KING].cost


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
        "takes_all": tr("The ace would take the trick, with its queen and all four diamonds."),
        "queen_can_wait": tr("You can follow with low spades for a long time, so the queen can wait."),
        "loads_partner": tr("In Complex every diamond costs, and so does the king. Your partner would pay."),
        "same_bill": tr("Your team pays for this trick either way, and the ace would take another later."),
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
        "no_jacks": tr("With no jack and three twos, you would probably be the last to finish."),
        "cheaper": tr("This hand would do well there too, but it is wasted on a cheaper contract."),
        "bare_queens": tr(
            "Your two queens have hardly a lower card behind them, and your kings and ace would catch more."
        ),
        "high_diamonds": tr("Your diamonds are all high, so nearly every diamond trick would be yours."),
        "hurts_partner": tr(
            "Your partner would pay for that queen, and his points are yours. You can follow with low "
            "spades, so she need not go yet."
        ),
        "spend_ace": tr("That spares your partner, but your ace is far more likely to catch a queen."),
        "opponents_two": tr(
            "That opens the way to the two of clubs, which is Nadim's. Your partner's is a diamond."
        ),
        "nobody_above": tr(
            "One of the next two has no spade and will discard. Abu Samer holds the king of hearts, doubled."
        ),
        "dead_suit": tr(
            "Nobody else has that suit, so even a low card takes the trick, and you must lead again."
        ),
        "top_club": tr("She beats every club that is left, so you would take your own queen."),
        "empties_nothing": tr("You would still hold that suit. In one, you have a single card."),
        "has_cover": tr("That card has low ones to hide behind. One of yours has none."),
        "throws_cover": tr("Your low cards protect the high ones of their suit. They are worth keeping."),
        "lowest_left": tr(
            "That is the lowest diamond left: it does you no harm, and it is your way off the lead."
        ),
        "long_clubs": tr("Your low clubs cover the high ones, and seven cards take too long to empty."),
        "stuck_on_lead": tr(
            "You would have to lead diamonds to the end, and the doubled queen would be thrown on you."
        ),
        "best_exit": tr("That is the one card that every diamond still out would beat."),
        "spades_first": tr(
            "The way out is kept, but the spades are the greater danger: two lower ones are still out."
        ),
        "exit_spent": tr(
            "You would lose this trick, take the next club with the ace, and then have only winners to lead."
        ),
        "ace_catches": tr("Your ace would be left alone, and Nadim would slip his queen under it."),
        "dearer_later": tr(
            "Your queen would take the next spade trick, and two players could throw diamonds on it."
        ),
        "only_put_off": tr(
            "Your high hearts would win later all the same, with no low card left to get you off the lead."
        ),
        "king_timid": tr("That is safe, but this king will almost surely go to someone else."),
        "one_guard": tr("Everyone would see her and lead spades, and you can stay under only once."),
        "void_unseen": tr("That is safe, but an empty suit protects a queen too."),
        "led_back": tr("Nadim would take it and lead his other club, and your queen would cost double."),
        "into_the_queen": tr("Layla would slip her doubled queen under your king."),
        "chance_missed": tr(
            "That leaves your ace alone, and the next spade may bring Nadim's queen under it."
        ),
        "spade_wins": tr(
            "The only spade still out is the five. You would take the trick, and Nadim could throw his "
            "queen on it."
        ),
        "frees_hearts": tr("That opens the way to six hearts, all in other hands."),
        "frees_spades": tr("That opens a whole suit, and you have no other spade."),
        "spare_spent": tr("The ace can be laid at any time, and meanwhile your two gets no nearer."),
        "two_is_further": tr("That helps your clubs, but your two of hearts has further to go."),
        "team_pays_anyway": tr(
            "Your partner would pay, you would have spent your only low heart, and both high ones would stay."
        ),
        "hunts_partner": tr("He would have to play his queen on it, and take her himself."),
        "partner_waits": tr("That keeps the spades shut, and the two of spades is your partner's."),
        "no_discard": tr("He may have to follow that suit. Which one has he run out of?"),
        "high_for_ltoosh": tr("With three aces and two kings, you would take trick after trick."),
        "trix_too_soon": tr(
            "Most of these cards are far below the jacks. A fresh hand will probably earn more."
        ),
        "risks_the_match": tr(
            "Doubled, he could cost you {twice}, which is more than your lead. And more points win nothing "
            "more.",
            twice=2 * _KING,
        ),
        "not_enough": tr("Undoubled, he costs Layla {king} at most, and she still wins.", king=_KING),
        "wrong_taker": tr("You would gain {king} and end the match, with Layla still ahead.", king=_KING),
    }
