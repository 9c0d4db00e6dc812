"""The `workbench` command. Each subcommand is `command` in a module loaded only when it runs."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

import click

from workbench.errors import Unreadable, WorkbenchError

COMMANDS = {
    "studio": "Write a puzzle in the browser, with the verdict as you type.",
    "check": "Say whether a puzzle is sound, and how to mend it if not.",
    "confirm": "Answer the guesses that a puzzle rests on.",
    "build": "Prove a puzzle, seal it and write its editions.",
    "book": "Set many puzzles as a book, or as worksheets.",
    "catalogue": "Print the fixed words of a language, to change or translate.",
    "play": "Play a puzzle, a reveal or an adventure in the terminal.",
    "verify": "Check a reveal against its commitment, or a run against the tape.",
    "certify": "Write a proof of uniqueness that anyone can check.",
    "solve": "Show the answer.",
    "ladder": "Show the hint ladder.",
    "explain": "Show a walkthrough and a grade.",
    "hint": "Check your own marks, and give the next step.",
    "import": "Turn a pasted puzzle into a puzzle file.",
    "new": "Make new puzzles.",
    "score": "Mark a model's replies against a set of puzzles.",
    "serve": "Referee a game over MCP.",
    "assist": "Give a chat model the workbench's tools, over MCP.",
}


class Workbench(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"workbench.cli.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _system_failures():  # --help and --version print from here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _system_failures():
            try:
                return super().invoke(ctx)
            except WorkbenchError as error:
                from workbench.cli.terminal import complain

                complain(str(error))
                sys.exit(error.exit_status)
            except KeyboardInterrupt:
                click.echo("\nInterrupted.", err=True)
                sys.exit(130)


@contextmanager
def _system_failures() -> Iterator[None]:
    """End in words, and with a status that does not blame the puzzle."""
    try:
        yield
    except BrokenPipeError:  # the reader has all that it wants, as `head` does
        _flush_or_discard()
        sys.exit(141)
    except OSError as error:
        from workbench.cli.terminal import complain

        # Each file that we write reports its own failures, so these come from standard output.
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        place = error.filename or ("cannot write standard output" if full else "the system failed")
        with suppress(OSError):
            complain(f"{place}: {error.strerror or error}")
        _flush_or_discard()
        sys.exit(Unreadable.exit_status)


def _flush_or_discard() -> None:
    """Python flushes again as it exits, and would report the failure with a status of its own."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@click.group(cls=Workbench, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="puzzle-workbench", prog_name="workbench")
def main() -> None:
    """Write logic-grid puzzles in English; prove, hint, seal and referee them.

    For PUZZLE, give a .toml file, a .txt file of pasted text, or a shipped id.
    Try `workbench play ring-of-five`.
    """
    if sys.stdout is None:
        raise Unreadable("cannot write standard output: it is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # `> file` must give a file that we can read
