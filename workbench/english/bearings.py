"""Which end of the row a setting puts number 1 at: the top, the front, the west."""

import re

# Each end, and the word for lying towards it.
TOWARDS = {"top": "above", "bottom": "below", "front": "ahead", "back": "behind", "rear": "behind"}
TOWARDS |= {point: point for point in ("east", "west", "north", "south", "left", "right")}
_ACROSS = {"above": "below", "ahead": "behind", "east": "west", "north": "south", "left": "right"}
_ACROSS |= {far: near for near, far in _ACROSS.items()}

_END = f"(?P<end>{'|'.join(TOWARDS)})(?:(?:ern)?most)?"
_RANGE = r"(?:1|one) ?(?:to|through|-|–) ?\w+"
_SAYINGS = (
    rf"\b(?:numbered|{_RANGE}),? \(?(?:from )?(?:the )?{_END} (?:to|down|up)\b",
    rf"\b1 \((?:at )?(?:the )?{_END}\)",
    rf"\b(?P<noun>[a-z]+) 1 (?:is |being )?(?:(?:at|on) (?:the )?|the ){_END}"
    r"(?= (?:(?P=noun)|and|end|of|one|to)\b|[.,;)]|$)",
)


def bearings(setting: str) -> dict[str, int]:
    """For each word that the setting makes certain: 1 if it leads to higher numbers, else -1."""
    text = setting.lower()
    if "1" not in text and "numbered" not in text:
        return {}
    low = {TOWARDS[found["end"]] for saying in _SAYINGS for found in re.finditer(saying, text)}
    low -= {_ACROSS[word] for word in low}
    return dict.fromkeys(low, -1) | {_ACROSS[word]: 1 for word in low}
