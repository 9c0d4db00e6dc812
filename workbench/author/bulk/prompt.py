"""A puzzle as it is put to a model: all that a player is told, and the form of the answer."""

import json
from collections.abc import Iterable, Sequence

from workbench.english.write.task import task, used_once
from workbench.puzzle import Grid, Puzzle
from workbench.referee.briefing import conventions

_BLANK = "..."


def rules_of(puzzle: Puzzle) -> list[str]:
    return [*used_once(puzzle.grid), *conventions(puzzle), *puzzle.rules]


def prompt(puzzle: Puzzle, rules: Sequence[str]) -> str:
    grid = puzzle.grid
    paragraphs = (
        puzzle.setting,
        _list("Values", (f"- {c.name}: {_series(c.values)}" for c in grid.columns)),
        _list("Rules", (f"- {rule}" for rule in rules)),
        _list("Clues", (f"{n}. {remark.text}" for n, remark in enumerate(puzzle.remarks, 1))),
        " ".join([task(grid), *(question.text for question in puzzle.questions)]),
        "There is exactly one solution. End your reply with it, as JSON in this form, with one "
        f'value in place of each "{_BLANK}":',
        _template(grid, len(puzzle.questions)),
    )
    return "\n\n".join(filter(None, paragraphs))


def _list(heading: str, items: Iterable[str]) -> str:
    return "\n".join([f"{heading}:", *items])


def _series(values: Sequence[str]) -> str:
    return ("; " if "," in "".join(values) else ", ").join(values)


def _template(grid: Grid, questions: int) -> str:
    names = [column.name for column in grid.columns]
    blanks = json.dumps({names[c]: _BLANK for c in grid.sought}, ensure_ascii=False)[1:-1]
    if grid.row:
        key = _quoted("line number" if grid.noun in map(str.lower, names) else grid.noun)
        labels = [f"{key}: {line}" for line in grid.lines]
    else:
        labels = [f"{_quoted(names[0])}: {_quoted(value)}" for value in grid.columns[0].values]
    lines = ",\n".join(f"  {{{label}, {blanks}}}" for label in labels)
    answers = f', "answers": {json.dumps([_BLANK] * questions)}' if questions else ""
    return f'{{"solution": [\n{lines}\n]{answers}}}'


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
