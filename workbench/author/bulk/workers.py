"""One job for each index of a run, done here, on every core or on Dask, and given in order."""

import os
from collections import deque
from collections.abc import Callable, Generator
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from workbench.author.bulk.cluster import cluster
from workbench.author.bulk.processes import processes
from workbench.errors import WorkbenchError

T = TypeVar("T")

_AHEAD = 4  # batches in hand for each worker: enough to keep it busy, few enough to bound memory


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    job: Callable[[int], T], indexes: range, batch: int, jobs: int, scheduler: str | None = None
) -> Generator[T, None, None]:
    """The job's result for each index. Closing the generator stops the workers."""
    starts = range(0, len(indexes), batch)
    if not scheduler and min(jobs, len(starts)) <= 1:
        yield from map(job, indexes)
        return
    batches = (indexes[at : at + batch] for at in starts)
    with cluster(scheduler) if scheduler else processes(min(jobs, len(starts))) as pool:
        awaited: deque[Callable[[], Any]] = deque()
        while True:
            room = max(_AHEAD * pool.workers() - len(awaited), 0)
            awaited.extend(pool.submit(partial(_work, job, part)) for part in islice(batches, room))
            if not awaited:
                return
            results, error = awaited.popleft()()
            yield from results
            if error:
                raise error


def _work(job: Callable[[int], T], indexes: range) -> tuple[list[T], WorkbenchError | None]:
    """A failure keeps the results before it, as it would in a single process."""
    results: list[T] = []
    try:
        results.extend(map(job, indexes))
    except WorkbenchError as error:
        return results, error
    return results, None
