"""Each idea's name, and its one sentence to remember."""

from trix.coach.ideas import Idea
from ui.language.i18n import tr, tr_in, tr_you


def idea_name(idea: Idea | None) -> str:
    return {
        Idea.STAYING_UNDER: tr_in("idea", "Staying under"),
        Idea.DUCKING: tr_in("idea", "Ducking high"),
        Idea.LOW_LEAD: tr_in("idea", "Leading low"),
        Idea.AWKWARD_CARD: tr_in("idea", "The awkward card"),
        Idea.FREE_TRICK: tr_in("idea", "The free trick"),
        Idea.TAKING_HIGH: tr_in("idea", "Taking it high"),
        Idea.TAKING: tr_in("idea", "Paying early"),
        Idea.HIGH_EARLY: tr_in("idea", "High cards early"),
        Idea.COUNTING: tr_in("idea", "Counting a suit"),
        Idea.OPPONENTS_VOID: tr_in("idea", "Minding a void"),
        Idea.VOID: tr_in("idea", "Emptying a suit"),
        Idea.DISCARDING: tr_in("idea", "Choosing a discard"),
        Idea.SHEDDING_DIAMONDS: tr_in("idea", "Shedding diamonds"),
        Idea.WAY_OUT: tr_in("idea", "Keeping a way out"),
        Idea.OFF_LEAD: tr_in("idea", "Losing the lead"),
        Idea.SHEDDING: tr_in("idea", "Shedding a costly card"),
        Idea.OWN_HONOUR: tr_in("idea", "Waiting for cover"),
        Idea.GUARDS: tr_in("idea", "Keeping guards"),
        Idea.UNDER_THE_HONOUR: tr_in("idea", "Under the king or queen"),
        Idea.CATCHERS: tr_in("idea", "Cards that catch"),
        Idea.HUNTING: tr_in("idea", "Flushing out"),
        Idea.DOUBLING: tr_in("idea", "When to double"),
        Idea.BARE_DOUBLE: tr_in("idea", "When not to double"),
        Idea.GIVING_A_DOUBLE: tr_in("idea", "Giving a double away"),
        Idea.LOSING_DOUBLE: tr_in("idea", "A double gone wrong"),
        Idea.READING_DOUBLES: tr_in("idea", "Reading a double"),
        Idea.HUNTING_A_DOUBLE: tr_in("idea", "Hunting a double"),
        Idea.PARTNER: tr_in("idea", "Sparing your partner"),
        Idea.COVERING_PARTNER: tr_in("idea", "Covering your partner"),
        Idea.PARTNERS_VOID: tr_in("idea", "Leading for your partner"),
        Idea.OWN_WAY: tr_in("idea", "Opening your own way"),
        Idea.HOLDING_BACK: tr_in("idea", "Holding back"),
        Idea.SPARE_MOVE: tr_in("idea", "Keeping a spare move"),
        Idea.PARTNERS_WAY: tr_in("idea", "Opening for your partner"),
        Idea.TRIX_HAND: tr_in("idea", "A hand for Trix"),
        Idea.LOW_HAND: tr_in("idea", "A low hand"),
        Idea.CONTRACT: tr_in("idea", "Fitting the contract"),
        Idea.MATCH_SCORE: tr_in("idea", "Playing for the match"),
        None: tr_in("idea", "A matter of judgement"),
    }[idea]


def idea_sentence(idea: Idea) -> str:
    """The sentence that a player could repeat at a real table."""
    return {
        Idea.STAYING_UNDER: tr_you("Play low, and leave a costly trick to someone else."),
        Idea.DUCKING: tr_you("When a higher card ducks too, play it and save the low one."),
        Idea.LOW_LEAD: tr_you("Choose the lead that is less likely to win you a costly trick."),
        Idea.AWKWARD_CARD: tr_you("Play an awkward card while someone can still beat it."),
        Idea.FREE_TRICK: tr("When a trick costs nothing, use it to be rid of a high card."),
        Idea.TAKING_HIGH: tr_you("If the trick is yours anyway, take it with a high card."),
        Idea.TAKING: tr("Better a trick now than a dearer one later."),
        Idea.HIGH_EARLY: tr_you("Play a likely winner early, while the others can still follow suit."),
        Idea.COUNTING: tr_you(
            "Count a suit before you lead it: whoever has run out cannot take the trick from you."
        ),
        Idea.OPPONENTS_VOID: tr_you("Do not win a trick that an opponent can discard on."),
        Idea.VOID: tr_you("Empty a short suit, so that you can discard when it is led."),
        Idea.DISCARDING: tr_you("Discard from the suit that is likeliest to trap you."),
        Idea.SHEDDING_DIAMONDS: tr_you("Throw your dangerous diamonds on other people's tricks."),
        Idea.WAY_OUT: tr_you("Keep a way out for when you will need it most."),
        Idea.OFF_LEAD: tr_you("Let someone else lead when being on lead would cost you."),
        Idea.SHEDDING: tr_you("Get rid of a costly card while someone else can take it."),
        Idea.OWN_HONOUR: tr_you("Hold a costly card back when it might win the trick itself."),
        Idea.GUARDS: tr_you("Keep the low cards that guard a dangerous one."),
        Idea.UNDER_THE_HONOUR: tr_you("Beware of playing a card that a costly one can be dropped under."),
        Idea.CATCHERS: tr_you("Get rid of the high card that would catch a king or a queen."),
        Idea.HUNTING: tr_you("Lead under a costly card, to force it out."),
        Idea.DOUBLING: tr_you("Double a card that you can expect to give away."),
        Idea.BARE_DOUBLE: tr_you("Do not double a card that may well come back to you."),
        Idea.GIVING_A_DOUBLE: tr_you("Give your doubled card away while you can."),
        Idea.LOSING_DOUBLE: tr("If your side must take your doubled card, take it the cheap way."),
        Idea.READING_DOUBLES: tr_you(
            "Watch the doubler: go above the doubled card only after they have played."
        ),
        Idea.HUNTING_A_DOUBLE: tr_you("Hunt a doubled card: lead under it until it has to fall."),
        Idea.PARTNER: tr_you("Never load your partner's trick."),
        Idea.COVERING_PARTNER: tr_you("Keep your partner out of trouble: their losses are yours too."),
        Idea.PARTNERS_VOID: tr_you("Lead a suit that your partner is out of, and so cannot win."),
        Idea.OWN_WAY: tr_you("Open the row that leads to your own far cards."),
        Idea.HOLDING_BACK: tr_you("Hold back the card that does most for the others and least for you."),
        Idea.SPARE_MOVE: tr_you("Open your way first, and keep an easy card for when you are stuck."),
        Idea.PARTNERS_WAY: tr_you("Do not sit on a card that your partner may be waiting for."),
        Idea.TRIX_HAND: tr("Trix wants cards that can be laid early, not twos and threes."),
        Idea.LOW_HAND: tr("When every trick costs, you want a hand of low cards."),
        Idea.CONTRACT: tr_you("Name the contract that this hand fears least, and let the others wait."),
        Idea.MATCH_SCORE: tr_you("In the last deal, play for first place and not for points."),
    }[idea]
