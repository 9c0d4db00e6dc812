"""Telling a player where to look, and how the candidates there come down to one."""

from collections.abc import Sequence

from workbench.deduce.ladder.board import value_of
from workbench.deduce.ladder.roles import Roles
from workbench.deduce.ladder.stages import Stage, stages
from workbench.deduce.ladder.voice import agreeing, remarks
from workbench.deduce.ladder.web import Web
from workbench.puzzle import Cell
from workbench.text import plural

_MOST_NUMBERS = 5
_OPENING_NUMBERS = 3


def narrowing(roles: Roles) -> tuple[Cell, str]:
    """One forced cell, and a clause that gives its value's remarks or its line but never both."""
    web, board, voice = roles.web, roles.board, roles.voice
    pointers = {
        value: speakers[:_MOST_NUMBERS]
        for value, speakers in web.speakers.items()
        if value in web.forced and web.singles_out(speakers[:_MOST_NUMBERS], value)
    }
    if pointers:
        pivot = max(pointers, key=lambda value: len(web.speakers[value]))
        cell, noun, lead = web.forced[pivot], voice.noun, pointers[pivot]
        options = [cell._replace(line=line) for line in board.open_lines(cell.column)]
        verb = voice.vary("pivot", "follow", "concentrate on", "try placing")
        subject = roles.shared(pivot, lead)
    else:
        cell, noun, lead = max(web.cells, key=lambda c: _prominence(web, c)), "candidate", []
        options = [cell._replace(value=value) for value in board.open_values(cell.column)]
        verb = voice.vary("slot", "look at", "consider")
        subject = _slot(roles, cell)
    found = stages(web, [option for option in options if option != cell])
    return cell, f"{verb} {subject}: {_falling(roles, len(options), noun, found, lead)}"


def _prominence(web: Web, cell: Cell) -> tuple[bool, bool, bool]:
    """Best is a number that the remarks weigh, on a line that they speak of."""
    values = (value for number in web.numbers for value in web.values(number))
    anchored = any(web.board.lines.get(value) == cell.line for value in values)
    return anchored, cell.column in web.measured, value_of(cell) in web.speakers


def _slot(roles: Roles, cell: Cell) -> str:
    """The cell, named in a way that does not show where this step has put something."""
    web, board = roles.web, roles.board
    for value in (value for number in web.numbers for value in web.values(number)):
        if value in board.fresh and board.lines[value] == cell.line:
            return f"the {roles.voice.thing(cell.column)} that goes with {roles.settled(value)}"
    return roles.voice.cell(cell.column, cell.line)


def _falling(
    roles: Roles, options: int, noun: str, found: Sequence[Stage], lead: Sequence[int]
) -> str:
    """How so many of `noun` come down to one. The last stage starts from the `lead` remarks."""
    voice, one = roles.voice, roles.voice.one(noun)
    candidates = f"{voice.count(options)} {plural(noun)}"
    possible = (
        candidates if noun == "candidate" else f"{voice.count(options)} possible {plural(noun)}"
    )
    *early, last = found
    onward = [number for number in lead if number in last.remarks]
    rest = [number for number in last.remarks if number not in lead]
    onward += roles.web.in_working_order(rest, [*lead, *(n for s in early for n in s.remarks)])
    if early:
        first, *later = early
        narrowed = f"{agreeing(first.remarks, 'narrow')} it from {candidates}"
        narrowed += f" to {voice.count(first.left)}"
        narrowed += "".join(f", {remarks(s.remarks)} to {voice.count(s.left)}" for s in later)
        if len(onward) <= _MOST_NUMBERS:
            leave = "leave" if onward[1:] else "leaves"
            return f"{narrowed}, and {remarks(onward)} then {leave} only {one}"
        opening = f"{narrowed}; suppose each of those"
    elif len(onward) <= _MOST_NUMBERS:
        who = {1: "the remark", 2: "both remarks"}.get(len(onward), "them all")
        return voice.vary(
            "trial",
            f"of its {possible} only {one} can satisfy {who}",
            f"test its {possible} against {who}, and only {one} passes",
        )
    else:
        opening = f"suppose each of its {possible}"
    return (
        f"{opening} and carry it through the rest, beginning with "
        f"{remarks(onward[:_OPENING_NUMBERS])}, and only {one} avoids a clash"
    )
