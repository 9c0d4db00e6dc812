"""Playing a recorded run's moves again, to see whether its rolls and ledgers follow from them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import NamedTuple

from workbench.errors import Unreadable
from workbench.ironquill import formats
from workbench.ironquill.adventure import Adventure
from workbench.ironquill.dice import Seeded
from workbench.ironquill.engine import step
from workbench.ironquill.events import Ended, Rolled
from workbench.ironquill.game import starting_state
from workbench.ironquill.moves import Move, legal_moves
from workbench.ironquill.parsing import Refusal, parse
from workbench.ironquill.phrases import phrase
from workbench.ironquill.recording import Excerpt, Kind, marks_in, squeezed
from workbench.ironquill.state import State
from workbench.ironquill.wording import arithmetic

_OPENING = re.compile(
    r"\[Ironquill\](?P<id>[a-z0-9-]+)v(?P<major>[0-9]{1,6})\.[0-9.]+"
    r"\|dice:(?:tape|(?P<code>code)(?:,seed(?P<seed>[\w.-]+))?)"
)


class Difference(NamedTuple):
    kind: Kind
    line: int
    turn: int
    recorded: str | None  # None where the run leaves something out
    expected: str | None  # None where the run has something that cannot have happened


@dataclass(frozen=True)
class Replay:
    """One sitting: from an opening to the next, or to the end of the recording."""

    start: State
    end: State  # as far as the run was true
    moves: int
    difference: Difference | None


def replay(recording: str, find: Callable[[str], Adventure], seed: str | None) -> list[Replay]:
    """Replay each sitting, up to the first difference. `find` gives the adventure with an id."""
    marks = list(marks_in(recording))
    starts = [index for index, mark in enumerate(marks) if mark.kind == "opening"]
    if not starts:
        raise Unreadable(
            "this is not a recorded run: one is all that `workbench play` printed for an "
            "adventure, from its [Ironquill] line on"
        )
    if early := next((m for m in marks[: starts[0]] if m.kind != "save"), None):
        raise Unreadable(f"line {early.line} comes before the run's [Ironquill] line")
    replays = []
    for first, last in pairwise([*starts, len(marks)]):
        opening, *rest = marks[first:last]
        replays.append(_sitting(_start(opening, rest, find, seed), rest, opening.line))
        if replays[-1].difference:
            break
    return replays


def _start(
    opening: Excerpt, rest: Sequence[Excerpt], find: Callable[[str], Adventure], seed: str | None
) -> State:
    found = _OPENING.match(squeezed(opening.text))
    if not found:
        raise Unreadable(f"line {opening.line}: the [Ironquill] line is damaged")
    adventure = find(found["id"])
    edition = adventure.edition
    if (edition.game, edition.major) != (found["id"], int(found["major"])):
        raise Unreadable(
            f"the run is of {found['id']} version {found['major']}, "
            f"and the adventure is {edition.game} version {edition.major}"
        )
    if seed is not None and not found["code"]:
        raise Unreadable("the run used the tape; leave out --dice")
    if found["code"] and not (seed := seed or found["seed"]):
        raise Unreadable("the run used seeded dice and does not show the seed; give --dice SEED")
    saves = [m for m in takewhile(lambda mark: mark.kind != "ledger", rest) if m.kind == "save"]
    state = starting_state(adventure, saves[0].text if saves else None, seed)
    if isinstance(state.dice, Seeded) and not found["code"]:
        raise Unreadable(f"line {saves[0].line}: the save has seeded dice, and the run the tape")
    return state


def _sitting(start: State, marks: Sequence[Excerpt], line: int) -> Replay:
    state, turn, moves = start, start.turn, 0
    due: list[tuple[Kind, str | None]] = [("ledger", formats.ledger(state))]

    def differs(kind: Kind, recorded: Excerpt | None, expected: str | None) -> Replay:
        text = recorded and " ".join(recorded.text.split())
        return Replay(start, state, moves, Difference(kind, line, turn, text, expected))

    for mark in (mark for mark in marks if mark.kind != "save"):
        line = mark.line
        if due and due[0][0] == mark.kind:
            expected = due.pop(0)[1]
        elif due and (due[0][0] != "ledger" or mark.kind == "move"):
            break  # the reply has left something out
        elif mark.kind == "move":
            turn = state.turn
            if not (move := _move(state, mark)):
                return differs("move", mark, None)
            expected = f"[turn {turn}] {phrase(state, move)}"
            state, due = _play(state, move)
            moves += 1
        else:  # a free reply may repeat what stands, and rolls nothing
            standing = {"ledger": formats.ledger(state), "result": formats.result(state)}
            expected = standing.get(mark.kind)
        if expected is None or not mark.says(expected):
            return differs(mark.kind, mark, expected)
    if due:
        return differs(due[0][0], None, due[0][1])
    return Replay(start, state, moves, None)


def _move(state: State, mark: Excerpt) -> Move | None:
    words = mark.text.partition("]")[2]
    for move in legal_moves(state):
        if squeezed(phrase(state, move)) == squeezed(words):
            return move
    named = parse(state, words)  # a party that is not on the list
    return None if state.party or isinstance(named, Refusal) else named


def _play(state: State, move: Move) -> tuple[State, list[tuple[Kind, str | None]]]:
    """The next state, and the lines that its reply must hold."""
    state, events = step(state, move)
    due: list[tuple[Kind, str | None]] = []
    for event in events:
        if isinstance(event, Rolled):
            due.append(("roll", arithmetic(state, event)))
        elif isinstance(event, Ended):
            due.append(("result", formats.result(state)))
    return state, [*due, ("ledger", formats.ledger(state))]
