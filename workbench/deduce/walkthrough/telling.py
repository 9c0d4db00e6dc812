"""Handing each move to the writer, as plain values and by the kind of argument that it is."""

from collections.abc import Iterable, Sequence

from workbench.deduce.walkthrough.board import Box, Fact
from workbench.deduce.walkthrough.moves import Move
from workbench.deduce.walkthrough.solving import Solved
from workbench.deduce.walkthrough.techniques import Technique
from workbench.english.write.knowledge import Known
from workbench.english.write.voice import as_spoken
from workbench.english.write.working import Argument, Sources, Working
from workbench.puzzle.formula import Const, Pos
from workbench.puzzle.quotation import quotation_in
from workbench.solve import Search


class Teller:
    def __init__(self, solved: Solved) -> None:
        self.solved, self.layout = solved, solved.layout
        texts = (text for remark in solved.puzzle.remarks for text in remark.plain or [remark.text])
        self.working = Working(as_spoken(self.layout.grid, texts))

    def in_full(self, move: Move, previous: Move | None = None) -> str:
        """The move for somebody who has read no other, unless `previous` is its supposition."""
        working, argument = self.working, self._argument(move)
        if move.opens:
            return working.supposition(argument.conclusions)
        if move.technique is Technique.LAST:
            clause = working.last_standing(argument)
        elif move.technique is Technique.CARRY:
            clause = working.carried(argument)
        else:
            follows = bool(previous and previous.opens and move.premises == previous.conclusions)
            clause = self._clause(move, argument._replace(follows=follows))
        return working.step(clause, within=bool(move.supposing))

    def in_brief(self, move: Move, silent: Sequence[Move], previous: Move | None) -> str:
        """The move for a reader of the `previous` one. It cites the remarks of `silent` ones."""
        working, argument = self.working, self._argument(move)
        just_said = set(previous.marks(self.layout)) if previous else set()
        needed = {mark for fact in move.premises for mark in self.layout.marks(fact)}
        follows = bool(needed) and {m.ordered for m in needed} <= {m.ordered for m in just_said}
        also = [n for n in self.solved.remarks(silent) if n not in argument.sources.remarks]
        if move.technique is Technique.LAST:
            again = previous is not None and previous.technique is Technique.LAST
            clause = working.by_elimination(argument.conclusions, again)
        elif move.technique is Technique.CARRY:
            onward = previous in move.uses
            clause = working.placed(argument.conclusions, onward, () if onward else also)
            also = also if onward else []
        else:
            clause = self._clause(move, argument._replace(follows=follows))
        return working.step(clause, also, within=bool(move.supposing))

    def _clause(self, move: Move, argument: Argument) -> str:
        working = self.working
        if clash := move.clash:
            emptied = clash.technique is Technique.LAST
            return working.refuted(self._argument(clash), emptied, argument.conclusions)
        match self.solved.technique(move):
            case Technique.DIRECT if not move.cited:
                return working.first_seat(argument.conclusions)
            case Technique.COUNT:
                return working.by_counting(argument)
            case Technique.WRAP:
                return working.wrapping(argument)
            case Technique.TRUTH | Technique.CASES if (true := self._is_true(move)) is not None:
                return working.by_speaker(argument, true)
            case Technique.DISJOINT:
                return working.disjoint(argument)
            case Technique.SUBSET if self.solved.pairwise:
                return working.subset(argument)
            case Technique.SUBSET:
                return working.no_room(argument)
            case Technique.TOGETHER:
                return working.by_squeeze(argument, self._known(move.upshot))
            case Technique.TRIAL:
                return working.by_trial(argument)
            case Technique.SEARCH:
                return working.by_search(argument)
        if argument.sources.lies is not None:
            return self._by_lies(move, argument)
        return working.by_remark(argument)

    def _by_lies(self, move: Move, argument: Argument) -> str:
        """Name the statements that are known to be true or false, or that otherwise would be."""
        layout, puzzle, lies = self.layout, self.solved.puzzle, argument.sources.lies or 0
        given = [mark for fact in move.premises for mark in layout.marks(fact)]
        first, *others = move.marks(layout)
        if not others:
            true, false = self._verdicts([*given, first._replace(tick=not first.tick)])
            if len(false) > lies:
                return self.working.or_else(argument, (), false)
            if len(true) > len(puzzle.statements) - lies:
                return self.working.or_else(argument, true, ())
        if any(verdicts := self._verdicts(given)):
            return self.working.by_lies(argument, *verdicts)
        return self.working.by_remark(argument)

    def _verdicts(self, marks: Sequence[Box]) -> tuple[list[int], list[int]]:
        """The statements that the marks make true, and those that they make false."""
        layout, puzzle = self.layout, self.solved.puzzle
        said = {
            n: remark.quoted.said for n, remark in enumerate(puzzle.remarks, 1) if remark.quoted
        }
        with Search(layout.grid, map(layout.meaning, marks)) as search:
            if not search.possible(search.selectors):
                return [], []
            true, false = (
                [
                    n
                    for n in said
                    if not search.possible([*search.selectors, search.add(said[n], way)])
                ]
                for way in (False, True)
            )
        return true, false

    def _is_true(self, move: Move) -> bool | None:
        """Whether the cited statement is true, if the move's own marks say so of its speaker."""
        layout, grid = self.layout, self.layout.grid
        quoted = quotation_in(move.cited[0].meaning, grid)
        if grid.truthful is None or not quoted or not isinstance(quoted.speaker, Pos | Const):
            return None
        slot = layout.item_of(quoted.speaker), grid.truthful + layout.first
        honest = sum(1 << value for value in grid.columns[grid.truthful].truthful)
        for fact in (*move.premises, *move.conclusions):
            if fact[:2] == slot and fact.among & honest in (0, fact.among):
                return bool(fact.among & honest)
        return None

    def _argument(self, move: Move) -> Argument:
        solved, conclusions = self.solved, move.conclusions
        if move.technique is Technique.CARRY:
            conclusions = tuple(sorted(conclusions))
        sources = Sources(
            solved.remarks([move]),
            [number for number in move.remarks if number <= solved.marks],
            solved.puzzle.lies if solved.count in move.remarks else None,
        )
        return Argument(sources, self._known(move.premises), self._known(conclusions))

    def _known(self, facts: Iterable[Fact]) -> list[Known]:
        """The facts, less any that the grid's own rule gives."""
        layout, term = self.layout, self.layout.term
        return [
            Known(
                term(fact.item),
                tuple(map(term, layout.items(fact.axis, fact.among))),
                tuple(map(term, layout.barred(fact))),
            )
            for fact in facts
            if fact.among != layout.whole[fact.axis] and layout.axis(fact.item) != fact.axis
        ]
