from itertools import combinations

import pytest

from workbench.author.diagnosis import diagnose
from workbench.files import parse_pasted
from workbench.puzzle.formula import mentions

STREET = "Three houses stand in a row.\nNames: Ida, Jon, Kit\nFruits: fig, lime, plum\n\n"
AGES = "Three friends.\nNames: Ida, Jon, Kit\nAges: 20 years, 25 years, 40 years\n\n"


def repairs(draft):
    return diagnose(parse_pasted(draft)).repairs


@pytest.mark.parametrize(
    ("draft", "stronger"),
    [
        (
            STREET
            + "Ida is in house 2.\nJon's house is next to Ida.\n"
            + "Ida has the fig.\nJon has the lime.",
            {
                "Jon's house is directly to the left of Ida.",
                "Jon's house is directly to the right of Ida.",
            },
        ),
        (
            AGES + "Jon is somewhat older than Ida.\nIda is 20 years.",
            {
                "Jon is exactly five years older than Ida.",
                "Jon is exactly 20 years older than Ida.",
            },
        ),
    ],
)
def test_a_stronger_wording_keeps_the_authors_sentence_and_comes_once(draft, stronger):
    reworded = [repair.add[0].text for repair in repairs(draft) if repair.reworded]
    assert len(reworded) == 1
    assert reworded[0] in stronger


def test_three_repairs_are_not_one_said_three_ways():
    found = repairs(STREET + "Ida is in house 1.\nJon is in house 2.\nIda has the fig.")
    assert len(found) == 3
    named = [frozenset(mentions(repair.add[0].meaning)) for repair in found]
    assert not frozenset.intersection(*named)
    assert all(one != other for one, other in combinations(named, 2))


def test_a_repair_that_ends_in_an_abbreviation_has_one_full_stop():
    draft = "Two friends.\nNames: Ida, Jon\nStreets: Elm St., Oak Rd.\nAges: 20, 25\n\nIda is 20."
    added = [remark.text for repair in repairs(draft) for remark in repair.add]
    assert any(text.endswith(("St.", "Rd.")) for text in added)
    assert not any(text.endswith("..") for text in added)
