import grimp
import pytest

from trimming import EXCLUDED_MODULES, is_needed

KEPT = [
    ("babel/locale-data/ar_JO.dat", "/site/babel/locale-data/ar_JO.dat"),
    ("fontpkg_noto_kufi_arabic/files/NotoKufiArabic[wght].ttf", "/site/x"),
    ("PySide6/Qt/plugins/platforms/libqxcb.so", "/site/x"),
    ("PySide6/Qt/plugins/platforms/libqwayland-generic.so", "/site/x"),
    ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "/site/x"),
    ("PySide6\\plugins\\iconengines\\qsvgicon.dll", "C:\\site\\x"),
    ("PySide6\\translations\\qtbase_ar.qm", "C:\\site\\x"),
    ("PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg", "/site/x"),
    ("PySide6\\Qt6Network.dll", "C:\\site\\x"),
    ("libxcb-cursor.so.0", "/lib/libxcb-cursor.so.0"),
    ("libpython3.11.so.1.0", "/lib/libpython3.11.so.1.0"),
    ("libsqlite3.so.0", "/lib/libsqlite3.so.0"),
    ("libicuuc.so.73", "PySide6/Qt/lib/libicuuc.so.73"),
    ("VCRUNTIME140.dll", "C:\\python\\VCRUNTIME140.dll"),
]
DROPPED = [
    ("babel/locale-data/fr.dat", "/site/babel/locale-data/fr.dat"),
    ("fontpkg_ibm_plex_sans_arabic/files/IBMPlexSansArabic-Thin.ttf", "/site/x"),
    ("PySide6/Qt/plugins/platforms/libqvnc.so", "/site/x"),
    ("PySide6\\Qt6Quick.dll", "C:\\site\\x"),
    ("PySide6\\opengl32sw.dll", "C:\\site\\x"),
    ("libfontconfig.so.1", "/lib/libfontconfig.so.1"),
    # A link must go with its target.
    ("libQt6Quick.so.6", "PySide6/Qt/lib/libQt6Quick.so.6"),
    ("QtQuick", "PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick"),
]


@pytest.mark.parametrize(("destination", "source"), KEPT)
def test_what_the_game_loads_is_kept(destination, source):
    assert is_needed(destination, source)


@pytest.mark.parametrize(("destination", "source"), DROPPED)
def test_the_rest_is_dropped(destination, source):
    assert not is_needed(destination, source)


def test_the_game_imports_no_module_that_the_installers_leave_out():
    graph = grimp.build_graph("trix", "ui", include_external_packages=True, cache_dir=None)
    importers = {
        importer
        for module in graph.modules.intersection(EXCLUDED_MODULES)
        for importer in graph.find_modules_that_directly_import(module)
    }
    assert [importer for importer in importers if not importer.startswith("trix.training")] == []
