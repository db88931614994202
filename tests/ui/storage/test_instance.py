import os
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QSysInfo

from ui.storage.instance import Instance


@pytest.fixture
def first(tmp_path, qapp, monkeypatch):
    monkeypatch.setattr("ui.storage.instance.POLL_MS", 5)
    instance = Instance(tmp_path)
    yield instance
    instance.release()


@pytest.mark.parametrize("path", [Path("لعبة أمس.trix"), None])
def test_a_second_launch_hands_its_file_over(tmp_path, qtbot, first, path):
    second = Instance(tmp_path)
    assert first.claim()
    assert not second.claim()
    qtbot.wait(1)
    with qtbot.waitSignal(first.opened) as signal:
        second.hand_over(path)
    assert signal.args == [path and Path.cwd() / path]
    assert list((tmp_path / "inbox").iterdir()) == []


@pytest.mark.parametrize(
    "content", ["", "\0" * 99, "rubbish\n\n?", "{pid}\npython\n{host}\n", "1\ntrix\nelsewhere\n"]
)
def test_a_lock_that_nobody_holds_never_blocks(tmp_path, first, content):
    (tmp_path / "lock").write_text(content.format(pid=os.getpid(), host=QSysInfo.machineHostName()))
    assert first.claim()
    assert not Instance(tmp_path).claim()


def test_a_folder_in_place_of_the_lock_does_not_block(tmp_path, first):
    (tmp_path / "lock").mkdir()
    assert first.claim()


def test_a_data_folder_that_cannot_be_made_does_not_block(tmp_path, qapp):
    (tmp_path / "file").touch()
    assert Instance(tmp_path / "file" / "data").claim()


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let a held lock file go")
@pytest.mark.parametrize("name", ["inbox", ""])
def test_a_folder_that_vanishes_is_made_again_and_still_hands_files_over(tmp_path, qtbot, first, name):
    assert first.claim()
    shutil.rmtree(tmp_path / name)
    qtbot.waitUntil((tmp_path / "inbox").is_dir)
    second = Instance(tmp_path)
    assert not second.claim()
    with qtbot.waitSignal(first.opened):
        second.hand_over(None)


def test_an_old_note_is_dropped(tmp_path, qtbot, first):
    Instance(tmp_path).hand_over(Path("yesterday.trix"))
    [note] = (tmp_path / "inbox").iterdir()
    os.utime(note, (1e9, 1e9))
    with qtbot.assertNotEmitted(first.opened):
        first.claim()
        qtbot.waitUntil(lambda: not note.exists())
