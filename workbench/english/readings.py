"""What the reader makes of a puzzle's remarks."""

from typing import NamedTuple

from workbench.puzzle import Guess, Meaning, Remark


class Refusal(NamedTuple):
    """A remark with no parse, or with two meanings."""

    cause: str  # quotes the words at fault; the cure is left to the caller
    span: tuple[int, int] | None = None  # where those words stand in the text
    offers: tuple[Meaning, ...] = ()  # up to three things that it might mean


class Readings(NamedTuple):
    """A remark is guessed if some guess names it, and otherwise read or refused."""

    remarks: tuple[Remark | Refusal, ...]
    guesses: tuple[Guess, ...]  # `remarks` counts the texts that were given, from 1
