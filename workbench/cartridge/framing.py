"""The LEDGER, RESULT and SAVE formats that every game card shares."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from workbench.errors import Unreadable
from workbench.text import tidy

BEGIN = "-----BEGIN AIGC SAVE-----"
END = "-----END AIGC SAVE-----"


@dataclass(frozen=True)
class Edition:
    """Which game a save or a result belongs to."""

    game: str
    module: str
    version: str
    variant: str = ""  # follows the major number in a save, where `check` passes over it

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])

    @property
    def heading(self) -> str:
        """The fields that open a save."""
        return f"game:{self.game} m:{self.module} rules:{self.major}{self.variant}"

    def check(self, fields: dict[str, str]) -> None:
        """Refuse a save from another game, module or major version."""
        for name, expected in (("game", self.game), ("m", self.module), ("rules", str(self.major))):
            found = fields.get(name, "")
            if (found.partition(".")[0] if name == "rules" else found) != expected:
                has = f"{name}:{found[:80]}" if name in fields else f"no {name}: field"
                raise Unreadable(f"the save has {has}, and this game is {self.heading}")


def ledger_line(*parts: str) -> str:
    return "[L] " + " | ".join(parts)


def result_line(edition: Edition, ending: str, turns: int, score: int, tape: int = 0) -> str:
    return (
        f"RESULT: AIGC|{edition.game}|{edition.module}|v{edition.version}|end:{ending}"
        f"|ch:1|turns:{turns}|score:{score}|tape:{tape}|sha:none"
    )


def save_block(*lines: str) -> str:
    return "\n".join((BEGIN, *lines, "sha:none", END))


def read_save(text: str, names: Collection[str]) -> list[tuple[str, str]]:
    """The fields of the one SAVE block in the text, in order, whatever pasting did to it.

    Fields are found by name, because a chat may join the lines or quote them.
    """
    flat = tidy(re.sub(r"(?m)^[ \t>]+", "", text))
    _, *begun = flat.split("BEGIN AIGC SAVE")
    ends = [piece.partition("END AIGC SAVE") for piece in begun]
    blocks = {body.strip("-–—` ") for body, end, _ in ends if end}
    if not blocks:
        raise Unreadable(f"there is no whole save here: one runs from {BEGIN} to {END}")
    if len(blocks) > 1:
        raise Unreadable(f"there are {len(blocks)} different saves here; keep the one to load")
    stray, *pieces = re.split(f"({'|'.join(names)}):", blocks.pop())
    if stray.strip():
        raise Unreadable(f'the save starts with "{stray.strip()[:40]}", which is not a field')
    return [(name, value.strip()) for name, value in zip(pieces[::2], pieces[1::2], strict=True)]
