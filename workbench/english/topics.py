"""What a column's name and values tell of it: people or things, and the words that name it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from workbench.english import wordlists as lists
from workbench.english.vocabulary import CLOSED, Word, doer_of, look_up, singular, stem
from workbench.puzzle import Column
from workbench.puzzle.figures import pieces
from workbench.puzzle.scale import figures_of

_FILLERS = CLOSED | lists.words("favorite favourite type kind unique")
_NAMING = frozenset(map(singular, lists.words("name surname forename nickname first full real")))
_OWN_NAMES = frozenset(map(stem, lists.words("name person first")))


class Topic(NamedTuple):
    words: tuple[str, ...]  # of the name, then those that stand around every value
    stems: frozenset[str]
    people: Literal["names", "roles", "nations", ""]
    contrary: bool  # it lists what each one hates, fears or lacks

    @property
    def lists_places(self) -> bool:
        return any(look_up(word).base in lists.WHEREABOUTS for word in self.words)

    @property
    def is_plain_names(self) -> bool:
        """Whether it names the lines themselves, and not their owners or their coaches."""
        return self.people == "names" and self.stems <= _OWN_NAMES

    def is_named_for(self, word: Word) -> bool:
        """Whether the name has the word in it, as "rejections" has "reject"."""
        longer = len(word.base) > 4 and any(own.startswith(word.base) for own in self.words)
        return longer or word.stem in self.stems


def words_of(text: str) -> list[str]:
    return [piece.word for piece in pieces(text) if piece.word[0].isalpha()]


def stems_of(words: Iterable[str]) -> frozenset[str]:
    """The stems of some words, and of the verbs behind them: "sellers" names selling."""
    words = list(words)
    verbs = (verb for word in words if look_up(word).person and (verb := doer_of(word)))
    return frozenset(look_up(word).stem for word in (*words, *verbs))


@lru_cache(maxsize=16)
def stems_in(text: str) -> frozenset[str]:
    return stems_of(set(words_of(text)))


def topic_of(column: Column) -> Topic:
    name = [word for word in words_of(column.name) if word not in _FILLERS]
    figures = figures_of(column.values)
    words = (*name, *(figures.words if figures else ()))
    contrary = any(look_up(w).risky and look_up(w).base in lists.CONTRARY for w in name)
    numeric = column.scale.kind not in ("place", "month")
    return Topic(words, stems_of(words), "" if numeric else _people(column, name), contrary)


def _is_calling(value: str) -> bool:
    last = value.rpartition(" ")[2]
    return last in lists.PEOPLE or last.endswith(("er", "or", "ist", "ian", "man", "ant"))


def _people(column: Column, name: list[str]) -> Literal["names", "roles", "nations", ""]:
    values = [value.lower() for value in column.values]
    nouns = [look_up(word) for word in name if singular(word) not in _NAMING]
    if any(noun.base == "nationality" for noun in nouns) or (
        not nouns and 2 * sum(value in lists.COUNTRIES for value in values) > len(values)
    ):
        return "nations"
    if any(noun.base in lists.ROLES for noun in nouns):
        return "roles" if 2 * sum(map(_is_calling, values)) >= len(values) else ""
    if not nouns or nouns[-1].person:
        return "roles" if all(value in lists.PEOPLE for value in values) else "names"
    return ""
