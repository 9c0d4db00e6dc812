"""The functions that `workbench` exports. Each takes a value, a path or a shipped id."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from workbench import disk, solve
from workbench.author.diagnosis import Diagnosis, diagnose
from workbench.author.generator import complete, generate
from workbench.author.marking import reward
from workbench.cartridge import Game, Reply
from workbench.catalogue import Catalogue, catalogue_for
from workbench.collection import members
from workbench.deduce import walkthrough
from workbench.deduce.ladder import derive
from workbench.deduce.walkthrough import Hint, Walkthrough
from workbench.errors import Unconfirmed, Undecided, Unreadable, Unsound, WorkbenchError
from workbench.files import load, parse_pasted, parse_puzzle, write_puzzle
from workbench.files.catalogue_file import read_catalogue
from workbench.files.marks import read_marks
from workbench.games import kind_of, open_game
from workbench.markup import table, tag
from workbench.publish import Address, carried_over, check_options, check_room, publish
from workbench.publish.book import Book, Order
from workbench.publish.record import EDITIONS
from workbench.puzzle import Guess, Ladder, Proof, Puzzle
from workbench.puzzle.guess import guesses_html
from workbench.puzzle.listing import as_shown, listed_like
from workbench.reveal import Reveal, keep, read_reveal, verify
from workbench.reveal.checking import prove_again
from workbench.reveal.keeping import RECORD, vouches_for
from workbench.reveal.writing import cut, sealable
from workbench.solve.certificate import FILES, certificate

__all__ = [
    "Book",
    "Diagnosis",
    "Game",
    "Guess",
    "Hint",
    "Ladder",
    "Proof",
    "Puzzle",
    "Reply",
    "Reveal",
    "Sealed",
    "Unconfirmed",
    "Undecided",
    "Unreadable",
    "Unsound",
    "Walkthrough",
    "WorkbenchError",
    "book",
    "certify",
    "check",
    "complete",
    "explain",
    "generate",
    "hint",
    "ladder",
    "load",
    "parse_pasted",
    "parse_puzzle",
    "play",
    "prove",
    "reward",
    "seal",
    "verify",
    "write_puzzle",
]

Source = Puzzle | Proof | str | os.PathLike[str]


@dataclass(frozen=True)
class Sealed:
    """What a build left on disk."""

    reveal: Path
    commitment: str
    files: tuple[Path, ...]  # the reveal, every edition, and the folder's records
    proof: Proof
    ladder: Ladder
    new: bool  # False if the folder's reveal was kept, byte for byte
    notes: tuple[str, ...]

    def _repr_html_(self) -> str:
        return tag(
            "div",
            guesses_html(self.proof.puzzle.guesses),
            tag("p", tag("b", "Sealed" if self.new else "Seal kept"), " under the commitment"),
            tag("p", tag("code", self.commitment)),
            table(["File"], ([tag("code", file)] for file in self.files)),
            *(tag("p", note) for note in self.notes),
        )


def prove(source: Source) -> Proof:
    """CP-SAT's verdict on a puzzle, with a second opinion."""
    return solve.prove(_puzzle(source))


def check(source: Source) -> Diagnosis:
    """The verdict, with what is spare, or what is wrong and how to mend it."""
    return diagnose(_puzzle(source))


def ladder(source: Source) -> Ladder:
    """The hint ladder, each deduction confirmed by CP-SAT. Raises Unsound unless unique."""
    proof = source if isinstance(source, Proof) else prove(source)
    derived = derive(proof)
    solve.confirm(proof, (each for step in derived.steps for each in step.deductions))
    return replace(derived, guesses=proof.puzzle.guesses)


def explain(source: Source) -> Walkthrough:
    """A walkthrough in human techniques, with a grade. Raises Unsound unless unique."""
    return walkthrough.explain(_puzzle(source))


def hint(source: Source, marks: str | Sequence[str] = ()) -> Hint:
    """The false marks, or else the easiest step onward from them.

    Each mark is a plain sentence or a `means`. Raises Unreadable for one that cannot be read, and
    Unsound unless the puzzle is unique.
    """
    puzzle = _puzzle(source)
    meanings, guesses = read_marks(puzzle, [marks] if isinstance(marks, str) else list(marks))
    found = walkthrough.hint(source if isinstance(source, Proof) else puzzle, meanings)
    return replace(found, guesses=(*found.guesses, *guesses))


def seal(
    source: Source,
    folder: str | os.PathLike[str] | None = None,
    *,
    reseal: bool = False,
    reveal_url: Address = None,
    paper: str | None = None,
    catalogue: str | os.PathLike[str] | None = None,
) -> Sealed:
    """Prove the puzzle, seal it in the folder (by default `sealed/<id>`) and write its editions.

    Raises Unsound if it is not unique, or if it differs from what the folder has already sealed;
    and Unconfirmed, having written nothing, if it would seal a guess.
    `reveal_url` and `paper` default to those of the last build; `reveal_url=False` means none.
    `catalogue` is a file of the author's own fixed words for the PDFs.
    """
    check_options(reveal_url, paper)
    puzzle = _puzzle(source)
    words = catalogue_for(puzzle.language, _catalogue(catalogue))
    if waits(puzzle, folder, reseal):
        puzzle.require_confirmed()
    proof = prove(as_shown(puzzle))  # even of a Proof: a seal rests on nobody else's word
    home = _home(puzzle, folder)
    with keep(home, proof, ladder, reseal, partial(check_room, home, puzzle.id)) as kept:
        reveal = kept.reveal
        editions = publish(reveal, proof.puzzle, home, reveal_url, paper, words)
        notes = (*kept.notes, *carried_over(home, reveal, reveal_url, paper))
    # A kept seal has its own order, and the ladder's cells count in that.
    proof = replace(
        proof, puzzle=listed_like(proof.puzzle, reveal.puzzle.grid), witnesses=(reveal.answer,)
    )
    files = (kept.path, *editions, home / RECORD, home / EDITIONS)
    return Sealed(kept.path, reveal.commitment, files, proof, reveal.ladder, kept.new, notes)


def book(
    sources: Source | Iterable[Source],
    output: str | os.PathLike[str],
    *,
    paper: str | None = None,
    title: str = "",
    author: str = "",
    by_grade: bool = False,
    tables_only: bool = False,
    large_print: bool = False,
    worksheets: bool = False,
    catalogue: str | os.PathLike[str] | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Book:
    """Prove the puzzles, and write them as one PDF. A source may also be a folder or a set.

    If any is at fault, it writes nothing and raises one error that names them all.
    """
    from workbench.publish.book.making import make  # ReportLab is slow to import

    paper = paper or ("a4" if worksheets else "letter" if large_print else "6x9")
    options = (large_print, worksheets, tables_only, by_grade, _catalogue(catalogue))
    order = Order(Path(output), paper.lower(), title, author, *options)
    given = [sources] if isinstance(sources, Puzzle | Proof | str | os.PathLike) else sources
    return make(order, [(member.place, member.read) for member in members(given)], progress)


def waits(puzzle: Puzzle, folder: str | os.PathLike[str] | None, reseal: bool) -> bool:
    """Whether sealing has to wait for the author. A seal of the same meanings is an answer."""
    return puzzle.unconfirmed and not vouches_for(_home(puzzle, folder), puzzle, reseal)


def certify(source: Source | Reveal, folder: str | os.PathLike[str]) -> tuple[Path, ...]:
    """Write a DRAT proof that a puzzle or a reveal has no second solution. It holds the answer.

    Raises Unsound unless it is unique, and Unconfirmed for a guess; nothing is then written.
    """
    if isinstance(source, str | os.PathLike) and kind_of(source) == "reveal":
        source = read_reveal(source)
    if isinstance(source, Reveal):
        prove_again(source)
        proof = Proof(source.puzzle, "unique", (source.answer,))
    else:
        puzzle = _puzzle(source)
        puzzle.require_confirmed()
        proof = solve.decide(puzzle)
        sealable(proof)
    files = tuple(Path(folder, name) for name in FILES)
    for file, text in zip(files, certificate(proof), strict=True):
        disk.write(file, text)
    return files


def play(source: Source, save: str | None = None, dice: str | int | None = None) -> Game:
    """A game of a puzzle, a reveal or an adventure; `save` is the text of a SAVE block."""
    return open_game(source.puzzle if isinstance(source, Proof) else source, save, dice)


def _catalogue(path: str | os.PathLike[str] | None) -> Catalogue | None:
    return None if path is None else read_catalogue(Path(path))


def preview(puzzle: Puzzle) -> str:
    """The page that players would get, under a seal that is kept nowhere."""
    from workbench.publish.briefing import Briefing
    from workbench.publish.pages import play_page

    puzzle.require_confirmed()
    proof = solve.decide(as_shown(puzzle))
    reveal = cut(proof, derive(proof))
    return play_page(Briefing.of(reveal, proof.puzzle), reveal)


def _home(puzzle: Puzzle, folder: str | os.PathLike[str] | None) -> Path:
    return Path("sealed", puzzle.id) if folder is None else Path(folder)


def _puzzle(source: Source) -> Puzzle:
    if isinstance(source, Proof):
        return source.puzzle
    return source if isinstance(source, Puzzle) else load(source)
