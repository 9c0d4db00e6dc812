"""Writing new remarks into a draft's own text, so that its comments and layout survive."""

from contextlib import suppress

from workbench.errors import Unreadable
from workbench.files import parse_puzzle, write_puzzle
from workbench.files.writing import string
from workbench.puzzle import Puzzle
from workbench.toml_text import retyped


def spliced(draft_text: str, kept: int, puzzle: Puzzle) -> str:
    """The draft with the puzzle's remarks after its own `kept`, if that reads as the puzzle.
    Otherwise the puzzle written afresh."""
    import tomlkit
    from tomlkit.items import Array

    document = tomlkit.parse(retyped(draft_text))
    remarks = next((document.item(key) for key in document if key.lower() == "remarks"), None)
    if isinstance(remarks, Array):
        for remark in puzzle.remarks[kept:]:
            remarks.add_line(remark.text, indent="  ")
        # A draft with no id took one from its file's name, which the new file will not share.
        for heading in ("", f"id = {string(puzzle.id)}\n"):
            with suppress(Unreadable):
                if parse_puzzle(text := heading + document.as_string()) == puzzle:
                    return text
    return write_puzzle(puzzle)
