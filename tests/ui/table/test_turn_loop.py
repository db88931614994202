from tests.builders import finished_match
from tests.ui.driver import Key, play_a_card, press, settle, sit_down, until
from trix import Match, Rules, dumps, loads
from trix.game.setup import Setup
from trix.game.tree import Cursor, GameTree, Variation
from trix.record.entry import enter
from ui.language.people import Seating
from ui.table.play import Mode
from ui.table.table import Table
from ui.table.turns.controller import ALL_SCRIPTED, Actor


def study(app, tree, node, actors):
    app.window.push(Table(Mode(app, Cursor(tree, node), Seating(), actors)))
    return app.window.page


def test_computer_players_finish_a_deal_with_nobody_seated(launch):
    app = launch()
    tree = GameTree(finished_match(1).rewound(0, 999))
    start = tree.main_node(0, len(tree.match.deal.history) - 3)
    controller = study(app, tree, start, [Actor.COMPUTER] * 4).play.controller
    controller.set_playing(True)
    until(lambda: not controller.playing)
    assert controller.match.deal.over and start in controller.cursor.node.path()


def test_an_undone_line_stays_in_the_record_with_the_decisions_made_before_any_help(launch):
    app = launch()
    match = Match.start(Rules(doubling=False, redeals=False), "undo")
    match.apply(match.legal()[0])
    page = sit_down(app, match)
    record = page.mode.record
    for _ in range(3):
        play_a_card(app)
        settle(app)
    unaided = match.deal.actions

    press(app, Key.Key_U)
    settle(app)
    assert len(match.deal.actions) < len(unaided)
    assert [variation.undone for variation in record.variations] == [True]

    page.play.attempt(page.play.view.legal[-1])
    settle(app)
    press(app, Key.Key_H, Key.Key_U)
    assert loads(dumps(record)).unaided(0).actions == unaided


def test_a_note_made_on_a_page_over_the_match_survives_the_next_card(launch):
    app = launch()
    match = Match.start(Rules(doubling=False, redeals=False), "undo")
    match.apply(match.legal()[0])
    record = sit_down(app, match).mode.record
    app.routes.score_sheet(record)
    record.variations = notes = (Variation(0, 1, note="Why not Trix?"),)
    app.window.back()
    play_a_card(app)
    assert len(settle(app).play.view.hand) == 12 and record.variations == notes


def test_open_hands_show_the_unknown_cards_of_an_entered_deal_face_down(launch):
    dealt = Match.start(code="entered").deal.dealt
    known = (dealt[0][:5], dealt[1][:2], (), ())
    tree = GameTree(enter(Rules(), 0, Setup(known)).match)
    page = study(launch(), tree, tree.roots[0], ALL_SCRIPTED)
    page.play.controller.open_hands = True
    page.play.controller.go_to(tree.roots[0])
    assert {spot.place.card for spot in page.model.spots} == {None, *known[0], *known[1]}
