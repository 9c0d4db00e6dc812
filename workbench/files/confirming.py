"""Writing an author's answers into a puzzle file, so that it says all that its proof rests on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, product
from typing import Literal

from workbench.english import read_surely
from workbench.english.round_trip import equivalent
from workbench.english.write import Writer
from workbench.errors import Unreadable
from workbench.files import editing
from workbench.files.puzzle_file import read_puzzle
from workbench.files.reading import Reading
from workbench.files.remarks import Refused, Written
from workbench.files.source import quoted
from workbench.files.writing import write_as_read
from workbench.puzzle import Declaration, Grid, Guess, Meaning, Puzzle, Remark, write_means
from workbench.puzzle.formula import (
    TRUE,
    Compare,
    Const,
    Num,
    Pos,
    Unknown,
    any_of,
    conjuncts,
    evaluate,
    numbers,
    unknowns,
)
from workbench.puzzle.quotation import Quotation
from workbench.puzzle.scale import Number

_MOST_PAIRS = 15  # more sentences than this are harder to read than a `means`

Choice = Literal["yes", "opposite"]


@dataclass
class Answers:
    guesses: dict[Guess, Choice] = field(default_factory=dict)
    remarks: dict[int, Written] = field(default_factory=dict)  # said anew, by number

    @classmethod
    def by_text(cls, reading: Reading, choices: Mapping[str, Choice]) -> "Answers":
        """For a front end that knows each guess only by its question."""
        for text, choice in choices.items():
            asked = [guess for guess in reading.guesses if guess.text == text]
            if not asked:
                raise Unreadable(f"the puzzle has no guess {quoted(text)}; copy its text whole")
            if choice == "opposite" and not all(guess.opposite for guess in asked):
                raise Unreadable(f"{quoted(text)} has no opposite; say the remark plainly")
        return cls({g: choices[g.text] for g in reading.guesses if g.text in choices})


def answered(reading: Reading, answers: Answers) -> Reading:
    """The reading of the file once it holds the answers. That may bring new guesses.

    A remark whose guesses were all taken is then read, with the meaning that it had. One that the
    new keys do not account for, or that they disturb, is given `plain` or `means`.
    """
    taken, text = answers.guesses, reading.text
    for number in answers.remarks:
        if isinstance(mended := reading.remarks[number - 1], Refused):
            text = editing.unmarked(text, mended)
    text = editing.restated(text, answers.remarks)
    text = editing.settled(text, [guess.text for guess in taken if guess.is_listed])
    said = [guess.yes if choice == "yes" else guess.opposite for guess, choice in taken.items()]
    after = _declaring(text, said, reading.frame.id)
    if any(map(reframes, said)):
        return after
    unsettled = {n for g in reading.guesses if taken.get(g) != "yes" for n in g.remarks}
    pinned = {
        number: stating(was.text, was.meaning, after.frame.grid, was.quoted)._replace(
            rules=was.rules, quoted=True if was.quoted and after.frame.lies is not None else None
        )
        for number, was in enumerate(reading.remarks, 1)
        if isinstance(was, Remark) and not was.stated
        if number not in unsettled and number not in answers.remarks
        if not _stands(after, number, was.meaning)
    }
    return read_puzzle(editing.restated(after.text, pinned), after.frame.id) if pinned else after


def reframes(declarations: Sequence[Declaration]) -> bool:
    """Whether they are meant to change what remarks mean, so that all have to be read afresh."""
    return any(each.key in ("shape", "lies", "traits") for each in declarations)


def women(grid: Grid, column: int, values: Collection[int]) -> Guess:
    """The answer that these are the women, and the column's other values the men."""
    every = list(enumerate(grid.columns[column].values))
    sexes = {"woman": True, "man": False}
    traits = {t: tuple(v for at, v in every if (at in values) == sex) for t, sex in sexes.items()}
    return Guess("", yes=tuple(Declaration(column, "traits", t) for t in traits.items() if t[1]))


def assumed(reading: Reading) -> Reading:
    """The reading with every guess taken, and every guess that those bring."""
    taken: set[Guess] = set()
    while not taken.issuperset(reading.guesses):
        taken.update(reading.guesses)
        reading = answered(reading, Answers(dict.fromkeys(reading.guesses, "yes")))
    return reading


def confirmed(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its guesses written in, as `confirm --yes` would leave it."""
    frame = replace(puzzle, remarks=(), assumed=False)
    return assumed(Reading(frame, puzzle.remarks, (), write_as_read(puzzle))).puzzle()


def laid_out(reading: Reading) -> str:
    """The file written afresh, for one with no layout of the author's to keep."""
    return reading.text if reading.faults else write_as_read(reading.puzzle())


def stating(text: str, meaning: Meaning, grid: Grid, quoted: Quotation | None = None) -> Written:
    """The remark with its meaning in plain sentences, or as `means` if none reads back."""
    if meaning == TRUE:
        return Written(text, plain=())
    writer = Writer(grid)
    speaker, said = quoted or (None, meaning)
    if isinstance(speaker, Pos | Const) and (statement := writer.quoted(speaker, said)):
        return Written(text, plain=(statement.text,))
    sentences = _sentences(meaning, writer)
    return (
        Written(text, plain=sentences) if sentences else Written(text, write_means(meaning, grid))
    )


def _sentences(meaning: Meaning, writer: Writer) -> tuple[str, ...]:
    """One sentence, or else some for each of its parts; none if a part has none."""
    if written := writer.remark(meaning):
        return (written.text,)
    parts = conjuncts(meaning)
    if not parts[1:] and len(parts := tuple(_ruled_out(meaning, writer.grid))) > _MOST_PAIRS:
        return ()
    said = [_sentences(part, writer) for part in parts]
    return tuple(chain(*said)) if all(said) else ()


def _ruled_out(meaning: Meaning, grid: Grid) -> Iterator[Meaning]:
    """A comparison of two `num`s, as the pairs of values that it forbids. This needs no scale."""
    atoms = list(unknowns(meaning))
    nums = [atom for atom in atoms if isinstance(atom, Num) and grid.is_one_to_one(atom.column)]
    if len(atoms) == len(nums) == 2:
        for pair in product(*(enumerate(numbers(num, grid)) for num in nums)):
            worths: dict[Unknown, Number] = {n: w for n, (_, w) in zip(nums, pair, strict=True)}
            if not evaluate(meaning, worths.__getitem__):
                held = zip(nums, pair, strict=True)
                yield any_of(*(Compare("!=", n.line, Pos(n.column, at)) for n, (at, _) in held))


def _declaring(text: str, said: Sequence[Sequence[Declaration]], stem: str) -> Reading:
    """An answer that clashes with an earlier one is left out, and its remarks get `plain`."""
    with suppress(Unreadable):
        return read_puzzle(editing.declared(text, [each for one in said for each in one]), stem)
    reading = read_puzzle(text, stem)
    for declarations in said:
        with suppress(Unreadable):
            reading = read_puzzle(editing.declared(reading.text, declarations), stem)
    return reading


def _stands(reading: Reading, number: int, meaning: Meaning) -> bool:
    """Whether the remark's words are read, and mean this. Its scale may still be in question."""
    remark, grid = reading.remarks[number - 1], reading.frame.grid
    if not isinstance(remark, Remark) or not equivalent(remark.meaning, meaning, grid):
        return False
    guessed = any(number in guess.remarks for guess in reading.guesses)
    sentences = (remark.text,) if remark.plain is None else remark.plain
    return not guessed or all(read_surely(grid, sentence) for sentence in sentences)
