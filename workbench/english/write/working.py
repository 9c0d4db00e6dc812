"""A solver's working, as the sentences of a walkthrough or a hint. None restates a remark."""

from collections.abc import Sequence
from typing import NamedTuple

from workbench.english.write.inflection import sentence, spelt
from workbench.english.write.knowledge import Knowledge, Known, joined
from workbench.puzzle.formula import Const
from workbench.puzzle.question import Question
from workbench.text import listed, numbered, plural


class Sources(NamedTuple):
    remarks: Sequence[int]
    marks: Sequence[int]  # the solver's own
    lies: int | None  # how many of the remarks are false, if that count is used

    def __str__(self) -> str:
        named = [numbered("remark", self.remarks)] if self.remarks else []
        if self.lies is not None:
            lies = f"{spelt(self.lies)} {'lie' if self.lies == 1 else 'lies'}"
            named = [f"the rule of {lies if self.lies else 'no lies'} in {each}" for each in named]
        return listed(named + [numbered("your mark", self.marks)] * bool(self.marks))


class Argument(NamedTuple):
    """What one step rests on, and what it finds."""

    sources: Sources
    premises: Sequence[Known]
    conclusions: Sequence[Known]
    follows: bool = False  # the sentence before has just given the premises


class Working(Knowledge):
    """Each way of arguing, as a clause that `step` makes a sentence."""

    def step(self, clause: str, also: Sequence[int] = (), within: bool = False) -> str:
        """`also` are further remarks that it relies on. `within` is true under a supposition."""
        if within:
            clause = "then " + clause.removeprefix("so ")
        return sentence(clause + f" ({numbered('remark', also)})" * bool(also))

    def supposition(self, supposed: Sequence[Known]) -> str:
        return sentence(f"suppose that {self.facts(supposed)}")

    def answered(self, question: Question, answer: str | None) -> str:
        if answer and question.column is None:
            answer = self.grid.line_name(int(answer))
        return f"{question.text} {sentence(answer or 'that has no one answer')}"

    def first_seat(self, conclusions: Sequence[Known]) -> str:
        return f"the {plural(self.grid.noun)} are numbered so that {self.facts(conclusions)}"

    def by_remark(self, argument: Argument) -> str:
        return self._by(argument, self.facts(argument.conclusions))

    def wrapping(self, argument: Argument) -> str:
        last, first = map(self.grid.line_name, (self.grid.size, 1))
        return f"{self.by_remark(argument)}, since {last} is next to {first}"

    def by_speaker(self, argument: Argument, true: bool) -> str:
        verdict = f"{argument.sources} is {'true' if true else 'a lie'}"
        return f"{self._given(argument)}{verdict}, and {self.facts(argument.conclusions)}"

    def by_lies(self, argument: Argument, true: Sequence[int], false: Sequence[int]) -> str:
        """The premises show that these statements are true, and those false."""
        known, found = _verdicts(true, false), self.facts(argument.conclusions)
        return f"{self._given(argument)}{known}. By {argument.sources}, {found}"

    def or_else(self, argument: Argument, true: Sequence[int], false: Sequence[int]) -> str:
        """Otherwise too many statements would be true, or too many false."""
        found = f"{self._given(argument)}{self.facts(argument.conclusions)}"
        return f"{found}, or else {_verdicts(true, false)}, against {argument.sources}"

    def by_counting(self, argument: Argument) -> str:
        return f"{self._given(argument)}by counting, {self.facts(argument.conclusions)}"

    def no_room(self, argument: Argument) -> str:
        found = self.facts(argument.conclusions)
        return f"{self._given(argument)}{found}, or the others could not all be fitted in"

    def by_trial(self, argument: Argument) -> str:
        tried = f"trying each combination in {argument.sources}"
        return f"{self._given(argument)}{tried} shows that {self.facts(argument.conclusions)}"

    def by_squeeze(self, argument: Argument, crowded: Sequence[Known]) -> str:
        """`crowded` is where two would otherwise have to be at once."""
        clash = "the two comparisons could not both hold"
        if crowded:
            names = listed(self.say.name(known.subject) for known in crowded)
            clash = f"{names} would both be {self.choice(crowded[0].left)}"
        return self._by(argument, f"{self.facts(argument.conclusions)}, or else {clash}")

    def by_search(self, argument: Argument) -> str:
        return (
            "no short argument was found here, but a computer search through every case of "
            f"{str(argument.sources) or 'the marks so far'} shows that "
            + self.facts(argument.conclusions)
        )

    def by_elimination(self, conclusions: Sequence[Known], again: bool = False) -> str:
        """Its subject is the one that had nothing else left. `again` if it follows another."""
        found = self.about(*conclusions) if len(conclusions) == 1 else self.facts(conclusions)
        return f"{'likewise' if again else 'by elimination'}, {found}"

    def last_standing(self, argument: Argument) -> str:
        """'Nunn's bell was not cast in 1607, 1644 or 1712, and so was cast in 1803'."""
        say, known = self.say, argument.conclusions[0]
        if argument.conclusions[1:] or not self._is_its_own_reason(argument):
            return f"{self._given(argument)}{self.by_elimination(argument.conclusions)}"
        gone = self.about(known, denied=True, tick=False)
        if say.owns(known.subject, known.barred):
            return f"{gone}, and so must be {say.value(known.left)}"
        return f"{gone}, and so {self.predicate(known.left, 'must be')}"

    def _is_its_own_reason(self, argument: Argument) -> bool:
        return [*argument.premises] == [*argument.conclusions]

    def carried(self, argument: Argument) -> str:
        """Two items are one, so what is known of the first holds for the second."""
        return f"{self.chained(argument.premises)}, so {self.facts(argument.conclusions)}"

    def placed(self, conclusions: Sequence[Known], onward: bool, remarks: Sequence[int]) -> str:
        """Values that follow another to its line. `onward` if that has only just been placed."""
        line = conclusions[0].left[0]
        ways = (
            self.facts(conclusions),
            self.about(*(self.box(line, known.subject, True) for known in conclusions)),
        )
        opening = f"by {numbered('remark', remarks)}, " if remarks else "so " * onward
        return opening + min(ways, key=len)

    def disjoint(self, argument: Argument) -> str:
        premises = joined([self.about(known) for known in argument.premises])
        return f"{premises}, so {self.facts(argument.conclusions)}"

    def subset(self, argument: Argument) -> str:
        subjects, left = [known.subject for known in argument.premises], argument.premises[0].left
        if isinstance(subjects[0], Const):  # lines make poor subjects
            names = listed(map(self.say.name, left))
            taken = f"only {names} can be {self.choice(subjects)}, and each is needed there"
        else:
            names = listed(map(self.say.name, subjects))
            every = "both" if len(subjects) == 2 else "all three"
            taken = f"{names} can only be {self.choice(left)}, which takes up {every}"
        return f"{taken}, so {self.facts(argument.conclusions)}"

    def refuted(self, clash: Argument, emptied: bool, conclusions: Sequence[Known]) -> str:
        """The end of a supposition. `emptied` is whether the clash is of nothing left."""
        known = self.facts(clash.premises)
        if emptied and len(clash.premises) == 1 and not clash.premises[0].left:
            why = f"{self.about(clash.premises[0], denied=True)}, which leaves nothing"
        elif sources := str(clash.sources):
            why = f"{known}, which goes against {sources}"
        else:
            why = f"{known}, which cannot all be true"
        return f"but now {why}. So {self.facts(conclusions)}"

    def _by(self, argument: Argument, found: str) -> str:
        return f"{self._given(argument)}by {argument.sources}, {found}"

    def _given(self, argument: Argument) -> str:
        """What leads up to "so", with the "so"."""
        if argument.follows:
            return "so "
        known = self.facts(argument.premises)
        return known and f"{known}, so "


def _verdicts(true: Sequence[int], false: Sequence[int]) -> str:
    """'remarks 1 and 2 are lies and remark 3 is true'."""
    kinds = (false, "is a lie", "are lies"), (true, "is true", "are true")
    return listed(
        f"{numbered('remark', n)} {many if n[1:] else one}" for n, one, many in kinds if n
    )
