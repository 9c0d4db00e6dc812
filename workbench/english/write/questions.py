"""A closing question in plain words."""

from collections.abc import Iterator

from workbench.english.write import Writer
from workbench.english.write.headings import topic
from workbench.puzzle import Grid, Question
from workbench.puzzle.formula import Pos, mentions
from workbench.text import fold


def plain_questions(grid: Grid, question: Question) -> Iterator[str]:
    """Wordings that may ask the same, the best first. They have not been read back."""
    writer, column = Writer(grid), question.column
    asked = grid.noun if column is None else topic(grid.columns[column])

    def about(line: str) -> str:
        return (
            f"In which {asked} is {line}?" if column is None else f"What is the {asked} of {line}?"
        )

    opening, _, rest = (question.plain or question.text).partition(" ")
    if fold(opening) == "who":
        yield f"Which {asked} {rest}"
    others = [pos for pos in dict.fromkeys(mentions(question.cases[0])) if pos.column != column]
    for pos in others:
        owner = grid.columns[pos.column]
        value = owner.values[pos.value]
        if value[0].islower() and question.choices(grid)[0][0].isupper():
            yield f"Which {asked} {'is' if owner.uses else 'has'} the {value}?"
        if value[0].isupper() and column is None:
            yield f"Which {asked} is {value}'s?"
        yield about(f"the {value}" if value[0].islower() else value)
    for at, case in enumerate(question.cases[:2]):  # the first may be its own description
        subject = grid.line_name(at + 1) if column is None else writer.name(Pos(column, at))
        clause = writer.describe(case)
        if fold(clause).startswith(f"{fold(subject)} "):
            yield f"Which {asked}{clause[len(subject) :]}?"
    for other in map(writer.name, others) if others else map(grid.line_name, grid.lines):
        yield about(other)
