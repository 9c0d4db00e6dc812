"""The forms of an English word."""

from workbench.english.comparatives import superlative
from workbench.english.vocabulary import look_up, stem
from workbench.english.vocabulary import uninflected as singular

__all__ = ["base_form", "singular", "stem", "superlative"]


def base_form(verb: str) -> str | None:
    """'buy' for 'bought', 'carry' for 'carries'. None where the spelling does not tell."""
    word = look_up(verb)
    return word.base if word.verb else None
