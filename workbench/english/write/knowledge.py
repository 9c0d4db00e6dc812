"""Ticks and crosses on the pairwise grid, in as few clauses as will say them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.english.write.clauses import ClauseWriter
from workbench.english.write.inflection import fill
from workbench.english.write.phrasing import Phrasing
from workbench.puzzle import Grid
from workbench.puzzle.clues import Line
from workbench.puzzle.formula import Const, Pos
from workbench.text import listed

_JOINS = re.compile(r"\b(and|or|nor)\b")


class Known(NamedTuple):
    """Of one column's values, or of the row's lines, those that the subject can and cannot be."""

    subject: Line
    left: tuple[Line, ...]
    barred: tuple[Line, ...]

    @property
    def is_tick(self) -> bool:
        return len(self.left) == 1

    @property
    def box(self) -> Line | None:
        """The other side of the one box that says it all, if there is one."""
        return self.left[0] if self.is_tick else self.barred[0] if len(self.barred) == 1 else None


class Knowledge:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.say = ClauseWriter(Phrasing(grid))

    def facts(self, facts: Iterable[Known], denied: bool = False) -> str:
        """The facts as clauses, with those that say the same of several subjects made one.

        With `denied`, crosses are given as what cannot be, even if what is left is shorter.
        """
        alike: dict[object, list[Known]] = defaultdict(list)
        for known in self._turned(_merged(facts)):
            alone = known.is_tick and isinstance(known.left[0], Pos)  # its verb may have no plural
            alone = alone and not self._is_shared(known)
            alike[known if alone else known[1:]].append(known)
        return joined([self._clause(each, denied) for each in alike.values()])

    def chained(self, facts: Sequence[Known]) -> str:
        """The facts as clauses, where they can be, about the value that most of them share."""
        sides = [(known.subject, known.box) for known in facts]
        times = Counter(side for pair in sides for side in pair if isinstance(side, Pos))
        shared, most = times.most_common(1)[0]
        if most < 2 or not self._leads(shared):
            return self.facts(facts)
        own, rest = [], []
        for known, (subject, other) in zip(facts, sides, strict=True):
            if other and shared in (subject, other):
                own.append(self.box(shared, other if subject == shared else subject, known.is_tick))
            else:
                rest.append(known)
        clause = self.about(*_merged(own))
        return f"{clause}, and {self.facts(rest)}" if rest else clause

    def _leads(self, value: Pos) -> bool:
        """Whether a value makes as good a subject as any that it is likely to stand beside."""
        return self.say.is_name(value) or not self.say.phrasing.has_names

    def about(self, *facts: Known, denied: bool = False, tick: bool = True) -> str:
        """One clause for facts of one subject."""
        say, subject = self.say, facts[0].subject
        told = [self._telling(known, denied, tick) for known in facts]
        if not any(say.owns(subject, options) for options, _ in told):
            return f"{say.name(subject)} {listed(self.predicate(*each) for each in told)}"
        return listed(
            f"{say.attribute_of(subject, options)} {verb} {say.value(options)}"
            if say.owns(subject, options)
            else f"{say.name(subject)} {self.predicate(options, verb)}"
            for options, verb in told
        )

    def _telling(self, known: Known, denied: bool, tick: bool = True) -> tuple[Sequence[Line], str]:
        """The shorter way to put it: the options to list, and the verb that goes before them."""
        if known.is_tick and tick:
            return known.left, "is"
        if 0 < len(known.left) < len(known.barred) and not denied:
            return known.left, "can only be"
        return known.barred, "cannot be"

    def predicate(self, options: Sequence[Line], verb: str) -> str:
        first = options[0]
        if isinstance(first, Pos) and not self.say.phrasing.values(first.column).is_bare:
            return self.say.predicate(options, truth=verb != "cannot be")
        return f"{verb} {self.choice(options)}"

    def choice(self, options: Sequence[Line]) -> str:
        """What follows 'be': 'in house 2 or 3', 'the Ferry or School bell', "Crole's or Nunn's"."""
        phrasing = self.say.phrasing
        if values := [option for option in options if isinstance(option, Pos)]:
            phrase = phrasing.values(values[0].column).names[0]
            owner = phrase.removesuffix(f" {phrasing.noun}")
            return self.say.filled(owner if owner.endswith("'s") else phrase, values)
        numbers = listed((line.number for line in options if isinstance(line, Const)), "or")
        return fill(phrasing.place, numbers)

    def _clause(self, facts: list[Known], denied: bool) -> str:
        known, names = facts[0], [self.say.name(each.subject) for each in facts]
        if self._is_shared(known):
            return self._sharing(facts)
        if len(facts) == 1:
            subject, other = known.subject, known.box
            if not isinstance(other, Pos) or self.say.phrasing.values(other.column).has_verb:
                return self.about(known, denied=denied)
            return self.say.same(subject, other, known.is_tick)  # it may turn to find a verb
        options, verb = self._telling(known, denied)
        if verb == "is":
            verb = "are both" if len(names) == 2 else "are all"
        if verb != "cannot be":
            return f"{listed(names)} {verb} {self.choice(options)}"
        none = f"neither {listed(names, 'nor')}" if len(names) == 2 else f"none of {listed(names)}"
        return f"{none} can be {self.choice(options)}"

    def _is_shared(self, known: Known) -> bool:
        """Whether its values are such as do not each name one line."""
        option = (*known.left, *known.barred)[0]
        return isinstance(option, Pos) and not self.grid.is_one_to_one(option.column)

    def _sharing(self, facts: list[Known]) -> str:
        """'Ida drinks port (likewise Jon and Kit)', for one fact of several subjects."""
        first, *others = facts
        options, verb = self._telling(first, denied=True)
        clause = self.say.linked(first.subject, options, verb == "is")
        if not others:
            return clause
        return f"{clause} (likewise {listed(self.say.name(known.subject) for known in others)})"

    def _turned(self, facts: Sequence[Known]) -> list[Known]:
        """Each single box once, turned so that crosses on one item can share a clause."""
        boxes = {frozenset((known.subject, known.box)): known for known in facts if known.box}
        times = Counter(side for box, known in boxes.items() if not known.is_tick for side in box)

        def turned(known: Known) -> Known:
            if known.box:
                known = boxes[frozenset((known.subject, known.box))]
            subject, other = known.subject, known.box
            if not isinstance(other, Pos) or self._is_shared(known):
                return known
            shared = not known.is_tick and times[subject] > times[other]
            if shared or isinstance(subject, Const):
                return self.box(other, subject, known.is_tick)
            return known

        return list(dict.fromkeys(map(turned, facts)))

    def box(self, subject: Line, other: Line, tick: bool) -> Known:
        lines = self.grid.lines
        all_of_its_kind: list[Line] = [
            Pos(other.column, line - 1) if isinstance(other, Pos) else Const(line) for line in lines
        ]
        others = tuple(each for each in all_of_its_kind if each != other)
        return Known(subject, (other,), others) if tick else Known(subject, others, (other,))


def _merged(facts: Iterable[Known]) -> list[Known]:
    """One fact for each subject and column."""
    slots: dict[object, Known] = {}
    for known in facts:
        every = sorted((*known.left, *known.barred), key=_place)
        earlier = slots.get(slot := (known.subject, every[0]), known)
        left = tuple(option for option in known.left if option in earlier.left)
        slots[slot] = Known(known.subject, left, tuple(o for o in every if o not in left))
    return list(slots.values())


def _place(line: Line) -> int:
    return line.value if isinstance(line, Pos) else int(line.number)


def joined(clauses: Sequence[str]) -> str:
    """Clauses in a row. Only two short and simple ones do without a comma."""
    simple = all(len(clause) < 45 and not _JOINS.search(clause) for clause in clauses)
    if len(clauses) < 2 or (len(clauses) == 2 and simple):
        return " and ".join(clauses)
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
