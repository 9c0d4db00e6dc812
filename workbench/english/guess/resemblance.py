"""Words that are no value's name, and yet may be meant for one: "Danish", "cellist", "plumb"."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from operator import eq

from workbench.english.classes import classes_of
from workbench.english.names import Names, is_part
from workbench.english.tokens import Token
from workbench.english.words import forms, is_past, is_present, root, singular
from workbench.puzzle.formula import Pos

# Only those whose names do not start alike.
_PEOPLES = forms("""
    denmark/dane/danish netherlands/dutch/dutchman/holland france/french/frenchman wales/welsh
    spain/spanish/spaniard ireland/irish/irishman greece/greek poland/polish/pole usa/american
    switzerland/swiss britain/brit/british/briton/englishman/englishwoman china/chinese
    philippines/filipino finland/finn/finnish""")
_TITLES = forms("dr/doctor prof/professor rev/reverend/vicar capt/captain col/colonel sgt/sergeant")


class Resemblance:
    def __init__(self, names: Names) -> None:
        self.names = names

    def values(self, token: Token) -> tuple[Pos, ...]:
        """The values that a word or a figure is most like."""
        found = self._figures(token) if token.figure else self._words(token)
        return next((tuple(dict.fromkeys(values)) for values in found if values), ())

    def names_in_part(self, tokens: Sequence[Token]) -> list[Token]:
        """The tokens, where capitalised words may be part of a value: "Lady Maud", "Underwood"."""
        found: list[Token] = []
        for token in tokens:
            if token.spelt.istitle() and not token.lines and "WORD" in token.symbols:
                suspect(token, self.part_of(token.word))
            last = found[-1] if found else token
            if last is not token and token.unsure and last.unsure and last.lines == token.lines:
                last.word, last.spelt = f"{last.word} {token.word}", f"{last.spelt} {token.spelt}"
                last.end, last.trait = token.end, None
            else:
                found.append(token)
        return found

    def part_of(self, word: str) -> tuple[Pos, ...]:
        """The one value, if there is one, that has the word in its name."""
        return tuple(self._parts.get(singular(word), ()))

    def _figures(self, token: Token) -> Iterator[list[Pos]]:
        """ "Floor 2" for "second", "the third lane" for 3, "the 18th" for 18 May."""
        assert token.figure
        figures, number = self.names.figures, token.figure.number
        other = {"number": "ordinal", "ordinal": "number"}.get(token.figure.kind)
        if other and not token.figure.unit:
            yield [pos for key, at in figures.items() if is_part(token.figure, *key) for pos in at]
            yield figures.get((other, number), [])

    def _words(self, token: Token) -> Iterator[list[Pos]]:
        word, single = token.word, self._single
        yield [pos for name, pos in single if root(name) == root(word)]
        yield list(self.part_of(_TITLES.get(word, "")))
        home = _PEOPLES.get(word, word)
        yield [pos for name, pos in single if _PEOPLES.get(name, name) == home]
        yield list(self.part_of(word))
        yield [pos for name, pos in single if _is_a_slip(word, name) and not is_past(word)]
        yield [pos for name, pos in single if _starts_alike(word, name)]
        if token.spelt.istitle() and len(word) > 2:  # "Ben" for Benjamin
            yield [pos for name, pos in single if name.startswith(word)]
        yield [pos for key, at in self._parts.items() if root(key) == root(word) for pos in at][:1]

    @cached_property
    def _single(self) -> list[tuple[str, Pos]]:
        return [(words[0], pos) for words, pos in self._given if len(words) == 1]

    @cached_property
    def _parts(self) -> dict[str, set[Pos]]:
        parts: dict[str, set[Pos]] = defaultdict(set)
        for words, pos in self._given:
            for word in words:
                if (
                    (len(word) > 2 or word == "dr")
                    and word.isalpha()
                    and "WORD" in classes_of(word)
                ):
                    parts[singular(word)].add(pos)
        return {word: values for word, values in parts.items() if len(values) == 1}

    @cached_property
    def _given(self) -> list[tuple[tuple[str, ...], Pos]]:
        return [
            (words, name.line)
            for words, names in self.names.names.items()
            for name in names
            if name.given
            and isinstance(name.line, Pos)
            and name.line.column not in self.names.units
        ]


def suspect(token: Token, values: tuple[Pos, ...]) -> None:
    """Let a word stand for the values that it resembles, as a guess."""
    if values:
        token.lines, token.unsure = values, True
        token.symbols |= {"VALUE", "DOES"} if is_present(token.word) else {"VALUE"}


def _starts_alike(word: str, name: str) -> bool:
    if word[:3] != name[:3]:
        return False
    shared = len(list(takewhile(bool, map(eq, word, name))))
    if word.endswith(("ist", "ian")) and shared >= max(3, len(name) - 1):
        return True  # "oboist"
    return shared >= 4 and shared >= min(len(word), len(name)) - 2


def _is_a_slip(word: str, name: str) -> bool:
    """Whether one letter after the first is added, dropped, changed or moved."""

    def shortenings(text: str) -> set[str]:
        return {text[:at] + text[at + 1 :] for at in range(1, len(text) + 1)}

    near = word[:1] == name[:1] and 3 < len(name) < 40 and len(word) < 40
    return near and bool(shortenings(word) & shortenings(name))
