"""Trying words on the reader, to learn whether they say just what they are meant to."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product

from workbench.english.reader import Reader
from workbench.english.writer.plain import plain_name
from workbench.english.writer.voice import fill
from workbench.errors import Unreadable
from workbench.puzzle import Grid, Meaning, Remark
from workbench.puzzle.meaning import And, Compare, Const, Pos, evaluate, numbers, unknowns

_MOST_CASES = 20_000


class Hearer:
    def __init__(self, grid: Grid, remarks: Sequence[Remark], setting: str) -> None:
        self.grid = grid
        self._texts = [remark.text for remark in remarks]
        self._setting = setting

    def heard(self, text: str, meaning: Meaning) -> Remark | None:
        """The text as it is read, if that is the meaning."""
        with suppress(Unreadable):
            remark = self._reader.read(text)
            if equivalent(remark.meaning, meaning, self.grid):
                return remark
        return None

    def ties(self, predicate: str, column: int) -> bool:
        """Whether 'was cast in {}' gives a line the column's value, and says nothing else."""
        own = Pos(column, self.grid.size - 1)
        said = fill(predicate, self.grid.columns[column].values[own.value])
        return any(
            self.heard(f"{subject} {said}.", Compare("==", line, own))
            for subject, line in self._subjects(column)
        )

    def _subjects(self, column: int) -> list[tuple[str, Pos | Const]]:
        """A few plain names of lines, none by this column. Not all are read on every grid."""
        subjects: list[tuple[str, Pos | Const]] = []
        for c, other in [pair for pair in enumerate(self.grid.columns) if pair[0] != column][:2]:
            for name in (plain_name(other, "one"), "the one with {}"):
                subjects.append((fill(name, other.values[0]), Pos(c, 0)))
        if self.grid.row:
            subjects.append((f"the one in {self.grid.line_name(1)}", Const(1)))
        return subjects

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.grid, self._texts, self._setting)


def equivalent(one: Meaning, other: Meaning, grid: Grid) -> bool:
    """Whether the two agree whatever their unknowns are worth. Too many cases count as no."""
    if one == other:
        return True
    atoms = unknowns(And((one, other)))
    if grid.size ** len(atoms) > _MOST_CASES:
        return False
    ranges = [grid.lines if isinstance(atom, Pos) else numbers(atom, grid) for atom in atoms]
    for case in product(*ranges):
        worths = dict(zip(atoms, case, strict=True))
        cells = [(atom.column, line) for atom, line in worths.items() if isinstance(atom, Pos)]
        possible = len(set(cells)) == len(cells)
        if possible and evaluate(one, worths.__getitem__) != evaluate(other, worths.__getitem__):
            return False
    return True
