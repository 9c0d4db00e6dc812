"""Meanings as sentences that an editor would print, with the conventions of the magazines."""

from collections.abc import Sequence
from random import Random

from workbench.english.writer import idioms
from workbench.english.writer.clauses import Clauses
from workbench.english.writer.voice import Line, Voice, spelt
from workbench.puzzle import Meaning, Remark, Rule
from workbench.puzzle.meaning import Abs, Arith, Compare, Const, Count, Pos, negate
from workbench.text import capitalised, plural

_FLOURISH = 0.3  # how often the oldest bell is called that, and the like


class Sentences(Clauses):
    """Given a source of chance it varies its phrases; without one it takes the plainest."""

    def __init__(self, voice: Voice, rng: Random | None = None) -> None:
        super().__init__(voice)
        self.rng = rng
        self._rules: list[Rule] = []

    def remark(self, meaning: Meaning) -> Remark:
        """The sentence as it is meant to be read. Only the reader can say whether it will be."""
        self._rules = []
        self.variant = self.rng.random() ** 2 if self.rng else 0  # favours the first phrases
        match meaning:
            case Compare("==" | "!=" as op, Pos() as a, Pos() as b):
                meaning = Compare(op, *self.subject_first(a, b))
        clause = self.clause(meaning)
        return Remark(f"{capitalised(clause).removesuffix('.')}.", meaning, tuple(self._rules))

    def chance(self, share: float) -> bool:
        return self.rng is not None and self.rng.random() < share

    def name(self, line: Line) -> str:
        if isinstance(line, Const):
            aliases = self.grid.row.aliases if self.grid.row and self.voice.stands == "is" else ()
            alias = next((name for name, number in aliases if number == line.number), "")
            return f"the {alias}" if alias and self.chance(0.7) else super().name(line)
        phrasing = self.voice.columns[line.column]
        if (phrasing.least or phrasing.most) and self.chance(_FLOURISH):
            numbers = self.grid.columns[line.column].scale.numbers
            extremes = {min(numbers): phrasing.least, max(numbers): phrasing.most}
            if extreme := extremes.get(numbers[line.value]):
                return extreme
        return super().name(line)

    def same(self, a: Line, b: Line, truth: bool) -> str:
        numbered = isinstance(b, Const) and self.grid.row and self.voice.stands == "is"
        if numbered and isinstance(a, Pos) and self.voice.columns[a.column].says:
            return f"{self.name(b)} {self.predicate(a, truth)}"
        return super().same(a, b, truth)

    def compared(self, compare: Compare) -> str | None:
        match compare:
            case Compare("==", Abs(Arith("-", Pos() as a, Pos() as b)), Const(int(gap))):
                if self.grid.row and gap > 1:
                    noun = self.grid.noun
                    some = f"is exactly one {noun}"
                    if gap > 2:
                        some = f"are exactly {spelt(gap - 1)} {plural(noun)}"
                    return f"there {some} between {self.name(a)} and {self.name(b)}"
        return super().compared(compare)

    def all_of(self, parts: Sequence[Meaning]) -> str:
        pairs = self.links(parts, "!=")
        if choice := idioms.choice(pairs[:2]):
            subject, (b, c) = choice
            stated = [frozenset(pair) for pair in pairs[2:]]
            listing = stated and pairs[0][0] == subject  # "A, B and C are all different"
            if stated == ([] if choice.exclusive else [frozenset((b, c))]) and not listing:
                self._rules += ["apart"] * len(stated)
                return f"neither {self.name(b)} nor {self.name(c)} {self.predicate(subject)}"
        return super().all_of(parts)

    def any_of(self, parts: Sequence[Meaning]) -> str:
        choice = idioms.choice(self.links(parts, "=="))
        if self.grid.row and choice and {*choice.options} == {Const(1), Const(self.grid.size)}:
            return f"{self.name(choice.subject)} {self.voice.end}"
        if choice and choice.exclusive and len(parts) == 2:
            return self.offer(choice, "either ")
        match parts:
            case Compare("!=") as condition, Compare("==") as outcome:
                return f"if {self.part(negate(condition))}, then {self.part(outcome)}"
        return super().any_of(parts)

    def counted(self, compare: Compare) -> str | None:
        match compare:
            case Compare("==", Count((a, b) as parts), Const(1)):
                if choice := idioms.choice(self.links(parts, "==")):
                    self._rules += [] if choice.exclusive else ["either"]
                    return self.offer(choice, "either ")
                self._rules.append("either")
                return f"either {self.part(a)} or {self.part(b)}"
        return super().counted(compare)

    def paired_apart(self, a: Line, b: Line, c: Line, d: Line) -> str:
        return self.paired(a, b, c, d)

    def paired(self, a: Line, b: Line, c: Line, d: Line) -> str:
        if not idioms.never_meet(a, b):
            self._rules.append("apart")
        return (
            f"of {self.name(a)} and {self.name(b)}, one {self.predicate(c)} "
            f"and the other {self.predicate(d)}"
        )
