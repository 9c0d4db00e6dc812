"""The tools. Their docstrings are what a model reads."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps
from importlib.metadata import version
from inspect import getdoc
from pathlib import Path
from typing import ParamSpec

from mcp.server import MCPServer
from mcp.types import ToolAnnotations

from workbench import api, records
from workbench.author import themes
from workbench.author.diagnosis.examination import Examiner
from workbench.author.diagnosis.readings import readings_record
from workbench.author.generator.draft_text import finished
from workbench.author.generator.recipe import LEVELS
from workbench.errors import Undecided, Unreadable, Unsound, WorkbenchError
from workbench.files import read_puzzle
from workbench.files.confirming import Answers, Choice, answered
from workbench.folder import Folder
from workbench.puzzle import Puzzle
from workbench.records import Record
from workbench.text import listed

P = ParamSpec("P")

_INSTRUCTIONS = """\
These tools read, prove, explain and seal logic-grid puzzles. Call `guide` first. You put the \
puzzle into a puzzle file; the tools prove what follows from it. Keep each clue word for word as \
its `text`, and show the person each `text` beside its `reading`, so that they can check you. \
Claim no verdict or answer that a tool has not given. Never change or invent a clue to force a \
verdict: say what is wrong, and offer the repairs."""


def server_for(folder: Folder) -> MCPServer:
    server = MCPServer(
        "workbench",
        version=version("puzzle-workbench"),
        instructions=_INSTRUCTIONS,
        log_level="WARNING",
    )
    files = Files(folder)
    reads = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    writes = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)
    server.add_tool(guide, annotations=reads, structured_output=False)

    def add(tool: Callable[..., Record], annotations: ToolAnnotations) -> None:
        server.add_tool(_in_words(tool), description=getdoc(tool), annotations=annotations)

    for tool in (check, confirm, solve, explain, hint, make, files.read):
        add(tool, reads)
    add(files.save, writes.model_copy(update={"destructive_hint": True}))
    add(files.build, writes)
    return server


def _in_words(tool: Callable[P, Record]) -> Callable[P, Record]:
    """A failure is a reply like any other, as it is under `--json`."""

    @wraps(tool)
    def answer(*arguments: P.args, **options: P.kwargs) -> Record:
        try:
            return tool(*arguments, **options)
        except WorkbenchError as error:
            return records.failure(error)

    return answer


def guide() -> str:
    """How to write a puzzle file, and how to work with these tools. Read it before the others."""
    text = Path(__file__).with_name("guide.md").read_text(encoding="utf-8")
    return f"{text}\nThemes for `make`: {listed(themes.shipped())}. Grades: {listed(LEVELS)}.\n"


def check(puzzle: str) -> Record:
    """Say how each remark was read, and whether there is exactly one solution.

    `puzzle` is the whole text of a puzzle file. The reply's `status` is unique, ambiguous,
    contradictory, undecided, unreadable (see `errors`) or unconfirmed (see `guesses`). It lists
    spare remarks, a conflict or proved repairs, and does not give the answer.
    """
    return records.checked(read_puzzle(puzzle))


def confirm(puzzle: str, yes: list[str], opposite: list[str] | None = None) -> Record:
    """Write answers to guesses into a puzzle file's text, and check it again.

    `yes` lists the `text` of each guess that is right, and `opposite` of each that has its words
    the wrong way round. Ask the person if unsure. For any other wrong guess, give the remark a
    `plain` sentence. The reply's `puzzle` is the new text: use it from then on.
    """
    reading = read_puzzle(puzzle)
    choices: dict[str, Choice] = {
        **dict.fromkeys(yes, "yes"),
        **dict.fromkeys(opposite or (), "opposite"),
    }
    after = answered(reading, Answers.by_text(reading, choices))
    return {"puzzle": after.text} | records.checked(after)


def solve(puzzle: str) -> Record:
    """Give the proved answer of a puzzle file's text, and the answers to its questions.

    `solution` has an object for each line, in order. If the puzzle is ambiguous, a cell that
    varies is null.
    """
    return _beside_readings(puzzle, lambda read: records.solved(Examiner(read)))


def explain(puzzle: str) -> Record:
    """Give a grade, and a whole walkthrough as a person could find it. This spoils the answer."""
    return _beside_readings(puzzle, lambda read: records.explained(api.explain(read)))


def hint(puzzle: str, marks: list[str] | None = None) -> Record:
    """Give a solver the easiest next step from what they have found, and spoil nothing more.

    Each of the `marks` is one finding, as a plain sentence: "Ida does not have the fig."
    `mistakes` numbers the false ones from 1. If there are none, `step` is the next step, or null
    when nothing is left.
    """
    return _beside_readings(puzzle, partial(_hinted, marks or []))


def _hinted(marks: list[str], puzzle: Puzzle) -> Record:
    found = api.hint(puzzle, marks)
    resting = replace(puzzle, guesses=found.guesses)  # the marks may have been guessed at too
    return records.qualified({"status": "unique", **found.record()}, resting)


def make(
    draft: str | None = None,
    size: str | None = None,
    grade: str | None = None,
    theme: str | None = None,
    seed: int | None = None,
) -> Record:
    """Make a puzzle with one solution, or finish one. The reply's `puzzle` is its file's text.

    With `draft`, a puzzle file's text, it keeps the grid, the remarks and any `answer`, and adds
    the remarks that are needed. Otherwise `size` is lines x columns, from 2x2 to 10x10, and
    `theme` is one that `guide` lists. `grade` is how hard: `guide` lists those too.
    """
    if draft is None:
        theme = themes.known(theme or themes.DEFAULT)
        text = api.write_puzzle(api.generate(size, seed, grade, theme))
    elif size or theme:
        raise Unreadable("a draft keeps its own grid, so it takes no size or theme")
    elif (reading := read_puzzle(draft)).faults or reading.guesses:
        return records.checked(reading)
    else:
        text = finished(reading, grade, seed)
    return {"puzzle": text} | check(text)


class Files:
    """The tools that touch the author's folder."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def read(self, name: str | None = None) -> Record:
        """Give the text of a puzzle file in the author's folder; with no `name`, list them."""
        if name is None:
            return {"status": "listed", "files": self._folder.names()}
        return {"status": "read", "file": name, "puzzle": self._folder.read(name)}

    def save(self, name: str, puzzle: str, replace: bool = False) -> Record:
        """Save a puzzle file's text in the author's folder, under a `name` that ends in .toml.

        A draft need not be sound. Pass `replace` only if the person wants that file replaced.
        """
        if not replace and self._folder.puzzle_path(name).exists():
            raise Unreadable(f"{name} already exists; choose another name, or ask to replace it")
        self._folder.write(name, puzzle, overwrite=replace)
        return {"status": "saved", "file": name}

    def build(self, name: str, paper: str | None = None) -> Record:
        """Prove a saved puzzle, seal it, and write its page, sheet, card and key in sealed/<id>.

        It needs one solution and no guess outstanding. A seal is never replaced: to change a
        sealed puzzle, raise the first number of its `version`. `paper` is a4 or letter.
        """
        return {"file": name} | self._folder.seal(name, paper=paper)


def _beside_readings(text: str, job: Callable[[Puzzle], Record]) -> Record:
    """The job's result, with all that it rests on."""
    reading = read_puzzle(text)
    if reading.faults:
        return records.partly_read(reading)
    puzzle = reading.puzzle()
    try:
        found = job(puzzle)
    except (Unsound, Undecided) as error:
        found = records.failure(error)
    if "guesses" not in found:
        found = records.qualified(found, puzzle)
    return found | readings_record(puzzle, puzzle.remarks)
