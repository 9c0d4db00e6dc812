"""Which editions there are, and where each is written."""

import re
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from workbench.catalogue import Catalogue, catalogue_for
from workbench.deduce.walkthrough import Walkthrough
from workbench.errors import Undecided, Unreadable
from workbench.publish import record
from workbench.publish.briefing import Briefing
from workbench.publish.paper import PAPERS
from workbench.publish.practice import Steps
from workbench.publish.record import Record
from workbench.publish.recovery import recover
from workbench.puzzle import Puzzle
from workbench.reveal import Reveal
from workbench.reveal.keeping import reveals_in
from workbench.solve import decide
from workbench.text import listed, printable

_URL_CHARACTERS = re.compile(r"[\w\-.~:/?#\[\]@!$&'()*+,;=%]+", re.ASCII)


Address = str | Literal[False] | None  # None keeps the last build's, and False drops it


def publish(
    reveal: Reveal,
    puzzle: Puzzle,
    folder: Path,
    reveal_url: Address = None,
    paper: str | None = None,
    catalogue: Catalogue | None = None,
) -> list[Path]:
    """Write every edition under the folder, or none if one cannot be made or has no room.

    The title, the setting and the keeper are the puzzle's; all else is the reveal's. An option
    that is not given stays as the folder's last build had it.
    """
    # Jinja and ReportLab are slow to import, and only this function needs them.
    from workbench.publish.card import game_card, notice
    from workbench.publish.pages import play_page, verify_page
    from workbench.publish.pdf import Wording, answer_key, puzzle_sheet

    check_options(reveal_url, paper)
    earlier = _earlier(folder, reveal.puzzle.id)
    url = _moved(earlier.reveal_url, folder, reveal) if reveal_url is None else reveal_url or None
    paper = paper or earlier.paper
    check_options(url, paper)  # the last build's come from files, which can be edited
    briefing = Briefing.of(reveal, puzzle)
    sealed, commitment = briefing.puzzle, briefing.commitment
    printed = Wording(sealed, catalogue_for(sealed.language, catalogue))
    walkthrough, practice = _worked(sealed)
    editions: dict[str, str | bytes] = {
        record.NOTICE: notice(briefing),  # first: `keep` reads it to learn what was announced
        record.CARD: game_card(briefing, url and _whole(url, reveal)),
        record.VERIFIER: verify_page(briefing),
        record.SHEET.format(sealed.id): puzzle_sheet(printed, commitment, paper),
        record.PAGE: play_page(briefing, reveal, practice),
        record.KEY.format(sealed.id): answer_key(
            printed, reveal.answer, walkthrough, commitment, paper
        ),
    }
    Record(url, paper, earlier.files).install(folder, editions)
    return [folder / name for name in editions]


def check_room(folder: Path, id: str) -> None:
    """Raise Unreadable if this puzzle's editions would replace a file that no build wrote."""
    _earlier(folder, id).check_room(folder, record.names_for(id))


def check_options(reveal_url: Address, paper: str | None) -> None:
    """Raise Unreadable for what `publish` would refuse, so that a caller can ask before sealing."""
    if paper is not None and paper not in PAPERS:
        raise Unreadable(f'the paper must be {listed(PAPERS, "or")}, not "{printable(paper)}"')
    if isinstance(reveal_url, str):
        _check_url(reveal_url)


def carried_over(folder: Path, reveal: Reveal, reveal_url: Address, paper: str | None) -> list[str]:
    """Sentences on what a build with these options has kept from the one before."""
    used, notes = _earlier(folder, reveal.puzzle.id), []
    if reveal_url is None and used.reveal_url:
        notes.append(f"The card still fetches the reveal from {_whole(used.reveal_url, reveal)}")
    if paper is None and used.paper != Record.paper:
        notes.append(f"The PDFs stay on {used.paper} paper.")
    return notes


def _earlier(folder: Path, id: str) -> Record:
    return Record.read(folder) if (folder / record.EDITIONS).exists() else recover(folder, id)


def _moved(url: str | None, folder: Path, reveal: Reveal) -> str | None:
    """An address that names an earlier reveal of the folder follows the seal in force."""
    for path in reveals_in(folder):
        url = url and url.replace(path.name, reveal.name)
    return url


def _whole(url: str, reveal: Reveal) -> str:
    """Nobody knows the reveal's name before the first build, so a folder will do."""
    return url + reveal.name if url.endswith("/") else url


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


def _worked(puzzle: Puzzle) -> tuple[Walkthrough | None, Steps]:
    """The key's walkthrough and the page's practice, from one solving; neither past its budget."""
    from workbench.deduce.walkthrough.explaining import walk_through  # which imports networkx
    from workbench.deduce.walkthrough.hints import every_step
    from workbench.deduce.walkthrough.solving import solve

    try:
        solved = solve(proof := decide(puzzle))
    except Undecided:
        return None, []
    return walk_through(proof, solved), every_step(solved)
