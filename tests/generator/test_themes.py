from difflib import SequenceMatcher
from itertools import combinations
from pathlib import Path

import pytest

from tests.support import records, run
from workbench.author import themes
from workbench.author.generator import generate
from workbench.files import parse_puzzle, write_puzzle
from workbench.puzzle import write_means
from workbench.solve import decide

SAMPLE = Path(__file__).parents[1] / "samples" / "theme-1.toml"
BARE = '[columns]\nname = ["Ida", "Jon", "Kit"]\nfruit = ["fig", "lime", "plum"]\n'


def new(tmp_path, theme, *options):
    path = tmp_path / "mine.toml"
    path.write_text(theme)
    return run("new", "--theme", path, "--seed", 1, "--jobs", 1, *options)


def test_the_shipped_themes():
    loaded = [themes.load_theme(name) for name in themes.shipped()]
    assert len(loaded) >= 16
    assert themes.load_theme(themes.DEFAULT).row.noun == "bell"
    assert any(theme.row is None for theme in loaded)


@pytest.mark.parametrize("name", themes.shipped())
def test_no_two_shipped_labels_could_be_confused(name):
    stocks = [stock for stock in themes.load_theme(name).stocks if not stock.ordered]
    for stock in stocks:
        assert len({value[0] for value in stock.values}) == len(stock.values), stock.name
    labels = [value.lower() for stock in stocks for value in stock.values]
    alike = [pair for pair in combinations(labels, 2) if SequenceMatcher(None, *pair).ratio() > 0.8]
    assert alike == []


@pytest.mark.parametrize("theme", [BARE, "[row]\n" + BARE, SAMPLE.read_text()])
def test_a_users_theme_gives_files_that_read_back(tmp_path, theme):
    made = records(new(tmp_path, theme, "--size", "3x2", "--count", 5, "--json"))
    assert len(made) == 5
    for record in made:
        puzzle = parse_puzzle(record["toml"])
        said = [write_means(meaning, puzzle.grid) for meaning in puzzle.meanings]
        assert said == [remark["means"] for remark in record["remarks"]]
        assert not puzzle.guesses
        assert decide(puzzle).solution == record["solution"]


def test_a_theme_of_bare_lists_calls_a_line_by_its_name(tmp_path):
    theme = 'noun = "pony"\n' + BARE.replace("name =", "Ponies =")
    made = records(new(tmp_path, theme, "--grade", "any", "--size", "3x2", "--count", 5, "--json"))
    texts = " ".join(remark["text"] for record in made for remark in record["remarks"])
    assert "'s fruit is " in texts
    assert "whose pony" not in texts and "Ponies" not in texts


@pytest.mark.parametrize("theme", themes.group("all"), ids=lambda theme: theme.name)
def test_a_shipped_themes_puzzle_carries_its_phrases_and_asks_nothing(theme):
    for seed in range(2):
        puzzle = parse_puzzle(write_puzzle(generate(f"{3 + seed}x3", seed, "any", theme.name)))
        assert (puzzle.guesses, puzzle.story, puzzle.grid.nouns) == ((), (), theme.nouns)
        assert [c.phrases for c in puzzle.grid.columns] == [s.phrases for s in theme.stocks[:3]]


def test_a_copy_of_a_shipped_theme_is_that_theme(tmp_path):
    copy = tmp_path / "tower.toml"
    copy.write_text((themes.FOLDER / "tower.toml").read_text())
    assert run("new", "--theme", copy, "--seed", 4).stdout == run("new", "--seed", 4).stdout


def with_pets(keys):
    return f'{BARE}[columns.pet]\nvalues = ["cat", "dog", "newt"]\n{keys}\n'


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        ("", "needs from 2 to 32 columns"),
        ("[columns", "is not TOML"),
        ('titel = "A"\n' + BARE, 'line 1: unknown key "titel"; did you mean "title"?'),
        ('title = "At {place}"\n' + BARE, "add places"),
        ('setting = "{town}"\n' + BARE, "unknown slot {town}"),
        (BARE + 'pet = ["cat"]', 'line 4: column "pet" needs from 3'),
        (BARE + 'pet = ["cat", "Cat", "dog"]', '"Cat" in pet could be confused with "cat"'),
        (BARE + 'jam = ["fig jam", "a", "b"]', 'could be confused with "fig" in fruit'),
        (with_pets('name = "the owner"'), 'line 6: name "the owner" needs one {}'),
        (with_pets('lower = "tamer"'), "is for a column of numbers"),
        (with_pets('name = "the {} or Ida"'), "which is not read as"),
        (BARE, "has 2 columns, and this size needs 3"),
    ],
)
def test_mistakes_in_a_theme_are_named(tmp_path, theme, message):
    result = new(tmp_path, theme, "--size", "3x3")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_theme_with_too_few_values_says_which(tmp_path):
    assert (
        "too few values for 4 lines in name and fruit"
        in new(tmp_path, BARE, "--size", "4x2").stderr
    )


def test_an_unknown_theme_lists_the_shipped_ones():
    result = run("new", "--theme", "towr")
    assert result.exit_code == 2
    assert "tower" in result.stderr


def test_a_theme_is_not_blamed_for_a_comparison_that_it_did_not_word(tmp_path):
    month = 'values = ["March", "April", "May", "June"]\nname = "the {} guest"\nsays = "left in {}"'
    name = 'values = ["Ida", "Jon", "Kit", "Lou"]\nname = "{}"'
    theme = f'noun = "guest"\n[columns.month]\n{month}\n[columns.name]\n{name}'
    made = records(new(tmp_path, theme, "--size", "4x2", "--count", 5, "--json"))
    assert len(made) == 5
    for record in made:
        puzzle = parse_puzzle(record["toml"])
        assert puzzle.grid.table(decide(puzzle).answer) == record["solution"]
