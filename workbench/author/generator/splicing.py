"""Writing new remarks into a draft's own text, so that its comments and layout survive."""

import re
from contextlib import suppress

from workbench.errors import Unreadable
from workbench.files import parse_puzzle, write_puzzle
from workbench.files.writing import remark_line, string
from workbench.puzzle import Puzzle
from workbench.toml_text import STRING_OR_COMMENT, retyped

_REMARKS = re.compile(r"^[ \t]*remarks[ \t]*=[ \t]*\[([^]]*)\]", re.IGNORECASE | re.MULTILINE)


def spliced(draft_text: str, kept: int, puzzle: Puzzle) -> str:
    """The draft with the puzzle's remarks after its own `kept`, if that reads as the puzzle.
    Otherwise the puzzle written afresh."""
    text = retyped(draft_text)
    bare = re.sub(STRING_OR_COMMENT, _blank, text)
    if found := _REMARKS.search(bare):
        last = found.start(1) + len(found[1].rstrip())
        comma = "" if bare[last - 1] in "[," else ","
        trailing = text[last : found.end(1)].rstrip()  # comments after the last remark
        added = "".join(f"\n  {remark_line(r, puzzle.grid)}" for r in puzzle.remarks[kept:])
        text = f"{text[:last]}{comma}{trailing}{added}\n{text[found.end(1) :]}"
        # A draft with no id took one from its file's name, which the new file will not share.
        for heading in ("", f"id = {string(puzzle.id)}\n"):
            with suppress(Unreadable):
                if parse_puzzle(heading + text) == puzzle:
                    return heading + text
    return write_puzzle(puzzle)


def _blank(match: re.Match[str]) -> str:
    """As many characters as a comment or a string has, none of them TOML's own."""
    return (" " if match[0].startswith("#") else "s") * len(match[0])
