"""Time and peak memory of whole commands, as puzzles and runs grow."""

import json
import os
import random
import signal
import subprocess
import time
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path

from benchmarks.measure import WORKBENCH, Cost, cost, duration
from workbench.puzzle import limits

SIZES = range(3, 11)
SEEDS = (1, 2, 3)
COMMANDS = ("new", "check", "ladder", "explain", "build")
Growth = dict[str, list[Cost]]


def by_size(scratch: Path) -> Growth:
    """For each command and size, the dearest of a few generated puzzles."""
    growth: Growth = {command: [] for command in COMMANDS}
    for size in SIZES:
        runs = [_life(size, seed, scratch / f"{size}-{seed}") for seed in SEEDS]
        for command, costs in zip(COMMANDS, zip(*runs, strict=True), strict=True):
            growth[command].append(Cost(*map(max, zip(*costs, strict=True))))
    return growth


def _life(size: int, seed: int, folder: Path) -> list[Cost]:
    file = folder.with_suffix(".toml")
    return [
        cost(
            WORKBENCH,
            "new",
            "--grade",
            "any",
            "--size",
            f"{size}x{size}",
            "--seed",
            seed,
            "-o",
            file,
        ),
        *(cost(WORKBENCH, command, file) for command in COMMANDS[1:-1]),
        cost(WORKBENCH, "build", file, "-o", folder),
    ]


def rows(growth: Growth) -> Iterator[list[str]]:
    for size, costs in zip(SIZES, zip(*growth.values(), strict=True), strict=True):
        yield [f"{size}×{size}", *(f"{c.seconds:.2f} s, {c.megabytes:.0f} MB" for c in costs)]


def plot(growth: Growth, path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import FormatStrFormatter

    figure = Figure(figsize=(9, 3.6), layout="constrained")
    times, memory = figure.subplots(1, 2)
    for (command, costs), marker in zip(growth.items(), "os^Dv", strict=True):
        times.plot(SIZES, [c.seconds for c in costs], marker=marker, label=command)
        memory.plot(SIZES, [c.megabytes for c in costs], marker=marker)
    times.set(title="Processor time, start-up included", ylabel="seconds", yscale="log")
    times.yaxis.set_major_formatter(FormatStrFormatter("%g"))
    memory.set(title="Peak memory", ylabel="MB", ylim=(0, None))
    for axes in (times, memory):
        axes.set_xticks(SIZES, [f"{size}×{size}" for size in SIZES])
        axes.grid(alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, dpi=130)


def _widest(rng: random.Random) -> dict[str, list[str]]:
    """As many columns and values as there can be. Each lists its values in the answer's order."""
    names = ["".join(parts) for parts in product("BDFGKLMN", "aeiou", "lmnrs", "aeiou", "kvz")]
    rng.shuffle(names)
    size = limits.LINES
    return {
        f"kind{names[-1 - at].lower()}": names[at * size : (at + 1) * size]
        for at in range(limits.COLUMNS)
    }


def _written(path: Path, columns: dict[str, list[str]], remarks: list[str]) -> Path:
    lines = [
        f"remarks = {json.dumps(remarks, indent=2)}",
        '[row]\nnoun = "house"\n[columns]',
        *(f"{name} = {json.dumps(sorted(values))}" for name, values in columns.items()),
    ]
    path.write_text("\n".join(lines), "utf-8")
    return path


def chained(path: Path) -> Path:
    """Write the widest puzzle as chains across its columns. No cell follows from few remarks."""
    rng = random.Random(1)
    columns = _widest(rng)
    lists = list(columns.values())
    chains = (
        [lists[(start + line) % len(lists)][line] for line in range(limits.LINES)]
        for start in range(len(lists))
    )
    pairs = (pair for chain in chains for pair in pairwise(chain))
    remarks = [f"{a} is somewhere to the left of {b}." for a, b in pairs]
    rng.shuffle(remarks)
    return _written(path, columns, remarks)


def largest(path: Path, verdict: str) -> Path:
    """Write a puzzle with as many lines, columns and remarks as there can be, in English."""
    rng, size = random.Random(1), limits.LINES
    named = _widest(rng)
    columns = list(named.values())
    # Nothing is said of the last column of an ambiguous puzzle.
    spoken = columns[:-1] if verdict == "ambiguous" else columns
    remarks: list[str] = []
    while len(remarks) < limits.REMARKS:
        line, other = sorted(rng.sample(range(size), 2))
        a, b = rng.sample(spoken, 2)
        forms = [
            f"{a[other]} is in house {other + 1}.",
            f"{a[line]} is {b[line]}.",
            f"{a[other]} is {b[other]}.",
            f"{a[line]} is not {b[other]}.",
            f"{a[line]} is somewhere to the left of {b[other]}.",
            f"{a[other]} is next to {b[other - 1]}.",
        ]
        remarks.append(rng.choice(forms))
    if verdict == "contradictory":
        remarks[-1] = f"{columns[0][0]} is {columns[1][1]}."
    return _written(path, named, remarks)


def at_the_limits(scratch: Path) -> Iterator[list[str]]:
    verdicts = ("unique", "ambiguous", "contradictory")
    for command, verdict in [*product(["check"], verdicts), ("ladder", "unique")]:
        file = largest(scratch / f"{verdict}.toml", verdict)
        spent = cost(WORKBENCH, command, file, status=int(verdict != "unique"))
        yield [f"`{command}`, {verdict}", duration(spent.seconds), f"{spent.megabytes:.0f} MB"]
    chain = chained(scratch / "chain.toml")
    for command, *options in (["ladder"], ["build", "-o", str(scratch / "chain")]):
        spent = cost(WORKBENCH, command, chain, *options)
        work = f"`{command}`, chains of comparisons"
        yield [work, duration(spent.seconds), f"{spent.megabytes:.0f} MB"]


def in_bulk() -> Iterator[list[str]]:
    for count in (1_000, 100_000):
        spent = cost(
            WORKBENCH,
            "new",
            "--grade",
            "any",
            "--size",
            "3x2",
            "--count",
            count,
            "--seed",
            1,
            "--json",
        )
        yield [f"{count:,}", duration(spent.seconds), f"{spent.megabytes:.0f} MB"]


def interrupted(scratch: Path) -> Iterator[list[str]]:
    """How long each command takes to stop, when Ctrl-C comes half a second into long work."""
    file = largest(scratch / "interrupted.toml", "unique")
    commands: dict[str, list[object]] = {
        **{command: [file] for command in ("check", "ladder", "explain")},
        "build": [file, "-o", scratch / "interrupted"],
        "new": ["--grade", "any", "--count", 100_000, "--json"],
    }
    for command, arguments in commands.items():
        line = [WORKBENCH, command, *map(str, arguments)]
        with subprocess.Popen(
            line, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, process_group=0
        ) as process:
            time.sleep(0.5)
            start = time.perf_counter()
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does, workers and all
            complaint = process.communicate()[1]
        clean = process.returncode == 130 and "Traceback" not in complaint
        yield [f"`{command}`", duration(time.perf_counter() - start), "yes" if clean else "**no**"]
