"""A diagnosis as its reader gets it: as JSON, in a notebook, or as a `repr`."""

from dataclasses import dataclass

from workbench.author.diagnosis.blocks import as_html
from workbench.author.diagnosis.findings import Findings
from workbench.author.diagnosis.readings import readings_record
from workbench.author.diagnosis.report import report, verdict


@dataclass(frozen=True, repr=False)
class Diagnosis(Findings):
    def record(self) -> dict[str, object]:
        """The diagnosis as `check --json` gives it, less what is said of guesses."""
        puzzle = self.puzzle
        read = readings_record(puzzle, puzzle.remarks)
        record: dict[str, object] = {"status": self.status, **read, "rules": puzzle.rules}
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
        return f"<Diagnosis of {self.puzzle.id}: {verdict(self)}>"

    def _repr_html_(self) -> str:
        return as_html(report(self))
