"""The study table. Its jobs are run by the tests, in this process."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.builders import finished_match, hands_with, match_with
from tests.marks import quick_verdict
from tests.stored import finished_record
from tests.ui.coaching import king_deal, texts
from tests.ui.driver import LEFT, Key, card_point, click, click_at, pause, press, read_page, sit_down, until
from tests.ui.features.test_smallest_window import assert_fits
from trix import PASS, Card, Contract, Record, Rules, Suit, dumps, load, loads
from trix.ai import Level
from trix.coach.counting import counted_deals
from trix.coach.review import choices
from trix.coach.verdict import Verdict
from trix.coach.why import Example, Why
from trix.engine import Analysis
from trix.game.cards import parse_cards
from trix.game.setup import Midway, Setup
from trix.game.tree import Variation
from trix.record import fingerprint
from trix.record.entry import enter
from trix.statistics import Summary
from ui.features.study.example import BadEnding
from ui.features.study.words import worth
from ui.language.coach.ideas import idea_sentence
from ui.language.people import Seating
from ui.storage import verdicts
from ui.storage.verdicts import Assessment

ACE, FOUR = Card.parse("AH"), Card.parse("4H")
SHORT = Rules(game="complex", kingdoms=1)


@pytest.fixture
def work(held_jobs):
    """Run the jobs that wait, and those that they lead to."""

    def work():
        while held_jobs:
            if (job := held_jobs.pop(0)).cancelled:
                continue
            if job.send is None:
                job.done(job.work())
                continue
            for item in job.work():
                if not job.cancelled:
                    job.send(item)
            if not job.cancelled:
                job.done()
        pause()

    return work


def quick_answer(view, action):
    values = {each: -6.5 * place for place, each in enumerate(view.legal)}
    analysis = Analysis(values, dict.fromkeys(values, 0.0), view.legal[0])
    return Assessment(analysis, replace(quick_verdict(view, action or view.legal[0]), why=None, idea=None))


def quick_answers(_root, questions):
    return ((index, quick_answer(*question)) for index, question in enumerate(questions))


def quick_sharpening(_root, view, action, _limit=None):
    yield quick_answer(view, action)


@pytest.fixture
def quick(monkeypatch):
    """The first legal action is always the best, Expert plays as Medium, and the table never rests."""
    monkeypatch.setattr(verdicts, "of_questions", quick_answers)
    monkeypatch.setattr(verdicts, "sharpening", quick_sharpening)
    monkeypatch.setattr("ui.features.study.session.OWN_LEVEL", Level.MEDIUM)
    monkeypatch.setattr("ui.table.turns.controller._QUICKEST_WATCHED_MS", 0)


def open_study(app, *arguments, **named):
    app.routes.study(*arguments, **named)
    return app.window.page, app.window.page.mode


def rest(study):
    until(lambda: not study.controller.playing)


def faces(page):
    return sum(bool(spot.place.face) for spot in page.model.spots)


def sheet(page):
    return [line.translate(dict.fromkeys(range(0x2066, 0x206A))) for line in page.lines()]


def test_a_blunder_wears_its_cost_is_played_out_and_is_not_judged_twice(
    launch, work, held_jobs, heard, monkeypatch
):
    monkeypatch.setattr("ui.table.turns.controller._QUICKEST_WATCHED_MS", 0)
    app = launch(language="en")
    page, study = open_study(app, king_deal("AH"))
    work()
    choice = page.model.choice
    assert (choice.hinted, choice.costs, choice.selected) == (FOUR, {ACE: 75}, ACE)
    assert "Usually costs about 75 points" in texts(page)
    assert sum("Usually costs about 75 points" in line for line in heard(app)) == 1

    while app.window.page is page:
        click(app, "more")
    example = app.window.page.mode
    assert isinstance(example, BadEnding)
    rest(example)
    assert example.play.view.points[0] == -75
    press(app, Key.Key_Return)
    assert app.window.page is page and not study.lines.record.variations

    page, _ = open_study(app, king_deal("AH"))
    assert (page.model.choice.costs, held_jobs) == ({ACE: 75}, [])


def test_a_sound_card_from_a_quick_review_gets_its_reason_when_it_comes_into_view(launch, work):
    app, record = launch(language="en"), king_deal("4H")
    [choice] = choices(enumerate(record.match.deals))
    assert verdicts.verdict(app.folder, choice.view, FOUR).brief
    page, _ = open_study(app, record)
    work()
    [verdict] = verdicts.known(app.folder, [choice])
    assert not verdict.brief
    assert any(idea_sentence(verdict.idea) in text for text in texts(page))


def test_the_arrows_go_through_the_legal_cards_only(launch, held_jobs):
    app = launch(language="en")
    page, _ = open_study(app, king_deal("AH"))
    for key, card in (Key.Key_Down, FOUR), (Key.Key_Down, ACE), (Key.Key_Up, FOUR), (Key.Key_Up, ACE):
        press(app, key)
        assert page.model.choice.selected == card


def test_what_was_known_and_how_the_cards_lay_are_two_columns(launch, work, heard):
    app = launch(language="en")
    page, study = open_study(app, king_deal("AH"))
    press(app, Key.Key_V)
    work()
    assert "ace of hearts · On what was known Costs 75 · As the cards lay Score −75" in sheet(page)
    assert sum("Costs 75" in line for line in heard(app)) == 1
    assert "4 of hearts · On what was known Best · As the cards lay Score 0" in sheet(page)
    press(app, Key.Key_V)
    work()
    table = page.named("sheet")
    hearts = next(row for row in range(table.rowCount()) if table.item(row, 0).text() == "hearts")
    held = sum(float(table.item(hearts, column).text()) for column in (1, 2, 3))
    assert held == pytest.approx(
        sum(card.suit == ACE.suit for card in study.subject.view.outstanding), abs=0.2
    )


def test_figures_come_before_the_verdict_and_thinking_harder_replaces_them(launch, held_jobs):
    app = launch(language="en")
    page, study = open_study(app, king_deal("AH"))
    at_hand = held_jobs[-1]

    def answer(cost, final):
        verdict = Verdict(ACE, FOUR, cost) if final else None
        return Assessment(Analysis({FOUR: 0, ACE: -cost}, {FOUR: 0, ACE: 1}, FOUR), verdict)

    at_hand.send(answer(60, False))
    assert page.model.choice.costs == {ACE: 60} and "The coach is looking…" in texts(page)
    at_hand.send(answer(70, True))
    at_hand.done()
    press(app, Key.Key_H)
    harder = held_jobs[-1]
    assert harder.arguments[-1].deals > 384
    harder.send(answer(10, False))
    assert page.model.choice.costs == {ACE: 70}
    harder.send(answer(75, True))
    assert study.coach.loss(study.lines.turns) == 75


@pytest.mark.usefixtures("quick")
def test_thinking_harder_is_heard_briefly_and_then_its_answer_even_if_it_is_the_same(launch, work, heard):
    app = launch(language="en")
    open_study(app, king_deal("AH"))
    work()
    answer = heard(app)[-1]
    press(app, Key.Key_H)
    pause()
    assert heard(app) == ["Thinking harder…"]
    work()
    assert heard(app) == [answer]


@pytest.mark.usefixtures("quick")
def test_a_key_that_leads_to_another_deal_says_which(launch, work, heard):
    app = launch(language="en")
    _, study = open_study(app, finished_record(rules=SHORT))
    work()
    heard(app)
    press(app, Key.Key_PageDown)
    assert heard(app)[0] == "Deal 2"
    press(app, Key.Key_End)
    assert "Deal 2" not in heard(app)
    press(app, Key.Key_W)
    assert study.lines.deal == 0 and heard(app)[0] == "Deal 1"


def test_cards_that_the_engine_cannot_tell_apart_are_about_the_same(launch):
    launch(language="en")
    values = {FOUR: 0, ACE: -8}
    assert worth(Analysis(values, {FOUR: 0, ACE: 6}, FOUR), ACE) == "About the same"
    assert worth(Analysis(values, {FOUR: 0, ACE: 1}, FOUR), ACE) == "Costs 8"
    assert worth(Analysis(values, {FOUR: 0, ACE: 6}, FOUR, {FOUR: 0.9, ACE: 0.5}), ACE) == "Risks the match"


def test_the_keys_step_through_a_match_but_not_into_the_deal_in_play(launch, held_jobs):
    app, record = launch(), Record(finished_match(1).rewound(2, 9))
    page, study = open_study(app, record, 0, 0)
    first, second = (len(turn.node.path()) - 1 for turn in study.lines.turns[:2])
    end = len(record.match.deals[0].history)
    for key, position in ((Key.Key_Right, 1), (Key.Key_End, end), (Key.Key_Left, end - 1), (Key.Key_Home, 0)):
        press(app, key)
        assert study.controller.position == (0, position)
    study.go_to(study.lines.path[first])
    QTest.keyClick(app.window.windowHandle(), Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert study.controller.position == (0, second)
    hidden = faces(page)
    press(app, Key.Key_A)
    assert faces(page) > hidden + 20
    press(app, *[Key.Key_PageDown] * 3)
    assert study.controller.position[0] == 1
    app.window.back()
    assert all(job.cancelled for job in held_jobs)


def test_nothing_moves_while_results_arrive_and_the_keys_find_the_mistakes(launch, work, quick):
    app = launch()
    page, study = open_study(app, finished_record(0, SHORT))
    strip, turns = page.named("strip"), [turn for deal in study.lines.real_turns.values() for turn in deal]

    def places():
        pause()
        buttons = [page.named(name) for name in ("mistake", "hint", "tab-1", "deals")]
        return study.node, strip.cell(3), [button.mapTo(page, button.rect().center()) for button in buttons]

    before = places()
    work()
    assert places() == before
    QTest.mouseClick(strip, LEFT, pos=strip.cell(3).center().toPoint())
    assert study.node is turns[3].node

    mistakes = [turn for turn in turns if turn.played != turn.view.legal[0]]
    press(app, Key.Key_B)
    assert study.lines.deal == 0
    press(app, Key.Key_B)
    assert study.coach.loss([study.turn]) == max(6.5 * turn.view.legal.index(turn.played) for turn in turns)
    study.go_to(mistakes[-2].node)
    for expected in (mistakes[-1], mistakes[0], mistakes[1]):
        press(app, Key.Key_W)
        assert study.node is expected.node


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_any_seat_is_seen_from_its_place_and_judged_on_what_it_knew(launch, held_jobs, seat):
    app, record = launch(), Record(finished_match(1).rewound(0, 999))
    page, study = open_study(app, record, 0, 0)
    click(app, f"seat-{seat}")
    plates = [page.scene.geometry.plate(each) for each in range(4)]
    assert set(page.model.hand()) == set(record.match.deal.dealt[seat]) and faces(page) == 13
    assert max(plates, key=lambda plate: plate.y()) == plates[seat]
    assert {turn.view.seat for turn in study.lines.turns} == {seat}


def test_a_card_of_another_seat_starts_a_side_line_when_the_hands_are_shown(launch, work, quick):
    hands = hands_with("2C", "3C 4C", "5C", "7C")
    app, record = launch(), Record(match_with(hands, "ltoosh 2C 3C 5C 7C"))
    _, study = open_study(app, record, 0, 2)
    assert not study.play.takes_cards
    press(app, Key.Key_A)
    click_at(app, card_point(app, Card.parse("4C")))
    work()
    assert record.variations == (Variation(0, 2, (Card.parse("4C"),)),)
    press(app, Key.Key_U)
    assert study.controller.position == (0, 2) and study.lines.path[-1].main


def test_no_panel_covers_the_open_hands_and_a_focused_list_leaves_the_letters_alone(launch, held_jobs):
    app = launch(language="en")
    record = finished_record(0, SHORT)
    page, _ = open_study(app, record, seat=record.match.deals[0].owner)
    assert page.overlay.panel
    page.named("deals").setFocus()
    press(app, Key.Key_A)
    assert faces(page) == 52 and not page.overlay.panel


@pytest.mark.parametrize("key", [Key.Key_Down, Key.Key_Return])
def test_the_keys_choose_a_contract_where_a_deal_stops(launch, held_jobs, key):
    app, record = launch(language="en"), enter(Rules(), 0, Setup((hands_with("2C")[0], (), (), ())))
    open_study(app, record)
    press(app, key, Key.Key_Down, Key.Key_Return)
    assert record.variations == (Variation(0, 0, (Contract.QUEENS,)),)


def test_side_lines_and_notes_are_kept_and_change_no_result_statistic_or_rating(
    launch, work, quick, jobs_at_hand
):
    app, record = launch(language="en"), finished_record(0, SHORT)
    untouched = loads(dumps(record))
    app.matches.save(record)
    page, study = open_study(app, record)
    turn = next(turn for turn in study.lines.turns if isinstance(turn.played, Card))
    study.go_to(turn.node)
    other = next(card for card in turn.view.legal if card != turn.played)
    click_at(app, card_point(app, other))
    work()
    rest(study)
    assert study.turn.view.seat == 0 and study.turn.played is None

    press(app, Key.Key_T)
    work()
    press(app, Key.Key_End)
    tried, real = (study.lines.result(end) for end in study.lines.ends()[::-1])
    assert (tried, real) == (study.controller.match.deal.points[0], record.match.deals[0].points[0])
    assert (
        str(abs(tried)) in page.named("lines").currentText() and str(abs(real)) in page.named("real").text()
    )
    work()
    assert any("The deal's score" in line and "The real play" in line for line in sheet(page))
    press(app, Key.Key_U, Key.Key_F2)
    QTest.keyClicks(app.window.focusWidget(), "<b>Why</b> not low?")
    press(app, Key.Key_Return)
    assert study.node is turn.node and "Note: <b>Why</b> not low?" in texts(page)

    app.matches.flush()
    [stored] = map(load, app.folder.rglob("*.trix"))
    assert stored.variations == record.variations and len(stored.variations) == 2
    assert dumps(replace(stored, variations=())) == dumps(untouched)
    assert (fingerprint(stored.match), Summary.of(stored, 0)) == (
        fingerprint(untouched.match),
        Summary.of(untouched, 0),
    )
    rated, before = ([each.unaided.history for each in counted_deals([one])] for one in (stored, untouched))
    assert rated == before != []

    app.window.close()
    app = launch(language="en")
    app.routes.history()
    read_page(app)
    press(app, Key.Key_Return)
    study = app.window.page.mode
    study.open_line(study.lines.ends()[1])
    next(tool for tool in study.tools() if tool.icon == "close").run()
    app.matches.flush()
    [stored] = map(load, app.folder.rglob("*.trix"))
    assert [each.note for each in stored.variations] == ["<b>Why</b> not low?"]


def test_experts_play_of_the_deal_is_a_named_side_line(launch, work, quick):
    app, record = launch(language="en"), king_deal("AH")
    page, study = open_study(app, record)
    next(tool for tool in study.tools() if tool.icon == "crown").run()
    work()
    press(app, Key.Key_End)
    assert (
        study.controller.match.deal.over
        and study.controller.match.deal.contract is record.match.deal.contract
    )
    assert page.named("lines").currentText().startswith("Expert's play")
    app.matches.flush()
    assert not list(app.folder.rglob("*.trix"))


def test_a_full_record_refuses_another_line_and_keeps_what_it_has(launch, held_jobs, monkeypatch):
    monkeypatch.setattr("trix.record.writing.MAX_VARIATIONS", 2)
    app, record = launch(language="en"), replace(king_deal("AH"), variations=(Variation(0, 1, note="Bold"),))
    _, study = open_study(app, record)
    click_at(app, card_point(app, FOUR))
    assert app.window.notice.text().startswith("This record is full.")
    assert record.variations == study.lines.tree.variations() == (Variation(0, 1, note="Bold"),)


def test_a_full_match_refuses_an_undo_and_can_still_be_saved(launch, held_jobs, monkeypatch):
    monkeypatch.setattr("trix.record.writing.MAX_VARIATIONS", 1)
    app, record = launch(language="en"), replace(king_deal("AH"), variations=(Variation(0, 1, note="Bold"),))
    app.routes.play(record)
    press(app, Key.Key_U)
    assert app.window.notice.text().startswith("This record is full.")
    assert record.match.deal.over and loads(dumps(record)).variations == (Variation(0, 1, note="Bold"),)


def test_a_question_gives_nothing_away_until_a_card_is_chosen(launch, work, heard):
    app, record = launch(language="en"), king_deal("")
    page, _ = open_study(app, record, question=True)
    press(app, Key.Key_V)
    work()
    assert not (page.model.choice.costs or page.model.choice.hinted)
    assert not any(
        word in "\n".join(page.lines() + heard(app)) for word in ("Costs", "−75", "minus 75", "Best")
    )
    press(app, Key.Key_V, Key.Key_V)
    click_at(app, card_point(app, ACE))
    work()
    assert "Usually costs about 75 points" in texts(page) and page.model.choice.hinted == FOUR
    assert page.play.view.hand == record.match.view(0).hand


def test_a_file_with_unknown_hands_opens_with_the_same_figures_and_can_be_played_out(launch, work, tmp_path):
    whole = king_deal("").match
    entered = enter(whole.rules, 1, Setup((whole.deal.dealt[0], (), (), ())), whole.deal.actions)
    (path := tmp_path / "sent.json").write_text(dumps(replace(entered, entered=False)))
    app = launch(language="en")
    app.open_file(path)
    page, study = app.window.page, app.window.page.mode
    work()
    assert study.turn.view == whole.view(0) and page.model.choice.costs == {ACE: 75}
    press(app, Key.Key_A, Key.Key_Left)
    assert faces(page) == 13 + 3 and "This hand is not known" in texts(page)
    assert "Only the known cards are shown" in app.window.notice.text()
    study.attempt(Card.parse("2H"))
    press(app, Key.Key_Left)
    assert page.model.choice.selected is None
    press(app, Key.Key_Right)
    press(app, Key.Key_T)
    work()
    press(app, Key.Key_End)
    assert study.controller.match.deal.over
    assert loads(dumps(study.lines.record)).variations == study.lines.record.variations != ()


def test_a_deal_entered_in_the_middle_shows_what_was_stated_and_no_made_up_play(launch, held_jobs):
    app, hand = launch(language="en"), (parse_cards("9C TC 7D QD 4H 8H KH 2S 6S TS AS QS"), (), (), ())
    midway = Midway(Contract.LTOOSH, parse_cards("2C 3C 4C 2D"), voids=((), (Suit.CLUBS,), (), ()))
    page, _ = open_study(app, enter(Rules(), 0, Setup(hand, midway=midway)))
    assert len(page.model.spots) == 48 and page.signs.memory.content
    assert "Layla: 12 cards. No clubs" in page.answers.players()
    assert not any(count.item.isVisible() for count in page.scene.seats.counts)

    midway = Midway(Contract.TRIX, parse_cards("JC"), counts=(12, 13, 13, 13))
    page, _ = open_study(app, enter(Rules(), 0, Setup(hand, midway=midway)))
    assert not any(note.item.isVisible() for note in page.scene.seats.notes)


def test_a_step_goes_past_closed_doubles(launch, held_jobs, quick):
    match = match_with(hands_with("QC QD"), "queens double:QC double:QD", closed_doubling=True)
    while not match.deal.over:
        match.apply(match.legal()[-1])
    app = launch()
    _, study = open_study(app, Record(match), 0, 1, 1)
    press(app, Key.Key_Right)
    assert study.controller.position == (0, 2) and not study.play.view.doubled
    press(app, Key.Key_Space)
    until(lambda: study.controller.position[1] > 3)


def test_an_example_with_a_hopeless_hand_is_played_and_not_thrown_in(launch, quick):
    match = match_with(hands_with("2H 3H 4H 5H", "KH", "6H 7H 8H 9H", "TH JH QH AH"), redeals=True)
    assert match.throws_in(Contract.KING)
    why = Why(
        Contract.KING, Contract.TRIX, 20, (), example=Example(match.deal.dealt, (Contract.KING, PASS), 0)
    )
    app = launch()
    app.routes.bad_ending(match.view(0), Verdict(Contract.KING, Contract.TRIX, 20, why=why), Seating())
    rest(app.window.page.mode)
    assert app.window.page.play.controller.position == (0, 2)


def test_a_side_line_tried_between_two_deals_stays_in_the_match(launch, work, quick):
    app = launch()
    record = sit_down(app, king_deal("AH").match).mode.record
    click(app, "study")
    click_at(app, card_point(app, FOUR))
    press(app, Key.Key_Escape)
    assert record.variations == (Variation(0, 4, (FOUR,)),) and not record.assisted
    press(app, Key.Key_Return, Key.Key_Return)
    assert record.variations == (Variation(0, 4, (FOUR,)),)


@pytest.mark.parametrize("language", ["ar", "en"])
def test_it_fits_the_smallest_window_with_large_text(launch, work, quick, language):
    app = launch(size=(902, 508), language=language, large_text=True)
    _, study = open_study(app, finished_record(0, SHORT))
    turn = study.lines.turns[3]
    study.try_out(turn.node, next(action for action in turn.view.legal if action != turn.played))
    work()
    assert_fits(app)
