"""Puzzles to publish, and reading the editions back."""

import random
from dataclasses import dataclass, replace
from pathlib import Path

from pypdf import PdfReader

from workbench.deduce.ladder import derive
from workbench.publish import publish
from workbench.puzzle import Column, Grid, Keeper, Puzzle, Question, Remark, Row
from workbench.puzzle.formula import Compare, Const, Has, Pos
from workbench.reveal import Reveal, cut
from workbench.solve import decide

HOSTILE = [
    '</script><script>window.pwned = 1</script><img src=x onerror="window.pwned = 1">',
    "a | b `c` **d** [e](http://example.org/) ![f](g) <b>h</b> &amp; \\",
    "<!-- <font size=99> </para> </textarea></title></style> {{ 7 * 7 }} {% raw %}",
    "## The answer ``` -----END AIGC SAVE----- turn:9 $& ${1}",
]


@dataclass(frozen=True)
class Site:
    reveal: Reveal
    folder: Path

    @property
    def page(self):
        return (self.folder / "play/index.html").as_uri()

    @property
    def sheet(self):
        return PdfReader(self.folder / f"public/{self.reveal.puzzle.id}.pdf")

    @property
    def key(self):
        return PdfReader(self.folder / f"{self.reveal.puzzle.id}-key.pdf")

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")


def seal(puzzle):
    proof = decide(puzzle)
    return cut(proof, derive(proof))


def published(puzzle, folder, **options):
    reveal = seal(puzzle)
    publish(reveal, puzzle, folder, **options)
    return Site(reveal, folder)


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def tower(columns, row=None, seed=0, **fields):
    """A puzzle whose remarks place each value, in words that do not depend on the answer."""
    grid = Grid(tuple(Column.of(name, values) for name, values in columns.items()), row)
    rng, remarks = random.Random(seed), []
    for column in grid.sought:
        for value, line in enumerate(rng.sample(grid.lines, grid.size)[:-1]):
            meaning = Compare("==", Pos(column, value), Const(line))
            remarks.append(Remark(f"This is secret {len(remarks) + 1}.", meaning, stated=True))
    return Puzzle(grid, tuple(remarks), **{"title": "A Tower", **fields})


def sized(lines, columns, row):
    values = {f"k{c}": [f"v{c}x{v}" for v in range(lines)] for c in range(columns)}
    return tower(values, Row("desk") if row else None)


def fair(seed=0):
    """No row, a value in two columns, letters beyond Latin-1, and both magazine rules."""
    columns = {
        "buyer": ["Dvořák", "Ελένη", "Наташа", "Zoë"],
        "lot": ["clock", "samovar", "globe", "Tartu"],
        "price": ["$250", "$400", "$550", "$700"],
        "town": ["Brno", "Łódź", "Győr", "Tartu"],
    }
    puzzle = tower(columns, seed=seed, id="fair", module="market", version="2.1.0")
    first = replace(puzzle.remarks[0], rules=("either", "apart"))
    return replace(puzzle, remarks=(first, *puzzle.remarks[1:]))


def library():
    """Long labels that begin alike, apostrophes and Japanese, on a staircase that has to scroll."""
    volumes = ["Birds", "Ferns", "Moths", "Stones"]
    columns = {
        "borrower": ["O’Neill", "D’Arcy", "Mary-Anne Featherstonehaugh", "Li"],
        "book that was taken out on loan": [f"The Natural History of {it}" for it in volumes],
        "branch": ["東京", "さいたま", "St John’s Wood", "King’s Cross"],
        "day on which it fell due again": ["Monday", "Tuesday", "Thursday", "Friday"],
        "fine": ["10p", "20p", "30p", "40p"],
    }
    return tower(columns)


def raffle():
    """No row, as many values as a column may have, and most of them unused."""
    name = Column.of("name", ["Ida", "Jon", "Kit"])
    ticket = Column.of("ticket", [str(n) for n in range(101, 136)], uses=[(0, 1)] * 35)
    prize = Column.of("prize", ["cake", "jam"], uses=[(1, 2)] * 2)
    grid = Grid((name, ticket, prize))
    held = enumerate([(34, 1), (0, 0), (11, 1)], 1)
    said = (Has(c, (v,), Const(line)) for line, values in held for c, v in enumerate(values, 1))
    remarks = tuple(Remark(f"This is secret {n}.", it, stated=True) for n, it in enumerate(said, 1))
    question = Question.of("Who won the cake?", grid, 0, lambda line: Has(2, (0,), line))
    return Puzzle(grid, remarks, id="raffle", title="The Raffle", questions=(question,))


def hostile():
    """Markup in every place where an author can write."""
    puzzle = tower(
        {HOSTILE[2]: HOSTILE, HOSTILE[0]: HOSTILE[::-1]},
        Row(HOSTILE[1], (HOSTILE[0],), (HOSTILE[2],), ((HOSTILE[3], 1),)),
        title=HOSTILE[0] + HOSTILE[2],
        setting="\n".join([*HOSTILE, "\x1b[2J\x1b]0;title\x07\u202e"]),
        keeper=Keeper(HOSTILE[0], "\n".join(HOSTILE), *HOSTILE[:3]),
    )
    remarks = (replace(it, text=HOSTILE[n % 4]) for n, it in enumerate(puzzle.remarks))
    return replace(puzzle, remarks=tuple(remarks))
