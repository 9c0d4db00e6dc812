"""A puzzle as paper words it, in its own language and for its reader."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from workbench.catalogue import Catalogue
from workbench.english.write.task import task, used_once
from workbench.publish.briefing import GridSide, sides_of
from workbench.publish.pdf.needed import as_needed
from workbench.puzzle import Puzzle, Solution, holds
from workbench.puzzle.formula import Const, Pos
from workbench.puzzle.puzzle import RULES
from workbench.puzzle.starter import is_starter
from workbench.referee.briefing import answers, conventions
from workbench.text import capitalised

_CITED = re.compile(r"\b([Rr])emark(?=s? \d|s?[,)])")


def citing_clues(step: str) -> str:
    """A walkthrough's step, for a page on which the remarks are called clues."""
    return _CITED.sub(lambda found: "Clue" if found[1].isupper() else "clue", step)


@dataclass(frozen=True)
class Wording:
    """It holds no answer."""

    puzzle: Puzzle
    words: Catalogue

    @property
    def heading(self) -> str:
        return self.puzzle.heading or self.words.say("sheet.clues")

    @cached_property
    def for_a_child(self) -> bool:
        return is_starter(self.puzzle)

    @cached_property
    def task(self) -> str:
        grid, words = self.puzzle.grid, self.words
        fields = {
            "english": task(grid),
            "columns": words.listed(side.name for side in sides_of(grid)),
        }
        if self.for_a_child:
            return words.say("sheet.child_task", **fields)
        return " ".join([words.say("sheet.task", **fields), *used_once(grid, words)])

    @cached_property
    def rules(self) -> list[str]:
        """Only those that the clues need."""
        relied_on = {rule for remark in self.puzzle.remarks for rule in remark.rules}
        magazine = (self.words.say(f"rules.{rule}") for rule in RULES if rule in relied_on)
        return [*conventions(as_needed(self.puzzle), self.words), *magazine]

    @cached_property
    def sides(self) -> list[GridSide]:
        """What heads the lines, then each sought column."""
        return [GridSide(capitalised(name), labels) for name, labels in sides_of(self.puzzle.grid)]

    @property
    def tallied_sides(self) -> list[GridSide]:
        """A value that stands on a known number of lines, other than one, says how many."""
        grid, sides = self.puzzle.grid, self.sides[:1]
        for (name, labels), column in zip(self.sides[1:], grid.sought, strict=True):
            uses = zip(labels, grid.uses[column], strict=True)
            tallied = (f"{it} ×{most}" if least == most > 1 else it for it, (least, most) in uses)
            sides.append(GridSide(name, tuple(tallied)))
        return sides

    def filled(self, column: int, labels: Sequence[str], answer: Solution | None) -> list[str]:
        """The column's label on each line: by the answer, or else as far as it is given."""
        grid = self.puzzle.grid
        cells = grid.cells(answer) if answer else grid.given
        known = {cell.line: labels[cell.value] for cell in cells if cell.column == column}
        return [known.get(line, "") for line in grid.lines]

    def findings(self, answer: Solution) -> Iterator[str]:
        """The answer to each question, and which statements were lies."""
        puzzle, words = self.puzzle, self.words
        for question, found in answers(puzzle, answer, words):
            yield f"{question} {capitalised(found).removesuffix('.')}."
        said = ((n, remark.quoted) for n, remark in enumerate(puzzle.remarks, 1))
        if lies := [
            n for n, quoted in said if quoted and not holds(quoted.said, puzzle.grid, answer)
        ]:
            numbers = words.listed(lies, "numbers")
            yield words.say("key.lies" if lies[1:] else "key.lie", numbers=numbers)

    def name(self, line: Pos | Const) -> str:
        """A value that two columns have is given with its column."""
        grid = self.puzzle.grid
        if isinstance(line, Const):
            return grid.line_name(int(line.number))
        column = grid.columns[line.column]
        value = column.values[line.value]
        return f"{value} ({column.name})" if grid.find(value)[1:] or value.isdigit() else value
