import os
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QSysInfo

from ui.storage.instance import Instance


@pytest.fixture
def first(tmp_path, qapp):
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
    instance = Instance(tmp_path / "file" / "data")
    assert instance.claim()
    instance.release()


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let a held lock file go")
def test_files_are_still_handed_over_after_the_folder_has_vanished(tmp_path, qtbot, first):
    assert first.claim()
    shutil.rmtree(tmp_path)
    second = Instance(tmp_path)
    assert not second.claim()
    with qtbot.waitSignal(first.opened):
        second.hand_over(None)


def test_launches_that_come_while_the_window_is_busy_all_arrive(tmp_path, qtbot, first):
    arrived, paths = [], [tmp_path / f"{number}.trix" for number in range(3)]
    first.opened.connect(arrived.append)
    assert first.claim()
    for path in paths:
        Instance(tmp_path / "other" / "..").hand_over(path)
    qtbot.waitUntil(lambda: sorted(arrived) == paths)
