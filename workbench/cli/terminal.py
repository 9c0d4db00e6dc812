"""Writing to the terminal, so that an author's text is shown and never obeyed."""

import io
import json
import re
import shlex
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from workbench.text import printable

if TYPE_CHECKING:
    from rich.console import Console, RenderableType


def console(*, stderr: bool = False) -> "Console":
    """A rich console that reads no markup: style with `rich.text.Text`."""
    from rich.console import Console

    class Plain(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # rich would exit with 1, which blames the puzzle

    return Plain(stderr=stderr, markup=False, emoji=False, highlight=False)


def show(*parts: "RenderableType") -> None:
    """Print each part on lines of its own, wrapped to the window."""
    out = console()
    for part in parts:
        out.print(printable(part) if isinstance(part, str) else part)


def say(text: str) -> None:
    """Print text unwrapped, for whatever is copied: a ledger, a commitment, a path."""
    click.echo(printable(text))


def quoted(path: str) -> str:
    """A path as it is typed in a command. Windows' cmd takes single quotes for part of a name."""
    if sys.platform == "win32":
        return path if re.fullmatch(r"[\w.:/\\-]+", path) else f'"{path}"'
    return shlex.quote(path)


def complain(text: str) -> None:
    click.echo(printable(text), err=True)


def emit(record: Mapping[str, object]) -> None:
    """One line of JSON, flushed at once."""
    click.echo(json.dumps(record))


def forgive_bad_bytes(encoding: str | None = None) -> None:
    """In standard input they make a line that is not understood, which costs nothing."""
    # A stream that has been read from cannot be set again, even to what it is.
    if isinstance(sys.stdin, io.TextIOWrapper) and (encoding or sys.stdin.errors != "replace"):
        sys.stdin.reconfigure(encoding=encoding, errors="replace")


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Finish the block before obeying a signal to stop, unless that comes twice."""
    caught: list[int] = []

    def defer(number: int, _: object) -> None:
        if caught:
            raise KeyboardInterrupt
        caught.append(number)

    handlers = {stop: signal.signal(stop, defer) for stop in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
    if caught:
        signal.raise_signal(caught[0])


@contextmanager
def progress_bar(shown: bool) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error. Yields a function to call with how many are done, of how many."""
    if not shown:
        yield lambda done, total: None
        return
    from rich import progress

    bar = progress.Progress(
        progress.MofNCompleteColumn(),
        progress.BarColumn(),
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=console(stderr=True),
        refresh_per_second=4,
        redirect_stdout=False,
    )
    with bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def working(what: str) -> Iterator[None]:
    """Show a spinner on standard error if the block takes more than a second."""
    if not sys.stderr.isatty():
        yield
        return
    finished = threading.Event()

    def spin() -> None:
        if not finished.wait(1):
            from rich.text import Text

            with console(stderr=True).status(Text(printable(what))):
                finished.wait()

    spinner = threading.Thread(target=spin, daemon=True)
    spinner.start()
    try:
        yield
    finally:
        finished.set()
        spinner.join()
