import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from tests.bad_records import GOOD, bad_records, ordinary_forms
from tests.stored import finished_record, unfinished_record
from trix import RecordError, dumps, load, loads
from trix.record import fingerprint
from ui.kit import files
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
    """The match in progress, then the unfinished ones."""
    app.matches.flush()
    return [load(path) for path in app.matches.folder.everything()]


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
    files.open_record(app, sent)
    assert "Deal 1, move 2" in app.window.page.accessibleDescription()
    assert (app.matches.current, len(stored(app))) == (mine, 1)


def test_a_friends_match_is_marked_and_mine_is_kept(app, sent):
    app.matches.make_current(mine := unfinished_record())
    for content in ordinary_forms().values():
        sent.write_bytes(content)
        files.open_record(app, sent)
    friends, kept = stored(app)
    assert (friends.imported, fingerprint(friends.match)) == (True, fingerprint(loads(GOOD).match))
    assert dumps(kept) == dumps(mine)


def test_my_own_match_resumes_but_an_older_copy_of_it_replaces_nothing(app, sent):
    app.matches.make_current(mine := unfinished_record())
    sent.write_text(dumps(mine))
    files.open_record(app, sent)
    assert (app.matches.current, len(stored(app))) == (mine, 1)
    mine.match.apply(mine.match.legal()[0])
    app.matches.save(mine)
    for _ in range(2):
        files.open_record(app, sent)
    copy, kept = stored(app)
    assert (copy.imported, dumps(kept)) == (True, dumps(mine))


@pytest.mark.parametrize("imported", [False, True])
def test_a_file_that_stands_where_a_shelved_match_does_resumes_it(app, sent, imported):
    app.matches.make_current(shelved := replace(unfinished_record(), imported=imported))
    sent.write_text(dumps(replace(shelved, id="f00") if imported else shelved))
    app.matches.make_current(unfinished_record(seed=1))
    app.matches.flush()
    files.open_record(app, sent)
    assert (dumps(app.matches.current), len(stored(app))) == (dumps(shelved), 2)


def test_a_finished_file_is_replayed_and_not_stored(app, sent, monkeypatch):
    sent.write_text(dumps(finished_record()))
    replayed = []
    app.routes.study = replayed.append
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(sent), ""))
    files.choose_and_open(app)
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
    assert "set-aside-1.trix" in app.window.page.accessibleDescription()
    qtbot.keyClick(app.window.page, Qt.Key_Return)
    assert started == [True]
