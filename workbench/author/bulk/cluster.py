"""Workers on a Dask cluster. Only those with this very workbench are given work."""

import logging
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from workbench.author.bulk.pool import Pool, Task
from workbench.author.bulk.release import checked, probe, release
from workbench.errors import Unreadable, WorkbenchError
from workbench.text import printable

_CONNECT_SECONDS = 10
_RESUME = "--resume continues the run"


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise Unreadable("--scheduler needs Dask: pip install 'puzzle-workbench[dask]'") from None
    with _unlogged():
        try:
            client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Unreadable(f"cannot reach a Dask scheduler at {address}: {error}") from None
        with client:
            link = _Link(client, address)
            with link.failures_named():
                link.check_workers()
            yield Pool(link.submit, link.workers)


@contextmanager
def _unlogged() -> Iterator[None]:
    """Dask logs a traceback for each failure that we put into words."""
    logger = logging.getLogger("distributed.client")
    was, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = was


class _Link:
    def __init__(self, client: Any, address: str) -> None:
        self.client = client
        self.address = address

    def submit(self, task: Task) -> Task:
        # Each task checks its worker too, since one may join at any time.
        payload = checked(task)
        with self.failures_named():
            return partial(self._result, self.client.submit(pickle.loads, payload, pure=False))

    def workers(self) -> int:
        with self.failures_named():
            return max(int(sum(self.client.nthreads().values())), 1)

    def _result(self, future: Any) -> Any:
        with self.failures_named():
            try:
                return future.result()
            except ImportError:
                self.check_workers()
                raise

    def check_workers(self) -> None:
        found = self.client.run(pickle.loads, probe(), on_error="return")
        faults = [
            printable(f"the Dask worker at {worker} {fault}")
            for worker, answer in sorted(found.items())
            if (fault := _fault(answer))
        ]
        if faults:
            cure = f"install this release of workbench on every worker and restart it; {_RESUME}"
            raise WorkbenchError("\n".join([*faults, cure]))

    @contextmanager
    def failures_named(self) -> Iterator[None]:
        try:
            yield
        except WorkbenchError:
            raise
        except Exception as error:  # what a client raises depends on the moment of the loss
            if self.client.status != "running" or isinstance(error, OSError):
                what = f"lost the Dask scheduler at {self.address}"
            else:
                what = f"the cluster at {self.address} failed ({type(error).__name__}: {error})"
            raise WorkbenchError(printable(f"{what}; {_RESUME}")) from None


def _fault(answer: object) -> str:
    """What is wrong with a worker that gave this answer to the probe, if anything."""
    if answer == release() or isinstance(answer, OSError):  # Dask replaces a worker that is lost
        return ""
    missing = answer.name if isinstance(answer, ModuleNotFoundError) else None
    if missing == "workbench":
        return "does not have workbench"
    if isinstance(answer, str) or (missing or "").startswith("workbench."):
        return "has another release of workbench"
    return f"cannot load workbench ({answer})"
