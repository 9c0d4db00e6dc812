"""The solver for grids whose values repeat or go unused, or whose speakers may lie.

Such a value has no line of its own to carry marks to, so this one fills in the table of lines and
columns instead of the pairwise grid. It asks PySAT what one remark allows, given the marks so far.
A set of cells is a bit mask.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple, Self

from workbench.deduce.walkthrough.board import bits, lowest
from workbench.deduce.walkthrough.solver import Citation
from workbench.deduce.walkthrough.techniques import HARDEST, Technique
from workbench.puzzle import Cell, Grid, Meaning, Solution
from workbench.puzzle.clues import assertions
from workbench.puzzle.formula import TRUE, Const, Node, Pos, Term, unknowns
from workbench.puzzle.grid import ONCE
from workbench.puzzle.quotation import quotation_in
from workbench.solve import Search

MOST_PAIRS = 300  # of remarks, to be tried together
MOST_SUPPOSED = 60  # cells, at one impasse

Parts = tuple[int, ...]  # indexes of `Table.parts`


class Entry(NamedTuple):
    """A cell ticked or crossed; or, with no cell, a contradiction."""

    cell: int | None
    tick: bool
    technique: Technique
    parts: Parts = ()
    chain: tuple["Entry", ...] = ()  # from a supposition to its contradiction


def needs_table(grid: Grid) -> bool:
    return grid.truthful is not None or not all(map(grid.is_one_to_one, grid.sought))


class Table:
    """The cells of a grid, the parts of its remarks, and what those parts allow."""

    def __init__(self, grid: Grid, meanings: Iterable[Meaning]) -> None:
        self.grid = grid
        self.cells = [
            Cell(line, column, value)
            for column in grid.sought
            for line in grid.lines
            for value in range(len(grid.columns[column].values))
        ]
        self.places: dict[tuple[int, int], int] = defaultdict(int)  # by line and column
        self.values: dict[tuple[int, int], int] = defaultdict(int)  # by column and value
        for at, cell in enumerate(self.cells):
            self.places[cell[:2]] |= 1 << at
            self.values[cell[1:]] |= 1 << at
        self.everything = (1 << len(self.cells)) - 1
        first: dict[Meaning, int] = {}
        for number, meaning in enumerate(meanings, 1):
            for part in assertions(meaning):
                first.setdefault(part, number)
        self.parts = [Citation(number, part) for part, number in first.items() if part != TRUE]
        self.scopes = [self._scope(part.meaning) for part in self.parts]
        self.search = Search(grid, (part.meaning for part in self.parts))
        self.literals = list(map(self.search.cell, self.cells))
        self._fillings: dict[Parts, list[int]] = defaultdict(list)

    def allowed(self, parts: Parts, marks: Sequence[int], blank: int, among: int) -> int:
        """Those cells `among` that some filling holds. `marks` leave the cells `blank` possible."""
        fillings = self._fillings[parts]
        self.search.charge(len(fillings))
        found = reduce(or_, (filling for filling in fillings if not filling & ~blank), 0)
        given = [*self.selectors(parts), *marks]
        while untried := among & ~found:
            self.search.prefer([self.literals[at] for at in bits(untried)])
            if self.search.possible([*given, self.literals[lowest(untried)]]):
                fillings.append(filling := self.filling())
                found |= filling
            else:
                among ^= 1 << lowest(untried)
        return among

    def filling(self) -> int:
        true = set(self.search.model())
        return sum(1 << at for at, literal in enumerate(self.literals) if literal in true)

    def selectors(self, parts: Iterable[int]) -> list[int]:
        return [self.search.selectors[at] for at in parts]

    def literal(self, entry: Entry) -> int:
        assert entry.cell is not None
        return self.literals[entry.cell] * (1 if entry.tick else -1)

    def settled_by(self, entry: Entry) -> int:
        """Its own cell, and those that a tick crosses out without a step."""
        assert entry.cell is not None
        if not entry.tick:
            return 1 << entry.cell
        line, column, value = self.cells[entry.cell]
        once = self.grid.uses[column][value].most == 1
        return self.places[line, column] | self.values[column, value] * once

    def is_spoken(self, part: int) -> bool:
        grid = self.grid
        return grid.truthful is not None and bool(quotation_in(self.parts[part].meaning, grid))

    def _scope(self, meaning: Node) -> int:
        """The cells that the meaning speaks of."""
        scope = 0
        for unknown in unknowns(meaning):
            if isinstance(unknown, Pos):
                scope |= self.values.get((unknown.column, unknown.value), 0)
                continue
            for line in self._lines(unknown.line):
                scope |= self.places.get((line, unknown.column), 0)
            scope |= self._scope(unknown.line)
        return scope

    def _lines(self, line: Term) -> Sequence[int]:
        if isinstance(line, Const):
            return [int(line.number)]
        if isinstance(line, Pos) and line.column not in self.grid.sought:
            return [line.value + 1]
        return self.grid.lines


class TableSolver:
    """Always the easiest technique that gets anywhere, and then the easiest again."""

    def __init__(self, grid: Grid, meanings: Iterable[Meaning]) -> None:
        self.table = table = Table(grid, meanings)
        self.log: list[Entry] = []
        self.broken = False
        self.ticks = 0
        self.possible = self._by_ticks = table.everything  # the latter, if crosses are forgotten
        self._spent: dict[object, int] = {}  # the marks with which each try last came to nothing
        self._answer = table.filling() if table.search.possible(table.search.selectors) else 0
        for cell in filter(table.cells.__contains__, grid.given):
            self.mark(Entry(table.cells.index(cell), True, Technique.DIRECT))

    @property
    def solved(self) -> bool:
        return bool(self._answer) and self.ticks.bit_count() == len(self.table.places)

    def openness(self) -> float:
        """Of the cells that will end up crossed, the share that is still blank."""
        places = len(self.table.places)
        return max(self.possible.bit_count() - places, 0) / max(len(self.table.cells) - places, 1)

    def is_placed(self, column: int, value: int) -> bool:
        return not self.table.values[column, value] & self.possible & ~self.ticks

    def solution(self) -> Solution:
        grid = self.table.grid
        held = sorted({*grid.given, *(self.table.cells[at] for at in bits(self.ticks))})
        columns = range(len(grid.columns))
        return tuple(tuple(c.value for c in held if c.column == at) for at in columns)

    def run(self, hardest: Technique) -> None:
        """Go on until solved, stuck or broken."""
        while self._answer and not self.broken and (found := next(self._finds(hardest), None)):
            for entry in found:
                self.mark(entry)

    def mark(self, entry: Entry) -> None:
        """Log the entry if it is news. A tick crosses out what it plainly excludes."""
        table, at = self.table, entry.cell
        if self.broken or (at is not None and not (self.possible & ~self.ticks) >> at & 1):
            return
        if at is None:
            self.broken = True
        elif entry.tick:
            rivals = table.settled_by(entry)
            self.ticks |= 1 << at
            self.possible &= ~rivals | 1 << at
            self._by_ticks &= ~rivals | 1 << at
        elif (place := table.places[table.cells[at][:2]]).bit_count() == 2 and (
            other := place & self.possible & ~(1 << at)
        ):  # whoever is not a knight is a knave
            self.mark(entry._replace(cell=lowest(other), tick=True))
            return
        else:
            self.possible &= ~(1 << at)
        self.log.append(entry)

    def _finds(self, hardest: Technique) -> Iterator[list[Entry]]:
        """What each try finds, easiest first, passing over those that find nothing."""
        tries = (
            (Technique.DIRECT, self._each_remark),
            (Technique.LAST, self._counting),
            (Technique.FILL, self._each_remark),
            (Technique.CASES, self._each_remark),
            (Technique.SPEAKER, self._suppositions),
            (Technique.SUBSET, self._grid_alone),
            (Technique.TWO_REMARKS, self._each_pair),
            (Technique.SUPPOSITION, self._suppositions),
            (Technique.SEARCH, self._searching),
        )
        for technique, find in tries:
            if technique <= hardest:
                yield from filter(None, find(technique))

    def _counting(self, last: Technique) -> Iterator[list[Entry]]:
        table, blank = self.table, self.possible & ~self.ticks
        if any(not place & self.possible for place in table.places.values()):
            yield [Entry(None, False, last)]
        spent = []
        for (column, value), cells in table.values.items():
            least, most = uses = table.grid.uses[column][value]
            technique = last if uses == ONCE else Technique.COUNT
            taken, room = (cells & self.ticks).bit_count(), (cells & self.possible).bit_count()
            if taken > most or room < least:
                yield [Entry(None, False, technique)]
            if taken == most or room == least:
                spent.append([Entry(at, taken < most, technique) for at in bits(cells & blank)])
        left = (place & blank for place in table.places.values())
        yield [Entry(lowest(cells), True, last) for cells in left if cells.bit_count() == 1]
        yield from spent

    def _each_remark(self, technique: Technique) -> Iterator[list[Entry]]:
        for at, scope in enumerate(self.table.scopes):
            spoken = technique is Technique.FILL and self.table.is_spoken(at)
            yield self._try((at,), scope, technique, Technique.TRUTH if spoken else technique)

    def _grid_alone(self, technique: Technique) -> Iterator[list[Entry]]:
        yield self._try((), self.table.everything, technique, technique)

    def _each_pair(self, technique: Technique) -> Iterator[list[Entry]]:
        scopes = self.table.scopes
        pairs = [(a, b) for a, b in combinations(range(len(scopes)), 2) if scopes[a] & scopes[b]]
        for a, b in pairs if len(pairs) <= MOST_PAIRS else ():
            yield self._try((a, b), scopes[a] | scopes[b], technique, technique)

    def _try(self, parts: Parts, scope: int, level: Technique, technique: Technique) -> list[Entry]:
        """What these parts settle: with no marks, with the ticks, or with every mark."""
        table = self.table
        usable = {Technique.DIRECT: table.everything, Technique.FILL: self._by_ticks}
        blank = usable.get(level, self.possible)
        if self._spent.get((parts, level)) == blank:
            return []
        self._spent[parts, level] = blank
        marks = [table.literal(entry) for entry in self.log if may_use(level, entry)]
        scope &= self.possible
        if not (allowed := table.allowed(parts, marks, blank, scope)) and not (
            table.search.possible([*table.selectors(parts), *marks])
        ):
            return [Entry(None, False, technique, parts)]
        if scope & self.ticks & ~allowed:
            return [Entry(None, False, technique, parts)]
        found = [Entry(at, False, technique, parts) for at in bits(scope & ~allowed)]
        given = [*table.selectors(parts), *marks]
        ticks = [
            Entry(at, True, technique, parts)
            for at in (bits(allowed & ~self.ticks) if found else ())
            if not table.search.possible([*given, -table.literals[at]])
        ]
        return ticks + found

    def _suppositions(self, technique: Technique) -> Iterator[list[Entry]]:
        """The shortest that fails. An answer only saves trying the ticks that cannot fail."""
        table, speaking = self.table, technique is Technique.SPEAKER
        cells = [
            at
            for at in bits(self.possible & ~self._answer)
            if not speaking or table.cells[at].column == table.grid.truthful
        ]
        hardest = HARDEST["easy"] if speaking else Technique.CASES
        trials = (self._supposing(at, technique, hardest) for at in cells[:MOST_SUPPOSED])
        if chains := [trial.log[len(self.log) :] for trial in trials if trial.broken]:
            chain = min(chains, key=len)
            yield [Entry(chain[0].cell, False, technique, chain=tuple(chain))]

    def _supposing(self, cell: int, technique: Technique, hardest: Technique) -> Self:
        twin = copy(self)
        twin.log, twin._spent = self.log[:], dict(self._spent)
        twin.mark(Entry(cell, True, technique))
        twin.run(hardest)
        return twin

    def _searching(self, technique: Technique) -> Iterator[list[Entry]]:
        table, search = self.table, self.table.search
        marks = list(map(table.literal, self.log))
        for at in bits(self._answer & ~self.ticks):
            if not search.possible([*search.selectors, denial := -table.literals[at]]):
                core = search.conflict(search.selectors, [*marks, denial])
                yield [Entry(at, True, technique, tuple(map(search.selectors.index, core)))]


def may_use(technique: Technique, mark: Entry) -> bool:
    """Whether a technique looks at this mark."""
    if technique in (Technique.FILL, Technique.TRUTH):
        return mark.tick
    return technique is not Technique.DIRECT
