"""Keeping the seals of one folder, so that none is ever lost or moved unasked.

The folder's SHA256SUMS lists its seals, oldest first, and the last is in force. A reveal is
written whole before it is listed, and listed before any edition names it, so a build may stop
anywhere: a reveal that was never listed was never announced.
"""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from workbench import disk
from workbench.errors import Unreadable, Unsound
from workbench.puzzle import Ladder, Proof, Puzzle
from workbench.puzzle.listing import as_shown, listed_like
from workbench.reveal import form
from workbench.reveal.changes import changes
from workbench.reveal.checking import prove_again
from workbench.reveal.reading import decode
from workbench.reveal.reveal import Reveal, as_sealed, commitment_to
from workbench.reveal.writing import cut, sealable

RECORD = "SHA256SUMS"
NOTICE = "public/notice.md"
_UNSEALED: dict[str, Any] = {
    key: getattr(Puzzle, key)
    for key in ("answer", "story", "guesses", "assumed", "language", "heading")
}
_LOCK = ".lock"
_LINE = f"([0-9a-f]{{64}}) [ *]({form.NAME})"
_UNPUBLISHED = "pass --reseal if that seal was never published"


@dataclass(frozen=True)
class Seal:
    """The reveal in force in a folder."""

    reveal: Reveal
    path: Path
    new: bool  # cut by this build, where False means kept byte for byte
    notes: tuple[str, ...] = ()  # sentences that the author should see


class _Entry(NamedTuple):
    commitment: str
    name: str


@contextmanager
def keep(
    folder: Path,
    proof: Proof,
    derive: Callable[[Proof], Ladder],
    reseal: bool = False,
    check_room: Callable[[], None] = lambda: None,
) -> Iterator[Seal]:
    """Hold the folder's lock and yield its seal, kept or new. Raises Unsound rather than move it.

    `derive` is called only when a new seal has to be cut. `check_room` may refuse that seal by
    raising Unreadable, and is asked before anything is written.
    """
    sealable(proof)
    try:
        _check_record(folder)
        if not reveals_in(folder):
            check_room()
    except Unreadable:
        # Where there is a lock, another build may be at work: ask again under it.
        if not os.path.lexists(folder / _LOCK):
            raise
    except OSError as error:
        raise Unreadable(f"cannot read {error.filename}: {error.strerror}") from None
    with _locked(folder):
        _check_record(folder)
        disk.clear_drafts(folder)
        entries: list[_Entry] = []
        try:
            entries = _recorded(folder)
            entries = _recovered(folder, entries)
            old = _in_force(folder, entries[-1]) if entries else None
        except Unsound as error:
            if not reseal:
                raise Unsound(f"{error}, or {_UNPUBLISHED}") from None
            old = None
        if old and _stays(old, proof.puzzle, reseal):
            yield Seal(old, folder / old.name, False, _departures(old.puzzle, proof.puzzle))
            return
        check_room()
        reveal = cut(proof, derive(proof))
        notes = [f"This seal replaces that of {old.name}, which is kept."] if old else []
        if not entries:
            notes += _set_aside(folder / RECORD)
        former = folder / old.name if old else None
        disk.write(folder / reveal.name, reveal.text, overwrite=False, like=former)
        _record(folder, [*entries, _Entry(reveal.commitment, reveal.name)])
        yield Seal(reveal, folder / reveal.name, True, tuple(notes))


def vouches_for(folder: Path, puzzle: Puzzle, reseal: bool) -> bool:
    """Whether the seal in force would be kept, and so already records what the guesses ask."""
    shown = as_shown(puzzle)
    try:
        entries = _recorded(folder)
        entries += _unrecorded(folder, entries)
        old = _in_force(folder, entries[-1]) if entries else None
        if not old or not _stays(old, shown, reseal):
            return False
    except Unsound:
        return False
    same_story = old.puzzle.setting in (puzzle.setting, shown.setting)
    return same_story or all(guess.remarks for guess in puzzle.guesses)


def reveals_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("reveal-*") if re.fullmatch(form.NAME, path.name))


def commitments_in(folder: Path) -> set[str]:
    """Every commitment that the folder's reveals or its record bear out, whatever is damaged."""
    listed = re.findall(_LINE, _text(folder / RECORD))
    reveals = (commitment_to(_contents(path)) for path in reveals_in(folder))
    return {*reveals, *(commitment for commitment, _ in listed)}


def _check_record(folder: Path) -> None:
    """Others keep files called SHA256SUMS, and not even --reseal may take one over."""
    if _text(folder / RECORD).strip() and not commitments_in(folder):
        raise Unreadable(
            f"{folder / RECORD} was not written by a build in this folder; move it away, or "
            "build into another folder"
        )


def _set_aside(record: Path) -> list[str]:
    """Copy a record that could not be read, since its lines are about to be replaced."""
    if not _text(record).strip():
        return []
    copy = record.with_name(f"{RECORD}-{os.urandom(3).hex()}.damaged")
    disk.write(copy, disk.read_bytes(record, form.BYTES), overwrite=False)
    return [f"The damaged {RECORD} is kept as {copy.name}."]


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from filelock import FileLock

    lock = FileLock(folder / _LOCK)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except OSError as error:
        raise Unreadable(f"cannot write in {folder}: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def _recorded(folder: Path) -> list[_Entry]:
    path = folder / RECORD
    if not path.exists():
        return []
    lines = _contents(path).decode(errors="replace").split("\n")
    entries = []
    for number, line in enumerate(lines, 1):
        if found := re.fullmatch(_LINE, line):
            entries.append(_Entry(found[1], found[2]))
        elif line:
            raise Unsound(f"line {number} of {path} is damaged; restore the file")
    return entries


def _record(folder: Path, entries: list[_Entry]) -> None:
    disk.write(folder / RECORD, "".join(f"{entry.commitment}  {entry.name}\n" for entry in entries))


def _recovered(folder: Path, entries: list[_Entry]) -> list[_Entry]:
    """The record, with the seal that it lacks if it was lost or a first build stopped short."""
    if found := _unrecorded(folder, entries):
        prove_again(_in_force(folder, found[0]))
        _record(folder, entries + found)
    return entries + found


def _unrecorded(folder: Path, entries: list[_Entry]) -> list[_Entry]:
    """The seal in force, if the record lacks it."""
    notice = folder / NOTICE
    announced = set(re.findall(r"\b[0-9a-f]{64}\b", _text(notice)))
    if any(not announced or entry.commitment in announced for entry in entries):
        return []
    found = [_Entry(commitment_to(_contents(path)), path.name) for path in reveals_in(folder)]
    if announced:
        found = [entry for entry in found if entry.commitment in announced]
        if not found:
            raise Unsound(f"no reveal in {folder} has the commitment in {notice}; restore it")
    if len(found) > 1:
        raise Unsound(
            f"{folder} holds {len(found)} reveals, and no {RECORD} to say which is in force; "
            "move all but that one elsewhere"
        )
    return found


def _in_force(folder: Path, entry: _Entry) -> Reveal:
    path = folder / entry.name
    cure = f"restore the file whose SHA-256 is {entry.commitment}"
    if not path.exists():
        raise Unsound(f"the reveal {path} is missing; {cure}")
    data = disk.read_bytes(path, form.BYTES)
    if commitment_to(as_sealed(data)) != entry.commitment:
        raise Unsound(f"the reveal {path} has changed since it was sealed; {cure}")
    try:
        reveal = decode(data)
    except Unreadable as error:
        raise Unsound(f"{path}: {error}; restore the file") from None
    if reveal.name != entry.name:
        raise Unsound(f"{path} was sealed as {reveal.name}; give it that name again")
    if data != as_sealed(data):
        disk.write(path, reveal.text)  # a checkout changed its line ends, and sha256sum would mind
    return reveal


def _contents(path: Path) -> bytes:
    return as_sealed(disk.read_bytes(path, form.BYTES))


def _text(path: Path) -> str:
    return _contents(path).decode(errors="replace") if path.is_file() else ""


def _stays(old: Reveal, puzzle: Puzzle, reseal: bool) -> bool:
    """Whether the old seal stays in force. Raises Unsound if it can neither stay nor go."""
    sealed = old.puzzle
    if not reseal:  # a seal keeps its own headings and order, and so its codes
        puzzle = listed_like(puzzle, sealed.grid)
    changed = changes(sealed, puzzle)
    if reseal:
        return not changed and sealed == replace(
            puzzle,
            grid=sealed.grid,
            remarks=sealed.remarks,
            questions=sealed.questions,
            **_UNSEALED,
        )
    values = [[column.values for column in each.grid.columns] for each in (sealed, puzzle)]
    if sealed.id != puzzle.id and values[0] != values[1]:
        raise Unsound(
            f"{old.name} seals another puzzle, {sealed.id}; "
            f"build {puzzle.id} into a folder of its own, or {_UNPUBLISHED}"
        )
    if _major(puzzle) > _major(sealed):
        return False
    if changed:
        raise Unsound(
            f"{changed} has changed since version {sealed.version} was sealed in {old.name}; "
            f'set version = "{_major(sealed) + 1}.0.0" for a new seal, or {_UNPUBLISHED}'
        )
    return True


def _major(puzzle: Puzzle) -> int:
    return int(puzzle.version.partition(".")[0])


def _departures(sealed: Puzzle, puzzle: Puzzle) -> tuple[str, ...]:
    """Where the editions will follow the kept reveal and not the file."""
    notes = tuple(
        f"The editions keep the sealed {key}, {getattr(sealed, key)}, so that their saves and "
        f"results match the reveal's; the file has {getattr(puzzle, key)}."
        for key in ("id", "module", "version")
        if getattr(sealed, key) != getattr(puzzle, key)
    )
    notes += tuple(
        f'The editions keep the sealed name of the column "{old.name}"; the file has "{new.name}".'
        for old, new in zip(sealed.grid.columns, puzzle.grid.columns, strict=True)
        if old.name != new.name
    )
    if [c.values for c in sealed.grid.columns] == [c.values for c in puzzle.grid.columns]:
        return notes
    return (
        *notes,
        "The editions keep the sealed order of the values, which is not sorted. If it follows "
        f'the answer, set version = "{_major(sealed) + 1}.0.0" for a new seal.',
    )
