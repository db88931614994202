"""What the seat can see, and what follows from it, in words."""

from itertools import groupby

from trix.coach.why import Clue, Fact, Why
from trix.game.actions import Double
from trix.game.cards import QUEEN, Card, Suit, of_suit
from trix.game.contracts import Contract
from trix.game.rows import cards_behind
from trix.game.rules import SEATS
from trix.game.view import View
from ui.language.cards import contract_name, suit_name, the_suit
from ui.language.coach.phrases import capitalised, cards, named, player, the_action
from ui.language.i18n import tr, tr_about, tr_count, tr_in, tr_you
from ui.language.people import Seating

_COUNT_ABOVE = {Clue.HIGH, Clue.BEATABLE, Clue.LAST_COVER, Clue.MUST_LOSE}
_COUNT_ABOVE |= {Clue.SPENDS_COVER, Clue.PARTNER_MAY_WIN}
_COUNT_BELOW = (Clue.LOW, Clue.NOT_LOW, Clue.WAY_OUT)


def facts_text(why: Why, view: View, seating: Seating) -> str:
    words = [_Words(fact, why, view, seating) for fact in why.facts]
    sentences = []
    for (contract, good), group in groupby((each for each in words if each.fact.contract), _Words.bearing):
        first, *more = (each.of_the_hand() for each in group)
        reason = tr("{first}, and {second}", first=first, second=more[0]) if more else first
        parts = {"contract": contract_name(contract), "reason": reason}
        suits = tr("In favour of {contract}: {reason}.", **parts)
        sentences.append(suits if good else tr("{contract} should wait: {reason}.", **parts))
    sentences += [each.sentence() for each in words if each.fact.contract is None]
    return " ".join(map(capitalised, sentences))


class _Words:
    def __init__(self, fact: Fact, why: Why, view: View, seating: Seating) -> None:
        self.fact, self.why, self.view, self.seating, self.n = fact, why, view, seating, fact.count or 0
        suit = (fact.card.suit if fact.card else Suit.CLUBS) if fact.suit is None else fact.suit
        self.parts: dict[str, object] = {
            "card": named(fact.card),
            "player": player(fact.seat, view, seating),
            "worse": the_action(why.worse),
            "better": the_action(why.better),
            "suit": the_suit(suit),
            "any": suit_name(suit),
            "cards": self.counted(),
            "price": self.n,
            "danger": self.danger(),
        }

    def filled(self, message: str, **more: object) -> str:
        """Translates a message with the fact's parts. Callers name it ``tr``, so that Babel finds theirs."""
        return tr(message, **self.parts | more)

    def sentence(self) -> str:
        return (
            self.of_the_trick()
            or self.of_the_others()
            or self.of_the_advice()
            or self.of_a_card()
            or self.of_the_rows()
        )

    def bearing(self) -> tuple[Contract, bool]:
        """The contract, or the part in which the two differ, and whether it is the better."""
        worse, better, part = self.why.worse, self.why.better, self.fact.contract
        assert isinstance(worse, Contract) and isinstance(better, Contract) and part
        good = part in better.parts
        return part if set(worse.parts) & set(better.parts) else better if good else worse, good

    def counted(self) -> str:
        """The cards that the fact counts. The only one above or below a card is called by its name."""
        fact = self.fact
        if fact.count == 1 and fact.card and fact.code in (*_COUNT_ABOVE, *_COUNT_BELOW):
            end = max if fact.code in _COUNT_ABOVE else min
            return the_action(end(of_suit(self.view.outstanding, fact.card.suit)))
        return cards(self.n)

    def danger(self) -> str:
        """A costly card that the others may hold. A queen or a diamond stands for any of its kind."""
        card = self.fact.card
        if not (card and self.view.contract):
            return ""
        if card not in self.view.terms.stakes:
            return tr_in("danger", "diamonds")
        queens = sum(other.rank == QUEEN for other in self.view.outstanding)
        known = card.rank != QUEEN or card in self.view.doubled or queens == 1
        return the_action(card) if known else tr("a queen")

    def not_the_highest(self) -> bool:
        """The hand has a higher card than the better one that would stay under as well."""
        better, top = self.why.better, self.view.trick.top
        return isinstance(better, Card) and any(better < card < top for card in self.view.hand)

    def of_the_trick(self) -> str:
        fact, view, n, tr = self.fact, self.view, self.n, self.filled
        last = len(view.trick.cards) == len(SEATS) - 1
        top = view.trick.top if view.trick.cards and not last else None
        unsettled = top and any(card > top for card in of_suit(view.outstanding, top.suit))
        theirs = fact.seat not in view.rules.side(view.seat)
        match fact.code:
            case Clue.WINNING if last:
                return tr("{player}'s {card} is taking this trick.")
            case Clue.WINNING:
                return tr("{player}'s {card} is winning so far.")
            case Clue.OVERTAKES:
                return tr("{player}'s {card} is winning: {worse} goes over it, and {better} stays under.")
            case Clue.BOTH_DUCK if view.trick.cards and self.not_the_highest():
                return tr(
                    "You have several cards that stay under {player}'s {card}. What matters is to "
                    "keep {worse} to duck with later."
                )
            case Clue.BOTH_DUCK:
                return tr_you(
                    "You can be rid of {better} under {player}'s {card}, "
                    "and keep {worse} to duck with later.",
                    **self.parts,
                )
            case Clue.OURS_ANYWAY if not last and view.rules.partnership:
                return tr("This trick will almost surely be your team's, even with {worse}.")
            case Clue.OURS_ANYWAY if not last:
                return tr("This trick will almost surely be yours, even with {worse}.")
            case Clue.OURS_ANYWAY if view.trick.taker in view.rules.side(view.seat):
                return tr("Your partner is winning, so this trick is your team's whatever you play.")
            case Clue.OURS_ANYWAY:
                return tr("You would take this trick even with {worse}.")
            case Clue.DEAR_TRICK if last:
                return tr("This trick would cost you {price}.")
            case Clue.DEAR_TRICK:
                return tr("This trick would cost you at least {price}.")
            case Clue.SAFE_TRICK if fact.card:
                return tr("With {better} the trick costs nothing, even if you take it.")
            case Clue.SAFE_TRICK if n:
                return tr("This trick costs {price}, and nothing costly can be added to it.")
            case Clue.SAFE_TRICK if last:
                return tr_you("You play last, and this trick costs nothing.")
            case Clue.SAFE_TRICK:
                return tr("This trick is free: nobody after you has a costly card to add.")
            case Clue.MAY_LOAD if fact.seat is not None:
                return tr("{player} holds the doubled {card}, which may land on this trick.")
            case Clue.MAY_LOAD:
                return tr("Someone after you may yet add {danger} to it.")
            case Clue.CHEAPER if fact.suit is not None:
                return tr("{better} may win too, but the others can follow suit, so it should cost less.")
            case Clue.CHEAPER:
                return tr("Even if {better} takes the trick, it should be a cheaper one.")
            case Clue.PARTNER_MAY_WIN:
                return tr(
                    "With {cards} out above the {card}, {player} may well be the one who has to beat it."
                )
            case Clue.MAY_COVER:
                return tr("{player} has yet to play, and may have to take it.")
            case Clue.PAYS if fact.seat == view.seat and view.rules.partnership:
                return tr("Taking the {card} would cost your team {price}.")
            case Clue.PAYS if fact.seat is None or fact.seat == view.seat:
                return tr("Taking the {card} would cost you {price}.")
            case Clue.PAYS if unsettled and theirs and fact.gain:
                return tr(
                    "If an opponent takes the doubled {card}, you gain {price}.",
                    price=fact.gain,
                )
            case Clue.PAYS if unsettled and theirs:
                return tr("Your {card} would go to whoever takes this trick, at a cost of {price}.")
            case Clue.PAYS if fact.gain and fact.seat is not None:
                gender = self.seating.gender(fact.seat)
                return tr_about(
                    gender,
                    "For your doubled {card} {player} pays {price}, and you gain {gain}.",
                    gain=fact.gain,
                    **self.parts,
                )
            case Clue.PAYS if not theirs:
                return tr("On your partner's trick the {card} would cost your own team {price}.")
            case Clue.PAYS:
                return tr("Your {card} would cost {player} {price}, and could no longer come back to you.")
            case Clue.OWN_LEAD:
                return tr(
                    "Your doubled {card} costs you {price} if you lead it and take it, but "
                    "{twice} in another's trick.",
                    twice=2 * n,
                    **self.parts,
                )
        return ""

    def of_the_others(self) -> str:
        fact, n, tr = self.fact, self.n, self.filled
        shown, better = fact.seat is not None, self.why.better
        match fact.code:
            case Clue.VOID if fact.card:
                return tr("{player} has no {any} left, and could throw {danger} on {worse}.")
            case Clue.VOID if fact.seat not in self.view.rules.side(self.view.seat):
                return tr("{player} has no {any} left, which leaves fewer players to beat {worse}.")
            case Clue.VOID:
                return tr("{player} has no {any} left, and so can only discard on {better}.")
            case Clue.RUNNING_OUT if not n:
                return tr("Nobody else has any {any} left, so {worse} wins whatever is thrown on it.")
            case Clue.RUNNING_OUT:
                return tr(
                    "The others have only {cards} left in {suit}, so someone may throw {danger} on {worse}.",
                    **self.parts,
                )
            case Clue.FRESH_SUIT:
                return tr(
                    "The others still hold {cards} in {suit}, so a discard is less likely now than later."
                )
            case Clue.MAY_FALL if shown:
                return tr("{player} plays after you, and can drop the doubled {card} under {worse}.")
            case Clue.MAY_FALL:
                return tr("The {card} is still out, and can be dropped under {worse}.")
            case Clue.CATCHES if shown:
                return tr("If you keep {better}, {player} may later drop the doubled {card} under it.")
            case Clue.CATCHES:
                return tr("The {card} is still out: if you keep {better}, it may catch it later.")
            case Clue.CANNOT_CATCH if (
                fact.card and isinstance(better, Card) and better.suit == fact.card.suit
            ):
                return tr("Unlike a higher card, {better} cannot catch the {card}.")
            case Clue.CANNOT_CATCH:
                return tr("{better} has no such card to catch in its suit, even if it takes the trick.")
            case Clue.HUNTED if shown:
                return tr(
                    "{player} holds the doubled {card}: {better} cannot catch it, and helps to force it out."
                )
            case Clue.HUNTED:
                return tr(
                    "The {card} is still out: {better} cannot catch it, and helps to force it out "
                    "before it is thrown on your trick."
                )
            case Clue.PARTNER_HOLDS:
                return tr(
                    "{player} holds the doubled {card}: leading {worse} helps to force it out, at "
                    "your team's cost."
                )
            case Clue.DOUBLER_PLAYED:
                return tr("{player} has already played, so the {card} cannot fall on this trick.")
        return ""

    def of_the_advice(self) -> str:
        """What the better card does, why it is not another of its suit, and what it risks."""
        fact, tr, better, trick = self.fact, self.filled, self.why.better, self.view.trick
        out = of_suit(self.view.outstanding, better.suit) if isinstance(better, Card) else []
        ours = Fact(Clue.OURS_ANYWAY) in self.why.facts or fact.seat != self.view.seat
        settled = ours or len(trick.cards) == len(SEATS) - 1
        match fact.code:
            case Clue.KEEPS:
                return tr("Spending {better} now saves your {card} for a trick that you must lose later.")
            case Clue.SPARE:
                return tr("You can spare {better}: it should lose, and you keep the {card} in that suit.")
            case Clue.MUST_LOSE:
                return tr("An opponent must beat the {card}, with {cards} out above it and nothing below.")
            case Clue.FORGIVING if better is Contract.TRIX:
                return tr("In Trix high cards cost nothing: each is only a few steps from the jack.")
            case Clue.FORGIVING if better is Contract.LTOOSH:
                return tr("In Ltoosh no card costs extra, so one bad trick cannot ruin the deal.")
            case Clue.FORGIVING if better is Contract.KING:
                return tr("In King of Hearts only one trick costs, so you can win the others for free.")
            case Clue.FORGIVING if better is Contract.QUEENS:
                return tr("In Queens only four cards cost, so most of the tricks that you win are free.")
            case Clue.FORGIVING if better is Contract.DIAMONDS:
                return tr("In Diamonds only one suit costs, so high cards in the other three hurt less.")
            case Clue.FORGIVING:
                return tr("In {better} a low card is a help and not a burden, since it ducks a trick.")
            case Clue.KEEPS_WELL:
                return tr("For {worse} this hand is nothing special, so it can wait for a better one.")
            case Clue.WORTH_PAYING if isinstance(better, Card) and max(out, default=better) <= better:
                return tr(
                    "Nobody can beat {better}, so it would win a later trick in its suit: pay "
                    "{price} for it now, before more is thrown on it."
                )
            case Clue.WORTH_PAYING if trick.cards and settled:
                return tr(
                    "{better} may cost {price} here, but is likely to win a dearer trick if you keep it."
                )
            case Clue.WORTH_PAYING:
                return tr(
                    "{better} can still be beaten now, and if it is not, paying {price} is better "
                    "than winning a dearer trick with it later."
                )
            case Clue.DRAWS:
                return tr(
                    "Leading {better} draws the {card}, the last of that suit, so nobody can put "
                    "you back on lead with it."
                )
            case Clue.RISKS_CATCH if trick.cards and fact.seat is None:
                return tr(
                    "Only a player after you can drop the {card} under {better} now; later, anyone could."
                )
            case Clue.RISKS_CATCH:
                return tr(
                    "The {card} could fall under {better}, but it runs that risk whenever it is played."
                )
        return ""

    def of_a_card(self) -> str:
        fact, view, n, tr = self.fact, self.view, self.n, self.filled
        held = sorted(of_suit(self.view.hand, fact.card.suit)) if fact.card else []
        match fact.code:
            case Clue.HIGH if n:
                return tr("Only {cards} can beat the {card}, so it may well take the trick.")
            case Clue.HIGH:
                return tr("Nobody else can beat the {card}, so it would take the trick.")
            case Clue.WINS_ANYWAY:
                return tr("Your {card} is likely to win anyway, so playing it now costs no extra trick.")
            case Clue.NEED_NOT_WIN:
                return tr("The {card} is likely to win if you lead it, but may never win if you keep it.")
            case Clue.SPENDS_COVER:
                return tr(
                    "Only {cards} can still beat your {card}: leading {worse} may use up that "
                    "cover, and then the {card} has to win."
                )
            case Clue.EXIT if fact.card == self.why.worse:
                return tr(
                    "Play {better} first, and keep the {card} to give the lead away: the other "
                    "way round, you may be stuck on lead."
                )
            case Clue.EXIT if view.trick.cards and view.trick.taker in view.rules.side(view.seat):
                return tr(
                    "With {better} the lead is yours and not your partner's, and you can give it "
                    "away with the {card}."
                )
            case Clue.EXIT:
                return tr("After {better}, you can still give the lead away with the {card}.")
            case Clue.NOT_LOW:
                return tr("The {card} could take the trick: the others have {cards} to duck it with.")
            case Clue.LOW if fact.card == self.why.worse:
                return tr("The {card} can wait: it is low, and should lose a later trick.")
            case Clue.LOW if n:
                return tr("The {card} should lose: the others have only {cards} below it.")
            case Clue.LOW:
                return tr("The {card} should lose: whoever follows suit must beat it.")
            case Clue.BEATABLE:
                return tr("The {card} has a fair chance of losing, with {cards} out above it.")
            case Clue.LAST_COVER:
                return tr(
                    "With {cards} out above it, the {card} can still be beaten; once that cover "
                    "has gone, it wins tricks."
                )
            case Clue.IF_KEPT if self.why.better in self.view.terms.stakes:
                return tr("If you keep {better}, you may have to take it yourself later.")
            case Clue.IF_KEPT if fact.card and fact.suit is None:
                return tr(
                    "If you keep {better}, it may win a trick later, when someone can discard {danger} on it."
                )
            case Clue.IF_KEPT if fact.card in self.view.terms.stakes:
                return tr("If you keep {better}, it may catch the {card} later.")
            case Clue.IF_KEPT if fact.card:
                return tr("If you keep {better}, it may win a whole trick of diamonds later.")
            case Clue.IF_KEPT:
                return tr("If you keep {better}, it may win a later trick that you would rather lose.")
            case Clue.WAY_OUT if held[1:2] == [fact.card] and self.why.better not in held:
                return tr(
                    "Save the {card} and the {lowest}, to lose later tricks with.", lowest=named(held[0])
                )
            case Clue.WAY_OUT if n:
                return tr("Save the {card} to lose a later trick: only {cards} can get under it.")
            case Clue.WAY_OUT:
                return tr("Save the {card} to lose a later trick: nobody can get under it.")
            case Clue.NO_EXIT if fact.card:
                return tr("Winning leaves you on lead, and you may end up taking the {card}.")
            case Clue.NO_EXIT:
                return tr("Winning leaves you on lead, and you are short of safe leads.")
            case Clue.GUARDED if fact.card == self.why.worse:
                return tr("Your {card} can wait: it has {cards} to hide behind, more than {better} has.")
            case Clue.GUARDED:
                return tr("Your {card} is guarded by {cards} of its suit.")
            case Clue.EXPOSED if n:
                return tr(
                    "Your {card} is guarded by only {cards}, and may have to take a trick when "
                    "its suit is led."
                )
            case Clue.EXPOSED:
                return tr("Your {card} has no lower card to hide behind when its suit is led.")
            case Clue.SPENDS_GUARD if n == 1 and fact.card not in self.view.terms.stakes:
                return tr(
                    "Without {worse}, your lowest card in {suit} is the {card}, which may have to "
                    "take a later trick."
                )
            case Clue.SPENDS_GUARD if n == 1:
                return tr("Without {worse}, your {card} has nothing to hide behind when its suit is led.")
            case Clue.SPENDS_GUARD:
                return tr("Playing {worse} would spend one of only {cards} that guard your {card}.")
            case Clue.DEAD_SUIT:
                return tr("The {card} can wait: nobody else can lead its suit.")
            case Clue.SAFER_KEPT:
                return tr("The {card} is safer to keep: fewer cards can get under it than under {better}.")
            case Clue.SHORT_SUIT if not n:
                return tr("You have no {any}, so you can throw the {card} as soon as they are led.")
            case Clue.SHORT_SUIT if fact.card:
                return tr("You have only {cards} in {suit}: once you are out, you can throw your {card}.")
            case Clue.SHORT_SUIT:
                return tr(
                    "You have only {cards} in {suit}: once you are out, each round of that suit "
                    "lets you throw a dangerous card."
                )
            case Clue.SHELTERED:
                return tr(
                    "Hearts cannot be led until late, so you have time to empty a suit and discard on it."
                )
            case Clue.SECOND_DOUBLE:
                return tr("The {card} is worth doubling too, for another {price}.")
            case Clue.STAKE if isinstance(self.why.worse, Double):
                return tr("If it comes back to you doubled, it can cost you {price} more.")
            case Clue.STAKE:
                return tr("If an opponent takes the doubled {card}, you gain {price}.")
        return ""

    def of_the_rows(self) -> str:
        fact, tr = self.fact, self.filled
        worse = fact.card == self.why.worse
        match fact.code:
            case Clue.OWN_BEHIND:
                return tr(
                    "Your {card} is stuck behind {better}, and the others must still lay {cards} in between."
                )
            case Clue.TWO_BEHIND:
                return tr("{player} holds the 2 of {suit}, and cannot go out until you lay the {card}.")
            case Clue.NEARLY_OUT:
                return tr(
                    "A count of blocked cards does not settle it: ask which row {player} is "
                    "waiting on, with only {cards} left."
                )
            case Clue.OPENS_NOTHING if worse:
                return tr("The {card} opens nothing for the others, so save it for when you are stuck.")
            case Clue.OPENS_NOTHING if fact.card != self.why.better:
                return tr(
                    "Save the {card} as a free move, for a turn when you would otherwise have to lay {worse}."
                )
            case Clue.OPENS_NOTHING:
                return tr("The {card} opens nothing for the others.")
            case Clue.OPENS if (
                worse and fact.card and set(self.view.hand).isdisjoint(cards_behind(fact.card))
            ):
                return tr("None of your cards waits behind the {card}, and it blocks {cards} in other hands.")
            case Clue.OPENS if worse:
                return tr("While you keep the {card}, it blocks {cards} in other hands.")
            case Clue.OPENS if fact.seat is None:
                return tr("Laying the {card} gives away less: the others have only {cards} behind it.")
            case Clue.OPENS:
                return tr("The {card} blocks {cards}, and {player} may be waiting there.")
        return tr("Naming {better} with this hand gets you a new one.")

    def of_the_hand(self) -> str:
        fact, n, tr = self.fact, self.n, self.filled
        match fact.code:
            case Clue.GUARDED:
                return tr("your {card} is guarded by {cards}")
            case Clue.EXPOSED if n:
                return tr("your {card} is guarded by only {cards}")
            case Clue.EXPOSED:
                return tr("your {card} has no low card to guard it")
            case Clue.SHORT_SUIT if n:
                return tr("with only {cards} in {suit} you may soon throw your {card}")
            case Clue.SHORT_SUIT:
                return tr("with no {any} you can throw your {card} as soon as they are led")
            case Clue.FAR_OFF:
                return tr("your {card} would wait for {cards} from other hands")
            case Clue.TOP_HEARTS if n:
                return tr("your ace of hearts may catch the king")
            case Clue.TOP_HEARTS:
                return tr("you hold neither the king nor the ace of hearts")
        kind = {
            Clue.JACKS: tr("jacks"),
            Clue.LOW_CARDS: tr("cards below the seven"),
            Clue.HIGH_CARDS: tr("cards above the ten"),
            Clue.TOP_CARDS: tr("aces and kings"),
            Clue.NEAR_CARDS: tr("cards from nine to king"),
            Clue.FAR_CARDS: tr("twos, threes and fours"),
            Clue.HIGH_DIAMONDS: tr("high diamonds"),
            Clue.LOW_DIAMONDS: tr("low diamonds"),
        }[fact.code]
        if not n:
            return tr("you have no {kind}", kind=kind)
        if n < (fact.usual or 0):
            return tr_count("you have only {n} of the {kind}", "you have only {n} {kind}", n, kind=kind)
        return tr_count(
            "you have {n} of the {kind}", "you have {n} {kind} (more than most hands)", n, kind=kind
        )
