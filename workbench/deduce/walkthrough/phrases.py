"""Facts about the pairwise grid as clauses, in the author's nouns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from workbench.deduce.walkthrough.board import Fact, Layout, bits
from workbench.english.writer import Writer
from workbench.puzzle.meaning import Pos
from workbench.text import listed

_JOINS = re.compile(r"\b(and|or|nor)\b")


class Phrases:
    def __init__(self, layout: Layout, writer: Writer) -> None:
        self.layout = layout
        self.writer = writer
        self.voice = writer.voice

    def name(self, item: int) -> str:
        return self.voice.name(self.layout.term(item))

    def facts(self, facts: Iterable[Fact]) -> str:
        """The facts as clauses, with those that say the same of several items made one."""
        alike: dict[object, list[Fact]] = defaultdict(list)
        for fact in self._turned(self.layout.merged(facts)):
            alone = fact.is_tick and fact.axis >= self.layout.first  # its verb may have no plural
            alike[fact if alone else fact[1:]].append(fact)
        return joined(list(map(self._clause, alike.values())))

    def about(self, fact: Fact) -> str:
        """A clause whose subject is the fact's item."""
        item, axis, among = fact
        barred = self.layout.full ^ among
        if fact.is_tick:
            return f"{self.name(item)} {self._is(axis, among, 'is')}"
        if among.bit_count() < barred.bit_count():
            return f"{self.name(item)} {self._is(axis, among, 'can only be')}"
        return f"{self.name(item)} {self._is_not(axis, barred)}"

    def elimination(self, fact: Fact) -> str:
        """'Nunn's bell was not cast in 1607, 1644 or 1712, which leaves only 1803'."""
        item, axis, among = fact
        gone = f"{self.name(item)} {self._is_not(axis, self.layout.full ^ among)}"
        if not among:
            return f"{gone}, which leaves nothing"
        if axis < self.layout.first:
            return f"{gone}, which leaves only {self.layout.grid.line_name(among.bit_length())}"
        (left,) = self._values(axis, among)
        if not self._with_verb(axis, among, False):  # the end of its name: "the Ferry bell"
            before, _, after = self.choice(axis, among).rpartition(left)
            left = "the " * before.endswith("the ") + left + after
        return f"{gone}, which leaves only {left}"

    def choice(self, axis: int, among: int) -> str:
        """'in house 2 or 3', 'the bell cast in 1607 or 1644'."""
        if axis < self.layout.first:
            numbers = listed((value + 1 for value in bits(among)), "or")
            return " ".join([*self.voice.stands.split()[1:], self.layout.grid.noun, numbers])
        names = list(map(self.name, self.layout.items(axis, among)))
        return _shared(names, self._values(axis, among)) or listed(names, "or")

    def _values(self, axis: int, among: int) -> list[str]:
        column = self.layout.grid.columns[axis - self.layout.first]
        return [column.values[value] for value in bits(among)]

    def _is(self, axis: int, among: int, verb: str) -> str:
        return self._with_verb(axis, among, True) or f"{verb} {self.choice(axis, among)}"

    def _is_not(self, axis: int, barred: int) -> str:
        return self._with_verb(axis, barred, False) or f"cannot be {self.choice(axis, barred)}"

    def _with_verb(self, axis: int, among: int, truth: bool) -> str | None:
        """'was not cast in 1607 or 1644', where the column has a verb of its own."""
        if (column := axis - self.layout.first) < 0:
            return None
        phrasing = self.voice.columns[column]
        if not (phrases := phrasing.says if truth else phrasing.denies):
            return None
        said = [self.voice.say(phrases[0], Pos(column, value)) for value in bits(among)]
        return _shared(said, self._values(axis, among))

    def _clause(self, facts: list[Fact]) -> str:
        _, axis, among = fact = facts[0]
        names, barred = [self.name(each.item) for each in facts], self.layout.full ^ among
        if len(names) == 1:
            mark = self.layout.box(fact)
            if mark and (mark.tick or axis >= self.layout.first):
                return self.writer.describe(self.layout.meaning(mark))
            return self.about(fact)
        if fact.is_tick:
            every = "both" if len(names) == 2 else "all"
            return f"{listed(names)} are {every} {self.choice(axis, among)}"
        if among.bit_count() < barred.bit_count():
            return f"{listed(names)} can only be {self.choice(axis, among)}"
        none = f"neither {listed(names, 'nor')}" if len(names) == 2 else f"none of {listed(names)}"
        return f"{none} can be {self.choice(axis, barred)}"

    def _turned(self, facts: Sequence[Fact]) -> list[Fact]:
        """Each single box once, turned so that crosses on one item can share a clause."""
        layout = self.layout
        boxes = {frozenset(mark[:2]): mark for fact in facts if (mark := layout.box(fact))}
        times = Counter(item for box, mark in boxes.items() if not mark.tick for item in box)

        def turned(fact: Fact) -> Fact:
            if (mark := layout.box(fact)) is None:
                return fact
            item, other, tick = boxes[frozenset(mark[:2])]
            shared = not tick and other >= layout.size and times[item] > times[other]
            if shared or item < layout.first * layout.size:
                item, other = other, item
            return (layout.tick if tick else layout.cross)(item, other)

        return list(dict.fromkeys(map(turned, facts)))


def _shared(phrases: list[str], values: list[str]) -> str | None:
    """Phrases that differ only in a value, as one: "Crole's or Nunn's bell"."""
    parts = [phrase.rpartition(value) for phrase, value in zip(phrases, values, strict=True)]
    if not all(value for _, value, _ in parts) or len({part[::2] for part in parts}) > 1:
        return None
    before, _, after = parts[0]
    (opening, gap, start), (ending, space, rest) = before.rpartition(" "), after.partition(" ")
    return opening + gap + listed((start + value + ending for value in values), "or") + space + rest


def joined(clauses: Sequence[str]) -> str:
    """Clauses in a row. Only two short and simple ones do without a comma."""
    simple = all(len(clause) < 45 and not _JOINS.search(clause) for clause in clauses)
    if len(clauses) < 2 or (len(clauses) == 2 and simple):
        return " and ".join(clauses)
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
