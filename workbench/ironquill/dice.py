"""Dice with no state of their own: a face depends only on how many rolls came before it."""

import re
from dataclasses import dataclass, field
from hashlib import sha256

from workbench.errors import Unreadable
from workbench.ironquill.rules import FACES


@dataclass(frozen=True, eq=False)
class Tape:
    """The adventure's public list of faces, read from the start again when it runs out."""

    faces: tuple[int, ...]

    def face(self, rolls: int) -> int:
        return self.faces[rolls % len(self.faces)]


@dataclass(frozen=True)
class Seeded:
    """Faces drawn from SHA-256, which unlike `random` is the same in every Python."""

    seed: str = field(repr=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z0-9._-]{1,128}", self.seed):
            raise Unreadable('a dice seed is 1 to 128 letters, digits, ".", "_" or "-"')

    def face(self, rolls: int) -> int:
        digest = sha256(f"{self.seed}/{rolls}".encode()).digest()
        return FACES[int.from_bytes(digest) % len(FACES)]


Dice = Tape | Seeded
