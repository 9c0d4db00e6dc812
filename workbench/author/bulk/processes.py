"""Workers on this machine, each with a pipe of its own and a thread to wait on it.

`ProcessPoolExecutor` shares one pipe, so it waits for ever for the rest of a result whose sender
was killed; and on Windows it takes no more than 61 workers.
"""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from workbench.author.bulk.pool import Pool, Task
from workbench.errors import WorkbenchError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


@contextmanager
def processes(jobs: int) -> Iterator[Pool]:
    from concurrent.futures import ThreadPoolExecutor

    idle: SimpleQueue[Connection] = SimpleQueue()

    def run(task: Task) -> Any:
        pipe = idle.get()
        try:
            pipe.send(task)
            result, error = pipe.recv()
        except (EOFError, OSError):
            raise WorkbenchError("a worker was killed; --resume continues the run") from None
        finally:
            idle.put(pipe)
        if error:
            raise error
        return result

    # Unwound in reverse: the workers end, which frees the threads, and then the pipes close.
    with ExitStack() as pipes, ThreadPoolExecutor(jobs) as threads, ExitStack() as workers:
        try:
            for _ in range(jobs):
                idle.put(pipes.enter_context(_started(workers)))
        except OSError as error:
            cure = "give --jobs a lower number"
            raise WorkbenchError(f"cannot start {jobs} workers: {error.strerror}; {cure}") from None
        yield Pool(lambda task: threads.submit(run, task).result, lambda: jobs)


def _started(ending: ExitStack) -> "Connection":
    """The pipe to a new worker, which is killed when `ending` closes."""
    from multiprocessing import Pipe, Process

    ours, theirs = Pipe()
    with theirs:  # with this closed here, the pipe ends when the worker does
        worker = Process(target=_serve, args=(theirs,), daemon=True)
        worker.start()
    ending.callback(worker.join)
    ending.callback(worker.kill)
    return ours


def _serve(pipe: "Connection") -> None:
    """A worker leaves Ctrl-C to its parent, and ends if it is orphaned."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(task: Task) -> tuple[Any, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        from traceback import format_exc

        error.add_note(format_exc())  # a traceback does not survive pickling
        return None, error


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    parent = parent_process()
    assert parent
    parent.join()
    os._exit(0)
