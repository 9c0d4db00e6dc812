"""Gathering deductions into steps, and finding each step's key."""

from workbench.deduce.ladder.rivals import Rivals
from workbench.puzzle import Deduction, Ladder, Proof, Step
from workbench.solve import Search
from workbench.text import counted, listed


def derive(proof: Proof) -> Ladder:
    """The ladder of a puzzle that has one solution. Raises Unsound or Undecided otherwise."""
    grid, meanings = proof.puzzle.grid, proof.puzzle.meanings
    cells = grid.cells(proof.answer)
    groups: list[list[Deduction]] = [[]]
    with Search(grid, meanings) as search:
        rivals = Rivals(search, cells)
        while rivals.open:
            found = _next(rivals)
            forced = rivals.forced(found, rivals.open)
            rivals.settle(forced)
            if sum(len(d.cells) for d in groups[-1]) >= 3:
                groups.append([])
            groups[-1].append(
                Deduction(
                    tuple(r + 1 for r in found), tuple(cells[c] for c in forced), len(found) < 6
                )
            )
    if len(groups) > 1 and sum(len(d.cells) for d in groups[-1]) < 3:
        groups[-2:] = [groups[-2] + groups[-1]]
    steps = []
    with Search(grid, meanings) as search:
        for group in groups:
            used = list(dict.fromkeys(n for d in group for n in d.remarks))
            settled = [cell for d in group for cell in d.cells]
            key = min(
                used,
                key=lambda n: len(
                    search.forced([search.selectors[m - 1] for m in used if m != n], settled)
                ),
            )
            for cell in settled:
                search.fix(search.cell(cell))
            reading = f"Take {', then '.join(listed(d.remarks) for d in group)}."
            steps.append(Step(tuple(group), key, counted(len(settled), "cell"), reading))
    return Ladder(tuple(steps))


def _next(rivals: Rivals) -> list[int]:
    for size in range(1, 6):
        found = sorted(sorted(s) for cell in rivals.open for s in rivals.sets(cell, size))
        if found:
            return max(found, key=lambda s: len(rivals.forced(s, rivals.open)))
    kept, cells = list(range(len(rivals.breaking))), rivals.open
    for remark in reversed(list(kept)):
        fewer = [r for r in kept if r != remark]
        if still := rivals.forced(fewer, cells):
            kept, cells = fewer, still
    return kept
