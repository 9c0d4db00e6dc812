"""The record of what builds wrote in a folder, so that no other file is ever replaced."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self

from workbench import disk
from workbench.errors import Unreadable
from workbench.publish.paper import PAPERS
from workbench.reveal.keeping import NOTICE as NOTICE
from workbench.reveal.reveal import as_sealed, commitment_to

EDITIONS = ".editions.json"
CARD, VERIFIER = "public/card.md", "public/verify.html"
PAGE, SHEET, KEY = "play/index.html", "public/{}.pdf", "{}-key.pdf"
MOST_BYTES = 2**28  # the page carries a whole reveal, in Base64


def names_for(id: str) -> list[str]:
    return [NOTICE, CARD, VERIFIER, SHEET.format(id), PAGE, KEY.format(id)]


def digest(content: str | bytes) -> str:
    """Blind to what a checkout does to line ends."""
    return commitment_to(as_sealed(content.encode() if isinstance(content, str) else content))


@dataclass(frozen=True)
class Record:
    """The options of a folder's last build, and the digests that each of its editions may have."""

    reveal_url: str | None = None
    paper: str = "a4"
    files: Mapping[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / EDITIONS
        try:
            found = json.loads(disk.read_bytes(path, MOST_BYTES))
        except (ValueError, RecursionError):
            found = None
        match found:
            case {
                "format": 1,
                "reveal_url": str() | None as url,
                "paper": str(paper),
                "files": dict(files),
            } if paper in PAPERS and all(map(_is_entry, files.items())):
                return cls(url, paper, files)
        raise Unreadable(f"{path} is damaged, or from a later release; restore or delete it")

    def owns(self, folder: Path, name: str) -> bool:
        path = folder / name
        return (
            name in self.files
            and path.is_file()
            and digest(disk.read_bytes(path, MOST_BYTES)) in self.files[name]
        )

    def check_room(self, folder: Path, names: Iterable[str]) -> None:
        """Raise Unreadable, naming every file that is in the way of these editions."""
        faults = []
        try:
            for name in names:
                path = folder / name
                if path.parent.exists() and not path.parent.is_dir():
                    faults.append(f"cannot write in {path.parent}: it is not a folder")
                elif path.exists() and not self.owns(folder, name):
                    why = (
                        "has changed since a build wrote it"
                        if name in self.files
                        else "was not written by a build in this folder"
                    )
                    faults.append(f"{path} {why}; move it away, or build into another folder")
        except OSError as error:
            raise Unreadable(f"cannot write in {folder}: {error.strerror}") from None
        if faults:
            raise Unreadable(*dict.fromkeys(faults))

    def install(self, folder: Path, editions: Mapping[str, str | bytes]) -> None:
        """Put these editions in the place of the recorded ones. It may be stopped at any point."""
        self.check_room(folder, editions)
        new = {name: [digest(content)] for name, content in editions.items()}
        either = {name: [*self.files.get(name, ()), *new[name]] for name in new}
        replace(self, files={**self.files, **either})._write(folder)
        for place in {(folder / name).parent for name in editions}:
            disk.clear_drafts(place)
        superseded = [name for name in self.files if name not in new and self.owns(folder, name)]
        for name, content in editions.items():
            path = folder / name
            # A PDF that takes a new id's name stays as private as it was.
            formers = [folder / old for old in superseded if name.endswith(".pdf")]
            former = next((old for old in formers if old.parent == path.parent), None)
            disk.write(path, content, like=former)
        for name in superseded:
            disk.remove(folder / name)
        replace(self, files=new)._write(folder)

    def _write(self, folder: Path) -> None:
        text = json.dumps({"format": 1, **asdict(self)}, indent=2)
        disk.write(folder / EDITIONS, text + "\n")


def _is_entry(entry: tuple[str, object]) -> bool:
    """A recorded file may be deleted, so a name that no edition could have is damage."""
    name, digests = entry
    patterns = "|".join(names_for("[a-z0-9-]+")).replace(".", r"\.")
    return isinstance(digests, list) and bool(re.fullmatch(patterns, name))
