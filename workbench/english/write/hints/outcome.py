"""The second half of a reading: why the remarks leave no choice, and what else that settles."""

from collections import Counter
from collections.abc import Sequence

from workbench.english.write.hints.roles import Roles
from workbench.english.write.hints.trying import trying
from workbench.puzzle import Cell, clues
from workbench.puzzle.clues import Clue
from workbench.puzzle.formula import Pos
from workbench.puzzle.progress import Narrowing, value_of
from workbench.text import listed

_MOST_LISTED = 3


class Outcome:
    """Each way of telling it returns clauses, and takes the cells that they cover off `untold`."""

    def __init__(self, roles: Roles, narrowing: Narrowing) -> None:
        self.roles, self.narrowing = roles, narrowing
        self.graph, self.progress, self.words = roles.graph, roles.progress, roles.words
        self.untold = list(self.graph.cells)

    def of_one_remark(self, role: str) -> list[str]:
        graph, words = self.graph, self.words
        parts = graph.clues[graph.numbers[0]]
        if sum(bool(part.cases) for part in parts) == 1 and not isinstance(parts[0], clues.Among):
            return self._of_a_choice(role)
        clue = parts[0] if len(parts) == 1 else None
        if (
            isinstance(clue, clues.Offset)
            and graph.measured
            and (sum_ := self._by_arithmetic(clue))
        ):
            return [f"{role}; {sum_}"]
        if not self._cover_named():
            return [role, self.by_narrowing()]
        if len(graph.speakers) == 1:
            return [role + self._only_place(clue)]
        if isinstance(clue, clues.Same):
            return [f"{role}, and only one {words.noun} still has both cells open"]
        return [f"{role}; {self._room()}that fits only one way"]

    def of_a_chain(self) -> str:
        """For a set that is a chain and ties, and is placed whole; empty for any other."""
        graph = self.graph
        chained = {link.clue for link in graph.chain}
        others = [clue for _, clue in graph.said if clue not in chained]
        ties = all(isinstance(clue, clues.Same) for clue in others)
        if len(graph.chain) < 2 or not ties or not self.roles.told.issuperset(graph.numbers):
            return ""
        whole = "the whole arrangement" if others else "the chain"
        return f"{self._room()}{whole} fits only one way" if self._cover_named() else ""

    def by_narrowing(self) -> str:
        """Say how one forced cell's candidates fall."""
        self.untold.remove(self.narrowing.cell)
        return trying(self.roles, self.narrowing)

    def consequences(self) -> list[str]:
        """The forced cells that nothing said so far accounts for."""
        last = self._last_standing()
        others = [cell for cell in self.untold if cell not in last]
        clauses = [self._besides(others)] if others else []
        return [*clauses, self._eliminated(last)] if last else clauses

    def _cover_named(self) -> bool:
        """Whether the remarks are about where their values go and place them all, which is told."""
        graph = self.graph
        if graph.measured or not graph.speakers or not graph.speakers.keys() <= graph.forced.keys():
            return False
        self.untold = [cell for cell in self.untold if value_of(cell) not in graph.speakers]
        return True

    def _of_a_choice(self, role: str) -> list[str]:
        if not self.narrowing.one_case:
            return [f"{role}; it does not matter yet which way that goes", self.by_narrowing()]
        if self.roles.is_conditional(self.graph.numbers[0]):
            told = f"{role}; by now only one way of meeting it remains"
        else:
            told = self.words.vary(
                "choice",
                f"{role}; try each case against the grid as it stands, and only one holds",
                f"{role}; by now only one case can hold",
            )
        placed = [cell for cell in self.untold if value_of(cell) in self.graph.speakers]
        if self.graph.measured or not placed:
            return [told, self.by_narrowing()]
        self.untold = [cell for cell in self.untold if cell not in placed]
        return [f"{told}, which settles {listed(self.words.tally(cell.column for cell in placed))}"]

    def _by_arithmetic(self, offset: clues.Offset) -> str:
        """For an offset on a column that is itself sought, where one end has its number."""
        progress, column, ends = self.progress, offset.axis.column, (offset.low, offset.high)
        if column is None or not (isinstance(ends[0], Pos) and isinstance(ends[1], Pos)):
            return ""
        thing, blank = self.words.thing(column), progress.open_lines(column)
        for known, other in ((ends[0], ends[1]), (ends[1], ends[0])):
            if progress.lines.get(known, blank[0]) in blank:
                continue
            for cell in self.untold:
                if cell.column == column and cell.line == progress.lines.get(other):
                    self.untold.remove(cell)
                    return f"one {thing} is known, so you can work out the other"
                if value_of(cell) == other and cell.line not in blank:
                    self.untold.remove(cell)
                    return f"work out the {thing} that this calls for, which is already placed"
        return ""

    def _only_place(self, clue: Clue | None) -> str:
        """Why the one open value of a remark has only one line to go to."""
        graph, words = self.graph, self.words
        column = next(iter(graph.speakers)).column
        lacking = f"still without {words.a_thing(column)}"
        free = words.lines(len(self.progress.open_lines(column)))
        match clue:
            case clues.At():
                return ""
            case clues.Same():
                same = f", so both belong to the same {words.noun}"
                return words.vary("tie", same, "", f", and that gives its {words.noun}", "")
            case clues.Offset():
                finds = f", and counting finds its {words.noun}"
                return words.vary("count", ", so count from there", finds)
            case clues.Apart():
                return f"; with only {free} {lacking}, that decides it"
            case clues.Beside():
                return f"; only one neighbouring {words.noun} is {lacking}"
            case clues.Distance(op="=="):
                return f"; only one {words.noun} at that distance is {lacking}"
            case clues.Before() if self.progress.grid.row and clue.axis == clues.ROW:
                return f"; only one {words.noun} to that side is {lacking}"
        return f"; of the {free} {lacking}, only {words.one(words.noun)} will do"

    def _room(self) -> str:
        """'with the tenor taken, ': what is settled in the columns that the remarks must fill."""
        progress, words = self.progress, self.words
        columns = sorted({value.column for value in self.graph.speakers})
        taken = [sorted(set(progress.grid.lines) - set(progress.open_lines(c))) for c in columns]
        crowded = [column for column, lines in zip(columns, taken, strict=True) if lines]
        if not crowded:
            return ""
        known = not any(value.column in columns for value in progress.fresh)
        if known and taken.count(taken[0]) == len(taken) and len(taken[0]) <= _MOST_LISTED:
            return f"with {words.named_lines(taken[0])} taken, "
        return f"with only {self._vacancies(crowded)}, "

    def _vacancies(self, columns: Sequence[int]) -> str:
        tightest = min(columns, key=lambda column: len(self.progress.open_lines(column)))
        free = self.words.lines(len(self.progress.open_lines(tightest)))
        return f"{free} still without {self.words.a_thing(tightest)}"

    def _last_standing(self) -> list[Cell]:
        """In each column that the deduction fills, an untold value that no remark speaks of."""
        filled = Counter(cell.column for cell in self.graph.cells)
        last = {
            cell.column: cell
            for cell in self.untold
            if value_of(cell) not in self.graph.speakers
            and filled[cell.column] == len(self.progress.open_values(cell.column))
        }
        return [last[column] for column in sorted(last)]

    def _besides(self, cells: Sequence[Cell]) -> str:
        words = self.words
        told = {cell.column for cell in self.graph.cells if cell not in self.untold}
        tally = words.tally((cell.column for cell in cells), more=told)
        more = listed(tally)
        if len(tally) > _MOST_LISTED:
            more = f"{words.count(len(cells))} more cells"
        return words.vary(
            "besides",
            f"the same reasoning settles {more}",
            f"you can then place {more}",
            f"that also fixes {more}",
        )

    def _eliminated(self, last: Sequence[Cell]) -> str:
        words = self.words
        if len(last) > _MOST_LISTED:
            return f"elimination then completes {words.count(len(last))} columns"
        if len(last) > 1:
            things = listed(words.things(cell.column) for cell in last)
            return f"elimination then completes the {things}"
        thing = words.thing(last[0].column)
        return words.vary(
            "last",
            f"one {thing} is then left for one {words.noun}",
            f"the remaining {thing} goes by elimination",
            f"the final {thing} then has nowhere else to go",
        )
