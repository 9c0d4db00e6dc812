"""Cutting prose into sentences."""

import re
from collections.abc import Iterator

_ABBREVIATION = r"(?i)\b(?:Mrs?|Ms|Dr|St|Mt|Ft|Prof|Rev|Capt|Sgt|Lt|Col|Gen|vs|No|[A-Z])\.$"
_OPENER = r"(?:The|Each|Every\w*|They|Their|There|No|All|Who|What|Which|Using|If)\b|[\w' ]{1,40}:"


def sentences(text: str) -> Iterator[str]:
    """The sentences of one tidy paragraph."""
    opening = r"[^\s:,;=]" if text.islower() else r"[^\s:,;=a-z]"
    start = 0
    for gap in re.finditer(rf"""[.!?]["'”’)]? (?={opening})""", text) if "|" not in text else ():
        before = text[max(0, gap.start() - 9) : gap.start() + 1]
        if _is_break(before, text[gap.end() : gap.end() + 50]):
            yield text[start : gap.end()].strip()
            start = gap.end()
    yield text[start:].strip()


def _is_break(before: str, after: str) -> bool:
    """Whether a stop ends a thought: not in "Adm. Hale, …", nor before "She …"."""
    if re.match(_OPENER, after):
        return True
    in_list = re.search(r"[,:] [A-Za-z]{2,5}\.$", before) and re.match(r"\w+(,|\.?$)", after)
    return not (in_list or re.search(_ABBREVIATION, before) or re.match(r"(She|He|It) ", after))
