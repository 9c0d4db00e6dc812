"""What a run needs of its workers, wherever they are."""

from collections.abc import Callable
from typing import Any, NamedTuple

Task = Callable[[], Any]


class Pool(NamedTuple):
    submit: Callable[[Task], Task]  # starts a task, and returns the call that waits for its result
    workers: Callable[[], int]
