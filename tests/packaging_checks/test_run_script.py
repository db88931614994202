"""run.py, with the installing itself recorded instead of done."""

import io
import runpy
import sys
import venv

import pytest

import run


@pytest.fixture
def commands(monkeypatch):
    recorded = []
    monkeypatch.setattr(run, "succeeds", lambda *command: recorded.append(list(map(str, command))) or True)
    monkeypatch.setattr(run.os, "environ", {})
    return recorded


def having(monkeypatch, *programs):
    monkeypatch.setattr(run.shutil, "which", lambda name: name if name in programs else None)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_library_names_its_debian_package(library, package):
    assert run.apt_package(library) == package


def test_fedora_is_asked_by_the_library_name(monkeypatch):
    having(monkeypatch, "dnf")
    assert run.library_commands(["libEGL.so.1"]) == [["dnf", "install", "-y", "libEGL.so.1()(64bit)"]]


@pytest.mark.parametrize(
    ("root", "keyboard", "ran"),
    [
        (True, io.StringIO(), [["apt-get", "install", "x"]]),
        (False, Terminal("y\n"), [["sudo", "apt-get", "install", "x"]]),
        (False, Terminal("\n"), []),
        (False, io.StringIO("y\n"), []),
    ],
)
def test_the_system_is_changed_only_by_root_or_with_a_yes(monkeypatch, capsys, commands, root, keyboard, ran):
    having(monkeypatch, "sudo")
    monkeypatch.setattr(run, "is_root", lambda: root)
    monkeypatch.setattr(run.sys, "stdin", keyboard)
    run.install_on_system("x", [["apt-get", "install", "x"]])
    assert commands == ran
    assert "apt-get install x" in capsys.readouterr().err


def test_an_old_python_is_told_what_is_needed(monkeypatch):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        run.main([])


@pytest.mark.parametrize(("system", "folder"), [("darwin", "venv.nosync"), ("linux", ".venv")])
def test_on_a_mac_the_environment_has_a_name_that_icloud_skips(monkeypatch, system, folder):
    monkeypatch.setattr(sys, "platform", system)
    assert runpy.run_path(run.__file__)["VENV"].name == folder


class TestEnvironment:
    @pytest.fixture(autouse=True)
    def checkout(self, monkeypatch, tmp_path, commands):
        def create_environment():
            commands.append(["create"])
            venv.create(run.VENV, clear=True, symlinks=sys.platform != "win32")
            run.PYTHON.touch()

        (tmp_path / "packaging").mkdir()
        (tmp_path / run.CONSTRAINTS).touch()
        (tmp_path / "pyproject.toml").touch()
        monkeypatch.setattr(run, "ROOT", tmp_path)
        monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
        monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / "python")
        monkeypatch.setattr(run, "create_environment", create_environment)

    def test_each_extra_is_installed_once(self, commands):
        for extras in (set(), set(), {"dev"}, set(), {"dev"}):
            run.ensure_environment(extras)
        assert [command[-1] for command in commands] == ["create", ".", ".[dev]"]

    def test_changed_requirements_are_installed_again(self, commands):
        run.ensure_environment(set())
        (run.ROOT / run.CONSTRAINTS).write_text("numpy==3")
        run.ensure_environment(set())
        assert [command[-1] for command in commands] == ["create", ".", "."]

    def test_an_environment_without_its_python_is_made_anew(self, commands):
        run.ensure_environment(set())
        run.PYTHON.unlink()
        run.ensure_environment(set())
        assert [command[-1] for command in commands] == ["create", ".", "create", "."]

    @pytest.mark.parametrize(
        ("earlier", "again"), [("3.10.9", ["create", "."]), (f"3.{sys.version_info.minor}.99", [])]
    )
    def test_a_new_python_gets_a_new_environment_but_a_patch_does_not(self, commands, earlier, again):
        run.ensure_environment(set())
        (run.VENV / "pyvenv.cfg").write_text(f"version = {earlier}\n")
        run.ensure_environment(set())
        assert [command[-1] for command in commands] == ["create", ".", *again]

    def test_a_failed_installation_is_tried_again(self, monkeypatch, commands):
        with monkeypatch.context() as offline, pytest.raises(SystemExit, match="installation failed"):
            offline.setattr(run, "succeeds", lambda *command: False)
            run.ensure_environment(set())
        run.ensure_environment(set())
        assert [command[-1] for command in commands] == ["create", "."]
