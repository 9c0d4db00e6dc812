"""One job for each index of a run, done here, on every core or on Dask, and given in order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from workbench.errors import Unreadable, WorkbenchError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

_AHEAD = 4  # batches in hand for each worker: enough to keep it busy, few enough to bound memory
_CONNECT_SECONDS = 10

# A worker holds this between jobs. If it ended then, its parent could wait for ever for the rest of
# a result that was half sent.
_between_jobs = threading.Lock()


class _Pool(NamedTuple):
    submit: Callable[..., Any]  # returns a future
    workers: Callable[[], int]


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
    with _cluster(scheduler) if scheduler else _processes(min(jobs, len(starts))) as pool:
        futures: deque[Any] = deque()
        while True:
            room = max(_AHEAD * pool.workers() - len(futures), 0)
            futures.extend(pool.submit(_work, job, part) for part in islice(batches, room))
            if not futures:
                return
            results, error = futures.popleft().result()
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


@contextmanager
def _processes(jobs: int) -> Iterator[_Pool]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import Pipe

    listening, stop = Pipe(duplex=False)
    with listening, stop, ProcessPoolExecutor(jobs, None, _serve_until, (listening,)) as executor:
        try:
            yield _Pool(lambda *call: executor.submit(_stoppably, *call), lambda: jobs)
        except BaseException as error:
            stop.send_bytes(b"")
            if isinstance(error, BrokenExecutor):
                raise WorkbenchError("a worker was killed; --resume continues the run") from None
            raise


def _serve_until(stop: "Connection") -> None:
    """A worker leaves Ctrl-C to its parent, and ends when told to or when orphaned."""
    from multiprocessing import connection, parent_process

    def watch() -> None:
        parent = parent_process()
        assert parent
        connection.wait([stop, parent.sentinel])
        while parent.is_alive() and not _between_jobs.acquire(timeout=0.1):
            pass
        os._exit(0)

    _between_jobs.acquire()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _stoppably(work: Callable[..., T], *arguments: object) -> T:
    _between_jobs.release()
    try:
        return work(*arguments)
    finally:
        _between_jobs.acquire()


@contextmanager
def _cluster(address: str) -> Iterator[_Pool]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise Unreadable("--scheduler needs Dask: pip install 'puzzle-workbench[dask]'") from None
    from concurrent.futures import CancelledError

    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Unreadable(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            yield _Pool(
                lambda *call: client.submit(*call, pure=False),
                lambda: max(sum(client.nthreads().values()), 1),
            )
        except (
            CancelledError,
            ImportError,
            distributed.KilledWorker,
            OSError,
            RuntimeError,
        ) as error:
            raise WorkbenchError(
                f"the cluster at {address} failed ({error}); it needs this release of workbench "
                "throughout. --resume continues the run"
            ) from None
