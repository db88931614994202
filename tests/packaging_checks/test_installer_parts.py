"""What can be checked of each installer without building it."""

import configparser
import plistlib
import shutil
import struct
from xml.etree import ElementTree

import pytest
from PIL import Image

import linux_packages
import macos_image
import trix
import windows_installer
from bundle_notices import without_notice
from icons import write_icons
from product import MEDIA_TYPE, ROOT, VERSION, shipped_files
from trix import locations
from ui.shell.self_test import self_test

LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def test_the_version_is_the_games_own():
    assert trix.__version__ == VERSION


def test_every_catalogue_ships_compiled():
    shipped = {target.as_posix() for target in shipped_files().values()}
    catalogues = {
        path.relative_to(ROOT).with_suffix(".mo").as_posix() for path in ROOT.glob("translations/*/*.po")
    }
    assert {f"trix/_bundled/{name}" for name in (*catalogues, "resources/icon.svg")} <= shipped


def test_the_self_test_names_a_file_that_a_build_lacks(tmp_path, monkeypatch):
    for source, target in shipped_files().items():
        (tmp_path / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, tmp_path / target)
    build = tmp_path / "trix" / "_bundled"
    monkeypatch.setattr(locations, "_ROOT", build)
    assert locations.missing_files() == []
    (build / "resources" / "talk" / "hala.toml").unlink()
    assert self_test(tmp_path, None) == 1
    assert "resources/talk/hala.toml" in (tmp_path / "failure.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("builder", "tool"),
    [(linux_packages, "objdump"), (windows_installer, "makensis"), (macos_image, "codesign")],
)
def test_a_missing_tool_is_named(monkeypatch, builder, tool):
    monkeypatch.setattr("shutil.which", lambda *arguments, **options: None)
    with pytest.raises(SystemExit, match=f"needs '{tool}'"):
        builder.prepare()


def test_a_bundled_library_without_a_notice_is_caught():
    assert without_notice(["json", "numpy.random", "PySide6", "hypothesis.core"]) == ["hypothesis"]


def test_the_icon_comes_in_every_systems_format(tmp_path):
    write_icons(tmp_path)
    with Image.open(tmp_path / "trix.ico") as windows, Image.open(tmp_path / "trix.icns") as macos:
        assert {(16, 16), (48, 48), (256, 256)} <= windows.info["sizes"]
        assert macos.size == (1024, 1024)
        assert windows.getpixel((128, 128))[3] == 255


def test_the_linux_menu_entry_is_in_both_languages_and_opens_records():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(linux_packages.filled("trix.desktop"))
    entry = parser["Desktop Entry"]
    assert (entry["Name"], entry["Name[ar]"]) == ("Trix", "تركس")
    assert entry["Exec"] == "trix %f"
    [file_type] = ElementTree.fromstring(linux_packages.filled("mime.xml"))
    assert entry["MimeType"] == f"{file_type.get('type')};"


@pytest.mark.parametrize("element", ["name", "summary", "description/p"])
def test_appstream_data_is_in_both_languages(element):
    component = ElementTree.fromstring(linux_packages.filled("metainfo.xml"))
    assert [text.get(LANGUAGE) for text in component.findall(element)] == [None, "ar"]


def test_the_mac_app_declares_and_opens_records():
    plist = plistlib.loads(plistlib.dumps(macos_image.info_plist()))
    [declared], [opened] = plist["UTExportedTypeDeclarations"], plist["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    tags = declared["UTTypeTagSpecification"]
    assert (tags["public.filename-extension"], tags["public.mime-type"]) == (["trix"], [MEDIA_TYPE])


def test_the_mac_app_has_an_arabic_name(tmp_path):
    macos_image.write_localised_names(tmp_path)
    strings = (tmp_path / "Contents/Resources/ar.lproj/InfoPlist.strings").read_text("utf-16")
    assert '"CFBundleDisplayName" = "تركس";' in strings


def test_a_binary_for_a_later_macos_is_caught(tmp_path):
    for major in (11, 12, 14):
        # An arm64 Mach-O header, then one LC_BUILD_VERSION command.
        header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0)
        (tmp_path / f"for{major}.so").write_bytes(header + struct.pack("<6I", 0x32, 24, 1, major << 16, 0, 0))
    (tmp_path / "notes.txt").write_text("not a binary")
    assert macos_image.needing_newer_macos(tmp_path) == [tmp_path / "for14.so"]


@pytest.mark.parametrize("tool", ["pyinstaller", "pillow", "dmgbuild"])
def test_a_tool_that_shapes_an_installer_is_pinned(tool):
    assert f"\n{tool}==" in (ROOT / "packaging/constraints.txt").read_text("utf-8")
