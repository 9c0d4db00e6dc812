"""Reads a remark: values become slots, and what remains must match a pattern whole."""

import re
from collections.abc import Iterable

from workbench.errors import Unreadable
from workbench.puzzle import Grid, Remark
from workbench.puzzle.meaning import Arith, Compare, Const, Pos
from workbench.text import fold

_SLOT = r"(?:the )?(?:\w+ cast in )?<(\d+)>(?:'s)?(?: (?!is |was |rings )\w+)?(?: in the ring)?"
_TIE = r"(?:is|has|cast|was cast in|rings for)"


class Reader:
    """Reads the remarks of one puzzle. `texts` and `setting` are context."""

    def __init__(self, grid: Grid, texts: Iterable[str] = (), setting: str = "") -> None:
        self.grid = grid
        self.names: dict[str, Pos | Const] = {}
        for c, column in enumerate(grid.columns):
            self.names |= {fold(value): Pos(c, v) for v, value in enumerate(column.values)}
            for words, pick in ((column.lower, min), (column.higher, max)):
                at = Pos(c, column.scale.numbers.index(pick(column.scale.numbers)))
                self.names |= {word[:-1] + "st": at for word in words}
        if grid.row:
            self.names |= {fold(name): Const(line) for name, line in grid.row.aliases}

    def read(self, text: str) -> Remark:
        """The remark with its meaning. Raises Unreadable."""
        slots: list[Pos | Const] = []

        def slot(match: re.Match[str]) -> str:
            slots.append(self.names[match[0]])
            return f"<{len(slots) - 1}>"

        names = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        rest = re.sub(rf"\b(?:{names})\b", slot, fold(text).rstrip("."))
        if re.fullmatch(f"{_SLOT} {_TIE} {_SLOT}", rest):
            return Remark(text, Compare("==", *slots))
        row = self.grid.row
        found = re.fullmatch(rf"{_SLOT} is (exactly one number )?(\w+) than {_SLOT}", rest)
        if found and row and found[3] in row.lower + row.higher:
            low, high = slots if found[3] in row.lower else slots[::-1]
            if found[2]:
                return Remark(text, Compare("==", Arith("+", low, Const(1)), high))
            return Remark(text, Compare("<", low, high))
        raise Unreadable("no wording fits this remark; give its `means`")
