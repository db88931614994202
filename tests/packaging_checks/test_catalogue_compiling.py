import gettext
import os

from catalogues import compile_stale

CATALOGUE = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\nmsgid "Pass"\nmsgstr "{}"\n'


def translated(path):
    with path.open("rb") as file:
        return gettext.GNUTranslations(file).gettext("Pass")


def test_a_catalogue_is_compiled_when_new_or_changed_and_only_then(tmp_path):
    source, target = tmp_path / "ar" / "game.po", tmp_path / "ar" / "game.mo"
    source.parent.mkdir()
    source.write_text(CATALOGUE.format("باس"), "utf-8")
    os.utime(source, (1000, 1000))
    assert compile_stale(tmp_path) == [target]
    assert translated(target) == "باس"
    assert compile_stale(tmp_path) == []

    source.write_text(CATALOGUE.format("تمرير"), "utf-8")
    os.utime(target, (2000, 2000))
    assert compile_stale(tmp_path) == [target]
    assert translated(target) == "تمرير"
