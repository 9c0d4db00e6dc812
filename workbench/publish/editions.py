"""Which editions there are, and where each is written."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from workbench import disk
from workbench.deduce.walkthrough import Walkthrough, explain
from workbench.errors import Undecided, Unreadable
from workbench.publish.briefing import Briefing
from workbench.publish.paper import PAPERS
from workbench.puzzle import Puzzle
from workbench.reveal import Reveal
from workbench.text import listed, printable

_URL_CHARACTERS = re.compile(r"[\w\-.~:/?#\[\]@!$&'()*+,;=%]+", re.ASCII)


def publish(
    reveal: Reveal, puzzle: Puzzle, folder: Path, reveal_url: str | None = None, paper: str = "a4"
) -> list[Path]:
    """Write every edition under the folder, or none if one cannot be made.

    The title, the setting and the keeper are the puzzle's; all else is the reveal's.
    """
    # Jinja and ReportLab are slow to import, and only this function needs them.
    from workbench.publish.card import game_card, notice
    from workbench.publish.pages import play_page, verify_page
    from workbench.publish.pdf import answer_key, puzzle_sheet

    check_options(reveal_url, paper)
    if reveal_url and reveal_url.endswith("/"):  # nobody knows the name before the first build
        reveal_url += reveal.name
    briefing = Briefing.of(reveal, puzzle)
    sealed = briefing.puzzle
    editions: dict[str, str | bytes] = {
        "public/notice.md": notice(briefing),  # first: `keep` reads it to learn what was announced
        "public/card.md": game_card(briefing, reveal_url),
        "public/verify.html": verify_page(briefing),
        f"public/{sealed.id}.pdf": puzzle_sheet(briefing, paper),
        "play/index.html": play_page(briefing, reveal),
        f"{sealed.id}-key.pdf": answer_key(briefing, reveal.answer, _walkthrough(sealed), paper),
    }
    for name, content in editions.items():
        disk.write(folder / name, content)
    return [folder / name for name in editions]


def check_options(reveal_url: str | None, paper: str) -> None:
    """Raise Unreadable for what `publish` would refuse, so that a caller can ask before sealing."""
    if paper not in PAPERS:
        raise Unreadable(f'the paper must be {listed(PAPERS, "or")}, not "{printable(paper)}"')
    if reveal_url is not None:
        _check_url(reveal_url)


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        fetchable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        fetchable = False
    if not fetchable:
        raise Unreadable("the reveal's address must be whole, like https://example.org/seals/")
    if not _URL_CHARACTERS.fullmatch(url):
        raise Unreadable("the reveal's address has a space or another character to percent-encode")
    if "@" in parts.netloc:
        raise Unreadable("the reveal's address holds a login, which the card would make public")


def _walkthrough(puzzle: Puzzle) -> Walkthrough | None:
    try:
        return explain(puzzle)
    except Undecided:
        return None
