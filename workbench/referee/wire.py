"""A tower's LEDGER, SAVE and RESULT, and loading a save."""

import re
from dataclasses import replace

from workbench.cartridge import Edition, ledger_line, read_save, result_line, save_block
from workbench.errors import Unreadable
from workbench.puzzle import Cell, Grid
from workbench.referee.rules import Rules
from workbench.referee.state import GRADES, SMUDGES, Grade, State, cell_count

FIELDS = ("game", "m", "rules", "turn", "ink", "smudge", "hints", "live", "board", "sha")
_COUNT = "([0-9]{1,9})"


def ledger(state: State, grid: Grid, edition: Edition) -> str:
    counts = f"t:{state.turn} {_counts(state, grid)} hint:{_hints(state)}"
    return ledger_line(counts, _board(state, grid), f"v{edition.version}")


def save(state: State, grid: Grid, edition: Edition) -> str:
    return save_block(
        edition.heading,
        f"turn:{state.turn} {_counts(state, grid)} hints:{_hints(state)} live:{state.live.word}",
        f"board:{_board(state, grid)}",
    )


def result(state: State, edition: Edition) -> str | None:
    return state.ending and result_line(edition, state.ending, state.turn, state.score)


def _counts(state: State, grid: Grid) -> str:
    return f"ink:{len(state.ink)}/{cell_count(grid)} smudge:{state.smudges}/{SMUDGES}"


def _hints(state: State) -> str:
    return "/".join(map(str, state.hints))


def _board(state: State, grid: Grid) -> str:
    def codes(line: int, column: int) -> str:
        star = "*" * ((line, column) in state.filled)
        standing = state.standing(grid, line, column)
        return star + "".join(grid.columns[column].codes[cell.value] for cell in standing) or "-"

    return " ".join(f"{n}:{'/'.join(codes(n, c) for c in grid.sought)}" for n in grid.lines)


def load(text: str, rules: Rules, edition: Edition) -> State:
    """The state in the one SAVE block of a text. A faulty save is refused whole, never mended."""
    grid, found = rules.grid, read_save(text, FIELDS)
    fields = dict(found)
    if "game" in fields:  # another game's save lacks our fields, and this says why
        edition.check(fields)
    names = [name for name, _ in found]
    for name in FIELDS:
        if names.count(name) != 1:
            raise Unreadable(f"the save should have one {name}: field, and has {names.count(name)}")

    def field(name: str, pattern: str, shape: str) -> tuple[str, ...]:
        if match := re.fullmatch(pattern, fields[name]):
            return match.groups()
        raise Unreadable(f"the save has {name}:{fields[name][:40]} where {name}:{shape} should be")

    total = cell_count(grid)
    (turn,) = field("turn", _COUNT, "N")
    (inked,) = field("ink", f"{_COUNT}/{total}", f"N/{total}")
    (smudges,) = field("smudge", f"{_COUNT}/{SMUDGES}", f"N/{SMUDGES}")
    hints = field("hints", "/".join([_COUNT] * len(GRADES)), "N/N/N")
    grades = "|".join(grade.word for grade in Grade)
    (live,) = field("live", f"({grades})", grades)
    field("sha", "none", "none")
    state = replace(
        _read_board(fields["board"], grid),
        turn=int(turn),
        smudges=int(smudges),
        hints=tuple(map(int, hints)),
        live=Grade[live.upper()],
    )
    if int(inked) != len(state.ink):
        raise Unreadable(f"the save has ink:{inked}, and {len(state.ink)} stars on its board")
    _check(state, rules)
    return state


def board_lines(board: str) -> list[tuple[str, str, str]]:
    """For each line of a save's board: its number, the colon, and its places."""
    # A terminal may have wrapped the board anywhere, so only a space before a number divides it.
    return [line.replace(" ", "").partition(":") for line in re.split(" (?=[0-9]+ ?:)", board)]


def _read_board(board: str, grid: Grid) -> State:
    lines = board_lines(board)
    if [number + colon for number, colon, _ in lines] != [f"{line}:" for line in grid.lines]:
        raise Unreadable(f"the save's board should have lines 1 to {grid.size}, in order")
    ink: set[Cell] = set()
    standing: set[Cell] = set()
    for line, (_, _, places) in enumerate(lines, 1):
        if places.count("/") + 1 != len(grid.sought):
            raise Unreadable(f"line {line} of the save's board has the wrong number of columns")
        for column, place in zip(grid.sought, places.split("/"), strict=True):
            cells = _read_place(place, grid, line, column)
            (ink if place.startswith("*") else standing).update(cells)
    inked = State(ink=frozenset(ink))
    overspent = any(inked.spare(grid, cell.column, cell.value) < 0 for cell in ink)
    if overspent or any(inked.decided(grid, cell) for cell in standing):
        raise Unreadable("the save's board has a code standing that its own ink rules out")
    open_ = (cell for n in grid.lines for c in grid.sought for cell in inked.standing(grid, n, c))
    return replace(inked, struck=frozenset(open_) - ink - standing)


def _read_place(place: str, grid: Grid, line: int, column: int) -> list[Cell]:
    legal = grid.columns[column].codes
    codes = "" if place == "-" else place.removeprefix("*")
    if len(set(codes) & set(legal)) < len(codes) or (place.startswith("*") and len(codes) != 1):
        raise Unreadable(
            f'line {line} of the save\'s board has "{place[:40]}" for {grid.columns[column].name}; '
            f"it should be some of {legal}, or a star and one of them"
        )
    return [Cell(line, column, legal.index(code)) for code in codes]


def _check(state: State, rules: Rules) -> None:
    if state.turn < 1 or (state.turn == 1 and state != State()):
        raise Unreadable(f"the save has turn:{state.turn}, too early for the rest of it")
    if len(state.ink) == cell_count(rules.grid) or state.smudges >= SMUDGES:
        raise Unreadable("the save is of a game that has ended")
    if state.live and not state.hints[GRADES.index(state.live)]:
        raise Unreadable(f"the save has live:{state.live.word}, and no such hint on its bill")
    if any(state.hints) and sum(state.hints) > rules.live_step(state) + bool(state.live):
        raise Unreadable("the save has more hints than the steps that it has reached")
    # Last, and without naming a cell, so that a refusal tells as little as it can.
    if not state.ink <= rules.answer:
        raise Unreadable("the save's ink is not from this puzzle")
