"""Handing each move to the writer, as plain values and by the kind of argument that it is."""

from collections.abc import Iterable

from workbench.deduce.walkthrough.board import Fact, Layout
from workbench.deduce.walkthrough.moves import Move
from workbench.deduce.walkthrough.techniques import Technique
from workbench.english.write.working import Argument, Known, Working


class Teller:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.working = Working(layout.grid)

    def text(self, move: Move, previous: Move | None) -> str:
        """One sentence, after the supposition if the move is the first to rest on it."""
        supposed = self._known(previous.conclusions) if previous and previous.opens else ()
        again = previous is not None and previous.cited == move.cited
        within = bool(move.supposing) and not move.clash
        return self.working.step(self._clause(move, again), supposed, within)

    def _clause(self, move: Move, again: bool) -> str:
        working, argument = self.working, self._argument(move)
        if clash := move.clash:
            emptied = clash.technique is Technique.LAST
            return working.refuted(self._argument(clash), emptied, argument.conclusions)
        match move.technique:
            case Technique.LAST:
                return working.by_elimination(argument.conclusions[0])
            case Technique.CARRY:
                return working.carried(argument)
            case Technique.DIRECT | Technique.CASES if not argument.premises:
                return working.outright(argument)
            case Technique.DISJOINT:
                return working.disjoint(argument)
            case Technique.SUBSET:
                return working.subset(argument)
            case Technique.TOGETHER:
                return working.by_squeeze(argument, self._known(move.upshot), again)
            case Technique.TRIAL:
                return working.by_trial(argument, again)
            case Technique.SEARCH:
                return working.by_search(argument)
        return working.by_remark(argument, again)

    def _argument(self, move: Move) -> Argument:
        cited = sorted(move.cited, key=lambda citation: citation.remark)
        conclusions = move.conclusions
        if move.technique is Technique.CARRY:
            conclusions = tuple(sorted(conclusions))
        return Argument(cited, self._known(move.premises), self._known(conclusions))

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
            if fact.among != layout.full and layout.axis(fact.item) != fact.axis
        ]
