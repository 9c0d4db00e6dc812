"""What a parse may have to assume, where the grid and its phrases leave some words unaccounted for.

The cheapest parse is the guess. Costs only rank guesses: they never make a remark read.
"""

from dataclasses import dataclass
from typing import Literal

from workbench.english.axes import Axis
from workbench.english.names import Words
from workbench.english.phrasebook import Key, Phrasebook
from workbench.english.relations import Relation
from workbench.english.tokens import Token
from workbench.english.words import singular
from workbench.puzzle.formula import Pos

# Guesses whose costs differ by less than this are equally likely.
MARGIN = 4

Role = Literal["name", "says", "denies"]


def turned(said: Words) -> Words:
    """The signature of "is grown by" for that of "grows", and the other way round."""
    return said[:-1] if said[-1] == "by" else (*said, "by")


@dataclass(slots=True)
class Noun:
    """That some words are only a name for a line: "the bird with …"."""

    cost: int
    tokens: tuple[Token, ...]
    example: tuple[Token, ...]

    def keys(self, book: Phrasebook) -> list[Key]:
        if len(self.tokens) == 1 and singular(self.tokens[0].word) in book.nouns:
            return []
        return [
            ("top", "noun", tuple(singular(w) for token in self.tokens for w in token.word.split()))
        ]


@dataclass(slots=True)
class Tie:
    """That a phrase gives a line's value in a column: "was cast in {}"."""

    cost: int
    axis: Axis
    tokens: tuple[Token, ...]  # with SLOT for the value
    verb: bool
    role: Role
    head: tuple[Token, ...] = ()  # what goes before it in a description
    shared: bool = False  # the value stands in another column too
    inverted: bool = False  # the value is the verb's subject
    subject: int | None = None  # the column of a subject that is a bare value
    reverses: bool = False

    def keys(self, book: Phrasebook) -> list[Key]:
        """Any of these would account for it. There are none where it needs no phrase."""
        said, plain, named, nouns = book.signature(self.tokens, self.axis, self.verb)
        table = self.axis.table
        if not said:
            return [(table, "ties", ("", *plain))] if self.shared and not named else []
        keys: list[Key] = [(table, "ties", (*said, "by") if self.inverted else said)]
        if self.subject is not None and not self.shared:
            keys.append((self.subject, "ties", turned(said)))
        row = book.axes.get("row")
        if row and not self.shared and not row.topic.isdisjoint(nouns):  # "lives in the red house"
            keys.append(("row", "measures", book.signature(self.tokens, row, self.verb).said))
        return keys


@dataclass(slots=True)
class Measure:
    """That some words compare lines, or place one, along an axis: "was cast {} before"."""

    cost: int
    axis: Axis
    relation: Relation
    verb: bool
    sure: bool  # its comparative has a sense on this axis, whatever else is said
    implied: bool  # and it is about this axis, even if that is not named
    sign: int = 0  # of the phrase as it is written

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.relation.tokens

    def keys(self, book: Phrasebook) -> list[Key]:
        said, _, named, _ = book.signature(self.tokens, self.axis, self.verb)
        table, word = self.axis.table, self.relation.word
        if self.sure and not said and (named or self.implied):
            return []
        keys: list[Key] = [(table, "compares", (*said, word))] if word else []
        return [*keys, (table, "measures", said)] if self.sure and said else keys or [_NEVER]


@dataclass(slots=True)
class Counted:
    """That a gap in some noun is a difference of an axis's numbers, or of its places."""

    cost: int
    axis: Axis
    noun: tuple[str, ...]
    in_places: bool

    def keys(self, book: Phrasebook) -> list[Key]:
        return [(self.axis.table, "step" if self.in_places else "unit", self.noun)]


@dataclass(slots=True)
class Alias:
    """That a word which resembles a value's name is one."""

    cost: int
    token: Token
    value: Pos


@dataclass(slots=True)
class Gender:
    """That a word of gender tells nothing."""

    token: Token
    cost: int = 1


@dataclass(slots=True)
class OneOff:
    """Something about one remark, which no phrase could declare."""

    cost: int
    question: str


Assumption = Noun | Tie | Measure | Counted | Alias | Gender | OneOff

_NEVER: Key = ("top", "", ())
