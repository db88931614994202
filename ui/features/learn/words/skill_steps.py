"""What the teacher says at each step of the lessons for those who know the rules."""

from trix.coach.ideas import Idea
from trix.game.contracts import Contract
from trix.game.terms import PENALTIES
from ui.features.learn.words.rule_steps import StepWords
from ui.language.coach.ideas import idea_sentence
from ui.language.i18n import tr, tr_you

_KING, _DIAMOND = PENALTIES[Contract.KING].cost, PENALTIES[Contract.DIAMONDS].cost


def skill_steps() -> dict[str, StepWords]:
    return {
        "one_left": StepWords(
            tr(
                "Every suit has thirteen cards, so count them. Nadim leads the five of spades. Eight have "
                "gone before it, and you hold three."
            ),
            tr_you("One spade is out, and two players are still to play. Keep safe."),
            tr("One of the two had to discard, and it was the king. Nadim takes him."),
        ),
        "dead_suit": StepWords(
            tr(
                "Late in Queens, you lead. The others have no diamonds left. Their clubs are the two, three "
                "and six, and their only spade is the ace."
            ),
            tr_you("Lead the one card that is sure to lose."),
            tr("A king was your lowest card, and a two your highest. Only the count tells."),
        ),
        "lone_lead": StepWords(
            tr(
                "You have doubled the queen of clubs. She needs a way off your hand: a suit that you no "
                "longer hold."
            ),
            tr_you("Lead the card that empties a suit."),
            tr("You are out of diamonds. The next time they are led, your queen can go."),
        ),
        "lone_discard": StepWords(
            tr(
                "Ltoosh, and you have no spades. Your ace and king look frightening, but low diamonds cover "
                "them."
            ),
            tr_you("Find the discard that will bring you more discards."),
            tr("Clubs have hardly been played, and each round of them now lets you throw a high card."),
        ),
        "which_void": StepWords(
            tr(
                "Two of your cards are alone in their suits. Four diamonds are still out, all high, and "
                "twelve hearts."
            ),
            tr("Which suit is worth emptying?"),
            tr(
                "Hearts will be led again and again, and the three of diamonds can never take a trick from "
                "another diamond."
            ),
        ),
        "stay_off": StepWords(
            tr(
                "There is no queen in this trick, so it looks free. But you hold only diamonds, and nobody "
                "else has one left."
            ),
            tr_you("Think about what you would lead next, and then play."),
            tr("Layla keeps the lead. Nobody can lead a diamond to you, so the last queen cannot be yours."),
        ),
        "keep_exit": StepWords(
            tr_you(
                "A way out is a card that is sure to lose when you lead it. The diamonds still out are the "
                "nine, the king and the ace."
            ),
            tr_you("Discard, and keep your way out."),
            tr("If the lead comes to you, the eight of diamonds will hand it on."),
        ),
        "exit_later": StepWords(
            tr(
                "Ltoosh, four tricks to go. The jack and queen of clubs are still out, and nobody else has "
                "a spade."
            ),
            tr_you("One of your clubs is your only way out. Play the other."),
            tr("One trick, and you still have the two."),
        ),
        "use_exit": StepWords(
            tr("Now you lead, with three tricks to go."),
            tr_you("Take your way out."),
            tr(
                "Abu Samer has the lead, and nobody can give it back to you. You paid for one trick, not "
                "three."
            ),
        ),
        "awkward": StepWords(
            tr("Diamonds. The others have no clubs, and only the ten still beats your eight of diamonds."),
            idea_sentence(Idea.AWKWARD_CARD),
            tr("Nadim has to take it, and pays for three diamonds."),
        ),
        "free_ace": StepWords(
            tr(
                "Queens. You play last, and there is no queen in the trick. Nadim still holds the queen of "
                "diamonds, doubled."
            ),
            tr_you("Which diamond do you want to be left with?"),
            tr("The trick was free, and your six will go under the queen."),
        ),
        "cheap_now": StepWords(
            tr(
                "Diamonds. This trick holds one diamond, and you play last. The only spade still out is the "
                "eight."
            ),
            tr("Pay a little now, or more later?"),
            tr("You pay {diamond}, and the two of spades will hand the lead to the eight.", diamond=_DIAMOND),
        ),
        "yours_anyway": StepWords(
            tr(
                "Ltoosh, and you play last. Your ace and king are the highest hearts, and five more are "
                "out, all above your four."
            ),
            tr_you("Take now what will be yours anyway."),
            tr("You can take your other high heart next, and then leave with the four."),
        ),
        "while_she_follows": StepWords(
            tr("Layla has doubled the king of hearts, and plays after you. Five diamonds are still out."),
            idea_sentence(Idea.HIGH_EARLY),
            tr("That was her last diamond. One round later, your ace would have caught the king."),
        ),
        "double_king": StepWords(
            tr(
                "You hold the king of hearts, three hearts below him and a single spade. Nobody may lead a "
                "heart while holding anything else."
            ),
            tr("Is he worth doubling?"),
            tr("Yes. You should soon be able to discard him on a spade, and gain {king}.", king=_KING),
        ),
        "thin_guard": StepWords(
            tr(
                "Queens. You hold three spades, but only one is below the queen. You have cards in every "
                "suit."
            ),
            tr("Is she worth doubling?"),
            tr("Right. An ace is no guard: after one round of spades she would have nothing to hide behind."),
        ),
        "void_guard": StepWords(
            tr_you("Almost the same spades: the queen, the ace and one low card. But look at your clubs."),
            tr("And now: is she worth doubling?"),
            tr("Just about. You have no clubs, so she can leave on the first one that is led."),
        ),
        "cheap_way": StepWords(
            tr("Your doubled queen is now the highest club, and Nadim holds the last two."),
            idea_sentence(Idea.LOSING_DOUBLE),
            tr("You led her yourself, so she costs only her plain price, and nobody gains."),
        ),
        "doubler_after": StepWords(
            tr(
                "A double tells you where a card is. Layla has doubled the queen of hearts, and she plays "
                "after you."
            ),
            tr_you("Play the heart that cannot take her queen."),
            tr("Your jack could not take her queen. She would have slipped her under your king."),
        ),
        "doubler_past": StepWords(
            tr("Nadim has doubled the queen of spades, and has already played to this trick."),
            tr_you("She cannot fall now. Make use of that."),
            tr("Your ace is gone for nothing, and your four will go under his queen."),
        ),
        "hunt": StepWords(
            tr(
                "Nadim has doubled the last queen, of hearts. The ace and king of hearts have gone, so he "
                "cannot slip her under them."
            ),
            tr_you("Lead the suit that uses up his guards."),
            tr("He has spent his ten. Keep hunting, and he will take his own queen."),
        ),
        "spare_move": StepWords(
            tr(
                "You must lay a card whenever you can. So a card that opens nothing is precious: it lets "
                "you sit on another for one more turn."
            ),
            tr_you("Lay the card that helps nobody."),
            tr("Six hearts still wait behind your eight, and none of them is yours."),
        ),
        "narrow_gate": StepWords(
            tr_you(
                "Both of your playable cards help only the others. Count the cards that wait behind each."
            ),
            tr_you("Open the narrower door."),
            tr("You free one ace, and twelve spades stay shut in."),
        ),
        "own_two_first": StepWords(
            tr_you(
                "Never hold back against yourself. Your two of hearts needs six cards from other hands, and "
                "that takes time."
            ),
            tr_you("Open the longest road first."),
            tr("The hearts are moving, and your ace of diamonds is a spare move for later."),
        ),
        "overtake": StepWords(
            tr(
                "Ltoosh, with Abu Samer as your partner. He is taking this trick, so your team pays for it "
                "whatever you play."
            ),
            tr_you("Get something for the price."),
            tr("The same price, and your team has one high heart less. The two will get you off the lead."),
        ),
        "partners_queen": StepWords(
            tr("Queens. Your partner has doubled the queen of spades, and she is the only spade still out."),
            tr_you("Lead without hunting your own partner."),
            tr("His queen is still in his hand, and may yet be thrown on an opponent."),
        ),
        "open_for_him": StepWords(
            tr(
                "Trix, with the twos shown. Alone, you would sit on the five of spades, since you have none "
                "below it."
            ),
            tr_you("See whose two is behind it, and lay a card."),
            tr("Your partner's two is nearer its row, and his place counts as much as yours."),
        ),
        "his_void": StepWords(
            tr("Queens. In the last trick, your partner could not follow diamonds."),
            idea_sentence(Idea.PARTNERS_VOID),
            tr("He throws his queen, and Nadim pays for her."),
        ),
        "bad_hand": StepWords(
            tr(
                "You must name every contract once, with good hands and bad. Three are left. This hand has "
                "many high cards, low ones far from the jacks, and no jack."
            ),
            tr("Which contract can use a hand like this?"),
            tr("You hold the king, so nobody can drop him on you. Ltoosh and Trix wait for better cards."),
        ),
        "good_hand": StepWords(
            tr(
                "Low cards: this hand would do well in all three. But you will have to play the other two "
                "with whatever comes."
            ),
            tr_you("Spend it where a bad hand would cost the most."),
            tr("Ltoosh is out of the way. An ordinary hand does less harm in the other two."),
        ),
        "trix_waits": StepWords(
            tr("Two contracts are left. Trix always pays something, but it will pay next deal too."),
            tr("Which does this hand suit?"),
            tr("Two low diamonds are nearly safe, and most hands are better for Trix than this one."),
        ),
        "ahead": StepWords(
            tr(
                "The last deal of the match, and you are ahead by 90. You hold the king of hearts, and on "
                "any other day you would double him."
            ),
            tr_you("Make sure of the match."),
            tr("Even if you take him yourself, you pay {king} and still win.", king=_KING),
        ),
        "behind": StepWords(
            tr("The same cards in the last deal, but now Layla is ahead by 110."),
            tr_you("Give yourself a chance to win."),
            tr(
                "You can gain {king}. That is not enough by itself: Layla must be the one who pays.",
                king=_KING,
            ),
        ),
        "wrong_taker": StepWords(
            tr("You have no clubs, and Abu Samer is taking this trick."),
            tr_you("Discard, and remember whom you must pass."),
            tr("The king can wait: only first place is worth playing for."),
        ),
        "right_taker": StepWords(
            tr("A little later. Layla has led the eight of clubs, and nobody has beaten it."),
            tr_you("Win the match."),
            tr("Layla pays {twice}, you gain {king}, and the match is yours.", twice=2 * _KING, king=_KING),
        ),
    }
