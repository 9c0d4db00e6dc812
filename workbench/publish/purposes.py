"""What each file of a build is for, and whether it gives the answer away."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_PURPOSES = {
    "public/notice.md": "the commitment, to post before anyone plays",
    "public/card.md": "a game card for a chat model to referee",
    "public/.*pdf": "a sheet to print",
    "public/verify.html": "checks a reveal in the browser",
    "play/index.html": "the page to give players; the answer is encoded",
    "reveal-.*md": "the reveal, to publish after the game",
    "[^/]*pdf": "the answer key and walkthrough",
}


class Edition(NamedTuple):
    name: str
    purpose: str
    holds_answer: bool


def purposes(names: Sequence[str]) -> list[Edition]:
    """The editions among these names, which start from the sealed folder."""
    return [
        Edition(name, purpose, not name.startswith("public/"))
        for pattern, purpose in _PURPOSES.items()
        for name in names
        if re.fullmatch(pattern, name)
    ]
