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

    def facts(self, facts: Iterable[Fact], denied: bool = False) -> str:
        """The facts as clauses, with those that say the same of several items made one.

        With `denied`, crosses are given as what cannot be, even if what is left is shorter.
        """
        alike: dict[object, list[Fact]] = defaultdict(list)
        for fact in self._turned(self.layout.merged(facts)):
            alone = fact.is_tick and fact.axis >= self.layout.first  # its verb may have no plural
            alike[fact if alone else fact[1:]].append(fact)
        return joined([self._clause(each, denied) for each in alike.values()])

    def chained(self, facts: Sequence[Fact]) -> str:
        """The facts as clauses, where they can be, about the value that most of them share."""
        layout = self.layout
        marks = [mark for fact in facts if (mark := layout.box(fact))]
        times = Counter(item for mark in marks for item in mark[:2] if not layout.is_line(item))
        shared, most = times.most_common(1)[0]
        if most < 2:
            return self.facts(facts)
        own = [
            (layout.tick if tick else layout.cross)(shared, other if item == shared else item)
            for item, other, tick in marks
            if shared in (item, other)
        ]
        clause = self.about(*layout.merged(own))
        rest = [fact for fact, mark in zip(facts, marks, strict=True) if shared not in mark[:2]]
        return f"{clause}, and {self.facts(rest)}" if rest else clause

    def about(self, *facts: Fact, denied: bool = False) -> str:
        """One clause for facts of one item, which is its subject."""
        said = [self._predicate(fact, denied) for fact in facts]
        return f"{self.name(facts[0].item)} {listed(said)}"

    def elimination(self, fact: Fact) -> str:
        """'Nunn's bell was not cast in 1607, 1644 or 1712, and so was cast in 1803'."""
        item, axis, among = fact
        gone = f"{self.name(item)} {self._is_not(axis, self.layout.full ^ among)}"
        if not among:
            return f"{gone}, which leaves nothing"
        return f"{gone}, and so {self._is(axis, among, 'must be')}"

    def choice(self, axis: int, among: int) -> str:
        """What follows 'is': 'in house 2 or 3', 'the Ferry or School bell', "Crole's or Nunn's"."""
        if axis < self.layout.first:
            numbers = listed((value + 1 for value in bits(among)), "or")
            return " ".join([*self.voice.stands.split()[1:], self.layout.grid.noun, numbers])
        names = list(map(self.name, self.layout.items(axis, among)))
        said = _shared(names, self._values(axis, among)) or listed(names, "or")
        owner = said.removesuffix(f" {self.voice.noun}")
        return owner if owner.endswith("'s") else said

    def _predicate(self, fact: Fact, denied: bool) -> str:
        _, axis, among = fact
        barred = self.layout.full ^ among
        if fact.is_tick:
            return self._is(axis, among, "is")
        if among.bit_count() < barred.bit_count() and not denied:
            return self._is(axis, among, "can only be")
        return self._is_not(axis, barred)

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

    def _clause(self, facts: list[Fact], denied: bool) -> str:
        _, axis, among = fact = facts[0]
        names, barred = [self.name(each.item) for each in facts], self.layout.full ^ among
        if len(names) == 1:
            mark = self.layout.box(fact)
            if mark and axis >= self.layout.first and not self._with_verb(axis, among, mark.tick):
                return self.writer.describe(self.layout.meaning(mark))  # it may turn to find a verb
            return self.about(fact, denied=denied)
        if fact.is_tick:
            every = "both" if len(names) == 2 else "all"
            return f"{listed(names)} are {every} {self.choice(axis, among)}"
        if among.bit_count() < barred.bit_count() and not denied:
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
            if shared or layout.is_line(item):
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
