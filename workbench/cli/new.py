"""`workbench new`."""

import os
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import click

from workbench import disk, files
from workbench.author import themes
from workbench.author.bulk import records, workers
from workbench.author.bulk.set_file import SetFile
from workbench.author.generator.kinds import KINDS, Kinds
from workbench.author.generator.plan import MOST_HERRINGS, Plan, draft_plan, items, plan
from workbench.author.generator.recipe import ANY, LEVELS, USUAL, Recipe, first_seed
from workbench.cli.batch import assume_option, json_option
from workbench.cli.terminal import complain, progress_bar, say, uninterrupted, working
from workbench.errors import Unreadable
from workbench.files.puzzle_file import within_limit
from workbench.puzzle import Puzzle
from workbench.text import counted, listed

T = TypeVar("T")
_MOST_JOBS = 512


@click.command("new")
@click.option(
    "--size",
    metavar="LxC",
    multiple=True,
    help="Lines x columns, from 2x2 to 10x10.  [default: 5x3, for most themes]",
)
@click.option(
    "--seed", metavar="S", help="The same seed gives the same puzzles.  [default: random]"
)
@click.option(
    "--grade",
    metavar="GRADE",
    multiple=True,
    help=f"{listed(LEVELS, 'or')}; or {ANY}, which is the fastest.  [default: {USUAL}]",
)
@click.option(
    "--theme",
    metavar="NAME|FILE",
    multiple=True,
    help=f"{listed(themes.shipped(), 'or')}; a group: {listed(themes.GROUPS, 'or')}; "
    f"or your own file.  [default: {themes.DEFAULT}]",
)
@click.option(
    "--each",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    help="Make N at one size and grade before going on to the next.",
)
@click.option("--clues", metavar="KINDS", multiple=True, help=f"Only these, of {listed(KINDS)}.")
@click.option("--without", metavar="KINDS", multiple=True, help="No clues of these kinds.")
@click.option(
    "--herrings",
    type=click.IntRange(0, MOST_HERRINGS),
    default=0,
    metavar="N",
    help="Add N remarks that state nothing.",
)
@click.option("--from", "draft", metavar="PUZZLE", help="Keep this draft and write the rest.")
@click.option("--count", type=click.IntRange(min=1), default=1, metavar="N", help="How many.")
@click.option(
    "--start",
    type=click.IntRange(min=0),
    default=0,
    metavar="I",
    help="Begin at puzzle I of the run, counting from 0.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="J",
    help="Processes.  [default: one a core]",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option(
    "-o",
    "--output",
    "destination",
    type=click.Path(),
    metavar="FILE",
    help="Write here; a folder, for several puzzle files.",
)
@click.option("--force", is_flag=True, help="Replace what is already there.")
@click.option("--resume", is_flag=True, help="Continue an interrupted --json -o FILE.")
@assume_option
@json_option
def command(
    size: tuple[str, ...],
    seed: str | None,
    grade: tuple[str, ...],
    theme: tuple[str, ...],
    each: int,
    clues: tuple[str, ...],
    without: tuple[str, ...],
    herrings: int,
    draft: str | None,
    count: int,
    start: int,
    jobs: int | None,
    scheduler: str | None,
    destination: str | None,
    force: bool,
    resume: bool,
    assume: bool,
    as_json: bool,
) -> None:
    """Make new puzzles, each proved to have one solution.

    \b
      workbench new --size 5x3 --grade hard -o tower.toml
      workbench new --from draft.toml -o finished.toml
      workbench new --theme adults --count 30 -o book/
      workbench new --count 10000 --seed 1 --json -o set.jsonl

    Several sizes, grades or themes, with commas between them, take turns.
    Only --json gives the answers away.
    """
    output = None if destination is None else Path(destination)
    folder = bool(output and (output.is_dir() or str(destination).endswith(("/", os.sep))))
    if draft is not None and (size or theme):
        raise click.UsageError("--from keeps the draft's grid, so it takes no --size or --theme")
    if resume and (force or not (as_json and output)):
        raise click.UsageError("--resume goes with --json and -o FILE, and not with --force")
    if start and seed is None:
        raise click.UsageError("--start needs the --seed of the run")
    if output:
        _check_name(output, folder, as_json)
    kinds = Kinds.of(items(clues), items(without))
    if draft is None:
        planned = plan(size, grade, theme, each=each, kinds=kinds, herrings=herrings)
    else:
        puzzle, text = _draft(draft, assume, as_json)
        planned = draft_plan(puzzle, grade, text, each=each, kinds=kinds, herrings=herrings)
    indexes = range(start, start + min(count, sys.maxsize))
    run = _Run(planned, first_seed(seed), indexes, jobs or workers.cores(), scheduler)
    if as_json and output:
        with closing(SetFile(output, resume=resume, force=force)) as file:
            _write_set(run, file, seeded=seed is not None)
    elif as_json:
        run.each(records.record_line, _print_line, printing=True)
    elif output:
        _write_files(run, output, folder, force)
    else:
        run.each(records.puzzle_file, partial(_print_file, several=count > 1), printing=True)


def _check_name(output: Path, folder: bool, as_json: bool) -> None:
    """Refuse a name under which other commands would take the file for something else."""
    suffix = "" if folder else output.suffix.lower()
    if as_json and (folder or suffix == ".toml"):
        raise click.UsageError("--json writes one file of JSON Lines; give -o a .jsonl file")
    if not as_json and suffix in (".json", ".jsonl"):
        raise click.UsageError(f"add --json to write {output.name}, or name a .toml file")
    if not as_json and suffix == ".txt":
        raise click.UsageError("a .txt file is read as a pasted puzzle; give -o a .toml file")


def _draft(draft: str, assume: bool, as_json: bool) -> tuple[Puzzle, str]:
    """Assumed guesses are written into the finished puzzle, so that it asks nothing."""
    from workbench.cli.guesses import cleared
    from workbench.files.confirming import assumed

    reading = assumed(cleared(draft, assume, as_json))
    text = "" if files.is_pasted(Path(draft)) else within_limit(reading.text)
    return reading.puzzle(), text


@dataclass(frozen=True)
class _Run:
    plan: Plan
    seed: int
    indexes: range
    jobs: int
    scheduler: str | None

    def each(
        self,
        job: Callable[[Recipe, int, int], T],
        take: Callable[[T], None],
        printing: bool = False,
    ) -> None:
        """Hand every result to `take`, in order, showing progress."""
        total, recipes = len(self.indexes), chain.from_iterable(self.plan.recipes)
        work = max(each.lines * each.columns * (10 if each.grade else 1) for each in recipes)
        batch = max(min(1000 // work, total // (4 * self.jobs)), 1)
        made = workers.in_order(
            partial(self.plan.apply, job, self.seed), self.indexes, batch, self.jobs, self.scheduler
        )
        with closing(made):
            with working("making a puzzle"):
                first = next(made, None)  # the workers start here, before any display's thread
            if first is None:
                return
            with progress_bar(total > 1 and not (printing and sys.stdout.isatty())) as show:
                for done, result in enumerate(chain([first], made), 1):
                    take(result)
                    show(done, total)


def _print_file(made: tuple[str, str], several: bool) -> None:
    name, text = made
    _print_line((f"# ── {name}.toml\n{text}\n" if several else text).encode())


def _print_line(line: bytes) -> None:
    with uninterrupted():
        click.echo(line, nl=False)


def _write_set(run: _Run, file: SetFile, seeded: bool) -> None:
    if not seeded and (earlier := file.seed()) is not None:
        run = replace(run, seed=earlier)
    run = replace(run, indexes=run.indexes[file.keep(run.plan, run.seed, run.indexes.start) :])
    run.each(records.record_line, file.add)
    complain(f"Wrote {counted(len(run.indexes), 'puzzle')} to {file.path}, from seed {run.seed}.")


def _write_files(run: _Run, path: Path, folder: bool, force: bool) -> None:
    if len(run.indexes) == 1 and not folder:
        if os.path.lexists(path) and not force:
            raise Unreadable(f"{path} already exists; --force replaces it")
        run.each(records.puzzle_file, lambda made: disk.write(path, made[1], overwrite=force))
        say(f"Wrote {path}, from seed {run.plan.apply(Recipe.seed, run.seed, run.indexes[0])}.")
        return
    if path.suffix == ".toml" or path.is_file():
        raise Unreadable(f"{path} holds one puzzle; give -o a folder, or add --json for a set")
    run.each(
        records.puzzle_file,
        lambda made: disk.write(path / f"{made[0]}.toml", made[1], overwrite=force),
    )
    say(f"Wrote {counted(len(run.indexes), 'puzzle file')} in {path}, from seed {run.seed}.")
