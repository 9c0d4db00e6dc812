"""Meanings to English, in the phrases that a puzzle declares.

`Writer` loads on first use: it reads back what it writes, and a game needs only the headings.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Writer"]

if TYPE_CHECKING:
    from workbench.english.write.writer import Writer
else:

    def __getattr__(name: str) -> object:
        if name in __all__:
            return getattr(import_module(f"{__name__}.writer"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
