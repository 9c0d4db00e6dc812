"""What to make: a size and a theme, or an author's draft; a grade; and the seeds of a run."""

import hashlib
import os
import re
import secrets
from dataclasses import dataclass
from typing import Final, Literal

from workbench.author.generator import starter
from workbench.author.generator.kinds import EVERY_KIND, Kinds
from workbench.author.themes import DEFAULT, Theme, load_theme
from workbench.author.themes.read_back import rehearse
from workbench.catalogue import is_english
from workbench.deduce.walkthrough import GRADES, Grade, rate, solvable
from workbench.errors import Unreadable, Unsound
from workbench.puzzle import Puzzle, holds
from workbench.puzzle.starter import STARTER_LINES
from workbench.solve import decide
from workbench.solve.seating import seated
from workbench.text import listed

LINES, COLUMNS = range(2, 11), range(2, 11)
_STARTER_SIZE = "4x3"
DRAFT_CELLS = 256
SEEDS = 10**15  # fifteen digits survive a float, a spreadsheet and JavaScript

STARTER: Final = "starter"
ANY, USUAL = "any", GRADES[1]
Level = Grade | Literal["starter"]
LEVELS: tuple[Level, ...] = (STARTER, *GRADES)


@dataclass(frozen=True)
class Recipe:
    source: Theme | Puzzle
    lines: int
    columns: int
    grade: Level | None  # None for whatever comes
    insists: bool = True  # false if the grade is only the usual one, and another will do
    kinds: Kinds = EVERY_KIND
    herrings: int = 0
    draft_text: str = ""  # the draft's puzzle file, if it has one
    among: int = 1  # how many themes take turns in the run

    @property
    def size(self) -> str:
        return f"{self.lines}x{self.columns}"

    @property
    def deals_titles(self) -> bool:
        """Whether a theme's titles come in turn. An ungraded run of one theme draws them."""
        return isinstance(self.source, Theme) and (self.grade is not None or self.among > 1)

    def seed(self, first: int, index: int) -> int:
        """Each puzzle has a seed that makes it alone; hashing keeps neighbouring runs distinct.

        The seed's remainder picks the title, so that is where the puzzle's turn is put.
        """
        if not index:
            return first
        seed = _hashed(f"{first}/{index}")
        if isinstance(self.source, Theme) and self.deals_titles:
            titles = len(self.source.billings)
            return seed // 2 // titles * titles + (first + index // self.among) % titles
        return seed


def themed(
    size: str | None = None,
    grade: str | None = None,
    theme: Theme | str | os.PathLike[str] = DEFAULT,
    kinds: Kinds = EVERY_KIND,
    herrings: int = 0,
) -> Recipe:
    """With no grade, the usual one if that can be had."""
    level = _level(grade)
    source = theme if isinstance(theme, Theme) else load_theme(theme)
    usual = _STARTER_SIZE if level == STARTER else source.size
    lines, columns = _size(usual if size is None else size)
    source.check_size(lines, columns)
    if not source.shipped and not source.forms:
        rehearse(source, lines, columns)
    if herrings and not source.herrings:
        _check_english(source.language, f"the theme {source.name} needs `herrings` of its own")
    if level == STARTER:
        _check_starter(source.specimen(lines, columns))
    elif grade is not None:
        _check_reach(source, lines, columns, level)
    elif lines == 2:
        level = GRADES[0]
    return Recipe(source, lines, columns, level, grade is not None, kinds, herrings)


def _size(size: str) -> tuple[int, int]:
    written = re.fullmatch(r"\s*([0-9]{1,4})\s*[xX×*]\s*([0-9]{1,4})\s*", size)
    if not written:
        raise Unreadable(f'the size "{size[:40]}" should be lines x columns, as in 5x3')
    lines, columns = map(int, written.groups())
    if lines not in LINES or columns not in COLUMNS:
        raise Unreadable(
            f"the size {lines}x{columns} is out of range: a new puzzle has {LINES[0]} to "
            f"{LINES[-1]} lines and {COLUMNS[0]} to {COLUMNS[-1]} columns"
        )
    return lines, columns


def completing(
    draft: Puzzle,
    grade: str | None = None,
    text: str = "",
    kinds: Kinds = EVERY_KIND,
    herrings: int = 0,
) -> Recipe:
    """Raises Unsound if no further remarks could mend the draft."""
    _check_english(draft.language, "give a theme [sentences] in that language")
    grid, answer, level = draft.grid, draft.answer, _level(grade)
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
    insists = grade is not None
    if level == STARTER:
        _check_starter(draft)
    elif insists:
        _check_room(seated(draft), level)
    return Recipe(draft, grid.size, len(grid.columns), level, insists, kinds, herrings, text)


def _level(grade: str | None) -> Level | None:
    if grade is None:
        return USUAL
    known = next((name for name in LEVELS if name == grade), None)
    if known is None and grade != ANY:
        grades = listed((*LEVELS, ANY))
        raise Unreadable(f'there is no grade "{grade[:40]}"; the grades are {grades}')
    return known


def _check_english(language: str, cure: str) -> None:
    if not is_english(language):
        raise Unreadable(
            f'new remarks would be in English, and the language is "{language}"; {cure}'
        )


def _check_starter(draft: Puzzle) -> None:
    if draft.grid.size not in STARTER_LINES:
        raise Unreadable(
            f"a starter puzzle has at most {STARTER_LINES[-1]} lines, and this has "
            f"{draft.grid.size}; make it smaller, or ask for easy"
        )
    if kind := draft.beyond_classic:
        raise Unreadable(f"a starter puzzle cannot have {kind}; ask for easy")
    starter.drafted_marks(draft)


def _check_reach(theme: Theme, lines: int, columns: int, grade: Level | None) -> None:
    """Three lines with no row leave nothing to pair off, and too little for a supposition."""
    reached: tuple[Grade, ...] = GRADES
    if lines == 2:
        reached = GRADES[:1]
    elif lines == 3 and not theme.row:
        reached = GRADES[:2] if columns == 2 else (*GRADES[:2], GRADES[3])
    if grade and grade not in reached:
        raise Unreadable(
            f"a {lines}x{columns}{' with no row' * (lines > 2)} cannot reach {grade}; "
            f"ask for {listed(reached, 'or')}, or for 4 lines or more"
        )


def _check_room(draft: Puzzle, grade: Level | None) -> None:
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


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()) % SEEDS
