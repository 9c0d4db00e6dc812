"""A solver's working on the pairwise grid, as the sentences of a walkthrough."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.english.write.clauses import ClauseWriter
from workbench.english.write.inflection import fill, sentence
from workbench.english.write.phrasing import Phrasing
from workbench.puzzle import Grid, Meaning
from workbench.puzzle.clues import Apart, Line, Same
from workbench.puzzle.formula import Const, Pos
from workbench.puzzle.recognition import recognise
from workbench.text import listed, numbered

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


class Argument(NamedTuple):
    """What one step rests on, and what it finds."""

    cited: Sequence[tuple[int, Meaning]]  # a remark's number, and the part of it that is used
    premises: Sequence[Known]
    conclusions: Sequence[Known]


class Working:
    """Each public method gives one way of arguing, as a clause."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.say = ClauseWriter(Phrasing(grid))

    def step(self, clause: str, supposed: Sequence[Known] = (), within: bool = False) -> str:
        """The step's text. `supposed` opens a supposition, and `within` is true all through it."""
        opening = [f"suppose that {self._facts(supposed)}"] if supposed else []
        return " ".join(map(sentence, [*opening, "then " * within + clause]))

    def by_remark(self, argument: Argument, again: bool = False) -> str:
        return self._by(argument, self._facts(argument.conclusions), again)

    def outright(self, argument: Argument) -> str:
        """From remarks alone."""
        found = self._facts(argument.conclusions, denied=True)  # "A or B" may repeat the remark
        clues = (recognise(meaning, self.grid) for _, meaning in argument.cited)
        if found == self._said(argument) or all(isinstance(c, Same | Apart) for c in clues):
            return f"by {_remarks(argument)}, {found}"
        return self._by(argument, found)

    def by_trial(self, argument: Argument, again: bool) -> str:
        found = self._facts(argument.conclusions)
        return self._by(argument, f"trying each combination shows that {found}", again)

    def by_squeeze(self, argument: Argument, crowded: Sequence[Known], again: bool) -> str:
        """`crowded` is where two would otherwise have to be at once."""
        clash = "the two comparisons could not both hold"
        if crowded:
            names = listed(self.say.name(known.subject) for known in crowded)
            clash = f"{names} would both be {self._choice(crowded[0].left)}"
        return self._by(argument, f"{self._facts(argument.conclusions)}, or else {clash}", again)

    def by_search(self, argument: Argument) -> str:
        return (
            "no short argument was found here, but a computer search through every case of "
            f"{_remarks(argument) if argument.cited else 'the earlier steps'} shows that "
            + self._facts(argument.conclusions)
        )

    def by_elimination(self, known: Known) -> str:
        """'Nunn's bell was not cast in 1607, 1644 or 1712, and so was cast in 1803'."""
        say, gone = self.say, self._about(known, denied=True, tick=False)
        if not known.left:
            return f"{gone}, which leaves nothing"
        if say.owns(known.subject, known.barred):
            return f"{gone}, and so must be {say.value(known.left)}"
        return f"{gone}, and so {self._is(known.left, 'must be')}"

    def carried(self, argument: Argument) -> str:
        """Two items are one, so what is known of the first holds for the second."""
        _, premises, conclusions = argument
        if len(conclusions) == 1 or not conclusions[0].is_tick:
            return f"{self._chained(premises)}, so {self._facts(conclusions)}"
        line = conclusions[0].left  # the others follow one to its line
        placed = next(known for known in premises if known.left == line)
        found = self._about(*(self._box(line[0], known.subject, True) for known in conclusions))
        return f"{self._about(placed)}, and what is known of one holds for the other: {found}"

    def disjoint(self, argument: Argument) -> str:
        premises = _joined([self._about(known) for known in argument.premises])
        return f"{premises}, so {self._facts(argument.conclusions)}"

    def subset(self, argument: Argument) -> str:
        subjects, left = [known.subject for known in argument.premises], argument.premises[0].left
        if isinstance(subjects[0], Const):  # lines make poor subjects
            names = listed(map(self.say.name, left))
            taken = f"only {names} can be {self._choice(subjects)}, and each is needed there"
        else:
            names = listed(map(self.say.name, subjects))
            every = "both" if len(subjects) == 2 else "all three"
            taken = f"{names} can only be {self._choice(left)}, which takes up {every}"
        return f"{taken}, so {self._facts(argument.conclusions)}"

    def refuted(self, clash: Argument, emptied: bool, conclusions: Sequence[Known]) -> str:
        """The end of a supposition. `emptied` is whether the clash is of nothing left."""
        known = self._facts(clash.premises)
        if emptied:
            why = f"but now {self.by_elimination(clash.premises[0])}"
        elif clash.cited:
            why = f"but by {_remarks(clash)}, {self._said(clash)}"
            why += f", which is impossible now that {known}"
        else:
            why = f"but now {known}, which cannot all be true"
        return f"{sentence(why)} So {self._facts(conclusions)}"

    def _by(self, argument: Argument, found: str, again: bool = False) -> str:
        known = self._facts(argument.premises)
        if again and known:
            return f"by {_remarks(argument)} again: {known}, so {found}"
        said = self._said(argument)
        return f"by {_remarks(argument)}, {said}{'; ' * bool(known)}{known}, so {found}"

    def _said(self, argument: Argument) -> str:
        return _joined([self.say.describe(meaning) for _, meaning in argument.cited])

    def _facts(self, facts: Iterable[Known], denied: bool = False) -> str:
        """The facts as clauses, with those that say the same of several subjects made one.

        With `denied`, crosses are given as what cannot be, even if what is left is shorter.
        """
        alike: dict[object, list[Known]] = defaultdict(list)
        for known in self._turned(_merged(facts)):
            alone = known.is_tick and isinstance(known.left[0], Pos)  # its verb may have no plural
            alike[known if alone else known[1:]].append(known)
        return _joined([self._clause(each, denied) for each in alike.values()])

    def _chained(self, facts: Sequence[Known]) -> str:
        """The facts as clauses, where they can be, about the value that most of them share."""
        sides = [(known.subject, known.box) for known in facts]
        times = Counter(side for pair in sides for side in pair if isinstance(side, Pos))
        shared, most = times.most_common(1)[0]
        if most < 2 or not self._leads(shared):
            return self._facts(facts)
        own, rest = [], []
        for known, (subject, other) in zip(facts, sides, strict=True):
            if other and shared in (subject, other):
                own.append(
                    self._box(shared, other if subject == shared else subject, known.is_tick)
                )
            else:
                rest.append(known)
        clause = self._about(*_merged(own))
        return f"{clause}, and {self._facts(rest)}" if rest else clause

    def _leads(self, value: Pos) -> bool:
        """Whether a value makes as good a subject as any that it is likely to stand beside."""
        return self.say.is_name(value) or not self.say.phrasing.has_names

    def _about(self, *facts: Known, denied: bool = False, tick: bool = True) -> str:
        """One clause for facts of one subject."""
        say, subject = self.say, facts[0].subject
        told = [self._telling(known, denied, tick) for known in facts]
        if not any(say.owns(subject, options) for options, _ in told):
            return f"{say.name(subject)} {listed(self._is(*each) for each in told)}"
        return listed(
            f"{say.attribute_of(subject, options)} {verb} {say.value(options)}"
            if say.owns(subject, options)
            else f"{say.name(subject)} {self._is(options, verb)}"
            for options, verb in told
        )

    def _telling(self, known: Known, denied: bool, tick: bool = True) -> tuple[Sequence[Line], str]:
        """The shorter way to put it: the options to list, and the verb that goes before them."""
        if known.is_tick and tick:
            return known.left, "is"
        if 0 < len(known.left) < len(known.barred) and not denied:
            return known.left, "can only be"
        return known.barred, "cannot be"

    def _is(self, options: Sequence[Line], verb: str) -> str:
        first = options[0]
        if isinstance(first, Pos) and not self.say.phrasing.values(first.column).is_bare:
            return self.say.predicate(options, truth=verb != "cannot be")
        return f"{verb} {self._choice(options)}"

    def _choice(self, options: Sequence[Line]) -> str:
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
        if len(facts) == 1:
            subject, other = known.subject, known.box
            if not isinstance(other, Pos) or self.say.phrasing.values(other.column).has_verb:
                return self._about(known, denied=denied)
            return self.say.same(subject, other, known.is_tick)  # it may turn to find a verb
        options, verb = self._telling(known, denied)
        if verb == "is":
            verb = "are both" if len(names) == 2 else "are all"
        if verb != "cannot be":
            return f"{listed(names)} {verb} {self._choice(options)}"
        none = f"neither {listed(names, 'nor')}" if len(names) == 2 else f"none of {listed(names)}"
        return f"{none} can be {self._choice(options)}"

    def _turned(self, facts: Sequence[Known]) -> list[Known]:
        """Each single box once, turned so that crosses on one item can share a clause."""
        boxes = {frozenset((known.subject, known.box)): known for known in facts if known.box}
        times = Counter(side for box, known in boxes.items() if not known.is_tick for side in box)

        def turned(known: Known) -> Known:
            if known.box:
                known = boxes[frozenset((known.subject, known.box))]
            subject, other = known.subject, known.box
            if not isinstance(other, Pos):
                return known
            shared = not known.is_tick and times[subject] > times[other]
            if shared or isinstance(subject, Const):
                return self._box(other, subject, known.is_tick)
            return known

        return list(dict.fromkeys(map(turned, facts)))

    def _box(self, subject: Line, other: Line, tick: bool) -> Known:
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


def _joined(clauses: Sequence[str]) -> str:
    """Clauses in a row. Only two short and simple ones do without a comma."""
    simple = all(len(clause) < 45 and not _JOINS.search(clause) for clause in clauses)
    if len(clauses) < 2 or (len(clauses) == 2 and simple):
        return " and ".join(clauses)
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"


def _remarks(argument: Argument) -> str:
    return numbered("remark", sorted({number for number, _ in argument.cited}))
