"""Telling editions by their contents, in a folder that has no record of them.

An edition has the fixed words of its kind, and the commitment of a seal of its own folder.
"""

import re
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from workbench import disk
from workbench.errors import Unreadable
from workbench.publish import record
from workbench.publish.paper import PAPERS
from workbench.publish.record import Record
from workbench.reveal import read_reveal
from workbench.reveal.keeping import commitments_in, reveals_in

_WORDS = {
    record.NOTICE: "Changing one character of that file would change the commitment",
    record.CARD: "Its SHA-256, published before play, is the commitment:",
    record.VERIFIER: "modules.verify = ",
    record.PAGE: "modules.play = ",
}
_FOOT = "SHA-256"  # all that every language has at the foot of a page
_ADDRESS = re.compile(r"^Fetch it, privately, from <(\S+)>\r?$", re.MULTILINE)


def recover(folder: Path, id: str) -> Record:
    """`id` names the PDFs to look for even if no reveal can be read."""
    commitments = commitments_in(folder)
    if not commitments:
        return Record()
    pdfs = [kind.format(each) for each in _ids(folder, id) for kind in (record.KEY, record.SHEET)]
    reveal_url, paper, files = None, Record.paper, {}
    for name in [*_WORDS, *pdfs]:
        if not (folder / name).is_file():
            continue
        data = disk.read_bytes(folder / name, record.MOST_BYTES)
        text, size = _first_page(data) if name in pdfs else (data.decode(errors="replace"), None)
        if _WORDS.get(name, _FOOT) in text and any(each in text for each in commitments):
            files[name] = [record.digest(data)]
            paper = size or paper
            if name == record.CARD and (found := _ADDRESS.search(text.rpartition(_WORDS[name])[2])):
                reveal_url = found[1]
    return Record(reveal_url, paper, files)


def _ids(folder: Path, id: str) -> list[str]:
    """This id and those that the folder has sealed, the most recently printed last."""
    ids = {id}
    for path in reveals_in(folder):
        with suppress(Unreadable):
            ids.add(read_reveal(path).puzzle.id)

    def printed(id: str) -> float:
        paths = (folder / kind.format(id) for kind in (record.KEY, record.SHEET))
        return max((path.stat().st_mtime for path in paths if path.is_file()), default=0)

    return sorted(sorted(ids), key=printed)


def _first_page(data: bytes) -> tuple[str, str | None]:
    """Its text and its paper, if workbench made the PDF."""
    from pypdf import PdfReader

    if b"/Creator (workbench)" not in data:
        return "", None
    try:
        page = PdfReader(BytesIO(data), strict=True).pages[0]
        text, width = page.extract_text(), page.mediabox.width
    except Exception:  # pypdf lets many of Python's own errors through on a damaged file
        return "", None
    return text, next((name for name, size in PAPERS.items() if abs(size[0] - width) < 1), None)
