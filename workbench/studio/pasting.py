"""A pasted text as a puzzle file, with the author's own columns where it lists none."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.files import editing
from workbench.files.pasted import Proposal, Unlisted, read_draft
from workbench.files.pasted.unlisted import column_guess
from workbench.files.remarks import Refused
from workbench.records import Record
from workbench.studio.form import Column, form_of, revised


def read_in(pasted: str, chosen: Sequence[Column] | None) -> Record:
    """Gives the file's `text`; or columns that are `proposed`, if some still have to be chosen."""
    try:
        draft = read_draft(pasted)
    except Unlisted as unlisted:
        text, frame, left_out = unlisted.outline, unlisted.frame, unlisted.left_out
        lacking: list[Proposal] | None = unlisted.lacking
    else:
        text, frame, left_out, lacking = draft.toml(), draft.frame, draft.left_out, None
        for _, read in draft.clues:
            if isinstance(read, Refused):  # the page says so, and only for as long as it is so
                text = editing.unmarked(text, read)
    form = form_of(text)
    found = [Proposal(column.name, tuple(column.values), True) for column in form.columns]
    guessed = [guess.text for guess in map(column_guess, found) if guess in frame.guesses]
    if chosen is not None:
        # A column that the author left alone keeps whatever else the text said of it.
        known = {tuple(column.values): column for column in form.columns}
        columns = [replace(known.pop(tuple(c.values), c), name=c.name) for c in chosen]
        text = revised(editing.settled(text, guessed), replace(form, columns=columns))
    elif guessed or lacking is not None:
        proposed = [{"name": name, "values": values} for name, values, _ in found + (lacking or [])]
        return {"status": "unlisted", "proposed": proposed}
    return {"status": "made", "text": text, "left_out": [passage.text for passage in left_out]}
