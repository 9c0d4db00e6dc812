import os
import shutil
from functools import cache
from pathlib import Path

import pytest

from tests.publish import towers
from tests.referee.towers import SAMPLES
from workbench.files import load
from workbench.puzzle.listing import as_shown

PUZZLES = {
    "ring": lambda: load("ring-of-five"),
    "fair": towers.fair,
    "hostile": towers.hostile,
    "library": towers.library,
    "raffle": towers.raffle,
    "supper": lambda: as_shown(load(SAMPLES / "puzzle-2-supper.toml")),
    "wide": lambda: towers.sized(11, 2, row=True),
}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """site("ring"): the puzzle, sealed and published once."""
    return cache(lambda name: towers.published(PUZZLES[name](), tmp_path_factory.mktemp(name)))


def needed(thing, why):
    if not thing:
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"{why}; `bash .ci/web` installs it")
    return thing


@pytest.fixture(scope="session")
def axe():
    path = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
    needed(path.exists(), "axe-core is not in node_modules")
    return path.read_text(encoding="utf-8")


# Playwright keeps an event loop running in this thread, which other modules' tests cannot share.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    # The same engine without the browser's own windows, which take most of the time.
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    chromium = needed(found, "there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """visit(url) opens a page in a new profile. It must raise no error and load nothing else."""
    contexts, trouble = [], []

    def open_page(url, before="", **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda said: said.type == "error" and trouble.append(said.text))
        page.on("request", lambda it: it.is_navigation_request() or trouble.append(it.url))
        page.add_init_script(before)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []
