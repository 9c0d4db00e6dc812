"""Telling an adventure from a puzzle, without loading the engine."""

import re


def is_adventure(text: str) -> bool:
    """Whether a TOML text sets `engine`, as no puzzle does. It need not be valid TOML."""
    top = re.split(r"(?m)^[ \t]*\[\[?[\w. \t]+\]\]?[ \t]*(?:#.*)?$", text, maxsplit=1)[0]
    key = r"""(?mi)^[ \t]*["']?engine["']?[ \t]*="""
    return bool(re.search(key, top) or re.search(key + r"[ \t]*.ironquill", text))
