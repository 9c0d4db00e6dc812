"""The keys that give a column or a row its phrases, in puzzle files and in themes alike."""

import re
from collections.abc import Mapping

from workbench.files.source import Entry, quoted
from workbench.puzzle import Phrases
from workbench.puzzle.phrases import PHRASE_KEYS

_VALUE, _GAP = 'value, as in "was cast in {}"', 'gap, as in "is {} older than"'
_SLOT_HOLDS = {"name": _VALUE, "says": _VALUE, "denies": _VALUE, "less": _GAP, "more": _GAP}


def read_phrases(fields: Mapping[str, Entry]) -> Phrases:
    """The phrases among a table's fields. A faulty one is reported, and left out."""
    return Phrases(**{key: _phrases(key, fields[key]) for key in PHRASE_KEYS if key in fields})


def read_words(entry: Entry | None) -> tuple[str, ...]:
    """One string, or a list of them, each once."""
    return tuple(dict.fromkeys(filter(None, map(Entry.name, entry.several() if entry else ()))))


def phrase_fault(key: str, phrase: str) -> str | None:
    """Why the key cannot hold the phrase, if it cannot."""
    if key in _SLOT_HOLDS and re.findall(r"\{(\w*)\}", phrase) != [""]:
        return f"{key} {quoted(phrase)} needs one {{}}, to stand for the {_SLOT_HOLDS[key]}"
    return None


def _phrases(key: str, entry: Entry) -> tuple[str, ...]:
    faults = {phrase: phrase_fault(key, phrase) for phrase in read_words(entry)}
    for fault in filter(None, faults.values()):
        entry.refuse(fault)
    return tuple(phrase for phrase, fault in faults.items() if not fault)
