"""A marked set in figures: accuracy and pass@k, over all and by size and grade."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import comb
from statistics import fmean
from typing import Any

from workbench.author.generator.recipe import LEVELS
from workbench.author.marking.sets import Marked


def summary(puzzles: Sequence[Marked]) -> dict[str, Any]:
    """As `score --json` gives it."""
    tries = min((len(p.marks) for p in puzzles if p.marks), default=1)
    ks = sorted({k for k in (*(2**n for n in range(11)), 5, 10, 100, tries) if k <= tries})
    ks = ks if tries > 5 else list(range(1, tries + 1))

    def by(label: Callable[[Marked], str | None], order: Callable[[str], Any]) -> dict[str, Any]:
        groups: dict[str, list[Marked]] = defaultdict(list)
        for puzzle in puzzles:
            groups[label(puzzle) or "ungraded"].append(puzzle)
        return {name: _figures(groups[name], ks) for name in sorted(groups, key=order)}

    return {
        **_figures(puzzles, ks),
        "by_size": by(lambda p: p.size, lambda size: [*map(int, size.split("x"))]),
        "by_grade": by(lambda p: p.grade, lambda grade: [*LEVELS, grade].index(grade)),
        "marks": [
            {"id": p.id, "attempted": bool(p.marks), **mark._asdict(), "solved": mark.solved}
            for p in puzzles
            for mark in p.marks or [p.blank]
        ],
    }


def _figures(puzzles: Sequence[Marked], ks: Sequence[int]) -> dict[str, Any]:
    """A puzzle that was not attempted counts as one wrong attempt."""
    made = [mark for puzzle in puzzles for mark in puzzle.marks]
    marks = [mark for puzzle in puzzles for mark in puzzle.marks or [puzzle.blank]]
    solved, unanswered = sum(m.solved for m in made), sum(not m.filled for m in made)
    right, cells = sum(m.right for m in marks), sum(m.cells for m in marks)
    return {
        "puzzles": len(puzzles),
        "attempted": sum(bool(puzzle.marks) for puzzle in puzzles),
        "attempts": len(made),
        "solved": solved,
        "wrong": len(made) - solved - unanswered,
        "no_answer": unanswered,
        "puzzle_accuracy": fmean(_passes(puzzle, 1) for puzzle in puzzles),
        "pass_at": {str(k): fmean(_passes(puzzle, k) for puzzle in puzzles) for k in ks},
        "cells": cells,
        "right": right,
        "hedged": sum(m.hedged for m in marks),
        "cell_accuracy": right / cells,
        "questions": sum(m.questions for m in marks),
        "answered": sum(m.answered for m in marks),
    }


def _passes(puzzle: Marked, k: int) -> float:
    """The chance that k of its attempts, drawn at random, include one that solves it."""
    tries, failed = len(puzzle.marks), sum(not mark.solved for mark in puzzle.marks)
    return 1 - comb(failed, k) / comb(tries, k) if tries else 0.0
