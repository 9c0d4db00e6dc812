"""Processor time and peak memory, of a call or of a whole process, and tables to show them in."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")

WORKBENCH = str(Path(sys.executable).with_name("workbench"))

# A process inherits its parent's peak memory, so each command is started by a tiny parent.
_PARENT = """
import json, os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
clock, status = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
print(json.dumps([usage.ru_utime + usage.ru_stime, clock, megabytes, status]))
"""


class Cost(NamedTuple):
    seconds: float  # of processor time, workers included
    clock: float
    megabytes: float  # the peak of the largest process


def cost(*command: object, status: int = 0) -> Cost:
    """Run a command, which has to end with this exit status."""
    parent = [sys.executable, "-S", "-c", _PARENT, *map(str, command)]
    done = subprocess.run(parent, capture_output=True, text=True, check=True)
    *figures, ended = json.loads(done.stdout)
    if ended != status:
        raise RuntimeError(f"{command} ended with status {ended}: {done.stderr}")
    return Cost(*figures)


def race(*sides: Callable[[T], object], jobs: Sequence[T]) -> list[float]:
    """The mean processor time of each side. They take turns, after an untimed first job."""
    warm_up, *timed = jobs
    for run in sides:
        run(warm_up)
    totals = [0.0] * len(sides)
    for job in timed:
        for side, run in enumerate(sides):
            start = time.process_time()
            run(job)
            totals[side] += time.process_time() - start
    return [total / len(timed) for total in totals]


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"


def markdown(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
