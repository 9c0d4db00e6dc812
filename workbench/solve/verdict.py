"""Verdicts: whether a puzzle has one solution, and whether a ladder follows from its remarks."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from workbench.errors import EnginesDisagree, Undecided
from workbench.puzzle import Cell, Deduction, Proof, Puzzle, Solution, Status, holds
from workbench.solve.search import Search
from workbench.solve.seating import seated

_STATUS: tuple[Status, ...] = ("contradictory", "unique", "ambiguous")


def decide(puzzle: Puzzle, search: Search | None = None) -> Proof:
    """The quick verdict, from PySAT. Pass a search already open on the remarks to reuse it.

    The proof's puzzle is `seated`, as one that comes with a search must already be.
    """
    try:
        puzzle = puzzle if search else seated(puzzle)
    except Undecided:
        return Proof(puzzle, "undecided")
    try:
        return _by_pysat(puzzle, search)
    except Undecided:
        return _by_cpsat(puzzle)  # it takes arithmetic whole, where PySAT spells it out


def prove(puzzle: Puzzle, second_opinion: bool = True) -> Proof:
    """The verdict that a seal rests on: CP-SAT's, which the other two engines must not deny.

    The second opinion costs many times what the other two do, so a book goes without it.
    """
    from workbench.solve import backtracking

    try:
        puzzle = seated(puzzle)
    except Undecided:
        return Proof(puzzle, "undecided")
    proof = _by_cpsat(puzzle)
    if proof.status == "undecided":
        return proof
    with suppress(Undecided):  # it reaches large puzzles that the second opinion cannot
        agree(proof, _by_pysat(puzzle))
    if not second_opinion:
        return proof
    try:
        found = backtracking.solutions(puzzle.grid, puzzle.meanings)
    except Undecided:
        return replace(proof, second_opinion="out of budget")
    agree(proof, _verdict(puzzle, found, "python-constraint"))
    return replace(proof, second_opinion="agrees")


def agree(one: Proof, other: Proof) -> None:
    """Stop unless two engines reached the same verdict."""
    if one.status != other.status or (one.status == "unique" and one.answer != other.answer):
        raise _disagreement(f"one engine says {one.status} and another {other.status}")


def confirm(proof: Proof, deductions: Iterable[Deduction]) -> None:
    """Have CP-SAT prove that each deduction follows from its remarks and the cells before it."""
    from workbench.solve import cpsat

    grid = proof.puzzle.grid
    settled: list[Cell] = []
    for deduction in deductions:
        used = proof.puzzle.relied_on(deduction.remarks)
        if not cpsat.forces(grid, used, settled, deduction.cells):
            raise _disagreement(f"CP-SAT denies the deduction from remarks {deduction.remarks}")
        settled += deduction.cells
    if sorted(settled) != grid.cells(proof.answer):
        raise _disagreement("the ladder does not end at CP-SAT's answer")


def _by_pysat(puzzle: Puzzle, search: Search | None = None) -> Proof:
    search = search or Search(puzzle.grid, puzzle.meanings)
    return _verdict(puzzle, list(islice(search.solutions(search.selectors), 2)), "PySAT")


def _by_cpsat(puzzle: Puzzle) -> Proof:
    from workbench.solve import cpsat

    grid, meanings = puzzle.grid, puzzle.meanings
    try:
        first = cpsat.find(grid, meanings)
        second = first and cpsat.find(grid, meanings, unlike=grid.cells(first))
    except Undecided:
        return Proof(puzzle, "undecided")
    return _verdict(puzzle, [found for found in (first, second) if found], "CP-SAT")


def _verdict(puzzle: Puzzle, found: Sequence[Solution], engine: str) -> Proof:
    """The verdict of an engine that looked for two solutions, each checked by the evaluator."""
    for solution in found:
        if not all(holds(meaning, puzzle.grid, solution) for meaning in puzzle.meanings):
            raise _disagreement(f"{engine} gave a solution that breaks a remark")
    return Proof(puzzle, _STATUS[len(found)], tuple(found))


def _disagreement(what: str) -> EnginesDisagree:
    return EnginesDisagree(f"internal error: {what}. Please report it, with the puzzle file")
