import re
from pathlib import Path

import pytest

from tools import messages

ROOT = Path(__file__).resolve().parent.parent
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]


@pytest.mark.parametrize("name", ["architecture.md", "engine.md", "coach.md"])
def test_the_example_of_the_public_api_runs(name):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / name).read_text("utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["match"].deals


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_source_files_that_a_page_names_exist(page):
    text = page.read_text("utf-8")
    paths = re.findall(r"`((?:trix|ui|tools|tests|packaging)/[a-z][a-z_/]*(?:\.py)?)`", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_guides_name_only_buttons_and_pages_that_the_game_has():
    catalogue = messages.read(ROOT / "translations" / "ar" / "trix.po")
    words = {"guide.md": {each.id for each in catalogue}, "guide.ar.md": {each.string for each in catalogue}}
    for name, known in words.items():
        bold = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs" / name).read_text("utf-8"))
        assert set(bold) - known == {"English"}
