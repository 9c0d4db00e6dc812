"""Clues as sentences that an editor would print, with the conventions of the magazines."""

from random import Random

from workbench.english.write.clauses import ClauseWriter
from workbench.english.write.inflection import in_first_person, sentence, spelt
from workbench.english.write.phrasing import Phrasing
from workbench.puzzle import Remark, Rule, clues
from workbench.puzzle.clues import ROW, Clue, Line, never_meet
from workbench.puzzle.formula import Const
from workbench.puzzle.puzzle import RULES
from workbench.text import plural

_FLOURISH = 0.3  # how often the oldest bell is called that
_ALIAS = 0.7  # and the last bell the tenor


class Sentences(ClauseWriter):
    """Given a source of chance it varies its phrases; without one it takes the plainest."""

    def __init__(
        self, phrasing: Phrasing, rng: Random | None = None, first_person: bool = True
    ) -> None:
        super().__init__(phrasing)
        self.rng, self.first_person = rng, first_person
        self._rules: set[Rule] = set()

    def remark(self, clue: Clue) -> Remark:
        """The sentence as it is meant to be read. Only the reader can say whether it will be."""
        self._rules = set()
        self.variant = self.rng.random() ** 2 if self.rng else 0  # favours the first phrases
        if isinstance(clue, clues.Same | clues.Apart) and not isinstance(clue.b, Const):
            clue = type(clue)(*self.subject_first(clue.a, clue.b))  # the formula's order too
            clause = self.linked(clue.a, [clue.b], isinstance(clue, clues.Same))
        else:
            clause = self.clause(clue)
        return Remark(
            sentence(clause), clue.formula, tuple(filter(self._rules.__contains__, RULES))
        )

    def quoting(self, speaker: Line, said: Clue) -> str:
        if not (self.is_name(speaker) and self.first_person):
            return super().quoting(speaker, said)
        name = self.name(speaker)
        return f'{name} says, "{sentence(in_first_person(self.clause(said), name))}"'

    def name(self, line: Line) -> str:
        return (self.rng and self._nickname(line, self.rng)) or super().name(line)

    def _nickname(self, line: Line, rng: Random) -> str:
        if isinstance(line, Const):
            row = self.grid.row if self.phrasing.stands == "is" else None
            alias = next((name for name, at in row.aliases if at == line.number), "") if row else ""
            return f"the {alias}" if alias and rng.random() < _ALIAS else ""
        column = self.grid.columns[line.column]
        own, numbers = self.phrasing.declared(column), column.scale.numbers
        if not (own.least or own.most) or rng.random() >= _FLOURISH:
            return ""
        extremes = {min(numbers): own.least, max(numbers): own.most}
        return (*extremes.get(numbers[line.value], ()), "")[0]

    def clause(self, clue: Clue) -> str:
        match clue:
            case clues.Distance(a, b, int(gap), axis, "==") if axis == ROW and gap > 1:
                noun = self.grid.noun
                some = f"are exactly {spelt(gap - 1)} {plural(noun)}"
                if self.grid.row:
                    some = some if gap > 2 else f"is exactly one {noun}"
                    return f"there {some} between {self.name(a)} and {self.name(b)}"
            case clues.Among(a, lines) if lines[2:]:  # "one of seats 2 to 4" is not read
                if self.grid.row and [*lines] == [*range(1, len(lines) + 1)]:
                    first = f"one of the first {spelt(len(lines))} {plural(self.grid.noun)}"
                    return f"{self.name(a)} {self.stands(first)}"
                return self.linked(a, list(map(Const, lines)))
            case clues.Either(subject, (a, b), only_one) if only_one or never_meet(a, b):
                self._rely_on("either", a, b)
                return self.linked(subject, (a, b), either="either ")
            case clues.Neither(subject, a, b):
                if never_meet(a, b) and self.owns(subject, (a, b)):
                    return self.linked(subject, (a, b), either="neither ")
                self._rely_on("apart", a, b)
                return f"neither {self.name(a)} nor {self.name(b)} {self.predicate([subject])}"
            case clues.Pairing(a, b, c, d, True):
                self._rely_on("apart", a, b)
                return (
                    f"of {self.name(a)} and {self.name(b)}, one {self.predicate([c])} "
                    f"and the other {self.predicate([d])}"
                )
            case clues.Cases((one, other), True):
                self._rules.add("either")
                return f"either {self.part(one)} or {self.part(other)}"
            case clues.Cases((clues.Apart(a, b), clues.Same() as outcome)):
                return f"if {self.same(a, b)}, then {self.part(outcome)}"
        return super().clause(clue)

    def _rely_on(self, rule: Rule, a: Line, b: Line) -> None:
        if not never_meet(a, b):
            self._rules.add(rule)
