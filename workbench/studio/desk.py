"""All that the page can ask for, as one function from a request to a reply.

A request is `{"do": name, …}`, the rest being that action's arguments. An action that changes a
puzzle gives back its text, and only `save` and `create` write a puzzle file.
"""

import threading
from base64 import b64encode
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import ValidationError, validate_call

from workbench import api, disk, records
from workbench.author import themes
from workbench.author.generator.draft_text import finished
from workbench.author.generator.recipe import LEVELS, USUAL
from workbench.deduce.ladder import derive
from workbench.errors import Unreadable, WorkbenchError
from workbench.files import Reading, editing, read_puzzle
from workbench.files.confirming import Answers, Choice, answered
from workbench.files.puzzle_file import default_id
from workbench.folder import Folder
from workbench.publish.purposes import purposes
from workbench.publish.record import MOST_BYTES
from workbench.puzzle import limits
from workbench.puzzle.listing import as_shown
from workbench.records import Record
from workbench.solve import decide
from workbench.studio.form import Column, Form, form_of, revised
from workbench.studio.pasting import read_in
from workbench.studio.verdict import judged

# These end at once. Any other action may be slow, and may be stopped at any point with no harm.
BRIEF = ("list", "open", "create", "save", "edition")
SLOW = (
    *("check", "confirm", "finish", "explain", "ladder", "play"),
    *("new", "paste", "seal", "book"),
)

_BLANK = 'title = ""\nsetting = ""\n\nremarks = []\n'
_saving = threading.Lock()


def reply(folder: Folder, request: dict[str, Any]) -> Record:
    arguments = dict(request)
    try:
        return _action(folder, str(arguments.pop("do", "")))(**arguments)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        return records.failure(Unreadable(f"the request is wrong at {place}: {fault['msg']}"))
    except WorkbenchError as error:
        return records.failure(error)
    except OSError as error:
        return records.failure(Unreadable(f"{error.filename or folder.root}: {error.strerror}"))


@cache
def _action(folder: Folder, name: str) -> Callable[..., Record]:
    if name not in (*BRIEF, *SLOW):
        raise Unreadable(f'the studio has no action "{name[:40]}"')
    action: Callable[..., Record] = validate_call(getattr(_Desk(folder), f"do_{name}"))
    return action


class _Desk:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    def do_list(self) -> Record:
        return {
            "status": "listed",
            "folder": str(self.folder.root),
            "puzzles": list(filter(None, map(self._summary, self.folder.names()))),
            "texts": self.folder.names(".txt"),
            "themes": themes.shipped(),
            "grades": LEVELS,
            "usual": {"theme": themes.DEFAULT, "grade": USUAL},
        }

    def _summary(self, name: str) -> Record | None:
        try:
            form = form_of(self.folder.read(name))
        except Unreadable:
            return {"name": name, "title": "", "columns": [], "remarks": None}
        columns = [column.name for column in form.columns]
        if not (columns or form.title or form.remarks):
            return None  # somebody else's TOML
        return {"name": name, "title": form.title, "columns": columns, "remarks": len(form.remarks)}

    def do_open(self, name: str, base: str | None = None) -> Record:
        """`base` is the text that the page has, if it has one."""
        if name in self.folder.names(".txt"):
            pasted = disk.read_text(self.folder.path(name), limits.FILE_BYTES)
            return {"status": "pasted", "text": pasted}
        text = self.folder.read(name)
        return {"status": "same"} if text == base else _opened(name, text)

    def do_create(self, text: str = _BLANK, form: Form | None = None) -> Record:
        """A new file, named after its title."""
        text = revised(text, form) if form else text
        stem = default_id(form_of(text).title)[:56].rstrip("-")
        with _saving:
            stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            taken = {path.name.casefold() for path in self.folder.root.iterdir()}
            name = next(f"{each}.toml" for each in stems if f"{each}.toml" not in taken)
            # With no id of its own it takes the file's name, and so shares no other's seal.
            text = editing.assigned(text, {("top", "id"): None})
            self.folder.write(name, text, overwrite=False)
        return _opened(name, text)

    def do_save(
        self, name: str, base: str, form: Form | None = None, text: str | None = None
    ) -> Record:
        """Put a form or a text in the place of `base`, unless the file no longer holds that."""
        if text is None:
            text = revised(base, form) if form else base
        saved = {"status": "saved", "text": text} if form else _opened(name, text)
        with _saving:
            there = self.folder.read(name) if self.folder.puzzle_path(name).exists() else None
            if there not in (base, text):  # the second is a save whose reply was lost
                return {"status": "changed"}
            if there != text:
                self.folder.write(name, text, overwrite=True)
        return saved

    def do_check(
        self, name: str, text: str, off: tuple[int, ...] = (), thorough: bool = False
    ) -> Record:
        return judged(text, Path(name).stem, off, thorough)

    def do_confirm(self, name: str, text: str, choices: dict[str, Choice]) -> Record:
        reading = _reading(name, text)
        return _made(answered(reading, Answers.by_text(reading, choices)).text)

    def do_finish(self, name: str, text: str, grade: str | None = None) -> Record:
        return _made(finished(_reading(name, text), grade))

    def do_explain(self, name: str, text: str) -> Record:
        puzzle = _reading(name, text).puzzle()
        return records.qualified(records.explained(api.explain(puzzle)), puzzle)

    def do_ladder(self, name: str, text: str) -> Record:
        proof = decide(as_shown(_reading(name, text).puzzle()))
        return records.qualified(records.laddered(proof, derive(proof)), proof.puzzle)

    def do_play(self, name: str, text: str) -> Record:
        return {"status": "unique", "page": api.preview(_reading(name, text).puzzle())}

    def do_new(self, size: str, theme: str, grade: str | None = None) -> Record:
        return _made(api.write_puzzle(api.generate(size, None, grade, themes.known(theme))))

    def do_paste(self, text: str, columns: list[Column] | None = None) -> Record:
        """`columns` are the author's, for a text that has no lists of its own."""
        return read_in(text, columns)

    def do_seal(self, name: str, text: str, paper: str, reseal: bool = False) -> Record:
        return self.folder.seal(name, reseal, paper, expected=text)

    def do_book(self, names: list[str], title: str, paper: str) -> Record:
        """The book is handed over and not kept, so that it replaces no file."""
        if not names:
            raise Unreadable("tick the puzzles that the book should hold")
        sources = [self.folder.puzzle_path(name) for name in names]
        with TemporaryDirectory(prefix=".book-", dir=self.folder.root) as scratch:
            api.book(sources, path := Path(scratch, "book.pdf"), paper=paper, title=title)
            return _handed_over(path)

    def do_edition(self, name: str) -> Record:
        match PurePosixPath(name).parts:
            case "sealed", id, *rest if ".." not in (id, *rest) and purposes(["/".join(rest)]):
                if (path := self.folder.path(name)).is_file():
                    return _handed_over(path)
        raise Unreadable("there is no such edition; seal the puzzle again")


def _reading(name: str, text: str) -> Reading:
    return read_puzzle(text, Path(name).stem)


def _opened(name: str, text: str) -> Record:
    return {"status": "opened", "name": name, "text": text, "form": asdict(form_of(text))}


def _handed_over(path: Path) -> Record:
    return {"status": "read", "content": b64encode(disk.read_bytes(path, MOST_BYTES)).decode()}


def _made(text: str) -> Record:
    return {"status": "made", "text": text}
