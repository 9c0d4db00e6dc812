"""A made puzzle as a line of JSON. Every record of a run has the same keys and types."""

import json

from workbench.author.generator.draft_text import finished_text
from workbench.author.generator.making import make
from workbench.author.generator.recipe import Recipe
from workbench.files import write_puzzle
from workbench.puzzle import Puzzle, Row, write_means


def record_line(recipe: Recipe, first_seed: int, index: int) -> bytes:
    puzzle, solution, seed = make(recipe, first_seed, index)
    grid = puzzle.grid
    record = {
        "id": puzzle.id,
        "seed": seed,
        **({"grade": recipe.grade} if recipe.grade else {}),
        "title": puzzle.title,
        "setting": puzzle.setting,
        "rules": " ".join(puzzle.rules),
        "row": grid.row and _row(grid.row),
        "columns": {column.name: column.values for column in grid.columns},
        "remarks": [
            {"text": remark.text, "means": write_means(remark.meaning, grid)}
            for remark in puzzle.remarks
        ],
        "solution": grid.table(solution),
        "toml": _text(recipe, puzzle),
    }
    return json.dumps(record).encode() + b"\n"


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
            and all(
                sorted(values) == sorted(row[name] for row in record["solution"])
                for name, values in columns.items()
            )
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


def _row(row: Row) -> dict[str, object]:
    words = {"lower": row.lower, "higher": row.higher, "aliases": dict(row.aliases)}
    return {"noun": row.noun} | {key: given for key, given in words.items() if given}


def puzzle_file(recipe: Recipe, first_seed: int, index: int) -> tuple[str, str]:
    """The id and the text of a puzzle file."""
    puzzle = make(recipe, first_seed, index).puzzle
    return puzzle.id, _text(recipe, puzzle)


def _text(recipe: Recipe, puzzle: Puzzle) -> str:
    if isinstance(recipe.source, Puzzle):
        return finished_text(recipe.draft_text, len(recipe.source.remarks), puzzle)
    return write_puzzle(puzzle)
