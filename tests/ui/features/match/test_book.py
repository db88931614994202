import pytest
from PySide6.QtWidgets import QApplication

from tests.builders import finished_match, hands_with, match_with
from tests.ui.driver import click
from trix import Record, Rules
from ui.features.match.book_model import BookModel, LineKind, book_lines
from ui.language import i18n
from ui.language.people import Seating


@pytest.fixture(autouse=True)
def english():
    i18n.use("en")
    yield
    i18n.use("ar")


def test_teams_come_first_and_the_running_total_ends_on_the_total(qapp):
    match = finished_match(4, Rules(game="free", partnership=True))
    book, totals = BookModel(match, Seating()), match.totals
    assert book.columns == [(), (0, 2), (1, 3), (0,), (2,), (1,), (3,)]
    last = book.rowCount() - 1
    teams = [totals[0] + totals[2], totals[1] + totals[3]]
    assert [book.points(book.index(last, column)) for column in (1, 2, 3, 4)] == [*teams, *totals[::2]]
    assert [book.running(book.index(last - 1, column)) for column in (1, 2, 3)] == [*teams, None]
    assert [sum(line.points) for line in book.lines if line.kind is LineKind.KINGDOM] == [0] * 4
    assert [(line.deal, line.points) for line in book.lines if line.kind is LineKind.DEAL] == [
        (number, deal.points) for number, deal in enumerate(match.deals)
    ]


def test_the_deal_in_play_is_followed_by_what_is_left():
    match = match_with(hands_with("AC", "2C", "3C", "4C"), "diamonds+ltoosh AC 2C 3C 4C", game="free")
    lines = book_lines(match, Seating())
    assert [(line.title, line.points) for line in lines] == [
        ("Your kingdom", (-15, 0, 0, 0)),
        ("Diamonds + Ltoosh (in play)", (-15, 0, 0, 0)),
        *((name, ()) for name in ("King of Hearts", "Queens", "Trix")),
        ("Total", (-15, 0, 0, 0)),
    ]
    assert {line.deal for line in lines} == {None}


def test_a_double_is_marked_but_not_while_it_is_closed():
    hands, doubling = hands_with("AS", "QS", "3S", "4S"), "queens pass double:QS pass pass"
    assert not book_lines(match_with(hands, doubling, closed_doubling=True), Seating())[1].doubles
    line = book_lines(match_with(hands, f"{doubling} pass AS QS 3S 4S", closed_doubling=True), Seating())[1]
    assert (line.doubles, line.ringed) == ("Doubled by Layla: queen of spades", {0, 1})


def test_the_match_code_can_be_copied(launch):
    app = launch()
    app.routes.score_sheet(Record(finished_match(1)))
    click(app, "copy")
    assert QApplication.clipboard().text() == "match 1"
