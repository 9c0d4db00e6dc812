"""How many lines a file's grid has, and whether each column can fill them."""

from collections import Counter
from collections.abc import Sequence

from workbench.files.source import Entry, quoted
from workbench.puzzle import Column, limits
from workbench.text import counted

FEWEST_SEATS = 3


def grid_size(columns: Sequence[tuple[Entry, Column]], lines: Entry | None) -> int:
    """What `lines` gives, or else most columns; 0 if nothing does. Reports those that differ."""
    lengths = Counter(column.length for _, column in columns if column.length)
    size = max(lengths, key=lambda length: (lengths[length], length), default=0)
    model = next((quoted(c.name) for _, c in columns if c.length == size), "")
    if lines and (given := lines.whole(2, limits.LINES)):
        size, model = given, "[row] lines"
    for entry, column in columns if size else ():
        name = quoted(column.name)
        least, most = (sum(each) for each in zip(*column.uses or [(0, 0)], strict=True))
        if column.length not in (None, size):
            fills = f"fills {counted(column.length or 0, 'line')}"
            has = fills if column.uses else f"has {counted(len(column.values), 'value')}"
            entry.refuse(
                f"column {name} {has} but {model} has {size}; "
                "every column needs one value for each line"
            )
        elif column.uses and most < size:
            entry.refuse(
                f"the uses of column {name} fill at most {most} of the {size} lines; "
                "add values, or raise the second number of uses"
            )
        elif least > size:
            entry.refuse(
                f"the uses of column {name} need at least {least} lines, and there are {size}; "
                "remove values, or lower the first number of uses"
            )
    return size


def is_circle_of(shape: Entry, size: int) -> bool:
    """Whether a row's `shape` is a circle."""
    spelt = shape.text().strip().casefold()
    if spelt not in ("straight", "circle"):
        shape.refuse('shape is "circle", or "straight" as it is when left out')
    elif spelt == "circle" and size < FEWEST_SEATS:
        shape.refuse(f"a circle needs at least {FEWEST_SEATS} seats; add one, or remove shape")
    return spelt == "circle"
