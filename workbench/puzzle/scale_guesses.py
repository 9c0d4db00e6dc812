"""The questions about scales: one for each compared column whose numbers are not certain."""

from collections.abc import Iterator, Mapping
from datetime import date

from workbench.puzzle.formula import Num, unknowns
from workbench.puzzle.grid import Column, Grid
from workbench.puzzle.guess import Declaration, Guess
from workbench.puzzle.means import decimal
from workbench.puzzle.puzzle import Remark
from workbench.puzzle.scale import Kind, Number, Scale, infer
from workbench.puzzle.units import UNITS
from workbench.text import fold, plural

_COUNTS = ("number", "point", "page", "vote", "goal")  # these only ever count upwards


def scale_guesses(grid: Grid, remarks: Mapping[int, Remark]) -> Iterator[Guess]:
    """`remarks` holds those that were not refused, by their numbers."""
    compared = {number: compared_columns(remark) for number, remark in remarks.items()}
    for c, column in enumerate(grid.columns):
        resting = tuple(number for number, columns in compared.items() if c in columns)
        if resting and not is_certain(column):
            rival = infer(column.values).rival
            text = f'Does "{column.name}" run {numbers_in_words(column, column.scale)}?'
            text += f" (The opposite: {numbers_in_words(column, rival)}.)" if rival else ""
            yes, opposite = _declared(c, column.scale), _declared(c, rival) if rival else ()
            yield Guess(text, resting, c, yes, opposite)


def compared_columns(remark: Remark) -> set[int]:
    """The columns on whose scales a remark's meaning rests."""
    counted = (term.column for term in unknowns(remark.meaning) if isinstance(term, Num))
    return {*remark.compares, *counted}


def is_certain(column: Column) -> bool:
    """Whether the file gives the scale, or its values can mean nothing else."""
    if column.numbered:
        return True
    if column.scale.kind == "place":
        return bool(column.lower or column.higher)
    _, sure, _, found = infer(column.values)
    return sure and found is not None and _change_nothing(found.words, column)


def can_be_compared(column: Column) -> bool:
    """Whether a new remark may compare the column's numbers without raising a question."""
    return column.scale.kind != "place" and is_certain(column)


def _change_nothing(words: tuple[str, ...], column: Column) -> bool:
    """Only a rate, or a known word for what the column counts, may stand beside a figure."""
    if len(words) == 2 and words[0] == "per" and words[1] in UNITS:
        return True
    units = (unit.replace("{}", "").strip() for unit in column.phrases.unit)
    nouns = {fold(noun) for noun in (column.name, *units, *_COUNTS)}
    return all(nouns & {word, plural(word)} or word in map(plural, nouns) for word in words)


def _declared(c: int, scale: Scale) -> tuple[Declaration, ...]:
    numbers = Declaration(c, "numbers", scale.numbers)
    return (numbers,) if scale.kind == "number" else (numbers, Declaration(c, "scale", scale.kind))


def numbers_in_words(column: Column, scale: Scale) -> str:
    ranked = sorted(zip(scale.numbers, column.values, strict=True))
    return " < ".join(f"{value} ({_shown(number, scale.kind)})" for number, value in ranked)


def _shown(number: Number, kind: Kind) -> str:
    if kind == "time":
        days, minutes = divmod(int(number), 24 * 60)
        return f"{minutes // 60:02}:{minutes % 60:02}" + f" on day {days + 1}" * bool(days)
    if kind == "date":
        day = date.fromordinal(int(number))
        return f"{day.day} {day:%b} {day.year}" if day.year >= 1000 else f"day {number}"
    return decimal(number)
