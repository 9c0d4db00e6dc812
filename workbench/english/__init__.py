"""English remarks to meanings, and back.

The reader loads on first use, so that whatever needs only words and names skips the grammar.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from workbench.english.readings import Readings, Refusal

__all__ = ["Readings", "Refusal", "read_all", "read_question", "read_surely"]

if TYPE_CHECKING:
    from workbench.english.reader import read_all, read_question, read_surely
else:

    def __getattr__(name: str) -> object:
        if name in __all__:
            return getattr(import_module(f"{__name__}.reader"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
