import re
from pathlib import Path

import pytest

import workbench

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_readmes_puzzle_is_sound():
    [text] = re.findall(r"```toml\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    solution = workbench.prove(workbench.parse_puzzle(text)).solution
    assert [" ".join(line.values()) for line in solution] == [
        "Ida lime 20",
        "Kit fig 25",
        "Jon plum 40",
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
