"""Whether a sentence reads back to the meaning that it was written for."""

from collections.abc import Sequence
from itertools import product
from math import prod

from workbench.english import read_surely
from workbench.puzzle import Grid, Meaning, Remark
from workbench.puzzle.formula import And, Has, Num, Pos, Unknown, evaluate, numbers, unknowns
from workbench.puzzle.quotation import Quotation
from workbench.puzzle.recognition import recognise
from workbench.puzzle.scale import Number

_MOST_CASES = 20_000


def read_back(grid: Grid, text: str, meaning: Meaning) -> Remark | None:
    """The remark, if the text is read with no guess and means this."""
    remark = read_surely(grid, text)
    return remark if remark and equivalent(remark.meaning, meaning, grid) else None


def quoted_back(grid: Grid, text: str, quotation: Quotation) -> Remark | None:
    """The remark, if the text is read with no guess as this speaker saying this."""
    remark = read_surely(grid, text)
    if not (remark and remark.quoted and remark.quoted.speaker == quotation.speaker):
        return None
    return remark if equivalent(remark.quoted.said, quotation.said, grid) else None


def equivalent(one: Meaning, other: Meaning, grid: Grid) -> bool:
    """Whether the two agree whatever their unknowns are worth. Too many cases count as no."""
    if grid.has_features:
        if recognise(one, grid) == recognise(other, grid):
            return True
        grid = grid.without_traits  # so a trait is just its values
    if one == other or (clue := recognise(one, grid)) == (other_clue := recognise(other, grid)):
        return True
    one, other = clue.formula, other_clue.formula
    atoms = unknowns(And((one, other)))
    ranges = [_range(atom, grid) for atom in atoms]
    if prod(map(len, ranges)) > _MOST_CASES:
        return False
    for case in product(*ranges):
        worths = dict(zip(atoms, case, strict=True))
        cells = [(atom.column, line) for atom, line in worths.items() if isinstance(atom, Pos)]
        possible = len(set(cells)) == len(cells)
        if possible and evaluate(one, worths.__getitem__) != evaluate(other, worths.__getitem__):
            return False
    return True


def _range(atom: Unknown, grid: Grid) -> Sequence[Number]:
    if isinstance(atom, Has):
        return (False, True)
    if isinstance(atom, Num):
        every, line = numbers(atom, grid), atom.line
        return (
            [every[line.value]] if isinstance(line, Pos) and line.column == atom.column else every
        )
    return grid.lines if atom.column in grid.sought else [atom.value + 1]
