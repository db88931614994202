"""What the seat can see, and what follows from it, in words."""

from collections.abc import Callable
from itertools import groupby

from trix.coach.sight import guards
from trix.coach.why import Clue, Fact, Why
from trix.game.actions import Double
from trix.game.cards import QUEEN, TWO, Card, Suit, of_suit
from trix.game.contracts import Contract
from trix.game.rows import cards_behind
from trix.game.rules import SEATS, OwnDouble, partner
from trix.game.view import View
from ui.language.cards import contract_name, rank_name, suit_name, the_suit
from ui.language.coach.phrases import capitalised, cards, named, player, the_action
from ui.language.i18n import tr, tr_about, tr_in, tr_you
from ui.language.people import Seating

_COUNT_ABOVE = {Clue.HIGH, Clue.BEATABLE, Clue.LAST_COVER, Clue.MUST_LOSE, Clue.PARTNER_MAY_WIN}
_COUNT_BELOW = (Clue.LOW, Clue.NOT_LOW, Clue.WAY_OUT, Clue.UNDER)


def facts_text(why: Why, view: View, seating: Seating) -> str:
    words = [_Words(fact, why, view, seating) for fact in why.facts]
    sentences = []
    for (contract, good, conceded), group in groupby(words, _Words.bearing):
        if contract is None:
            sentences += [each.sentence() for each in group]
            continue
        first, *more = (each.of_the_hand() for each in group)
        reason = tr("{first}; and {second}", first=first, second=more[0]) if more else first
        parts = {"contract": contract_name(contract), "reason": reason}
        waits = tr("{contract} should wait: {reason}.", **parts)
        suits = tr("In favour of {contract}: {reason}.", **parts)
        risk = tr("{contract} has a risk too, but a smaller one: {reason}.", **parts)
        sentences.append(risk if conceded else suits if good else waits)
    return " ".join(map(capitalised, sentences))


def _plain(tr: Callable[[str], str]) -> dict[Clue, str]:
    """The usual sentence of each clue. ``_Words`` has those that depend on the position."""
    return {
        Clue.WINNING: tr("{player}'s {card} is winning so far."),
        Clue.OVERTAKES: tr("{player}'s {card} is winning: {worse} goes over it, and {better} stays under."),
        Clue.OURS_ANYWAY: tr("You would take this trick even with {worse}."),
        Clue.DEAR_TRICK: tr("This trick would cost you at least {price}."),
        Clue.SAFE_TRICK: tr("This trick is free: nobody after you has a costly card to add."),
        Clue.MAY_LOAD: tr("Someone after you could throw {danger} on {worse}."),
        Clue.CHEAPER: tr("Even if {better} takes the trick, it should be a cheaper one."),
        Clue.PARTNER_MAY_WIN: tr(
            "Only {cards} can beat the {card}, so it may leave the trick with you or with {player}."
        ),
        Clue.MAY_COVER: tr("{player} has yet to play, and may have to take it."),
        Clue.PAYS: tr("Your {card} would cost {player} {price}, and could no longer come back to you."),
        Clue.VOID: tr("{player} has no {any} left, and so can only discard on {better}."),
        Clue.RUNNING_OUT: tr("With only {cards} out in {suit}, someone may throw {danger} on {worse}."),
        Clue.FRESH_SUIT: tr("With {cards} still out in {suit}, a discard is less likely now than later."),
        Clue.MAY_FALL: tr("The {card} is still out, and can be dropped under {worse}."),
        Clue.CATCHES: tr("The {card} is still out: if you keep {better}, it may catch it later."),
        Clue.CANNOT_CATCH: tr("{better} has no such card to catch in its suit, even if it takes the trick."),
        Clue.HUNTED: tr("{better} cannot catch the {card}, and may draw it before it is thrown on you."),
        Clue.PARTNER_HOLDS: tr(
            "{player} holds the doubled {card}: leading {worse} draws one of its guards, or brings it down"
            " at your team's cost."
        ),
        Clue.DOUBLER_PLAYED: tr("{player} has already played, so the {card} cannot fall on this trick."),
        Clue.MUST_LOSE: tr("An opponent must beat the {card}, with {cards} out above it and nothing below."),
        Clue.FORGIVING: tr("In {better} a low card is a help and not a burden, since it ducks a trick."),
        Clue.KEEPS_WELL: tr("For {worse} this hand is nothing special, so it can wait for a better one."),
        Clue.WORTH_PAYING: tr(
            "{better} can still be beaten now. If it is not, it adds {price} to your trick, but it would "
            "probably do that later too."
        ),
        Clue.PAYS_NOW: tr("Taking this trick costs {price} already, but on average ducking costs more."),
        Clue.RISKS_CATCH: tr("{better} may catch the {card}, but keeping it would only put that risk off."),
        Clue.OUT_OF_REACH: tr("With {better} the trick is cheaper: the {card} stays in your hand."),
        Clue.UNDER: tr("The {card} is likelier to lose: the others have only {cards} below it."),
        Clue.LOWEST: tr("The {card} is your lowest in {suit}, and your best chance of ducking there later."),
        Clue.KEEPS_LOWER: tr("After {better}, you still have the {card} to duck with in that suit."),
        Clue.HIGH: tr("Nobody else can beat the {card}, so it would take the trick."),
        Clue.WINS_ANYWAY: tr("Your {card} is likely to win whenever you play it."),
        Clue.NEED_NOT_WIN: tr("The {card} stands to win if you lead it, but may never win if you keep it."),
        Clue.EXIT: tr("After {better}, you can still give the lead away with the {card}."),
        Clue.NOT_LOW: tr("The {card} could take the trick: the others have {cards} to duck it with."),
        Clue.LOW: tr("The {card} should lose: whoever follows suit must beat it."),
        Clue.BEATABLE: tr("The {card} has a fair chance of losing, with {cards} out above it."),
        Clue.LAST_COVER: tr("With {cards} out above it, the {card} can lose now; later it may have to win."),
        Clue.IF_KEPT: tr("If kept, {better} may win and leave you on lead: {cards} can duck under it."),
        Clue.WAY_OUT: tr("Save the {card} to lose a later trick: nobody can get under it."),
        Clue.NO_EXIT: tr("Winning leaves you on lead, and your next lead may have to win too."),
        Clue.GUARDED: tr("Your {card} is guarded by {cards} of its suit."),
        Clue.EXPOSED: tr("Your {card} has no lower card to hide behind when its suit is led."),
        Clue.SPENDS_GUARD: tr("Playing {worse} would spend one of only {cards} that guard your {card}."),
        Clue.EQUALS: tr("In {suit} your cards are equals, and any may win a trick: start emptying it."),
        Clue.DEAD_SUIT: tr("The {card} can wait: nobody else can lead its suit."),
        Clue.SAFER_KEPT: tr("The {card} is safer to keep: it has fewer cards below it than {better}."),
        Clue.SHORT_SUIT: tr("You have only {cards} in {suit}: once out, you can throw dangerous cards."),
        Clue.SHELTERED: tr("Hearts cannot be led until late, so you have time to make a discard."),
        Clue.SECOND_DOUBLE: tr("The {card} is worth doubling too, for another {price}."),
        Clue.STAKE: tr("If an opponent takes the doubled {card}, you gain {price}."),
        Clue.OWN_BEHIND: tr("Your {card} waits behind {better}, with {cards} of other hands in between."),
        Clue.TWO_BEHIND: tr("{player} holds the 2 of {suit}, and cannot go out until you lay the {card}."),
        Clue.NEARLY_OUT: tr(
            "No count decides it: guess which row {player} is waiting for, with only {cards} left, "
            "and hold it."
        ),
        Clue.LESS_URGENT: tr("The {card} helps {player}, who has {cards} and is further from going out."),
        Clue.OPENS_NOTHING: tr("The {card} opens nothing for the others."),
        Clue.OPENS: tr("The {card} blocks {cards}, and {player} may be waiting there."),
        Clue.THROWS_IN: tr("Naming {better} with this hand gets you a new one."),
    }


class _Words:
    def __init__(self, fact: Fact, why: Why, view: View, seating: Seating) -> None:
        self.fact, self.why, self.view, self.seating, self.n = fact, why, view, seating, fact.count or 0
        suit = (fact.card.suit if fact.card else Suit.CLUBS) if fact.suit is None else fact.suit
        *rest, last = [the_action(card) for card in fact.cards or ()] or [""]
        comma = tr_in("between cards", ", ")
        self.parts: dict[str, object] = {
            "card": named(fact.card),
            "player": player(fact.seat, view, seating),
            "partner": player(partner(view.seat), view, seating),
            "worse": the_action(why.worse),
            "better": the_action(why.better),
            "suit": the_suit(suit),
            "any": suit_name(suit),
            "cards": self.counted(),
            "all": tr("{first} and {second}", first=comma.join(rest), second=last) if rest else last,
            "ranks": comma.join(map(rank_name, fact.cards or ())),
            "price": self.n,
            "danger": self.danger(),
        }

    def filled(self, message: str, **more: object) -> str:
        """Translates a message with the fact's parts. Callers name it ``tr``, so that Babel finds theirs."""
        return tr(message, **self.parts | more)

    def sentence(self) -> str:
        special = self.of_the_trick() or self.of_the_others() or self.of_the_advice() or self.of_a_card()
        return special or self.of_the_rows() or _plain(self.filled)[self.fact.code]

    def bearing(self) -> tuple[Contract | None, bool, bool]:
        """The contract or the part in which the two differ, if it is the better, and if it is conceded."""
        worse, better, part = self.why.worse, self.why.better, self.fact.contract
        if not (isinstance(worse, Contract) and isinstance(better, Contract) and part):
            return None, False, False
        good, nested = part in better.parts, set(worse.parts) & set(better.parts)
        return part if nested else better if good else worse, good, bool(self.fact.conceded)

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

    def avoids_diamonds(self) -> bool:
        """The worse card leads diamonds where they count, and the better leads another suit."""
        worse, diamonds = self.why.worse, of_suit(self.view.hand, Suit.DIAMONDS)
        counts = Card.of(TWO, Suit.DIAMONDS) in self.view.terms.counted
        return counts and worse in diamonds and self.why.better not in diamonds

    def stranded(self) -> bool:
        """The worse card's suit has run out elsewhere, and the hand has several more of it to lead."""
        worse, view = self.why.worse, self.view
        if not isinstance(worse, Card):
            return False
        return len(of_suit(view.hand, worse.suit)) > 2 and not of_suit(view.outstanding, worse.suit)

    def of_the_trick(self) -> str:
        fact, view, n, tr = self.fact, self.view, self.n, self.filled
        last = len(view.trick.cards) == len(SEATS) - 1
        top = view.trick.top if view.trick.cards and not last else None
        unsettled = top and any(card > top for card in of_suit(view.outstanding, top.suit))
        theirs = fact.seat not in view.rules.side(view.seat)
        match fact.code:
            case Clue.WINNING if last:
                return tr("{player}'s {card} is taking this trick.")
            case Clue.BOTH_DUCK if view.trick.cards and self.not_the_highest():
                return tr("Several cards duck {player}'s {card}: what matters is to save {worse}.")
            case Clue.BOTH_DUCK:
                return tr_you(
                    "You can be rid of {better} under {player}'s {card}, and keep {worse} to duck with "
                    "later.",
                    **self.parts,
                )
            case Clue.OURS_ANYWAY if top and view.trick.taker in view.rules.side(view.seat):
                return tr("{partner} is winning, so this trick is probably your team's anyway.")
            case Clue.OURS_ANYWAY if not last:
                return tr("Opponents duck if they can, so even {worse} is likely to take this trick.")
            case Clue.OURS_ANYWAY if view.trick.taker in view.rules.side(view.seat):
                return tr("{partner} is winning, so this trick is your team's whatever you play.")
            case Clue.DEAR_TRICK if not view.trick.cards:
                return tr("A trick won with {worse} would cost you at least {price}.")
            case Clue.MAY_COVER if top and min(of_suit(view.outstanding, top.suit), default=top) > top:
                return tr("{player} has yet to play, and cannot follow suit without overtaking.")
            case Clue.DEAR_TRICK if last:
                return tr("This trick would cost you {price}.")
            case Clue.SAFE_TRICK if fact.card:
                return tr("With {better} the trick costs nothing, even if you take it.")
            case Clue.SAFE_TRICK if n:
                return tr("This trick costs {price}, and nothing costly can be added to it.")
            case Clue.SAFE_TRICK if last:
                return tr_you("You play last, and this trick costs nothing.")
            case Clue.MAY_LOAD if fact.seat is not None:
                return tr("{player} could throw the doubled {card} on {worse}.")
            case Clue.PAYS if fact.seat == view.seat and view.rules.partnership:
                return tr("Taking the {card} would cost your team {price}.")
            case Clue.PAYS if fact.seat is None or fact.seat == view.seat:
                return tr("Taking the {card} would cost you {price}.")
            case Clue.PAYS if unsettled and theirs and fact.gain:
                return tr("If an opponent takes the doubled {card}, you gain {price}.", price=fact.gain)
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
            case Clue.PAYS if not theirs and view.trick.cards and view.trick.taker != fact.seat:
                return tr("{partner} may yet take this trick, and the {card} would then cost you {price}.")
            case Clue.PAYS if not theirs:
                return tr("On {partner}'s trick the {card} would cost your own team {price}.")
            case Clue.OWN_LEAD:
                return tr(
                    "Your doubled {card} costs you {price} if you lead it and take it, but {twice} in "
                    "another's trick.",
                    twice=2 * n,
                )
        return ""

    def of_the_others(self) -> str:
        fact, view, n, tr = self.fact, self.view, self.n, self.filled
        shown, better, suit = fact.seat is not None, self.why.better, fact.card.suit if fact.card else None
        others = set(SEATS) - set(view.rules.side(view.seat))
        match fact.code:
            case Clue.PARTNER_MAY_WIN if suit is not None and all(
                suit in view.voids[seat] for seat in others
            ):
                return tr("Neither opponent has any {any} left, so leading the {card} wins it for your team.")
            case Clue.PARTNER_MAY_WIN if suit is not None and n == len(of_suit(view.outstanding, suit)):
                return tr("Someone must beat the {card}: with only {cards} out, it may well be {player}.")
            case Clue.VOID if fact.card:
                return tr("{player} has no {any} left, and could throw {danger} on {worse}.")
            case Clue.VOID if fact.seat in others:
                return tr("{player} has no {any} left, and so cannot take the trick from {worse}.")
            case Clue.RUNNING_OUT if not n:
                return tr("Nobody else has any {any} left, so {worse} wins whatever is thrown on it.")
            case Clue.MAY_FALL if shown:
                return tr("{player} plays after you, and can drop the doubled {card} under {worse}.")
            case Clue.CATCHES if shown:
                return tr("If you keep {better}, {player} may later drop the doubled {card} under it.")
            case Clue.CANNOT_CATCH if fact.card and better in of_suit(self.view.hand, fact.card.suit):
                return tr("Unlike a higher card, {better} cannot catch the {card}.")
            case Clue.HUNTED if shown:
                return tr("{player} holds the doubled {card}: {better} cannot catch it, but may draw it.")
        return ""

    def of_the_advice(self) -> str:
        """What the better card does, why it is not another of its suit, and what it risks."""
        fact, tr, better, trick = self.fact, self.filled, self.why.better, self.view.trick
        out = of_suit(self.view.outstanding, better.suit) if isinstance(better, Card) else []
        ours = Fact(Clue.OURS_ANYWAY) in self.why.facts or fact.seat != self.view.seat
        settled = ours or len(trick.cards) == len(SEATS) - 1
        sure = isinstance(better, Card) and max(out, default=better) <= better
        match fact.code:
            case Clue.FORGIVING if better is Contract.TRIX:
                return tr("In Trix no card is charged for, so a suit that would win tricks does no harm.")
            case Clue.FORGIVING if better is Contract.LTOOSH:
                return tr("In Ltoosh no card costs extra, so one bad trick cannot ruin the deal.")
            case Clue.FORGIVING if better is Contract.KING:
                return tr("In King of Hearts only one trick costs, so you can win the others for free.")
            case Clue.FORGIVING if better is Contract.QUEENS and self.why.worse is Contract.KING:
                return tr("In Queens one unlucky trick usually costs 25, where the king costs 75.")
            case Clue.FORGIVING if better is Contract.QUEENS:
                return tr("In Queens only four cards cost, so most of the tricks that you win are free.")
            case Clue.FORGIVING if better is Contract.DIAMONDS:
                return tr("In Diamonds only one suit costs, so high cards in the other three hurt less.")
            case Clue.LAST_COVER if fact.conceded:
                return tr("{cards} can still beat the {card}, so play it before that chance has gone.")
            case Clue.DEAD_SUIT if fact.card == better:
                return tr("Nobody else has {any}, so the {card} can neither duck nor give the lead away.")
            case Clue.SHORT_SUIT if trick.cards and not fact.card:
                return tr(
                    "You have only {cards} in {suit}: emptying it gives you one more suit to discard on."
                )
            case Clue.KEEPS_WELL if self.n:
                return tr("This hand would do for {worse} too, but it suits {better} even more.")
            case Clue.CHEAPER if self.avoids_diamonds():
                return tr("Even if {better} wins, the others do not have to put diamonds in its trick.")
            case Clue.CHEAPER if fact.suit is not None and sure:
                return tr("{better} will win, but more of its suit is out, so a discard is less likely.")
            case Clue.BEATABLE if isinstance(better, Card) and min(out, default=better) > better:
                return tr("Whoever follows suit must beat the {card}, and that may be an opponent.")
            case Clue.CHEAPER if fact.suit is not None:
                return tr("{better} may win too, but more of its suit is out, so a discard is less likely.")
            case Clue.CHEAPER if sure:
                return tr("{better} will win too, but its trick should cost less.")
            case Clue.WINS_ANYWAY if sure:
                return tr("Your {card} will win now, but it would also win any later trick in its suit.")
            case Clue.IF_KEPT if sure and fact.card and fact.suit is None:
                return tr("Nobody can beat {better}: if you keep it, {danger} may be thrown on its trick.")
            case Clue.IF_KEPT if sure and not fact.card:
                return tr("Nobody can beat {better}: if you keep it, it will win when you follow with it.")
            case Clue.WORTH_PAYING if sure:
                return tr(
                    "Nobody can beat {better}, so it would win a later trick in its suit: pay {price} for "
                    "it now, before more is thrown on it."
                )
            case Clue.WORTH_PAYING if trick.cards and settled:
                return tr("{better} may cost {price} here, but keeping it would be no cheaper.")
            case Clue.RISKS_CATCH if trick.cards and fact.seat is None:
                return tr("Only those after you can drop the {card} under {better} now; later, anyone can.")
        return ""

    def of_a_card(self) -> str:
        fact, view, n, tr = self.fact, self.view, self.n, self.filled
        held, better = sorted(of_suit(view.hand, fact.card.suit)) if fact.card else [], self.why.better
        free = view.rules.own_double is OwnDouble.PLAIN
        match fact.code:
            case Clue.HIGH if n:
                return tr("Only {cards} can beat the {card}, so it may well take the trick.")
            case Clue.NEED_NOT_WIN if view.trick.cards:
                return tr("The {card} is less likely than {better} to win a later trick, so it can wait.")
            case Clue.EXIT if fact.card == self.why.worse:
                return tr("Play {better} first, and keep the {card} to get off lead afterwards.")
            case Clue.EXIT if view.trick.cards and view.trick.taker in view.rules.side(view.seat):
                return tr("{better} takes the lead from {partner}, and the {card} can give it away.")
            case Clue.LOW if fact.card == self.why.worse and not n:
                return tr("The {card} can wait: when its suit is led, whoever follows must beat it.")
            case Clue.LOW if fact.card == self.why.worse:
                return tr("The {card} can wait: the others can hardly duck under it later.")
            case Clue.LOW if n:
                return tr("The {card} should lose: the others have only {cards} below it.")
            case Clue.IF_KEPT if self.why.better in self.view.terms.stakes:
                return tr("If you keep {better}, you may have to take it yourself later.")
            case Clue.IF_KEPT if fact.card and fact.suit is None:
                return tr("If you keep {better}, it may win a later trick with {danger} thrown on it.")
            case Clue.IF_KEPT if fact.card in self.view.terms.stakes:
                return tr("If you keep {better}, it may catch the {card} later.")
            case Clue.IF_KEPT if fact.card:
                return tr("If you keep {better}, it may win a trick with diamonds in it later.")
            case Clue.WAY_OUT if held[1:2] == [fact.card] and self.why.better != held[0]:
                return tr("Save the {card} and the {lowest} to lose later tricks.", lowest=named(held[0]))
            case Clue.WAY_OUT if n:
                return tr("Save the {card} to lose a later trick: only {cards} can get under it.")
            case Clue.NO_EXIT if self.stranded():
                return tr("Winning leaves you on lead in a suit that only you hold, so it keeps on winning.")
            case Clue.NO_EXIT if fact.cards and fact.card:
                return tr("If you win, getting off lead may cost you {all}, which guards your {card}.")
            case Clue.NO_EXIT if fact.cards:
                return tr("If you win, getting off lead may cost you {all}, which you need for ducking.")
            case Clue.NOT_LOW if any(each.code is Clue.LAST_COVER for each in self.why.facts):
                return tr("The {card} is likelier to win this trick, since more cards can duck it.")
            case Clue.NO_EXIT if fact.card and fact.card not in view.hand:
                return tr("Winning leaves you on lead, and your high cards may then catch the {card}.")
            case Clue.NO_EXIT if fact.card:
                return tr("Winning leaves you on lead, and you may end up taking the {card}.")
            case Clue.GUARDED if isinstance(better, Card) and not guards(view, better):
                return tr("Your {card} can wait: it has {cards} to guard it, and {better} has none.")
            case Clue.GUARDED if isinstance(better, Card) and fact.card != better:
                return tr("Your {card} can wait: it has {cards} to guard it, and {better} has fewer.")
            case Clue.EXPOSED if n:
                return tr("Your {card} has only {cards} to guard it, and may have to take a later trick.")
            case Clue.SPENDS_GUARD if n == 1 and fact.card not in self.view.terms.stakes:
                return tr("Without {worse}, the {card} is your lowest of that suit, and may have to win.")
            case Clue.SPENDS_GUARD if n == 1:
                return tr("Without {worse}, your {card} has nothing to hide behind when its suit is led.")
            case Clue.SHORT_SUIT if not n:
                return tr("You have no {any}, so you can throw the {card} as soon as they are led.")
            case Clue.SHORT_SUIT if fact.card:
                return tr("You have only {cards} in {suit}: once you are out, you can throw your {card}.")
            case Clue.STAKE if isinstance(self.why.worse, Double) and free:
                return tr("Doubling shows the others where the {card} is, and which suit to lead at you.")
            case Clue.STAKE if isinstance(self.why.worse, Double):
                return tr("If it comes back to you doubled, it can cost you {price} more.")
            case Clue.STAKE if free:
                return tr("Doubling can gain you {price}, and adds nothing if you take the {card} yourself.")
            case Clue.STAKE if self.why.facts[0] == fact:
                return tr("Though poorly guarded, the {card} goes to an opponent often enough to pay.")
        return ""

    def of_the_rows(self) -> str:
        fact, tr = self.fact, self.filled
        worse = fact.card == self.why.worse
        match fact.code:
            case Clue.NEARLY_OUT if self.why.facts[0] != fact:
                return tr("With only {cards} left, no opponent is nearer to going out than {player}.")
            case Clue.OPENS_NOTHING if worse:
                return tr("The {card} opens nothing, so it can wait, and fill a turn when you are stuck.")
            case Clue.TWO_BEHIND if worse and fact.seat in self.view.rules.side(self.view.seat):
                return tr("Holding the {card} delays {player} too, but costs the opponents more.")
            case Clue.OPENS if worse and self.why.facts[0].seat is not None:
                return tr("The {card} frees only {cards}, so it is less likely to help.")
            case Clue.OPENS if (
                worse and fact.card and set(self.view.hand).isdisjoint(cards_behind(fact.card))
            ):
                return tr("None of your cards waits behind the {card}, and it blocks {cards} in other hands.")
            case Clue.OPENS if worse:
                return tr("While you keep the {card}, it blocks {cards} in other hands.")
            case Clue.OPENS if fact.seat is None:
                return tr("Laying the {card} gives away less: the others have only {cards} behind it.")
        return ""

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
            case Clue.JACKS if n:
                return tr("you hold {n} jacks, and so decide when those rows open", n=n)
            case Clue.JACKS:
                return tr("with no jack, you must wait for the others to open every row")
            case Clue.FAR_CARDS:
                return tr("{all} would come down late, so far from the jack")
            case Clue.NEAR_CARDS:
                return tr("twos and threes come down last, and you have nothing lower than {all}")
            case Clue.TOP_CARDS if not fact.cards:
                return tr("you have no ace or king to win tricks with")
            case Clue.TOP_CARDS if fact.contract is Contract.QUEENS:
                return tr("{all} are likely to win tricks, and queens may fall on them")
            case Clue.TOP_CARDS:
                return tr("{all} are likely to win tricks")
            case Clue.LOW_SUIT if fact.cards:
                return tr("in {suit} ({ranks}) you are low enough to duck")
            case Clue.LOW_SUIT:
                return tr("with no {any} you can throw a dangerous card whenever they are led")
            case Clue.HIGH_SUIT if fact.contract in (Contract.LTOOSH, Contract.DIAMONDS):
                return tr("in {suit} ({ranks}) you cannot duck for long, and may have to take tricks")
            case Clue.HIGH_SUIT:
                return tr("in {suit} ({ranks}) you cannot duck for long, and may win a costly card")
            case Clue.TOP_HEARTS if n:
                return tr("your ace of hearts may catch the king")
        return tr("you hold neither the king nor the ace of hearts")
