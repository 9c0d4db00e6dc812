"""Random games, each move given both as words for the referee and as gestures on the page.

A gesture is a selector to click, or a selector and the value to put in it.
"""

from workbench.referee import Tower

# Real input costs tens of milliseconds a gesture. This works the same controls from inside.
IN_PAGE = """(turns) => turns.map((gestures) => {
  for (const [selector, value] of gestures) {
    const control = document.querySelector(selector);
    if (!control.checkVisibility()) throw new Error(`${selector} is hidden`);
    if (value === undefined) control.click();
    else control.value = value;
  }
  const read = (id) => document.getElementById(id).textContent;
  return {ledger: read("ledger"), result: read("result") || null, fault: read("load-fault")};
})"""


PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
GIVE_UP = [["#give-up"], ["#confirm-yes"]]
FIRST = '[data-cell="0 0 0"]'


def square(grid, cell):
    return f'[data-cell="{cell.line - 1} {cell.column - grid.sought.start} {cell.value}"]'


def by_hand(page, gestures):
    for selector, *value in gestures:
        if value:
            page.select_option(selector, value[0])
        else:
            page.click(selector)


def ink(grid, cell):
    return [["#tool-ink"], [square(grid, cell)], ["#confirm-yes"]]


def toggle(grid, cell):
    return [["#tool-cross"], [square(grid, cell)]]


def call(grid, cells):
    choices = [
        [
            f"fieldset:nth-child({line}) label:nth-child({column - grid.sought.start + 1}) select",
            str(value),
        ]
        for line, column, value in cells
    ]
    return [["#open-call"], *choices, ["#call-yes"]]


def loading(save):
    return [["#open-load"], ["#load-text", save], ["#load-yes"]]


def random_game(reveal, rng, longest=60):
    """Yields the gestures of each move, with the referee as it stands after that move."""
    referee = Tower.sealed(reveal)
    care = rng.choice([0.3, 0.85, 1])
    for _ in range(longest):
        words, gestures = _move(reveal, referee.ledger, rng, care)
        referee.move(words)
        yield gestures, referee
        if referee.over:
            return
    referee.move("I give up")
    yield [["#give-up"], ["#confirm-yes"]], referee


def _move(reveal, ledger, rng, care):
    grid = reveal.puzzle.grid
    answer = grid.cells(reveal.answer)
    stray = rng.choice(answer)
    stray = stray._replace(value=rng.randrange(len(grid.columns[stray.column].values)))
    kind = rng.choices(["toggle", "enter", "hint", "call"], [10, 10, 4, 1])[0]
    if kind == "hint":
        grade = rng.choice(["point", "pair", "reading"])
        return f"hint {grade}", [["#open-hints"], [f"#hint-{grade}"], ["#hints [data-close]"]]
    board = _board(grid, ledger)
    if kind == "call":
        cells = [stray if cell[:2] == stray[:2] else cell for cell in answer]
        if rng.random() > care:
            cells = [c._replace(value=0) if rng.random() < 0.3 else c for c in cells]
        # The form does not let an inked cell be changed.
        free = [cell for cell in cells if "*" not in board[cell[:2]]]
        cells = sorted(free + [cell for cell in answer if "*" in board[cell[:2]]])
        lines = (
            f"{n} " + " ".join(_spelt(grid, cell) for cell in cells if cell.line == n)
            for n in grid.lines
        )
        return f"call the ring: {'; '.join(lines)}", call(grid, free)
    if kind == "toggle":
        said = f"{grid.noun} {stray.line}"
        if grid.columns[stray.column].codes[stray.value] in board[stray[:2]]:
            return f"{said} isn't {_spelt(grid, stray)}", toggle(grid, stray)
        return f"unstrike {said} {_spelt(grid, stray)}", toggle(grid, stray)
    # Following the ladder, mostly, is what moves the live step on.
    ladder = (cell for step in reveal.ladder.steps for cell in step.cells)
    due = next(cell for cell in ladder if "*" not in board[cell[:2]])
    cell = rng.choice([due, due, rng.choice(answer)]) if rng.random() < care else stray
    gestures = ink(grid, cell)
    if _decided(grid, board, cell):  # the page says so, and asks nothing
        gestures.remove(["#confirm-yes"])
    return f"{grid.noun} {cell.line} is {_spelt(grid, cell)}", gestures


def _spelt(grid, cell):
    column = grid.columns[cell.column]
    return f"{column.name} {column.values[cell.value]}"


def _board(grid, ledger):
    lines = (line.partition(":")[2].split("/") for line in ledger.split(" | ")[1].split())
    return {
        (line, column): place
        for line, places in enumerate(lines, 1)
        for column, place in zip(grid.sought, places, strict=True)
    }


def _decided(grid, board, cell):
    column = grid.columns[cell.column]
    used = sum(board[n, cell.column] == "*" + column.codes[cell.value] for n in grid.lines)
    return "*" in board[cell[:2]] or used == (column.uses[cell.value].most if column.uses else 1)
