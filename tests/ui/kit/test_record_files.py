import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from tests.bad_records import GOOD, bad_records, ordinary_forms
from tests.stored import finished_record, unfinished_record
from trix import RecordError, dumps, load, loads
from trix.record import Player, fingerprint
from ui.kit import files
from ui.kit.opening import choose_and_open
from ui.language import i18n
from ui.language.records import error_text, file_name
from ui.shell.recovery import recover
from ui.storage.choices import LANGUAGES


@pytest.fixture
def app(launch):
    """The game, with the table left out."""
    app = launch(language="en")
    app.routes.play = app.matches.make_current
    return app


@pytest.fixture
def sent(tmp_path_factory):
    return tmp_path_factory.mktemp("elsewhere") / "لعبة.trix"


def stored(app):
    """The person's own first."""
    app.matches.flush()
    return sorted(map(load, app.matches.folder.everything()), key=lambda record: record.imported)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_its_own_words_and_its_place(language):
    i18n.use(language)
    faults = {}
    for content, fault, place in bad_records().values():
        with pytest.raises(RecordError) as caught:
            loads(content)
        text = error_text(caught.value)
        assert faults.setdefault(text, fault) is fault
        assert bool(re.search("[ء-ي]", text)) == (language == "ar")
        numbers = [str(number) for number in place if number]
        assert re.findall(r"\d+", text)[: len(numbers)] == numbers
    i18n.use("ar")


def test_a_file_name_cannot_reorder_or_flood_a_message(tmp_path):
    shown = file_name(tmp_path / ("\u202e" + "x" * 200 + ".trix"))
    assert shown.strip("\u2068\u2069") == "?" + "x" * 23 + "…" + "x" * 19 + ".trix"


def test_a_bad_file_is_explained_and_the_match_in_progress_untouched(app, sent):
    app.matches.make_current(mine := unfinished_record())
    sent.write_bytes(bad_records()["another's card"][0])
    app.open_file(sent)
    assert "Deal 1, move 2" in app.window.page.accessibleDescription()
    assert (app.matches.current, len(stored(app))) == (mine, 1)


def test_a_friends_match_says_that_it_will_not_count_before_it_is_played_on(app, sent):
    app.matches.make_current(mine := unfinished_record())
    sent.write_text(GOOD)
    app.open_file(sent)
    assert (app.window.page.accessibleName(), app.matches.current) == ("This match will not count", mine)
    app.window.page.on_enter()
    for content in ordinary_forms().values():
        sent.write_bytes(content)
        app.open_file(sent)
    kept, friends = stored(app)
    assert (friends.imported, fingerprint(friends.match)) == (True, fingerprint(loads(GOOD).match))
    assert dumps(kept) == dumps(mine)


def test_an_older_copy_of_my_own_match_leads_to_where_it_stands_now(app, sent):
    app.matches.make_current(mine := unfinished_record())
    sent.write_text(dumps(mine))
    mine.match.apply(mine.match.legal()[0])
    app.matches.make_current(mine)
    app.matches.make_current(unfinished_record(seed=1))
    app.open_file(sent)
    assert (app.matches.current, len(stored(app))) == (mine, 2)
    assert "played further" in app.window.notice.text()


@pytest.mark.parametrize("make", [finished_record, unfinished_record])
def test_my_own_file_joins_the_history_again_when_nothing_else_is_left_of_it(launch, sent, make):
    app = launch()
    app.matches.make_current(mine := make())
    sent.write_text(dumps(mine))
    app.window.close()
    for path in app.folder.rglob("*.trix"):
        path.unlink()
    app = launch()
    app.routes.play = app.routes.study = id
    app.open_file(sent)
    assert list(map(dumps, stored(app))) == [dumps(mine)]


@pytest.mark.parametrize(
    ("make", "name"), [(finished_record, "Salma"), (finished_record, ""), (unfinished_record, "Salma")]
)
def test_a_match_from_another_computer_can_be_claimed(app, sent, make, name):
    mine = replace(make(), id="f00")
    mine.players = (Player("Salma"), *mine.players[1:])
    sent.write_text(dumps(mine))
    app.settings.change(name=name)
    app.routes.study = id
    app.open_file(sent)
    assert stored(app) == []
    app.window.page.named("answer-1").click()
    assert list(map(dumps, stored(app))) == [dumps(mine)]


def test_a_friends_finished_file_is_studied_and_not_stored(app, sent, monkeypatch):
    friends = finished_record()
    friends.players = (Player("Nizar"), *friends.players[1:])
    sent.write_text(dumps(friends))
    app.settings.change(name="Salma")
    replayed = []
    app.routes.study = replayed.append
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(sent), ""))
    choose_and_open(app)
    assert ([record.id for record in replayed], list(app.folder.rglob("*.trix"))) == (
        [finished_record().id],
        [],
    )


def test_saving_adds_the_ending_and_explains_a_failure(app, sent, monkeypatch):
    names = iter([sent.with_suffix(""), sent / "under a file.trix"])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(next(names)), ""))
    files.save_record_as(app, finished_record())
    assert dumps(load(sent)) == dumps(finished_record())
    files.save_record_as(app, finished_record())
    assert app.window.page.accessibleName() == "The file was not saved"


@pytest.mark.parametrize(("answer", "written"), [("answer-0", "other.trix"), ("answer-1", "x.trix")])
def test_saving_asks_before_the_added_ending_replaces_a_file(
    app, tmp_path_factory, monkeypatch, answer, written
):
    folder = tmp_path_factory.mktemp("saved")
    (folder / "x.trix").write_text("precious")
    names = iter(["x", "other"])
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(folder / next(names)), ""))
    files.save_record_as(app, finished_record())
    assert (folder / "x.trix").read_text() == "precious"
    app.window.page.named(answer).click()
    expected = {"x.trix": "precious"} | {written: dumps(finished_record())}
    assert {path.name: path.read_text("utf-8") for path in folder.iterdir()} == expected


def test_enter_goes_on_from_a_match_that_was_set_aside(launch, tmp_path, qtbot):
    (tmp_path / "current.trix").write_text(GOOD[:99])
    app, started = launch(language="en"), []
    app.routes.new_match = lambda: started.append(True)
    recover(app)
    assert "set-aside-" in app.window.page.accessibleDescription()
    qtbot.keyClick(app.window.page, Qt.Key_Return)
    assert started == [True]
