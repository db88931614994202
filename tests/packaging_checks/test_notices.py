import re
import tomllib

import pytest

import ui.features.settings.notices
from bundle_notices import write_notices
from product import NOTICES_FILE, ROOT
from ui.features.settings.notices import DISTRIBUTIONS, QT_DISTRIBUTION, notices


def test_every_dependency_has_a_notice():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = {re.split("[<>=]", dependency)[0].lower() for dependency in dependencies}
    assert names <= {*DISTRIBUTIONS, QT_DISTRIBUTION.lower()}


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("Qt", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("Qt", "GNU GENERAL PUBLIC LICENSE"),
        ("Qt", "Emoji Segmenter"),
        ("Qt", "Apache Tika"),
        ("Qt", "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION"),
        ("msgspec", "Redistribution and use"),
        ("Python", "Python Software Foundation"),
        ("IBM Plex", "SIL OPEN FONT LICENSE"),
        ("Noto Kufi", "SIL OPEN FONT LICENSE"),
        ("NumPy", "NumPy Developers"),
        ("Babel", "Unicode, Inc."),
        ("miniaudio", "Permission is hereby granted"),
        ("cffi", "Permission is hereby granted"),
        ("tqdm", "Mozilla Public License Version 2.0"),
    ],
)
def test_a_notice_holds_the_licence_itself(name, phrase):
    [notice] = [notice for notice in notices() if notice.name.startswith(name)]
    assert notice.version and notice.licence
    assert phrase in notice.text


@pytest.mark.parametrize(("version", "qt"), [("6.9.3", "6.9/6.9.3"), ("6.8.0.2", "6.8/6.8.0")])
def test_qts_notice_says_where_the_source_of_that_version_is(monkeypatch, version, qt):
    monkeypatch.setattr("importlib.metadata.version", lambda name: version)
    text = notices()[0].text
    assert f"https://download.qt.io/archive/qt/{qt}/single/" in text
    assert f"/QtForPython/pyside6/PySide6-{version}-src/" in text


def test_a_frozen_build_shows_what_was_recorded_when_it_was_built(monkeypatch, tmp_path):
    live = notices()
    write_notices(tmp_path)
    monkeypatch.setattr(ui.features.settings.notices, "bundled", lambda *parts: tmp_path / parts[-1])
    frozen = notices()
    assert frozen[: len(live)] == live
    assert frozen[len(live)].name == "PyInstaller"
    assert all(notice.text in (tmp_path / NOTICES_FILE).read_text("utf-8") for notice in frozen)
