"""The same work by workbench and by a peer, each as a row of one table."""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measure import WORKBENCH, cost, duration, race
from workbench.author.generator import generate
from workbench.deduce.ladder import derive
from workbench.deduce.walkthrough import explain
from workbench.errors import Unreadable
from workbench.files import load, parse_pasted, write_puzzle
from workbench.puzzle import Ladder, Proof
from workbench.solve import decide

HEADS = ("Work", "Peer", "workbench", "Peer's time", "Ratio")
SEED = 1
BATCH = 10  # our puzzles for each of the peer's, since the time to reach a grade varies widely
THEME = "street"  # houses in a row, as in the peers' own puzzles


class Race(NamedTuple):
    work: str
    peer: str
    ours: float
    theirs: float

    def row(self) -> list[str]:
        times = [duration(self.ours), duration(self.theirs)]
        return [self.work, self.peer, *times, _times(self.theirs / self.ours)]


def _times(ratio: float) -> str:
    factor = max(ratio, 1 / ratio)
    figure = f"{factor:,.0f}" if factor >= 10 else f"{factor:.2f}".rstrip("0").rstrip(".")
    return "level" if figure == "1" else f"{figure}× {'faster' if ratio > 1 else 'slower'}"


def generating() -> Iterator[Race]:
    yield from _making(5, 20, ("any", "easy", "medium", "hard"))
    yield from _making(6, 8, ("any",))


def _making(size: int, turns: int, grades: Sequence[str]) -> Iterator[Race]:
    """The peer has no grades, so one figure of its own stands beside each of ours."""
    import reasoning_gym

    zebras = reasoning_gym.create_dataset(
        "zebra_puzzles", num_people=size, num_characteristics=size, seed=SEED, size=turns + 1
    )

    def ours(grade: str, turn: int) -> None:
        for index in range(turn * BATCH, (turn + 1) * BATCH):
            write_puzzle(generate(f"{size}x{size}", SEED, grade, index=index))

    sides = [zebras.__getitem__, *(partial(ours, grade) for grade in grades)]
    theirs, *batches = race(*sides, jobs=range(turns + 1))
    for grade, seconds in zip(grades, batches, strict=True):
        yield Race(f"Make a {size}×{size}, {grade}", "reasoning-gym", seconds / BATCH, theirs)


def _files(size: str, count: int, scratch: Path) -> list[Path]:
    paths = [scratch / f"{size}-{index}.toml" for index in range(count + 1)]
    for index, path in enumerate(paths):
        path.write_text(write_puzzle(generate(size, SEED, "any", THEME, index=index)), "utf-8")
    return paths


def laddering(scratch: Path) -> Iterator[Race]:
    from benchmarks.peers import ocus_ladder

    paths = _files("5x4", 21, scratch)
    proofs = {path: decide(load(path)) for path in paths}
    ladders: dict[Path, Ladder] = {}

    def from_its_file(path: Path) -> None:
        ladders[path] = derive(decide(load(path)))

    def from_its_meanings(path: Path) -> None:
        ladders[path] = derive(proofs[path])

    def peer(path: Path) -> None:
        ocus_ladder(proofs[path], [d for step in ladders[path].steps for d in step.deductions])

    # The peer starts from meanings and an answer. No puzzle is in both rows, to find a warm cache.
    for start, ours, jobs in (
        ("its file", from_its_file, paths[:11]),
        ("its meanings and answer", from_its_meanings, paths[11:]),
    ):
        yield Race(f"Ladder of a 5×4, from {start}", "CPMpy `ocus`", *race(ours, peer, jobs=jobs))


def explaining(scratch: Path) -> Iterator[Race]:
    from benchmarks.peers import ocus_walkthrough

    paths = _files("5x5", 3, scratch)
    proofs = {path: decide(load(path)) for path in paths}
    times = race(lambda p: explain(load(p)), lambda p: ocus_walkthrough(proofs[p]), jobs=paths)
    yield Race("Walkthrough of a 5×5, from its file", "CPMpy `ocus`", *times)


def solving(corpora: Path) -> Iterator[Race]:
    from benchmarks.peers import plain_cpsat

    lines = (corpora / "zebralogic.jsonl").read_text("utf-8").splitlines()
    proofs: dict[str, Proof] = {}
    refused: list[str] = []

    def ours(text: str) -> None:
        try:
            proofs[text] = decide(parse_pasted(text))
        except Unreadable:
            refused.append(text)

    def peer(text: str) -> None:
        proof = proofs.pop(text, None)  # a heap of old proofs would slow the garbage collector
        if proof and plain_cpsat(proof.puzzle) != proof.answer:
            raise RuntimeError(f"the plain model has another answer to: {text}")

    texts = [json.loads(line)["text"] for line in lines]
    times = race(ours, peer, jobs=texts)
    work = f"Solve ZebraLogic from English (mean of {len(texts)}; {len(refused)} refused)"
    yield Race(work, "CP-SAT, clues parsed", *times)


def starting(scratch: Path) -> Iterator[Race]:
    """Each command is timed to its end, which is a little after its first output."""
    build = [WORKBENCH, "build", "ring-of-five", "-o", str(scratch / "ring"), "--json"]
    built = json.loads(subprocess.run(build, capture_output=True, check=True).stdout)
    commands = {
        "`--help`": [WORKBENCH, "--help"],
        "`play` on the ring": [WORKBENCH, "play", "ring-of-five"],
        "`verify` on the ring": [
            WORKBENCH,
            "verify",
            built["reveal"],
            "--commitment",
            built["commitment"],
        ],
        "": [sys.executable, "-c", "import click, rich.console"],
    }
    rounds = [{work: cost(*line).seconds for work, line in commands.items()} for _ in range(15)]
    times = {work: median(each[work] for each in rounds) for work in commands}
    floor = times.pop("")
    for work, seconds in times.items():
        yield Race(f"Start {work}", "importing click and rich", seconds, floor)


def sharing() -> Iterator[Race]:
    new = [WORKBENCH, "new", "--grade", "any", "--count", 5000, "--seed", SEED, "--json", "--jobs"]
    two, one = (min(cost(*new, jobs).clock for _ in range(2)) for jobs in (2, 1))
    yield Race("`new --count 5000` on two cores, by the clock", "one core", two, one)


def imports() -> Iterator[list[str]]:
    """The start-up that the races leave out."""
    modules = {
        "workbench, to make a puzzle": "workbench.author.generator",
        "workbench, for a ladder": "workbench.files, workbench.deduce.ladder",
        "workbench, for a walkthrough": "workbench.files, workbench.deduce.walkthrough, networkx",
        "reasoning-gym": "reasoning_gym",
        "CPMpy": "cpmpy.tools.explain.mus",
        "CP-SAT": "ortools.sat.python.cp_model",
    }
    for name, module in modules.items():
        costs = [cost(sys.executable, "-c", f"import {module}") for _ in range(3)]
        yield [name, duration(median(each.seconds for each in costs))]
