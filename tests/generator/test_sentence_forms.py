"""Themes with sentences of their own, in other languages."""

from itertools import product
from random import Random

import pytest

from tests.generator.test_themes import new
from tests.support import brute_force, records
from workbench.author.generator import generate
from workbench.author.generator.facts import DRAW, NEED_A_ROW, Facts
from workbench.author.themes import load_theme
from workbench.files import parse_puzzle, write_puzzle
from workbench.puzzle import clues
from workbench.puzzle.formula import Pos

SHIPPED = {"recreo": "es", "voisins": "fr", "zeltlager": "de"}
DUTCH = """language = "nl"
[sentences]
same = "{a} {b.says}."
not-same = "{a} {b.says} niet."
[columns]
naam = { values = ["Ida", "Jan", "Kees"], forms = { says = "heet {}" } }
[columns.dier]
values = [{ value = "kat", the = "de kat" }, { value = "paard", the = "het paard" }, { value = "vis", the = "de vis" }]
forms = { name = "wie {the} heeft", says = "heeft {the}" }
"""  # noqa: E501


@pytest.mark.parametrize(("theme", "language"), SHIPPED.items())
@pytest.mark.parametrize("grade", ["starter", "medium"])
def test_the_file_carries_its_meanings_and_asks_nothing(theme, language, grade):
    made = generate("3x3", 1, grade, theme, herrings=1)
    puzzle = parse_puzzle(write_puzzle(made))
    assert (puzzle, puzzle.language, puzzle.guesses) == (made, language, ())
    assert len(brute_force(puzzle.grid, puzzle.meanings)) == 1


@pytest.mark.parametrize("name", SHIPPED)
def test_every_kind_has_a_sentence_that_names_its_values(name):
    theme, rng = load_theme(name), Random(1)
    grid = theme.cast(5, 5, rng, name).grid
    facts, said = Facts(grid, (tuple(range(5)),) * 5, rng, grid.sought), set()
    kinds = {kind for kind in DRAW if grid.row or kind not in NEED_A_ROW}
    for kind, pos in product([kind for kind in DRAW if kind in kinds], facts.sought):
        facts.regroup()
        facts.gifts = 1
        if fact := DRAW[kind](facts, pos):
            text = theme.forms.remark(grid, fact.clue, rng).text
            assert all(grid.columns[p.column].values[p.value] in text for p in fact.clue.values)
            assert "{" not in text
            said.add(kind)
    assert said == kinds


@pytest.mark.parametrize(
    ("name", "clue", "text"),
    [
        (
            "recreo",
            clues.Apart(Pos(4, 2), Pos(1, 0)),
            "Quien tiene la ardilla no juega a las canicas.",
        ),
        (
            "recreo",
            clues.Offset(Pos(0, 0), Pos(0, 1), clues.Axis(3), 1),
            "Alba tiene un año menos que Bruno.",
        ),
        (
            "voisins",
            clues.Before(Pos(0, 1), Pos(0, 0)),
            "Bastien habite quelque part à gauche d'Alice.",
        ),
        (
            "voisins",
            clues.Pairing(Pos(0, 2), Pos(0, 1), Pos(1, 1), Pos(2, 2)),
            "Chloé et Bastien sont deux personnes : l'une a le chat, l'autre boit de l'eau.",
        ),
        ("voisins", clues.Apart(Pos(0, 2), Pos(2, 2)), "Chloé ne boit pas d'eau."),
        ("zeltlager", clues.Same(Pos(1, 1), Pos(0, 0)), "Anna hat den Bären."),
        (
            "zeltlager",
            clues.Beside(Pos(0, 1), Pos(1, 2)),
            "Ben schläft direkt neben dem Kind mit der Eule.",
        ),
    ],
)
def test_words_agree(name, clue, text):
    theme = load_theme(name)
    grid = theme.grid(tuple(stock.first(4) for stock in theme.stocks), 4)
    assert theme.forms.remark(grid, clue).text == text


def test_only_the_kinds_with_a_sentence_are_used(tmp_path):
    made = records(new(tmp_path, DUTCH, "--size", "3x2", "--grade", "any", "--count", 3, "--json"))
    for record, remark in ((each, said) for each in made for said in each["remarks"]):
        name, _, _, animal, *denial = remark["text"].rstrip(".").split()
        assert ({"naam": name, "dier": animal} in record["solution"]) == (not denial)
    assert len(made) == 3


@pytest.mark.parametrize(
    ("old", "typed", "message"),
    [
        (
            "{a} {b.says}.",
            "{a} is thuis.",
            'line 3: same "{a} is thuis." needs the slots {a} and {b}',
        ),
        ("{b.says}.", "{b.zegt}.", 'need the form "zegt" of "Ida"'),
        (', the = "het paard"', "", 'need the form "name" of "paard"'),
        ('value = "kat", ', "", "needs value"),
        ("not-same", "not-sam", 'did you mean "not-same"?'),
        ("[sentences]", "[row]", "needs sentences of its own"),
        ('"nl"', '"nl"\nsetting = "{Count}"', "unknown slot {Count}"),
    ],
)
def test_mistakes_are_named(tmp_path, old, typed, message):
    result = new(tmp_path, DUTCH.replace(old, typed), "--size", "3x2")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
