"""The words that hints are made of: the author's nouns, as far as they give nothing away."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence

from workbench.english.write import headings
from workbench.english.write.headings import several
from workbench.english.write.hints.secrets import Secrets
from workbench.english.write.phrasing import Phrasing
from workbench.puzzle import Grid
from workbench.text import NUMBER_WORDS, fold, indefinite, listed, plural

# Headings that "a" and "two" cannot stand before: "pounds lost", "date of birth", "music".
_NO_NOUN = re.compile(
    r"[^\w -]|\d|\b(of|in|to|per|by|for)\b|(?<!e)ed$|(\S+ ){3}"
    r"|\b(lost|won|sent|sold|made|built|born|bought|found|missing|music|hair|clothing|species|series)$",
    re.IGNORECASE,
)


class HintWords:
    """With `as_typed`, headings keep their capitals and stand as the grid's labels do."""

    def __init__(self, grid: Grid, as_typed: bool = False) -> None:
        self.grid, self._as_typed = grid, as_typed
        self._secrets = Secrets(grid)
        self._said: Counter[str] = Counter()
        self._label = self._noun(grid.noun, "line", "position", "place")  # of a numbered line
        self._things = [self._thing(column) for column in range(len(grid.columns))]
        # Without a row, a line that is headed by a buyer's name is a buyer.
        headed = not grid.row and grid.columns[0].scale.kind == "place"
        self._named = headed and not self.thing(0).endswith(" entry")
        self.noun = self.thing(0) if self._named else self._label
        # What a value is tried against: a bell, a buyer, or one of the given prices.
        unfit = grid.row or self.thing(0).endswith(" entry")
        if not (as_typed or grid.row):
            self.noun = self._own_noun(self._label if unfit else self.thing(0))
        self.nouns = several(self.noun)
        self.position = self.noun if unfit or self._named else self.thing(0)

    def _own_noun(self, otherwise: str) -> str:
        """What the puzzle calls the people or things that its lines stand for."""
        noun = Phrasing(self.grid).noun
        return self._noun(*[noun] * (noun != "one"), otherwise, self._label)

    def vary(self, topic: str, *wordings: str) -> str:
        """Each of the wordings in turn, passing over any that holds a secret."""
        turn = self._said[topic] % len(wordings)
        self._said[topic] += 1
        in_turn = (*wordings[turn:], *wordings[:turn])
        return next((words for words in in_turn if not words or self.safe(words)), in_turn[0])

    def safe(self, words: str) -> str:
        """The words, changed if need be so that they hold no secret; empty if that fails."""
        words = self._secrets.reworded(words)
        return "" if self._secrets.in_sentence(words) else words

    def count(self, number: int) -> str:
        """In words, since a digit may be a value."""
        spellings = [*NUMBER_WORDS[number : number + 1], str(number)]
        return "one" if number == 1 else self._name(*spellings, "multiple")

    def lines(self, number: int) -> str:
        """'one bell', 'four bells'."""
        return f"{self.count(number)} {self.noun if number == 1 else self.nouns}"

    def line(self, line: int) -> str:
        """'bell 3', 'the tenor', or without a row the given value."""
        if not self.grid.row:
            given = self.grid.line_name(line)
            if re.fullmatch(r"\d{1,3}", given):  # alone, it would pass for a remark or a count
                given = f'"{given}"'
            return self._name(given, f"{self._label} {line}")
        aliases = [alias for alias, named in self.grid.row.aliases if named == line]
        titles = [alias if re.match("[A-Z]|the ", alias) else f"the {alias}" for alias in aliases]
        return self._name(*titles, f"{self.noun} {line}")

    def named_lines(self, lines: Sequence[int]) -> str:
        """'bells 1 and 2', 'bell 1 and the tenor', 'Ida and Jon', '£45'."""
        names = [self.line(line) for line in lines]
        if names == [f"{self.noun} {line}" for line in lines]:
            return f"{self.nouns} {listed(lines)}" if lines[1:] else names[0]
        return listed(names)

    def of_line(self, line: int) -> str:
        """'of bell 3', 'for Ida'."""
        return f"{'of' if self.grid.row else 'for'} {self.line(line)}"

    def cell(self, column: int, line: int) -> str:
        """'the year of bell 3', 'Ida's pet'."""
        name, thing = self.line(line), self.thing(column)
        owned = self._named and name.istitle() and name.isalpha() and not name.endswith("s")
        plain = f"the {thing} {self.of_line(line)}"
        return self._name(f"{name}'s {thing}", plain) if owned else plain

    def thing(self, column: int) -> str:
        """'founder': what to call a value of the column."""
        return self._things[column]

    def a_thing(self, column: int) -> str:
        return indefinite(self.thing(column))

    def things(self, column: int, number: int = 2) -> str:
        return self.thing(column) if number == 1 else several(self.thing(column))

    def tally(self, columns: Iterable[int], more: Container[int] = ()) -> list[str]:
        """['two more years', 'one duty'], given the column of each."""
        return [
            f"{self.count(number)} {'more ' * (column in more)}{self.things(column, number)}"
            for column, number in sorted(Counter(columns).items())
        ]

    def by(self, scale: int) -> str:
        """'by year'."""
        return f"by {self.thing(scale).removesuffix(' entry')}"

    def direction(self, scale: int | None) -> str:
        """'by year', 'from lighter to heavier'."""
        row = self.grid.row
        if scale is not None or not row:
            return "by position" if scale is None else self.by(scale)
        pairs = zip(row.lower, row.higher, strict=False)
        ends = [f"from {low} to {high}" for low, high in pairs if low[-2:] == high[-2:] == "er"]
        return self._name(*ends, "along the row")

    def _name(self, *names: str) -> str:
        """The first name that holds no secret, or else the last."""
        return next((name for name in names if not self._secrets.in_name(name)), names[-1])

    def _noun(self, *nouns: str) -> str:
        return next((n for n in nouns if self._name(f"{n}. {plural(n)}", "")), nouns[-1])

    def _thing(self, index: int) -> str:
        column = self.grid.columns[index]
        heading = column.name.replace("_", " ")
        if not self._as_typed:
            heading = headings.in_a_sentence(heading)
        noun = headings.one_of(heading)
        # "Two wins" would sound like one of the values of "wins".
        unfit = headings.is_a_unit(column) or _NO_NOUN.search(heading)
        nouns = [] if unfit or fold(noun) == fold(self._label) else [noun]
        if not self._as_typed and (headings.is_a_count(column) or " of " in heading):
            nouns = [headings.topic(column)]
        return self._noun(*nouns, f"{heading} entry", f"column {index + 1} entry")


def remarks(numbers: Sequence[int]) -> str:
    """'remark 3', 'remarks 4, 2 and 3'."""
    return f"remark{'s' * (len(numbers) > 1)} {listed(numbers)}"


def agreeing(numbers: Sequence[int], verb: str) -> str:
    """'remark 3 leaves', 'remarks 3 and 4 leave'."""
    return f"{remarks(numbers)} {verb}{'s' * (len(numbers) == 1)}"
