"""Deals whose hands are not all known, and deals that start in the middle."""

import json
import random
from dataclasses import replace

import pytest

from tests.bad_records import changed
from tests.builders import hands_with, match_with, random_rules
from trix import PASS, Card, Contract, Match, Record, RecordError, Rules, Suit, dumps, loads, parse_action
from trix.coach.review import choices
from trix.engine import Limit, analyse
from trix.game.cards import DECK, TWOS, parse_cards
from trix.game.deal import Phase
from trix.game.refusals import Breach
from trix.game.rules import SEATS
from trix.game.setup import Midway, Setup
from trix.game.tree import Cursor, GameTree, Variation
from trix.record import Fault, contains, fingerprint, has_room, require_known
from trix.record.entry import GONE, OWN_HAND, Cell, Draft, Row, corrected, enter
from trix.record.question import read_question, write_question

HAND = "2C 5C 9C 3D 7D QD 4H 8H KH 2S 6S TS AS"
LINE = "TRIX-P1-AAVZPR-ADAAAA-AAEUYQ-GQAAYH-BYJBOH-BAEUTS-WLZTYQ-AMIAGE-ADCAEA-IPYLCA-M2TIMV-UGQ2GA-L7LZPH-I"


def random_deal(seed):
    """A match that stops somewhere in its first deal. A third are Trix, and half of those show the twos."""
    rng = random.Random(seed)
    rules, trix = random_rules(rng), seed % 3 == 0
    if trix and seed % 2:
        rules = replace(rules, show_twos=True, partnership=True, hide_team_twos=True)
    match = Match.start(rules, str(seed))
    while match.deal.contract is None:
        match.apply(Contract.TRIX if trix else rng.choice(match.legal()))
    for _ in range(rng.randrange(70)):
        if match.to_move is not None:
            match.apply(rng.choice(match.legal()))
    return match


def as_seen_by(match, seat):
    """The record of the match with only this seat's hand, and the twos if they were shown."""
    document, deal = json.loads(dumps(Record(match))), match.deal
    shown = [[str(c) for c, by in deal.face_up.items() if by == s and c in TWOS] for s in SEATS]
    hands = [document["deals"][0]["hands"][s] if s == seat else " ".join([*shown[s], "?"]) for s in SEATS]
    document["deals"][0] |= {"hands": hands, "twos_withheld": deal.twos_withheld}
    return loads(json.dumps(document))


def partial(actions="", hands=(HAND, "?", "?", "?"), rules=None, owner=0, **keys):
    deal = {"hands": list(hands), "actions": actions, **keys}
    return loads(changed(rules=rules, first_owner=owner, deals=[deal]))


def refusal(*arguments, **keys):
    with pytest.raises(RecordError) as caught:
        partial(*arguments, **keys)
    return caught.value


@pytest.mark.parametrize("seed", range(24))
def test_a_whole_seat_sees_the_same_whether_or_not_the_other_hands_are_known(seed):
    match, seat = random_deal(seed), seed % 4
    record = as_seen_by(match, seat)
    require_known(record.match, [seat])
    assert record.match.view(seat) == match.view(seat)
    assert list(choices([(0, record.match.deal)], seat)) == list(choices([(0, match.deal)], seat))
    assert set(match.legal()) <= set(record.match.legal())
    for other in SEATS:
        assert set(record.match.view(other).hand) <= set(match.deal.hands[other])
    # The guess is itself a legal deal, so nothing impossible was let through.
    guessed = json.loads(dumps(Record(match)))
    guessed["deals"][0]["hands"] = [" ".join(map(str, hand)) for hand in record.match.deal.dealt]
    assert loads(json.dumps(guessed)).match.totals == match.totals


@pytest.mark.parametrize("seed", [1, 2, 3, 4, 6])
def test_a_seats_analysis_is_the_same_whether_or_not_the_other_hands_were_entered(seed):
    match = random_deal(seed)
    match.take_back(match.deal.decisions[-1])
    seat = match.to_move
    whole, partly = (analyse(each.view(seat), Limit(8)) for each in (match, as_seen_by(match, seat).match))
    assert len(whole.values) > 1
    assert partly == whole


@pytest.mark.parametrize("seed", range(9))
def test_any_possible_action_leads_on_to_a_legal_whole_deal(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    match = enter(rules, seed % 4, Setup(), [Contract.TRIX] * (seed % 3 == 0)).match
    while match.to_move is not None:
        match.apply(rng.choice(match.legal()))
    actions = " ".join(map(str, match.deal.actions))
    whole = match_with(match.deal.dealt, actions, seed % 4, **rules.written())
    assert (whole.deal.dealt, whole.totals, whole.to_move) == (match.deal.dealt, match.totals, None)


def test_only_what_was_stated_is_written():
    record = partial("queens pass double:QS pass pass pass 2C AC", [HAND, "?", "kc ؟", "?"])
    assert json.loads(dumps(record))["deals"][0]["hands"] == [HAND, "?", "KC ?", "?"]
    assert [record.match.deal.known(seat) for seat in (1, 2, 3)] == [parse_cards("QS"), parse_cards("KC"), ()]
    assert fingerprint(loads(dumps(record)).match) == fingerprint(record.match)


def test_a_hand_is_whole_when_nothing_else_is_left_for_it():
    hands = [" ".join(map(str, hand)) for hand in hands_with()]
    deal = partial("", [*hands[:3], "?"]).match.deal
    assert deal.is_whole(3)
    assert deal.known(3) == tuple(sorted(parse_cards(hands[3])))


@pytest.mark.parametrize(
    ("actions", "rules", "why"),
    [
        ("ltoosh 2C 5C", {}, Breach.RULED_OUT),
        ("ltoosh 2C 2D 3C 4C 6C 5C 7C", {}, Breach.RULED_OUT),
        ("ltoosh 2C 2D 4D 5D", {}, Breach.FOLLOW_SUIT),
        ("ltoosh 2C 3C 3C", {}, Breach.NOT_IN_HAND),
        ("ltoosh 2C 3C 4C 6C 7C 3D", {}, Breach.FOLLOW_SUIT),
        ("trix pass pass pass pass", {}, Breach.CANNOT_PASS),
        ("trix pass pass JC JH pass JS", {}, Breach.RULED_OUT),
        ("king 2C AC 3C 4C 2H", {"doubling": False}, Breach.HEART_LEAD),
        ("queens pass double:QD", {}, Breach.RULED_OUT),
    ],
)
def test_play_that_no_deal_explains_is_refused_with_its_place(actions, rules, why):
    error = refusal(actions, rules=rules)
    assert (error.deal, error.action, error.refusal.why) == (1, len(actions.split()), why)


def test_a_deal_that_was_not_thrown_in_tells_about_the_hands():
    hands = ["2H 3H 4H 5H 6H 7H 8H 9H TH JH ?", "KH ?", "?", "?"]
    assert partial("king", hands, {"redeals": True}).match.deal.known(1) == parse_cards("QH KH")
    hands[2] = "QH ?"
    assert refusal("king", hands, {"redeals": True}).fault is Fault.THROWN_IN


def test_shown_twos_are_never_guessed():
    match = partial("trix pass JC JD JH", rules={"show_twos": True}).match
    assert match.view(0).face_up == dict.fromkeys(parse_cards("2C 2S"), 0)
    with pytest.raises(RecordError) as caught:
        require_known(match, [0])
    assert (caught.value.fault, caught.value.subject) == (Fault.UNKNOWN_TWO, "2D")


def test_a_side_line_that_a_correction_rules_out_leaves_its_note():
    lines = (Variation(0, 2, parse_cards("KC"), "Why not?"), Variation(0, 2, parse_cards("QC")))
    record = corrected(replace(partial("ltoosh 2C"), variations=lines), partial("ltoosh 2C 2D").match)
    assert loads(dumps(record)).variations == (Variation(0, 2, note="Why not?"),)


def sheet(plays="", contract="ltoosh", hand=HAND, **fields):
    """A draft with these cards entered, each in the cell that it asks for."""
    draft = Draft(Rules(), Contract(contract), cells={OWN_HAND: parse_cards(hand)}, **fields)
    for action in map(parse_action, plays.split()):
        assert action in draft.offered(draft.wanted())
        draft = draft.put(draft.wanted(), action)
    return draft


def played(draft):
    return " ".join(map(str, draft.replay().match.deal.actions[1:]))


class TestDraft:
    @pytest.mark.parametrize("seed", range(12))
    def test_a_record_opens_as_the_sheet_that_gives_it_again(self, seed):
        match = random_deal(seed)
        while match.deal.phase is Phase.DOUBLING:
            match.apply(PASS)
        for deal in (match.deal, as_seen_by(match, 0).match.deal):
            assert Draft.of(deal).replay().match.view(0) == match.view(0)

    def test_a_correction_that_changes_the_taker_leaves_each_card_with_its_seat(self):
        draft = sheet("2C AC 3C 4C 3S 4S 5S 2S").put(Cell(Row.PLAY, 3), Card.parse("KC"))
        assert played(draft.put(Cell(Row.PLAY, 1), Card.parse("6C"))) == "2C 6C 3C KC 5S 2S 3S 4S"

    def test_a_corrected_discard_no_longer_shows_a_void(self):
        draft, cell, king = sheet("2C 2D 3C 4C"), Cell(Row.HAND, 1), Card.parse("KC")
        assert king not in draft.offered(cell)
        assert king in draft.put(Cell(Row.PLAY, 1), Card.parse("AC")).offered(cell)

    def test_a_later_card_that_a_correction_rules_out_is_asked_for_again_and_the_rest_are_kept(self):
        draft = sheet("2C 3C 4C AC 6C 5C 7C 8C").put(Cell(Row.PLAY, 1), Card.parse("2D"))
        assert (draft.wanted(), played(draft)) == (Cell(Row.PLAY, 1, 1), "2C 2D 4C AC 6C 5C")
        assert played(draft.put(draft.wanted(), Card.parse("4D"))) == "2C 2D 4C AC 6C 5C 4D 8C"

    def test_a_card_taken_out_of_the_hand_leaves_a_gap_in_the_play(self):
        draft = sheet("2C 3C 4C AC").remove(OWN_HAND, Card.parse("2C")).put(OWN_HAND, Card.parse("6C"))
        assert played(draft.put(draft.wanted(), Card.parse("6C"))) == "6C 3C 4C AC"

    def test_doubles_come_in_their_turns_and_only_where_the_contract_counts_them(self):
        draft = sheet(contract="queens", first=2)
        assert draft.offered(Cell(Row.DOUBLES)) == set(parse_cards("QD"))
        draft = draft.put(Cell(Row.DOUBLES, 1), Card.parse("QS"))
        assert draft.offered(Cell(Row.DOUBLES, 3)) == set(parse_cards("QC QH"))
        assert played(draft) == "pass pass pass double:QS pass"
        assert played(replace(draft, contract=Contract.KING)) == "pass pass pass pass"

    def test_the_rows_of_trix_are_entered_by_their_ends_and_the_other_hands_share_the_rest(self):
        draft = sheet(contract="trix", hand="2C 5C 3D QD 4H 8H KH 2S 6S TS AS", midway=True, first=3)
        draft = draft.put(GONE, Card.parse("7C")).put(GONE, Card.parse("QH")).remove(GONE, Card.parse("8C"))
        assert sorted(draft.at(GONE)) == list(parse_cards("9C TC JC JH QH"))
        assert Card.parse("AH") not in draft.offered(GONE)
        assert replace(draft, counts={1: 13}).replay().match.view(0).hand_sizes == (11, 13, 11, 12)


class TestMidway:
    MIDWAY = {  # noqa: RUF012
        "contract": "queens",
        "gone": "2C 3C 4C 2D 5C 6C 7C QC",
        "doubles": ["", "", "QS", "QC"],
        "voids": ["", "H", "", ""],
    }
    HANDS = ("9C 3D 7D QD 4H 8H KH 2S 6S TS AS", "?", "?", "?")

    def test_the_view_holds_what_was_stated_and_no_more(self):
        record = partial("8C", self.HANDS, owner=3, midway=self.MIDWAY)
        view = record.match.view(0)
        assert (view.to_move, view.legal, view.hand_sizes) == (0, parse_cards("9C"), (11, 11, 11, 10))
        assert (view.voids, view.points) == ((set(), {Suit.HEARTS}, set(), set()), (0, 0, 0, 0))
        assert (view.played, view.face_up) == (
            set(parse_cards(self.MIDWAY["gone"] + " 8C")),
            {Card.parse("QS"): 2},
        )
        assert view.made_up == len(view.history) - 1
        assert loads(dumps(record)).match.view(0) == view
        assert Draft.of(record.match.deal).replay().match.view(0) == view

    @pytest.mark.parametrize(
        ("keys", "fault", "subject"),
        [
            ({"gone": "2C 3C 4C"}, Fault.PARTIAL_TRICK, "3"),
            ({"gone": "2C 3C 4C 5C"}, Fault.MIDWAY_HAND_SIZE, "0"),
            ({"gone": "2C 3C 4C 9C"}, Fault.REPEATED_CARD, "9C"),
            ({"voids": ["", "", "S", ""]}, Fault.HELD_IN_VOID, "QS"),
            ({"voids": ["", "H", "H", "H"]}, Fault.NO_DEAL_FITS, ""),
            ({"doubles": ["", "QD", "", ""]}, Fault.REPEATED_CARD, "QD"),
            ({"doubles": ["KH", "", "", ""]}, Fault.ILLEGAL_ACTION, "double:KH"),
            ({"contract": "complex"}, Fault.ILLEGAL_ACTION, "complex"),
            ({"contract": "trix", "gone": "JC 9H"}, Fault.ROW_GAP, "TH"),
            ({"contract": "trix", "gone": "JC", "counts": [11, 13, 13, 13]}, Fault.BAD_COUNTS, "51"),
            ({"void": []}, Fault.BAD_VALUE, "midway: void"),
        ],
    )
    def test_what_cannot_be_true_is_named(self, keys, fault, subject):
        error = refusal("", self.HANDS, midway=self.MIDWAY | keys)
        assert (error.fault, error.subject, error.deal) == (fault, subject, 1)

    @pytest.mark.parametrize("seed", range(15))
    def test_any_real_position_can_be_entered_shared_and_played_out(self, seed):
        match = random_deal(seed)
        match.take_back(len(match.deal.history) - len(match.deal.trick.cards) - match.deal.over * 4)
        match.take_back(len(match.deal.history) - len(match.deal.trick.cards))
        while match.deal.phase is Phase.DOUBLING:
            match.apply(PASS)
        seat = match.to_move
        real, trix = match.view(seat), match.deal.contract is Contract.TRIX
        doubles = tuple(tuple(card for card, by in real.doubled.items() if by == s) for s in SEATS)
        voids = tuple(map(tuple, real.voids))
        midway = Midway(real.contract, tuple(real.played), doubles, voids, real.hand_sizes * trix)
        hands = tuple(real.hand if s == seat else () for s in SEATS)
        record = enter(match.rules, seat, Setup(hands, midway=midway))
        for view in (
            loads(dumps(record)).match.view(seat),
            read_question(write_question(record.match.view(seat))).match.view(0),
        ):
            turned = [(s + seat - view.seat) % 4 for s in SEATS]
            assert (view.hand, view.legal, view.outstanding, view.rows) == (
                real.hand,
                real.legal,
                real.outstanding,
                real.rows,
            )
            assert [*zip(view.hand_sizes, view.voids, strict=True)] == [
                (real.hand_sizes[s], real.voids[s]) for s in turned
            ]
        for _ in DECK * 4:
            if match.to_move is not None:
                record.match.apply(action := match.legal()[0])
                match.apply(action)
        assert record.match.to_move is None


class TestQuestion:
    @pytest.mark.parametrize("seed", range(9))
    def test_a_line_gives_the_asking_seat_its_view_and_depends_on_no_other_hand(self, seed):
        match, seat = random_deal(seed), seed % 4
        real, line = match.view(seat), write_question(match.view(seat))
        assert line == write_question(as_seen_by(match, seat).match.view(seat))
        view = read_question(f"\u200fشو بتلعب؟ *{line[:30].lower()}\r\n> {line[30:]}* 🙂").match.view(0)
        assert view.history == tuple(((by - seat) % 4, action) for by, action in real.history)
        assert view.face_up == {card: (by - seat) % 4 for card, by in real.face_up.items()}
        assert (view.hand, view.legal, view.twos_withheld) == (real.hand, real.legal, real.twos_withheld)

    def test_a_line_that_was_sent_keeps_its_meaning(self):
        view = partial("queens pass double:QS pass pass pass", contracts="queens trix").match.view(0)
        assert write_question(view) == LINE
        assert read_question(LINE).match.view(0) == view

    def test_what_is_wrong_with_a_text_is_named(self):
        other = write_question(partial().match.view(0))
        texts = {
            "يلا": Fault.NO_LINE,
            LINE[:-5]: Fault.DAMAGED_LINE,
            f"{LINE} {other}": Fault.SEVERAL_LINES,
            LINE.replace("P1", "P2", 1): Fault.NEWER_LINE,
        }
        for text, fault in texts.items():
            with pytest.raises(RecordError) as caught:
                read_question(text)
            assert caught.value.fault is fault


class TestVariations:
    @pytest.fixture
    def studied(self):
        record = Record(match_with(hands_with("2C 3C 2H", "4C 5C"), "ltoosh 2C 4C"))
        tree = GameTree(record.match)
        cursor = Cursor(tree, tree.main_node(0, 1))
        cursor.node.note = "سؤال\n<b>"
        cursor.play(Card.parse("3C"))
        return replace(record, variations=(*tree.variations(), Variation(0, 2, parse_cards("5C"), "", True)))

    def test_they_survive_a_save_and_change_no_result(self, studied):
        again = loads(dumps(studied))
        assert again.variations == studied.variations
        assert (again.match.view(0), fingerprint(again.match)) == (
            studied.match.view(0),
            fingerprint(studied.match),
        )

    def test_a_copy_without_a_note_or_a_side_line_does_not_replace_one_with_it(self, studied):
        note, side, undone = studied.variations
        lacking = [
            replace(studied, variations=kept) for kept in ((side, undone), (note, undone), (note, side))
        ]
        assert [contains(copy, studied) for copy in lacking] == [False, False, True]
        assert all(contains(studied, copy) for copy in lacking)

    @pytest.mark.parametrize(
        "entry", [{"start": 3}, {"start": -1}, {"start": 1, "actions": "AC"}, {"start": 0, "actions": "x"}]
    )
    def test_a_bad_one_is_named(self, entry):
        error = refusal("ltoosh 2C", variations=[{"start": 0, "note": "fine"}, entry])
        assert (error.fault, error.subject, error.deal) == (Fault.BAD_VARIATION, "2", 1)

    def test_their_unknown_keys_survive(self):
        entries = [{"start": 1, "actions": "5C", "colour": "red"}]
        assert json.loads(dumps(partial("ltoosh", variations=entries)))["deals"][0]["variations"] == entries

    def test_what_is_written_can_always_be_read_back(self, studied):
        assert refusal(variations=[{"start": 0}] * 1001).fault is Fault.TOO_MANY_VARIATIONS
        notes = tuple(Variation(0, 0, note=f"{number:2000}") for number in range(600))
        full = replace(studied, variations=notes[:400])
        assert has_room(full) and loads(dumps(full)).variations == notes[:400]
        for too_many, fault in ((notes, Fault.TOO_LARGE), (notes[:1] * 1001, Fault.TOO_MANY_VARIATIONS)):
            overfull = replace(studied, variations=too_many)
            assert not has_room(overfull)
            with pytest.raises(RecordError) as refused:
                dumps(overfull)
            assert refused.value.fault is fault
