"""Telling a player where to look, and how the candidates there come down to one."""

from workbench.english.write.headings import several
from workbench.english.write.hints.roles import Roles
from workbench.english.write.hints.words import agreeing, remarks
from workbench.puzzle import Cell
from workbench.puzzle.progress import Narrowing, value_of

_MOST_NUMBERS = 5
_OPENING_NUMBERS = 3


def trying(roles: Roles, narrowing: Narrowing) -> str:
    words, cell = roles.words, narrowing.cell
    if narrowing.pointers:
        verb = words.vary("pivot", "follow", "concentrate on", "start from")
        subject = roles.shared(value_of(cell), narrowing.pointers)
    else:
        verb, subject = words.vary("slot", "look at", "consider"), _slot(roles, cell)
    return f"{verb} {subject}: {_falling(roles, narrowing)}"


def _slot(roles: Roles, cell: Cell) -> str:
    """The cell, named in a way that does not show where this step has put something."""
    graph, progress = roles.graph, roles.progress
    for value in (value for number in graph.numbers for value in graph.values(number)):
        if value in progress.fresh and progress.lines[value] == cell.line:
            return f"the {roles.words.thing(cell.column)} that goes with {roles.name(value)}"
    return roles.words.cell(cell.column, cell.line)


def _falling(roles: Roles, narrowing: Narrowing) -> str:
    """How the candidates come down to one. The last stage starts from the pointers."""
    words, lead = roles.words, narrowing.pointers
    noun, count = words.position if lead else "candidate", words.count(narrowing.candidates)
    one, candidates = words.one(noun), f"{count} {several(noun)}"
    possible = f"{count} possible {several(noun)}" if lead else candidates
    *early, last = narrowing.stages
    onward = [number for number in lead if number in last.remarks]
    rest = [number for number in last.remarks if number not in lead]
    onward += roles.graph.in_working_order(rest, [*lead, *(n for s in early for n in s.remarks)])
    if early:
        first, *later = early
        narrowed = f"{agreeing(first.remarks, 'narrow')} it from {candidates}"
        narrowed += f" to {words.count(first.left)}"
        narrowed += "".join(f", {remarks(s.remarks)} to {words.count(s.left)}" for s in later)
        if len(onward) <= _MOST_NUMBERS:
            leave = "leave" if onward[1:] else "leaves"
            return f"{narrowed}, and {remarks(onward)} then {leave} only {one}"
        opening = f"{narrowed}; suppose each of those"
    elif len(onward) <= _MOST_NUMBERS:
        who = remarks(onward) if onward[1:] else "the remark"
        return words.vary(
            "trial",
            f"test its {possible} against {who}, and only {one} passes",
            f"try each of its {possible}, and only {one} can satisfy {who}",
        )
    else:
        opening = f"suppose each of its {possible}"
    return (
        f"{opening} and carry it through the rest, beginning with "
        f"{remarks(onward[:_OPENING_NUMBERS])}, and only {one} avoids a clash"
    )
