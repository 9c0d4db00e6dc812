"""Score the English reader on new stories: python benchmarks/stories.py [THEMES]

A theme is what a puzzle magazine makes its puzzles from: a setting, four columns with the ordered
one first, and phrases for each column. Clues are put together from those phrases in the magazines'
set forms, each beside its meaning, and pasted as a puzzle. `stories.jsonl` has one theme a line.

A puzzle is whole if every clue is read as meant, which a SAT solver decides.
"""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import click

from workbench.english.claims import same
from workbench.files.pasted import read_draft
from workbench.puzzle import Grid, Meaning, Remark
from workbench.puzzle.formula import Pos, all_of, any_of, negate, one_of
from workbench.solve import Search
from workbench.text import NUMBER_WORDS, capitalised, listed

THEMES = Path(__file__).with_name("stories.jsonl")
SIZES = [(4, 3, 5), (4, 3, 5), (4, 4, 8), (4, 4, 8), (5, 3, 7), (5, 4, 10)]  # lines, columns, clues

Theme = dict[str, Any]


class Clue(NamedTuple):
    text: str
    meaning: Meaning


def apart(*values: Pos) -> Meaning:
    return all_of(*(negate(same(a, b)) for a, b in combinations(values, 2)))


class Setter:
    """Makes the clues of one puzzle. They need not agree with each other."""

    def __init__(self, theme: Theme, size: int, width: int, chance: Random) -> None:
        first, *others = theme["columns"]
        self.columns = [first, *chance.sample(others, width - 1)]
        self.theme, self.size, self.chance = theme, size, chance
        self.be = theme.get("be", "is")

    def pasted(self, clues: list[Clue]) -> str:
        lists = (f"{c['name']} : {', '.join(c['values'][: self.size])}." for c in self.columns)
        texts = (f"{n}. {capitalised(c.text).removesuffix('.')}." for n, c in enumerate(clues, 1))
        return "\n".join([self.theme["setting"], "", *lists, "", "Clues:", *texts])

    def clue(self) -> Clue:
        forms = {self.tie: 24, self.comparison: 40, self.either: 14, self.neither: 5}
        forms |= {self.one_and_the_other: 11, self.different: 6}
        return self.chance.choices(list(forms), list(forms.values()))[0]()

    def pick(self, count: int, besides: tuple[int, ...] = ()) -> list[Pos]:
        columns = [c for c in range(len(self.columns)) if c not in besides]
        return self.chance.sample([Pos(c, v) for c in columns for v in range(self.size)], count)

    def phrase(self, value: Pos, form: str = "the") -> str:
        column = self.columns[value.column]
        spelt = column.get("said", column["values"])[value.value]
        return str(self.chance.choice(column[form]).replace("{}", spelt))

    def predicate(self, value: Pos) -> str:
        plain = self.chance.random() < 0.75
        return self.phrase(value, "is") if plain else f"{self.be} {self.phrase(value)}"

    def tie(self) -> Clue:
        [a] = self.pick(1)
        [b] = self.pick(1, (a.column,))
        if self.chance.random() < 0.6:
            return Clue(f"{self.phrase(a)} {self.phrase(b, 'is')}", same(a, b))
        return Clue(f"{self.phrase(a)} {self.phrase(b, 'isnt')}", apart(a, b))

    def comparison(self) -> Clue:
        (a, b), way = self.pick(2, (0,)), self.chance.choice(["less", "more"])
        steps, ordered = self.chance.choice([0, 0, 1, 1, 2, 2, 3]), self.columns[0]
        words = self.chance.choice(ordered[way if steps else f"somewhat_{way}"])
        words = words.replace("{n}", ordered["amounts"][steps - 1]).replace("{}", self.phrase(b))
        low, high = (a, b) if way == "less" else (b, a)
        pairs = [(i, j) for i, j in combinations(range(self.size), 2) if steps in (0, j - i)]
        ways = (all_of(same(low, Pos(0, i)), same(high, Pos(0, j))) for i, j in pairs)
        return Clue(f"{self.phrase(a)} {words}", any_of(*ways))

    def either(self) -> Clue:
        [a] = self.pick(1)
        b, c = self.pick(2, (a.column,))
        text = f"{self.phrase(a)} {self.be} either {self.phrase(b)} or {self.phrase(c)}"
        return Clue(text, one_of(same(a, b), same(a, c)))

    def neither(self) -> Clue:
        [c] = self.pick(1)
        a, b = self.pick(2, (c.column,))
        text = f"neither {self.phrase(a)} nor {self.phrase(b)} {self.predicate(c)}"
        return Clue(text, apart(a, b, c))

    def one_and_the_other(self) -> Clue:
        a, b = self.pick(2)
        c, d = self.pick(2, (a.column, b.column))
        text = f"of {self.phrase(a)} and {self.phrase(b)}, one {self.predicate(c)}"
        ways = any_of(all_of(same(a, c), same(b, d)), all_of(same(a, d), same(b, c)))
        return Clue(f"{text} and the other {self.predicate(d)}", all_of(ways, apart(a, b)))

    def different(self) -> Clue:
        values = self.pick(self.chance.choice([3, self.size]))
        names, are = listed(map(self.phrase, values)), "were" if self.be == "was" else "are"
        count, lines = NUMBER_WORDS[len(values)], self.theme["plural"]
        if len(values) == self.size:
            return Clue(f"the {count} {lines} {are} {names}", apart(*values))
        return Clue(f"{names} {are} {count} different {lines}", apart(*values))


def agree(grid: Grid, one: Meaning, other: Meaning) -> bool:
    with Search(grid) as search:
        cases = (
            [search.add(a), search.add(b, truth=False)] for a, b in [(one, other), (other, one)]
        )
        return not any(map(search.possible, cases))


def puzzles(theme: Theme) -> Iterator[list[tuple[str, str]]]:
    """For each puzzle made from a theme, each clue's verdict and its text."""
    chance = Random(theme["setting"])
    for size, width, count in SIZES:
        setter = Setter(theme, size, width, chance)
        clues = [setter.clue() for _ in range(count)]
        draft = read_draft(setter.pasted(clues))
        grid, readings = draft.frame.grid, [read for _, read in draft.clues]
        if grid.row or len(readings) != count:
            yield [("refused" if draft.faults else "misread", clue.text) for clue in clues]
            continue
        verdicts = (
            ("right" if agree(grid, read.meaning, clue.meaning) else "misread")
            if isinstance(read, Remark)
            else "refused"
            for read, clue in zip(readings, clues, strict=True)
        )
        yield [(verdict, clue.text) for verdict, clue in zip(verdicts, clues, strict=True)]


def themes_in(path: Path) -> list[Theme]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line]


@click.command(help=__doc__)
@click.argument("themes", type=click.Path(exists=True, path_type=Path), default=THEMES)
@click.option("--why", is_flag=True, help="Show the clues that were refused or misread.")
def main(themes: Path, why: bool) -> None:
    made = [puzzle for theme in themes_in(themes) for puzzle in puzzles(theme)]
    clues = [clue for puzzle in made for clue in puzzle]
    for verdict, text in clues if why else ():
        if verdict != "right":
            click.echo(f"{verdict}: {text}")
    whole = sum(all(verdict == "right" for verdict, _ in puzzle) for puzzle in made)
    tally = Counter(verdict for verdict, _ in clues)
    click.echo(f"{len(made):,} puzzles, {whole:,} read whole ({whole / len(made):.1%})")
    click.echo(f"{len(clues):,} clues, {tally['refused']} refused, {tally['misread']} misread")
    raise SystemExit(1 if tally["misread"] else 0)


if __name__ == "__main__":
    main()
