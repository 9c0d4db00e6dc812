"""Which editions there are, and where each is written."""

import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from workbench import disk
from workbench.deduce.walkthrough import Walkthrough, explain
from workbench.errors import Undecided, Unreadable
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
    # Jinja, ReportLab and fontTools are slow to import, and only this function needs them.
    from workbench.publish.card import game_card, notice
    from workbench.publish.pages import play_page, verify_page
    from workbench.publish.pdf import answer_key, puzzle_sheet

    check_options(reveal_url, paper)
    if reveal_url and reveal_url.endswith("/"):  # nobody knows the name before the first build
        reveal_url += reveal.name
    puzzle = reveal.worded(replace(puzzle, title=puzzle.title or reveal.puzzle.id))
    commitment = reveal.commitment
    # What goes into public/ is made from the puzzle and the commitment, never from the reveal.
    editions: dict[str, str | bytes] = {
        "public/notice.md": notice(puzzle, commitment, reveal.name),
        "public/card.md": game_card(puzzle, commitment, reveal.name, reveal_url),
        "public/verify.html": verify_page(puzzle, commitment, reveal.name),
        f"public/{puzzle.id}.pdf": puzzle_sheet(puzzle, commitment, paper),
        "play/index.html": play_page(puzzle, reveal),
        f"{puzzle.id}-key.pdf": answer_key(
            puzzle, reveal.answer, _walkthrough(puzzle), commitment, paper
        ),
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
