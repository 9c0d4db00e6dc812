"""Laying the table solver's log out as moves, each with just the marks that it needs."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from operator import or_

from workbench.deduce.walkthrough.board import Fact, Layout
from workbench.deduce.walkthrough.moves import Move
from workbench.deduce.walkthrough.table import Entry, Table, may_use
from workbench.deduce.walkthrough.techniques import Technique

Reasons = dict[Entry, list[Entry]]


def lay_out_table(layout: Layout, table: Table, log: Sequence[Entry]) -> list[Move]:
    """The moves that fill every cell, and no others."""
    sheet = _Sheet(layout, table)
    sheet.make(log, sheet.reasons(log, [entry for entry in log if entry.tick]))
    return sheet.moves


class _Sheet:
    def __init__(self, layout: Layout, table: Table) -> None:
        self.layout, self.table = layout, table
        self.moves: list[Move] = []
        self._makers: dict[Entry, Move] = {}
        self._chains: dict[Entry, Reasons] = {}

    def reasons(self, log: Sequence[Entry], goals: Sequence[Entry], start: int = 0) -> Reasons:
        """The earlier entries that each goal rests on, and so on back to `start`."""
        found: Reasons = {}
        wanted = set(goals)
        for at in reversed(range(start, len(log))):
            if (entry := log[at]) not in wanted:
                continue
            if chain := entry.chain:
                links = self._chains[entry] = self.reasons([*log[:at], *chain], chain[-1:], at)
                found[entry] = [used for needs in links.values() for used in needs]
            else:
                found[entry] = [] if _is_supposed(entry) else self._needs(entry, log[:at])
            wanted.update(found[entry])
        return found

    def _needs(self, entry: Entry, before: Sequence[Entry]) -> list[Entry]:
        """The best reasons are ticks, and bear directly on the cells in question."""
        table = self.table
        denial = [] if entry.cell is None else [-table.literal(entry)]
        hard = [*table.selectors(entry.parts), *denial]
        usable = [mark for mark in before if may_use(entry.technique, mark)]
        usable.sort(key=lambda mark: not mark.tick)
        foci = self._foci(entry)
        # "Barnaby is innocent" is a better reason than "Clemency is guilty", which implies it.
        direct = [*foci, foci[0] | self._column(entry)]
        own = ([e for e in usable if e.tick and cells >> (e.cell or 0) & 1] for cells in direct)
        near = ([e for e in usable if table.settled_by(e) & cells] for cells in foci)
        for tried in (*own, *near, usable, before):
            marks = {table.literal(mark): mark for mark in tried}
            if not table.search.possible([*hard, *marks]):
                break
        return [marks[literal] for literal in table.search.conflict([*marks], hard)]

    def _column(self, entry: Entry) -> int:
        table = self.table
        if entry.cell is None:
            return 0
        column = table.cells[entry.cell].column
        return reduce(or_, (table.places[line, column] for line in table.grid.lines))

    def _foci(self, entry: Entry) -> list[int]:
        table = self.table
        if entry.parts or entry.cell is None:
            return [reduce(or_, (table.scopes[at] for at in entry.parts), 0)]
        cell = table.cells[entry.cell]
        return [table.places[cell[:2]], table.values[cell[1:]]]

    def make(self, log: Sequence[Entry], reasons: Reasons, supposing: Fact | None = None) -> None:
        def inference(entry: Entry) -> object:
            alone = entry.chain or entry.cell is None or _is_supposed(entry)
            return entry if alone else (entry.technique, entry.parts, reasons[entry])

        runs: list[list[Entry]] = []
        for _, run in groupby(filter(reasons.__contains__, log), inference):
            entries = list(run)
            if runs and self._are_parallel([*runs[-1], *entries], reasons):
                runs[-1] += entries
            else:
                runs.append(entries)
        for entries in runs:
            needs = dict.fromkeys(need for entry in entries for need in reasons[entry])
            move = self._move(entries, list(needs), supposing)
            self._makers |= dict.fromkeys(entries, move)
            self.moves.append(move)

    def _are_parallel(self, entries: list[Entry], reasons: Reasons) -> bool:
        """Whether one remark crosses one value off several lines, each without the others' help."""
        if any(e.cell is None or e.tick or e.chain or not e.parts for e in entries):
            return False
        kinds = {(e.technique, e.parts, self.table.cells[e.cell or 0][1:]) for e in entries}
        return len(kinds) == 1 and not any(need in entries for e in entries for need in reasons[e])

    def _move(self, entries: list[Entry], needs: list[Entry], supposing: Fact | None) -> Move:
        first, merged = entries[0], self.layout.merged
        conclusions = tuple(merged(self._fact(e) for e in entries if e.cell is not None))
        if first.chain:
            self.make(first.chain, self._chains[first], self._fact(first.chain[0]))
            clash = self.moves.pop()
            return Move(first.technique, conclusions, (), clash.uses, clash.cited, clash=clash)
        uses = tuple(dict.fromkeys(self._makers[need] for need in needs))
        cited = tuple(self.table.parts[at] for at in first.parts)
        premises = tuple(merged(map(self._fact, needs)))
        return Move(first.technique, conclusions, premises, uses, cited, supposing=supposing)

    def _fact(self, entry: Entry) -> Fact:
        assert entry.cell is not None
        line, column, value = self.table.cells[entry.cell]
        mark = self.layout.tick if entry.tick else self.layout.cross
        return mark(line - 1, self.layout.item(column + self.layout.first, value))


def _is_supposed(entry: Entry) -> bool:
    return entry.technique in (Technique.SPEAKER, Technique.SUPPOSITION) and not entry.chain
