"""Trying out each phrase of a user's theme on the reader, before any puzzle rests on it."""

from collections.abc import Iterator, Sequence

from workbench.author.themes.theme import Theme
from workbench.english import Reader
from workbench.english.writer import Writer, equivalent
from workbench.english.writer.plain import column_order
from workbench.english.writer.sentences import Sentences
from workbench.english.writer.voice import Voice
from workbench.errors import Unreadable
from workbench.puzzle import Column, Grid, Meaning, Remark, write_means
from workbench.puzzle.meaning import Abs, Arith, Compare, Const, Num, Or, Pos

_MOST_TURNS = 8


class _InTurn(Sentences):
    """Takes a given one of each list of phrases, and the flourishes on odd turns."""

    def __init__(self, voice: Voice, turn: int) -> None:
        super().__init__(voice)
        self.turn = turn

    def pick(self, phrases: Sequence[str]) -> str:
        return phrases[self.turn // 2 % len(phrases)]

    def chance(self, share: float) -> bool:
        return self.turn % 2 == 1


def rehearse(theme: Theme, lines: int, columns: int) -> None:
    """Raise Unreadable, quoting a sentence, for each part of the theme that does not read back.

    What cannot be said in the plainest words either is no fault of the theme, and is left unsaid.
    """
    stocks = theme.stocks[:columns]
    voice = theme.voice(
        tuple(Column.of(s.name, s.values[:lines], lower=s.lower, higher=s.higher) for s in stocks)
    )
    grid = voice.grid
    reader, plainly = Reader(grid, (), theme.setting), Writer(grid, (), theme.setting)
    faults: dict[str, str] = {}
    for meaning in _probes(voice):
        said = (_InTurn(voice, turn).remark(meaning) for turn in range(_MOST_TURNS))
        for remark in dict.fromkeys(said):
            own = remark != Sentences(plainly.voice).remark(meaning)
            if own and (fault := _fault(reader, remark, grid)) and plainly.remark(meaning):
                faults.setdefault(fault, f'the theme {theme.name} writes "{remark.text}", {fault}')
    if faults:
        raise Unreadable(*list(faults.values())[:5])


def _fault(reader: Reader, remark: Remark, grid: Grid) -> str:
    try:
        read = reader.read(remark.text).meaning
    except Unreadable as refusal:
        return f"which cannot be read: {str(refusal).partition(', or give `means`')[0]}"
    if equivalent(read, remark.meaning, grid):
        return ""
    return f"which reads as {write_means(read, grid)}, not {write_means(remark.meaning, grid)}"


def _probes(voice: Voice) -> Iterator[Meaning]:
    """Meanings that between them call on every phrase that the theme gives."""
    grid = voice.grid
    for c, column in enumerate(grid.columns):
        a, b = Pos(int(c == 0), 1), Pos(int(c == 0), 2)
        for value in (Pos(c, 0), Pos(c, grid.size - 1)):
            yield Compare("==", a, value)
            yield Compare("!=", a, value)
            yield Or((Compare("==", a, value), Compare("==", a, Pos(c, 1))))
        if voice.columns[c].order not in (None, column_order(grid, column)):
            step = max(column.scale.numbers[:2]) - min(column.scale.numbers[:2])
            yield from _comparisons(Num(c, a), Num(c, b), Const(step))
    if grid.row:
        a, b = Pos(0, 1), Pos(1, 1)
        yield from _comparisons(a, b, Const(2))
        yield from (Compare("==", a, Const(line)) for line in (1, grid.size))
        yield Compare("==", Abs(Arith("-", a, b)), Const(1))
        yield Or((Compare("==", a, Const(1)), Compare("==", a, Const(grid.size))))


def _comparisons(a: Pos | Num, b: Pos | Num, gap: Const) -> Iterator[Meaning]:
    yield from (Compare("<", a, b), Compare(">", a, b))
    yield from (Compare("==", Arith("+", a, gap), b), Compare("==", a, Arith("+", b, gap)))
