"""A diagnosis: the verdict on a puzzle, and everything found out beside it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from workbench.puzzle import Cell, Proof, Puzzle, Status, write_means

if TYPE_CHECKING:
    from workbench.author.repairs import Repair

MOST_COUNTED = 1000

Finding = Literal["spare", "repeats", "grade", "solutions", "open", "conflict", "repairs"]


class Repeat(NamedTuple):
    """`remark` says nothing that remark `of` does not."""

    remark: int
    of: int


@dataclass(frozen=True, repr=False)
class Diagnosis:
    """Remarks are numbered from 1. A finding is None if it does not apply or is `undecided`."""

    proof: Proof
    false: tuple[int, ...] | None = None  # of the author's answer
    spare: tuple[int, ...] | None = None
    repeats: tuple[Repeat, ...] | None = None
    grade: str | None = None
    solutions: int | None = None  # also None above MOST_COUNTED
    settled: tuple[Cell, ...] | None = None
    conflict: tuple[int, ...] | None = None
    repairs: tuple["Repair", ...] = ()
    undecided: tuple[Finding, ...] = ()  # the findings on which the work budget ran out

    @property
    def puzzle(self) -> Puzzle:
        return self.proof.puzzle

    @property
    def status(self) -> Status:
        return self.proof.status

    @property
    def sound(self) -> bool:
        """Whether there is one solution, and it is the author's answer if they gave one."""
        return self.status == "unique" and not self.false

    @property
    def open(self) -> list[tuple[int, str]] | None:
        """The line and the column's name of each cell that varies between solutions."""
        if self.settled is None:
            return None
        grid, known = self.puzzle.grid, {(cell.line, cell.column) for cell in self.settled}
        places = ((line, column) for line in grid.lines for column in grid.sought)
        return [(line, grid.columns[c].name) for line, c in places if (line, c) not in known]

    def record(self) -> dict[str, object]:
        """The diagnosis as `check --json` gives it."""
        puzzle = self.puzzle
        read = [
            {"text": r.text, "means": write_means(r.meaning, puzzle.grid)} for r in puzzle.remarks
        ]
        record: dict[str, object] = {"status": self.status, "remarks": read, "rules": puzzle.rules}
        if self.status == "unique":
            repeats = self.repeats and [repeat._asdict() for repeat in self.repeats]
            record |= {"spare": self.spare, "repeats": repeats, "grade": self.grade}
        if self.status == "ambiguous":
            cells = [{"line": line, "column": name} for line, name in self.open or ()]
            record |= {"solutions": self.solutions, "open": cells or None}
        if self.status == "contradictory":
            record["conflict"] = self.conflict
        if self.false is not None:
            record["false"] = self.false
        if not self.sound and self.status != "undecided":
            record["repairs"] = [
                {"add": [remark.text for remark in repair.add], "drop": repair.drop}
                for repair in self.repairs
            ]
        return record | ({"undecided": self.undecided} if self.undecided else {})

    def __repr__(self) -> str:
        from workbench.author.diagnosis.report import verdict

        return f"<Diagnosis of {self.puzzle.id}: {verdict(self)}>"

    def _repr_html_(self) -> str:
        from workbench.author.diagnosis.report import as_html, report

        return as_html(report(self))
