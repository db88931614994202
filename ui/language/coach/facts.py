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
from ui.language.i18n import listed, tr, tr_about, tr_count, tr_in, tr_you
from ui.language.people import Seating

_COUNT_ABOVE = (Clue.HIGH, Clue.BEATABLE, Clue.CAN_LOSE, Clue.LAST_COVER, Clue.MUST_LOSE)
_COUNT_BELOW = (Clue.LOW, Clue.NOT_LOW, Clue.WAY_OUT, Clue.WINS_ANYWAY, Clue.FEWER_DUCKS)


def facts_text(why: Why, view: View, seating: Seating) -> str:
    words = [_Words(fact, why, view, seating) for fact in why.facts]
    sentences = []
    for (contract, good, drawback), group in groupby(
        (each for each in words if each.fact.contract), _Words.bearing
    ):
        parts = {
            "contract": contract_name(contract),
            "reason": listed([each.of_the_hand() for each in group]),
        }
        suits, waits = (
            tr("This hand suits {contract}: {reason}.", **parts),
            tr("{contract} should wait: {reason}.", **parts),
        )
        weak = tr("{contract} is not ideal, since {reason}, but it is the better fit.", **parts)
        sentences.append(weak if drawback else suits if good else waits)
    sentences += [each.sentence() for each in words if each.fact.contract is None]
    return " ".join(map(capitalised, sentences))


class _Words:
    def __init__(self, fact: Fact, why: Why, view: View, seating: Seating) -> None:
        self.fact, self.why, self.view, self.seating, self.n = fact, why, view, seating, fact.count or 0
        suit = (fact.card.suit if fact.card else Suit.CLUBS) if fact.suit is None else fact.suit
        self.parts = {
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

    def sentence(self) -> str:
        return (
            self.of_the_trick()
            or self.of_the_others()
            or self.of_the_advice()
            or self.of_a_card()
            or self.of_the_rows()
        )

    def bearing(self) -> tuple[Contract, bool, bool | None]:
        """The contract, or the part in which the two differ; if it is the better; if this is its drawback."""
        worse, better, part = self.why.worse, self.why.better, self.fact.contract
        assert isinstance(worse, Contract) and isinstance(better, Contract) and part
        good = part in better.parts
        return (
            part if set(worse.parts) & set(better.parts) else better if good else worse,
            good,
            self.fact.drawback,
        )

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

    def in_a_fuller_suit(self) -> bool:
        """The better card's suit is plentiful, and the worse card's is running out."""
        worse, better = self.why.worse, self.why.better
        assert isinstance(worse, Card) and isinstance(better, Card)
        few, many = (len(of_suit(self.view.outstanding, card.suit)) for card in (worse, better))
        return few < len(SEATS) < many and not any(better.suit in void for void in self.view.voids)

    def of_the_trick(self) -> str:
        fact, view, n, parts = self.fact, self.view, self.n, self.parts
        last = len(view.trick.cards) == len(SEATS) - 1
        top = view.trick.top if view.trick.cards and not last else None
        unsettled = top and any(card > top for card in of_suit(view.outstanding, top.suit))
        theirs = fact.seat not in view.rules.side(view.seat)
        match fact.code:
            case Clue.WINNING if last:
                return tr("{player}'s {card} is taking this trick.", **parts)
            case Clue.WINNING:
                return tr("{player}'s {card} is winning so far.", **parts)
            case Clue.OVERTAKES:
                return tr(
                    "{player}'s {card} is winning: {worse} goes over it, and {better} stays under.", **parts
                )
            case Clue.BOTH_DUCK:
                return tr_you(
                    "You can be rid of {better} under {player}'s {card}, and "
                    "keep {worse} to duck with later.",
                    **parts,
                )
            case Clue.OURS_ANYWAY if not last and view.rules.partnership:
                return tr("This trick will almost surely be your team's, even with {worse}.", **parts)
            case Clue.OURS_ANYWAY if not last:
                return tr("This trick will almost surely be yours, even with {worse}.", **parts)
            case Clue.OURS_ANYWAY if view.trick.taker in view.rules.side(view.seat):
                return tr("Your partner is winning, so this trick is your team's whatever you play.")
            case Clue.OURS_ANYWAY:
                return tr("You would take this trick even with {worse}.", **parts)
            case Clue.DEAR_TRICK if last:
                return tr("This trick would cost you {price}.", **parts)
            case Clue.DEAR_TRICK:
                return tr("This trick would cost you at least {price}.", **parts)
            case Clue.SAFE_TRICK if n:
                return tr("This trick costs {price}, and nothing costly can be added to it.", **parts)
            case Clue.SAFE_TRICK if last:
                return tr_you("You play last, and this trick costs nothing.")
            case Clue.SAFE_TRICK:
                return tr("This trick is free: nobody after you has a costly card to add.")
            case Clue.MAY_LOAD if fact.seat is not None:
                return tr("{player} holds the doubled {card}, which may land on this trick.", **parts)
            case Clue.MAY_LOAD:
                return tr("Someone after you may yet add {danger} to it.", **parts)
            case Clue.DIAMOND_TRICK:
                return tr("A trick of diamonds is a dear one to win.")
            case Clue.COSTS_NOTHING:
                return tr("With {better} the trick costs nothing, even if you take it.", **parts)
            case Clue.CHEAPER if self.in_a_fuller_suit():
                return tr(
                    "{better} may take the trick too, but the others can follow suit, "
                    "so it should cost less.",
                    **parts,
                )
            case Clue.CHEAPER if last or fact.count == 0:
                return tr("With {better} you take the trick too, but a cheaper one.", **parts)
            case Clue.CHEAPER:
                return tr("With {better} you may take the trick too, but a cheaper one.", **parts)
            case Clue.MAY_COVER:
                return tr("{player} has yet to play, and may have to take it.", **parts)
            case Clue.PAYS if fact.seat == view.seat and view.rules.partnership:
                return tr("Taking the {card} would cost your team {price}.", **parts)
            case Clue.PAYS if fact.seat is None or fact.seat == view.seat:
                return tr("Taking the {card} would cost you {price}.", **parts)
            case Clue.PAYS if unsettled and theirs and fact.gain:
                return tr(
                    "If an opponent takes the doubled {card}, you gain {price}.",
                    **parts | {"price": fact.gain},
                )
            case Clue.PAYS if unsettled and theirs:
                return tr("Your {card} would go to whoever takes this trick, at a cost of {price}.", **parts)
            case Clue.PAYS if fact.gain and fact.seat is not None:
                gender = self.seating.gender(fact.seat)
                return tr_about(
                    gender,
                    "For your doubled {card} {player} pays {price}, and you gain {gain}.",
                    gain=fact.gain,
                    **parts,
                )
            case Clue.PAYS if not theirs:
                return tr("The {card} would cost your own team {price}.", **parts)
            case Clue.PAYS:
                return tr(
                    "Your {card} would cost {player} {price}, and could no longer come back to you.", **parts
                )
            case Clue.OWN_LEAD:
                return tr(
                    "Your doubled {card} costs you {price} if you lead it and take "
                    "it, but {twice} in another's trick.",
                    twice=2 * n,
                    **parts,
                )
        return ""

    def of_the_others(self) -> str:
        fact, n, parts = self.fact, self.n, self.parts
        shown = fact.seat is not None
        match fact.code:
            case Clue.VOID if fact.card:
                return tr("{player} has no {any} left, and could throw {danger} on {worse}.", **parts)
            case Clue.VOID if fact.seat not in self.view.rules.side(self.view.seat):
                return tr("{player} has no {any} left, which leaves fewer players to beat {worse}.", **parts)
            case Clue.VOID:
                return tr(
                    "{player} has no {any} left, so cannot take this trick and can shed a bad card.", **parts
                )
            case Clue.ONLY_PARTNER:
                return tr(
                    "Both opponents are out of {suit}: if you lead {worse}, your own team takes the trick.",
                    **parts,
                )
            case Clue.RUNNING_OUT if not n and set(self.view.outstanding).isdisjoint(self.view.terms.counted):
                return tr("Nobody else has any {any} left, so {worse} would take the trick.", **parts)
            case Clue.RUNNING_OUT if not n:
                return tr(
                    "Nobody else has any {any} left: {worse} would take the "
                    "trick, and everyone could discard on it.",
                    **parts,
                )
            case Clue.RUNNING_OUT if n + len(self.view.trick.cards) < len(SEATS) - 1:
                return tr(
                    "The others have only {cards} left in {suit}, so someone must "
                    "discard, and may throw {danger} on {worse}.",
                    **parts,
                )
            case Clue.RUNNING_OUT:
                return tr(
                    "The others have only {cards} left in {suit}, so someone may "
                    "be out of them and throw {danger} on {worse}.",
                    **parts,
                )
            case Clue.FRESH_SUIT:
                return tr(
                    "The others still hold {cards} in {suit}, so a discard is less likely now than later.",
                    **parts,
                )
            case Clue.MAY_FALL if shown:
                return tr("{player} plays after you, and can drop the doubled {card} under {worse}.", **parts)
            case Clue.MAY_FALL:
                return tr("The {card} is still out, and can be dropped under {worse}.", **parts)
            case Clue.CATCHES if shown:
                return tr(
                    "If you keep {better}, {player} may later drop the doubled {card} under it.", **parts
                )
            case Clue.CATCHES:
                return tr("The {card} is still out: if you keep {better}, it may catch it later.", **parts)
            case Clue.HUNTED if shown:
                return tr(
                    "{player} holds the doubled {card}: {better} cannot catch it, and helps to force it out.",
                    **parts,
                )
            case Clue.HUNTED:
                return tr(
                    "The {card} is still out: {better} cannot catch it, "
                    "and helps to force it out before it is thrown on your trick.",
                    **parts,
                )
            case Clue.PARTNER_HOLDS:
                return tr(
                    "{player} holds the doubled {card}: leading {worse} helps to "
                    "force it out, at your team's cost.",
                    **parts,
                )
            case Clue.DOUBLER_PLAYED:
                return tr("{player} has already played, so the {card} cannot fall on this trick.", **parts)
        return ""

    def of_the_advice(self) -> str:
        """What the better card does, why it is not another of its suit, and what it risks."""
        fact, parts = self.fact, self.parts
        match fact.code:
            case Clue.KEEPS:
                return tr("And you still have the {card} to lose a later trick with.", **parts)
            case Clue.SPARE:
                return tr(
                    "You can spare {better}: it should lose, and you keep the {card} in that suit.", **parts
                )
            case Clue.MUST_LOSE:
                return tr(
                    "An opponent must beat the {card}, with {cards} out above it and nothing below.", **parts
                )
            case Clue.LESSER_EVIL:
                return tr(
                    "This hand suits neither {worse} nor {better}, but {better} is the lesser evil.", **parts
                )
            case Clue.KEEPS_WELL:
                return tr(
                    "For {worse} this hand is nothing special, so it can wait for a better one.", **parts
                )
            case Clue.NO_FLAW:
                return tr("For {better} it is an ordinary hand, with no great weakness.", **parts)
            case Clue.WORTH_PAYING:
                return tr(
                    "You may well pay {price} for {better} anyway: better now than in a dearer trick later.",
                    **parts,
                )
            case Clue.RISKS_DISCARD:
                return tr(
                    "Someone may throw {danger} on {better}, but waiting only invites more discards.", **parts
                )
            case Clue.RISKS_CATCH if fact.seat is not None:
                return tr(
                    "{player} may drop the doubled {card} under {better}, but waiting only puts that off.",
                    **parts,
                )
            case Clue.RISKS_CATCH:
                return tr(
                    "The {card} may fall under {better}, but waiting only puts that danger off.", **parts
                )
        return ""

    def of_a_card(self) -> str:
        fact, n, parts = self.fact, self.n, self.parts
        held = sorted(of_suit(self.view.hand, fact.card.suit)) if fact.card else []
        match fact.code:
            case Clue.HIGH if n:
                return tr("Only {cards} can beat the {card}, so it may well take the trick.", **parts)
            case Clue.HIGH:
                return tr("Nobody else can beat the {card}, so it would take the trick.", **parts)
            case Clue.WINS_ANYWAY if fact.card in self.view.terms.stakes:
                return tr("You may well have to take your {card} yourself, now or later.", **parts)
            case Clue.WINS_ANYWAY if fact.card and n < len(of_suit(self.view.outstanding, fact.card.suit)):
                return tr(
                    "With {cards} out below it, your {card} is likely to take a trick anyway, now or later.",
                    **parts,
                )
            case Clue.WINS_ANYWAY:
                return tr(
                    "Your {card} tops its suit, so it is likely to take a trick anyway, now or later.",
                    **parts,
                )
            case Clue.EXIT if fact.card == self.why.worse:
                return tr(
                    "Play it now, and keep the {card} to give the lead away: "
                    "without it you may be stuck on lead later.",
                    **parts,
                )
            case Clue.EXIT:
                return tr("Play it now, while you still have the {card} to give the lead away.", **parts)
            case Clue.NOT_LOW:
                return tr(
                    "The {card} could take the trick: the others have {cards} to duck it with.", **parts
                )
            case Clue.LOW if n and fact.card == self.why.worse:
                return tr("The {card} can wait: the others have only {cards} below it.", **parts)
            case Clue.LOW if n:
                return tr("The {card} should lose: the others have only {cards} below it.", **parts)
            case Clue.LOW if fact.card == self.why.worse:
                return tr("The {card} can wait: nobody has a lower one.", **parts)
            case Clue.LOW:
                return tr("The {card} should lose: whoever follows suit must beat it.", **parts)
            case Clue.BEATABLE:
                return tr("The {card} is likelier to lose, with {cards} out above it.", **parts)
            case Clue.FEWER_DUCKS:
                return tr(
                    "The {card} is likelier to lose: the others have only {cards} to duck it with.", **parts
                )
            case Clue.CAN_LOSE:
                return tr("The {card} has a good chance of losing, with {cards} out above it.", **parts)
            case Clue.LAST_COVER:
                return tr(
                    "With {cards} out above it, the {card} can be beaten now; "
                    "if you keep it, it may take a trick later.",
                    **parts,
                )
            case Clue.IF_KEPT if self.why.better in self.view.terms.stakes:
                return tr("If you keep {better}, you may have to take it yourself later.", **parts)
            case Clue.IF_KEPT if fact.card and fact.suit is None:
                return tr(
                    "If you keep {better}, it may win a trick later, "
                    "when someone can discard {danger} on it.",
                    **parts,
                )
            case Clue.IF_KEPT if fact.card in self.view.terms.stakes:
                return tr("If you keep {better}, it may catch the {card} later.", **parts)
            case Clue.IF_KEPT if fact.card:
                return tr("If you keep {better}, it may win a whole trick of diamonds later.", **parts)
            case Clue.IF_KEPT:
                return tr("If you keep {better}, it may cost you a trick later.", **parts)
            case Clue.WAY_OUT if held[1:2] == [fact.card] and self.why.better not in held:
                lowest = named(held[0])
                return tr(
                    "Save the {card} and the {lowest}, to lose later tricks with.", lowest=lowest, **parts
                )
            case Clue.WAY_OUT if n:
                return tr("Save the {card} to lose a later trick: only {cards} can get under it.", **parts)
            case Clue.WAY_OUT:
                return tr("Save the {card} to lose a later trick: nobody can get under it.", **parts)
            case Clue.NO_EXIT if fact.card:
                return tr("Winning leaves you on lead, and you may end up taking your own {card}.", **parts)
            case Clue.NO_EXIT if n:
                return tr("Winning leaves you on lead, and your few safe leads will soon run out.")
            case Clue.NO_EXIT:
                return tr("Winning leaves you on lead, with no sure way out in another suit.")
            case Clue.GUARDED if fact.card == self.why.worse:
                return tr(
                    "Your {card} can wait: it has {cards} to hide behind, more than {better} has.", **parts
                )
            case Clue.GUARDED:
                return tr("Your {card} is guarded by {cards} of its suit.", **parts)
            case Clue.EXPOSED if n:
                return tr(
                    "Your {card} is guarded by only {cards}, and may have to "
                    "take a trick when its suit is led.",
                    **parts,
                )
            case Clue.EXPOSED:
                return tr("Your {card} has no lower card to hide behind when its suit is led.", **parts)
            case Clue.SPENDS_GUARD if n == 1 and fact.card not in self.view.terms.stakes:
                return tr(
                    "Without {worse}, your lowest card in {suit} is the {card}, "
                    "which may have to take a later trick.",
                    **parts,
                )
            case Clue.SPENDS_GUARD if n == 1:
                return tr(
                    "Without {worse}, your {card} has nothing to hide behind when its suit is led.", **parts
                )
            case Clue.SPENDS_GUARD:
                return tr(
                    "Your {card} has only {cards} to hide behind when its suit is "
                    "led, and {worse} is one of them.",
                    **parts,
                )
            case Clue.HIGH_SUIT:
                return tr(
                    "You have no low card in {suit}, so that suit grows more dangerous as you wait.", **parts
                )
            case Clue.DEAD_SUIT:
                return tr("The {card} can wait: nobody else can lead its suit.", **parts)
            case Clue.SAFER_KEPT:
                return tr(
                    "The {card} is safer to keep: fewer cards can get under it than under {better}.", **parts
                )
            case Clue.LEFT_WITH if fact.card == self.why.better:
                return tr("Playing {worse} first only puts the problem off.", **parts)
            case Clue.LEFT_WITH if fact.card in self.view.terms.stakes:
                return tr("After {worse}, you are likelier to end up taking your own {card}.", **parts)
            case Clue.LEFT_WITH if fact.card and not of_suit(self.view.outstanding, fact.card.suit):
                return tr(
                    "After {worse} you may be stuck leading {suit}, which nobody else can take.", **parts
                )
            case Clue.LEFT_WITH:
                return tr("After {worse}, your {card} is left to take a costly trick later.", **parts)
            case Clue.SHORT_SUIT if not n:
                return tr("You have no {any}, so you can throw the {card} as soon as they are led.", **parts)
            case Clue.SHORT_SUIT if fact.card:
                return tr(
                    "You have only {cards} in {suit}: once that suit is gone, "
                    "you can throw your {card} on it.",
                    **parts,
                )
            case Clue.SHORT_SUIT:
                return tr(
                    "You have only {cards} in {suit}: once you are out, each round "
                    "of that suit lets you throw a dangerous card.",
                    **parts,
                )
            case Clue.SHELTERED:
                return tr(
                    "Hearts cannot be led until late, so you have time to empty a suit and discard on it."
                )
            case Clue.SECOND_DOUBLE:
                return tr("The {card} is worth doubling too, for another {price}.", **parts)
            case Clue.STAKE if isinstance(self.why.worse, Double):
                return tr("If it comes back to you doubled, it can cost you {price} more.", **parts)
            case Clue.STAKE:
                return tr("If an opponent takes the doubled {card}, you gain {price}.", **parts)
        return ""

    def of_the_rows(self) -> str:
        fact, parts = self.fact, self.parts
        worse = fact.card == self.why.worse
        match fact.code:
            case Clue.OWN_BEHIND:
                return tr(
                    "Your {card} is stuck behind {better}, and the others must still lay {cards} in between.",
                    **parts,
                )
            case Clue.TWO_BEHIND:
                return tr(
                    "{player} holds the 2 of {suit}, and cannot go out until you lay the {card}.", **parts
                )
            case Clue.OPENS_NOTHING if fact.card != self.why.better:
                return tr(
                    "The {card} opens nothing for the others, so it will still "
                    "be there when you need a move.",
                    **parts,
                )
            case Clue.OPENS_NOTHING:
                return tr("The {card} opens nothing for the others.", **parts)
            case Clue.OPENS if (
                worse and fact.card and set(self.view.hand).isdisjoint(cards_behind(fact.card))
            ):
                return tr(
                    "None of your cards waits behind the {card}, and it blocks {cards} in other hands.",
                    **parts,
                )
            case Clue.OPENS if worse:
                return tr("While you keep the {card}, it blocks {cards} in other hands.", **parts)
            case Clue.OPENS if fact.seat is None:
                return tr(
                    "Laying the {card} gives away less: the others have only {cards} behind it.", **parts
                )
            case Clue.OPENS:
                return tr("The {card} blocks {cards}, and {player} may be waiting there.", **parts)
        return tr("Naming {better} with this hand gets you a new one.", **parts)

    def of_the_hand(self) -> str:
        fact, n, parts = self.fact, self.n, self.parts
        match fact.code:
            case Clue.GUARDED:
                return tr("your {card} is guarded by {cards}", **parts)
            case Clue.EXPOSED if n:
                return tr("your {card} is guarded by only {cards}", **parts)
            case Clue.EXPOSED:
                return tr("your {card} has no low card to guard it", **parts)
            case Clue.SHORT_SUIT if n:
                return tr("with only {cards} in {suit} you may soon throw your {card}", **parts)
            case Clue.SHORT_SUIT:
                return tr("with no {any} you can throw your {card} as soon as they are led", **parts)
            case Clue.FAR_OFF:
                return tr("your {card} would wait for {cards} from other hands", **parts)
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
