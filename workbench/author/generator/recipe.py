"""What to make: a size and a theme, or an author's draft; a grade; and the seeds of a run."""

import hashlib
import os
import re
import secrets
from dataclasses import dataclass

from workbench.author.themes import DEFAULT, Theme, load_theme
from workbench.author.themes.read_back import rehearse
from workbench.deduce.walkthrough import GRADES, Grade, rate, solvable
from workbench.errors import Unreadable, Unsound
from workbench.puzzle import Puzzle, holds
from workbench.solve import decide
from workbench.text import listed

LINES, COLUMNS = range(3, 11), range(2, 11)
DRAFT_CELLS = 256
SEEDS = 10**15  # fifteen digits survive a float, a spreadsheet and JavaScript


@dataclass(frozen=True)
class Recipe:
    source: Theme | Puzzle
    lines: int
    columns: int
    grade: Grade | None
    draft_text: str = ""  # the draft's puzzle file, if it has one

    @property
    def size(self) -> str:
        return f"{self.lines}x{self.columns}"


def themed(
    size: str = "5x3", grade: str | None = None, theme: str | os.PathLike[str] = DEFAULT
) -> Recipe:
    written = re.fullmatch(r"\s*([0-9]{1,4})\s*[xX×*]\s*([0-9]{1,4})\s*", size)
    if not written:
        raise Unreadable(f'the size "{size[:40]}" should be lines x columns, as in 5x3')
    lines, columns = map(int, written.groups())
    if lines not in LINES or columns not in COLUMNS:
        raise Unreadable(
            f"the size {lines}x{columns} is out of range: a new puzzle has {LINES[0]} to "
            f"{LINES[-1]} lines and {COLUMNS[0]} to {COLUMNS[-1]} columns"
        )
    source = load_theme(theme)
    source.check_size(lines, columns)
    if not source.shipped:
        rehearse(source, lines, columns)
    _check_reach(source, lines, columns, _grade(grade))
    return Recipe(source, lines, columns, _grade(grade))


def completing(draft: Puzzle, grade: str | None = None, text: str = "") -> Recipe:
    """Raises Unsound if no further remarks could mend the draft."""
    draft.require_classic("the generator")
    grid, answer = draft.grid, draft.answer
    if (cells := grid.size * len(grid.sought)) > DRAFT_CELLS:
        raise Unreadable(
            f"the draft has {cells} cells to find, over the limit of {DRAFT_CELLS} for new remarks"
        )
    numbered = enumerate(draft.meanings, 1)
    if false := [n for n, meaning in numbered if answer and not holds(meaning, grid, answer)]:
        raise Unsound(
            f"{'remarks' if len(false) > 1 else 'remark'} {listed(false)} cannot be true of the "
            "draft's answer; `workbench check` says how to mend it"
        )
    if decide(draft).status == "contradictory":
        raise Unsound("the draft's remarks contradict each other; `workbench check` says which")
    _check_room(draft, _grade(grade))
    return Recipe(draft, grid.size, len(grid.columns), _grade(grade), text)


def _grade(grade: str | None) -> Grade | None:
    known = next((name for name in GRADES if name == grade), None)
    if grade is not None and known is None:
        raise Unreadable(f'there is no grade "{grade[:40]}"; the grades are {listed(GRADES)}')
    return known


def _check_reach(theme: Theme, lines: int, columns: int, grade: Grade | None) -> None:
    """Three lines with no row leave nothing to pair off, and too little for a supposition."""
    reached = GRADES[:2] if columns == 2 else (*GRADES[:2], GRADES[3])
    if grade and not theme.row and lines == 3 and grade not in reached:
        raise Unreadable(
            f"a {lines}x{columns} with no row cannot reach {grade}; "
            f"ask for {listed(reached, 'or')}, or for 4 lines or more"
        )


def _check_room(draft: Puzzle, grade: Grade | None) -> None:
    """Further remarks make a puzzle easier, and only an easy one may have any to spare."""
    if grade in (None, "easy") or not solvable(draft.grid, draft.meanings, "fiendish"):
        return
    if (own := rate(draft.grid, draft.meanings).grade) != grade:
        raise Unreadable(
            f"the draft already has one solution and is {own}; "
            f"take some remarks out to make it {grade}"
        )


def first_seed(seed: int | str | None) -> int:
    """A run's seed as a number in range. Any other number or text is hashed to one."""
    if seed is None:
        return secrets.randbelow(10**9)
    return int(seed) if re.fullmatch("[0-9]{1,15}", str(seed)) else _hashed(str(seed))


def seed_at(first: int, index: int) -> int:
    """Each puzzle has a seed that makes it alone; hashing keeps neighbouring runs distinct."""
    return _hashed(f"{first}/{index}") if index else first


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()) % SEEDS
