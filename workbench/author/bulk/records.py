"""A made puzzle as a line of JSON. Every record of a run has the same keys and types."""

import json
from dataclasses import replace
from typing import Any

from workbench.author.bulk.prompt import prompt, rules_of
from workbench.author.generator.draft_text import finished_text
from workbench.author.generator.making import make
from workbench.author.generator.recipe import STARTER, Recipe
from workbench.deduce.walkthrough import rate
from workbench.files import write_puzzle
from workbench.puzzle import Puzzle, Row, Solution, write_means
from workbench.puzzle.listing import as_shown
from workbench.solve.seating import seated


def record_line(recipe: Recipe, first_seed: int, index: int) -> bytes:
    puzzle, solution, seed, rating = make(recipe, first_seed, index)
    record: dict[str, object] = {"id": puzzle.id, "seed": seed}
    if recipe.grade:
        grade, score = rating or rate(seated(puzzle).grid, puzzle.meanings)
        record |= {"grade": STARTER if recipe.grade == STARTER else grade, "score": score}
    drafted = isinstance(recipe.source, Puzzle)
    record |= described(puzzle, solution, drafted) | {"toml": _text(recipe, puzzle)}
    return json.dumps(record).encode() + b"\n"


def described(puzzle: Puzzle, solution: Solution, drafted: bool = True) -> dict[str, object]:
    """What a record says of its puzzle. A draft may list its values in the answer's order."""
    if puzzle.grid.layout.is_circle:
        puzzle = seated(replace(puzzle, answer=solution))
        solution = puzzle.answer or solution
    grid, shown = puzzle.grid, as_shown(puzzle) if drafted else puzzle
    rules = rules_of(shown)
    return {
        "size": f"{grid.size}x{len(grid.columns)}",
        "title": puzzle.title,
        "setting": shown.setting,
        "prompt": prompt(shown, rules),
        "rules": " ".join(rules),
        "row": grid.row and _row(grid.row),
        "columns": {column.name: column.values for column in shown.grid.columns},
        "given": next((grid.columns[cell.column].name for cell in grid.given), ""),
        "remarks": [
            {"text": remark.text, "means": write_means(remark.meaning, grid)}
            for remark in puzzle.remarks
        ],
        "questions": [
            {
                "question": question.text,
                "column": "" if question.column is None else grid.columns[question.column].name,
                "answer": question.answer(grid, [solution]) or "",
            }
            for question in puzzle.questions
        ],
        "solution": grid.table(solution),
    }


def looks_whole(line: bytes, model: bytes, seed: int) -> bool:
    """Whether a line has this seed, is shaped like a true one of its run, and agrees with itself.

    It is quick and proves nothing either way.
    """
    try:
        record, true = json.loads(line), json.loads(model)
        columns, toml = record["columns"], record["toml"].replace("\\", "")
        said = [record["title"], *(remark["text"] for remark in record["remarks"])]
        return (
            json.dumps(record).encode() + b"\n" == line
            and list(record) == list(true)
            and (record["seed"], record.get("grade")) == (seed, true.get("grade"))
            and all(len(record[key]) == len(true[key]) for key in ("columns", "solution"))
            and all(list(remark) == ["text", "means"] for remark in record["remarks"])
            and all(text in toml for text in [record["id"], *said])
            and all(remark["text"] in record["prompt"] for remark in record["remarks"])
            and all(_is_filled_like(name, record, true) for name in columns)
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


def _is_filled_like(column: str, record: dict[str, Any], true: dict[str, Any]) -> bool:
    """Whether it uses its own values, and each once unless the true record does not."""

    def held(of: dict[str, Any]) -> list[str]:
        return sorted(row[column] for row in of["solution"])

    if held(true) == sorted(true["columns"][column]):
        return held(record) == sorted(record["columns"][column])
    return set(held(record)) <= set(record["columns"][column])


def _row(row: Row) -> dict[str, object]:
    shape = row.shape if row.shape != "straight" else ""
    words = {"shape": shape, "lower": row.lower, "higher": row.higher, "aliases": dict(row.aliases)}
    return {"noun": row.noun} | {key: given for key, given in words.items() if given}


def puzzle_file(recipe: Recipe, first_seed: int, index: int) -> tuple[str, str]:
    """The id and the text of a puzzle file."""
    puzzle = make(recipe, first_seed, index).puzzle
    return puzzle.id, _text(recipe, puzzle)


def _text(recipe: Recipe, puzzle: Puzzle) -> str:
    if isinstance(recipe.source, Puzzle):
        return finished_text(recipe.draft_text, len(recipe.source.remarks), puzzle)
    return write_puzzle(puzzle)
