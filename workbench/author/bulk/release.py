"""Which workbench this is, and tasks that only the same one will run.

Other releases are asked for `release` and `run_checked` by name, so both must stay here.
"""

import hashlib
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from workbench.author.bulk.pool import Task

_PACKAGE = Path(__file__).parents[2]


@cache
def release() -> str:
    """A digest of the code and the themes. Two checkouts can differ under one version number."""
    sources = (*_PACKAGE.rglob("*.py"), *_PACKAGE.glob("author/**/*.toml"))
    names = (path.relative_to(_PACKAGE).as_posix() for path in sources)
    digest = hashlib.sha256()
    for name in sorted(name for name in names if "/." not in f"/{name}"):  # less editors' litter
        digest.update(f"{name}\0".encode() + (_PACKAGE / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def run_checked(wanted: str, task: bytes) -> Any:
    if release() != wanted:
        raise ImportError("a worker has another release of workbench")
    return pickle.loads(task)()


def checked(task: Task) -> bytes:
    """Bytes for `pickle.loads`, which runs the task, or raises ImportError in another release.

    Dask shuts down a worker that cannot unpickle a task, and tells nobody. These bytes are
    unpickled by the task itself, whose failure is reported like any other.
    """
    return pickle.dumps(_Call(run_checked, (release(), pickle.dumps(task))))


def probe() -> bytes:
    """Bytes for `pickle.loads`, which returns the release of whoever loads them."""
    return pickle.dumps(_Call(release, ()))


@dataclass(frozen=True)
class _Call:
    function: Callable[..., Any]
    arguments: tuple[object, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.function, self.arguments
