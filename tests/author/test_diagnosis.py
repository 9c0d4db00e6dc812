from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import puzzles
from tests.support import brute_force, fillings, grid_of, puzzle_of
from workbench.author.diagnosis import diagnose, examination
from workbench.author.repairs import Repair, drops, mender
from workbench.files import load, parse_pasted, parse_puzzle, write_puzzle
from workbench.puzzle import holds, limits
from workbench.solve import decide

GRID = grid_of(name="Ida Jon Kit", fruit="fig lime plum")

# The folk riddle, in our own words but for the one sentence that matters.
EINSTEIN = """
Five houses stand in a row.
colour: blue, green, red, white, yellow
nationality: Brit, Dane, German, Norwegian, Swede
drink: beer, coffee, milk, tea, water
smoke: Blends, Blue Master, Dunhill, Pall Mall, Prince
pet: birds, cats, dogs, fish, horses

1. The red house is the Brit's.
2. The Swede has the dogs.
3. The Dane is the tea drinker.
4. The green house is on the left of the white house.
5. The coffee drinker lives in the green house.
6. The Pall Mall smoker keeps the birds.
7. The Dunhill smoker lives in the yellow house.
8. The milk drinker lives in the middle house.
9. The Norwegian is in house 1.
10. The Blends smoker lives next to the one with the cats.
11. The one with the horses lives next to the Dunhill smoker.
12. The Blue Master smoker drinks beer.
13. The German is the Prince smoker.
14. The blue house is next to the Norwegian's.
15. The Blends smoker lives next to the water drinker.
Who has the fish?
"""


def without(puzzle, *numbers):
    return [m for n, m in enumerate(puzzle.meanings, 1) if n not in numbers]


def reread(repair, puzzle):
    """The repaired puzzle as its author would get it, through a file."""
    return parse_puzzle(write_puzzle(repair.applied_to(puzzle)))


@settings(max_examples=80)
@given(puzzles())
def test_every_finding_agrees_with_brute_force(puzzle):
    grid, found = puzzle.grid, diagnose(puzzle)
    solutions = brute_force(grid, puzzle.meanings)
    numbers = range(1, len(puzzle.remarks) + 1)
    assert found.status == ["contradictory", "unique", "ambiguous"][min(len(solutions), 2)]
    assert not found.undecided
    if found.status == "unique":
        spare = [n for n in numbers if len(brute_force(grid, without(puzzle, n))) == 1]
        assert (list(found.spare), found.repairs) == (spare, ())
        for remark, of in found.repeats:
            implied = brute_force(grid, [puzzle.meanings[of - 1]])
            assert all(holds(puzzle.meanings[remark - 1], grid, each) for each in implied)
        return
    if solutions:
        assert found.solutions == len(solutions)
        assert set(found.settled) == set.intersection(*(set(grid.cells(s)) for s in solutions))
    else:
        others = set(numbers) - set(found.conflict)
        assert not brute_force(grid, without(puzzle, *others))
        assert all(brute_force(grid, without(puzzle, n, *others)) for n in found.conflict)
    sizes = [repair.size for repair in found.repairs]
    assert 1 <= len(sizes) <= 3
    assert sizes == sorted(sizes)
    for repair in found.repairs:
        assert len(brute_force(grid, reread(repair, puzzle).meanings)) == 1


@settings(max_examples=40)
@given(puzzles(), st.data())
def test_repairs_lead_to_the_authors_answer(puzzle, data):
    grid = puzzle.grid
    answer = data.draw(st.sampled_from(fillings(grid)))
    found = diagnose(replace(puzzle, answer=answer))
    false = [n for n, meaning in enumerate(puzzle.meanings, 1) if not holds(meaning, grid, answer)]
    assert list(found.false) == false
    assert found.sound == (brute_force(grid, puzzle.meanings) == [answer]) == (not found.repairs)
    for repair in found.repairs:
        assert brute_force(grid, reread(repair, puzzle).meanings) == [answer]


def test_einsteins_riddle_wants_the_word_directly():
    found = diagnose(parse_pasted(EINSTEIN))
    first = found.repairs[0]
    assert (found.solutions, first.drop) == (7, (4,))
    assert [r.text for r in first.add] == [
        "The green house is directly on the left of the white house."
    ]


def test_a_repair_hands_over_no_cell_where_another_remark_will_do():
    puzzle = puzzle_of(GRID, 'pos("Ida") == 1', 'pos("Jon") == 2', 'pos("fig") == 3')
    repairs = diagnose(puzzle).repairs
    assert len(repairs) == 3
    assert not any("house" in remark.text for repair in repairs for remark in repair.add)


def test_a_slip_in_one_remark_is_mended_by_dropping_it():
    ring = load("ring-of-five")
    slip = parse_puzzle(write_puzzle(ring).replace("cast the newest", "cast the oldest"))
    found = diagnose(slip)
    assert 1 in found.conflict
    assert Repair((1,), ()) in found.repairs


@pytest.mark.parametrize("tries", [400, 1])
def test_separate_contradictions_each_lose_a_remark(monkeypatch, tries):
    monkeypatch.setattr(drops, "_MOST_TRIES", tries)
    means = [f'pos("{value}") == {line}' for value in ("Ida", "fig") for line in (1, 2, 3)]
    puzzle = puzzle_of(GRID, *means)
    repair = diagnose(puzzle).repairs[0]
    assert len(repair.drop) == 4
    assert len(brute_force(GRID, reread(repair, puzzle).meanings)) == 1


def test_a_draft_with_no_remarks_is_given_some():
    blank = replace(load("ring-of-five"), remarks=())
    found = diagnose(blank)
    assert (found.solutions, len(found.open), found.undecided) == (None, 15, ())
    assert decide(reread(found.repairs[0], blank)).status == "unique"


def test_no_repair_passes_the_limit_on_remarks(monkeypatch):
    monkeypatch.setattr(limits, "REMARKS", 1)
    assert diagnose(puzzle_of(GRID, 'pos("Ida") == 1')).repairs == ()


def test_repeats_are_the_later_or_the_weaker():
    found = diagnose(
        puzzle_of(
            GRID,
            'pos("Ida") < pos("Jon")',
            'pos("Ida") + 1 == pos("Jon")',
            'pos("Kit") == 3 and pos("fig") < pos("lime") < pos("plum")',
            'pos("Jon") - pos("Ida") == 1',
            'pos("Ida") != pos("Jon")',
        )
    )
    assert found.repeats == ((1, 2), (4, 2))


@pytest.mark.parametrize(
    ("means", "status", "lost"),
    [
        ('pos("Ida") < pos("Jon") < pos("Kit")', "ambiguous", {"solutions", "open", "repairs"}),
        ('pos("Ida") == pos("Jon")', "contradictory", {"conflict", "repairs"}),
        ('pos("Ida") == pos("fig") < pos("Jon") == pos("lime") < 3', "unique", {"spare"}),
    ],
)
def test_a_spent_budget_keeps_the_verdict_and_claims_nothing(monkeypatch, means, status, lost):
    monkeypatch.setattr(examination, "BUDGET", -1)
    record = diagnose(puzzle_of(GRID, means)).record()
    assert (record["status"], set(record["undecided"])) == (status, lost)
    assert not any(record[finding] for finding in lost)


def test_a_search_for_repairs_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(mender, "_PROPAGATIONS_A_UNIT", examination.BUDGET)
    found = diagnose(puzzle_of(GRID))
    assert (found.solutions, found.repairs, found.undecided) == (36, (), ("repairs",))


def test_html_shows_an_authors_text_as_text():
    grid = grid_of(**{"<i>": "<script> <img/src=x>", "b": "fig lime"})
    html = diagnose(
        replace(puzzle_of(grid, 'pos("<script>") == pos("fig")'), title="<b>")
    )._repr_html_()
    assert "&lt;script&gt;" in html
    assert not any(markup in html for markup in ("<script", "<img", "<b>"))
